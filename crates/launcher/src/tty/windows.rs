//! Windows' console, which gives records in place of bytes, and has no signals or job control.

use std::io;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event as ConsoleEvent, KeyModifiers};
use crossterm::execute;
use game::UserInput;
use terminal::Decoder;
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::core::BOOL;

use super::burst;
use super::event::{Event, Sink};

/// Keys that follow one another faster were not typed: a held key repeats every 30 ms.
const BURST_GAP: Duration = Duration::from_millis(10);

static HAS_MOUSE: AtomicBool = AtomicBool::new(false);
static QUIT: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// Gives what starts to read, on a thread that is never joined: once the window has closed, a read
/// may never return.
#[expect(clippy::unnecessary_wraps, reason = "on Unix it can fail")]
pub(super) fn forward_input(_: Decoder, sink: impl Sink) -> io::Result<impl FnOnce()> {
    let forward = move || {
        while read(&sink).is_ok() {}
        sink(Event::Quit);
    };
    Ok(|| _ = std::thread::spawn(forward))
}

fn read(sink: &impl Sink) -> io::Result<()> {
    let (mut next, at, mut inputs) = (event::read()?, Instant::now(), Vec::new());
    loop {
        if matches!(next, ConsoleEvent::Resize(..)) {
            sink(Event::Resize);
        }
        inputs.extend(translate(next));
        if !inputs.last().is_some_and(burst::is_text) || !is_more_coming()? {
            break;
        }
        next = event::read()?;
    }
    for input in burst::join(inputs) {
        sink(Event::Input(input, at));
    }
    Ok(())
}

fn translate(mut event: ConsoleEvent) -> Option<UserInput> {
    // AltGr, which types characters, is reported as Ctrl+Alt. No layout needs it for a to z.
    let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    if let ConsoleEvent::Key(key) = &mut event
        && key.modifiers.contains(alt_gr)
        && key.code.as_char().is_some_and(|c| !c.is_ascii_alphanumeric())
    {
        key.modifiers -= alt_gr;
    }
    terminal::translate(&terminput_crossterm::to_terminput(event).ok()?)
}

/// On a busy machine, `poll` runs out of time at a record that is no event, such as Shift's, while
/// keys wait behind it.
fn is_more_coming() -> io::Result<bool> {
    const MODIFIER_RECORDS: usize = 4;
    for wait in [BURST_GAP].into_iter().chain([Duration::ZERO; MODIFIER_RECORDS]) {
        if event::poll(wait)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The mouse is a mode of the console, which no escape sequence sets.
pub(super) fn set_mouse(on: bool) {
    if HAS_MOUSE.swap(on, Ordering::SeqCst) != on {
        // Without it the keys still play.
        _ = if on {
            execute!(io::stdout(), event::EnableMouseCapture)
        } else {
            execute!(io::stdout(), event::DisableMouseCapture)
        };
    }
}

/// Closing the window, logging off and Ctrl+Break all save and end.
#[expect(
    unsafe_code,
    reason = "the crates for this return at once, and Windows then kills the process"
)]
pub(super) fn forward_signals(sink: impl Sink) -> io::Result<impl FnOnce()> {
    QUIT.get_or_init(|| Box::new(move || sink(Event::Quit)));
    // SAFETY: the handler is a function of the right type, which lives as long as the process.
    match unsafe { SetConsoleCtrlHandler(Some(quit), 1) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(|| {}),
    }
}

/// Runs on a thread of its own. The process ends when this returns, or five seconds after its
/// window was closed, so it waits for the loop to save and exit.
extern "system" fn quit(_: u32) -> BOOL {
    QUIT.get().into_iter().for_each(|quit| quit());
    loop {
        std::thread::park();
    }
}

pub(super) fn without_stopping<T>(use_terminal: impl FnOnce() -> T) -> T {
    use_terminal()
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyCode, KeyEvent};
    use game::Key;

    use super::*;

    #[test]
    fn alt_gr_types_and_ctrl_alt_with_a_letter_does_not() {
        let both = KeyModifiers::CONTROL | KeyModifiers::ALT;
        let typed = |c| translate(ConsoleEvent::Key(KeyEvent::new(KeyCode::Char(c), both)));
        assert_eq!([typed('?'), typed('c')], [Some(UserInput::Key(Key::Char('?'))), None]);
    }
}
