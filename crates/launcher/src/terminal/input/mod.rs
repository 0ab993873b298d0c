//! Reading the terminal, on a thread that is never joined: once the window has closed, a read may
//! never return.

#[cfg(any(not(unix), test))]
mod burst;
#[cfg(not(unix))]
mod console;
mod keys;
#[cfg(unix)]
mod scanner;
#[cfg(unix)]
mod tty;

#[cfg(not(unix))]
pub(super) use console::forward;
#[cfg(unix)]
pub(super) use tty::forward;
