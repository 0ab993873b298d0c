//! The terminal's size and modes.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::layout::Size;

use super::signals::without_stopping;

/// Whether the terminal is ours. A panic on any thread gives it back.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// Reports the mouse only while a button is down, so that moving it wakes nothing.
const DRAGS_ONLY: &str = "\x1b[?1003l\x1b[?1002h";

pub(super) fn is_taken() -> bool {
    TAKEN.load(Ordering::SeqCst)
}

pub(super) fn take_over() -> io::Result<()> {
    // A shell resets the modes of a stopped program, unknown to crossterm.
    restore("", || ());
    terminal::enable_raw_mode()?;
    TAKEN.store(true, Ordering::SeqCst);
    execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
    // Windows' old console has no bracketed paste.
    _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

pub(super) fn set_mouse(on: bool) -> io::Result<()> {
    if on {
        execute!(io::stdout(), EnableMouseCapture, Print(if cfg!(unix) { DRAGS_ONLY } else { "" }))
    } else {
        execute!(io::stdout(), DisableMouseCapture)
    }
}

/// Puts the terminal back as it was. It may be gone, so errors are ignored.
///
/// `last_words` are written first, and `settle` runs while input is still not echoed.
pub(super) fn restore(last_words: &str, settle: impl FnOnce()) {
    if TAKEN.swap(false, Ordering::SeqCst) {
        without_stopping(|| {
            let mut out = io::stdout();
            _ = execute!(out, Print(last_words), DisableMouseCapture);
            _ = execute!(out, DisableBracketedPaste);
            _ = execute!(out, SetAttribute(Attribute::Reset), LeaveAlternateScreen, cursor::Show);
        });
        settle();
        leave_raw_mode();
    }
}

/// The part of [`restore`] that needs no output.
pub(super) fn leave_raw_mode() {
    _ = without_stopping(terminal::disable_raw_mode);
}

/// Whether games can be played. Keys come from the terminal even when standard input is a file.
pub(crate) fn is_available(stdin_is_a_file: bool) -> bool {
    io::stdout().is_terminal() && (stdin_is_a_file || io::stdin().is_terminal())
}

pub(crate) fn size() -> Size {
    // Some terminals report a size that no screen has, and a frame takes memory for each cell.
    const MAX: u16 = 2000;
    #[cfg(unix)]
    let size = terminal::window_size().map(|window| (window.columns, window.rows));
    #[cfg(not(unix))]
    let size = terminal::size();
    let (width, height) = size.unwrap_or_default();
    // A serial line, and a container at its start, report none.
    let length = |reported: u16, variable, usual| {
        let told = || std::env::var(variable).ok()?.parse().ok().filter(|side| *side > 0);
        if reported > 0 { reported } else { told().unwrap_or(usual) }.min(MAX)
    };
    Size::new(length(width, "COLUMNS", 80), length(height, "LINES", 24))
}

/// The pixels of one cell; zero where the system does not know.
pub(super) fn cell_size() -> Size {
    let cell = |window: terminal::WindowSize| {
        Some(Size::new(
            window.width.checked_div(window.columns)?,
            window.height.checked_div(window.rows)?,
        ))
    };
    terminal::window_size().ok().and_then(cell).unwrap_or_default()
}
