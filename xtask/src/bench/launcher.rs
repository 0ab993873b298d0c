//! How soon the real program paints, and whether it sleeps, seen from a pseudo-terminal.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use driver::Window;
use driver::keys::{DOWN, ENTER, LEFT, RIGHT, UP};

use super::{median, quantile};
use crate::project;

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

pub(super) fn run() -> Result<()> {
    let arcade = project::release_binary()?;
    let home = tempfile::tempdir()?;
    let home = home.path();
    println!("{:<46}{:>10}{:>10}{:>12}", "", "median", "95%", "× floor");

    let floor = starts(Path::new("echo"), home, &["F1"]);
    report("start: `echo`, the floor", &floor, &floor);
    report("start: menu painted", &starts(&arcade, home, &[]), &floor);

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

/// Milliseconds from opening the window to the last byte of the first frame.
fn starts(program: &Path, home: &Path, args: &[&str]) -> Vec<f64> {
    let start = |_| {
        let (command, start) = (driver::command(program, home, args), Instant::now());
        milliseconds(start, Window::open(command, 80, 24).wait_for("F1").settle(QUIET))
    };
    (0..SAMPLES).map(start).collect()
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
