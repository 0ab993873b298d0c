//! The game's timers.

use game::Alarm;

/// The clock of a game or of a drill reaches a whole second.
pub(super) const TICK: Alarm = Alarm(0);
/// A result has been on show for long enough.
pub(super) const RESULT_SEEN: Alarm = Alarm(1);
/// A replay that is playing has something new to show.
pub(super) const FRAME: Alarm = Alarm(2);
