//! The terminal: taking it over, drawing on it, and always putting it back.

mod keys;
mod reader;
#[cfg(unix)]
mod signals;

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

#[cfg(unix)]
pub(crate) use signals::{Woken, has_job_control, stop};

#[cfg(unix)]
use self::signals::{is_in_background, without_stopping};
use crate::app::Event;

/// Whether the terminal is ours. A panic on any thread gives it back.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// Reports the mouse only while a button is down, so that moving it wakes nothing.
const DRAGS_ONLY: &str = "\x1b[?1003l\x1b[?1002h";

/// The screen. It does without ratatui's `Terminal`, which panics when dropped after the window
/// has closed, and asks the terminal for its cursor while another thread reads the answers.
pub(crate) struct Terminal {
    shown: Buffer,
    next: Buffer,
    mouse: bool,
}

impl Terminal {
    /// Takes the terminal over, and sends its input and the process's signals to `events`.
    pub(crate) fn open(events: &Sender<Event>) -> io::Result<Self> {
        #[cfg(unix)]
        signals::forward(events.clone())?;
        let (report_panic, quit) = (std::panic::take_hook(), events.clone());
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
            _ = quit.send(Event::Crash);
        }));
        let mut terminal = Self { shown: Buffer::default(), next: Buffer::default(), mouse: false };
        terminal.take_over()?;
        reader::forward(events.clone());
        Ok(terminal)
    }

    /// Takes the terminal over again, as after a suspend. The next frame is drawn whole.
    pub(crate) fn take_over(&mut self) -> io::Result<()> {
        // A shell resets the modes of a stopped program, unknown to crossterm.
        restore();
        terminal::enable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        // Windows' old console has no bracketed paste.
        _ = execute!(io::stdout(), EnableBracketedPaste);
        self.shown = Buffer::default();
        self.mouse = false;
        Ok(())
    }

    pub(crate) fn set_mouse(&mut self, on: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.mouse, on), on) {
            (false, true) => {
                let quiet = if cfg!(unix) { DRAGS_ONLY } else { "" };
                execute!(io::stdout(), EnableMouseCapture, Print(quiet))
            }
            (true, false) => execute!(io::stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }

    /// Draws a frame, and sends what changed in one write.
    pub(crate) fn draw(&mut self, size: Size, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let area = Rect::new(0, 0, size.width, size.height);
        let mut bytes = Vec::new();
        if self.shown.area != area {
            self.shown = Buffer::empty(area);
            queue!(bytes, Clear(ClearType::All))?;
        }
        self.next.resize(area);
        self.next.reset();
        paint(&mut self.next);
        let changes = self.shown.diff(&self.next);
        if !changes.is_empty() {
            CrosstermBackend::new(&mut bytes).draw(changes.into_iter())?;
        }
        std::mem::swap(&mut self.shown, &mut self.next);
        if !TAKEN.load(Ordering::SeqCst) {
            return Ok(());
        }
        let mut out = io::stdout().lock();
        out.write_all(&bytes)?;
        out.flush()
    }
}

/// Puts the terminal back as it was. It may be gone, so errors are ignored.
pub(crate) fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        without_stopping(|| {
            let mut out = io::stdout();
            _ = execute!(out, DisableMouseCapture);
            _ = execute!(out, DisableBracketedPaste);
            _ = execute!(out, SetAttribute(Attribute::Reset), LeaveAlternateScreen, cursor::Show);
            _ = terminal::disable_raw_mode();
        });
    }
}

#[cfg(not(unix))]
fn without_stopping<T>(use_terminal: impl FnOnce() -> T) -> T {
    use_terminal()
}

#[cfg(not(unix))]
fn is_in_background() -> bool {
    false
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
    size.map_or(Size::ZERO, |(width, height)| Size::new(width.min(MAX), height.min(MAX)))
}

/// Puts text on the clipboard by OSC 52, which works over ssh.
pub(crate) fn copy(text: &str) -> io::Result<()> {
    execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
}
