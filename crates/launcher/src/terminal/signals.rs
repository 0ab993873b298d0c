//! Unix signals and job control.

use std::io;
use std::sync::mpsc::Sender;

use rustix::process::{self, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
use signal_hook::iterator::Signals;

use crate::app::{Event, Suspend};

pub(super) fn forward(events: Sender<Event>) -> io::Result<()> {
    let mut signals = Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ])?;
    std::thread::spawn(move || {
        for signal in &mut signals {
            _ = events.send(match signal {
                SIGCONT => Event::Continue,
                SIGTSTP => Event::Suspend(Suspend::Process),
                // The write that went past the file size limit fails, and says so.
                SIGXFSZ => continue,
                _ => Event::Quit,
            });
        }
    });
    Ok(())
}

/// Whether a shell can bring the program back. None can after `ssh -t host arcade`.
pub(crate) fn has_job_control() -> bool {
    process::getsid(None).is_ok_and(|leader| leader != process::getpgrp())
}

/// Stops until continued.
pub(crate) fn stop(what: Suspend) -> io::Result<()> {
    Ok(match what {
        Suspend::Job => process::kill_current_process_group(Signal::STOP),
        Suspend::Process => process::kill_process(process::getpid(), Signal::STOP),
    }?)
}
