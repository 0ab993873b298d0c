//! What the host is told of a proverb that has ended: its entry in the history, and its medals.

use game::{Context, Message, Verdict, message};
use words::{Ending, Rounds, history};

use crate::about::{
    BALANCE_AFTER, BOUGHT, CHEAP_LETTERS, HIGH_STAKE, NO_MEANING, OTHER_LANGUAGE, THREE_LETTERS,
    WINNINGS,
};
use crate::rules::{Balance, PRICES, price, stake, winnings};
use crate::save::Progress;

pub(super) fn finish(
    rounds: &Rounds,
    balance: Balance,
    forfeited: u32,
    cx: &mut Context<Progress>,
) {
    let (Some(round), Some(mut entry)) = (rounds.round(), history::entry(rounds)) else { return };
    if balance.is_broke() && entry.verdict == Verdict::Abandoned {
        entry.verdict = Verdict::Lost;
    }
    let (bought, winnings) = (round.mystery().found().count(), winnings(round, forfeited));
    let result = result(entry.verdict, bought, winnings);
    let entry = entry.figure(WINNINGS.id, winnings).figure(BOUGHT.id, bought as i64);
    cx.finish(entry.figure(BALANCE_AFTER.id, balance.0.into()).shared(result));

    // A player who chose the proverbs knows them.
    let is_guessed = round.ending() == Some(Ending::Guessed);
    let Some(lang) = rounds.list_lang().filter(|_| is_guessed) else { return };
    let dearest = round.mystery().found().map(price).max();
    let medals = [
        (CHEAP_LETTERS, dearest == Some(PRICES[0])),
        (THREE_LETTERS, bought <= 3),
        (HIGH_STAKE, stake(round.mystery()) >= 100),
        (NO_MEANING, !rounds.saw_hint()),
        (OTHER_LANGUAGE, lang != cx.lang()),
    ];
    for (medal, _) in medals.iter().filter(|(_, is_earned)| *is_earned) {
        cx.earn(medal);
    }
}

fn result(verdict: Verdict, bought: usize, winnings: i64) -> Message {
    match (verdict, bought) {
        (Verdict::Lost | Verdict::Abandoned, _) => message!("not solved", "não acertei"),
        (_, 0) => {
            message!("solved with no letter ({winnings:+})", "acertei sem letras ({winnings:+})")
        }
        (_, 1) => {
            message!("solved with 1 letter ({winnings:+})", "acertei com 1 letra ({winnings:+})")
        }
        _ => message!(
            "solved with {bought} letters ({winnings:+})",
            "acertei com {bought} letras ({winnings:+})"
        ),
    }
}
