//! What a window is like, and the way between it and its program.

use std::io::Read;
use std::sync::mpsc;
use std::time::Duration;

/// A kind of terminal, at the end of some kind of link.
#[derive(Clone, Debug)]
pub struct Terminal {
    /// What it says to each question that it knows.
    pub answers: Vec<(&'static str, &'static str)>,
    /// How long it takes to say that.
    pub delay: Duration,
    /// The pixels across and down a cell; 0 if the system is not told.
    pub cell: (u16, u16),
    /// The bytes that reach it in a second, if they are limited.
    pub rate: Option<u32>,
    /// Whether the link takes any backlog without a word, as ssh does.
    pub is_buffered: bool,
    /// Whether pictures are thrown away unread, so that the time is all the program's.
    pub drops_pictures: bool,
}

impl Default for Terminal {
    /// A near and quick one, that shows only text.
    fn default() -> Self {
        let answers = vec![("\x1b[5n", "\x1b[0n"), ("\x1b[c", "\x1b[?62;22c")];
        Self {
            answers,
            delay: Duration::ZERO,
            cell: (0, 0),
            rate: None,
            is_buffered: false,
            drops_pictures: false,
        }
    }
}

impl Terminal {
    /// The same, with this answer in place of any other to its question.
    pub fn answering(mut self, question: &'static str, answer: &'static str) -> Self {
        self.answers.retain(|(known, _)| *known != question);
        self.answers.push((question, answer));
        self
    }

    /// The program's output as it arrives. An empty piece is the end.
    pub(crate) fn carry(
        &self,
        mut output: Box<dyn Read + Send>,
    ) -> impl FnMut() -> Vec<u8> + use<> {
        let rate = self.rate;
        let (drops_pictures, mut place) = (self.drops_pictures, Place::Text);
        let read = move || loop {
            let mut bytes = vec![0; rate.map_or(1 << 16, |_| 1 << 10)];
            let count = output.read(&mut bytes).unwrap_or(0);
            bytes.truncate(count);
            let bytes = if drops_pictures { place.without_strings(&bytes) } else { bytes };
            if count == 0 || !bytes.is_empty() {
                break bytes;
            }
        };
        let mut next: Box<dyn FnMut() -> Vec<u8> + Send> = if self.is_buffered {
            let (backlog, arriving) = mpsc::channel();
            let pieces = std::iter::repeat_with(read).take_while(|piece| !piece.is_empty());
            std::thread::spawn(move || {
                pieces.into_iter().try_for_each(|piece| backlog.send(piece))
            });
            Box::new(move || arriving.recv().unwrap_or_default())
        } else {
            Box::new(read)
        };
        move || {
            let piece = next();
            let seconds = rate.map_or(0.0, |rate| piece.len() as f64 / f64::from(rate));
            std::thread::sleep(Duration::from_secs_f64(seconds));
            piece
        }
    }

    /// The answers to the questions in `output` that end after its first `seen` bytes.
    pub(crate) fn answer(&self, output: &[u8], seen: usize) -> String {
        let longest = self.answers.iter().map(|(question, _)| question.len()).max().unwrap_or(0);
        let starts =
            (seen.saturating_sub(longest)..output.len()).filter(|start| output[*start] == 0x1b);
        let answer = |start: usize| {
            let is_asked = |question: &str| {
                start + question.len() > seen && output[start..].starts_with(question.as_bytes())
            };
            self.answers.iter().find(|(question, _)| is_asked(question)).map(|(_, answer)| *answer)
        };
        starts.filter_map(answer).collect()
    }
}

/// Where in the output a reader is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Text,
    AfterEscape,
    /// In a picture, which lasts until the next Esc.
    String,
}

impl Place {
    fn without_strings(&mut self, mut bytes: &[u8]) -> Vec<u8> {
        let mut kept = Vec::new();
        while let Some(first) = bytes.first() {
            if *self == Self::AfterEscape {
                *self = if b"P]_".contains(first) { Self::String } else { Self::Text };
                kept.extend((*self == Self::Text).then_some(0x1b));
            }
            let end = memchr::memchr(0x1b, bytes);
            if *self == Self::Text {
                kept.extend(&bytes[..end.unwrap_or(bytes.len())]);
            }
            let Some(end) = end else { break };
            (*self, bytes) = (Self::AfterEscape, &bytes[end + 1..]);
        }
        kept
    }
}
