//! What the populations and boxes of a world suggest. It says which proofs are worth their cost,
//! and is no part of any.

/// A world at one of the doubling ages.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub(crate) age: u64,
    pub(crate) population: i64,
    /// The width and the height of its box, or of its grid, added.
    pub(crate) size: u64,
}

/// The looks from the start up to one of them.
#[derive(Clone, Copy)]
pub(crate) struct Trend<'a>(pub(crate) &'a [Look]);

/// What a whole run looks like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Prospect {
    /// An oscillator or a spaceship.
    Cycle,
    /// Objects that fly apart, or a gun that seldom fires.
    Ash,
    /// A gun or a puffer.
    Growth,
    /// Nothing that can be proved, such as a breeder or a sawtooth.
    Irregular,
}

impl Trend<'_> {
    /// The latest look, or so many before it.
    pub(crate) fn back(self, count: usize) -> Look {
        self.0[(self.0.len() - 1).saturating_sub(count)]
    }

    /// The looks up to each of its own in turn.
    pub(crate) fn earlier(self) -> impl Iterator<Item = Self> {
        (1..=self.0.len()).map(move |count| Self(&self.0[..count]))
    }

    fn gain(self, back: usize) -> i64 {
        self.back(back).population - self.back(back + 1).population
    }

    pub(crate) fn is_level(self) -> bool {
        self.gain(0).abs() <= self.back(0).population / 4
    }

    /// Each look covers twice as many generations as the last.
    pub(crate) fn is_linear(self) -> bool {
        self.gain(1) > 0 && (self.gain(1)..=3 * self.gain(1)).contains(&self.gain(0))
    }

    pub(crate) fn is_contained(self) -> bool {
        (1..4).any(|back| self.back(0).size <= self.back(back).size / 4 * 5 + 20)
    }

    /// Whether it has kept to one box for long.
    pub(crate) fn is_still(self) -> bool {
        self.back(0).size <= self.back(4).size + 32 && self.back(0).age >= 1 << 12
    }

    /// Whether it has spread well beyond where it began, as a proof of growth needs.
    pub(crate) fn has_spread(self) -> bool {
        2 * self.back(0).size >= 3 * self.0[0].size
    }

    pub(crate) fn prospect(self) -> Prospect {
        // From phase to phase an engine swings by up to the cells that it has, and its trail by a share.
        let swing = 300 + self.0[0].population + self.back(0).population / 128;
        let is_straight =
            (0..2).all(|back| (self.gain(back) - 2 * self.gain(back + 1)).abs() <= swing);
        let grows = self.gain(2) > 0 && self.gain(0) > 2 * self.gain(2);
        let drifts = self.gain(0).abs() >= self.gain(2).abs()
            && (1..5).all(|back| self.gain(back).signum() * self.gain(0).signum() == 1);
        let swings = (0..3).any(|back| self.gain(back).abs() > swing + self.back(0).population / 4);
        if is_straight && grows && self.has_spread() {
            Prospect::Growth
        } else if self.is_contained() && !drifts {
            Prospect::Cycle
        } else if drifts || swings {
            Prospect::Irregular
        } else {
            Prospect::Ash
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn prospect(population: fn(i64) -> i64, size: fn(u64) -> u64) -> Prospect {
        let look = |age: u64| Look { age, population: population(age as i64), size: size(age) };
        Trend(&[0].into_iter().chain((5..20).map(|power| 1 << power)).map(look).collect::<Vec<_>>())
            .prospect()
    }

    #[test]
    fn each_course_has_its_prospect() {
        let (fixed, widening) = (|_| 50, |age| 50 + age / 2);
        assert_eq!(prospect(|age| 900 + age % 177, fixed), Prospect::Cycle);
        assert_eq!(prospect(|age| 900 + age % 96, widening), Prospect::Ash);
        assert_eq!(prospect(|age| 36 + age / 6 + age % 30, widening), Prospect::Growth);
        assert_eq!(prospect(|age| 15 + age / 6 + age % 3 * 150, widening), Prospect::Growth);
        assert_eq!(prospect(|age| 36 + age * age / 1_000_000, widening), Prospect::Irregular);
        assert_eq!(prospect(|age| 200 + age % 47_000, widening), Prospect::Irregular);
    }
}
