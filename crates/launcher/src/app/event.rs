//! What reaches the program, and what it asks of the terminal.

use std::time::Instant;

use game::{Gesture, Key, Pointer};

use super::Shell;

/// Everything that can wake the loop. All of it comes through one channel.
pub(crate) enum Event {
    /// With the time at which it was read.
    User(UserInput, Instant),
    Resize,
    /// The game's job has news.
    Job,
    /// Work on another thread has ended; this is what follows from it.
    Done(Box<dyn FnOnce(&mut Shell) + Send>),
    #[cfg_attr(not(unix), expect(dead_code, reason = "a Unix signal"))]
    Suspend(Suspend),
    #[cfg_attr(not(unix), expect(dead_code, reason = "a Unix signal"))]
    Continue,
    Quit,
    /// Some thread has panicked.
    Crash,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum UserInput {
    Key(Key),
    Pointer(Pointer),
    Paste(String),
}

impl UserInput {
    /// Whether the player began something new, and did not only finish a click.
    pub(super) fn is_deliberate(&self) -> bool {
        !matches!(
            self,
            Self::Pointer(Pointer { gesture: Gesture::Drag(_) | Gesture::Release(_), .. })
        )
    }
}

/// What to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Suspend {
    /// The shell's whole job, as Ctrl+Z does.
    Job,
    /// This process, which was sent a signal.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has the signal"))]
    Process,
}

/// Something that only the owner of the terminal can do.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Copy(String),
    Suspend(Suspend),
    Redraw,
    Exit,
    Crash,
}
