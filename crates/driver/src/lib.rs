//! Drives a program in a pseudo-terminal, as a player would: for end-to-end tests, benchmarks
//! and pictures. Whatever goes wrong panics, with the screen in the message.

#![expect(clippy::expect_used, clippy::missing_panics_doc, reason = "for tests")]

mod link;
pub mod page;
mod process;
mod server;
pub mod ssh;

use std::ffi::OsStr;
use std::io::Write;
use std::num::NonZeroU16;
use std::path::Path;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, Weak, mpsc};
use std::time::{Duration, Instant};

pub use link::Terminal;
pub use portable_pty::CommandBuilder;
use portable_pty::{Child, MasterPty, PtySize, native_pty_system};
pub use server::Server;
use unicode_width::UnicodeWidthStr;
pub use vt100;

/// What a terminal sends for the keys that have no character.
#[expect(missing_docs, reason = "the names are the keys")]
pub mod keys {
    pub const UP: &str = "\x1b[A";
    pub const DOWN: &str = "\x1b[B";
    pub const RIGHT: &str = "\x1b[C";
    pub const LEFT: &str = "\x1b[D";
    pub const END: &str = "\x1b[F";
    pub const ENTER: &str = "\r";
    /// Spelled out in full, so that the next key cannot be taken for the rest of a sequence.
    pub const ESC: &str = "\x1b[27u";
    pub const F1: &str = "\x1bOP";
    pub const F2: &str = "\x1bOQ";
    pub const CTRL_C: &str = "\x03";
    pub const CTRL_S: &str = "\x13";
    pub const CTRL_Z: &str = "\x1a";
}

/// What ends each frame.
pub const FRAME_END: &[u8] = b"\x1b[?2026l";

/// Only a hang takes this long, even on a busy machine.
const PATIENCE: Duration = Duration::from_mins(1);

/// A call of `program` in English and in colour, with all its files in `home`.
pub fn command(program: impl AsRef<OsStr>, home: &Path, args: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(args);
    command.cwd(home);
    command.env("ARCADE_HOME", home);
    command.env("TERM", "xterm-256color");
    command.env("LANG", "en_US.UTF-8");
    // So that no test reaches the clipboard of the desktop that it runs on.
    command.env("SSH_TTY", "/dev/tty");
    for variable in [
        "LANGUAGE",
        "LC_ALL",
        "LC_MESSAGES",
        "NO_COLOR",
        "LC_CTYPE",
        "COLORTERM",
        "TMUX",
        "ZELLIJ",
        "STY",
        "COLUMNS",
        "LINES",
    ] {
        command.env_remove(variable);
    }
    command
}

/// A terminal window with a program in it, which is killed when this is dropped.
pub struct Window {
    program: Program,
    master: Box<dyn MasterPty + Send>,
    keyboard: Arc<Keyboard>,
    cell: (u16, u16),
    display: Arc<(Mutex<Display>, Condvar)>,
}

type Keyboard = Mutex<Box<dyn Write + Send>>;

struct Display {
    parser: vt100::Parser,
    output: Vec<u8>,
    last_output: Instant,
    closed: bool,
    stalled: bool,
}

impl Window {
    /// Starts a program in a window of `columns` × `rows`.
    pub fn open(command: CommandBuilder, columns: u16, rows: u16) -> Self {
        Self::open_in(Terminal::default(), command, columns, rows)
    }

    /// The same, in a terminal of some kind.
    pub fn open_in(terminal: Terminal, command: CommandBuilder, columns: u16, rows: u16) -> Self {
        let (size, cell) = (pty_size(columns, rows, terminal.cell), terminal.cell);
        let pty = native_pty_system().openpty(size).expect("a pseudo-terminal");
        let parser = blank_screen(columns, rows);
        let (output, last_output) = (Vec::new(), Instant::now());
        let blank = Display { parser, output, last_output, closed: false, stalled: false };
        let display = Arc::new((Mutex::new(blank), Condvar::new()));
        let mut arrive =
            terminal.carry(pty.master.try_clone_reader().expect("the terminal's output"));
        let keyboard =
            Arc::new(Mutex::new(pty.master.take_writer().expect("the terminal's input")));
        let answers = answering(Arc::downgrade(&keyboard));
        let child = pty.slave.spawn_command(command).expect("the program to start");
        let shared = Arc::clone(&display);
        std::thread::spawn(move || {
            loop {
                let bytes = arrive();
                let (arrived, count) = (Instant::now(), bytes.len());
                let Ok(mut display) = shared.0.lock() else { return };
                if display.closed || display.stalled {
                    return;
                }
                display.parser.process(&bytes);
                display.output.extend(&bytes);
                let answer = terminal.answer(&display.output, display.output.len() - count);
                if !answer.is_empty() {
                    _ = answers.send((arrived + terminal.delay, answer));
                }
                (display.last_output, display.closed) = (arrived, count == 0);
                shared.1.notify_all();
                if count == 0 {
                    return;
                }
            }
        });
        Self { program: Program(Some(child)), master: pty.master, keyboard, cell, display }
    }

    /// Types.
    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.send_bytes(keys.as_bytes())
    }

    /// Types what is not UTF-8.
    pub fn send_bytes(&mut self, keys: &[u8]) -> &mut Self {
        let typed = self.keyboard.lock().expect("a sound keyboard").write_all(keys);
        typed.expect("the terminal to take keys");
        self
    }

    /// Presses and releases a button (0 left, 1 middle, 2 right) on a cell, counted from 0.
    pub fn click(&mut self, button: u8, (column, row): (u16, u16)) -> &mut Self {
        let place = format!("\x1b[<{button};{};{}", column + 1, row + 1);
        self.send(&format!("{place}M{place}m"))
    }

    /// Waits for `text`, and clicks it.
    #[track_caller]
    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let place = self.find(text);
        self.click(0, place)
    }

    /// Waits for `text`, and returns its column and row.
    #[track_caller]
    pub fn find(&mut self, text: &str) -> (u16, u16) {
        place_of(text, &self.wait_for(text).text()).expect("the text to stay")
    }

    /// Resizes the window.
    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.lock().parser.screen_mut().set_size(at_least_one(rows), at_least_one(columns));
        self.master.resize(pty_size(columns, rows, self.cell)).expect("the terminal to resize");
        self
    }

    /// Waits until `text` is on the screen.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |screen| text_of(screen).contains(text))
    }

    /// Waits until `text` has left the screen.
    #[track_caller]
    pub fn wait_for_no(&mut self, text: &str) -> &mut Self {
        self.wait_until(&format!("no {text}"), |screen| !text_of(screen).contains(text))
    }

    /// Waits until the screen is as described by `what`.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, test: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let seen = self.wait(|display| test(display.parser.screen()));
        assert!(seen, "waited in vain for {what:?}:\n{}", self.text());
        self
    }

    /// Waits until all that the program has written is as described by `what`.
    #[track_caller]
    pub fn wait_until_written(&mut self, what: &str, test: impl Fn(&[u8]) -> bool) -> &mut Self {
        let seen = self.wait(|display| test(&display.output));
        assert!(seen, "waited in vain for {what:?}:\n{}", self.text());
        self
    }

    /// Waits until the program has written something after `time`.
    #[track_caller]
    pub fn wait_for_output(&mut self, time: Instant) -> &mut Self {
        assert!(self.wait(|display| display.last_output > time), "no answer:\n{}", self.text());
        self
    }

    /// Waits until the frame that is being drawn has ended.
    #[track_caller]
    pub fn wait_for_frame(&mut self) -> &mut Self {
        let from = self.lock().output.len().saturating_sub(FRAME_END.len());
        let has_ended =
            self.wait(|display| memchr::memmem::find(&display.output[from..], FRAME_END).is_some());
        assert!(has_ended, "the frame does not end:\n{}", self.text());
        self
    }

    /// Waits until nothing has been drawn for `quiet`.
    pub fn settle(&mut self, quiet: Duration) -> &mut Self {
        std::thread::sleep(quiet);
        while let Some(rest) = quiet.checked_sub(self.last_output().elapsed()) {
            std::thread::sleep(rest);
        }
        self
    }

    /// Waits for the program to end, and returns its exit status.
    #[track_caller]
    pub fn exit_status(&mut self) -> u32 {
        assert!(self.wait(|display| display.closed), "it does not end:\n{}", self.text());
        let status = self.program.0.as_mut().and_then(|child| child.wait().ok());
        status.expect("the program's status").exit_code()
    }

    /// Stops reading what the program writes, as a link that has stalled does.
    pub fn stall(&mut self) -> &mut Self {
        self.lock().stalled = true;
        self
    }

    /// As [`Window::exit_status`], for a window that has stalled.
    #[track_caller]
    pub fn exit_status_unread(&mut self) -> u32 {
        let (child, start) = (self.program.0.as_mut().expect("a running program"), Instant::now());
        loop {
            if let Some(status) = child.try_wait().expect("the program's status") {
                return status.exit_code();
            }
            assert!(start.elapsed() < PATIENCE, "it does not end");
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    /// Sends a signal, by a name such as `TERM`.
    pub fn signal(&mut self, name: &str) -> &mut Self {
        process::signal(self.process_id(), name);
        self
    }

    /// Closes the window on a program that is still running, and returns the program.
    pub fn close(mut self) -> Box<dyn Child + Send + Sync> {
        // The reader holds the terminal open too, until some output wakes it.
        self.lock().closed = true;
        self.resize(90, 30);
        let start = Instant::now();
        while Arc::strong_count(&self.display) > 1 {
            assert!(start.elapsed() < PATIENCE, "the program does not answer a resize");
            std::thread::sleep(Duration::from_millis(1));
        }
        // Dropping the keyboard types a line end, which an unfinished paste swallows.
        self.send("\x1b[200~");
        self.program.0.take().expect("a running program")
    }

    /// The program's process.
    pub fn process_id(&self) -> u32 {
        self.program.0.as_ref().and_then(|child| child.process_id()).expect("a running program")
    }

    /// The screen as text.
    pub fn text(&self) -> String {
        text_of(self.lock().parser.screen())
    }

    /// The screen with its colours and modes.
    pub fn screen(&self) -> vt100::Screen {
        self.lock().parser.screen().clone()
    }

    /// All that the program has written.
    pub fn output(&self) -> Vec<u8> {
        self.lock().output.clone()
    }

    /// When the program last wrote.
    pub fn last_output(&self) -> Instant {
        self.lock().last_output
    }

    /// Whether the terminal is as a shell expects it.
    pub fn is_restored(&self) -> bool {
        #[cfg(unix)]
        let raw = self
            .master
            .get_termios()
            .is_some_and(|modes| !modes.local_flags.iter_names().any(|(name, _)| name == "ICANON"));
        #[cfg(not(unix))]
        let raw = false;
        let screen = self.screen();
        let mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        !(raw
            || mouse
            || screen.alternate_screen()
            || screen.hide_cursor()
            || screen.bracketed_paste())
    }

    fn lock(&self) -> MutexGuard<'_, Display> {
        self.display.0.lock().expect("the screen's reader to be sound")
    }

    fn wait(&self, test: impl Fn(&Display) -> bool) -> bool {
        let pending = |display: &mut Display| !test(display) && !display.closed;
        let waited = self.display.1.wait_timeout_while(self.lock(), PATIENCE, pending);
        waited.is_ok_and(|(display, _)| test(&display))
    }
}

/// A child process that does not outlive its window by accident.
struct Program(Option<Box<dyn Child + Send + Sync>>);

impl Drop for Program {
    fn drop(&mut self) {
        if let Some(child) = &mut self.0
            && matches!(child.try_wait(), Ok(None))
        {
            _ = child.kill();
            _ = child.wait();
        }
    }
}

/// A screen to replay output on.
pub fn blank_screen(columns: u16, rows: u16) -> vt100::Parser {
    vt100::Parser::new(at_least_one(rows), at_least_one(columns), 0)
}

/// A screen as text, a line a row.
pub fn text_of(screen: &vt100::Screen) -> String {
    screen.rows(0, screen.size().1.get()).collect::<Vec<_>>().join("\n")
}

/// The column and row at which `text` starts on a screen.
fn place_of(text: &str, screen: &str) -> Option<(u16, u16)> {
    let place = |(line, row): (&str, u16)| Some((line.split_once(text)?.0.width() as u16, row));
    screen.lines().zip(0..).find_map(place)
}

/// A way to type each text at its time. It does not keep the window open.
fn answering(keyboard: Weak<Keyboard>) -> mpsc::Sender<(Instant, String)> {
    let (answers, queue) = mpsc::channel::<(Instant, String)>();
    std::thread::spawn(move || {
        queue.into_iter().try_for_each(|(time, answer)| {
            std::thread::sleep(time.saturating_duration_since(Instant::now()));
            keyboard.upgrade()?.lock().ok()?.write_all(answer.as_bytes()).ok()
        })
    });
    answers
}

fn pty_size(cols: u16, rows: u16, (width, height): (u16, u16)) -> PtySize {
    PtySize { rows, cols, pixel_width: cols * width, pixel_height: rows * height }
}

fn at_least_one(cells: u16) -> NonZeroU16 {
    NonZeroU16::new(cells).unwrap_or(NonZeroU16::MIN)
}
