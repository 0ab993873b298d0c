//! The prices of Proverbs, and the account of one proverb. Its play is [`words::Round`].

use serde::{Deserialize, Serialize};
use words::{Ending, Letter, Mystery, Round};

/// What a game starts with, unless that is set.
pub const OPENING_BALANCE: i32 = 200;

/// The balance after this many proverbs is the record.
pub const RANKED_PROVERBS: u32 = 10;

/// What the meaning costs, once for each proverb.
pub const HINT: i32 = 30;
/// What a proverb costs that is skipped, or that uses up its attempts.
pub const SKIP: i32 = 15;
/// What letters cost, cheapest first.
pub(crate) const PRICES: [i32; 3] = [5, 10, 15];

/// What `letter` costs, however many places it fills.
pub fn price(letter: Letter) -> i32 {
    match char::from(letter) {
        'A' | 'E' | 'I' | 'O' | 'U' | 'N' | 'R' | 'S' | 'T' => PRICES[0],
        'C' | 'D' | 'H' | 'L' | 'M' | 'P' => PRICES[1],
        _ => PRICES[2],
    }
}

pub(crate) fn letters_at(cost: i32) -> impl Iterator<Item = Letter> {
    Letter::latin().filter(move |&letter| price(letter) == cost)
}

/// What a guess wins or loses: the price of the letters still hidden.
pub(crate) fn stake(mystery: &Mystery) -> i32 {
    mystery.hidden().into_iter().map(price).sum()
}

/// What one proverb has cost and paid so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Account {
    pub(crate) letters: i32,
    pub(crate) hint: i32,
    pub(crate) wrong_guesses: i32,
    pub(crate) unsolved: i32,
    pub(crate) reward: i32,
    pub(crate) waived: i32,
}

/// What an [`Account`] needs that its round does not tell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tab {
    /// What wrong guesses have lost.
    pub(crate) forfeited: u32,
    /// Whether the game ended on it, which is no skip.
    pub(crate) is_cut_short: bool,
    /// What of its cost was never taken from the balance.
    pub(crate) waived: u16,
}

impl Account {
    pub(crate) fn of(round: &Round, saw_hint: bool, tab: Tab) -> Self {
        let is_unsolved = round.ending().is_some_and(|ending| !ending.is_solved());
        let is_guessed = round.ending() == Some(Ending::Guessed);
        Self {
            letters: round.mystery().found().map(price).sum(),
            hint: if saw_hint { HINT } else { 0 },
            wrong_guesses: tab.forfeited.try_into().unwrap_or(i32::MAX),
            unsolved: if is_unsolved && !tab.is_cut_short { SKIP } else { 0 },
            reward: if is_guessed { stake(round.mystery()) } else { 0 },
            waived: tab.waived.into(),
        }
    }

    /// What it has added to the balance.
    pub(crate) fn total(self) -> i32 {
        (self.reward + self.waived - self.letters - self.hint - self.unsolved)
            .saturating_sub(self.wrong_guesses)
    }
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
