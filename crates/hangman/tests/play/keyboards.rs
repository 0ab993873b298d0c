//! Keyboards in another language than the phrase.

use game::host::Event;
use game::testing::Player;
use game::{Lang, Verdict};

use crate::{open, setup, shows, with_list};

fn verdicts(player: &Player) -> Vec<Verdict> {
    player.outcomes.iter().map(|outcome| outcome.verdict).collect()
}

#[test]
fn a_letter_of_another_alphabet_costs_nothing_and_gets_a_notice() {
    for (phrase, typed) in [("sol", "фЫвλΩשあ한"), ("кот", "kotλ"), ("γάτα", "aт"), ("שמש", "sж")]
    {
        let mut player = with_list(phrase);
        let before = player.screen();
        assert_eq!(player.type_text(typed).screen(), before, "{phrase}");
        assert_eq!(player.notices.len(), typed.chars().count());
        assert!(player.notices[0].get(Lang::En).contains("another alphabet"));
        assert!(!player.touched);
    }
}

#[test]
fn a_letter_of_any_alphabet_that_the_phrase_uses_can_miss() {
    shows(with_list("кот").type_text("ж"), &["5 of 6 left"]);
    shows(with_list("raios γ").type_text("λzж"), &["4 of 6 left"]);
}

#[test]
fn another_alphabet_gets_into_no_guess_and_no_spelling() {
    let mut player = with_list("sol");
    player.type_text("\nыщд\n").send(Event::Paste("ыщд".into())).type_text("\n");
    shows(&player, &["6 of 6 left"]);
    assert_eq!(verdicts(player.type_text("sol\n")), [Verdict::Won]);

    let mut player = open(setup().set("spelling", "shown"), "sol");
    assert_eq!(verdicts(player.type_text("ыщдsol\n")), [Verdict::Won]);
}

#[test]
fn full_width_letters_are_plain_ones() {
    assert_eq!(verdicts(with_list("sol").type_text("ｓＯｌ")), [Verdict::Won]);
    assert_eq!(verdicts(with_list("ｓｏｌ").type_text("sol")), [Verdict::Won]);
    shows(with_list("sol").type_text("zｚ"), &["You already tried Z."]);
    let mut player = open(setup().set("spelling", "shown"), "sol");
    assert_eq!(verdicts(player.type_text("ｓｏｌ\n")), [Verdict::Won]);
}
