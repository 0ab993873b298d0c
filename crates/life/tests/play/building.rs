use std::time::Duration;

use game::host::Event;
use game::testing::Player;
use game::{Button, Key};
use life_engine::Space;

use crate::editing::{L, at, check, drag};
use crate::{GLIDER, cells, new_world, notice, open, shows, world};

const GUN: &str = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$\
                   10bo5bo7bo$11bo3bo$12b2o!";

fn in_a_row(row: i64, player: &Player) -> Vec<i64> {
    cells(player).into_iter().filter(|cell| cell.0 == row).map(|cell| cell.1).collect()
}

#[test]
fn a_turned_selection_is_lifted_and_spares_its_neighbours() {
    check("skkr", L);
    check("skkrjjj\n", &[(10, 21), (12, 19), (12, 20), (12, 21)]);
    check("skkrrrr\n", L);
    check("skkrjjj\nu", L);
    let mut player = new_world(&[]);
    player.type_text("\nsr").press(Key::Esc);
    shows(&player, "[1×1]");
}

#[test]
fn a_selection_moves_by_keys_or_by_dragging() {
    check("slVjh\n", &[(8, 20), (9, 20), (11, 19), (11, 20)]);
    let mut player = new_world(&[]);
    player.type_text("a2 2\n2 4\n\nAt");
    drag(&mut player, Button::Left, at(2, 2), at(5, 3));
    assert_eq!(cells(&player), [(5, 3), (5, 5)]);
    shows(&player, "[3×1]");
}

#[test]
fn only_the_selection_or_the_pattern_in_hand_steps() {
    check("skkE", &[(9, 19), (9, 20), (9, 21), (10, 21)]);
    let mut player = new_world(&[]);
    player.type_text("pblinker\nE\n");
    assert_eq!(cells(&player), [(9, 20), (10, 20), (11, 20)]);
    shows(&player, "Generation 0 ");
}

#[test]
fn a_selection_shrinks_crops_and_is_drawn_on() {
    check("slX", &[(10, 20), (10, 21)]);
    check("Csjjll/", &[(10, 20), (11, 21), (12, 22)]);
    check("Cskkll/", &[(8, 22), (9, 21), (10, 20)]);
    check("Csjjl|", &[(10, 20), (10, 21), (11, 20), (11, 21), (12, 20), (12, 21)]);
    shows(new_world(&[]).type_text("\nl\nhhhksllllljjjD"), "[2×1]");
}

#[test]
fn the_mouse_draws_lines_and_boxes() {
    let mut player = new_world(&[]);
    drag(player.type_text("ttt"), Button::Left, at(1, 1), at(3, 3));
    assert_eq!(cells(&player), [(1, 1), (2, 2), (3, 3)]);
    drag(player.type_text("ut"), Button::Left, at(1, 1), at(4, 4));
    assert_eq!(cells(&player).len(), 12);
}

#[test]
fn a_paste_meets_the_cells_under_it_in_four_ways() {
    let ways: [&[i64]; 4] = [&[19, 20, 21], &[20, 21], &[19, 21], &[19]];
    for (presses, expected) in ways.into_iter().enumerate() {
        let mut player = new_world(&[]);
        player.type_text("a10 19\n10 20\n\n").type_text(&"O".repeat(presses));
        assert_eq!(in_a_row(10, player.send(Event::Paste("obo!".into()))), expected);
    }
}

#[test]
fn going_back_keeps_an_earlier_edit_and_tells_of_a_later_one() {
    let mut player = open(GLIDER);
    let before = world(player.type_text("nna20 20\n20 21\n21 20\n\nnnn"));
    assert_eq!(world(player.type_text("nnBB").finish_jobs()), before);
    assert_eq!(player.notices, []);
    shows(player.type_text("g1\n"), "Generation 1   Population 5");
    assert_eq!(notice(&player), "Later edits and rule changes were dropped: u brings them back");
    assert_eq!(world(player.type_text("u")), before);
    assert!(notice(open(GLIDER).type_text("nbhighlife\nn0")).starts_with("Later edits"));
    assert_eq!(notice(open(GLIDER).type_text("B")), "This is the start");
}

#[test]
fn a_renumbered_generation_is_the_start() {
    let mut player = open(GLIDER);
    let renumbered = world(player.type_text("nn#1000\n"));
    assert_eq!(renumbered.generation(), 1000);
    assert_eq!(world(player.type_text("nn0")), renumbered);
    shows(player.type_text("uuuu"), "Generation 2 ");
}

#[test]
fn a_gun_that_reaches_the_edge_is_offered_the_plane_and_saved_by_it() {
    let mut player = new_world(&[]);
    player.type_text("h").send(Event::Paste(GUN.into()));
    player.type_text(" ").wait(Duration::from_secs(20));
    assert_eq!(notice(&player), "The pattern reached the edge: P takes the edges away");
    player.type_text("Pg3000\n").finish_jobs();
    assert_eq!((world(&player).space(), world(&player).population()), (Space::Plane, 536));
}

#[test]
fn a_jump_past_the_edge_is_offered_the_plane_too() {
    let mut player = new_world(&[]);
    player.send(Event::Paste(GLIDER.into())).type_text("g100\n").finish_jobs();
    assert!(player.notices.iter().any(|notice| notice.get(game::Lang::En).contains("the edge: P")));
    player.type_text("P");
    assert_eq!(world(&player).space(), Space::Plane);
    assert!(world(&player).generation() < 100);
}

#[test]
fn moving_a_selection_never_destroys_it_and_undo_puts_it_back() {
    let mut player = open(GLIDER);
    let before = cells(&player);
    assert_eq!(cells(player.type_text("AVlllu")), before);
    assert_eq!(cells(player.type_text("AVOOOlllll\n")).len(), 5);
}

#[test]
fn a_paste_takes_its_rule_to_the_next_world() {
    let mut first = new_world(&[]);
    first.send(Event::Paste("x = 6, y = 1, rule = WireWorld\nBA4C!".into())).finish_jobs();
    let mut second = first.setup().start();
    assert_eq!(world(second.type_text("\nv\n")).automaton().to_string(), "WireWorld");
    assert_eq!(cells(&second).len(), 6);
}

#[test]
fn a_pattern_too_large_for_the_world_is_offered_the_plane() {
    let mut player = new_world(&[]);
    player.send(Event::Paste("50o!".into())).type_text("\t\n");
    assert_eq!((world(&player).space(), world(&player).population()), (Space::Plane, 50));
}

#[test]
fn the_clipboard_and_ones_own_library_outlive_the_world() {
    let mut first = open(GLIDER);
    first.type_text("YMy flyer\nYMy flyer\n");
    shows(&first, "You have a pattern of that name");
    first.press(Key::Esc).type_text("a0 0\n\nc");
    assert_eq!(cells(first.setup().start().type_text("\nv\n")).len(), 6);
    let mut second = first.setup().start();
    shows(second.type_text("\np"), "My flyer");
    assert_eq!(cells(second.type_text("flyer\n\n")).len(), 5);
}

#[test]
fn lifeviewers_commands_set_the_view_and_are_not_prose() {
    let mut player = open(&format!("#C It flies.\n#C [[ ZOOM 4 X 1000 GPS 5 ]]\n{GLIDER}"));
    for text in ["zoom 1:1", "5 gen/s", "out of view"] {
        shows(&player, text);
    }
    shows(player.type_text("i"), "It flies.");
    assert!(!player.screen().contains("ZOOM"));
}
