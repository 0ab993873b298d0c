//! The half of a terminal that is drawn on.

use std::io::{self, Write};
use std::sync::{Arc, mpsc};
use std::time::Instant;

use game::{Device, Look, Picture, Theme};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use crate::capabilities::{Capabilities, Graphics};
use crate::description::{Description, Kind, Window};
use crate::event::{Event, News, Report, Sink};
use crate::input::Decoder;
use crate::output::{self, Delivery, Frame, Load, Mosaic, Output, Palette, Pixels, Sender};

/// What screens are laid out for while nobody sees them.
const UNSEEN: Size = Size::new(80, 24);

/// A terminal's screen. No method waits: a thread of its own writes, so a terminal that has stopped
/// reading holds up nothing else.
///
/// It does without ratatui's `Terminal`, which panics when dropped after the window has closed, and
/// asks the process's own terminal for its size and cursor.
pub struct Terminal {
    description: Description,
    capabilities: Capabilities,
    /// `None` while the terminal is not ours.
    mode: Option<Mode>,
    shown: Shown,
    next: Buffer,
    mouse: bool,
    load: Load,
    outputs: mpsc::Sender<Output>,
    /// The outputs for which no [`News::Sent`] has come back yet.
    unsent: usize,
}

/// How frames reach the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// As cells, on a screen of their own.
    Screen,
    /// As plain lines that are only appended, without any escape sequence.
    Lines,
}

/// What a frame has besides its cells.
#[derive(Default)]
pub struct Drawn {
    /// The game's picture, if any of it shows. It has no pixels yet.
    pub picture: Option<Picture>,
    /// The cell in focus.
    pub cursor: Position,
    /// What a screen reader is to say, if the device [has speech](Device::has_speech).
    pub speech: Vec<String>,
}

/// What is on the screen. With the default, nothing is known, and the next frame is drawn whole.
#[derive(Default)]
struct Shown {
    cells: Buffer,
    cursor: Position,
    /// Where there is a picture, and of what kind.
    picture: Option<(Vec<Rect>, Pixels)>,
}

/// How the next frame can be drawn.
pub struct Canvas {
    /// Its columns and rows.
    pub size: Size,
    /// What it may have in it.
    pub device: Device,
    graphics: Graphics,
    look: Look,
    pixels: Option<Pixels>,
}

/// What a front end does after a [`Report`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reaction {
    /// When the frame drawn last came to be on the screen, whole, if that is the news.
    pub shown_at: Option<Instant>,
    /// Whether another frame should be drawn.
    pub needs_frame: bool,
}

impl Terminal {
    /// A terminal that is written through `stream`, and the decoder for what it sends. Nothing is
    /// written before [`Terminal::enter`]. `stream` is dropped once this has been, and all is sent.
    pub fn open(
        description: Description,
        stream: impl Write + Send + 'static,
        on_event: impl Fn(Event) + Send + Sync + 'static,
    ) -> io::Result<(Self, Decoder)> {
        let sink: Sink = Arc::new(on_event);
        let ((receipts, received), (outputs, queue)) = (mpsc::channel(), mpsc::channel());
        let decoder = Decoder::new(description.legacy_encoding, receipts, Arc::clone(&sink));
        let mut sender = Sender::new(Box::new(stream), received);
        std::thread::Builder::new().spawn(move || {
            for output in queue {
                let delivery = sender.send(output).inspect_err(|_| sink(Event::Closed));
                sink(News::Sent(Instant::now(), delivery.ok().flatten()).into());
            }
        })?;
        let terminal = Self {
            description,
            capabilities: Capabilities::new(description),
            mode: None,
            shown: Shown::default(),
            next: Buffer::default(),
            mouse: false,
            load: Load::default(),
            outputs,
            unsent: 0,
        };
        Ok((terminal, decoder))
    }

    /// Goes into a mode, unless it is in it. A terminal that cannot move its cursor has only lines.
    pub fn enter(&mut self, mode: Mode) {
        let mode = if self.description.kind == Kind::Dumb { Mode::Lines } else { mode };
        if self.mode.replace(mode) != Some(mode) {
            (self.shown, self.mouse) = (Shown::default(), false);
            self.send(if mode == Mode::Screen { Output::Enter } else { Output::Leave });
        }
    }

    /// Says that another program has had the terminal, so that it has to be entered again.
    pub fn note_suspended(&mut self) {
        self.mode = None;
    }

    /// Puts the screen back as it was. The terminal [is ready](Self::is_ready) again once no more
    /// replies are on their way, which would go to the shell.
    pub fn leave(&mut self) {
        self.mode = None;
        self.send(Output::Leave);
    }

    /// Whether the terminal has taken all that was sent. No frame should be drawn until it has.
    pub fn is_ready(&self) -> bool {
        self.unsent == 0
    }

    /// Takes the news of an [`Event::Report`].
    pub fn take(&mut self, Report(news): Report) -> Reaction {
        match news {
            News::Reply(reply) => {
                self.capabilities.note(reply);
                Reaction { shown_at: None, needs_frame: true }
            }
            News::Sent(at, delivery) => {
                self.unsent -= 1;
                let needs_frame = delivery.is_some_and(|delivery| self.note_delivery(delivery));
                let is_shown = self.is_ready() && !self.shown.cells.area.is_empty();
                Reaction { shown_at: is_shown.then_some(at), needs_frame }
            }
        }
    }

    /// Says that the window has changed. With another font it may keep its size, and has lost its
    /// picture.
    pub fn note_resize(&mut self) {
        self.capabilities.note_resize();
        if self.shown.picture.is_some() {
            self.shown = Shown::default();
        }
    }

    /// Has the mouse reported, or left to the terminal.
    pub fn set_mouse(&mut self, on: bool) {
        let on = on && self.mode == Some(Mode::Screen);
        if std::mem::replace(&mut self.mouse, on) != on {
            self.send(Output::Mouse(on));
        }
    }

    /// Whether it has said that [`Terminal::copy`] works. Many that say nothing ignore it.
    pub fn has_clipboard(&self) -> bool {
        self.capabilities.has_clipboard()
    }

    /// Offers text for the clipboard by OSC 52, which crosses ssh.
    pub fn copy(&mut self, text: String) {
        if self.description.kind != Kind::Dumb {
            self.send(Output::Copy(text));
        }
    }

    /// What the next frame can be in `window`, with the player's settings.
    pub fn canvas(&self, window: Window, graphics: Graphics, look: Look) -> Canvas {
        if self.mode == Some(Mode::Lines) {
            let device = Device { has_speech: true, ..Device::default() };
            return Canvas { size: UNSEEN, device, graphics, look, pixels: None };
        }
        let pixels =
            self.capabilities.pixels(graphics, window).filter(|_| self.load == Load::Pictures);
        let device = Device {
            pixels: pixels.map(|pixels| pixels.cell),
            is_slow: self.load == Load::Plain,
            ..self.capabilities.device()
        };
        Canvas { size: window.size(), device, graphics, look, pixels }
    }

    /// Draws a frame, and sends what changed.
    pub fn draw(&mut self, canvas: &Canvas, paint: impl FnOnce(&mut Buffer) -> Drawn) {
        let Canvas { size, graphics, look, pixels, .. } = canvas;
        let area = Rect::new(0, 0, size.width, size.height);
        self.next.resize(area);
        self.next.reset();
        let Drawn { picture, cursor, speech } = paint(&mut self.next);
        if self.mode == Some(Mode::Lines) {
            std::mem::swap(&mut self.shown.cells, &mut self.next);
            return self.append(&speech);
        }
        let mosaic = picture.zip(*pixels).map(|(picture, pixels)| {
            let places = output::take_places(&mut self.next, picture.area(), pixels.cell);
            Mosaic { picture, places, pixels }
        });
        let queries = self.capabilities.take_queries(*graphics);
        // Terminals differ in what text does to a picture under it, but all can clear.
        let picture = mosaic.as_ref().map(|mosaic| (mosaic.places.clone(), mosaic.pixels));
        let clears =
            self.shown.cells.area != area || self.shown.picture != picture || queries.is_some();
        if clears {
            self.shown = Shown { cells: Buffer::empty(area), cursor, picture };
        }
        // It would show UTF-8 as several wrong letters.
        if self.description.legacy_encoding.is_some() && look.ascii {
            let others = self.next.content.iter_mut().filter(|cell| !cell.symbol().is_ascii());
            others.for_each(|cell| _ = cell.set_char('?'));
        }
        let palette = match (self.description.kind, look.theme) {
            (Kind::Console, Theme::Terminal) => Palette::Console,
            _ => Palette::Full,
        };
        let text = output::changes(&self.shown.cells, &self.next, palette);
        std::mem::swap(&mut self.shown.cells, &mut self.next);
        let has_moved = std::mem::replace(&mut self.shown.cursor, cursor) != cursor;
        if clears || has_moved || !text.is_empty() || mosaic.is_some() {
            self.send(Output::Frame(Frame { queries, clears, text, mosaic, cursor }));
        }
    }

    fn append(&mut self, lines: &[String]) {
        if !lines.is_empty() {
            let encoding = self.description.legacy_encoding.unwrap_or(encoding_rs::UTF_8);
            self.send(Output::Lines(encoding.encode(&(lines.join("\r\n") + "\r\n")).0.into()));
        }
    }

    /// Says whether another frame should be drawn for it.
    fn note_delivery(&mut self, Delivery { is_cut, load }: Delivery) -> bool {
        if is_cut {
            self.shown = Shown::default();
        }
        std::mem::replace(&mut self.load, load) != load || is_cut
    }

    fn send(&mut self, output: Output) {
        self.unsent += usize::from(self.outputs.send(output).is_ok());
    }
}
