//! Colours, the grid, the map, and pictures to share.

use std::collections::BTreeSet;

use game::testing::{Player, Setup};
use game::{Button, Device, Key, Look, Service, Theme};
use life::Life;
use ratatui::layout::{Position, Size};
use ratatui::style::Color;

use crate::{GLIDER, notice, open, shows};

const BLINKER_AND_BLOCK: &str = "3o3b2o$6b2o!";

fn with(settings: &[(&str, &str)], pattern: &str) -> Player {
    let setup = settings.iter().fold(Setup::new::<Life>(), |it, (id, value)| it.set(id, value));
    setup.open("test.rle", pattern.as_bytes()).unwrap()
}

/// How many colours the live cells have.
fn inks(player: &Player) -> usize {
    let cells = player.buffer().content.into_iter().filter(|cell| cell.symbol() == "■");
    cells.map(|cell| cell.fg.to_string()).collect::<BTreeSet<_>>().len()
}

fn grounds(player: &Player) -> BTreeSet<String> {
    let board = player.buffer().content.into_iter().skip(80).take(80 * 20);
    board
        .filter(|cell| cell.symbol() != "[" && cell.symbol() != "]")
        .map(|it| it.bg.to_string())
        .collect()
}

fn device(change: impl FnOnce(&mut Device)) -> Device {
    let mut device = Device::default();
    change(&mut device);
    device
}

#[test]
fn cells_are_coloured_by_age_and_a_trail_is_only_ground() {
    let mut player = open(BLINKER_AND_BLOCK);
    player.type_text("kkk");
    assert_eq!((inks(&player), grounds(&player).len()), (1, 1));
    player.type_text("nnnn");
    assert_eq!((inks(&player), grounds(&player).len()), (2, 2));
    assert_eq!(player.screen().matches('■').count(), 7);
}

#[test]
fn a_key_goes_through_the_schemes_and_the_choice_is_kept() {
    let mut player = open(BLINKER_AND_BLOCK);
    player.type_text("kkknnnn,");
    assert_eq!((notice(&player), inks(&player)), ("Colours: Plain", 1));
    assert_eq!(grounds(&player), BTreeSet::from([Color::Reset.to_string()]));
    player.type_text(",");
    assert_eq!((notice(&player), inks(&player)), ("Colours: By density", 3));
    let mut later = player.setup().open("test.rle", BLINKER_AND_BLOCK.as_bytes()).unwrap();
    assert_eq!(inks(later.type_text("kkk")), 3);
}

#[test]
fn the_board_paints_a_ground_only_where_the_screens_is_unknown() {
    let mut player = open(GLIDER);
    assert_eq!(grounds(&player), BTreeSet::from([Color::Indexed(233).to_string()]));
    player.device(device(|it| (it.ground, it.has_true_color) = (Some([255; 3]), true)));
    assert_eq!(grounds(&player), BTreeSet::from([Color::Reset.to_string()]));
    assert!(matches!(player.buffer()[player.find("■")].fg, Color::Rgb(_, ..=160, _)));
}

#[test]
fn a_slow_link_and_a_theme_without_colour_get_none() {
    let mono = Setup::new::<Life>().look(Look { theme: Theme::Mono, ..Look::default() });
    let mut slow = open(BLINKER_AND_BLOCK);
    slow.device(device(|it| (it.is_slow, it.pixels) = (true, Some(Size::new(8, 16)))));
    for mut player in [mono.open("test.rle", BLINKER_AND_BLOCK.as_bytes()).unwrap(), slow] {
        player.type_text("kkknnnn");
        assert_eq!(player.buffer()[player.find("■")].fg, Color::Reset);
        assert_eq!(grounds(&player), BTreeSet::from([Color::Reset.to_string()]));
    }
}

#[test]
fn the_grid_has_a_stronger_line_every_ten() {
    let mut player = open(GLIDER);
    assert!(!player.screen().contains('┼'));
    shows(player.type_text(";"), &format!("╂─{}╂", "┼─".repeat(9)));
    shows(&player, &format!("╋━{}╋", "┿━".repeat(9)));
}

#[test]
fn small_cells_can_be_sextants_or_octants() {
    for (dots, block) in [("braille", "⠛"), ("sextants", "🬎"), ("octants", "▀")] {
        let mut player = with(&[("dots", dots)], "#CXRLE Pos=0,0\nx = 2, y = 2\n2o$2o!");
        shows(player.type_text("[["), block);
    }
}

#[test]
fn a_fit_fills_the_window_and_is_saved() {
    let mut player = open("x = 30, y = 1\no28bo!");
    player.resize(200, 58).type_text("f");
    shows(&player, "zoom 12:1");
    shows(&player.setup().resume(&player.save().unwrap()).unwrap(), "zoom 12:1");
    shows(player.type_text("["), "zoom 8:1");
}

#[test]
fn the_map_comes_when_much_is_out_of_view_and_a_click_goes_there() {
    let far_apart = "x = 402, y = 2\n2o398b2o$2o398b2o!";
    let mut player = open(far_apart);
    assert!(!player.screen().contains('╭'));
    let corner = player.type_text("]]]]]").find("╭");
    player.click(Button::Left, Position::new(corner.x + 1, corner.y + 3));
    assert!(player.save().unwrap().contains("centre = [-"), "{}", player.save().unwrap());
    assert_eq!(crate::cells(&player).len(), 8);
    assert!(!with(&[("map", "off")], far_apart).type_text("]]]]]").screen().contains('╭'));
}

#[test]
fn export_writes_a_picture_or_one_period_as_a_film() {
    let mut player = open(BLINKER_AND_BLOCK);
    let Some(Service::Export(export)) = player.press(Key::Char('e')).requests.pop() else {
        panic!()
    };
    assert!((export.encode)("a.PNG").unwrap().starts_with(b"\x89PNG"));
    let gif = (export.encode)("a.gif").unwrap();
    assert_eq!(gif.windows(3).filter(|it| *it == b"\x21\xf9\x04").count(), 2);
}

#[test]
fn states_and_ages_stay_apart_for_the_colour_blind() {
    use game::testing::{Contrast, check_distinct};
    use life_engine::{Automaton, NoRuleFiles};
    use life_paint::{Background, Colouring, Palette};

    let uncoloured =
        "@RULE Eight\n@TABLE\nn_states:8\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n";
    let rules = ["LifeHistory", "WireWorld", "/2/3", "345/2/4"];
    let rules = rules.map(|name| Automaton::find(name, &NoRuleFiles).unwrap());
    let rules = [&rules[..], &[Automaton::from_rule_file(uncoloured).unwrap()]].concat();
    for device in [true, false].map(|has_true_color| Device { has_true_color, ..Device::default() })
    {
        let shown = |palette: &Palette| {
            palette.colours().iter().map(|it| device.color(*it)).collect::<Vec<_>>()
        };
        for ground in [Background::DARK, Background::LIGHT] {
            for rule in &rules {
                check_distinct(
                    &shown(&Palette::new(Colouring::State, rule, ground)),
                    Contrast::Clear,
                );
            }
            let ages = shown(&Palette::new(Colouring::Age, &Automaton::default(), ground));
            // The ground, and cells that are newborn, grown and old.
            check_distinct(&[0, 1, 4, 7].map(|tone| ages[tone]), Contrast::Clear);
        }
    }
}
