//! Recording, the viewer, and the review in it.

use game::testing::{Listener, Monkey, Move};

use super::*;

/// It opens on a 1-2-1. The player thinks, guesses, flags, and after a save opens a mine.
fn played() -> Player {
    let mut first = open("S../.../*.*/.../.*.");
    first.wait(5 * SECOND).type_text("J ").wait(SECOND / 2).type_text("kkf").wait(SECOND / 4);
    let mut player = setup().resume(&first.pause_and_resume().save().unwrap()).unwrap();
    player.wait(SECOND / 10).type_text("ll ").finish_jobs();
    player
}

/// As the launcher opens it from the history.
fn watched(player: &Player) -> Player {
    let mut watcher =
        setup().resume(&player.outcomes[0].replay.as_ref().unwrap().to_string()).unwrap();
    watcher.finish_jobs();
    watcher
}

/// Compares the flagged and open cells of the last three rows, and the replay's clock.
#[track_caller]
fn check_place(player: &Player, rows: &str, time: &str) {
    assert_eq!(&tiles(player)[8..], rows);
    check_shows(player, time);
}

#[test]
fn a_game_is_recorded_with_its_times_across_a_save() {
    let (player, mut watcher) = (played(), watched(&played()));
    let replay = &player.outcomes[0].replay.as_ref().unwrap()["replay"];
    assert_eq!(replay["moves"].as_str(), Some("0o0,0 5000o4,0 500f2,0 350o2,2"));
    assert_eq!(tiles(watcher.wait(6 * SECOND)), tiles(&player));
    check_shows(&watcher, "DEFEAT Time 5.850 s");
    assert!(watcher.is_idle() && !watcher.touched && !watcher.is_ranked());
    assert!(watcher.outcomes.is_empty() && watcher.save().is_none());
}

#[test]
fn a_game_that_is_given_up_has_a_replay_too() {
    let mut player = begun(setup());
    let mut watcher = watched(player.wait(SECOND * 5 / 2).type_text("n").abandon());
    check_shows(watcher.press(Key::End), "UNFINISHED Time 2.500 s");
    assert_eq!(subtitle(&watcher), "Replay · Beginner");
}

#[test]
fn the_viewer_plays_pauses_steps_scrubs_and_changes_speed() {
    let mut player = watched(&played());
    check_place(player.wait(SECOND).type_text(" ").wait(9 * SECOND), "???/???/???", "0:01.0");
    check_place(player.type_text("++ ").wait(SECOND).type_text(" "), "???/???/1??", "0:05.0");
    check_place(player.type_text("---- ").wait(SECOND).type_text(" "), "???/???/1??", "0:05.2");
    check_place(player.press(Key::Right), "F??/???/1??", "0:05.5");
    check_place(player.press(Key::Left).press(Key::Left), "???/???/???", "0:00.0");
    check_place(player.press(Key::PageDown).press(Key::PageDown), "???/???/???", "0:00.5");
    assert_eq!(tiles(player.press(Key::Home)), "???/???/???/???/???");

    let start = player.find("●─");
    player.point(Gesture::Press(Button::Left), start);
    player.point(Gesture::Drag(Button::Left), Position::new(200, 0));
    check_place(&player, "F?X/???/1??", "0:05.8");
    check_shows(player.press(Key::Home).press(Key::Right).type_text("o"), "Exact chance of a mine");
    check_shows(&player, "16.7% away from numbers");
}

#[test]
fn a_screen_reader_hears_which_cell_was_safe() {
    let mut player = played();
    player.type_text("v").finish_jobs();
    let mut listener = Listener::new(player);
    listener.listen();
    let heard = listener.press(Key::Tab);
    assert!(heard.contains("Waited 5.0 s. row 3, column 2 was safe, by a 1-2-1."), "{heard}");
}

#[test]
fn the_review_visits_each_slip_and_the_hint_key_explains_it() {
    let mut player = played();
    check_shows(player.type_text("v").finish_jobs(), "! 2 needless guesses, ~ 1 hesitation");
    check_shows(player.type_text("\t"), "1/3 · Waited 5.0 s. ✓ was safe, by a 1-2-1.");
    check_shows(
        player.type_text("\t"),
        "2/3 · Guessed row 5, column 1 at 16.7% risk. ✓ was safe, by a 1-2-1.",
    );
    insta::assert_snapshot!("review", player.screen());
    check_shows(player.type_text("i").finish_jobs(), "Pattern 1-2-1:");
    check_shows(player.type_text("\t"), "3/3 · Guessed row 3, column 3 at 100% risk, and lost.");
    check_shows(player.type_text("\t").press(Key::BackTab), "3/3");
    check_shows(player.press(Key::Esc), "Take back");
}

#[test]
fn a_replay_is_taken_over_unranked_as_a_try_of_its_own() {
    let mut player = begun(setup());
    lose(player.wait(3 * SECOND));
    player.type_text("v").wait(60 * SECOND).press(Key::Enter).wait(SECOND);
    win(&mut player);
    assert!(!player.is_ranked() && player.records.is_empty());
    let entries = player.outcomes.iter().map(|it| (it.verdict, it.value("time")));
    assert!(entries.eq([(game::Verdict::Lost, Some(3000)), (game::Verdict::Won, Some(4000))]));
}

#[test]
fn a_daily_is_reviewed_but_not_taken_over() {
    let mut player = setup().daily(game::Day::from_number(1)).start();
    lose(&mut player);
    assert!(subtitle(player.type_text("v\n")).starts_with("Replay"));
}

#[test]
fn results_and_records_give_zini_and_the_clicks_by_kind() {
    let mut player = crate::with_figures("S.*../..*../..*..");
    player.wait(4 * SECOND).type_text(" LJ ");
    let screen = player.screen();
    let beside_the_board = screen.lines().filter_map(|line| line.rsplit_once('║'));
    let words: Vec<_> = beside_the_board.flat_map(|(_, side)| side.split_whitespace()).collect();
    assert_eq!(words.join(" "), "ZiNi 2 Left 2+0 Right 0+0 Chords 0+1 +wasted NF");
    let figures = player.outcomes[0].figures.iter().map(|&(id, value)| (id.to_owned(), value));
    let details = Minesweeper::details(&figures.collect()).unwrap();
    assert_eq!(details.brief.get(Lang::En), "3BV 2   0.50/s NF");
    assert_eq!(
        details.full.get(Lang::En),
        "3BV 2 · 3BV/s 0.50 · Efficiency 67% · ZiNi 2 · no flags\nClicks + wasted: Left 2+0 · Right 0+0 · Chords 0+1"
    );
    assert_eq!(Minesweeper::details(&game::Figures::new()), None);
}

#[test]
fn no_input_at_any_size_upsets_a_replay_an_analysis_or_the_drills() {
    for (seed, keys) in (0..9).zip(["v", "vejj\n", "t"].into_iter().cycle()) {
        let (mut player, mut monkey) = (played(), Monkey::new(seed));
        player.type_text(keys).finish_jobs();
        for _ in 0..200 {
            let bindings = player.game::<Minesweeper>().bindings();
            let hints: Vec<_> = bindings.iter().map(game::Binding::hint).collect();
            match monkey.next(&hints, player.area()) {
                Move::Key(Key::Esc) | Move::Pause => player.pause_and_resume(),
                Move::Key(key) => player.press(key),
                Move::Paste(text) => player.send(Event::Paste(text.to_owned())),
                Move::Pointer(pointer) => player.point(pointer.gesture, pointer.at),
                Move::Wait(time) => player.wait(time).finish_jobs(),
                Move::Resize(size) => player.resize(size.width.max(60), size.height.max(14)),
            };
            assert!(!player.screen().trim().is_empty());
            assert!(player.save().is_none_or(|save| setup().resume(&save).is_ok()));
        }
    }
}

#[test]
fn a_defeat_has_its_figures_at_every_level_in_both_languages() {
    let levels = ["b", "i", "a", "classic-beginner", "classic-intermediate", "classic"];
    for (level, lang) in levels.into_iter().flat_map(|it| [(it, Lang::En), (it, Lang::Pt)]) {
        let mut player = begun(
            setup()
                .set("figures", "on")
                .set("difficulty", level)
                .look(Look { lang, ..Look::default() }),
        );
        lose(&mut player);
        check_shows(player.finish_jobs(), "ZiNi");
    }
}

#[test]
fn the_odds_show_under_a_remark_on_the_largest_level() {
    let mut player = begun(setup().set("difficulty", "classic"));
    lose(&mut player);
    player.type_text("v").finish_jobs().type_text("\to").finish_jobs();
    check_shows(&player, "risk, and lost.");
    check_shows(&player, "Exact chance of a mine");
}
