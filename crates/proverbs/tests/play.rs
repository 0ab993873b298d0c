//! Proverbs, played by keys and clicks.
#![cfg(test)]

use game::host::Cartridge;
use game::testing::{Player, Setup};
use game::{Button, Key};
use proverbs::Proverbs;

/// Its letters cost [`STAKE`]: Q 15, M C L 10 each, and U E A O N S T 5 each.
const LIST: &str = "Quem cala, consente!\tO silêncio concorda.\nRei morto\n";
const STAKE: i64 = 80;

fn setup() -> Setup {
    Setup::new::<Proverbs>()
}

fn with_balance(balance: &str) -> Player {
    setup().set("order", "file").set("balance", balance).open("a.txt", LIST.as_bytes()).unwrap()
}

/// The balance and the stake, as the screen shows them.
fn money(player: &Player) -> (i64, Option<i64>) {
    let screen = player.screen();
    let mut boxes = screen.lines().nth(4).unwrap().split('│').skip(1).step_by(2);
    let mut sum = || boxes.next().unwrap().trim().replace(',', "").parse().ok();
    (sum().unwrap(), sum())
}

#[track_caller]
fn check(keys: &str, expected: (i64, Option<i64>), texts: &[&str]) {
    let mut player = with_balance("200");
    assert_eq!(money(player.type_text(keys)), expected);
    for text in texts {
        player.find(text);
    }
}

/// Gives up in a copy of the game, which shows the proverb, and guesses it.
fn win(player: &mut Player) {
    let mut copy = setup().resume(&player.save().unwrap()).unwrap();
    let screen = copy.press(Key::Ctrl('g')).press(Key::Right).press(Key::Enter).screen();
    player.type_text(&format!("\n{}\n", screen.split(['“', '”']).nth(1).unwrap()));
}

#[test]
fn passes_the_checks_of_every_game() {
    game::testing::check(Cartridge::of::<Proverbs>());
}

#[test]
fn a_present_letter_is_charged_once() {
    check("", (200, Some(STAKE)), &[]);
    check("eÉ", (195, Some(STAKE - 5)), &["6 of 6"]);
    check("çq", (175, Some(STAKE - 25)), &["It cost 15"]);
}

#[test]
fn an_absent_letter_costs_an_attempt_and_no_money() {
    check("zzж", (200, Some(STAKE)), &["Z Ж", "4 of 6"]);
    check("bdfghi", (200, None), &["No attempts left", "“Quem cala, consente!”", "O silêncio"]);
}

#[test]
fn a_guess_wins_or_loses_the_stake() {
    check("e\n", (195, Some(75)), &["You win or lose 75"]);
    check("e\nQUEM CALÁ consente.\n", (270, None), &["Solved!", "Meaning: O silêncio"]);
    check("\nquem fala consente\n", (200 - STAKE, Some(STAKE)), &["5 of 6"]);
    check("\nquem cala\n", (200, Some(STAKE)), &["Fill every blank", "6 of 6"]);
}

#[test]
fn a_guess_is_edited_or_cancelled_for_free() {
    let mut player = with_balance("200");
    assert_eq!(money(player.type_text("\nxx").press(Key::Esc)), (200, Some(STAKE)));
    player.type_text("\nxuem cala consentx").press(Key::Backspace).type_text("e").press(Key::Home);
    assert_eq!(money(player.type_text("q\n")), (200 + STAKE, None));
}

#[test]
fn buying_every_letter_brings_no_reward_and_the_balance_carries_on() {
    check("quemcalonst", (200 - STAKE, None), &["Solved!"]);
    check("quemcalonst\n", (200 - STAKE, Some(35)), &["Proverb 2"]);
}

#[test]
fn zero_is_alive_and_less_ends_the_game() {
    let mut player = with_balance("5");
    assert!(player.type_text("a").save().is_some());
    assert_eq!(money(player.type_text("emc")), (-5, None));
    player.find("Game over");
    player.find("“Quem cala, consente!”");
    assert_eq!(player.save(), None);
    assert_eq!(money(player.type_text("\n")), (5, Some(35)), "the list goes on in a new game");
}

#[test]
fn giving_up_asks_first() {
    let mut player = with_balance("200");
    assert!(player.press(Key::Ctrl('g')).press(Key::Enter).save().is_some());
    let button = player.press(Key::Ctrl('g')).find("[ Give up ]");
    player.click(Button::Left, button).find("“Quem cala, consente!”");
    assert_eq!(player.save(), None);
}

#[test]
fn the_record_is_the_balance_after_ten_proverbs() {
    let mut player = setup().start();
    let mut balances = Vec::new();
    for _ in 0..11 {
        win(player.type_text("\n"));
        balances.push(money(&player).0);
    }
    assert!(balances.is_sorted_by(|a, b| a < b));
    assert_eq!(player.records.iter().map(|offer| offer.value).collect::<Vec<_>>(), [balances[9]]);
    assert!(!setup().set("balance", "201").start().type_text("\n").is_ranked());
}

#[test]
fn screens() {
    insta::assert_snapshot!("guessing", with_balance("200").type_text("aexz\t\nqum").screen());
}
