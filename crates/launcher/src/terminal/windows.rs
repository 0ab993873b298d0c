//! What stands for Unix's signals and job control on Windows.

use std::io;
use std::sync::OnceLock;

use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::core::BOOL;

use super::event::{Event, Sink};

static QUIT: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// Closing the window, logging off and Ctrl+Break all save and end.
#[expect(
    unsafe_code,
    reason = "the crates for this return at once, and Windows then kills the process"
)]
pub(super) fn forward(sink: impl Sink) -> io::Result<()> {
    QUIT.get_or_init(|| Box::new(move || sink(Event::Quit)));
    // SAFETY: the handler is a function of the right type, which lives as long as the process.
    match unsafe { SetConsoleCtrlHandler(Some(quit), 1) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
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
