//! What the host is told of a proverb that has ended: its entry in the history, and its medals.

use game::{Context, Message, Outcome, Verdict, message};
use words::{Ending, Rounds, history};

use crate::about::{
    BALANCE_AFTER, BOUGHT, CHEAP_LETTERS, HIGH_STAKE, NO_MEANING, OTHER_LANGUAGE, THREE_LETTERS,
    WINNINGS,
};
use crate::rules::{Account, Balance, PRICES, price, stake};
use crate::save::Progress;

pub(super) fn entry(rounds: &Rounds, balance: Balance, account: Account) -> Option<Outcome> {
    let (round, mut entry) = (rounds.round()?, history::entry(rounds)?);
    if balance.is_broke() && entry.verdict == Verdict::Abandoned {
        entry.verdict = Verdict::Lost;
    }
    let (bought, winnings) = (round.mystery().found().count(), account.total().into());
    let result = result(entry.verdict, bought, winnings);
    let entry = entry.figure(WINNINGS.id, winnings).figure(BOUGHT.id, bought as i64);
    Some(entry.figure(BALANCE_AFTER.id, balance.0.into()).shared(result))
}

/// A player who chose the proverbs knows them.
pub(super) fn earn_medals(rounds: &Rounds, cx: &mut Context<Progress>) {
    let guessed = rounds.round().filter(|round| round.ending() == Some(Ending::Guessed));
    let Some((round, lang)) = guessed.zip(rounds.list_lang()) else { return };
    let bought = round.mystery().found().count();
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
