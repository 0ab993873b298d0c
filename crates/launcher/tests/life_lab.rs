//! `arcade life identify`, `census` and `search` in the real binary.

mod support;

use driver::{Window, keys};
use support::{ARCADE, Home, Printed};

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/lab");

const R_PENTOMINO: &str = "b2o$2o$bo!";

fn life(args: &str, input: &str) -> Printed {
    let args: Vec<_> = ["life"].into_iter().chain(args.split(' ')).collect();
    Home::new().pipe(&args, input.as_bytes())
}

/// What the command prints for each file of its table, with the table's other columns.
#[expect(clippy::unwrap_used, reason = "a test fails by panicking")]
fn cases(command: &str) -> Vec<(String, Vec<String>)> {
    let table = std::fs::read_to_string(format!("{CASES}/{command}.tsv")).unwrap();
    let case = |row: &str| {
        let (file, expected) = row.split_once('\t').unwrap();
        let printed = Home::new().run(&["life", command, &format!("{CASES}/{file}")]);
        assert_eq!((printed.status, &*printed.err), (0, ""), "{row}");
        (printed.out, expected.split('\t').map(str::to_owned).collect())
    };
    table.lines().skip(1).map(case).collect()
}

#[test]
fn every_case_comes_out_as_expected() {
    for (out, expected) in cases("identify") {
        for (key, value) in ["kind", "period", "apgcode"].iter().zip(expected) {
            assert!(out.contains(&format!("{key}: {value}\n")), "{out}");
        }
    }
    for (out, expected) in cases("census") {
        let rows =
            out.lines().skip(1).map(|row| row.rsplit_once('\t').unwrap().0.replace('\t', " "));
        assert!(out.starts_with(&format!("settles: {}\n", expected[0])), "{out}");
        assert_eq!(rows.collect::<Vec<_>>().join(", "), expected[1]);
    }
}

#[test]
fn the_lines_are_the_same_in_portuguese() {
    let glider = "kind: spaceship\nperiod: 4\ndisplacement: 1 1\napgcode: xq4_153\nname: glider\n\
                  speed: c/4 diagonal\npopulation: 5 5\nbox: 3 3\nheat: 4.0\nmod: 2\n";
    assert_eq!(life("identify - --lang pt", "bo$2bo$3o!").out, glider);
    assert_eq!(life("census - --lang pt", "xs8_rr").out, "settles: 0\n2\txs4_33\tblock\n");
}

#[test]
fn the_flag_overrides_the_rule() {
    assert_eq!(life("identify - --rule B3/S", "xs4_33").out, "kind: dies\nafter: 1\n");
    let growing = life("census - --rule B1/S012345678", "o!");
    assert_eq!((growing.status, &*growing.out), (0, "settles: never\n"));
    assert!(growing.err.contains("keeps growing"), "{growing:?}");
    let refused = life("census - --rule /2/3", "o!");
    assert!(refused.status == 1 && refused.err.contains("two states"), "{refused:?}");
}

#[test]
fn a_search_counts_what_its_soups_leave_when_opened_again() {
    let soup = life("search --seed 5 --soup 0", "").out;
    let census = life("census -", &soup).out;
    let search = life("search --soups 1 --seed 5 --threads 2", "");
    assert_eq!(search.out, census.split_once('\n').unwrap().1);
    assert!(search.err.contains("search --seed 5 --soup N"), "{search:?}");
}

#[test]
fn a_limit_leaves_the_answer_unknown_with_what_was_seen() {
    let seen = "watched: 100\nseen: growth, from 5 cells to 121\n";
    assert_eq!(life("identify - -g 100", R_PENTOMINO).out, format!("kind: unknown\n{seen}"));
    assert_eq!(
        life("census - --generations 100", R_PENTOMINO).out,
        format!("settles: unknown\n{seen}")
    );
    let methuselah = "kind: methuselah\nlifespan: 1103\nsettles: 1103\n";
    assert_eq!(life("identify - --seconds 600", R_PENTOMINO).out, methuselah);
    let explosion = life("census - --rule B2/S23 --seconds 0.01", R_PENTOMINO);
    assert!(explosion.out.starts_with("settles: unknown\n"), "{explosion:?}");
    assert_eq!(life("identify - --seconds 0", R_PENTOMINO).status, 2);
}

#[test]
fn a_wrong_call_of_the_search_names_its_flag() {
    for flags in [
        "--soups many",
        "--threads 0 --soups 1",
        "--rule B3/S23:T20,20 --soups 1",
        "--symmetry C3 --soups 1",
        "--soup 3",
        "--keep - --soups 1",
    ] {
        let printed = life(&format!("search {flags}"), "");
        assert_eq!((printed.status, &*printed.out), (2, ""), "{flags}");
        assert!(printed.err.contains(flags.split(' ').next().unwrap()), "{printed:?}");
    }
    assert_eq!(life("--seed text", "").status, 2, "only a search takes any text");
}

#[test]
fn every_object_has_a_soup_that_leaves_it() {
    let search = life("search --soups 20 --seed k_é --symmetry D2_+1 --samples", "");
    assert!(search.out.lines().count() > 5, "{search:?}");
    for row in search.out.lines() {
        let columns: Vec<_> = row.split('\t').collect();
        assert!(life(&format!("census {}", columns[3]), "").out.contains(columns[1]), "{row}");
    }
}

#[test]
fn a_kept_search_goes_on_and_is_added_to_others() {
    let home = Home::new();
    let [a, b, notes] =
        ["a", "b", "notes"].map(|name| home.root().join(name).display().to_string());
    let search = |flags: &[&str]| home.run(&[&["life", "search"], flags].concat());
    search(&["--keep", &a, "--soups", "70", "--seed", "x", "--symmetry", "C2_4"]);
    let unbroken = search(&["--soups", "300", "--seed", "x", "--symmetry", "C2_4", "--samples"]);
    assert_eq!(search(&["--keep", &a, "--soups", "300", "--samples"]).out, unbroken.out);

    search(&["--keep", &b, "--soups", "50", "--symmetry", "C2_4"]);
    assert!(search(&["--merge", &a, &b]).err.contains("Soups: 350."));
    let twice = search(&["--merge", &a, &b, &a]);
    assert!(twice.status == 1 && twice.out.is_empty() && twice.err.contains("twice"), "{twice:?}");

    std::fs::write(&notes, "my notes").unwrap();
    for (file, seed) in [(&a, "y"), (&notes, "x")] {
        let before = std::fs::read(file).unwrap();
        assert_eq!(search(&["--keep", file, "--seed", seed, "--soups", "400"]).status, 1);
        assert_eq!(std::fs::read(file).unwrap(), before);
    }
}

#[test]
fn a_search_that_a_release_kept_goes_on() {
    let home = Home::new();
    let file = home.root().join("kept.toml");
    std::fs::copy(format!("{CASES}/kept-search.toml"), &file).unwrap();
    let kept = home.run(&["life", "search", "--keep", file.to_str().unwrap(), "--soups", "400"]);
    assert_eq!(kept.out, life("search --seed k_arcade --rule B36/S23 --soups 400", "").out);
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn ctrl_c_prints_what_the_search_has() {
    let home = Home::new();
    let args = ["life", "search", "--seed", "1", "--threads", "1"];
    let mut window = Window::open(driver::command(ARCADE, home.root(), &args), 100, 200);
    window.wait_for("a second").send(keys::CTRL_C).wait_for("blinker").wait_for("To open soup");
    assert_eq!(window.exit_status(), 0);
}

#[test]
#[cfg(unix)]
fn a_signal_to_end_prints_what_the_search_has() {
    use std::io::{BufRead, BufReader, Read};
    use std::process::{Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process};

    // If the tests run under `nohup`, a child would ignore SIGHUP too. It inherits no handler.
    signal_hook::flag::register(signal_hook::consts::SIGHUP, std::sync::Arc::default()).unwrap();
    for signal in [Signal::TERM, Signal::HUP] {
        let (home, mut command) = (Home::new(), Command::new(ARCADE));
        command
            .args(["life", "search", "--lang", "en", "--threads", "1"])
            .env("ARCADE_HOME", home.root());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut err, mut said) = (BufReader::new(child.stderr.take().unwrap()), String::new());
        err.read_line(&mut said).unwrap();
        assert!(said.contains("--seed k_"), "{said}");
        kill_process(Pid::from_child(&child), signal).unwrap();
        err.read_to_string(&mut said).unwrap();
        assert!(
            child.wait_with_output().unwrap().status.success() && said.contains("Soups: "),
            "{said}"
        );
    }
}
