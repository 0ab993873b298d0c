//! Every point of the course assignment that Life comes from. The launcher's `journey` test plays
//! the menu's three choices, and saving across runs, in the real program.

use std::time::Duration;

use game::testing::{Player, Setup};
use game::{Key, Service};
use life::Life;
use life_engine::{Size, Space};

use crate::{cells, new_world, shows, world};

const SECOND: Duration = Duration::from_secs(1);

/// A 10×10 world with three cells in a row.
fn blinker() -> Player {
    let mut player = new_world(&[("columns", "10"), ("rows", "10")]);
    player.type_text("a5 4\n5 5\n5 6\n\n");
    player
}

#[test]
fn a_new_world_has_a_size_that_the_player_chooses() {
    let mut player = Setup::new::<Life>().start();
    player.press(Key::Home).press(Key::Down).type_text("12\n7\n");
    player.press(Key::End).press(Key::Up).press(Key::Enter);
    assert_eq!(world(&player).space(), Space::Torus(Size::new(12, 7).unwrap()));
}

#[test]
fn a_new_game_can_be_started_from_inside_one() {
    assert!(matches!(blinker().type_text("W").requests[..], [Service::NewGame]));
}

#[test]
fn a_cell_is_added_and_removed_by_its_position() {
    let mut player = blinker();
    assert_eq!(cells(&player), [(5, 4), (5, 5), (5, 6)]);
    assert_eq!(cells(player.type_text("d5 5\n\n")), [(5, 4), (5, 6)]);
}

#[test]
fn the_world_is_shown() {
    shows(new_world(&[]).type_text("a5 4\n5 5\n5 6\n\nkk"), "· ■ ■ ■ ·");
}

#[test]
fn the_world_is_cleared() {
    assert_eq!(cells(blinker().type_text("C")), []);
}

#[test]
fn one_of_at_least_three_ready_patterns_is_applied() {
    for (name, population) in [("glider", 5), ("blinker", 3), ("block", 4), ("toad", 6)] {
        let mut player = new_world(&[("columns", "10"), ("rows", "10")]);
        assert_eq!(cells(player.type_text(&format!("p{name}\n\n"))).len(), population, "{name}");
    }
}

#[test]
fn one_generation_is_stepped() {
    assert_eq!(cells(blinker().type_text("n")), [(4, 5), (5, 5), (6, 5)]);
}

#[test]
fn a_chosen_number_of_generations_runs_at_a_chosen_interval() {
    let mut player = blinker();
    player.type_text("Nkk7\n1000\n\n").wait(3 * SECOND + SECOND / 2);
    assert_eq!(world(&player).generation(), 4);
    assert_eq!(world(player.wait(60 * SECOND)).generation(), 7);
}

#[test]
fn a_run_is_interrupted() {
    for key in [Key::SPACE, Key::Esc] {
        let mut player = blinker();
        player.type_text("Nkk50\n1000\n\n").wait(SECOND + SECOND / 2).press(key).wait(60 * SECOND);
        assert_eq!(world(&player).generation(), 2);
    }
}

#[test]
fn a_saved_world_is_recovered_as_it_was_saved() {
    let mut player = blinker();
    let save = player.type_text("nnn").save().unwrap();
    assert_eq!(world(&Setup::new::<Life>().resume(&save).unwrap()), world(&player));
}
