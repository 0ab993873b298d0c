//! `arcade life identify`, `census` and `search` in the real binary.

mod support;

use driver::{Window, keys};
use support::{ARCADE, Home, Printed};

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/lab");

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
                  speed: c/4 diagonal\npopulation: 5 5\nbox: 3 3\nheat: 4.0\n";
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
fn a_wrong_call_of_the_search_names_its_flag() {
    for flags in ["--soups many", "--threads 0 --soups 1", "--rule B3/S23:T20,20 --soups 1"] {
        let printed = life(&format!("search {flags}"), "");
        assert_eq!((printed.status, &*printed.out), (2, ""), "{flags}");
        assert!(printed.err.contains(flags.split(' ').next().unwrap()), "{printed:?}");
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn ctrl_c_prints_what_the_search_has() {
    let home = Home::new();
    let args = ["life", "search", "--soups", "2^40", "--seed", "1", "--threads", "1"];
    let mut window = Window::open(driver::command(ARCADE, home.root(), &args), 100, 200);
    window.wait_for("a second").send(keys::CTRL_C).wait_for("blinker").wait_for("To open soup");
    assert_eq!(window.exit_status(), 0);
}
