//! How a game describes its record tables. The launcher keeps them.

use crate::Text;

/// A table of the best results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecordTable {
    /// Its key in the records file. It never changes.
    pub id: &'static str,
    /// Its name for players.
    pub title: Text,
    /// What its values are.
    pub unit: Unit,
    /// Which way they improve.
    pub better: Better,
}

/// What a record measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// A time.
    Milliseconds,
    /// A number, with the heading of its column.
    Count(Text),
}

/// Which way a record improves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Better {
    /// As with a time.
    Lower,
    /// As with a score.
    Higher,
}
