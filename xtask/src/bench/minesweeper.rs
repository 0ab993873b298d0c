//! Minesweeper's figures. Times are CPU time, so a busy machine changes them little.

use std::hint::black_box;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use cpu_time::ProcessTime;
use minesweeper_core::rules::{Board, Cell, Opening, Plan};
use minesweeper_core::solver::{Effort, Puzzle, autoplay, generate};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use wait4::Wait4;

use super::{median, quantile, rerun_in_release};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many seeded games to play by the hints on each standard board; 0 skips them
    #[arg(long, default_value_t = 10_000)]
    games: u64,
    /// The seed of the first game. Those below 100,000 and from 10^12 are for reports, never for tuning
    #[arg(long, default_value_t = 0)]
    first_seed: u64,
    /// Simon Tatham's Mines, from Debian's sgt-puzzles
    #[arg(long, default_value = "/usr/games/sgt-mines")]
    peer: PathBuf,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    if cfg!(debug_assertions) {
        return rerun_in_release();
    }
    cascade()?;
    no_guess(args, (15, 30, 100), 500)?;
    no_guess(args, (16, 30, 170), 50)?;
    if args.games > 0 {
        for board in [(9, 9, 10), (16, 16, 40), (16, 30, 99)] {
            hints(args, board)?;
        }
    }
    Ok(())
}

/// One mine, so that a single reveal opens all the rest.
fn cascade() -> Result<()> {
    let plan = Plan::new(255, 255, 1, Opening::Empty)?;
    let start = plan.shape().centre();
    let mut times = Vec::new();
    for seed in 0..100 {
        let mut board = Board::new(generate(plan, start, &mut rng(seed), || false)?);
        times.push(timed(|| board.reveal(start)).1);
        black_box(board);
    }
    let (median, worst) = (median(&times), quantile(&times, 1.0));
    println!("cascade over 255 × 255: median {median:.2} ms, worst {worst:.2} ms");
    Ok(())
}

fn no_guess(args: &Args, (rows, columns, mines): (usize, usize, usize), boards: u64) -> Result<()> {
    let plan = Plan::new(rows, columns, mines, Opening::NoGuess)?;
    let cells: Vec<Cell> = plan.shape().cells().collect();
    let mut times = Vec::new();
    for seed in 0..boards {
        // The peer starts anywhere on the board, so this does too.
        let start = cells[seed as usize * 97 % cells.len()];
        let (text, time) =
            timed(|| generate(plan, start, &mut rng(seed), || false).map(|it| it.to_string()));
        black_box(text?);
        times.push(time);
    }
    let (mean, worst) = (times.iter().sum::<f64>() / boards as f64, quantile(&times, 1.0));
    print!("no-guess {rows} × {columns}, {mines} mines: mean {mean:.2} ms, worst {worst:.2} ms; ");
    if args.peer.exists() {
        let board = format!("{columns}x{rows}n{mines}");
        let all = peer_time(args, &["--generate", &boards.to_string(), &board])?;
        let peer = (all - peer_time(args, &["--version"])?) / boards as f64;
        println!("sgt-mines {peer:.2} ms, {:.1} times as long", peer / mean);
    } else {
        println!("no peer at {}", args.peer.display());
    }
    Ok(())
}

fn peer_time(args: &Args, arguments: &[&str]) -> Result<f64> {
    let child = Command::new(&args.peer).args(arguments).stdout(Stdio::null()).spawn();
    let ended = child.with_context(|| format!("starting {}", args.peer.display()))?.wait4()?;
    ensure!(ended.status.success(), "{} failed", args.peer.display());
    Ok((ended.rusage.utime + ended.rusage.stime).as_secs_f64() * 1e3)
}

/// Hints name every safe cell before they name a guess, and the order of safe cells changes
/// nothing, so these are the games of a player who follows them.
fn hints(args: &Args, (rows, columns, mines): (usize, usize, usize)) -> Result<()> {
    let plan = Plan::new(rows, columns, mines, Opening::Safe)?;
    let (games, corner) = (args.games, Cell::default());
    let (mut won, mut odds_times, mut guess_times) = (0, Vec::new(), Vec::new());
    for seed in (args.first_seed..).take(games as usize) {
        let minefield = generate(plan, corner, &mut rng(seed), || false)?;
        let mut is_guess = false;
        let is_won = autoplay(&minefield, corner, |position: Puzzle| {
            is_guess = false;
            let (analysis, odds_time) = timed(|| position.analyse(Effort::Interactive).ok());
            odds_times.push(odds_time);
            let analysis = analysis?;
            let (best, time) = timed(|| analysis.best());
            is_guess = best.is_some() && analysis.safe_cells().next().is_none();
            guess_times.extend(is_guess.then_some(odds_time + time));
            best
        });
        ensure!(is_won || is_guess, "seed {seed}: the game was lost, and not by a guess");
        won += u64::from(is_won);
    }
    println!("{rows} × {columns}, {mines} mines:");
    for (name, times) in [("odds", odds_times), ("odds and best guess", guess_times)] {
        let [median, most, worst] = [0.5, 0.99, 1.0].map(|share| quantile(&times, share));
        println!("  {name}: median {median:.3} ms, 99% {most:.2} ms, worst {worst:.1} ms");
    }
    let rate = won as f64 / games as f64;
    let margin = 1.96 * (rate * (1.0 - rate) / games as f64).sqrt();
    let [rate, low, high] = [rate, rate - margin, rate + margin].map(|share| share * 100.0);
    println!("  won by the hints: {won} of {games}, {rate:.2}% (95%: {low:.2} to {high:.2})");
    Ok(())
}

fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// The result, and the milliseconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ProcessTime::now();
    let result = work();
    (result, start.elapsed().as_secs_f64() * 1e3)
}
