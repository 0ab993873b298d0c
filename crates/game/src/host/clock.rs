//! Play time, which passes only while a game is on show.

use std::time::Duration;

/// A time on the front end's own clock, counted from whenever it likes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(Duration);

impl Moment {
    /// The moment at `elapsed` on that clock.
    pub const fn at(elapsed: Duration) -> Self {
        Self(elapsed)
    }

    /// What that clock shows at this moment.
    pub const fn elapsed(self) -> Duration {
        self.0
    }

    pub(super) const fn after(self, delay: Duration) -> Self {
        Self(self.0.saturating_add(delay))
    }
}

/// What was played before the last pause, and since when play has gone on.
#[derive(Debug, Default)]
pub(super) struct PlayClock {
    banked: Duration,
    running_since: Option<Moment>,
}

impl PlayClock {
    pub(super) fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub(super) fn start(&mut self, now: Moment) {
        self.running_since.get_or_insert(now);
    }

    pub(super) fn stop(&mut self, now: Moment) {
        *self = Self { banked: self.play_time(now), running_since: None };
    }

    pub(super) fn play_time(&self, now: Moment) -> Duration {
        let running = self.running_since.map(|since| now.0.saturating_sub(since.0));
        self.banked + running.unwrap_or_default()
    }

    /// When `play_time` is reached; never, while the clock stands.
    pub(super) fn moment_of(&self, play_time: Duration) -> Option<Moment> {
        Some(self.running_since?.after(play_time.saturating_sub(self.banked)))
    }
}
