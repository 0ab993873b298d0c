//! Minesweeper in the real binary.

mod support;

use std::path::Path;

use driver::keys;
use support::{Home, begin_minesweeper, lost_game, reveals};

const SAVE: &str = "saves/minesweeper.toml";

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn assignment_each_level_keeps_its_ten_best_times_with_names_and_r_prints_them() {
    let home = Home::new();
    let slow = |place| {
        format!(
            "[[tables.advanced]]\nname = 'P{place}'\nvalue = {place}00000\ndate = '2026-01-01T00:00:00Z'\nid = '{place}'\n"
        )
    };
    home.write(
        "records/minesweeper.toml",
        "version = 1\n".to_owned() + &(1..=10).map(slow).collect::<String>(),
    );
    let (mut window, mines) = begin_minesweeper(&home);
    window.send(&reveals(&mines, b'.').concat()).wait_for("VICTORY").wait_for("name");
    window.send("Conceição\r").wait_for("1. Conceição").send(keys::CTRL_C);
    assert_eq!(window.exit_status(), 0);

    let records = home.run(&["minesweeper", "-r"]).out;
    assert!(records.starts_with("Advanced\n  1. Conceição "), "{records}");
    assert!(records.contains(" 10. P9 ") && !records.contains("P10"), "{records}");
    assert_eq!(home.run(&["minesweeper", "--records"]).out, records);
    assert!(!home.path(SAVE).exists());
    let elsewhere = home.run(&["minesweeper", "-r", "--no-guess"]);
    assert!(elsewhere.err.ends_with("choose them: Advanced\n"), "{elsewhere:?}");
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn a_resumed_game_is_ranked_until_a_move_is_taken_back() {
    let home = Home::new();
    let (mut window, mines) = begin_minesweeper(&home);
    assert_eq!(window.send(keys::ESC).wait_for_no("row 8").send(keys::CTRL_C).exit_status(), 0);

    let mut window = home.play(&["minesweeper", "--resume"]);
    window.send(&reveals(&mines, b'*')[0]).wait_for("DEFEAT");
    assert!(!window.text().contains("Unranked"));
    window.click_on("Take back").wait_for("Unranked: move taken back");
    window.send(&reveals(&mines, b'.').concat()).wait_for("VICTORY").send(keys::CTRL_C);
    assert_eq!(window.exit_status(), 0);
    assert!(home.run(&["minesweeper", "-r"]).out.contains("No records"));
}

#[test]
fn assignment_help_gives_the_rules_and_the_flags() {
    for flag in ["-h", "--help"] {
        let help = Home::new().run(&["minesweeper", flag]).out;
        for words in ["Revealing a mine", "-r, --records", "-d, --difficulty", "-h, --help"] {
            assert!(help.contains(words), "{help}");
        }
    }
}

#[test]
fn assignment_d_takes_initials_or_full_names_and_the_level_is_remembered_and_beginner_at_first() {
    let home = Home::new();
    for (args, status, level) in [
        (&["-r"][..], 0, "Beginner"),
        (&["-d", "a", "-r"], 0, "Advanced"),
        (&["-d", "x", "-r"], 2, "Advanced"),
        (&["generate", "-d", "c"], 0, "Advanced"),
        (&["-d", "b", "--rows", "2", "--columns", "2", "--mines", "4"], 2, "Advanced"),
        (&["-d", "i", "-r"], 0, "Intermediary"),
        (&["-d", "b", "-r"], 0, "Beginner"),
        (&["--difficulty", "advanced", "-r"], 0, "Advanced"),
        (&["--difficulty", "intermediary", "-r"], 0, "Intermediary"),
        (&["--difficulty", "beginner", "-r"], 0, "Beginner"),
    ] {
        assert_eq!(home.run(&[&["minesweeper"], args].concat()).status, status, "{args:?}");
        assert_eq!(home.run(&["minesweeper", "-r"]).out.lines().next(), Some(level), "{args:?}");
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn the_result_and_the_statistics_count_the_same_games() {
    let home = Home::new();
    let (mut window, mines) = begin_minesweeper(&home);
    window.send("o").send(&reveals(&mines, b'.').concat()).wait_for("VICTORY");
    window.send("n").wait_for("Played 1   Won 1").send(" n").wait_for("Played 2   Won 1");
    assert_eq!(window.send(keys::CTRL_C).exit_status(), 0);
    home.play(&["minesweeper"]).wait_for("Played 2   Won 1");
    let mut window = home.play(&[]);
    window
        .send(keys::ENTER)
        .wait_for("How to play")
        .click_on("Statistics")
        .wait_for("Played 2   Won 1");
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn a_daily_that_hints_won_has_no_tick() {
    let home = Home::new();
    let mut window = home.play(&["minesweeper", "--daily"]);
    window.send(&"i ".repeat(185)).wait_for("VICTORY").wait_for("No ✓ today").send(keys::CTRL_C);
    assert_eq!(window.exit_status(), 0);
    assert!(home.run(&["daily"]).out.contains("✗ Minesweeper: "));
    assert!(home.run(&["history", "--csv"]).out.contains(",won,daily,"));
}

#[track_caller]
fn check_solve(position: &str, mines: &str, expected: Result<&str, &str>) {
    let home = Home::new();
    let printed = home.pipe(&["minesweeper", "solve", "-", "--mines", mines], position.as_bytes());
    match expected {
        Ok(out) => assert_eq!((printed.status, &*printed.out, &*printed.err), (0, out, "")),
        Err(why) => assert!(printed.status == 1 && printed.err.contains(why), "{printed:?}"),
    }
}

#[test]
fn solve_prints_the_best_move_and_the_odds() {
    let odds = "best: 1 3\n- - 0.0 33.3\n- - 100.0 33.3\n- - 0.0 33.3\n";
    check_solve("01??\n01??\n01F?\n", "2", Ok(odds));
    check_solve("\u{feff}0 1 ? ?\r\n0 1 f ?\r\n0 1 ? ?", "2", Ok(odds));
    check_solve("1F", "1", Ok("best: none\n- 100.0\n"));
    check_solve("?3?", "2", Err("stdin: contradictory position"));
    check_solve("?1?", "2", Err("allow from 1 to 1"));
    check_solve("?1?\n?9?", "2", Err("stdin: line 2: '9' is not a cell"));
}

#[test]
fn solve_reads_other_notations_and_takes_the_mines_from_a_header() {
    let odds = "best: 1 3\n- - 0.0 33.3\n- - 100.0 33.3\n- - 0.0 33.3\n";
    for position in [" 1??\n 1??\n 1??\n", ".1xx\n.1xx\n.1xx\n", "4x3x9\n01HH\n01HH\n01HH\n"] {
        check_solve(position, "2", Ok(odds));
    }
    check_solve("x1.\n11.\n...", "1", Err("stdin: line 1: '.' can be read in two ways"));
    let solve = |text: &str| Home::new().pipe(&["minesweeper", "solve", "-"], text.as_bytes());
    assert_eq!(solve("4x3x2\n01HH\n01HH\n01HH\n").out, odds);
    let bare = solve("01HH\n01HH\n01HH\n");
    assert!(bare.status == 2 && bare.err.contains("add --mines N"), "{bare:?}");
}

#[test]
fn the_files_of_other_programs_print_what_is_expected_of_them() {
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/other-programs");
    for case in include_str!("cases/other-programs/expected.tsv").lines().skip(1) {
        let [file, command, lines] = case.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        let path = cases.join(file);
        let args = ["minesweeper"].into_iter().chain(command.split(' ')).chain(path.to_str());
        let printed = Home::new().run(&args.collect::<Vec<_>>());
        let is_printed = |line| printed.out.lines().any(|it| it == line);
        assert!(lines.split("; ").all(is_printed), "{file}: {printed:?}");
    }
}

#[test]
fn analyse_prints_the_figures_and_the_review_alike_in_both_languages() {
    let expected = "\
rows: 5\ncolumns: 3\nmines: 3\ntime: 2.750\n3bv: 7\n3bv-cleared: 1\n3bv/s: 0.364\nzini: 6
efficiency: 33\nclicks: 3\nwasted-clicks: 2\nopens: 1\nwasted-opens: 0\nchords: 1\nwasted-chords: 1
flags: 1\nwasted-flags: 1\nno-flag: no\nresult: lost\nreview: 3
hesitation: move 2, 2.500 s: waited 2.500 s; 3,2 is safe by the 1-2-1 at 2,1
needless-guess: move 3, 2.750 s: 3,1 at 100.0%, fatal; 3,2 is safe by the 1-2-1 at 2,1
wrong-flag: move 3, 2.750 s: 3,2
";
    for lang in ["en", "pt"] {
        let args = ["--lang", lang, "minesweeper", "analyse", "-"];
        let printed = Home::new().pipe(&args, &lost_game());
        assert_eq!((printed.status, &*printed.out, &*printed.err), (0, expected, ""));
    }
}

#[test]
fn analyse_names_the_file_that_it_cannot_use_and_why() {
    let home = Home::new();
    for (name, bytes, why) in [
        ("cut.evf", &lost_game()[..60], "cut.evf: this EVF file is cut short"),
        ("seen.txt", b"1?", "seen.txt: this is a position"),
        ("empty.avf", b"", "empty.avf: this AVF file is cut short"),
    ] {
        home.write(name, bytes);
        let printed = home.run(&["minesweeper", "analyse", name]);
        assert!(printed.status == 1 && printed.err.contains(why), "{printed:?}");
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn analyse_reads_a_replay_that_was_kept_but_no_game_in_progress() {
    let home = Home::new();
    let (mut window, mines) = begin_minesweeper(&home);
    assert_eq!(window.send(keys::CTRL_C).exit_status(), 0);
    let analyse = |path: &Path| home.run(&["minesweeper", "analyse", path.to_str().unwrap()]);
    let refused = analyse(&home.path(SAVE));
    assert!(refused.status == 1 && refused.err.contains("finish it first"), "{refused:?}");

    let mut window = home.play(&["minesweeper", "--resume"]);
    window.send(&reveals(&mines, b'*')[0]).wait_for("DEFEAT").send(keys::CTRL_C);
    assert_eq!(window.exit_status(), 0);
    let mut kept = std::fs::read_dir(home.path("replays/minesweeper")).unwrap().flatten();
    let replay = kept.find(|it| it.path().extension().is_some_and(|it| it == "toml")).unwrap();
    let printed = analyse(&replay.path());
    assert!(printed.out.starts_with("rows: 15\ncolumns: 30\nmines: 100\n"), "{printed:?}");
    assert!(printed.out.contains("result: lost") && printed.out.contains(", fatal"), "{printed:?}");
}

#[test]
fn generate_writes_mbf_which_analyse_measures() {
    let home = Home::new();
    let size = ["--rows", "4", "--columns", "8", "--mines", "6"];
    let args = [&["minesweeper", "generate", "--seed", "7", "--mbf"], &size[..]].concat();
    let board = home.command(&args).output().unwrap().stdout;
    assert_eq!(board, [8, 4, 0, 6, 3, 0, 4, 0, 6, 0, 7, 0, 7, 1, 2, 2]);
    let printed = home.pipe(&["minesweeper", "analyse", "-"], &board);
    assert_eq!(printed.out, "rows: 4\ncolumns: 8\nmines: 6\n3bv: 4\nzini: 4\n");
}

#[test]
#[cfg_attr(any(windows, feature = "qemu"), ignore = "the emulator's own memory would count")]
fn solve_keeps_a_tangled_position_within_128_mb() {
    use rand::{RngExt, SeedableRng};
    use wait4::Wait4;

    // Numbers on every other cell of every other row, in bands. Each band is too wide to count.
    for band in [4, 127] {
        let mut rng = game::Rng::seed_from_u64(1);
        let is_open = |y: usize, x: usize| y % 2 == 1 && x % 2 == 1 && y / 2 % (band + 1) < band;
        let mines: Vec<Vec<bool>> = (0..255)
            .map(|y| (0..255).map(|x| !is_open(y, x) && rng.random_ratio(1, 3)).collect())
            .collect();
        let symbol = |y: usize, x: usize| {
            let around = || mines[y - 1..=y + 1].iter().flat_map(|row| &row[x - 1..=x + 1]);
            if is_open(y, x) { around().filter(|&&it| it).count().to_string() } else { "?".into() }
        };
        let rows = (0..255).map(|y| (0..255).map(|x| symbol(y, x)).collect::<String>() + "\n");
        let home = Home::new();
        home.write("position.txt", rows.collect::<String>());
        let count = mines.iter().flatten().filter(|&&it| it).count().to_string();
        let mut solve = home.command(&["minesweeper", "solve", "position.txt", "--mines", &count]);
        let ended = solve.stdout(std::process::Stdio::null()).spawn().unwrap().wait4().unwrap();
        assert!(ended.status.success());
        assert!(ended.rusage.maxrss < 128_000_000, "{} bytes", ended.rusage.maxrss);
    }
}

#[test]
fn generate_prints_the_boards_asked_for() {
    let home = Home::new();
    let printed = home.run(&["minesweeper", "-d", "a", "generate", "--no-guess", "--count", "3"]);
    let boards: Vec<_> = printed.out.split("\n\n").collect();
    assert_eq!(boards.len(), 3, "{printed:?}");
    for board in boards {
        assert_eq!(board.lines().map(str::len).collect::<Vec<_>>(), [30; 15]);
        assert_eq!((board.matches('*').count(), board.matches('S').count()), (100, 1));
    }
    assert!(!home.path("settings.toml").exists());
}

#[test]
fn generate_refuses_what_it_cannot_make() {
    for (mines, status, why) in [("3", 2, "from 1 to 2 mines"), ("1", 1, "found no no-guess board")]
    {
        let args = ["minesweeper", "generate", "--no-guess", "--rows", "2", "--columns", "4"];
        let printed = Home::new().run(&[&args[..], &["--mines", mines]].concat());
        assert!(printed.status == status && printed.err.contains(why), "{printed:?}");
        assert_eq!(printed.out, "");
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn a_seed_gives_the_same_board_which_plays_unranked() {
    let home = Home::new();
    let size = ["--rows", "4", "--columns", "8", "--mines", "6"];
    let board = home.run(&[&["minesweeper", "generate", "--seed", "7"], &size[..]].concat()).out;
    assert_eq!(board, "...**.**\n.......*\n..*.S...\n........\n");
    home.write("board.txt", board);
    home.play(&["minesweeper", "--board", "board.txt"]).wait_for("Unranked").wait_for("4 × 8");
}

#[test]
fn solve_sends_a_replay_to_analyse() {
    let printed = Home::new().pipe(&["minesweeper", "solve", "-"], &lost_game());
    assert!(printed.status == 1 && printed.err.contains("minesweeper analyse"), "{printed:?}");
}
