//! A visitor's terminal, as a [`Display`].

use std::io::{self, ErrorKind, Write};
use std::sync::{Arc, OnceLock, mpsc};

use game::Device;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use russh::ChannelWriteHalf;
use russh::server::Msg;
use terminal::{Canvas, Decoder, Description, Event, Graphics, Reaction, Report, Terminal, Window};
use tokio::sync::Notify;

use crate::display::{Display, Painted, Preferences, Request};
use crate::limits;
use crate::refusal::Farewell;
use crate::visit::{Inbox, Input};

/// The app's side.
pub(super) struct Screen {
    terminal: Terminal,
    window: Window,
    canvas: Option<Canvas>,
    /// What is to be copied once the terminal takes more. Only the latest matters.
    copied: Option<String>,
    news: mpsc::Receiver<News>,
    ending: Arc<Ending>,
}

/// The channel's side.
pub(super) struct Remote {
    news: mpsc::Sender<News>,
    inbox: Inbox,
    ending: Arc<Ending>,
}

enum News {
    Report(Report),
    Resize(Window),
}

#[derive(Default)]
struct Ending {
    why: OnceLock<Farewell>,
    /// Nothing more will be written.
    is_silent: Notify,
}

/// The channel, for the terminal's writer thread, which waits while the client's window is full.
struct Stream {
    channel: Arc<ChannelWriteHalf<Msg>>,
    runtime: tokio::runtime::Handle,
    ending: Arc<Ending>,
    has_failed: bool,
}

pub(super) fn open(
    description: Description,
    window: Window,
    channel: Arc<ChannelWriteHalf<Msg>>,
    inbox: &Inbox,
) -> io::Result<(Screen, Remote, Decoder)> {
    let ((sender, news), ending) = (mpsc::channel(), Arc::<Ending>::default());
    let remote =
        || Remote { news: sender.clone(), inbox: inbox.clone(), ending: Arc::clone(&ending) };
    let runtime = tokio::runtime::Handle::current();
    let (stream, heard) =
        (Stream { channel, runtime, ending: Arc::clone(&ending), has_failed: false }, remote());
    let (terminal, decoder) = Terminal::open(description, stream, move |event| match event {
        Event::Input(input, at) => heard.inbox.send(Input::User(input, at)),
        Event::Report(report) => heard.tell(News::Report(report)),
        Event::Closed => heard.ending.is_silent.notify_one(),
    })?;

    let remote = remote();
    Ok((Screen { terminal, window, canvas: None, copied: None, news, ending }, remote, decoder))
}

impl Remote {
    pub(super) fn resize(&self, window: Window) {
        self.tell(News::Resize(window));
    }

    /// Waits until the terminal has been put back, or cannot be written. Says why, if the app did.
    pub(super) async fn ended(&self) -> Option<Farewell> {
        self.ending.is_silent.notified().await;
        self.ending.why.get().copied()
    }

    fn tell(&self, news: News) {
        if self.news.send(news).is_ok() {
            self.inbox.wake();
        }
    }
}

impl Display for Screen {
    fn poll(&mut self) -> Reaction {
        let mut all = Reaction { shown_at: None, needs_frame: false };
        for news in self.news.try_iter() {
            match news {
                News::Report(report) => {
                    let Reaction { shown_at, needs_frame } = self.terminal.take(report);
                    all.shown_at = shown_at.or(all.shown_at);
                    all.needs_frame |= needs_frame;
                }
                News::Resize(window) => {
                    (self.window, all.needs_frame) = (window, true);
                    self.terminal.note_resize();
                }
            }
        }
        all
    }

    fn is_ready(&self) -> bool {
        self.terminal.is_ready()
    }

    fn canvas(
        &mut self,
        Preferences { look, graphics, mouse, mode }: Preferences,
    ) -> (Size, Device) {
        self.terminal.enter(mode);
        self.terminal.set_mouse(mouse);
        let mut canvas = self.terminal.canvas(self.window, graphics, look.clone());
        let pixels = canvas.device.pixels.map_or(0, Size::area).saturating_mul(canvas.size.area());
        if pixels > limits::PIXELS {
            canvas = self.terminal.canvas(self.window, Graphics::Text, look);
        }
        let Canvas { size, device, .. } = self.canvas.insert(canvas);
        (*size, *device)
    }

    fn draw(&mut self, paint: &mut dyn FnMut(&mut Buffer) -> Painted) {
        if let Some(text) = self.copied.take() {
            self.terminal.copy(text);
        }
        if let Some(canvas) = self.canvas.take() {
            self.terminal.draw(&canvas, |buf| paint(buf).drawn);
        }
    }

    fn serve(&mut self, request: Request) {
        match request {
            Request::Copy(text) => self.copied = Some(text),
            Request::Sound(_) | Request::Upload { .. } | Request::Download { .. } => {}
        }
    }

    fn has_clipboard(&self) -> Option<bool> {
        Some(self.terminal.has_clipboard())
    }

    fn close(mut self: Box<Self>, why: Farewell) {
        self.ending.why.get_or_init(|| why);
        self.terminal.leave();
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let sending = async {
            tokio::time::timeout(limits::SILENCE, self.channel.data_bytes(bytes.to_vec())).await
        };
        self.has_failed = self.has_failed || !matches!(self.runtime.block_on(sending), Ok(Ok(())));
        if self.has_failed { Err(ErrorKind::BrokenPipe.into()) } else { Ok(bytes.len()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.ending.is_silent.notify_one();
    }
}
