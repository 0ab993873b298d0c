//! Races, and lessons that a teacher sets.

use game::{Answer, Day, KnownFile, Lesson, LessonList, Past, PastGame, Prepared};

use super::*;

const LIST: &str = "maçã - A maçã é uma fruta\nsol - Brilha\nlua - Sai à noite\n";

fn prepare(list: &str) -> Result<LessonList, game::Message> {
    let lessons = Cartridge::of::<Hangman>().about.lessons.unwrap();
    let (file, mut asked) = (File { name: "week.txt".into(), bytes: list.into() }, Vec::new());
    loop {
        match (lessons.prepare)(&file, &KnownFile::default(), &asked)? {
            Prepared::Question(question) => asked.push(question.text),
            Prepared::List(list) => return Ok(list),
        }
    }
}

fn pupil(setup: Setup, kind: &str, answered: &[usize], dictated: Option<usize>) -> Player {
    let lesson = Lesson { kind: kind.into(), answered: answered.into(), dictated };
    let text = prepare(LIST).unwrap().text;
    setup.with(|env| env.lesson = Some(lesson)).open("Week 1", text.as_bytes()).unwrap()
}

fn answers(player: &Player) -> Vec<(usize, String)> {
    let answers = player.outcomes.iter().filter_map(|outcome| outcome.answer.clone());
    answers.map(|Answer { entry, slip }| (entry, slip)).collect()
}

#[test]
fn racers_get_the_same_words_and_rank_by_words_and_misses() {
    let start = || setup().set("category", "animals").race().start();
    let (mut skipper, mut solver) = (start(), start());
    insta::assert_snapshot!("race", solver.screen());
    for turn in 1..=5 {
        let word = skip(&mut skipper);
        let miss = if turn == 1 { "\n".to_owned() + &"q".repeat(30) + "\n" } else { String::new() };
        solver.type_text(&format!("{miss}\n{word}\n"));
        assert_eq!((solver.score().rank, solver.score().is_final), ([turn, -1], false));
        solver.press(Key::Enter);
    }
    assert_eq!(skipper.score().rank, [0, -30]);
    assert!(skipper.score().is_final && solver.score().is_final && solver.save().is_none());
}

#[test]
fn a_lesson_deals_what_is_left_once_and_then_ends() {
    assert_eq!(prepare(LIST).unwrap().entries, ["maçã", "sol", "lua"]);
    let mut player = pupil(setup(), "hangman", &[1], None);
    shows(player.type_text("xmac\n"), &["Week 1 · entry 3 of 3"]);
    assert_eq!(player.celebrations, 1);
    assert!(!player.screen().contains("lesson") && player.save().is_none());
    assert!(player.type_text("lua").requests.is_empty());
    assert!(matches!(player.type_text("\n").requests[..], [Service::NewGame]));
    assert_eq!(answers(&player), [(0, "X".into()), (2, String::new())]);
    assert!(matches!(
        pupil(setup(), "hangman", &[0, 1, 2], None).type_text("\n").requests[..],
        [Service::NewGame]
    ));
}

#[test]
fn a_list_keeps_its_entries_whatever_they_look_like() {
    assert_eq!(prepare("=sum\nword\nhint\nsay \"hi\"").unwrap().entries.len(), 4);
    assert_eq!(prepare("sol").unwrap().entries, ["sol"]);
    let long = (0..501).map(|number| format!("a{number}")).collect::<Vec<_>>().join("\n");
    assert!(prepare(&long).unwrap_err().get(Lang::En).contains("at most 500"));
}

#[test]
fn a_dictated_word_is_on_no_screen_until_the_teacher_moves_on() {
    let plain = setup().look(Look { ascii: true, ..Look::default() }).size(76, 20);
    let mut player = pupil(plain, "spelling", &[], Some(0));
    let blank = player.screen();
    assert!(
        blank.contains("Write what you hear")
            && !blank.contains("fruta")
            && !blank.contains("| M |")
    );
    shows(player.type_text("masa\n\nxx"), &["Wait for the teacher"]);
    assert_eq!(player.tones, []);
    shows(player.dictate(1), &["NOT QUITE", "entry 1 of 3"]);
    shows(player.type_text("sol").dictate(2), &["SPELLED RIGHT", "entry 2 of 3"]);
    assert_eq!(player.celebrations, 0);
    shows(player.type_text("\n").dictate(3), &["SKIPPED", "entry 3 of 3"]);
    assert_eq!(answers(&player), [(0, "masa".into()), (1, String::new()), (2, String::new())]);
    assert!(matches!(player.type_text("\n").requests[..], [Service::NewGame]));
}

#[test]
fn a_pupil_who_comes_back_to_an_answered_word_waits_for_the_next() {
    let plain = setup().look(Look { ascii: true, ..Look::default() });
    let mut player = pupil(plain, "spelling", &[0], Some(0));
    shows(player.type_text("a\n"), &["Wait for the teacher"]);
    shows(player.dictate(1), &["entry 2 of 3", "Write what you hear"]);
}

#[test]
fn a_missed_word_of_an_earlier_lesson_comes_first_and_answers_no_entry() {
    let lost =
        PastGame::new(Day::from_number(1), &with_list("rio").type_text("bcdefg").outcomes[0]);
    let past = Past::new(Day::from_number(2), move || (vec![lost.clone()], Vec::new()));
    let mut player = pupil(setup().past(past), "hangman", &[], None);
    shows(&player, &["review 1 of 1"]);
    shows(player.type_text("rio\nmac"), &["entry 1 of 3", "SOLVED!"]);
    assert_eq!(answers(&player), [(0, String::new())]);
}
