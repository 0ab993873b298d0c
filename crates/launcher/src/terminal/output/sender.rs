//! Sending frames, no faster than the terminal takes them.

use std::io::{self, Write};
use std::sync::mpsc::Receiver;
use std::thread;
use std::time::{Duration, Instant};

use super::link::{Link, Load};
use super::protocol::Protocol;
use super::tiles::{Mosaic, Tile};
use crate::terminal::answer::PING;

/// The terminal shows nothing between these, if it knows them, and else ignores them.
const HOLD: &[u8] = b"\x1b[?2026h";
const SHOW: &[u8] = b"\x1b[?2026l";
const CLEAR: &[u8] = b"\x1b[2J";

/// How long a terminal that answers is waited for.
const PATIENCE: Duration = Duration::from_secs(3);
/// How long after its questions one that has not yet answered is.
const FIRST_PATIENCE: Duration = Duration::from_millis(800);

pub(in crate::terminal) struct Frame {
    /// They go first, so that clearing wipes any that the terminal prints.
    pub(in crate::terminal) questions: String,
    /// Whether an answer may come after the one that is asked for last.
    pub(in crate::terminal) has_late_answers: bool,
    pub(in crate::terminal) clears: bool,
    pub(in crate::terminal) text: Vec<Vec<u8>>,
    pub(in crate::terminal) mosaic: Option<Mosaic>,
}

/// What came of a frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Delivery {
    /// Whether it was given up half-way, as too heavy.
    pub(in crate::terminal) is_cut: bool,
    /// What the next may have in it.
    pub(in crate::terminal) load: Load,
}

/// An answer that the sender waits for.
pub(in crate::terminal) enum Receipt {
    Ping(Instant),
    /// To the question that is asked last.
    Last,
    /// To one that tmux passed on.
    Late,
}

pub(in crate::terminal) struct Sender {
    link: Link,
    receipts: Receiver<Receipt>,
    /// Until when the answers to questions are waited for, and whether the last is a late one.
    questions: Option<(Instant, bool)>,
    /// The picture on the screen.
    shown: Option<(Protocol, Vec<Tile>)>,
}

/// A frame on its way.
struct Progress {
    load: Load,
    started: Instant,
    /// Its size, as far as that is known.
    bytes: usize,
    /// What is not yet written. A small frame goes in one write.
    buffer: Vec<u8>,
    is_open: bool,
    is_cut: bool,
}

impl Sender {
    pub(in crate::terminal) fn new(receipts: Receiver<Receipt>) -> Self {
        Self { link: Link::new(), receipts, questions: None, shown: None }
    }

    pub(in crate::terminal) fn send(&mut self, frame: Frame) -> io::Result<Delivery> {
        let Frame { questions, has_late_answers, clears, text, mosaic } = frame;
        let started = Instant::now();
        let load = match self.link.load(started) {
            Load::Pictures if mosaic.is_none() => Load::Colour,
            load => load,
        };
        let bytes = text.iter().map(Vec::len).sum();
        let mut frame =
            Progress { load, started, bytes, buffer: Vec::new(), is_open: false, is_cut: false };
        if !questions.is_empty() {
            self.link.pinged(started);
            self.questions = Some((started + FIRST_PATIENCE, has_late_answers));
            frame.buffer.extend([PING, &questions].concat().bytes());
        }
        if clears {
            let forgetting = self.take_pictures_away();
            self.put(&[forgetting.as_bytes(), CLEAR].concat(), &mut frame)?;
        }
        for piece in &text {
            self.put(piece, &mut frame)?;
        }
        if let Some(mosaic) = mosaic.filter(|_| !frame.is_cut) {
            self.show(mosaic, &mut frame)?;
        }
        frame.close()?;
        self.link.written(frame.bytes, frame.started.elapsed());
        self.wait_while(Link::is_busy);
        if !frame.is_cut && self.is_overwhelmed(&frame) {
            self.link.lighten(frame.load, frame.bytes, Instant::now());
        }
        Ok(Delivery { is_cut: frame.is_cut, load: self.link.load(Instant::now()) })
    }

    /// What frees the picture that is on the screen.
    pub(in crate::terminal) fn take_pictures_away(&mut self) -> String {
        let Some((protocol, tiles)) = self.shown.take() else { return String::new() };
        let forgetting = (0..tiles.len()).map(|number| protocol.forget(number));
        // Not every terminal clears its pictures on leaving the alternate screen.
        forgetting.chain([String::from_utf8_lossy(CLEAR).into_owned()]).collect()
    }

    /// Waits for the answers that are still to come, which would otherwise go to the shell.
    pub(in crate::terminal) fn settle(&mut self) {
        self.wait_while(Link::is_awaited);
        while let Some((until, _)) = self.questions {
            match self.receipts.recv_timeout(until.saturating_duration_since(Instant::now())) {
                Ok(receipt) => self.take(&receipt),
                Err(_) => self.questions = None,
            }
        }
    }

    /// Sends the tiles that changed. They are encoded side by side, and meanwhile written in order.
    fn show(&mut self, mosaic: Mosaic, frame: &mut Progress) -> io::Result<()> {
        let (protocol, painting) = (mosaic.pixels.protocol, Instant::now());
        let (tiles, before) =
            (mosaic.into_tiles(), self.shown.take().map(|it| it.1).unwrap_or_default());
        // The link is not to blame for that time.
        frame.started += painting.elapsed();
        let sent = thread::scope(|scope| {
            let changed =
                tiles.iter().enumerate().filter(|(number, tile)| before.get(*number) != Some(tile));
            let encoders: Vec<_> = changed
                .map(|(number, tile)| {
                    scope.spawn(move || protocol.show(&tile.image, tile.place, number))
                })
                .collect();
            encoders.into_iter().filter_map(|encoder| encoder.join().ok()).try_for_each(|piece| {
                let piece = piece?;
                frame.bytes += piece.len();
                self.put(&piece, frame)
            })
        });
        self.shown = Some((protocol, tiles));
        sent
    }

    /// Adds a piece that stands alone, unless the frame is or must now be given up.
    fn put(&mut self, piece: &[u8], frame: &mut Progress) -> io::Result<()> {
        const ONE_WRITE: usize = 4 << 10;
        if frame.is_cut {
            return Ok(());
        }
        while let Ok(receipt) = self.receipts.try_recv() {
            self.take(&receipt);
        }
        if self.link.is_full(Instant::now()) {
            // A terminal that holds a frame back may hold its answers back too.
            frame.close()?;
            self.wait_while(|link| link.is_full(Instant::now()));
        }
        if self.is_overwhelmed(frame) {
            self.link.lighten(frame.load, frame.bytes, Instant::now());
            frame.is_cut = true;
            return Ok(());
        }
        if !std::mem::replace(&mut frame.is_open, true) {
            frame.buffer.extend(HOLD);
        }
        frame.buffer.extend(piece);
        if self.link.count(piece.len()) {
            frame.buffer.extend(PING.bytes());
            self.link.pinged(Instant::now());
        }
        if frame.buffer.len() >= ONE_WRITE { frame.flush() } else { Ok(()) }
    }

    fn is_overwhelmed(&self, frame: &Progress) -> bool {
        frame.load != Load::Plain && self.link.is_too_much(frame.bytes, frame.started.elapsed())
    }

    fn wait_while(&mut self, must_wait: impl Fn(&Link) -> bool) {
        while must_wait(&self.link) {
            match self.receipts.recv_timeout(PATIENCE) {
                Ok(receipt) => self.take(&receipt),
                Err(_) => self.link.fell_silent(),
            }
        }
    }

    fn take(&mut self, receipt: &Receipt) {
        match receipt {
            Receipt::Ping(at) => self.link.answered(*at),
            Receipt::Last => _ = self.questions.take_if(|(_, has_late_answers)| !*has_late_answers),
            Receipt::Late => _ = self.questions.take_if(|(_, has_late_answers)| *has_late_answers),
        }
    }
}

impl Progress {
    /// Writes what there is, and lets the terminal show it.
    fn close(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.is_open) {
            self.buffer.extend(SHOW);
        }
        self.flush()
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut out = io::stdout().lock();
        out.write_all(&self.buffer)?;
        self.buffer.clear();
        out.flush()
    }
}
