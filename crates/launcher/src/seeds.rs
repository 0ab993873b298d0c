//! Where seeds come from.

use std::hash::{BuildHasher, RandomState};

/// A seed for each game of a run.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Seeds {
    Random,
    /// From `--seed`: the next game gets this one, and each later game the one after.
    Chosen(u64),
}

impl Seeds {
    pub(crate) fn is_chosen(self) -> bool {
        matches!(self, Self::Chosen(_))
    }

    pub(crate) fn next(&mut self) -> u64 {
        match self {
            Self::Random => random(),
            Self::Chosen(seed) => std::mem::replace(seed, seed.wrapping_add(1)),
        }
    }
}

/// A number from the system's entropy, by way of the standard library's hash keys, which unlike
/// asking the system again cannot fail.
pub(crate) fn random() -> u64 {
    RandomState::new().hash_one(())
}
