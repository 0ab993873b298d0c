//! Proverbs, played by keys and clicks.
#![cfg(test)]

mod assignment;
mod by_ear;
mod daily;
mod history;
mod playing;
mod together;
mod wager;

use game::host::{Cartridge, Event};
use game::testing::{Player, Setup};
use game::{Button, Key, Lang, Look, Service};
use proverbs::Proverbs;

/// Its letters cost [`STAKE`]: Q 15, M C L 10 each, and U E A O N S T 5 each.
const LIST: &str = "Quem cala, consente!\tO silêncio concorda.\nRei morto\n";
const STAKE: i64 = 80;

fn setup() -> Setup {
    Setup::new::<Proverbs>()
}

fn portuguese() -> Setup {
    setup().look(Look { lang: Lang::Pt, ..Look::default() })
}

fn with_balance(balance: &str) -> Player {
    setup().set("order", "file").set("balance", balance).open("a.txt", LIST.as_bytes()).unwrap()
}

/// The balance and the stake, as the screen shows them.
fn money(player: &Player) -> (i64, Option<i64>) {
    let screen = player.screen();
    let mut first_box = screen.lines().filter_map(|line| line.strip_prefix('│')?.split('│').next());
    let sum = |text: &str| text.split_whitespace().last()?.replace([',', '.'], "").parse().ok();
    (
        first_box.next().and_then(sum).unwrap(),
        first_box.nth(1).filter(|it| !it.contains("Total")).and_then(sum),
    )
}

#[track_caller]
fn check(keys: &str, expected: (i64, Option<i64>), texts: &[&str]) {
    let mut player = with_balance("200");
    assert_eq!(money(player.type_text(keys)), expected);
    for text in texts {
        player.find(text);
    }
}

/// Gives up in a copy of the game, which shows the proverb.
fn peek(player: &Player) -> String {
    let mut copy = setup().resume(&player.save().unwrap()).unwrap();
    let screen =
        copy.resize(80, 30).press(Key::Ctrl('g')).press(Key::Right).press(Key::Enter).screen();
    screen.split(['“', '”']).nth(1).unwrap().to_owned()
}

fn win(player: &mut Player) {
    let proverb = peek(player);
    player.type_text(&format!("\n{proverb}\n"));
}

#[test]
fn passes_the_checks_of_every_game() {
    game::testing::check(Cartridge::of::<Proverbs>());
}

#[test]
fn screens() {
    insta::assert_snapshot!("guessing", with_balance("200").type_text("aexz\t\nqum").screen());
    let bird = b"A bird in the hand is worth two in the bush\tKeep what you have.";
    let mut player = setup().open("a.txt", bird).unwrap();
    insta::assert_snapshot!(
        "solved",
        player.type_text("\nabirdinthehandisworthtwointhebush\n").screen()
    );
    let look = Look { lang: Lang::Pt, ascii: true, ..Look::default() };
    let mut player =
        setup().look(look).set("order", "file").open("a.txt", LIST.as_bytes()).unwrap();
    insta::assert_snapshot!("in_ascii", player.type_text("ax").screen());
}
