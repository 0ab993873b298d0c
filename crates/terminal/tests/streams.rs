//! Terminals side by side in one process, each at the end of streams in memory.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};

use game::{Device, Key, Look, UserInput};
use ratatui::layout::Size;
use ratatui::style::{Color, Style};
use terminal::{Decoder, Description, Drawn, Event, Graphics, Mode, Terminal, Window};

/// Holds so many writes, and then blocks until they are read.
struct Stream(SyncSender<Vec<u8>>);

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.send(bytes.to_vec()).map(|()| bytes.len()).map_err(io::Error::other)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Visitor {
    terminal: Terminal,
    decoder: Decoder,
    window: Window,
    events: Receiver<Event>,
    written: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
}

impl Visitor {
    fn new(description: Description, columns: u16, backlog: usize) -> Self {
        let ((stream, written), (sink, events)) = (mpsc::sync_channel(backlog), mpsc::channel());
        let (mut terminal, decoder) =
            Terminal::open(description, Stream(stream), move |event| _ = sink.send(event)).unwrap();
        terminal.enter(Mode::Screen);
        let window = Window { cells: Size::new(columns, 5), pixels: Size::ZERO };
        Self { terminal, decoder, window, events, written, emulator: vt100::Parser::default() }
    }

    /// Draws `text` in red, at the right edge.
    fn draw(&mut self, text: &str) -> Device {
        let canvas = self.terminal.canvas(self.window, Graphics::Auto, Look::default());
        self.terminal.draw(&canvas, |buf| {
            let x = buf.area.width - text.len() as u16;
            buf.set_string(x, 0, text, Style::new().fg(Color::Indexed(196)));
            Drawn::default()
        });
        canvas.device
    }

    /// Waits until all is written, and returns what was typed meanwhile.
    fn settle(&mut self) -> Vec<UserInput> {
        let mut typed = Vec::new();
        while let Some(event) = if self.terminal.is_ready() {
            self.events.try_recv().ok()
        } else {
            self.events.recv().ok()
        } {
            match event {
                Event::Input(input, _) => typed.push(input),
                Event::Report(report) => _ = self.terminal.take(report),
                Event::Closed => unreachable!("the stream is open"),
            }
        }
        self.written.try_iter().for_each(|bytes| self.emulator.process(&bytes));
        typed
    }

    fn color_at(&self, column: u16) -> vt100::Color {
        self.emulator.screen().cell(0, column).unwrap().fgcolor()
    }
}

fn term(name: &'static str) -> Description {
    Description::from_variables(|variable| (variable == "TERM").then(|| name.into()))
}

#[test]
fn two_terminals_keep_their_own_size_colours_keys_and_replies() {
    let latin = Description { legacy_encoding: Some(encoding_rs::WINDOWS_1252), ..term("linux") };
    let (mut ana, mut bia) = (Visitor::new(term("xterm"), 10, 99), Visitor::new(latin, 6, 99));
    ana.draw("Ana");
    bia.draw("Bia");
    ana.decoder.feed(b"\x1b]11;rgb:ff/ff/ff\x07\x1b[?62c\x1b[");
    bia.decoder.feed(b"\x1b[?6c\xe3\x1b");
    ana.decoder.feed(b"A");
    assert!(ana.decoder.timeout().is_none() && bia.decoder.timeout().is_some());
    bia.decoder.time_out();

    assert_eq!(ana.settle(), [UserInput::Key(Key::Up)]);
    assert_eq!(bia.settle(), [Key::Char('ã'), Key::Esc].map(UserInput::Key));
    assert_eq!([&ana, &bia].map(|it| it.emulator.screen().contents()), ["       Ana", "   Bia"]);
    assert_eq!([ana.color_at(7), bia.color_at(3)], [196, 9].map(vt100::Color::Idx));
    assert_eq!([ana.draw("Ana").ground, bia.draw("Bia").ground], [Some([255; 3]), None]);

    ana.terminal.leave();
    ana.settle();
    bia.settle();
    assert_eq!([&ana, &bia].map(|it| it.emulator.screen().alternate_screen()), [false, true]);
}

#[test]
fn one_that_stops_reading_holds_up_none_of_two_hundred() {
    let mut stalled = Visitor::new(term("xterm"), 3, 0);
    stalled.draw("?");
    let mut visitors: Vec<_> = (0..200).map(|_| Visitor::new(term("xterm"), 3, 99)).collect();
    for (number, visitor) in visitors.iter_mut().enumerate() {
        visitor.draw(&format!("{number:03}"));
    }
    for (number, visitor) in visitors.iter_mut().enumerate() {
        visitor.settle();
        assert_eq!(visitor.emulator.screen().contents(), format!("{number:03}"));
    }
    assert!(stalled.events.try_recv().is_err());
    drop(stalled.written);
    assert!(matches!(stalled.events.recv(), Ok(Event::Closed)));
}
