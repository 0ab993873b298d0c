//! Whether a long history slows the real program: ten entries beside 100,000.

use std::fmt::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use driver::Window;
use driver::keys::{ENTER, ESC};

use super::measure::{Program, median, quantile};

const SIZES: [usize; 2] = [10, 100_000];
pub(super) const ENTRIES_PER_PAGE: usize = 100;
/// A whole page, so that one of the samples fills it.
const FINISHES: usize = ENTRIES_PER_PAGE;
/// With these, an entry has all that Minesweeper stores, and every chart has its samples.
const OTHER_FIGURES: &str = "3bv-cleared efficiency flags chords hints zini left left-wasted right \
    right-wasted chords-wasted";
const OPENINGS: usize = 20;
const QUIET: Duration = Duration::from_millis(30);

pub(super) fn run(program: &Program) -> Result<()> {
    let arcade = program.path()?;
    println!("{:<34}{:>9}{:>11}{:>11}{:>9}", "", "entries", "median", "worst", "× ten");
    let mut baselines = Vec::new();
    for size in SIZES {
        let home = tempfile::tempdir()?;
        let folder = home.path().join("history/minesweeper");
        write_history(&folder, size)?;
        let open = |args| Window::open(driver::command(&arcade, home.path(), args), 80, 24);
        // The first opening writes the summary that playing keeps up to date.
        let mut openings = statistics(&mut open(&[]));
        let rows = [
            ("statistics, without a summary", vec![openings.remove(0)]),
            ("statistics", openings),
            ("finishing a game", finishes(&mut open(&["minesweeper", "-d", "a"]), &folder)),
        ];
        for (index, (name, times)) in rows.iter().enumerate() {
            let (middle, worst) = (median(times), quantile(times, 1.0));
            baselines.push(middle);
            let ratio = middle / baselines[index];
            println!("{name:<34}{size:>9}{middle:>8.1} ms{worst:>8.1} ms{ratio:>9.1}");
        }
    }
    Ok(())
}

/// Thirty games a day at three levels, in the pages that `docs/files.md` describes.
pub(super) fn write_history(folder: &Path, entries: usize) -> Result<()> {
    std::fs::create_dir_all(folder)?;
    for first in (0..entries).step_by(ENTRIES_PER_PAGE) {
        let mut page = String::from("version = 1\n");
        for game in first..entries.min(first + ENTRIES_PER_PAGE) {
            let days = game / 30;
            let day =
                format!("{}-{:02}-{:02}", 2015 + days / 336, days / 28 % 12 + 1, days % 28 + 1);
            let level = ["beginner", "intermediary", "advanced"][game % 3];
            let (result, time) = (["won", "lost"][game % 2], 20_000 + game * 7919 % 90_000);
            writeln!(
                page,
                "[[games]]\nwhen = '{day}T12:00:00Z'\nday = '{day}'\nlevel = '{level}'\n\
                 result = '{result}'\nranked = true\n[games.figures]\ntime = {time}\n3bv = 40\nclicks = 60"
            )?;
            for (figure, value) in OTHER_FIGURES.split(' ').zip(game % 50..) {
                writeln!(page, "{figure} = {value}")?;
            }
        }
        let is_full = first + ENTRIES_PER_PAGE <= entries;
        let name =
            if is_full { format!("{:06}", first / ENTRIES_PER_PAGE + 1) } else { "latest".into() };
        std::fs::write(folder.join(name).with_extension("toml"), page)?;
    }
    Ok(())
}

/// Milliseconds from the click to the last byte of the pictures.
fn statistics(window: &mut Window) -> Vec<f64> {
    window.wait_for("F1").send(ENTER);
    let open = |_| {
        let (place, start) =
            (window.wait_for("How to play").settle(QUIET).find("Statistics"), Instant::now());
        let shown = window.click(0, place).wait_for("Days played").settle(QUIET).last_output();
        window.send(ESC);
        shown.duration_since(start).as_secs_f64() * 1e3
    };
    (0..=OPENINGS).map(open).collect()
}

/// Milliseconds from the key that gives a board up until the last write to the history is synced
/// and in place.
fn finishes(window: &mut Window, folder: &Path) -> Vec<f64> {
    let state = || {
        ["latest.toml", "summary.toml"]
            .map(|name| folder.join(name).metadata().ok().map(|m| m.len()))
    };
    let finish = |_| {
        window.wait_for("F1").send(" ").settle(QUIET);
        let (mut seen, start) = (state(), Instant::now());
        window.send("n");
        let mut changed = None;
        while changed.is_none_or(|at: Instant| at.elapsed() < QUIET * 3) {
            std::thread::sleep(Duration::from_micros(200));
            if std::mem::replace(&mut seen, state()) != seen {
                changed = Some(Instant::now());
            }
        }
        changed.map_or(f64::NAN, |at| at.duration_since(start).as_secs_f64() * 1e3)
    };
    (0..FINISHES).map(finish).collect()
}
