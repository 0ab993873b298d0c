//! A Unix terminal's input, signals and job control.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::os::fd::AsFd;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use nix::sys::select::{FdSet, select};
use nix::sys::time::{TimeVal, TimeValLike};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{self, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;
use terminal::Decoder;

use super::event::{Event, Sink, Suspend};

static TOLD_TO_END: AtomicBool = AtomicBool::new(false);

/// Time enough for the thread that takes signals to see one that came with the wake-up.
const SIGNAL_DELIVERY: Duration = Duration::from_millis(200);

/// Gives what starts to read, on a thread that is never joined: once the window has closed, a read
/// may never return.
pub(super) fn forward_input(mut decoder: Decoder, sink: impl Sink) -> io::Result<impl FnOnce()> {
    const WHILE_IN_BACKGROUND: Duration = Duration::from_millis(25);
    // Keys come from the terminal even when standard input is a file.
    let stdin = io::stdin();
    let tty = if stdin.is_terminal() {
        stdin.as_fd().try_clone_to_owned()?.into()
    } else {
        File::open("/dev/tty")?
    };
    let forward = move || {
        loop {
            match without_stopping(|| read(&tty, &mut decoder)) {
                Ok(()) => {}
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                // The keys are the shell's. The program is about to stop again, or to end.
                Err(_) if is_in_background() => std::thread::sleep(WHILE_IN_BACKGROUND),
                Err(_) => break,
            }
        }
        sink(Event::Quit);
    };
    Ok(|| _ = std::thread::spawn(forward))
}

fn read(mut tty: &File, decoder: &mut Decoder) -> io::Result<()> {
    let mut timeout = decoder.timeout().map(|time| TimeVal::microseconds(time.as_micros() as i64));
    let mut watched = FdSet::new();
    watched.insert(tty.as_fd());
    // On macOS `poll` does not wait for `/dev/tty`.
    if select(None, &mut watched, None, None, timeout.as_mut())? == 0 {
        decoder.time_out();
        return Ok(());
    }
    let mut bytes = [0; 4096];
    match tty.read(&mut bytes)? {
        0 => return Err(io::ErrorKind::UnexpectedEof.into()),
        count => decoder.feed(&bytes[..count]),
    }
    Ok(())
}

/// Catches signals from now on, and gives what starts to pass them on.
pub(super) fn forward_signals(sink: impl Sink) -> io::Result<impl FnOnce()> {
    let mut signals =
        Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ])?;
    let hung_up = sink.clone();
    let forward = move || {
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
    };
    Ok(|| {
        watch_for_hang_up(hung_up);
        std::thread::spawn(forward);
    })
}

/// Has SIGHUP set `flag`, unless it is ignored, as under `nohup`, whose purpose is that the work
/// goes on.
#[expect(unsafe_code, reason = "no safe call tells whether a signal is ignored")]
pub(crate) fn catch_hang_up(flag: &Arc<AtomicBool>) -> io::Result<()> {
    use nix::sys::signal::{SigHandler, Signal, signal};
    // SAFETY: no handler is installed, and the earlier one is only compared.
    let earlier = unsafe { signal(Signal::SIGHUP, SigHandler::SigIgn) }?;
    if !matches!(earlier, SigHandler::SigIgn) {
        signal_hook::flag::register(SIGHUP, Arc::clone(flag))?;
    }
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

fn is_in_background() -> bool {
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
