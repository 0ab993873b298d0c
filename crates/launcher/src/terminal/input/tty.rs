//! Reading a Unix terminal's bytes.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::os::fd::AsFd;
use std::time::{Duration, Instant};

use encoding_rs::Encoding;
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::scanner::{Scanner, Token, Unfinished};
use crate::terminal::answer::Answer;
use crate::terminal::event::{Event, Sink};
use crate::terminal::signals::{is_in_background, without_stopping};

/// How long the rest of a key may trail its Esc.
const KEY_GAP: Duration = Duration::from_millis(25);
/// The same for what has begun as a sequence, and for any Esc before the first answers.
const SEQUENCE_GAP: Duration = Duration::from_millis(250);
const FIRST_ANSWERS: Duration = Duration::from_secs(1);

pub(in crate::terminal) fn forward(
    legacy: Option<&'static Encoding>,
    sink: impl Sink,
) -> io::Result<()> {
    // Keys come from the terminal even when standard input is a file.
    let stdin = io::stdin();
    let tty = if stdin.is_terminal() {
        stdin.as_fd().try_clone_to_owned()?.into()
    } else {
        File::open("/dev/tty")?
    };
    let mut reader = Reader {
        tty,
        legacy,
        scanner: Scanner::default(),
        answers_due: Some(Instant::now() + FIRST_ANSWERS),
    };
    std::thread::spawn(move || {
        loop {
            match without_stopping(|| reader.read()) {
                Ok(events) => events.into_iter().for_each(&sink),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                // The keys are the shell's. The program is about to stop again, or to end.
                Err(_) if is_in_background() => std::thread::sleep(KEY_GAP),
                Err(_) => break,
            }
        }
        sink(Event::Quit);
    });
    Ok(())
}

struct Reader {
    tty: File,
    legacy: Option<&'static Encoding>,
    scanner: Scanner,
    answers_due: Option<Instant>,
}

impl Reader {
    fn read(&mut self) -> io::Result<Vec<Event>> {
        let awaits_answers = self.answers_due.is_some_and(|due| Instant::now() < due);
        let patience = match self.scanner.unfinished() {
            Some(Unfinished::Escape) if !awaits_answers => Some(KEY_GAP),
            Some(Unfinished::Escape | Unfinished::Sequence) => Some(SEQUENCE_GAP),
            Some(Unfinished::Paste) | None => None,
        };
        let patience = patience.and_then(|time| Timespec::try_from(time).ok());
        let tokens = if poll(&mut [PollFd::new(&self.tty, PollFlags::IN)], patience.as_ref())? == 0
        {
            Vec::from_iter(self.scanner.give_up())
        } else {
            let mut bytes = [0; 4096];
            match self.tty.read(&mut bytes)? {
                0 => return Err(io::ErrorKind::UnexpectedEof.into()),
                count if let Some(encoding) = self.legacy => self
                    .scanner
                    .scan(encoding.decode_without_bom_handling(&bytes[..count]).0.as_bytes()),
                count => self.scanner.scan(&bytes[..count]),
            }
        };
        if tokens.iter().any(|token| matches!(token, Token::Answer(Answer::Attributes { .. }))) {
            self.answers_due = None;
        }
        let at = Instant::now();
        let event = |token| match token {
            Token::Input(input) => Event::User(input, at),
            Token::Answer(answer) => Event::Answer(answer),
        };
        Ok(tokens.into_iter().map(event).collect())
    }
}
