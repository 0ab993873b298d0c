//! A sample of what is in a file, small enough to keep, that tells how alike two files are.

use serde::{Deserialize, Serialize};

/// The smallest of a file's marks, in order. Marks are hashes, so two files' samples are fair,
/// and are of the same things.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(super) struct Sketch(Vec<u64>);

impl Sketch {
    const MARKS: usize = 48;

    /// The [likeness](Sketch::likeness) from which two files are taken for versions of one.
    pub(super) const ALIKE: usize = 50;

    pub(super) fn of(mut marks: Vec<u64>) -> Self {
        marks.sort_unstable();
        marks.dedup();
        marks.truncate(Self::MARKS);
        Self(marks)
    }

    /// The percentage of the larger file that the other has too.
    pub(super) fn likeness(&self, other: &Self) -> usize {
        let (ours, theirs) = (self.sample(other), other.sample(self));
        let shared = ours.iter().filter(|mark| theirs.binary_search(mark).is_ok()).count();
        100 * shared / ours.len().max(theirs.len()).max(1)
    }

    /// Whether the two are seen to have nothing in common. Of an empty sample nothing is seen.
    pub(super) fn is_apart_from(&self, other: &Self) -> bool {
        let is_seen = !self.sample(other).is_empty() && !other.sample(self).is_empty();
        is_seen && self.likeness(other) == 0
    }

    /// The marks that `other` would have kept too, if its file had them.
    fn sample(&self, other: &Self) -> &[u64] {
        let limit = other.0.get(Self::MARKS - 1).copied().unwrap_or(u64::MAX);
        &self.0[..self.0.partition_point(|&mark| mark <= limit)]
    }
}

impl From<String> for Sketch {
    fn from(text: String) -> Self {
        let marks = text.split_whitespace().filter_map(|mark| u64::from_str_radix(mark, 16).ok());
        Self::of(marks.collect())
    }
}

impl From<Sketch> for String {
    fn from(sketch: Sketch) -> Self {
        sketch.0.iter().map(|mark| format!("{mark:x}")).collect::<Vec<_>>().join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn every(step: usize) -> Sketch {
        Sketch::of((1..10_000).step_by(step).collect())
    }

    #[test]
    fn long_files_are_compared_by_the_part_that_both_kept() {
        assert_eq!(every(1).likeness(&every(1)), 100);
        assert_eq!(every(1).likeness(&every(2)), 50);
        assert_eq!(every(4).likeness(&every(1)), 25);
        assert!(every(2).is_apart_from(&Sketch::of(vec![2, 4])));
        assert!(!every(2).is_apart_from(&Sketch::of(vec![5000])));
    }
}
