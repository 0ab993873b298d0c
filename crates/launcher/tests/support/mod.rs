//! The real `arcade`, in a home of its own.

#![allow(dead_code, reason = "each test program uses a part")]
#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use driver::Window;
use driver::keys::{ENTER, RIGHT};
use minesweeper_core::files::Document;
use minesweeper_core::rules::{Act, Cell, Replay};

/// `cargo xtask cross` names a script that runs it under an emulator.
pub(crate) const ARCADE: &str = match option_env!("ARCADE_UNDER_TEST") {
    Some(script) => script,
    None => env!("CARGO_BIN_EXE_arcade"),
};

/// An empty folder that is both `ARCADE_HOME` and the working folder.
pub(crate) struct Home(tempfile::TempDir);

/// What a command that prints left behind.
#[derive(Debug)]
pub(crate) struct Printed {
    pub(crate) status: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Home {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn root(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn path(&self, file: &str) -> PathBuf {
        self.root().join(file)
    }

    pub(crate) fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        std::fs::write(self.path(file), contents).unwrap();
    }

    /// A file's text; empty if there is no such file.
    pub(crate) fn read(&self, file: &str) -> String {
        std::fs::read_to_string(self.path(file)).unwrap_or_default()
    }

    /// Waits until the running program has written `text` to a file.
    #[track_caller]
    pub(crate) fn wait_for(&self, file: &str, text: &str) {
        let start = Instant::now();
        while !self.read(file).contains(text) {
            assert!(
                start.elapsed().as_secs() < 60,
                "{file} never held {text:?}:\n{}",
                self.read(file)
            );
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    /// Starts the arcade in an 80×24 window, and waits for its first frame.
    pub(crate) fn play(&self, args: &[&str]) -> Window {
        let mut window = Window::open(driver::command(ARCADE, self.root(), args), 80, 24);
        window.wait_for("F1");
        window
    }

    /// A call without a terminal, in English.
    pub(crate) fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(ARCADE);
        command.args(args).current_dir(self.root()).env("ARCADE_HOME", self.root());
        command.env("LC_ALL", "en_US.UTF-8").env_remove("LANGUAGE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub(crate) fn run(&self, args: &[&str]) -> Printed {
        self.pipe(args, b"")
    }

    /// Runs a command that prints, with `input` as its standard input.
    pub(crate) fn pipe(&self, args: &[&str], input: &[u8]) -> Printed {
        let mut child = self.command(args).spawn().unwrap();
        // The command may end without reading.
        _ = child.stdin.take().unwrap().write_all(input);
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let status = output.status.code().unwrap();
        Printed { status, out: text(output.stdout), err: text(output.stderr) }
    }
}

/// Starts an empty Life world, and draws a row of `cells` live cells in it.
pub(crate) fn draw_world(home: &Home, cells: usize) -> Window {
    let mut window = home.play(&["life"]);
    window.wait_for("Create").send(ENTER).wait_for("Population 0");
    window.send(&[ENTER, RIGHT].concat().repeat(cells)).wait_for(&format!("Population {cells}"));
    window
}

/// Starts an advanced game, which no first reveal can win, and reads its mines from the save.
pub(crate) fn begin_minesweeper(home: &Home) -> (Window, Vec<Vec<u8>>) {
    const SAVE: &str = "saves/minesweeper.toml";
    let mut window = home.play(&["minesweeper", "-d", "a"]);
    window.send(" ");
    home.wait_for(SAVE, "position");
    let save: toml::Table = home.read(SAVE).parse().unwrap();
    let replay: Replay = save["state"]["replay"].clone().try_into().unwrap();
    (window, replay.minefield().to_string().lines().map(Vec::from).collect())
}

/// The keys that reveal each cell marked with `symbol`.
pub(crate) fn reveals(mines: &[Vec<u8>], symbol: u8) -> Vec<String> {
    let cells = (0..15).flat_map(|row| (0..30).map(move |column| (row, column)));
    let wanted = cells.filter(|&(row, column)| mines[row][column] == symbol);
    wanted.map(|(row, column)| format!("g{} {}\r ", row + 1, column + 1)).collect()
}

/// As EVF: an opening onto a 1-2-1, a wrong flag after a wait, and the chord that it makes fatal.
pub(crate) fn lost_game() -> Vec<u8> {
    let Ok(Document::Board(minefield)) = Document::read("", b"...\n...\n*.*\n...\n.*.", None)
    else {
        unreachable!()
    };
    let (mut replay, at) = (Replay::new(minefield), |row, column| Cell { row, column });
    for (time, act) in
        [(0, Act::Open(at(0, 0))), (2500, Act::Flag(at(2, 1))), (2750, Act::Chord(at(1, 0)))]
    {
        replay.record(Duration::from_millis(time), act);
    }
    replay.to_evf()
}
