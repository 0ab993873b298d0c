//! What a proverb that ends adds to the history and the medals.

use game::{Game, Outcome, Text, Verdict};

use super::*;

/// The medals that this game has counted toward, with their counts.
fn medals(player: &Player) -> Vec<(&'static str, u32)> {
    let counts = Proverbs::ABOUT.medals.iter().map(|medal| (medal.id, player.medal(medal)));
    counts.filter(|&(_, count)| count > 0).collect()
}

#[test]
fn an_entry_has_the_whole_account_of_its_proverb_even_across_a_save() {
    let save = with_balance("200").type_text("ez\nquem fala consente\n").save().unwrap();
    let expected = Outcome::new(Verdict::Won, "a.txt")
        .figure("misses", 2)
        .figure("winnings", -5 - 75 - 15 + 60)
        .figure("bought", 2)
        .figure("balance", 165)
        .note("entry", "Quem cala, consente!")
        .note("wrong-letters", "Z")
        .shared(Text::new("solved with 2 letters (-35)", "acertei com 2 letras (-35)"));
    assert_eq!(
        setup().resume(&save).unwrap().type_text("q\nquem cala consente\n").outcomes,
        [expected]
    );
}

#[test]
fn every_proverb_that_ends_has_one_entry() {
    let check = |player: &Player, expected: &[(Verdict, i64)]| {
        let entry = |entry: &Outcome| (entry.verdict, entry.value("winnings").unwrap());
        assert_eq!(player.outcomes.iter().map(entry).collect::<Vec<_>>(), expected);
    };
    let lose = "\nquem fala consente\nbdfgh";
    check(
        with_balance("200").type_text(lose).type_text("\nr").abandon(),
        &[(Verdict::Lost, -STAKE - 15), (Verdict::Abandoned, -5)],
    );
    check(with_balance("5").type_text("q").abandon(), &[(Verdict::Lost, -15)]);
    check(with_balance("75").type_text("quemcalonst"), &[(Verdict::Won, -STAKE)]);
    check(with_balance("200").press(Key::Ctrl('g')).type_text("\t\n"), &[]);
    check(
        with_balance("200").type_text("bdfghi").press(Key::Ctrl('g')).type_text("\t\n"),
        &[(Verdict::Lost, -15)],
    );
}

#[test]
fn medals_are_for_built_in_proverbs_that_are_guessed() {
    let check = |language, turn, keys: &str, expected: &[(&str, u32)]| {
        let mut player = setup().set("order", "file").set("list-language", language).start();
        player.type_text("\n").type_text(&"þŋʒəɐɔ\n".repeat(turn)).type_text(keys);
        win(&mut player);
        assert_eq!(medals(&player), expected, "{keys:?}");
    };
    // "A bad workman blames his tools", "A chain is only as strong as its weakest link" and
    // "A cavalo dado não se olham os dentes".
    check("en", 0, "\taeiost", &[("cheap-letters", 1)]);
    check("en", 0, "\tbwk", &[("three-letters", 1)]);
    check("en", 2, "\tcain", &[("high-stake", 1)]);
    check("en", 0, "bwka", &[("no-meaning", 1)]);
    check("pt", 0, "\tcavl", &[("other-language", 1)]);
    assert_eq!(medals(with_balance("200").type_text("\nquem cala consente\n")), []);

    let mut player = setup().start();
    for number in 1..=10 {
        win(player.type_text("\n"));
        assert_eq!(medals(&player).contains(&("doubled", 1)), number == 10);
    }
}
