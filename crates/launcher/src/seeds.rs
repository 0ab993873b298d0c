//! Where seeds come from, and what else `--seed` means for a run.

use std::hash::{BuildHasher, RandomState};

use game::Text;
use game::host::Ranking;

/// The terms on which the games of a run are played.
#[derive(Clone, Debug)]
pub(crate) struct Terms {
    pub(crate) seeds: Seeds,
    /// How each game starts out.
    pub(crate) ranking: Ranking,
    pub(crate) progress: ProgressUse,
}

impl Terms {
    pub(crate) const USUAL: Self =
        Self { seeds: Seeds::Random, ranking: Ranking::Ranked, progress: ProgressUse::Kept };

    /// Games that can be known beforehand set no records, and games that are to play the same
    /// every time cannot depend on earlier ones.
    pub(crate) fn seeded(seed: u64) -> Self {
        Self {
            seeds: Seeds::From(seed),
            ranking: Ranking::Unranked(Text::new("chosen seed", "semente escolhida").into()),
            progress: ProgressUse::Ignored,
        }
    }
}

/// Whether a run reads and changes the player's progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ProgressUse {
    Kept,
    Ignored,
}

/// A seed for each game of a run.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Seeds {
    Random,
    /// The next game gets this one, and each later game the one after.
    From(u64),
}

impl Seeds {
    pub(crate) fn next(&mut self) -> u64 {
        match self {
            Self::Random => random(),
            Self::From(seed) => std::mem::replace(seed, seed.wrapping_add(1)),
        }
    }
}

/// A number from the system's entropy, by way of the standard library's hash keys, which unlike
/// asking the system again cannot fail.
pub(crate) fn random() -> u64 {
    RandomState::new().hash_one(())
}
