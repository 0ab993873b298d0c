//! Minesweeper's figures. Times are CPU time, so a busy machine changes them little.

use std::hint::black_box;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use cpu_time::ProcessTime;
use minesweeper::rules::{Board, Cell, Opening, Plan};
use minesweeper::solver::{Effort, Position, generate};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use wait4::Wait4;

use super::{median, quantile, rerun_in_release};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many seeded games to play by the hints; 0 skips them
    #[arg(long, default_value_t = 20_000)]
    games: u64,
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
        hints(args.games)?;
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
/// nothing, so each turn opens them all.
fn hints(games: u64) -> Result<()> {
    let plan = Plan::new(16, 30, 99, Opening::Safe)?;
    let corner = Cell::default();
    let (mut won, mut odds_times, mut guess_times) = (0, Vec::new(), Vec::new());
    for seed in 0..games {
        let mut board = Board::new(generate(plan, corner, &mut rng(seed), || false)?);
        board.reveal(corner);
        while !board.is_won() && !board.is_lost() {
            let (analysis, time) = timed(|| Position::of(&board).analyse(Effort::Interactive));
            let analysis = analysis?;
            odds_times.push(time);
            if analysis.safe_cells().next().is_some() {
                analysis.safe_cells().for_each(|cell| board.reveal(cell));
                ensure!(!board.is_lost(), "seed {seed}: a cell called safe was a mine");
            } else {
                let (guess, time) = timed(|| analysis.best());
                guess_times.push(time);
                board.reveal(guess.context("no guess in a game that is not over")?);
            }
        }
        won += u64::from(board.is_won());
    }
    for (name, times) in [("odds", odds_times), ("best guess", guess_times)] {
        println!("{name}: median {:.3} ms, worst {:.1} ms", median(&times), quantile(&times, 1.0));
    }
    let rate = won as f64 / games as f64;
    let margin = 1.96 * (rate * (1.0 - rate) / games as f64).sqrt();
    let [rate, low, high] = [rate, rate - margin, rate + margin].map(|share| share * 100.0);
    println!("won by the hints: {won} of {games}, {rate:.2}% (95%: {low:.2} to {high:.2})");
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
