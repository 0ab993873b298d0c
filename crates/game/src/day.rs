//! The days of the daily challenge.

/// A date on the player's own calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(i64);

impl Day {
    /// The day `number` days after 1970-01-01.
    pub const fn from_number(number: i64) -> Self {
        Self(number)
    }

    /// The days since 1970-01-01; negative before it.
    pub const fn number(self) -> i64 {
        self.0
    }

    /// The seed of one game's challenge. It is FNV-1a, spelled out because it may never change.
    pub(crate) fn seed(self, game: &str) -> u64 {
        let bytes = game.bytes().chain(self.0.to_le_bytes());
        bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Day;

    #[test]
    fn a_days_seed_is_the_same_in_every_release() {
        assert_eq!(Day::from_number(20_812).seed("life"), 16_102_964_448_826_630_248);
    }
}
