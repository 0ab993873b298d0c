//! The time spent on a board.

use std::time::Duration;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    elapsed: Duration,
    /// The play time of the last input.
    now: Duration,
    is_running: bool,
}

impl Clock {
    pub(super) fn advance_to(&mut self, now: Duration) {
        if self.is_running {
            self.elapsed += now.saturating_sub(self.now);
        }
        self.now = now;
    }

    pub(super) fn set(&mut self, elapsed: Duration) {
        self.elapsed = elapsed;
    }

    pub(super) fn run(&mut self, is_running: bool) {
        self.is_running = is_running;
    }

    pub(crate) fn elapsed(self) -> Duration {
        self.elapsed
    }

    /// `None` while the clock stands still.
    pub(super) fn until_next_second(self) -> Option<Duration> {
        let next = Duration::from_secs(self.elapsed.as_secs() + 1);
        self.is_running.then(|| next.saturating_sub(self.elapsed))
    }
}
