//! Sending frames. A thread of its own writes them, so that a terminal that has stopped reading
//! holds up neither saves nor signals.

use std::io::{self, Write};
use std::sync::mpsc::{self, Sender};
use std::time::Instant;

use crossterm::clipboard::CopyToClipboard;
use crossterm::terminal::{Clear, ClearType};
use crossterm::{execute, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::event::{Event, Sink};
use super::{modes, reader, signals};

type Output = Box<dyn FnOnce() -> io::Result<()> + Send>;

/// The screen. It does without ratatui's `Terminal`, which panics when dropped after the window
/// has closed, and asks the terminal for its cursor while another thread reads the answers.
pub(crate) struct Terminal {
    shown: Buffer,
    next: Buffer,
    mouse: bool,
    outputs: Sender<Output>,
    /// The outputs for which no [`Event::Sent`] has come back yet.
    unsent: usize,
}

impl Terminal {
    /// Takes the terminal over, and sends its input and the process's signals to `sink`.
    pub(crate) fn open(sink: impl Sink) -> io::Result<Self> {
        signals::forward(sink.clone())?;
        let (report_panic, crash) = (std::panic::take_hook(), sink.clone());
        std::panic::set_hook(Box::new(move |panic| {
            modes::restore();
            report_panic(panic);
            crash(Event::Crash);
        }));
        modes::take_over().inspect_err(|_| modes::restore())?;
        reader::forward(sink.clone());
        let (outputs, queue) = mpsc::channel::<Output>();
        std::thread::spawn(move || {
            for output in queue {
                if output().is_err() {
                    sink(Event::Quit);
                }
                sink(Event::Sent(Instant::now()));
            }
        });
        Ok(Self {
            shown: Buffer::default(),
            next: Buffer::default(),
            mouse: false,
            outputs,
            unsent: 0,
        })
    }

    /// Whether the terminal has taken all that was sent.
    pub(crate) fn is_ready(&self) -> bool {
        self.unsent == 0
    }

    /// Counts an [`Event::Sent`].
    pub(crate) fn note_sent(&mut self) {
        self.unsent -= 1;
    }

    /// Takes the terminal over again, as after a suspend. The next frame is drawn whole.
    pub(crate) fn take_over(&mut self) {
        (self.shown, self.mouse) = (Buffer::default(), false);
        self.send(modes::take_over);
    }

    /// Puts the terminal back as it was, after all that was sent before.
    pub(crate) fn restore(&mut self) {
        self.send(|| {
            modes::restore();
            Ok(())
        });
    }

    /// Puts back what can be put back in a terminal that does not read.
    pub(crate) fn abandon(self) {
        drop(self);
        modes::leave_raw_mode();
    }

    pub(crate) fn set_mouse(&mut self, on: bool) {
        if std::mem::replace(&mut self.mouse, on) != on {
            self.send_if_taken(move || modes::set_mouse(on));
        }
    }

    /// Puts text on the clipboard by OSC 52, which works over ssh.
    pub(crate) fn copy(&mut self, text: String) {
        self.send_if_taken(move || {
            execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
        });
    }

    /// Draws a frame, and sends what changed in one write.
    pub(crate) fn draw(&mut self, size: Size, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let area = Rect::new(0, 0, size.width, size.height);
        let mut bytes = Vec::new();
        if self.shown.area != area {
            self.shown = Buffer::empty(area);
            queue!(bytes, Clear(ClearType::All))?;
        }
        self.next.resize(area);
        self.next.reset();
        paint(&mut self.next);
        let changes = self.shown.diff(&self.next);
        if !changes.is_empty() {
            CrosstermBackend::new(&mut bytes).draw(changes.into_iter())?;
        }
        std::mem::swap(&mut self.shown, &mut self.next);
        if !bytes.is_empty() {
            self.send_if_taken(move || {
                let mut out = io::stdout().lock();
                out.write_all(&bytes).and_then(|()| out.flush())
            });
        }
        Ok(())
    }

    fn send_if_taken(&mut self, output: impl FnOnce() -> io::Result<()> + Send + 'static) {
        self.send(|| if modes::is_taken() { output() } else { Ok(()) });
    }

    fn send(&mut self, output: impl FnOnce() -> io::Result<()> + Send + 'static) {
        self.unsent += usize::from(self.outputs.send(Box::new(output)).is_ok());
    }
}
