//! Unix signals and job control.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{self, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::event::{Event, Sink, Suspend};

static TOLD_TO_END: AtomicBool = AtomicBool::new(false);

/// Time enough for the thread that takes signals to see one that came with the wake-up.
const SIGNAL_DELIVERY: Duration = Duration::from_millis(200);

pub(super) fn forward(sink: impl Sink) -> io::Result<()> {
    let mut signals =
        Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ])?;
    watch_for_hang_up(sink.clone());
    std::thread::spawn(move || {
        for signal in &mut signals {
            sink(match signal {
                SIGCONT => Event::Continue,
                SIGWINCH => Event::Resize,
                SIGTSTP => Event::Suspend(Suspend::Process),
                // The write that went past the file size limit fails, and says so.
                SIGXFSZ => continue,
                _ => {
                    TOLD_TO_END.store(true, Ordering::SeqCst);
                    Event::Quit
                }
            });
        }
    });
    Ok(())
}

/// SIGHUP goes to the shell, which need not pass it on, and a read from a terminal that is gone
/// spins for ever.
fn watch_for_hang_up(sink: impl Sink) {
    std::thread::spawn(move || {
        let out = io::stdout();
        let mut watched = [PollFd::new(&out, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            TOLD_TO_END.store(true, Ordering::SeqCst);
            sink(Event::Quit);
        }
    });
}

/// Whether a shell can bring the program back. None can after `ssh -t host arcade`.
pub(crate) fn has_job_control() -> bool {
    process::getsid(None).is_ok_and(|leader| leader != process::getpgrp())
}

pub(super) fn is_in_background() -> bool {
    rustix::termios::tcgetpgrp(io::stdout()).is_ok_and(|group| group != process::getpgrp())
}

/// Uses the terminal without being stopped for doing so from the background. When the window
/// closes the shell takes the terminal back first, and nobody would continue the program.
pub(super) fn without_stopping<T>(use_terminal: impl FnOnce() -> T) -> T {
    let stops = nix::sys::signal::SIGTTIN | nix::sys::signal::SIGTTOU;
    // Changing the mask fails only for a signal that does not exist.
    _ = stops.thread_block();
    let result = use_terminal();
    _ = stops.thread_unblock();
    result
}

/// Stops until the program is in the foreground again, or is told to end. In the background it
/// cannot take the terminal, and would be stopped for trying before it saw why it was woken.
pub(crate) fn stop(what: Suspend) -> io::Result<Woken> {
    loop {
        match what {
            Suspend::Job => process::kill_current_process_group(Signal::STOP),
            Suspend::Process => process::kill_process(process::getpid(), Signal::STOP),
        }?;
        if !is_in_background() {
            return Ok(Woken::ToPlay);
        }
        std::thread::sleep(SIGNAL_DELIVERY);
        if TOLD_TO_END.load(Ordering::SeqCst) {
            return Ok(Woken::ToEnd);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Woken {
    ToPlay,
    ToEnd,
}
