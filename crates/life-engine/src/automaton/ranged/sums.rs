//! Sets of sums, which may run into the millions.

use std::ops::RangeInclusive;

/// Sorted stretches with gaps between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sums(Vec<RangeInclusive<i32>>);

impl Sums {
    pub(super) fn new(stretches: impl IntoIterator<Item = RangeInclusive<i32>>) -> Self {
        let mut stretches: Vec<_> = stretches.into_iter().filter(|s| !s.is_empty()).collect();
        stretches.sort_by_key(|stretch| *stretch.start());
        stretches.dedup_by(|next, last| {
            let joined = *next.start() <= last.end() + 1;
            if joined {
                *last = *last.start()..=*last.end().max(next.end());
            }
            joined
        });
        Self(stretches)
    }

    pub(super) fn stretches(&self) -> &[RangeInclusive<i32>] {
        &self.0
    }

    pub(super) fn contains(&self, sum: i32) -> bool {
        self.0.iter().any(|stretch| stretch.contains(&sum))
    }

    /// The other sums from 0 to `most`, and those of `rest` above it.
    pub(super) fn inverted(&self, most: i32, rest: &Self) -> Self {
        let starts = [0].into_iter().chain(self.0.iter().map(|stretch| stretch.end() + 1));
        let ends = self.0.iter().map(|stretch| most.min(stretch.start() - 1)).chain([most]);
        let above = rest.0.iter().map(|stretch| (most + 1).max(*stretch.start())..=*stretch.end());
        Self::new(starts.zip(ends).map(|(start, end)| start..=end).chain(above))
    }

    /// The sums that dead cells give where live ones give these.
    pub(super) fn mirrored(&self, most: i32) -> Self {
        Self::new(self.0.iter().map(|s| (most - s.end()).max(0)..=most - s.start()))
    }

    /// As in `2,5-7`.
    pub(super) fn listed(&self) -> String {
        let one = |stretch: &RangeInclusive<i32>| match (stretch.start(), stretch.end()) {
            (start, end) if start == end => start.to_string(),
            (start, end) => format!("{start}-{end}"),
        };
        self.0.iter().map(one).collect::<Vec<_>>().join(",")
    }
}
