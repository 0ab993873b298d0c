//! How soon the real program paints, and whether it sleeps, seen from a pseudo-terminal.

use std::ffi::OsStr;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use driver::keys::{CTRL_C, CTRL_S, DOWN, ENTER, LEFT, RIGHT, UP};
use driver::{CommandBuilder, Window};

use super::history::write_history;
use super::measure::{Program, median, quantile};

/// The menu of Debian's nbsdgames.
const PEER: &str = "/usr/games/nbnbsdgames";
const GAMES_PLAYED: usize = 100_000;
const SAVES: usize = 200;
const SAMPLES: usize = 100;
/// A frame is complete when the terminal has been silent for this long.
const QUIET: Duration = Duration::from_millis(15);
/// Longer than an autosave waits.
const UNTIL_SAVED: Duration = Duration::from_secs(3);
const IDLE: Duration = Duration::from_secs(5);

/// A screen to measure: the arguments and keys that reach it, and keys that each change it.
struct Case {
    name: &'static str,
    args: &'static [&'static str],
    opening: &'static str,
    keys: &'static [&'static str],
}

/// A preview that moves would pass for the answer to a key.
const STILL_MENU: Case = Case { args: &["--reduced-motion"], ..MENU };
const MENU: Case = Case { name: "menu", args: &[], opening: "", keys: &[DOWN, UP] };
const WORLD: Case = Case {
    name: "Life, a step of a random world",
    args: &["life", "--start", "random"],
    opening: ENTER,
    keys: &["n"],
};
const MINES: Case = Case {
    name: "Minesweeper, advanced",
    args: &["minesweeper", "-d", "a"],
    opening: "",
    keys: &[LEFT, RIGHT],
};

pub(super) fn run(program: &Program) -> Result<()> {
    let arcade = program.path()?;
    let home = tempfile::tempdir()?;
    let home = home.path();
    println!("{:<46}{:>10}{:>10}{:>12}", "", "median", "95%", "× floor");

    let veteran = tempfile::tempdir()?;
    fill_home(&arcade, veteran.path())?;
    let mut starts = vec![
        Start::of("`echo`, the floor", "echo", home, "F1").with(&["F1"]),
        Start::of("the menu, for a new player", &arcade, home, "F1"),
        Start::of("the menu, with a long history", &arcade, veteran.path(), "F1"),
    ];
    let has_peer = Path::new(PEER).exists();
    starts.extend(has_peer.then(|| Start::of("nbsdgames", PEER, home, "Enter a name")));
    // In turns, so that a change in the machine's load falls on all alike.
    for _ in 0..SAMPLES * 3 {
        starts.iter_mut().for_each(Start::measure);
    }
    for start in &starts {
        report(&format!("start: {}", start.name), &start.times, &starts[0].times);
    }
    match &starts[..] {
        [_, _, ours, peer] => {
            println!("start: {:.2} times nbsdgames'", median(&ours.times) / median(&peer.times));
        }
        _ => println!("start: no peer at {PEER}"),
    }

    let mut echo = Window::open(driver::command("cat", home, &[]), 200, 60);
    let floor = presses(&mut echo, &[ENTER]);
    report("key: `cat`, the floor", &floor, &floor);
    for case in [STILL_MENU, MINES, WORLD] {
        let times = presses(&mut open(&arcade, home, &case), case.keys);
        report(&format!("key at 200×60: {}", case.name), &times, &floor);
    }

    for (name, case) in [("menu", MENU), ("stopped world", WORLD)] {
        let mut window = open(&arcade, home, &case);
        window.send(case.keys[0]).settle(UNTIL_SAVED);
        let before = context_switches(&window)?;
        std::thread::sleep(IDLE);
        println!("idle {name}: {} wakes in {IDLE:?}", context_switches(&window)? - before);
    }
    Ok(())
}

fn open(arcade: &Path, home: &Path, case: &Case) -> Window {
    let mut window = Window::open(driver::command(arcade, home, case.args), 200, 60);
    window.wait_for("F1").send(case.opening).settle(QUIET * 10);
    window
}

/// A program to start, and the milliseconds from opening its window to the last byte of its
/// first frame.
struct Start {
    name: &'static str,
    command: CommandBuilder,
    shows: &'static str,
    times: Vec<f64>,
}

impl Start {
    fn of(
        name: &'static str,
        program: impl AsRef<OsStr>,
        home: &Path,
        shows: &'static str,
    ) -> Self {
        Self { name, command: driver::command(program, home, &[]), shows, times: Vec::new() }
    }

    fn with(mut self, args: &[&str]) -> Self {
        self.command.args(args);
        self
    }

    fn measure(&mut self) {
        let (command, start) = (self.command.clone(), Instant::now());
        let mut window = Window::open(command, 80, 24);
        self.times.push(milliseconds(start, window.wait_for(self.shows).settle(QUIET)));
    }
}

/// A player of many years: a long history, many saves, and two games left to continue.
fn fill_home(arcade: &Path, home: &Path) -> Result<()> {
    write_history(&home.join("history/minesweeper"), GAMES_PLAYED)?;
    open(arcade, home, &MINES).send(" ").send(CTRL_C).exit_status();
    let mut window = open(arcade, home, &WORLD);
    window.send("n").send(CTRL_S).settle(QUIET * 10).send(ENTER).settle(QUIET * 10);
    window.send(CTRL_C).exit_status();
    let folder = home.join("saves/life");
    let saved = std::fs::read_dir(&folder)?.next().context("no world was saved")??.path();
    for copy in 1..SAVES {
        std::fs::copy(&saved, folder.join(format!("copy-{copy}.toml")))?;
    }
    Ok(())
}

/// Milliseconds from each key to the last byte of its frame.
fn presses(window: &mut Window, keys: &[&str]) -> Vec<f64> {
    let press = |key: &&str| {
        let start = Instant::now();
        window.send(key).wait_for_output(start);
        milliseconds(start, window.settle(QUIET))
    };
    keys.iter().cycle().take(SAMPLES).map(press).collect()
}

fn milliseconds(start: Instant, window: &Window) -> f64 {
    window.last_output().duration_since(start).as_secs_f64() * 1e3
}

fn report(name: &str, times: &[f64], floor: &[f64]) {
    let (middle, slow) = (median(times), quantile(times, 0.95));
    println!("{name:<46}{middle:>7.2} ms{slow:>7.2} ms{:>12.1}", middle / median(floor));
}

/// How often any thread of the program has gone to sleep, which it does after every wake.
fn context_switches(window: &Window) -> Result<u64> {
    let threads = std::fs::read_dir(format!("/proc/{}/task", window.process_id()));
    let mut total = 0;
    for thread in threads.context("counting wakes needs Linux's /proc")? {
        let status = std::fs::read_to_string(thread?.path().join("status"))?;
        for (_, count) in status.lines().filter_map(|line| line.split_once("ctxt_switches:")) {
            total += count.trim().parse::<u64>()?;
        }
    }
    Ok(total)
}
