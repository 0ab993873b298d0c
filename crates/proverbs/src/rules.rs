//! The money of Proverbs. The play of one proverb is [`words::Round`].

use serde::{Deserialize, Serialize};
use words::{Ending, Letter, Mystery, Outcome, Round};

/// What letters cost, cheapest first.
pub(crate) const PRICES: [i32; 3] = [5, 10, 15];

/// The balance after this many proverbs is the record.
pub(crate) const RANKED_PROVERBS: u32 = 10;

/// What `letter` costs, however many places it fills.
pub(crate) fn price(letter: Letter) -> i32 {
    match char::from(letter) {
        'A' | 'E' | 'I' | 'O' | 'U' | 'N' | 'R' | 'S' | 'T' => PRICES[0],
        'C' | 'D' | 'H' | 'L' | 'M' | 'P' => PRICES[1],
        _ => PRICES[2],
    }
}

/// What a guess wins or loses: the price of the letters still hidden.
pub(crate) fn stake(mystery: &Mystery) -> i32 {
    mystery.hidden().into_iter().map(price).sum()
}

/// What a move on `mystery` added to the balance.
pub(crate) fn gain(outcome: Outcome, mystery: &Mystery) -> i32 {
    match outcome {
        Outcome::Found { letter, .. } => -price(letter),
        Outcome::RightGuess => stake(mystery),
        Outcome::WrongGuess => -stake(mystery),
        Outcome::Missed(_) | Outcome::Repeated(_) | Outcome::GaveUp => 0,
    }
}

/// What a whole proverb added to the balance, of which its wrong guesses lost `forfeited`.
pub(crate) fn winnings(round: &Round, forfeited: u32) -> i64 {
    let reward = if round.ending() == Some(Ending::Guessed) { stake(round.mystery()) } else { 0 };
    i64::from(reward - round.mystery().found().map(price).sum::<i32>()) - i64::from(forfeited)
}

/// The player's money, which carries from proverb to proverb.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Balance(pub(crate) i32);

impl Balance {
    pub(crate) fn add(&mut self, gain: i32) {
        self.0 = self.0.saturating_add(gain);
    }

    /// Zero is alive.
    pub(crate) fn is_broke(self) -> bool {
        self.0 < 0
    }
}
