//! The page as the app sees it, and what the app's thread shares with the socket's task.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use game::host::Hint;
use game::{Device, Lang, Picture, Touch};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use terminal::{Drawn, Graphics, Reaction};
use tokio::sync::Notify;

use super::cells::{self, GROUND};
use super::incoming::Window;
use super::outgoing::{Controls, Outgoing};
use crate::display::{Display, Painted, Preferences, Request};
use crate::refusal::Farewell;

pub(super) struct Page {
    exchange: Arc<Exchange>,
    window: Window,
    lang: Lang,
    shown: Buffer,
    next: Buffer,
    /// What the last frame had besides its cells.
    picture: Option<Rect>,
    controls: Option<(Vec<Hint>, bool, Touch, Lang)>,
    /// Whether the page has yet to show that frame.
    is_behind: bool,
}

/// Each side leaves the other only its latest news of each kind, so nothing can pile up.
#[derive(Default)]
pub(super) struct Exchange {
    pub(super) news: Slot<News>,
    outbox: Slot<[Option<Parcel>; KINDS]>,
    is_filled: Notify,
}

#[derive(Default)]
pub(super) struct Slot<T>(Mutex<T>);

/// From the page.
#[derive(Default)]
pub(super) struct News {
    pub(super) window: Option<Window>,
    pub(super) shown_at: Option<Instant>,
}

/// A message for the page.
pub(super) struct Parcel {
    pub(super) json: String,
    pub(super) cargo: Cargo,
}

pub(super) enum Cargo {
    None,
    File(Vec<u8>),
    /// It is painted on the way.
    Picture(Picture),
    /// The socket is to be closed after this message.
    End,
}

/// The kinds of message, in the order in which they are sent.
#[derive(Clone, Copy)]
enum Kind {
    Sound,
    Copy,
    Upload,
    Download,
    Frame,
    End,
}

const KINDS: usize = Kind::End as usize + 1;

impl Page {
    pub(super) fn new(exchange: Arc<Exchange>, window: Window) -> Self {
        Self {
            exchange,
            window,
            lang: Lang::default(),
            shown: Buffer::default(),
            next: Buffer::default(),
            picture: None,
            controls: None,
            is_behind: false,
        }
    }

    fn send(&self, kind: Kind, message: &Outgoing, cargo: Cargo) {
        self.exchange.outbox.lock()[kind as usize] =
            Some(Parcel { json: message.to_json(), cargo });
        self.exchange.is_filled.notify_one();
    }
}

impl Display for Page {
    fn poll(&mut self) -> Reaction {
        let News { window, shown_at } = std::mem::take(&mut *self.exchange.news.lock());
        let shown_at = shown_at.filter(|_| std::mem::take(&mut self.is_behind));
        self.window = window.unwrap_or(self.window);
        Reaction { shown_at, needs_frame: window.is_some() }
    }

    fn is_ready(&self) -> bool {
        !self.is_behind
    }

    fn canvas(&mut self, preferences: Preferences) -> (Size, Device) {
        self.lang = preferences.look.lang;
        let pixels = self.window.pixels().filter(|_| preferences.graphics != Graphics::Text);
        let device = Device {
            has_true_color: true,
            ground: Some(GROUND),
            pixels,
            is_slow: false,
            has_speech: true,
        };
        (self.window.size(), device)
    }

    fn draw(&mut self, paint: &mut dyn FnMut(&mut Buffer) -> Painted) {
        let Size { width: columns, height: rows } = self.window.size();
        self.next.resize(Rect::new(0, 0, columns, rows));
        self.next.reset();
        let Painted { drawn, hints, is_typing, touch } = paint(&mut self.next);
        let Drawn { picture, cursor, speech } = drawn;

        let offered = (hints, is_typing, touch, self.lang);
        let controls = (self.controls.as_ref() != Some(&offered))
            .then(|| Controls::new(&offered.0, is_typing, touch, self.lang));
        let runs = cells::changes(&self.shown, &self.next);
        let place = picture.as_ref().map(Picture::area);
        let is_news = !runs.is_empty() || !speech.is_empty() || controls.is_some();
        if is_news || place.or(self.picture).is_some() {
            let place = place.map(|place| [place.x, place.y, place.width, place.height]);
            let cursor = [cursor.x, cursor.y];
            let frame =
                Outgoing::Frame { columns, rows, runs, picture: place, cursor, speech, controls };
            self.send(Kind::Frame, &frame, picture.map_or(Cargo::None, Cargo::Picture));
            self.is_behind = true;
        }
        (self.picture, self.controls) = (place, Some(offered));
        std::mem::swap(&mut self.shown, &mut self.next);
    }

    fn serve(&mut self, request: Request) {
        match request {
            Request::Copy(text) => {
                self.send(Kind::Copy, &Outgoing::Copy { text: &text }, Cargo::None);
            }
            Request::Sound(tone) => {
                self.send(
                    Kind::Sound,
                    &Outgoing::Sound { tone: tone.map(Into::into) },
                    Cargo::None,
                );
            }
            Request::Upload(help) => {
                let upload = Outgoing::Upload { help: help.into() };
                self.send(Kind::Upload, &upload, Cargo::None);
            }
            Request::Download { name, bytes } => {
                self.send(Kind::Download, &Outgoing::Download { name: &name }, Cargo::File(bytes));
            }
        }
    }

    fn close(self: Box<Self>, why: Farewell) {
        self.send(Kind::End, &Outgoing::farewell(why), Cargo::End);
    }
}

/// An app that unwinds drops its display without a word.
impl Drop for Page {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.send(Kind::End, &Outgoing::farewell(Farewell::Crash), Cargo::End);
        }
    }
}

impl Exchange {
    /// Waits for the next message for the page. If it is cancelled, none is lost.
    pub(super) async fn next(&self) -> Parcel {
        loop {
            if let Some(parcel) = self.outbox.lock().iter_mut().find_map(Option::take) {
                return parcel;
            }
            self.is_filled.notified().await;
        }
    }

    /// Takes the page's word that it has shown a frame, unless that has yet to be sent.
    pub(super) fn note_shown(&self, at: Instant) {
        if self.outbox.lock()[Kind::Frame as usize].is_none() {
            self.news.lock().shown_at = Some(at);
        }
    }
}

impl<T> Slot<T> {
    pub(super) fn lock(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
