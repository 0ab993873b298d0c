//! Life's gallery, seen from a pseudo-terminal: how soon it shows a long list, and answers keys
//! while it makes thumbnails.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use driver::Window;
use driver::keys::{CTRL_C, ENTER, RIGHT};

use super::measure::{Program, median, milliseconds, quantile};

/// Those that a window of 200 by 60 shows.
const CARDS: usize = 28;
const OPENINGS: usize = 9;
const PAGE_DOWN: &str = "\x1b[6~";
const BACKSPACE: &str = "\x7f";
const BETWEEN_KEYS: Duration = Duration::from_millis(30);

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many times 2,400 files and 1,000 worlds
    #[arg(long, value_delimiter = ',', default_value = "1,10")]
    times: Vec<usize>,
    #[command(flatten)]
    program: Program,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let arcade = args.program.path()?;
    println!("{:<16}{:>22}{:>30}", "", "opening: median, worst", "keys: median, 99%, worst");
    for times in &args.times {
        let (files, worlds) = (tempfile::tempdir()?, tempfile::tempdir()?);
        fill(&files.path().join("patterns"), 2400 * times, "rle", |cells| format!("{cells}!\n"))?;
        measure(&arcade, files.path(), "Files", 2400 * times)?;
        fill(&worlds.path().join("saves/life"), 1000 * times, "toml", save)?;
        measure(&arcade, worlds.path(), "Worlds", 1000 * times)?;
    }
    Ok(())
}

pub(super) fn save(cells: &str) -> String {
    format!(
        "version = 1\ngame = 'life'\nsaved = '2026-01-01T00:00:00Z'\nid = 'a'\nrun = 'a'\nranked = true\n\
         [summary]\nen = 'Generation 0'\npt = 'Geração 0'\n[state]\npattern = '''\n{cells}!'''\n"
    )
}

/// Of every hundred files, 90 have 30 kB, nine have 3 MB and one has 30 MB.
fn fill(folder: &Path, count: usize, ending: &str, wrap: fn(&str) -> String) -> Result<()> {
    std::fs::create_dir_all(folder)?;
    let path = |number: usize| folder.join(format!("p{number:05}.{ending}"));
    let row = |number: usize| format!("{}b{}$\n", 1 + number % 7, "o2b3ob2o3b".repeat(300));
    for number in 0..count {
        let (first, rows) = match number % 100 {
            1 => (1, 10_000),
            2..=10 => (2, 1000),
            _ => (0, 10),
        };
        if number == first {
            std::fs::write(path(number), wrap(&(0..rows).map(row).collect::<String>()))?;
        } else {
            std::fs::hard_link(path(first), path(number))?;
        }
    }
    Ok(())
}

/// Opening is timed in a program that has just started, until the whole list is on show.
fn measure(arcade: &Path, home: &Path, shelf: &str, count: usize) -> Result<()> {
    std::fs::create_dir_all(home.join("progress"))?;
    let (mut openings, mut keys) = (Vec::new(), Vec::new());
    for _ in 0..OPENINGS {
        // Each opens on the first page.
        std::fs::write(
            home.join("progress/life.toml"),
            format!(
                "version = 1\n[state.gallery]\nfolder = 'patterns'\nworlds = '{}'",
                shelf.to_lowercase()
            ),
        )?;
        let mut window = Window::open(driver::command(arcade, home, &["life"]), 200, 60);
        window.wait_for("Create").send(ENTER).wait_for("Population 0").settle(BETWEEN_KEYS);
        openings.push(milliseconds(|| {
            _ = window.send("o").wait_for(&format!("{shelf} {count}")).wait_for("p00001");
        }));
        let mut press = |key: &str, sign: &str| {
            keys.push(milliseconds(|| _ = window.send(key).wait_for(sign)));
            std::thread::sleep(BETWEEN_KEYS);
        };
        // A folder's first two cards lead elsewhere.
        let first = if shelf == "Files" { 3 } else { 1 };
        for number in 1..=5 {
            press(RIGHT, &format!(" {} of ", first + number));
        }
        for page in 1..=10 {
            press(PAGE_DOWN, &format!(" {} of ", first + 5 + CARDS * page));
        }
        for _ in 0..3 {
            press("p0001", &format!("{shelf} 10 "));
            press(&BACKSPACE.repeat(5), &format!("{shelf} {count}"));
        }
        window.send(CTRL_C).exit_status();
    }
    let [open, key] = [&openings, &keys]
        .map(|times| [median(times), quantile(times, 0.99), quantile(times, 1.0)]);
    println!(
        "{count:>6} {:<9}{:>9.0} ms{:>7.0} ms{:>10.0} ms{:>6.0} ms{:>5.0} ms",
        shelf.to_lowercase(),
        open[0],
        open[2],
        key[0],
        key[1],
        key[2]
    );
    Ok(())
}
