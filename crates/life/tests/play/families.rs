//! Worlds beyond Life: states, hexagons, rule files and other grids.

use std::time::Duration;

use game::host::Event;
use game::testing::{Player, Setup};
use game::{Button, File, Key, Lang, Library, Look, Service, Theme, message};
use insta::assert_snapshot;
use life::Life;
use life_engine::Decoder;

use crate::{GLIDER, cells, new_world, notice, open, shows, world};

const WIRE: &str = "x = 6, y = 1, rule = WireWorld\nBA4C!";
/// Every cell of state 1 turns into state 2, and back.
const BLINK: &str = "@RULE Blink\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n\
                     1,0,0,0,0,2\n2,0,0,0,0,1\n@NAMES\n1 day\n2 night\n";

fn with_blink() -> Setup {
    Setup::new::<Life>().library(Library::new(|name| match name {
        "Blink.rule" => Ok(File { name: name.into(), bytes: BLINK.into() }),
        _ => Err(message!("{name} is not in /rules", "{name} não está em /rules")),
    }))
}

/// The states of the live cells, in reading order.
fn states(player: &Player) -> Vec<u8> {
    let mut cells: Vec<_> = world(player).cells().states().collect();
    cells.sort_by_key(|(at, _)| (at.y, at.x));
    cells.into_iter().map(|(_, state)| state).collect()
}

fn laws(player: &Player) -> String {
    format!("{}{}", world(player).automaton(), world(player).space())
}

#[test]
fn states_survive_steps_jumps_edits_undo_saves_and_export() {
    let mut player = open(WIRE);
    assert_eq!(states(player.type_text("n")), [3, 2, 1, 3, 3, 3]);
    assert_eq!(states(player.type_text("g3\n").finish_jobs()), [3, 3, 3, 2, 1, 3]);
    assert_eq!(states(player.type_text("Am\nxv\n")), [3, 1, 2, 3, 3, 3]);
    let resumed = player.setup().resume(&player.save().unwrap()).unwrap();
    assert_eq!(world(&resumed), world(&player));
    let Some(Service::Export(export)) = player.type_text("e\n").requests.pop() else { panic!() };
    for name in ["a.rle", "a.mc"] {
        let read = Decoder::default().decode(&(export.encode)(name).unwrap()).unwrap();
        assert_eq!(read.world, world(&player));
    }
    assert_eq!(states(player.type_text("uuuuu")), [2, 1, 3, 3, 3, 3]);
}

#[test]
fn the_pen_draws_and_fills_in_the_state_that_the_player_picked() {
    let mut player = new_world(&[("rule", "WireWorld"), ("density", "100")]);
    assert_eq!(states(player.type_text("\nl>\nl<<\nlS2\nl\n\n")), [1, 2, 3, 2]);
    let button = player.find("2 electron tail");
    let wire = player.click(Button::Left, button).find("3 wire");
    assert_eq!(states(player.click(Button::Left, wire).type_text("hsh*")), [1, 2, 3, 3]);
    shows(&player.setup().resume(&player.save().unwrap()).unwrap(), "3 wire");
    assert_eq!(states(player.type_text("blife\nj\n")), [1; 5], "Life has one state");
}

#[test]
fn every_state_looks_different_with_colour_and_without() {
    let all: String = ('A'..='X').collect();
    let file = format!("x = 24, y = 1, rule = LifeSuper\n{all}!");
    for (theme, distinct) in [(Theme::Mono, 24), (Theme::Dark, 20), (Theme::Terminal, 20)] {
        let setup = Setup::new::<Life>().look(Look { theme, ..Look::default() });
        let mut player = setup.open("all.rle", file.as_bytes()).unwrap();
        let (cursor, buf) = (player.type_text("j").find("[]"), player.buffer());
        let look = |x| [0, 1].map(|half| buf[(x + half, cursor.y - 1)].clone());
        let looks: std::collections::HashSet<_> =
            (0..24).map(|index| look(cursor.x - 24 + 2 * index)).collect();
        assert!(looks.len() >= distinct, "{} looks in {theme:?}", looks.len());
    }
}

#[test]
fn one_key_turns_a_world_into_its_history_rule_and_back() {
    let (mut player, mut plain) = (open(GLIDER), open(GLIDER));
    assert_eq!(laws(player.type_text("Tnnnn")), "LifeHistory");
    assert!(states(&player).contains(&2));
    assert_eq!(world(player.type_text("T")), world(plain.type_text("nnnn")));
    assert!(notice(open(WIRE).type_text("T")).contains("no History rule"));
}

#[test]
fn a_trail_does_not_come_alive_when_it_is_pasted_into_life() {
    let mut player = new_world(&[]);
    player.type_text("a1 1\n\nllllll");
    player.send(Event::Paste("x = 4, y = 1, rule = LifeHistory\nABCD!".into()));
    assert_eq!((laws(&player), cells(&player).len()), ("B3/S23:T38,18".into(), 3));
}

#[test]
fn a_paste_may_be_wrapped_in_a_forums_or_a_chats_markup() {
    for (before, after) in [("Look:\n[code]", "[/code]\nNice?"), ("```rle\n", "\n```")] {
        let mut player = new_world(&[]);
        player.send(Event::Paste(format!("{before}{GLIDER}{after}")));
        assert_eq!(cells(&player).len(), 5, "{before}");
    }
}

#[test]
fn the_picker_takes_names_families_and_whatever_a_header_says() {
    let check = |typed: &str, expected: &str| {
        assert_eq!(laws(new_world(&[]).type_text(&format!("b{typed}\n"))), expected);
    };
    check("star", "345/2/4:T38,18");
    check("isotropic", "B2-a/S12:T38,18");
    check("B3/S23:T20,20", "B3/S23:T20,20");
    check("b2/s34h:K30*,20", "B2/S34H:K30*,20");
    check("Bugsmovie", "R10,C0,M1,S123..212,B123..170,NM:T38,20");
    let mut player = new_world(&[("edges", "sphere")]);
    assert!(notice(player.type_text("bbosco\n")).starts_with("Larger than Life needs"));
}

#[test]
fn the_pickers_preview_moves_and_stops_with_it() {
    let mut player = new_world(&[]);
    let first = player.type_text("bwire").finish_jobs().screen();
    let colours = player.buffer();
    assert!(first.contains('▀') || first.contains('▄'), "{first}");
    assert_ne!(player.wait(Duration::from_millis(200)).buffer(), colours);
    assert!(player.press(Key::Esc).wait(Duration::from_secs(1)).is_idle());
}

#[test]
fn a_rule_file_is_found_for_a_file_a_paste_the_picker_and_the_form() {
    let pattern = "x = 1, y = 1, rule = Blink\nA!";
    let mut ways = [
        with_blink().open("a.rle", pattern.as_bytes()).unwrap(),
        with_blink().start(),
        with_blink().start(),
        with_blink().set("rule", "Blink").start(),
    ];
    ways[1].send(Event::Paste(pattern.into())).finish_jobs();
    ways[2].type_text("\n\nbBlink\n").finish_jobs();
    ways[3].type_text("\n").finish_jobs().type_text("\n");
    for mut player in ways {
        shows(&player, "1 day");
        let save = player.type_text("n").save().unwrap();
        let mut elsewhere = Setup::new::<Life>().resume(&save).unwrap();
        assert_eq!(states(&elsewhere), [2]);
        assert_eq!(states(elsewhere.type_text("n")), [1]);
    }
}

#[test]
fn a_missing_rule_file_is_named_with_where_it_was_sought() {
    let error = with_blink().open("a.rle", b"x = 1, y = 1, rule = Wink\nA!").err().unwrap();
    assert!(error.get(Lang::En).contains("Wink.rule is not in /rules"), "{error:?}");
    assert!(with_blink().flag("rule", "Wink").try_start(game::Origin::New).is_err());
    shows(with_blink().set("rule", "Wink").start().type_text("\n").finish_jobs(), "Wink.rule");
    shows(with_blink().start().type_text("\nbWink").finish_jobs(), "Wink.rule");
}

#[test]
fn the_form_makes_every_grid_and_resizing_keeps_its_twist() {
    let grids = [
        ("tube", ":T0,8"),
        ("tall-tube", ":T12,0"),
        ("strip", ":P0,8"),
        ("tall-strip", ":P12,0"),
        ("shifted-torus", ":T12+1,8"),
        ("klein", ":K12*,8"),
        ("cross-surface", ":C12,8"),
        ("sphere", ":S8"),
    ];
    for (edges, suffix) in grids {
        let mut player = new_world(&[("columns", "12"), ("rows", "8"), ("edges", edges)]);
        assert_eq!(laws(player.type_text("w\n")), format!("B3/S23{suffix}"));
    }
    let mut player = new_world(&[("rule", "B3/S23:K10,20*+1")]);
    assert_eq!(laws(player.type_text("wkk14\nj\n")), "B3/S23:K14,20*+1");
}

#[test]
fn a_click_on_a_slanted_world_draws_under_the_pointer() {
    let mut player = new_world(&[("rule", "B2/S34H"), ("edges", "unbounded")]);
    for (x, y) in [(4, 4), (71, 18), (40, 9)] {
        let hit = player.click(Button::Left, (x, y).into()).find("[]");
        assert!(hit.y == y && (hit.x..hit.x + 2).contains(&x), "{hit:?}");
        assert_eq!(cells(player.press(Key::Enter)), []);
    }
}

#[test]
fn hexagons_states_and_borders_without_colour() {
    let screen = |file: &str, keys: &str| {
        let look = Look { theme: Theme::Mono, ..Look::default() };
        let setup = Setup::new::<Life>().look(look).size(60, 16);
        setup.open("a.rle", file.as_bytes()).unwrap().type_text(keys).screen()
    };
    let screens = [
        screen("x = 3, y = 3, rule = B2/S34H:P7,5\n2o$obo$b2o!", ""),
        screen("x = 6, y = 1, rule = WireWorld:K20*,8\nBA4C!", "j"),
        screen("x = 3, y = 3, rule = LifeHistory:T0,8\n.A$2.A$3A!", "nnnn"),
    ];
    assert_snapshot!(screens.concat());
}
