//! Finds where a series of numbers has begun to repeat.

/// The end of a series, as far back as it repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tail {
    pub(crate) period: usize,
    pub(crate) length: usize,
}

impl Tail {
    /// The longest end of at least `shortest` values that holds its period three times.
    pub(crate) fn of<T: PartialEq>(series: &[T], shortest: usize) -> Option<Self> {
        // Knuth, Morris and Pratt's table of borders, over the series read backwards.
        let back = |index: usize| &series[series.len() - 1 - index];
        let mut borders = vec![0; series.len()];
        let mut longest = None;
        for index in 1..series.len() {
            let mut border = borders[index - 1];
            while border > 0 && back(index) != back(border) {
                border = borders[border - 1];
            }
            borders[index] = border + usize::from(back(index) == back(border));
            let (length, period) = (index + 1, index + 1 - borders[index]);
            if length >= shortest.max(3 * period) {
                longest = Some(Self { period, length });
            }
        }
        longest
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_repeating_end_wins() {
        assert_eq!(Tail::of(b"xyabbbabbbabbb", 3), Some(Tail { period: 4, length: 12 }));
        assert_eq!(Tail::of(b"xyabbbabbb", 3), Some(Tail { period: 1, length: 3 }));
        assert_eq!(Tail::of(b"xyabbbabbb", 4), None);
    }
}
