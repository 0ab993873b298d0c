//! Reading Windows' console.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event as ConsoleEvent};
use encoding_rs::Encoding;

use super::{burst, keys};
use crate::terminal::event::{Event, Sink};

/// Keys that follow one another faster were not typed: a held key repeats every 30 ms.
const BURST_GAP: Duration = Duration::from_millis(10);

#[expect(clippy::unnecessary_wraps, reason = "on Unix it can fail")]
pub(in crate::terminal) fn forward(_: Option<&Encoding>, sink: impl Sink) -> io::Result<()> {
    std::thread::spawn(move || {
        while read(&sink).is_ok() {}
        sink(Event::Quit);
    });
    Ok(())
}

fn read(sink: &impl Sink) -> io::Result<()> {
    let (mut next, at, mut inputs) = (event::read()?, Instant::now(), Vec::new());
    loop {
        if matches!(next, ConsoleEvent::Resize(..)) {
            sink(Event::Resize);
        }
        inputs.extend(keys::translate(&next));
        if !inputs.last().is_some_and(burst::is_text) || !is_more_coming()? {
            break;
        }
        next = event::read()?;
    }
    for input in burst::join(inputs) {
        sink(Event::User(input, at));
    }
    Ok(())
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
