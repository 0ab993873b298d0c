//! The game's timers.

use std::time::Duration;

use game::Alarm;

use super::Context;

/// The clock of a game or of a drill reaches a whole second.
pub(super) const TICK: Alarm = Alarm(0);
/// A result has been on show for long enough.
pub(super) const RESULT_SEEN: Alarm = Alarm(1);
/// A replay that is playing has something new to show.
pub(super) const FRAME: Alarm = Alarm(2);

/// Asks for a [`TICK`] when a clock that shows `time` next changes.
pub(super) fn set_tick(time: Duration, cx: &mut Context) {
    cx.wake_after(TICK, Duration::from_secs(time.as_secs() + 1).saturating_sub(time));
}

/// Long enough to see the result, and for a last click not to land on the name prompt.
const RESULT_TIME: Duration = Duration::from_secs(1);
/// Keys closer together than this were still meant for the board.
const HAMMERING_GAP: Duration = Duration::from_millis(400);

#[derive(Default)]
pub(super) struct ResultPause {
    /// When [`RESULT_SEEN`] is due.
    until: Option<Duration>,
}

impl ResultPause {
    pub(super) fn begin(&mut self, cx: &mut Context) {
        self.until = Some(cx.now() + RESULT_TIME);
        cx.wake_after(RESULT_SEEN, RESULT_TIME);
    }

    /// Makes a pause that is on outlast a key.
    pub(super) fn prolong(&mut self, cx: &mut Context) {
        if let Some(until) = &mut self.until {
            *until = (*until).max(cx.now() + HAMMERING_GAP);
            cx.wake_after(RESULT_SEEN, until.saturating_sub(cx.now()));
        }
    }

    pub(super) fn end(&mut self, cx: &mut Context) {
        self.until = None;
        cx.cancel_alarm(RESULT_SEEN);
    }

    pub(super) fn is_on(&self) -> bool {
        self.until.is_some()
    }
}
