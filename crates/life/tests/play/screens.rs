use std::time::Duration;

use game::testing::Setup;
use game::{Key, Lang, Look, Theme};
use insta::assert_snapshot;
use life::Life;
use ratatui::style::Color;

/// The screen after typing `keys` at the new-world form, in English and then in Portuguese.
fn screens(keys: &str) -> String {
    let screen = |lang| {
        let look = Look { lang, theme: Theme::Light, ascii: false, ..Look::default() };
        let mut player = Setup::new::<Life>().look(look).start();
        let buf = player.type_text(keys).wait(Duration::from_secs(6)).buffer();
        assert!(buf.content.iter().all(|cell| cell.bg != Color::Reset), "a hole in the background");
        player.screen()
    };
    Lang::ALL.map(screen).concat()
}

#[test]
fn each_screen_in_both_languages() {
    assert_snapshot!("new_world", screens(""));
    assert_snapshot!("glider", screens("\npglider\n\nnnnnhhhhsjjhh"));
    assert_snapshot!("adding_cells", screens("\na3 4\n19 2\n"));
    assert_snapshot!("actions", screens("\n\t"));
    assert_snapshot!("library", screens("\npgosper"));
    assert_snapshot!("rules", screens("\nb"));
    assert_snapshot!("graph", screens("\npr-pent\n\nGF "));
}

#[test]
fn every_zoom_in_ascii() {
    let setup = Setup::new::<Life>().size(60, 16).look(Look { ascii: true, ..Look::default() });
    let mut player = setup.set("start", "pattern").start();
    player.type_text("\ngalaxy\n]]");
    assert_snapshot!([(); 4].map(|()| player.type_text("[").screen()).concat());
}

#[test]
fn the_form_has_only_the_rows_that_apply() {
    let rows = |player: &game::testing::Player| {
        ["Columns", "Rows", "Random fill"].map(|row| player.screen().contains(row))
    };
    let mut player = Setup::new::<Life>().start();
    assert_eq!(rows(&player), [true, true, false]);
    player.press(Key::Home).press(Key::Right).press(Key::Right);
    assert_eq!(rows(&player), [false, false, false], "an unbounded world has no size");
    assert_eq!(rows(player.press(Key::Right)), [false, true, false], "a tube has no end");
    player.press(Key::Down).press(Key::Down).press(Key::Right);
    assert_eq!(rows(&player), [false, true, true]);
    player.find("▸ Start");
}

#[test]
fn a_newcomers_world_waits_under_reduced_motion() {
    let look = Look { reduced_motion: true, ..Look::default() };
    assert!(Setup::new::<Life>().look(look).in_menu().start().is_idle());
    assert!(!Setup::new::<Life>().in_menu().start().is_idle());
}
