//! A token bucket, which limits a rate in the long run and lets a burst through at once.

use std::time::{Duration, Instant};

/// It is kept as the time at which it is full again.
pub struct Bucket {
    one: Duration,
    burst: u32,
    full_at: Instant,
}

impl Bucket {
    /// A full one, that holds `burst` tokens and gains `rate` a second.
    pub fn new(rate: u32, burst: u32, now: Instant) -> Self {
        Self { one: Duration::from_secs(1) / rate, burst, full_at: now }
    }

    /// Takes tokens, even if there are too few.
    pub fn take(&mut self, count: u32, now: Instant) {
        self.full_at = self.full_at.max(now) + self.one * count;
    }

    /// How long it takes to make up for the tokens that were missing.
    pub fn debt(&self, now: Instant) -> Duration {
        self.full_at.duration_since(now).saturating_sub(self.one * self.burst)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_goes_at_once_and_the_rest_at_the_rate_however_long_it_rested() {
        let start = Instant::now();
        let (mut bucket, rested) = (Bucket::new(50, 2, start), start + Duration::from_mins(1));
        let mut now = rested;
        let times = [(); 6].map(|()| {
            now += bucket.debt(now);
            bucket.take(1, now);
            (now - rested).as_millis()
        });
        assert_eq!(times, [0, 0, 0, 20, 40, 60]);
    }
}
