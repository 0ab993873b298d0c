//! The thread that reads the terminal. It is never joined: once the window has closed, a read
//! may never return.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event as TerminalEvent};
use game::Key;

use super::event::{Event, Sink};
use super::keys::{self, Sequence};
use super::signals::{is_in_background, without_stopping};
use crate::input::UserInput;

/// How long the rest of an escape sequence may trail its Esc.
const SEQUENCE_GAP: Duration = Duration::from_millis(25);

pub(super) fn forward(sink: impl Sink) {
    std::thread::spawn(move || {
        loop {
            match without_stopping(read) {
                Ok(read) => read.into_iter().for_each(&sink),
                // The keys are the shell's. The program is about to stop again, or to end.
                Err(_) if is_in_background() => std::thread::sleep(SEQUENCE_GAP),
                Err(_) => break,
            }
        }
        sink(Event::Quit);
    });
}

fn read() -> io::Result<Vec<Event>> {
    let first = event::read()?;
    let at = Instant::now();
    if keys::translate(&first) != Some(UserInput::Key(Key::Esc)) {
        return Ok(convert(&first, at).into_iter().collect());
    }
    // A slow link can split an arrow key, which then arrives as Esc, `[`, `A`.
    let mut events = vec![Event::User(UserInput::Key(Key::Esc), at)];
    let mut tail = String::new();
    while event::poll(SEQUENCE_GAP)? {
        let next = event::read()?;
        events.extend(convert(&next, Instant::now()));
        match keys::translate(&next) {
            Some(UserInput::Key(Key::Char(c))) => tail.push(c),
            _ => break,
        }
        match keys::sequence(&tail) {
            Sequence::Unfinished => {}
            Sequence::None => break,
            Sequence::Finished(input) => {
                return Ok(input.map(|input| Event::User(input, at)).into_iter().collect());
            }
        }
    }
    Ok(events)
}

fn convert(event: &TerminalEvent, at: Instant) -> Option<Event> {
    match event {
        TerminalEvent::Resize(..) => Some(Event::Resize),
        _ => keys::translate(event).map(|input| Event::User(input, at)),
    }
}
