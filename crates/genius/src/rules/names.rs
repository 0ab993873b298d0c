//! Who sits at the toy.

use serde::{Deserialize, Serialize};

use super::Seat;

/// What each player of a duel is called; empty for one who gave no name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Names(pub(crate) [String; 2]);

impl Names {
    pub(crate) const MAX_CHARS: usize = 24;

    pub(crate) fn of(&self, seat: Seat) -> Option<&str> {
        Some(self.0[seat as usize].trim()).filter(|name| !name.is_empty())
    }

    pub(crate) fn are_unknown(&self) -> bool {
        Seat::ALL.iter().all(|&seat| self.of(seat).is_none())
    }
}
