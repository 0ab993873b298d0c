//! What only the process's own terminal has: raw mode, signals, a size and variables to read, the
//! desktop's clipboard, and on Windows the console.
//! What any terminal has is in the `terminal` crate.

#[cfg(any(windows, test))]
mod burst;
mod clipboard;
mod event;
mod locale;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};

pub(crate) use clipboard::Clipboard;
use encoding_rs::Encoding;
use event::Sink;
pub(crate) use event::{Event, Suspend};
pub(crate) use locale::{InLocale, legacy_encoding};
use ratatui::layout::Size;
use system::without_stopping;
#[cfg(unix)]
pub(crate) use system::{Woken, catch_hang_up, has_job_control, stop};
use terminal::{Description, Terminal, Window};

/// Whether the terminal is ours. A panic on any thread gives it back.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// Starts the threads that pass keys and signals on. Until then those wait, and none is lost.
pub(crate) type Listen = Box<dyn FnOnce()>;

/// Takes the terminal over, to send its input and the process's signals to `sink`. Its keys are in
/// UTF-8, unless `legacy_encoding` names another encoding.
pub(crate) fn open(
    legacy_encoding: Option<&'static Encoding>,
    sink: impl Sink,
) -> io::Result<(Terminal, Listen)> {
    let signals = system::forward_signals(sink.clone())?;
    let (report_panic, crash) = (std::panic::take_hook(), sink.clone());
    std::panic::set_hook(Box::new(move |panic| {
        if TAKEN.swap(false, Ordering::SeqCst) {
            _ = write_all(terminal::LEAVE.as_bytes());
            release();
        }
        report_panic(panic);
        crash(Event::Crash);
    }));
    let (description, heard) = (Description { legacy_encoding, ..description() }, sink.clone());
    let (terminal, decoder) =
        Terminal::open(description, Screen, move |event| heard(event.into()))?;
    let input =
        take().and_then(|()| system::forward_input(decoder, sink)).inspect_err(|_| release())?;
    Ok((
        terminal,
        Box::new(|| {
            input();
            signals();
        }),
    ))
}

/// Sets raw mode, at first and after a suspend.
pub(crate) fn take() -> io::Result<()> {
    // A shell resets the modes of a stopped program, unknown to crossterm.
    if is_taken() {
        _ = without_stopping(crossterm::terminal::disable_raw_mode);
    }
    crossterm::terminal::enable_raw_mode()?;
    // Asking is what switches the console's escape sequences on.
    #[cfg(windows)]
    crossterm::ansi_support::supports_ansi();
    TAKEN.store(true, Ordering::SeqCst);
    Ok(())
}

/// Leaves raw mode, which needs no output. The terminal may be gone, so errors are ignored.
pub(crate) fn release() {
    TAKEN.store(false, Ordering::SeqCst);
    #[cfg(windows)]
    system::set_mouse(false);
    _ = without_stopping(crossterm::terminal::disable_raw_mode);
}

pub(crate) fn is_taken() -> bool {
    TAKEN.load(Ordering::SeqCst)
}

#[cfg_attr(windows, expect(unused_variables, reason = "the console has a mode for it"))]
pub(crate) fn set_mouse(terminal: &mut Terminal, on: bool) {
    #[cfg(unix)]
    terminal.set_mouse(on);
    #[cfg(windows)]
    system::set_mouse(on);
}

/// Whether games can be played. Keys come from the terminal even when standard input is a file.
pub(crate) fn is_available(stdin_is_a_file: bool) -> bool {
    io::stdout().is_terminal() && (stdin_is_a_file || io::stdin().is_terminal())
}

pub(crate) fn description() -> Description {
    let told = Description::from_variables(|name| std::env::var(name).ok());
    let has_true_color = told.has_true_color || cfg!(windows);
    Description { has_true_color, is_mute: cfg!(windows), ..told }
}

pub(crate) fn window() -> Window {
    #[cfg(unix)]
    let sizes = crossterm::terminal::window_size()
        .map(|window| ((window.columns, window.rows), Size::new(window.width, window.height)));
    #[cfg(windows)]
    let sizes = crossterm::terminal::size().map(|cells| (cells, Size::ZERO));
    let ((columns, rows), pixels) = sizes.unwrap_or_default();
    // A serial line, and a container at its start, report none.
    let length = |reported, variable| match reported {
        0 => std::env::var(variable).ok().and_then(|told| told.parse().ok()).unwrap_or(0),
        _ => reported,
    };
    Window { cells: Size::new(length(columns, "COLUMNS"), length(rows, "LINES")), pixels }
}

/// Standard output, for as long as the terminal is ours: no frame may cover a panic's message.
struct Screen;

impl Write for Screen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if is_taken() {
            write_all(bytes)?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn write_all(bytes: &[u8]) -> io::Result<()> {
    without_stopping(|| {
        let mut out = io::stdout().lock();
        out.write_all(bytes)?;
        out.flush()
    })
}
