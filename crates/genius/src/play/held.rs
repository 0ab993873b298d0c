//! Tells a held key from a key pressed twice.
//!
//! A terminal reports a held key as more presses: one after a delay, then a quick burst. So a
//! repeat of the last key is in doubt until [`BURST`] has passed without another. A key that is
//! let go before the burst leaves only that delay to tell it by.

use std::time::Duration;

use crate::rules::Pad;

/// Keyboards repeat faster than this (macOS every 83 ms, most others 33), and fingers slower.
pub(super) const BURST: Duration = Duration::from_millis(100);
/// No keyboard waits longer before it starts to repeat.
const LONGEST_DELAY: Duration = Duration::from_millis(2100);
/// The delays that systems come with, in milliseconds.
const USUAL_DELAYS: [u64; 4] = [250, 500, 600, 660];
/// How much sooner and later than its delay a repeat may be read.
const JITTER: [Duration; 2] = [Duration::from_millis(15), Duration::from_millis(35)];

#[derive(Debug, Default)]
pub(super) struct HeldKeys {
    last: Option<Stamp>,
    /// This keyboard's delay, once a burst has shown it.
    own_delay: Option<Duration>,
}

#[derive(Clone, Copy, Debug)]
struct Stamp {
    pad: Pad,
    at: Duration,
    gap: Duration,
    stroke: Stroke,
}

/// What a key event is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stroke {
    Fresh,
    /// A second press, unless a `Held` follows.
    Doubtful,
    /// The same, just when the keyboard would repeat: it may be either even if none follows.
    Ambiguous,
    /// Part of a burst, as was the stroke before it.
    Held,
}

impl HeldKeys {
    pub(super) fn classify(&mut self, pad: Pad, now: Duration) -> Stroke {
        let last = self.last.filter(|last| last.pad == pad);
        let gap = last.map_or(Duration::MAX, |last| now.saturating_sub(last.at));
        let stroke = match last {
            Some(last) if gap < BURST && last.stroke != Stroke::Fresh => {
                if last.stroke != Stroke::Held {
                    self.own_delay = Some(last.gap);
                }
                Stroke::Held
            }
            _ if gap >= LONGEST_DELAY => Stroke::Fresh,
            _ if self.is_delay(gap) => Stroke::Ambiguous,
            _ => Stroke::Doubtful,
        };
        self.last = Some(Stamp { pad, at: now, gap, stroke });
        stroke
    }

    fn is_delay(&self, gap: Duration) -> bool {
        let [early, late] = JITTER;
        let own = self.own_delay.filter(|&delay| delay > 2 * BURST);
        let mut delays = USUAL_DELAYS.map(Duration::from_millis).into_iter().chain(own);
        delays.any(|delay| (delay.saturating_sub(early)..=delay + late).contains(&gap))
    }
}
