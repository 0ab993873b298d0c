//! Minesweeper from a screen reader's lines alone.

use game::Verdict;
use game::testing::Listener;

use super::*;

#[test]
fn a_board_is_cleared_by_going_to_the_cells_that_hints_name() {
    for (lang, safe, victory) in
        [(Lang::En, "Safe: ", "VICTORY"), (Lang::Pt, "Segura: ", "VITÓRIA")]
    {
        let setup = setup().set("no-guess", "true").look(Look { lang, ..Look::default() });
        let mut listener = Listener::new(setup.start());
        listener.listen();
        let mut heard = listener.type_text(" ");
        for _ in 0..100 {
            if !heard.contains(victory) {
                listener.type_text("i");
                let whole = listener.press(Key::F(6));
                let cells = whole.lines().find_map(|line| line.strip_prefix(safe)).unwrap();
                // The prompt takes the two numbers out of the words.
                let cell: String =
                    cells.split(';').next().unwrap().replace(char::is_alphabetic, "");
                heard = listener.type_text(&format!("g{cell}\n "));
            }
        }
        assert!(heard.contains(victory), "{heard}");
        assert_eq!(listener.into_player().outcomes[0].verdict, Verdict::Won);
    }
}

#[test]
fn a_cell_its_neighbours_and_its_row_are_read_and_the_clock_is_not() {
    let mut listener = Listener::new(open("*..../...../....*/*...*"));
    listener.listen();
    assert!(listener.type_text("g1 3\n ").ends_with("Row 1, column 3: empty"));
    assert_eq!(listener.type_text("h"), "Row 1, column 2: 1");
    assert_eq!(
        listener.type_text("."),
        "left: covered; right: empty; down left: covered; down: 1; down right: empty"
    );
    assert_eq!(listener.type_text("_"), "Row 1, columns 1: covered; 2: 1; 3 to 5: empty");
    assert_eq!(listener.type_text("k"), "Row 1, column 2: 1");
    assert_eq!(listener.wait(5 * SECOND), "");
    assert!(listener.press(Key::F(6)).contains("Time: 0:05"));
    assert!(listener.press(Key::F(7)).contains("f: set or remove a flag"));
    listener.type_text("h");
    assert!(listener.type_text("f").starts_with("Mines left: 3\n"));
    let end = listener.type_text("f ");
    assert!(end.contains("DEFEAT") && end.contains("Row 1, column 1: mine"), "{end}");
}

#[test]
fn the_cursor_stands_on_the_cell_and_then_in_the_prompt() {
    let mut player = setup().start();
    player.type_text("hk");
    let places = player.game::<Minesweeper>().places(player.area());
    let place = places.into_iter().find(|(cell, _)| *cell == cursor(&player));
    assert_eq!(player.cursor(), place.map(|(_, at)| at));
    player.type_text("g77");
    let typed = player.find(": 77");
    assert_eq!(player.cursor(), Some(Position::new(typed.x + 4, typed.y)));
}
