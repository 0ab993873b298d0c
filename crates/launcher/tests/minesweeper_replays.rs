//! Minesweeper's replays in the real binary: stored, listed and opened.

mod support;

use driver::keys::{CTRL_C, DOWN, ENTER, ESC, UP};
use support::{Home, begin_minesweeper, reveals};

const END: &str = "\x1b[F";

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn a_record_opens_its_replay_for_any_player_and_esc_leads_back() {
    let home = Home::new();
    let (mut window, mines) = begin_minesweeper(&home);
    window.send(&reveals(&mines, b'.').concat()).wait_for("name").send("Ana\r");
    assert_eq!(window.wait_for("no flags").send(CTRL_C).exit_status(), 0);
    assert!(home.run(&["minesweeper", "-r"]).out.contains("3BV/s"));

    let mut window = home.play(&["--player", "Bia"]);
    window.send(ENTER).wait_for("Records").click_on("Records").wait_for("Beginner");
    window.send("ll").wait_for("Ana").send(ENTER).wait_for("Replay · Advanced");
    window.send(END).wait_for("VICTORY").send(ESC).wait_for("1. Ana");
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn a_game_opens_from_the_history_and_is_taken_over() {
    let home = Home::new();
    let (mut window, mines) = begin_minesweeper(&home);
    window.send(&reveals(&mines, b'*')[0]).wait_for("DEFEAT").send("n").wait_for("Open any cell");
    window.send(" n").wait_for("Open any cell").send("e").wait_for("History and replays");
    window.send(ENTER).wait_for("abandoned").send(DOWN).send(ENTER).wait_for("Replay · Advanced");
    window.send(END).wait_for("DEFEAT").send(ESC).wait_for("abandoned").send(UP).send(DOWN);
    window.send(ENTER).wait_for("Replay · Advanced").send(END).send(ENTER).wait_for("Flag mode");
    window.send(&reveals(&mines, b'.').concat()).wait_for("VICTORY").wait_for("Unranked");
    assert_eq!(window.send(CTRL_C).exit_status(), 0);
    assert!(home.run(&["minesweeper", "-r"]).out.contains("No records"));
    assert_eq!(home.run(&["history"]).out.lines().count(), 4);
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn a_stored_replay_opens_as_a_file() {
    let stored = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/replay-version-1.toml");
    let home = Home::new();
    let mut window = home.play(&["minesweeper", "--board", stored]);
    window.wait_for("Replay · Classic beginner").send(END).wait_for("DEFEAT");
}

#[test]
fn a_flag_without_its_game_points_to_the_game() {
    for args in [&["-r"][..], &["-d", "b"], &["--lang", "pt", "-d", "b", "-r"]] {
        let printed = Home::new().run(args);
        let advice = format!("`arcade minesweeper {}`", args.join(" "));
        assert!(printed.status == 2 && printed.err.contains(&advice), "{printed:?}");
    }
    assert!(!Home::new().run(&["--nonsense"]).err.contains("minesweeper"));
}
