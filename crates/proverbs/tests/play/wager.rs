//! The prices of the hint and the skip, the levels, and what a result says.

use game::Game;
use proverbs::rules;
use words::{Level, proverbs_of};

use super::*;

const HINT: i64 = rules::HINT as i64;
const SKIP: i64 = rules::SKIP as i64;

fn skip(player: &mut Player) -> &mut Player {
    player.press(Key::Ctrl('p')).type_text("\t\n")
}

fn end(player: &mut Player) -> &mut Player {
    player.press(Key::Ctrl('g')).type_text("\t\n")
}

/// A save as it was before the hint and the skip had prices.
fn made_old(save: &str) -> String {
    let is_new = |line: &&str| ["tariff", "climb", "level"].iter().any(|key| line.starts_with(key));
    save.lines().filter(|line| !is_new(line)).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_hint_is_paid_for_once_even_across_a_save() {
    let mut player = with_balance("200");
    player.find(&format!("hint {HINT}, skip {SKIP}"));
    player.type_text("\t").find(&format!("The hint cost {HINT}"));
    let mut resumed = setup().resume(&player.type_text("\t\t").save().unwrap()).unwrap();
    assert_eq!(money(resumed.type_text("\t\n\t")), (200 - HINT, Some(STAKE)));
    let without_hint = money(skip(&mut with_balance("200")).type_text("\n\t"));
    assert_eq!(without_hint.0, 200 - SKIP);
}

#[test]
fn a_hint_that_would_end_the_game_asks_first() {
    for guessing in ["", "\n"] {
        let mut player = with_balance("29");
        player.type_text(guessing).type_text("\t").find("It costs 30, which ends the game");
        assert_eq!(money(player.type_text("\n")).0, 29);
        player.type_text("\t\t\n").find("Game over");
    }
    assert_eq!(
        money(with_balance("30").type_text("\t\t\t")).0,
        0,
        "zero is alive, and it is paid once"
    );
}

#[test]
fn a_skip_asks_first_and_absent_letters_are_no_cheaper() {
    assert_eq!(money(with_balance("200").press(Key::Ctrl('p')).type_text("\n")).0, 200);
    assert_eq!(money(skip(&mut with_balance("200"))).0, 200 - SKIP);
    assert_eq!(money(with_balance("200").type_text("bdfghi")).0, 200 - SKIP);
    with_balance("14").press(Key::Ctrl('p')).find("which ends the game");
    skip(&mut with_balance("14")).find("Game over");
}

#[test]
fn the_rules_name_the_prices() {
    let rules = Proverbs::ABOUT.rules;
    for (lang, word) in [(Lang::En, "for"), (Lang::Pt, "por")] {
        assert!([HINT, SKIP].iter().all(|sum| rules.get(lang).contains(&format!("{word} {sum}"))));
    }
}

#[test]
fn a_result_gives_the_whole_account() {
    let mut player = portuguese().set("order", "file").open("a.txt", LIST.as_bytes()).unwrap();
    player.type_text("e\t\nquem fala consente\nq\nquem cala consente\n");
    insta::assert_snapshot!("account", player.screen());
    with_balance("200").type_text("quemcalonst").find("You lose 80.");
}

#[test]
fn a_save_from_before_the_prices_goes_on_under_todays_rules_unranked() {
    let save = made_old(&setup().start().type_text("\nþ").save().unwrap());
    let mut player = setup().resume(&save).unwrap();
    assert!(!player.is_ranked() && player.save().unwrap().contains("priced"));
    assert_eq!(money(skip(player.type_text("\t"))).0, 200 - HINT - SKIP);
    player.type_text("\n").find("· Easy");
    assert!(Proverbs::ABOUT.records.iter().any(|table| table.id == "ten-proverbs"));
}

#[test]
fn a_hint_that_was_free_when_it_was_seen_stays_free() {
    let save = made_old(&with_balance("230").type_text("\t").save().unwrap());
    let migrated = setup().resume(&save).unwrap().save().unwrap();
    let mut player = setup().resume(&migrated).unwrap();
    assert_eq!(money(player.type_text("\t\t\nquem cala consente\n")).0, 200 + STAKE);
    assert_eq!(player.outcomes[0].value("winnings"), Some(STAKE));
}

#[test]
fn a_game_climbs_through_the_levels_unless_it_keeps_to_one() {
    let levels = |setup: Setup| {
        let mut player = setup.start();
        let mut initials = String::new();
        for _ in 0..11 {
            player.type_text("\n").wake();
            let proverb = peek(&player);
            let has_it = |&level: &Level| {
                proverbs_of(level, Lang::En).iter().any(|it| it.as_str() == proverb)
            };
            let name = Level::ALL.into_iter().find(has_it).unwrap().choice().label.get(Lang::En);
            player.find(&format!("· {name}"));
            initials += &name[..1];
            win(&mut player);
        }
        (initials, player.records.iter().map(|offer| offer.row.table).collect::<Vec<_>>())
    };
    assert_eq!(levels(setup()), ("EEEEMMMHHHH".into(), vec!["ten-proverbs-priced"]));
    assert_eq!(levels(setup().set("level", "medium")), ("M".repeat(11), vec![]));
}

#[test]
fn ending_a_game_after_its_record_is_no_failure() {
    let mut player = setup().start();
    for _ in 0..10 {
        win(player.type_text("\n"));
    }
    player.type_text("\n").wake();
    let screen = end(&mut player).screen();
    assert!(screen.contains("WELL PLAYED!") && screen.contains("You finish with"), "{screen}");
    assert!(!screen.contains("NOT SOLVED") && !screen.contains("gave up"), "{screen}");
    assert!(player.outcomes.iter().all(|entry| entry.verdict == game::Verdict::Won));
    assert_eq!(money(end(&mut with_balance("200"))).0, 200, "ending the game is no skip");
}

fn teams(names: &str, balance: &str) -> Player {
    let setup = setup().set("order", "file").set("teams", names).set("rounds", "2");
    setup.set("balance", balance).open("a.txt", LIST.as_bytes()).unwrap()
}

#[test]
fn each_team_has_its_own_balance_through_a_save() {
    let mut player = teams("A, B", "200");
    player.type_text("e\nquem cala consente\n\nr");
    let mut player = setup().resume(&player.save().unwrap()).unwrap();
    player.find("A 270");
    player.find("▸ B 195");
    assert_eq!(money(&player).0, 195);
    end(&mut player).type_text("\n").find("1. A");
}

#[test]
fn a_team_that_goes_broke_is_out_and_the_last_one_left_wins() {
    let mut player = teams("A, B, C", "10");
    player.type_text("q").find("A is out of the game");
    player.type_text("\n\nrei morto\n\n").find("▸ C 10");
    player.type_text("\nquem cala consente\n\n").find("▸ B 45");
    player.type_text("\nrei torto\n\nrei torto\n\n").find("1. C");
}

#[test]
fn in_a_round_all_teams_have_the_same_level() {
    let mut player = setup().set("teams", "2").set("rounds", "3").start();
    for level in ["Easy", "Easy", "Medium", "Medium", "Hard", "Hard"] {
        player.type_text("\n").find(&format!("· {level}"));
        skip(&mut player);
    }
    player.type_text("\n").find("Blue · Green");
}
