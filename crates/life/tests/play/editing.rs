use game::host::Event;
use game::testing::{Player, Setup};
use game::{Button, Gesture, Key, Service};
use life::Life;
use life_engine::{Size, Space};
use ratatui::layout::Position;

use crate::{GLIDER, cells, new_world, notice, shows, world};

/// Where a cell of the default world, which fills the window, is on the screen.
pub(crate) fn at(row: u16, column: u16) -> Position {
    Position::new(2 * column, row + 2)
}

pub(crate) fn drag(player: &mut Player, button: Button, from: Position, to: Position) {
    player.point(Gesture::Press(button), from).point(Gesture::Drag(button), to);
    player.point(Gesture::Release(button), to);
}

/// Types `keys` over an L whose corner is at the cursor, in row 10 and column 20.
#[track_caller]
pub(crate) fn check(keys: &str, expected: &[(i64, i64)]) {
    let mut player = new_world(&[]);
    player.type_text("a8 20\n9 20\n10 21\n10 20\n\n").type_text(keys);
    assert_eq!(cells(&player), expected, "{keys:?}\n{}", player.screen());
}

pub(crate) const L: &[(i64, i64)] = &[(8, 20), (9, 20), (10, 20), (10, 21)];

#[test]
fn cells_are_toggled_removed_and_cleared() {
    check("", L);
    check("\nh\n", &[(8, 20), (9, 20), (10, 19), (10, 21)]);
    check("d8,20\n9;20\n", &[(10, 20), (10, 21)]);
    check("C", &[]);
}

#[test]
fn a_new_world_is_worth_keeping_once_it_has_cells() {
    assert!(!new_world(&[]).type_text("ll]").touched);
    assert!(new_world(&[]).type_text("\n").touched);
    assert!(new_world(&[("start", "random")]).touched);
    assert!(new_world(&[("start", "pattern")]).type_text("\n").touched);
}

#[test]
fn undo_takes_back_edits_clearing_and_steps() {
    check("Cu", L);
    check("nnuu", L);
    check("u", &[(8, 20), (9, 20), (10, 21)]);
    check("uuuuUUUU", L);
    check("Cu\n\nU", L);
    check("nnn0", L);
}

#[test]
fn a_selection_is_cut_copied_turned_and_flipped() {
    check("slx", &[(8, 20), (9, 20)]);
    check("slxjjv\n", &[(8, 20), (9, 20), (12, 20), (12, 21)]);
    check("slckkkkvr\n", &[(5, 21), (6, 21), (8, 20), (9, 20), (10, 20), (10, 21)]);
    check("m", &[(8, 21), (9, 21), (10, 20), (10, 21)]);
    check("M", &[(8, 20), (8, 21), (9, 20), (10, 20)]);
    check("r", &[(8, 20), (8, 21), (8, 22), (9, 20)]);
    check("Arrrr", L);
    check("ArR", L);
}

#[test]
fn a_position_outside_the_world_gets_the_valid_range() {
    let mut player = new_world(&[("columns", "30"), ("rows", "12")]);
    for typed in ["13 1", "0 5", "1 31", "99999999999999999999 1"] {
        player.type_text(&format!("a{typed}\n"));
        shows(&player, "Outside the world: rows are 1 to 12, columns 1 to 30");
        player.press(Key::Esc);
    }
    player.type_text("aoops\n");
    shows(&player, "Type two numbers");
    player.type_text("12 30\n");
    shows(&player, "Add the cell at row and column:");
    assert_eq!(cells(&player), [(12, 30)]);
}

#[test]
fn a_fast_drag_draws_without_gaps_and_is_undone_whole() {
    let mut player = new_world(&[]);
    drag(&mut player, Button::Left, at(1, 1), at(3, 5));
    assert_eq!(cells(&player), [(1, 1), (2, 2), (2, 3), (3, 4), (3, 5)]);
    shows(&player, "Row 3  Column 5");
    drag(&mut player, Button::Right, at(2, 1), at(2, 9));
    player.click(Button::Left, at(1, 1));
    assert_eq!(cells(&player), [(3, 4), (3, 5)]);
    player.type_text("uuu");
    assert_eq!(cells(&player), []);
}

#[test]
fn the_select_tool_marks_what_a_random_fill_covers() {
    let mut player = new_world(&[("density", "100")]);
    let tool = player.find("Select");
    player.click(Button::Left, tool);
    drag(&mut player, Button::Left, at(3, 4), at(2, 3));
    player.type_text("*");
    assert_eq!(cells(&player), [(2, 3), (2, 4), (3, 3), (3, 4)]);
    player.press(Key::Delete);
    assert_eq!(cells(&player), []);
}

#[test]
fn copying_puts_rle_on_the_clipboard_and_pasting_places_it() {
    let mut player = new_world(&[]);
    player.send(Event::Paste(format!("#C far away\n#CXRLE Pos=9000,9000\n{GLIDER}")));
    assert_eq!(cells(&player), [(9, 20), (10, 21), (11, 19), (11, 20), (11, 21)]);
    player.type_text("c");
    let [Service::Copy(text)] = &player.requests[..] else { panic!("nothing was copied") };
    assert_eq!(text, "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");

    player.send(Event::Paste("Dear diary".to_owned()));
    assert!(notice(&player).starts_with("Not a Life pattern"));
    assert_eq!(cells(&player).len(), 5);
}

#[test]
fn an_empty_world_takes_the_rule_of_what_is_pasted_and_another_is_told_of_it() {
    let paste = |rule| Event::Paste(format!("x = 1, y = 1, rule = {rule}\no!"));
    let mut player = Setup::new::<Life>().start();
    player.send(paste("B36/S23")).send(paste("B2/S"));
    assert_eq!(world(&player).automaton().name(), Some("HighLife"));
    assert_eq!(notice(&player), "This pattern is made for B2/S: b changes the rule");
}

#[test]
fn a_pattern_is_shown_before_it_is_placed_and_stays_inside_the_world() {
    let mut player = new_world(&[]);
    player.type_text("ppisca\n");
    shows(&player, "▒ ▒ ▒");
    assert_eq!(cells(&player), []);
    player.click(Button::Left, at(1, 1));
    assert_eq!(cells(&player), [(2, 1), (2, 2), (2, 3)]);
}

#[test]
fn a_pattern_that_does_not_fit_offers_a_larger_world() {
    let mut player = new_world(&[("columns", "10"), ("rows", "10"), ("edges", "walls")]);
    player.type_text("ppulsar\n");
    shows(&player, "Enlarged, it would be 19×19, walls");
    player.type_text("\n\nnnn");
    assert_eq!(world(&player).space(), Space::Walls(Size::new(19, 19).unwrap()));
    shows(&player, "Population 48   Oscillator, period 3");
    shows(player.type_text("Cpgosper\n"), "Enlarged, it would be unbounded");
    player.type_text("\n\ng300\n").finish_jobs();
    shows(&player, "Population 86");
}

#[test]
fn a_world_started_from_a_gun_lets_it_fire() {
    let mut player = new_world(&[("start", "pattern"), ("columns", "5"), ("rule", "Seeds")]);
    player.type_text("gosper\n");
    assert_eq!(
        notice(&player),
        "The world was changed so that this pattern works: B3/S23, unbounded."
    );
    player.type_text("g3000\n").finish_jobs();
    shows(&player, "Generation 3,000   Population 536");
}

#[test]
fn rule_size_and_edges_change_under_the_cells() {
    let mut player = new_world(&[("edges", "unbounded")]);
    player.type_text("a500 500\n500 503\n\nbhighl\n");
    assert_eq!(world(&player).automaton().to_string(), "B36/S23");
    player.type_text("bB9/S1\n");
    shows(&player, "is malformed");
    player.press(Key::Ctrl('u')).type_text("b25/s4\n");
    assert_eq!(world(&player).automaton().to_string(), "B25/S4");

    player.type_text("wkhj4\n1\n\n");
    assert_eq!(world(&player).space(), Space::Walls(Size::new(4, 1).unwrap()));
    assert_eq!(cells(&player), [(1, 1), (1, 4)]);
    player.type_text("wkk2\nj\n");
    assert_eq!(notice(&player), "Left outside: 2 cells; u undoes");
    player.type_text("uu");
    assert_eq!(cells(&player), [(500, 500), (500, 503)]);
}

#[test]
fn a_long_edit_is_a_job_that_can_be_cancelled() {
    let mut player = new_world(&[("columns", "1500"), ("rows", "1500"), ("density", "100")]);
    player.type_text("*");
    shows(&player, "Population 0   Working…");
    player.press(Key::Esc).finish_jobs();
    shows(&player, "Population 0");
    player.type_text("*").finish_jobs();
    shows(&player, "Population 2,250,000");
}

#[test]
fn the_menu_of_actions_takes_arrows_typing_and_clicks() {
    check("\tC\n", &[]);
    check("\tC\n\tdesfaz\n", L);
    let mut player = new_world(&[]);
    player.type_text("\n\t").press(Key::Up).press(Key::Down);
    shows(&player, "▸ Run or stop");
    let drawing = player.find("Drawing");
    let clear = player.click(Button::Left, drawing).find("Clear the world");
    assert_eq!(cells(player.click(Button::Left, clear)), []);
}

#[test]
fn the_menu_of_actions_shows_every_section_and_finds_every_action_by_its_label() {
    use game::{Game, Lang, Look};
    for lang in Lang::ALL {
        let setup = game::testing::Setup::new::<life::Life>();
        let mut player = setup.look(Look { lang, ..Look::default() }).start();
        player.press(Key::Enter);
        for group in &life::Life::KEYS[..8] {
            shows(player.press(Key::Tab), group.title.get(lang));
            for hint in group.bindings.iter().map(game::Binding::hint) {
                let label = hint.label.get(lang);
                let row = format!("▸ {}", game::typography::capitalised(label));
                shows(player.type_text(label), &row);
                player.press(Key::Ctrl('u'));
            }
            player.press(Key::Esc);
        }
    }
}
