//! Races, and lessons that a teacher sets.

use game::{File, KnownFile, Lesson};

use super::*;

fn skip(player: &mut Player) -> &mut Player {
    player.press(Key::Ctrl('p')).type_text("\t\n")
}

#[test]
fn a_race_is_three_proverbs_and_ranks_by_the_balance() {
    let mut player = setup().race().start();
    assert!(!player.press(Key::Ctrl('g')).screen().contains("End"));
    for turn in 1..=3 {
        skip(&mut player).find(&format!("entry {turn} of 3"));
        assert_eq!((player.score().rank[0], player.score().is_final), (200 - 15 * turn, false));
        player.press(Key::Enter);
    }
    assert!(player.score().is_final && player.save().is_none());
}

#[test]
fn a_racer_who_goes_broke_has_finished() {
    let mut player = setup().set("balance", "0").race().start();
    let score = skip(&mut player).press(Key::Enter).score();
    assert_eq!((score.rank[0], score.is_final), (-15, true));
}

#[test]
fn a_pupil_who_goes_broke_goes_on_with_the_lesson() {
    let file = File { name: "a.txt".into(), bytes: LIST.into() };
    let lessons = Cartridge::of::<Proverbs>().about.lessons.unwrap();
    let Ok(game::Prepared::List(list)) = (lessons.prepare)(&file, &KnownFile::default(), &[])
    else {
        panic!("the list is in doubt")
    };
    let lesson = Lesson { kind: "proverbs".into(), answered: Vec::new(), dictated: None };
    let setup = setup().set("balance", "0").with(|env| env.lesson = Some(lesson));
    let mut player = setup.open("Week 1", list.text.as_bytes()).unwrap();
    player.type_text("q\n").find("entry 2 of 2");
    assert!(matches!(skip(&mut player).press(Key::Enter).requests[..], [Service::NewGame]));
    let answers = player.outcomes.iter().map(|outcome| outcome.answer.as_ref().unwrap().entry);
    assert_eq!(answers.collect::<Vec<_>>(), [0, 1]);
}
