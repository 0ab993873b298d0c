//! The word of the day.

use game::{Day, Verdict};

use super::*;

const DAY: Day = Day::from_number(20_812);

#[test]
fn everyone_gets_the_same_word_in_every_release() {
    for (day, en, pt) in [
        (-1, "almond", "ônibus"),
        (20812, "glue", "patinete"),
        (20813, "bicycle", "estômago"),
        (30000, "fossil", "camelo"),
    ] {
        let on = |setup: Setup| peek(&setup.daily(Day::from_number(day)).start());
        assert_eq!([on(setup()), on(portuguese())], [en, pt]);
    }
}

#[test]
fn no_setting_seed_or_deck_changes_it() {
    let usual = setup().daily(DAY).start();
    let mut veteran = setup().open("a.txt", peek(&usual).as_bytes()).unwrap();
    skip(&mut veteran);
    let settings =
        [("attempts", "25"), ("category", "food"), ("order", "file"), ("list-language", "pt")];
    let other =
        settings.iter().fold(veteran.setup().seed(9), |setup, (id, value)| setup.set(id, value));
    assert_eq!(other.daily(DAY).start().save(), usual.save());
    shows(&usual, &["Word of the day", "6 of 6 left"]);
}

#[test]
fn it_resumes_ends_once_and_leads_back() {
    let mut player = setup().daily(DAY).start();
    let word = peek(&player);
    let save = player.type_text("þ").press(Key::Ctrl('o')).save().unwrap();
    assert!(player.touched && player.requests.is_empty());

    let mut player = portuguese().daily(DAY).resume(&save).unwrap();
    assert_eq!(player.type_text(&word).save(), None);
    let [result] = &player.outcomes[..] else { panic!("{:?}", player.outcomes) };
    assert_eq!((result.verdict, result.shared.get(Lang::En)), (Verdict::Won, "solved with 1 miss"));
    assert!(matches!(player.type_text("\n").requests[..], [game::Service::NewGame]));
}

#[test]
fn its_hint_is_on_show_from_the_start_and_after_a_resume() {
    let mut player = setup().daily(DAY).start();
    shows(&player, &["Hint: "]);
    shows(&setup().daily(DAY).resume(&player.type_text("x").save().unwrap()).unwrap(), &["Hint: "]);
}
