//! A model of a person who plays one proverb.

use std::collections::BTreeMap;
use std::fmt;

use game::{Lang, Rng};
use proverbs::rules::price;
use rand::{RngExt, SeedableRng};
use words::{Letter, Level, Phrase, proverbs_of};

const ATTEMPTS: u32 = 6;

/// The share of a proverb's places that must be on show for a player to be sure of it.
const KNOWN: std::ops::Range<f64> = 0.15..0.55;
const UNKNOWN: std::ops::Range<f64> = 0.75..1.0;
/// A hunch grows from nothing to certainty over this last stretch.
const HUNCH: f64 = 0.25;
/// The meaning all but names a known proverb, and helps a little with any other.
const HINT_ON_KNOWN: f64 = 0.4;
const HINT_ON_UNKNOWN: f64 = 0.1;

/// The share that the first two or three letters bring.
pub(super) const FIRST_LOOK: f64 = 0.2;

#[derive(Clone, Copy, Debug)]
pub(super) enum Knowledge {
    Few,
    Half,
    Most,
}

#[derive(Clone, Copy)]
pub(super) struct Fees {
    pub(super) hint: i32,
    pub(super) skip: i32,
}

/// A way of playing. The hint and the skip are taken, if at all, once that share of the places is
/// on show and there is still no hunch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Habit {
    /// At which the player guesses.
    pub(super) confidence: f64,
    pub(super) hint_at: Option<f64>,
    pub(super) skip_at: Option<f64>,
}

/// A proverb in one player's hands. Every habit meets the same letters and the same luck.
pub(super) struct Deal {
    /// The share at which the player is sure, without the hint and with it.
    sure_at: [f64; 2],
    /// The board before each letter that the player would try.
    steps: Vec<Step>,
}

struct Step {
    share: f64,
    stake: i32,
    /// Of the next letter; `None` if it is not there.
    price: Option<i32>,
    /// A guess here is right if the player's confidence is above this.
    luck: f64,
}

impl Knowledge {
    pub(super) const ALL: [Self; 3] = [Self::Few, Self::Half, Self::Most];

    /// Everyone knows more of the easy ones.
    fn chance(self, level: Level) -> f64 {
        [[0.35, 0.15, 0.05], [0.75, 0.5, 0.25], [0.98, 0.9, 0.7]][self as usize][level as usize]
    }
}

impl Habit {
    /// Of two that do equally well, the plainer comes first.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let shares = [None, Some(0.5), Some(0.35), Some(FIRST_LOOK), Some(0.0)];
        let pairs = shares.into_iter().flat_map(move |hint| shares.map(|skip| (hint, skip)));
        pairs.flat_map(|(hint_at, skip_at)| {
            [1.0, 0.9, 0.75, 0.6, 0.4].map(|confidence| Self { confidence, hint_at, skip_at })
        })
    }
}

impl fmt::Display for Habit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "guess when {:.0}% sure", 100.0 * self.confidence)?;
        let moves = [("hint", self.hint_at), ("skip", self.skip_at)];
        moves.into_iter().try_for_each(|(name, share)| match share {
            Some(share) => write!(f, ", {name} at {:.0}%", 100.0 * share),
            None => Ok(()),
        })
    }
}

impl Deal {
    /// As many in each of `langs`, from the built-in proverbs of `level`.
    pub(super) fn many(
        langs: &[Lang],
        level: Level,
        knowledge: Knowledge,
        slower: f64,
        count: usize,
        seed: u64,
    ) -> Vec<Self> {
        let lists: Vec<_> = langs.iter().map(|&lang| Language::of(level, lang)).collect();
        let mut rng = Rng::seed_from_u64(seed);
        let deal = |language: &Language| {
            let (needs, help) = if rng.random_bool(knowledge.chance(level)) {
                (KNOWN, HINT_ON_KNOWN)
            } else {
                (UNKNOWN, HINT_ON_UNKNOWN)
            };
            let sure_at = rng.random_range(needs) + slower;
            let proverb = &language.proverbs[rng.random_range(0..language.proverbs.len())];
            Self { sure_at: [sure_at, sure_at - help], steps: language.steps(proverb, &mut rng) }
        };
        lists.iter().cycle().take(count).map(deal).collect()
    }

    /// What the proverb brings, and the least that this stands at on the way.
    pub(super) fn play(&self, habit: Habit, fees: Fees) -> (i32, i32) {
        let (mut spent, mut misses, mut has_hint) = (0, 0, false);
        let mut last_guessed_at = None;
        for step in &self.steps {
            let confidence = |has_hint: bool| {
                (1.0 - (self.sure_at[usize::from(has_hint)] - step.share) / HUNCH).clamp(0.0, 1.0)
            };
            let is_due = |at: Option<f64>, has_hint| {
                confidence(has_hint) <= 0.0 && at.is_some_and(|share| step.share >= share)
            };
            if !has_hint && is_due(habit.hint_at, false) {
                (spent, has_hint) = (spent + fees.hint, true);
            }
            if is_due(habit.skip_at, has_hint) {
                return (-spent - fees.skip, -spent - fees.skip);
            }
            // After a wrong guess, another needs another letter.
            if confidence(has_hint) >= habit.confidence && last_guessed_at != Some(step.stake) {
                if step.luck < confidence(has_hint) {
                    return (step.stake - spent, -spent);
                }
                (spent, misses, last_guessed_at) =
                    (spent + step.stake, misses + 1, Some(step.stake));
            }
            match step.price {
                Some(price) if misses < ATTEMPTS => spent += price,
                _ => misses += 1,
            }
            if misses >= ATTEMPTS {
                return (-spent - fees.skip, -spent - fees.skip);
            }
        }
        (-spent, -spent)
    }
}

type Places = BTreeMap<Letter, usize>;

struct Language {
    proverbs: Vec<Places>,
    /// The letters that fill the most places for their price come first.
    bargains: Vec<Letter>,
}

impl Language {
    fn of(level: Level, lang: Lang) -> Self {
        let count = |phrases: &[Phrase]| {
            let mut places = Places::new();
            for letter in phrases.iter().flat_map(Phrase::letters) {
                *places.entry(letter).or_default() += 1;
            }
            places
        };
        let phrases = proverbs_of(level, lang);
        let mut bargains: Vec<_> = count(&phrases).into_iter().collect();
        bargains.sort_by_key(|&(letter, places)| -(100 * places as i32 / price(letter)));
        Self {
            proverbs: phrases.chunks(1).map(count).collect(),
            bargains: bargains.into_iter().map(|(letter, _)| letter).collect(),
        }
    }

    /// The more is on show, the more often the player sees a letter that must be there.
    fn steps(&self, proverb: &Places, rng: &mut Rng) -> Vec<Step> {
        let (mut hidden, mut untried) = (proverb.clone(), self.bargains.clone());
        let (all, mut steps) = (proverb.values().sum::<usize>() as f64, Vec::new());
        while !hidden.is_empty() {
            let share = 1.0 - hidden.values().sum::<usize>() as f64 / all;
            let stake = hidden.keys().copied().map(price).sum();
            let seen = untried.iter().position(|letter| hidden.contains_key(letter));
            let letter = untried.remove(seen.filter(|_| rng.random_bool(share)).unwrap_or(0));
            let price = hidden.remove(&letter).map(|_| price(letter));
            steps.push(Step { share, stake, price, luck: rng.random() });
        }
        steps
    }
}
