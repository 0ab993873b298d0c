//! A served arcade under a crowd, over the loopback. The crowd runs on the same cores.

mod races;

use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use driver::Server;
use driver::keys::{ENTER, ESC, LEFT, RIGHT};

use super::link::{BETWEEN_KEYS, Game, Link, PATIENCE};
use super::measure::{Program, median, quantile};

/// Of those who run soups, and of those who have stopped reading.
const NUISANCES: usize = 5;
const SOUP: &str = "columns = 2048\nrows = 2048\nstart = \"random\"\n";
/// Large enough that it never comes to rest, which would stop the run.
const SMALL_SOUP: &str = "columns = 256\nrows = 256\nstart = \"random\"\n";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many press keys, half by each way
    #[arg(long, default_value_t = 200)]
    visitors: usize,
    /// How long each of the two rounds lasts
    #[arg(long, default_value_t = 20)]
    seconds: u64,
    /// Measure the standings of five races of 40 instead
    #[arg(long)]
    races: bool,
    #[command(flatten)]
    program: Program,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let arcade = args.program.path()?;
    let home = tempfile::tempdir()?;
    let (home, mut server) = (home.path(), Server::start(arcade, home.path()));
    if args.races {
        return races::run(&server, home);
    }
    let empty = Usage::of(&server)?;
    let come = |number, settings: &str| Link::open(&server, home, number, settings);
    let mut crowd = Vec::new();
    for number in 0..args.visitors {
        crowd.push(Visitor::start(come(number, "")?, number));
    }
    println!(
        "{:<34}{:>8}{:>10}{:>10}{:>10}{:>16}",
        "from key to frame", "keys", "median", "99%", "worst", "server's cores"
    );
    let time = Duration::from_secs(args.seconds);
    round("alone", &mut crowd, &server, time)?;
    let each = (Usage::of(&server)?.megabytes - empty.megabytes) / args.visitors as f64;

    let (mut hogs, mut stalled) = (Vec::new(), Vec::new());
    for number in 0..NUISANCES {
        hogs.push(come(args.visitors + number, SOUP)?.running_soups(number >= 3));
        stalled.push(come(args.visitors + NUISANCES + number, SMALL_SOUP)?.running_soups(false));
    }
    let is_over = &AtomicBool::new(false);
    thread::scope(|scope| {
        for hog in &mut hogs {
            scope.spawn(move || {
                while !is_over.load(Ordering::Relaxed) {
                    hog.next_frame(BETWEEN_KEYS);
                }
            });
        }
        let outcome = round("with soups and stalled links", &mut crowd, &server, time);
        is_over.store(true, Ordering::Relaxed);
        outcome
    })?;
    let in_all = Usage::of(&server)?.megabytes;

    ensure!(server.stop("TERM"), "the server did not stop well");
    let seen: usize =
        crowd.iter().map(|visitor| visitor.results + usize::from(visitor.is_at_a_result())).sum();
    let stored = stored_results(home)?;
    println!(
        "memory: {:.1} MB empty, {each:.2} MB for each visitor, {in_all:.0} MB at the end",
        empty.megabytes
    );
    println!("results: {seen} seen, {stored} stored");
    ensure!(seen == stored, "results were lost, or stored twice");
    Ok(())
}

fn round(name: &str, crowd: &mut [Visitor], server: &Server, time: Duration) -> Result<()> {
    let (before, start, count) = (Usage::of(server)?, Instant::now(), crowd.len() as u32);
    let times: Vec<f64> = thread::scope(|scope| {
        let playing: Vec<_> = (crowd.iter_mut().zip(0..))
            .map(|(visitor, turn)| {
                scope.spawn(move || visitor.play(start + BETWEEN_KEYS * turn / count, start + time))
            })
            .collect();
        playing
            .into_iter()
            .map(|it| it.join().map_err(|_| anyhow!("a visitor failed")))
            .collect::<Result<Vec<_>>>()
    })?
    .concat();
    let cores =
        (Usage::of(server)?.cpu_seconds - before.cpu_seconds) / start.elapsed().as_secs_f64();
    let [middle, high, worst] = [median(&times), quantile(&times, 0.99), quantile(&times, 1.0)];
    println!(
        "{name:<34}{:>8}{middle:>7.1} ms{high:>7.1} ms{worst:>7.1} ms{cores:>16.2}",
        times.len()
    );
    Ok(())
}

/// What the server's process has used, by Linux's `/proc`.
struct Usage {
    megabytes: f64,
    cpu_seconds: f64,
}

impl Usage {
    fn of(server: &Server) -> Result<Self> {
        let read = |file| fs::read_to_string(format!("/proc/{}/{file}", server.process_id()));
        let number = |text: &str, place| text.split_whitespace().nth(place)?.parse::<f64>().ok();
        let (status, stat) = (read("status")?, read("stat")?);
        let resident = status.lines().find_map(|line| number(line.strip_prefix("VmRSS:")?, 0));
        let ticks = number(&stat, 13).zip(number(&stat, 14)).context("the process's times")?;
        Ok(Self {
            megabytes: resident.context("VmRSS")? * 1024.0 / 1e6,
            cpu_seconds: (ticks.0 + ticks.1) / 100.0,
        })
    }
}

fn stored_results(home: &Path) -> Result<usize> {
    let mut count = 0;
    for entry in walkdir::WalkDir::new(home.join("players")) {
        let path = entry?.into_path();
        if path.parent().is_some_and(|folder| folder.ends_with("history/hangman")) {
            count += fs::read_to_string(path)?.matches("[[games]]").count();
        }
    }
    Ok(count)
}

struct Visitor {
    link: Link,
    game: Game,
    keys: usize,
    /// The words that it has seen end, and has gone on from.
    results: usize,
}

impl Visitor {
    fn start(mut link: Link, number: usize) -> Self {
        let game = [Game::Minesweeper, Game::Hangman, Game::Life][number / 2 % 3];
        link.begin(game);
        Self { link, game, keys: 0, results: 0 }
    }

    /// Returns the milliseconds that each key took. One that is late delays the next.
    fn play(&mut self, mut due: Instant, end: Instant) -> Vec<f64> {
        let mut times = Vec::new();
        while due < end {
            // Even when it is late, so that an earlier frame does not pass for the answer.
            let wait =
                || due.saturating_duration_since(Instant::now()).max(Duration::from_millis(1));
            while self.link.next_frame(wait()) {}
            let (key, pressed) = (self.next_key(), Instant::now());
            if !self.link.press(key).next_frame(PATIENCE) {
                println!("{key:?} got no frame on:\n{}", self.link.text());
            }
            times.push(pressed.elapsed().as_secs_f64() * 1e3);
            due = Instant::now().max(due + BETWEEN_KEYS);
        }
        while self.link.next_frame(BETWEEN_KEYS) {}
        times
    }

    /// Each changes the screen. Life draws and erases, so it is saved all the time.
    fn next_key(&mut self) -> &'static str {
        const LETTERS: &str = "etaoinshrdlucmfwypvbgkqjxz";
        let count = self.keys;
        self.keys += 1;
        match self.game {
            Game::Minesweeper => [LEFT, RIGHT][count % 2],
            Game::Life => [ENTER, LEFT, ENTER, RIGHT][count % 4],
            // A streak that has ended asks for a name.
            Game::Hangman if self.link.text().contains("Esc skip") => {
                self.keys = 0;
                ESC
            }
            Game::Hangman if self.is_at_a_result() => {
                (self.keys, self.results) = (0, self.results + 1);
                ENTER
            }
            Game::Hangman => &LETTERS[count % 26..][..1],
        }
    }

    fn is_at_a_result(&self) -> bool {
        matches!(self.game, Game::Hangman) && self.link.text().contains("Enter next")
    }
}
