//! The proverb of the day.

use game::{Day, Verdict};
use proverbs::rules;

use super::*;

const DAY: Day = Day::from_number(20_812);

#[test]
fn everyone_gets_the_same_proverb_in_every_release() {
    for (day, en, pt) in [
        (-1, "Don't bite off more than you can chew", "Ninguém nasce sabendo"),
        (20812, "Don't judge a book by its cover", "Cão que ladra não morde"),
        (
            20813,
            "An apple a day keeps the doctor away",
            "Diga-me com quem andas e te direi quem és",
        ),
        (30000, "A leopard cannot change its spots", "Não deixe para amanhã o que pode fazer hoje"),
    ] {
        let on = |setup: Setup| peek(&setup.daily(Day::from_number(day)).start());
        assert_eq!([on(setup()), on(portuguese())], [en, pt]);
    }
}

#[test]
fn no_setting_or_seed_changes_it() {
    let usual = setup().daily(DAY).start();
    let other = setup().seed(9).set("balance", "5").set("attempts", "1").set("list-language", "pt");
    assert_eq!(other.daily(DAY).start().save(), usual.save());
    usual.find("Proverb of the day");
}

#[test]
fn however_it_ends_it_ends_once_and_leads_back() {
    let check = |end: fn(&mut Player), verdict| {
        let save = setup().daily(DAY).start().type_text("e").save().unwrap();
        let mut player = setup().daily(DAY).resume(&save).unwrap();
        end(&mut player);
        assert_eq!(player.save(), None);
        player.press(Key::Ctrl('o')).press(Key::Ctrl('g')).type_text("\n");
        assert_eq!(
            player.outcomes.iter().map(|entry| entry.verdict).collect::<Vec<_>>(),
            [verdict]
        );
        assert!(matches!(player.requests[..], [game::Service::NewGame]));
    };
    check(win, Verdict::Won);
    check(|player| _ = player.type_text("þŋʒəɐɔ"), Verdict::Lost);
    check(|player| _ = player.press(Key::Ctrl('g')).type_text("\t\n"), Verdict::Abandoned);
}

#[test]
fn it_shows_no_skip_since_it_has_none() {
    let mut player = setup().daily(DAY).start();
    player.find("hint 30");
    assert!(!player.screen().contains("skip") && !player.type_text("\t").screen().contains("skip"));
    assert_eq!(player.screen(), player.press(Key::Ctrl('p')).screen());
}

#[test]
fn a_child_who_knows_no_proverb_can_afford_the_hint_and_every_letter() {
    for lang in Lang::ALL {
        for proverb in
            words::Level::ALL.into_iter().flat_map(|level| words::proverbs_of(level, lang))
        {
            let letters: std::collections::BTreeSet<_> = proverb.letters().collect();
            let cost = rules::HINT + letters.into_iter().map(rules::price).sum::<i32>();
            assert!(cost <= rules::OPENING_BALANCE, "{proverb}");
        }
    }
    let mut player = setup().daily(DAY).start();
    let proverb = peek(&player);
    assert_eq!(player.type_text("\t").type_text(&proverb).outcomes[0].verdict, Verdict::Won);
}
