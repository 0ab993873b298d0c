//! What stands for Unix's signals and job control on a system without them.

use std::io;

use super::event::Sink;

#[expect(clippy::unnecessary_wraps, reason = "on Unix it can fail")]
pub(super) fn forward(_: impl Sink) -> io::Result<()> {
    Ok(())
}

pub(super) fn is_in_background() -> bool {
    false
}

pub(super) fn without_stopping<T>(use_terminal: impl FnOnce() -> T) -> T {
    use_terminal()
}
