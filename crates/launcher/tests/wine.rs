//! The Windows program, played from Unix. Wine's console passes on keys but no mouse, and makes
//! Ctrl+C the kind of event that closing a window is.
#![cfg(unix)]

mod support;

use driver::keys::{CTRL_C, CTRL_S, DOWN, ENTER, RIGHT};
use support::Home;

#[test]
#[ignore = "`cargo xtask cross` runs it"]
fn a_world_is_pasted_saved_and_resumed() {
    let home = Home::new();
    let mut first = home.play(&[]);
    first.send(&DOWN.repeat(3)).send(ENTER).wait_for("New game").send(ENTER);
    first.wait_for("It is alive").send("W").wait_for("Create").send(ENTER).wait_for("Population 0");
    // As keys, these would be commands.
    first.send("#C Clear\rx = 3, y = 3\rbo$2bo$3o!").wait_for("Population 5");
    first.send(CTRL_S).wait_for("Save as").send("São João").wait_for("São João").send(ENTER);
    first.wait_for("Saved as").send(&RIGHT.repeat(4)).send(ENTER).wait_for("Population 6");
    assert_eq!(first.send(CTRL_C).exit_status(), 0);
    assert!(first.is_restored());

    let mut continued = home.play(&[]);
    continued.wait_for("▸ Game of Life").wait_for("● continue").send(ENTER).wait_for("▸ Continue");
    continued.send(ENTER).wait_for("Population 6").send("n").wait_for("Generation 1");
    assert_eq!(continued.send(CTRL_C).exit_status(), 0);
    let mut named = home.play(&["life", "--resume", "São João"]);
    assert_eq!(named.wait_for("Population 5").send(CTRL_C).exit_status(), 0);
}

#[test]
#[ignore = "`cargo xtask cross` runs it"]
fn the_other_games_are_played_and_saved() {
    let games: [(&str, &[(&str, &str)]); 4] = [
        ("minesweeper", &[(" ", "Flag mode")]),
        ("hangman", &[(ENTER, "6 of 6 left"), ("q", "Q ")]),
        ("proverbs", &[(ENTER, "Balance"), ("\t", "170")]),
        ("genius", &[(ENTER, "Your Go")]),
    ];
    for (game, moves) in games {
        let home = Home::new();
        let mut window = home.play(&[game, "--seed", "3"]);
        for (keys, sign) in moves {
            window.send(keys).wait_for(sign);
        }
        home.wait_for(&format!("saves/{game}.toml"), "[summary]");
        assert_eq!(window.send(CTRL_C).exit_status(), 0, "{game}");
    }
}
