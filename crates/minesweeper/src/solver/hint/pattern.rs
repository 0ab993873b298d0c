//! The runs of numbers that players know by name.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Numbers side by side that settle some cells. It is shown, and stored, as `1-2-1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[expect(clippy::enum_variant_names, reason = "the names are the numbers")]
pub(crate) enum Pattern {
    /// One 1 has its mine among the cells that it shares with the other.
    #[serde(rename = "1-1")]
    OneOne,
    /// The 2 can have only one mine among the cells that it shares with the 1.
    #[serde(rename = "1-2")]
    OneTwo,
    /// The mines are beside the 1s.
    #[serde(rename = "1-2-1")]
    OneTwoOne,
    /// The mines are beside the 2s.
    #[serde(rename = "1-2-2-1")]
    OneTwoTwoOne,
}

impl Pattern {
    /// From the simplest.
    pub(crate) const ALL: [Self; 4] =
        [Self::OneOne, Self::OneTwo, Self::OneTwoOne, Self::OneTwoTwoOne];

    /// The mines that each of its numbers still needs.
    pub(super) fn needs(self) -> &'static [u8] {
        match self {
            Self::OneOne => &[1, 1],
            Self::OneTwo => &[1, 2],
            Self::OneTwoOne => &[1, 2, 1],
            Self::OneTwoTwoOne => &[1, 2, 2, 1],
        }
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits: Vec<_> = self.needs().iter().map(u8::to_string).collect();
        f.pad(&digits.join("-"))
    }
}
