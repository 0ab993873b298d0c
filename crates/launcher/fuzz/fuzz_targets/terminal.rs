//! Any bytes from a terminal, such as an ssh visitor's, are input or replies, however they are
//! split. No key is a control character, and a frame can still be drawn.

#![no_main]

use std::sync::mpsc;

use game::typography::is_control;
use game::{Key, Look, UserInput};
use terminal::{Description, Drawn, Event, Graphics, Mode, Terminal, Window};

/// No UTF-8 has these. One ends a read, and the other a read after which nothing comes in time.
const READ: u8 = 0xfe;
const PAUSE: u8 = 0xff;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (sink, events) = mpsc::channel();
    let (mut terminal, mut decoder) =
        Terminal::open(Description::default(), std::io::sink(), move |it| _ = sink.send(it))
            .expect("a thread");
    terminal.enter(Mode::Screen);
    for burst in bytes.split(|byte| *byte == PAUSE) {
        burst.split(|byte| *byte == READ).for_each(|read| decoder.feed(read));
        assert!(decoder.pending() <= bytes.len());
        decoder.time_out();
    }
    for event in events.try_iter() {
        match event {
            Event::Input(UserInput::Key(Key::Char(key)), _) => assert!(!is_control(key)),
            Event::Report(report) => _ = terminal.take(report),
            Event::Input(..) | Event::Closed => {}
        }
    }
    let window = Window { cells: (8, 3).into(), pixels: (0, 0).into() };
    let canvas = terminal.canvas(window, Graphics::Auto, Look::default());
    terminal.draw(&canvas, |_| Drawn::default());
});
