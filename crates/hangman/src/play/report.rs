//! What the host is told of a word that has ended: its entry in the history, and its medals.

use game::{Context, Message, Outcome, message};
use words::{Ending, Round, Rounds, history};

use crate::about::{DUEL, NO_HINT, NO_MISS, OTHER_LANGUAGE, TRIED, VOWELS_FIRST, WHOLE_WORD};
use crate::rules::{Score, is_half_blank, opens_with_vowels};
use crate::save::Progress;

pub(super) fn entry(rounds: &Rounds, score: Score) -> Option<Outcome> {
    let (round, mut entry) = (rounds.round()?, history::entry(rounds)?);
    if matches!(score, Score::Duel(_)) {
        entry.level = DUEL.id.into();
    }
    Some(entry.figure(TRIED.id, round.mystery().tried().len() as i64).shared(result(round)))
}

/// A player who chose the words, or was shown them, knows them.
pub(super) fn earn_medals(rounds: &Rounds, cx: &mut Context<Progress>) {
    let found = rounds.round().filter(|round| is_solved(round) && !round.is_spelled_whole());
    let Some((round, lang)) = found.zip(rounds.list_lang()) else { return };
    let medals = [
        (VOWELS_FIRST, opens_with_vowels(round.mystery())),
        (NO_MISS, round.misses() == 0),
        (WHOLE_WORD, is_half_blank(round.mystery())),
        (NO_HINT, !rounds.saw_hint()),
        (OTHER_LANGUAGE, lang != cx.lang()),
    ];
    for (medal, _) in medals.iter().filter(|(_, is_earned)| *is_earned) {
        cx.earn(medal);
    }
}

fn result(round: &Round) -> Message {
    match round.misses() {
        _ if !is_solved(round) => message!("not solved", "não acertei"),
        0 => message!("solved without a miss", "acertei sem errar"),
        1 => message!("solved with 1 miss", "acertei com 1 erro"),
        misses => message!("solved with {misses} misses", "acertei com {misses} erros"),
    }
}

fn is_solved(round: &Round) -> bool {
    round.ending().is_some_and(Ending::is_solved)
}
