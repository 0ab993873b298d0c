//! Hangman, played by keys and clicks.
#![cfg(test)]

mod assignment;
mod by_ear;
mod daily;
mod doubts;
mod duel;
mod editor;
mod history;
mod keyboards;
mod playing;
mod projector;
mod report;
mod spelling;
mod streak;
mod teams;
mod together;

use std::collections::BTreeSet;

use game::host::{Cartridge, Event};
use game::testing::{Player, Setup};
use game::{Button, File, Key, Lang, Look, Origin, Service, Theme};
use hangman::Hangman;
use ratatui::style::Modifier;

fn setup() -> Setup {
    Setup::new::<Hangman>()
}

fn portuguese() -> Setup {
    setup().look(Look { lang: Lang::Pt, ..Look::default() })
}

fn with_list(list: &str) -> Player {
    open(setup(), list)
}

fn open(setup: Setup, list: &str) -> Player {
    setup.set("order", "file").open("class.txt", list.as_bytes()).unwrap()
}

/// Goes on from the save of `player`, with its list at hand.
fn resume_with(setup: Setup, player: &Player, list: &str) -> Player {
    let file = Some(File { name: "class.txt".into(), bytes: list.into() });
    setup.try_start(Origin::Save { save: player.save().unwrap().parse().unwrap(), file }).unwrap()
}

#[track_caller]
fn click<'a>(player: &'a mut Player, text: &str) -> &'a mut Player {
    let at = player.find(text);
    player.click(Button::Left, at)
}

/// Chooses something in the lesson's menu.
#[track_caller]
fn choose<'a>(player: &'a mut Player, item: &str) -> &'a mut Player {
    click(player.press(Key::Ctrl('l')), item)
}

#[track_caller]
fn shows(player: &Player, texts: &[&str]) {
    for text in texts {
        player.find(text);
    }
}

#[track_caller]
fn check(list: &str, keys: &str, texts: &[&str]) {
    shows(with_list(list).resize(80, 30).type_text(keys), texts);
}

/// The phrase of a round that has ended, which a tall window quotes.
fn answer(player: &mut Player) -> String {
    player
        .resize(80, 30)
        .screen()
        .split(['“', '”'])
        .nth(1)
        .expect("the answer is on show")
        .to_owned()
}

/// Gives up the word in play and goes on to the next.
fn skip(player: &mut Player) -> String {
    let word = answer(player.press(Key::Ctrl('g')).type_text("\t\n"));
    player.press(Key::Enter).wake();
    word
}

/// Looks at the answer in a copy of the game.
fn peek(player: &Player) -> String {
    skip(&mut setup().resume(&player.save().unwrap()).unwrap())
}

fn win(player: &mut Player) {
    let word = peek(player);
    player.type_text(&format!("\n{word}\n\n"));
}

#[test]
fn passes_the_checks_of_every_game() {
    game::testing::check(Cartridge::of::<Hangman>());
}

#[test]
fn screens() {
    insta::assert_snapshot!("playing", with_list("pão-de-ló\tbolo").type_text("aoxzu\t").screen());
    let look = Look { lang: Lang::Pt, ascii: true, ..Look::default() };
    let mut player = setup().look(look).open("a.txt", b"gato").unwrap();
    insta::assert_snapshot!("lost_in_ascii", player.type_text("abcdefh").screen());
}
