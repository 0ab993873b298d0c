//! Tells a held key from a key pressed twice.
//!
//! A terminal reports a held key as more presses: one after a delay, then a quick burst. So a
//! repeat of the last key is in doubt until [`BURST`] has passed without another.

use std::time::Duration;

use crate::rules::Pad;

/// Keyboards repeat faster than this (macOS every 83 ms, most others 33), and fingers slower.
pub(super) const BURST: Duration = Duration::from_millis(100);
/// No keyboard waits longer before it starts to repeat.
const LONGEST_DELAY: Duration = Duration::from_millis(2100);

#[derive(Debug, Default)]
pub(super) struct HeldKeys {
    last: Option<(Pad, Duration, Stroke)>,
}

/// What a key event is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stroke {
    Fresh,
    /// A second press, unless a `Held` follows.
    Doubtful,
    /// Part of a burst, as was the `Doubtful` before it.
    Held,
}

impl HeldKeys {
    pub(super) fn classify(&mut self, pad: Pad, now: Duration) -> Stroke {
        let same_key = self.last.filter(|&(last, ..)| last == pad);
        let stroke = match same_key.map(|(_, then, stroke)| (now.saturating_sub(then), stroke)) {
            Some((gap, Stroke::Doubtful | Stroke::Held)) if gap < BURST => Stroke::Held,
            Some((gap, _)) if gap < LONGEST_DELAY => Stroke::Doubtful,
            _ => Stroke::Fresh,
        };
        self.last = Some((pad, now, stroke));
        stroke
    }
}
