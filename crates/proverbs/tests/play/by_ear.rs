//! Proverbs from a screen reader's lines alone.

use game::Verdict;
use game::testing::Listener;

use super::*;

#[test]
fn a_proverb_is_bought_letter_by_letter_with_the_balance_told() {
    for (setup, balance, answer) in
        [(setup(), "Balance: ", "The answer: "), (portuguese(), "Saldo: ", "A resposta: ")]
    {
        let mut listener = Listener::new(setup.set("balance", "900").set("attempts", "25").start());
        listener.listen();
        let opening = listener.press(Key::Enter);
        assert!(
            opening.contains(&format!("{balance}900")) && opening.contains("5: A "),
            "{opening}"
        );
        let mut heard = String::new();
        for letter in 'a'..='z' {
            if !heard.contains(answer) {
                heard = listener.press(Key::Char(letter));
            }
        }
        assert!(heard.contains(answer) && heard.contains(balance), "{heard}");
        assert_eq!(listener.into_player().outcomes[0].verdict, Verdict::Won);
    }
}

#[test]
fn a_right_guess_is_paid_the_stake_that_was_said() {
    let mut listener = Listener::new(with_balance("200"));
    assert!(listener.listen().contains(&format!("Stake: {STAKE}")));
    let end = listener.type_text("\nquemcalaconsente\n");
    assert!(end.contains("You win 80.") && end.contains("Balance: 280"), "{end}");
}
