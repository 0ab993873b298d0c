//! A spaceship's speed, as hobbyists write it.

use std::fmt;

use crate::recurrence::Motion;

/// A speed in lowest terms. It prints as `c/4 diagonal` or `(2,1)c/6 oblique`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed {
    along: u64,
    across: u64,
    generations: u64,
}

/// The line that a spaceship follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// A row or a column.
    Orthogonal,
    /// At 45°.
    Diagonal,
    /// Any other.
    Oblique,
}

impl Speed {
    pub(super) fn of(motion: Motion) -> Option<Self> {
        let (x, y) = (motion.shift.x.unsigned_abs(), motion.shift.y.unsigned_abs());
        let common = gcd(gcd(x, y), motion.period);
        motion.moves().then(|| Self {
            along: x.max(y) / common,
            across: x.min(y) / common,
            generations: motion.period / common,
        })
    }

    /// Its line.
    pub fn direction(self) -> Direction {
        match self.across {
            0 => Direction::Orthogonal,
            across if across == self.along => Direction::Diagonal,
            _ => Direction::Oblique,
        }
    }

    /// Such as `c/4`, `2c/5` or `(2,1)c/6`, where c is one cell in each generation.
    pub fn fraction(self) -> String {
        let cells = match (self.direction(), self.along) {
            (Direction::Oblique, along) => format!("({along},{})", self.across),
            (_, 1) => String::new(),
            (_, along) => along.to_string(),
        };
        match self.generations {
            1 => format!("{cells}c"),
            generations => format!("{cells}c/{generations}"),
        }
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let direction = match self.direction() {
            Direction::Orthogonal => "orthogonal",
            Direction::Diagonal => "diagonal",
            Direction::Oblique => "oblique",
        };
        write!(f, "{} {direction}", self.fraction())
    }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
