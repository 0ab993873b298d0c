//! The gallery's library and own patterns. The launcher's tests have its worlds and folders.

use game::testing::Setup;
use game::{Button, Key, Service};
use life::Life;

use crate::{cells, new_world, shows};

#[test]
fn the_usual_short_names_find_their_patterns() {
    for (typed, population) in
        [("lwss", 9), ("MWSS", 11), ("hwss", 13), ("fishhook", 7), ("xq4_153", 5)]
    {
        assert_eq!(
            cells(new_world(&[]).type_text(&format!("p{typed}\n\n"))).len(),
            population,
            "{typed}"
        );
    }
    shows(new_world(&[]).type_text("preflector"), "Snark");
}

#[test]
fn the_library_opens_where_it_was_left() {
    let mut player = new_world(&[]);
    player.type_text("p").press(Key::Down).press(Key::Right).press(Key::Esc);
    shows(player.setup().start().type_text("\np"), " 6 of ");
}

#[test]
fn a_pattern_opens_as_a_world_or_comes_into_the_hand_by_mouse() {
    let mut player = new_world(&[]);
    player.type_text("pdart").press(Key::Ctrl('o'));
    let Some(Service::OpenBytes(file)) = player.requests.pop() else { unreachable!() };
    shows(&Setup::new::<Life>().open(&file.name, &file.bytes).unwrap(), "Population 34");
    let card = player.find(" Dart ");
    assert_eq!(cells(player.click(Button::Left, card).type_text("\n")).len(), 34);
}

#[test]
fn own_patterns_are_renamed_duplicated_and_deleted() {
    let mut player = new_world(&[]);
    player.type_text("\nYdot\np").press(Key::Ctrl('d')).press(Key::Ctrl('r'));
    shows(player.type_text("dot copy\n"), "Another has that name");
    shows(player.type_text("speck\n"), " speck ");
    shows(player.press(Key::Delete).press(Key::Right).press(Key::Enter), "Your patterns 1");
    shows(player.setup().start().type_text("\np"), " dot copy ");
}

#[test]
fn without_folders_the_arcade_is_asked_for_a_file() {
    assert!(matches!(new_world(&[]).type_text("o\t\t\n").requests[..], [Service::OpenFile]));
}

#[test]
fn without_worlds_it_opens_on_the_library() {
    shows(new_world(&[]).type_text("o"), " Glider ");
}
