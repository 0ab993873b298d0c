//! Sending frames, no faster than the terminal takes them.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::mpsc::Receiver;
use std::thread;
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};
use ratatui::layout::Position;

use super::image::Protocol;
use super::link::{Link, Load};
use super::text::move_to;
use super::tiles::{Mosaic, Tile};
use crate::query::{PING, Queries};

/// The alternate screen, no cursor, and bracketed paste.
const ENTER: &str = "\x1b[?1049h\x1b[?25l\x1b[?2004h";
/// What puts a terminal's modes back, for a program that cannot wait for
/// [`Terminal::leave`](crate::Terminal::leave).
pub const LEAVE: &str =
    "\x1b[?1006l\x1b[?1015l\x1b[?1002l\x1b[?1000l\x1b[?2004l\x1b[0m\x1b[?1049l\x1b[?25h";
/// Buttons and drags, but not movement, which would wake the program. Of each pair of modes, the
/// later holds where it is known.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1002h\x1b[?1015h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1015l\x1b[?1002l\x1b[?1000l";

/// The terminal shows nothing between these, if it knows them, and else ignores them.
const HOLD: &[u8] = b"\x1b[?2026h";
const SHOW: &[u8] = b"\x1b[?2026l";
const CLEAR: &[u8] = b"\x1b[2J";

/// How long a terminal that answers is waited for.
const PATIENCE: Duration = Duration::from_secs(3);
/// How long after its queries one that has not yet answered is.
const FIRST_PATIENCE: Duration = Duration::from_millis(800);

/// One thing to send.
pub(crate) enum Output {
    Enter,
    Leave,
    Mouse(bool),
    Copy(String),
    Frame(Frame),
    Lines(Vec<u8>),
}

pub(crate) struct Frame {
    /// They go first, so that clearing wipes any that the terminal prints.
    pub(crate) queries: Option<Queries>,
    pub(crate) clears: bool,
    pub(crate) text: Vec<Vec<u8>>,
    pub(crate) mosaic: Option<Mosaic>,
    pub(crate) cursor: Position,
}

/// What came of a frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Delivery {
    /// Whether it was given up half-way, as too heavy.
    pub(crate) is_cut: bool,
    /// What the next may have in it.
    pub(crate) load: Load,
}

/// A reply that the sender waits for.
pub(crate) enum Receipt {
    Ping(Instant),
    /// To the query that is asked last.
    Last,
    /// To one that tmux passed on.
    Late,
}

pub(crate) struct Sender {
    stream: Box<dyn Write + Send>,
    has_entered: bool,
    link: Link,
    receipts: Receiver<Receipt>,
    /// For each batch of queries, until when its replies are waited for, and whether the last is a late one.
    queries: VecDeque<(Instant, bool)>,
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
    pub(crate) fn new(stream: Box<dyn Write + Send>, receipts: Receiver<Receipt>) -> Self {
        Self {
            stream,
            has_entered: false,
            link: Link::new(),
            receipts,
            queries: VecDeque::new(),
            shown: None,
        }
    }

    /// Says what came of it, if it was a frame.
    pub(crate) fn send(&mut self, output: Output) -> io::Result<Option<Delivery>> {
        match output {
            Output::Frame(frame) => return self.send_frame(frame).map(Some),
            Output::Enter => {
                // Entering twice could overwrite the cursor that was saved for the shell.
                let first = if std::mem::replace(&mut self.has_entered, true) { LEAVE } else { "" };
                self.write([first, ENTER].concat().as_bytes())?;
            }
            Output::Mouse(on) => self.write(if on { MOUSE_ON } else { MOUSE_OFF }.as_bytes())?,
            Output::Copy(text) => {
                self.write(format!("\x1b]52;c;{}\x1b\\", BASE64_STANDARD.encode(text)).as_bytes())?;
            }
            Output::Lines(bytes) => self.write(&bytes)?,
            Output::Leave if !self.has_entered => {}
            Output::Leave => {
                self.has_entered = false;
                let last = self.take_pictures_away() + LEAVE;
                self.write(last.as_bytes())?;
                self.settle();
            }
        }
        Ok(None)
    }

    fn send_frame(&mut self, frame: Frame) -> io::Result<Delivery> {
        let Frame { queries, clears, text, mosaic, cursor } = frame;
        let started = Instant::now();
        let load = match self.link.load(started) {
            Load::Pictures if mosaic.is_none() => Load::Colour,
            load => load,
        };
        let bytes = text.iter().map(Vec::len).sum();
        let mut frame =
            Progress { load, started, bytes, buffer: Vec::new(), is_open: false, is_cut: false };
        if let Some(Queries { text, has_late_reply }) = queries {
            self.link.pinged(started);
            self.queries.push_back((started + FIRST_PATIENCE, has_late_reply));
            frame.buffer.extend([PING, &text].concat().bytes());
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
        self.put(move_to(cursor.x, cursor.y).as_bytes(), &mut frame)?;
        self.close(&mut frame)?;
        self.link.written(frame.bytes, frame.started.elapsed());
        self.wait_while(Link::is_busy);
        if !frame.is_cut && self.is_overwhelmed(&frame) {
            self.link.lighten(frame.load, frame.bytes, Instant::now());
        }
        Ok(Delivery { is_cut: frame.is_cut, load: self.link.load(Instant::now()) })
    }

    /// What frees the picture that is on the screen.
    fn take_pictures_away(&mut self) -> String {
        let Some((protocol, tiles)) = self.shown.take() else { return String::new() };
        let forgetting = (0..tiles.len()).map(|number| protocol.forget(number));
        // Not every terminal clears its pictures on leaving the alternate screen.
        forgetting.chain([String::from_utf8_lossy(CLEAR).into_owned()]).collect()
    }

    /// Waits for the replies that are still to come, which would otherwise go to the shell.
    fn settle(&mut self) {
        self.wait_while(Link::is_awaited);
        while let Some(&(until, _)) = self.queries.back() {
            match self.receipts.recv_timeout(until.saturating_duration_since(Instant::now())) {
                Ok(receipt) => self.take(&receipt),
                Err(_) => self.queries.clear(),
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
            // A terminal that holds a frame back may hold its replies back too.
            self.close(frame)?;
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
        if frame.buffer.len() >= ONE_WRITE {
            self.write(&std::mem::take(&mut frame.buffer))
        } else {
            Ok(())
        }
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
            Receipt::Last => _ = self.queries.pop_front_if(|(_, has_late_reply)| !*has_late_reply),
            Receipt::Late => _ = self.queries.pop_front_if(|(_, has_late_reply)| *has_late_reply),
        }
    }

    /// Writes what there is of a frame, and lets the terminal show it.
    fn close(&mut self, frame: &mut Progress) -> io::Result<()> {
        if std::mem::take(&mut frame.is_open) {
            frame.buffer.extend(SHOW);
        }
        self.write(&std::mem::take(&mut frame.buffer))
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.stream.write_all(bytes)?;
        self.stream.flush()
    }
}
