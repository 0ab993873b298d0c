//! The moment after a game ends, in which keys and clicks meant for the board must not dismiss it.

use std::time::Duration;

use super::Context;
use super::alarms::RESULT_SEEN;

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
