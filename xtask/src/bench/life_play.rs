//! Life as it is played, seen from a pseudo-terminal: how soon a key is answered while Golly's
//! patterns run, and how long huge worlds take to save and resume.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use driver::Window;
use driver::keys::{CTRL_C, ENTER};

use super::life::work::{find, speed_keys};
use super::measure::{Program, median, milliseconds, quantile};

const BETWEEN_KEYS: Duration = Duration::from_millis(30);
const HUGE: &str = "metapixel-p216-gun.mc.gz";
const SAVES: usize = 5;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder of Golly's patterns
    #[arg(long, default_value = "/usr/share/golly/Patterns")]
    patterns: PathBuf,
    /// Only the patterns whose path holds one of these
    #[arg(long, value_delimiter = ',')]
    only: Vec<String>,
    /// For how long each pattern runs; 0 measures only saving
    #[arg(long, default_value_t = 1.0)]
    seconds: f64,
    /// The speeds, each a k for 2^k generations a frame
    #[arg(long, value_delimiter = ',', default_value = "48")]
    speeds: Vec<usize>,
    #[command(flatten)]
    program: Program,
}

pub(super) fn run(args: &Args) -> Result<()> {
    ensure!(args.patterns.is_dir(), "{} is missing: install Golly", args.patterns.display());
    let arcade = args.program.path()?;
    let huge =
        find(&args.patterns, HUGE).with_context(|| format!("no {HUGE} among the patterns"))?;
    let huge = ["life", &huge.to_string_lossy()];
    let soup = ["life", "--columns", "8192", "--rows", "8192", "--start", "random"];
    println!("{:<34}{:>10}{:>12}{:>10}", "", "save", "resume", "file");
    saving("metapixel gun, one cell changed", &arcade, &huge, ENTER, "Generation 0")?;
    saving("metapixel gun, generation 1", &arcade, &huge, "n", "Generation 1")?;
    saving("8192×8192 at random", &arcade, &soup, ENTER, "Population 23,")?;
    if args.seconds > 0.0 {
        let files = pattern_files(&args.patterns, &args.only)?;
        for &speed in &args.speeds {
            keys_while_running(&arcade, &files, speed, Duration::from_secs_f64(args.seconds))?;
        }
    }
    Ok(())
}

/// Times Ctrl+C until the program has ended, and `--resume` until the world is on show.
fn saving(name: &str, arcade: &Path, args: &[&str], keys: &str, sign: &str) -> Result<()> {
    let (mut saves, mut resumes, mut bytes) = (Vec::new(), Vec::new(), 0);
    for _ in 0..SAVES {
        let home = tempfile::tempdir()?;
        let mut window = open(arcade, home.path(), args);
        let opened = if args.contains(&"--start") { "Create" } else { "Population" };
        window.wait_for(opened).send(keys).wait_for(sign).settle(BETWEEN_KEYS);
        saves.push(milliseconds(|| _ = window.send(CTRL_C).exit_status()));
        bytes = std::fs::metadata(home.path().join("saves/life.toml"))?.len();
        let resume = || _ = open(arcade, home.path(), &["life", "--resume"]).wait_for(sign);
        resumes.push(milliseconds(resume));
    }
    let (save, resume) = (median(&saves), median(&resumes));
    println!("{name:<34}{save:>7.0} ms{resume:>9.0} ms{:>7} kB", bytes / 1000);
    Ok(())
}

fn keys_while_running(
    arcade: &Path,
    files: &[PathBuf],
    speed: usize,
    time: Duration,
) -> Result<()> {
    let (mut running, mut stopped, mut slowest) = (Vec::new(), Vec::new(), Vec::new());
    for file in files {
        let home = tempfile::tempdir()?;
        let mut window = open(arcade, home.path(), &["life", &file.to_string_lossy()]);
        window.wait_for("Population").send(&speed_keys(speed));
        stopped.extend(presses(window.settle(BETWEEN_KEYS), Duration::ZERO));
        let times = presses(window.send(" "), time);
        slowest.push((quantile(&times, 1.0), file));
        running.extend(times);
    }
    println!("\n{} patterns at 200×60, 2^{speed} generations a frame", files.len());
    for (name, times) in [("stopped", &stopped), ("running", &running)] {
        let [middle, slow, worst] = [0.5, 0.99, 1.0].map(|share| quantile(times, share));
        let late = times.iter().filter(|time| **time > 50.0).count();
        println!(
            "{name}: {} keys, median {middle:.1} ms, 99% {slow:.1} ms, worst {worst:.1} ms, \
             {late} over 50 ms",
            times.len()
        );
    }
    slowest.sort_by(|a, b| b.0.total_cmp(&a.0));
    for (worst, file) in slowest.iter().take(5) {
        println!("{worst:>8.1} ms  {}", file.display());
    }
    Ok(())
}

/// Opens and closes the menu of actions, at least once, and times each until it shows.
fn presses(window: &mut Window, time: Duration) -> Vec<f64> {
    const SIGN: &str = "Back to the start";
    let (start, mut times) = (Instant::now(), Vec::new());
    while times.is_empty() || start.elapsed() < time {
        times.push(milliseconds(|| _ = window.send("\t").wait_for(SIGN)));
        std::thread::sleep(BETWEEN_KEYS);
        times.push(milliseconds(|| _ = window.send("\t").wait_for_no(SIGN)));
        std::thread::sleep(BETWEEN_KEYS);
    }
    times
}

fn open(arcade: &Path, home: &Path, args: &[&str]) -> Window {
    Window::open(driver::command(arcade, home, args), 200, 60)
}

/// The files under `folder` that arcade runs.
fn pattern_files(folder: &Path, only: &[String]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(folder)? {
        let path = entry?.path();
        let is_wanted =
            only.is_empty() || only.iter().any(|part| path.to_string_lossy().contains(part));
        if path.is_dir() {
            files.extend(pattern_files(&path, only)?);
        } else if is_wanted
            && life_engine::Decoder::default().decode(&std::fs::read(&path)?).is_ok()
        {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}
