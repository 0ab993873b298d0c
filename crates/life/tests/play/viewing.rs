use std::time::Duration;

use game::{Button, Gesture, Key};
use ratatui::layout::Position;

use crate::{GLIDER, cells, new_world, open, shows};

#[test]
fn zoom_goes_from_big_cells_to_many_cells_a_dot() {
    let mut player = open("2o$2o!");
    shows(player.type_text("]"), "███ ███");
    for (picture, scale) in [("■ ■", "4:1"), ("██", "2:1"), ("⠛", "1:1"), ("⠁", "1:2")]
    {
        shows(player.type_text("["), picture);
        shows(&player, &format!("zoom {scale} "));
    }
    shows(player.type_text(&"[".repeat(99)), "zoom 1:2^57");
    assert!(!player.touched, "looking is no change");
}

#[test]
fn a_world_larger_than_the_window_scrolls_to_its_corners() {
    let mut player = new_world(&[("columns", "100"), ("rows", "50"), ("edges", "walls")]);
    assert!(!player.screen().contains('━'));
    player.type_text(&"hk".repeat(60));
    shows(&player, "Row 1  Column 1");
    assert_eq!(player.find("┃[]"), Position::new(0, 3));
    player.type_text(&"LJ".repeat(20)).type_text(&"lj".repeat(40));
    shows(&player, "Row 50  Column 100");
    assert_eq!(player.find("[]┃"), Position::new(77, 20));
}

#[test]
fn the_wheel_zooms_at_the_pointer_and_the_middle_button_drags_the_view() {
    let mut player = open("o!");
    let (from, to) = (player.find("[]"), Position::new(10, 5));
    player.point(Gesture::Press(Button::Middle), from).point(Gesture::Drag(Button::Middle), to);
    player.point(Gesture::Release(Button::Middle), to);
    assert_eq!(player.find("[]"), to);
    player.point(Gesture::ScrollUp, to).point(Gesture::ScrollUp, to);
    shows(&player, "zoom 16:1");
    assert_eq!(cells(player.click(Button::Left, to)), []);
}

#[test]
fn a_glider_that_left_is_found_by_fitting_or_kept_by_following() {
    let is_in_view = |keys: &str, then: &str| {
        let mut player = open(GLIDER);
        player.type_text(keys).press(Key::SPACE).wait(Duration::from_secs(20)).type_text(then);
        let is_in_view = player.screen().contains(['█', '■']);
        assert_ne!(is_in_view, player.screen().contains("out of view: f finds it"));
        is_in_view
    };
    assert!(!is_in_view("", ""));
    assert!(is_in_view("", "f"));
    assert!(is_in_view("", "0"));
    assert!(is_in_view("F", ""));
    assert!(!is_in_view("FJ", ""));
}

#[test]
fn following_zooms_out_as_a_pattern_grows() {
    let mut player = open("b2o$2o$bo!");
    player.type_text("Fg1103\n").finish_jobs();
    shows(&player, "zoom 1:8");
}
