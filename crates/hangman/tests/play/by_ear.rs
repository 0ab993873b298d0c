//! Hangman from a screen reader's lines alone.

use game::Verdict;
use game::testing::Listener;

use super::*;

#[test]
fn a_dealt_word_is_played_to_its_end_and_its_blanks_agree_with_the_answer() {
    for (setup, answer, blank) in
        [(setup(), "The answer: ", "blank"), (portuguese(), "A resposta: ", "lacuna")]
    {
        let mut listener = Listener::new(setup.start());
        assert!(listener.listen().contains("\n1. "));
        let mut heard = listener.press(Key::Enter);
        let blanks = heard.lines().last().unwrap().matches(blank).count();
        for letter in "eaoisrntlcudmpbghfvyzjkqwx".chars() {
            if !heard.contains(answer) {
                heard = listener.press(Key::Char(letter));
            }
        }
        let phrase = heard.split_once(answer).unwrap().1;
        assert_eq!(phrase.chars().filter(|c| c.is_alphabetic()).count(), blanks, "{heard}");
        assert_eq!(listener.into_player().outcomes.len(), 1);
    }
}

#[test]
fn each_move_is_told_and_a_guess_is_typed_into_the_blanks() {
    let mut listener = Listener::new(with_list("a maçã\n"));
    assert!(listener.listen().ends_with("1 letter: blank; 4 letters: blank, blank, blank, blank"));
    assert_eq!(
        listener.type_text("a"),
        "A is in 3 places.\n1 letter: A; 4 letters: blank, A, blank, Ã"
    );
    assert_eq!(listener.type_text("x"), "There is no X.\nAttempts left: 5 of 6");
    assert!(listener.press(Key::F(6)).contains("Missed: X"));
    assert!(listener.press(Key::Enter).ends_with("Blank 1 of 2"));
    assert_eq!(listener.type_text("m"), "Blank 2 of 2");
    assert_eq!(listener.press(Key::F(9)), "1 letter: A; 4 letters: M, A, blank, Ã");
    let end = listener.type_text("c\n");
    assert!(end.contains("SOLVED!") && end.ends_with("The answer: a maçã"), "{end}");
    assert_eq!(listener.into_player().outcomes[0].verdict, Verdict::Won);
}

#[test]
fn nothing_that_the_screen_hides_is_said() {
    let is_silent_on = |listener: &mut Listener, secret: &str| {
        let said = [listener.listen(), listener.press(Key::F(6)), listener.press(Key::F(9))];
        !said.concat().to_lowercase().contains(secret)
    };
    assert!(is_silent_on(&mut Listener::new(with_list("zebra\tstripes\n")), "zebra"));
    assert!(is_silent_on(&mut Listener::new(with_list("zebra\tstripes\n")), "stripes"));
    assert!(is_silent_on(&mut Listener::new(open(setup().in_menu(), "zebra\nlion\n")), "zebra"));

    let mut listener = Listener::new(setup().start());
    let menu = listener.listen();
    let typed = menu.lines().find(|line| line.contains("Typed by another")).unwrap();
    assert!(!listener.type_text(&format!("{}\nzq", &typed[..1])).contains('z'));
    assert!(is_silent_on(&mut listener, "zq"));
}

#[test]
fn a_word_to_spell_is_read_letter_by_letter_with_its_accents() {
    let mut listener = Listener::new(open(portuguese().set("spelling", "shown"), "pão\n"));
    assert!(listener.listen().ends_with("pão: P, A leva til, O"));
    assert!(!listener.press(Key::Enter).contains("pão"));
    assert!(listener.type_text("pao\n").contains("A leva til"));
}
