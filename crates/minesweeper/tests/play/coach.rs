//! Hints, odds, and the words after a defeat.

use ratatui::style::Color;

use super::*;

fn hint(player: &mut Player) -> &mut Player {
    player.type_text("i").finish_jobs()
}

#[test]
fn hints_explain_and_lead_to_their_cell() {
    let mut player = open("S*..*.");
    check_shows(
        hint(&mut player),
        "the best guess is the ? cell, whose chance of a mine is 25.0%.",
    );
    go_to(&mut player, at(0, 2)).type_text(" lf");
    check_shows(
        hint(&mut player),
        "each ● cell is a mine. The 1◂ already touches its mine, so the ✓ cell is safe: your flag there is wrong.",
    );
}

#[test]
fn a_hint_names_its_pattern_marks_the_shared_cells_and_does_its_sums() {
    for (position, words, marks) in [
        ("3x3x2\n121\nHHH\nHHH", "Pattern 1-2-1: each end allows one mine", "!◇ ✓◇ !◇"),
        ("3x4x3\n1H1\n232\nHHH\nHHH", "Pattern 1-2-1, reduced from 2-3-2:", "1 ● 1"),
        (
            "4x2x2\n11HH\nHHHH",
            "Pattern 1-1: 1a must get the rest of its mines from the shared ◇ cells. That completes 1b",
            "◇ ◇ ✓",
        ),
        (
            "9x1x2\nH1HHHHH1H",
            "2 in all − 0 known = 2 left. The marked numbers lack 1 + 1 = 2, so the ✓ cells are safe.",
            "✓ ✓",
        ),
    ] {
        let mut player = setup().open("position.mine", position.as_bytes()).unwrap();
        check_shows(hint(&mut player), words);
        check_shows(&player, marks);
    }
}

#[test]
fn each_hint_of_a_classic_game_is_shown_to_its_last_word() {
    for lang in Lang::ALL {
        let setup = setup()
            .set("difficulty", "c")
            .set("no-guess", "on")
            .look(Look { lang, ..Look::default() });
        let mut player = begun(setup);
        while board(&player).ending().is_none() {
            let screen = hint(&mut player).screen();
            let notes =
                screen.lines().skip(19).filter(|line| !line.is_empty() && !line.contains('['));
            assert!(notes.last().is_some_and(|line| line.ends_with('.')), "{screen}");
            player.type_text(" ");
        }
        assert!(board(&player).is_won());
    }
}

#[test]
fn keys_typed_before_a_hint_arrives_wait_for_it() {
    let mut player = begun(setup().set("difficulty", "c").set("no-guess", "on").seed(3));
    let opened = tiles(&player);
    assert_eq!(
        tiles(player.type_text(&"i ".repeat(400))),
        opened,
        "no hint is found on the input path"
    );
    (0..400).for_each(|_| _ = player.finish_jobs());
    assert!(board(&player).is_won(), "{}", player.screen());
}

#[test]
fn the_odds_follow_the_moves() {
    let mut player = open("S*..*.");
    check_shows(player.type_text("Lo"), "1 ● · · · [·]");
    check_shows(&player, "Exact chance of a mine: 25.0% here, 25.0% away from numbers.");
    check_shows(player.type_text("hhfh "), "1 ● [1] ✗ · ·");
    check_shows(&player, "50.0% away from numbers");
}

#[test]
fn the_odds_read_without_colour() {
    let look = Look { theme: Theme::Mono, ..Look::default() };
    let mut player = begun(setup().set("difficulty", "c").look(look));
    insta::assert_snapshot!("classic_odds_without_colour", player.type_text("o").screen());
}

#[test]
fn good_bets_are_safer_than_the_uncoloured_ones() {
    // A 1 gives each neighbour 12.5%, and the other mines decide the risk of the 21 cells left.
    for (last_row, is_good) in [("...**.....", false), ("...****...", true)] {
        let mut player = open(&format!("*........./.S......../{last_row}"));
        let buffer = player.type_text("o").buffer();
        let ground = buffer[spot(&player, at(0, 1))].bg;
        assert_eq!(matches!(ground, Color::Indexed(159)), is_good, "{}", player.screen());
    }
}

#[test]
fn a_defeat_is_excused_only_if_no_better_move_existed() {
    let mut player = open("S*..*.");
    check_shows(
        player.type_text("Lh ").finish_jobs(),
        "you had to guess. The fatal cell's mine odds were 25.0%.",
    );
    check_shows(
        player.type_text("uHll h "),
        "Row 1, column 4 was safe. The fatal cell's mine odds were 100%.",
    );
    check_shows(hint(&mut player), "already touches its mine, so the ✓ cell is safe.");

    let mut player = open("S*.../.*.../...../....*");
    assert!(!player.type_text("l ").screen().contains("had to guess"));
    check_shows(player.finish_jobs(), "You guessed at 66.7% risk, but row");
    check_shows(&player, "had only 6.2%.");
}

#[test]
fn a_defeat_by_a_chord_names_the_wrong_flag() {
    let mut player = open("S../.../*.*/.../.*.");
    check_shows(
        player.type_text("jjlfkh ").finish_jobs(),
        "The chord trusted a wrong flag at row 3, column 2.",
    );
}

#[test]
fn the_odds_write_no_digit_in_small_cells_and_only_percentages_in_large_ones() {
    let board = |player: &Player| {
        let screen = player.screen();
        screen.lines().filter_map(|line| line.split('│').nth(1)).collect::<String>()
    };
    let digits = |board: &str| board.matches(|c: char| c.is_ascii_digit()).count();
    for level in ["intermediary", "advanced", "classic"] {
        let mut player = begun(setup().set("difficulty", level));
        let clues = digits(&board(&player));
        let odds = board(player.type_text("o").finish_jobs());
        assert_eq!(digits(&odds), clues, "{}", player.screen());
        assert!(odds.contains(['○', '◔', '◕']), "{}", player.screen());
        check_shows(&player, "✓ safe ○ good bet ◔ risky ◕ likely mine ● mine");
    }
    let mut player = open("*........./.S......../...**.....");
    assert_eq!(board(player.type_text("o")).matches("13%").count(), 8, "{}", player.screen());
}
