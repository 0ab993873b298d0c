//! A running world at the end of a slow link. `cargo xtask bench life-display` has the times.

#![cfg(unix)]

mod support;

use std::time::Duration;

use driver::keys::ENTER;
use driver::{Terminal, Window};
use support::{ARCADE, Home};

const RATE: u32 = 50_000;

fn soup(home: &Home, terminal: Terminal) -> Window {
    let args = ["life", "--columns", "380", "--rows", "210", "--start", "random", "--seed", "1"];
    let command = driver::command(ARCADE, home.root(), &args);
    let mut window = Window::open_in(Terminal { rate: Some(RATE), ..terminal }, command, 200, 60);
    window.wait_for("Create").send(ENTER).wait_for("Generation 0");
    window
}

#[test]
fn colour_is_dropped_and_little_follows_the_stop_key() {
    let ssh = Terminal { is_buffered: true, ..Terminal::default() };
    let silent = Terminal { answers: Vec::new(), ..Terminal::default() };
    for terminal in [ssh, silent] {
        let home = Home::new();
        let mut window = soup(&home, terminal);
        window.send(" ").wait_for("The connection is slow");
        let start = window.output().len();
        while window.output().len() < start + 2 * RATE as usize {
            std::thread::sleep(Duration::from_millis(50));
        }
        let sent = window.send(" ").output().len();
        window.wait_for("Space run").settle(Duration::from_millis(500));
        let backlog = window.output().len() - sent;
        assert!(backlog < 2 * RATE as usize, "{backlog} bytes after the key");
    }
}

#[test]
fn a_counted_run_shows_every_step_in_a_frame_that_does_not_tear() {
    let home = Home::new();
    home.write("r.rle", "b2o$2o$bo!");
    let terminal = Terminal { rate: Some(2_000), is_buffered: true, ..Terminal::default() };
    let command = driver::command(ARCADE, home.root(), &["life", "r.rle"]);
    let mut window = Window::open_in(terminal, command, 80, 24);
    window.wait_for("Generation 0").send("N").wait_for("╭").send("kk9\r1\r\r");
    window.wait_for("Generation 9").wait_for_frame();
    let (output, mut screen) = (window.output(), driver::blank_screen(80, 24));
    let mut seen = Vec::new();
    for frame in String::from_utf8_lossy(&output).split_inclusive("\x1b[?2026l") {
        screen.process(frame.as_bytes());
        let text = driver::text_of(screen.screen());
        seen.extend(text.split("Generation ").nth(1).and_then(|rest| rest.chars().next()));
    }
    seen.dedup();
    assert_eq!(String::from_iter(seen), "0123456789");
}
