//! `arcade life search` beside apgsearch, and its shares beside Catagolue's.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::Result;

use super::programs::{Run, measure};
use crate::bench::measure::{Program, median};

/// The percentages of all objects from 16×16 soups that Catagolue's contributors have counted.
const SHARES: [(&str, f64); 15] = [
    ("block", 30.887),
    ("blinker", 28.685),
    ("beehive", 16.368),
    ("glider", 8.791),
    ("loaf", 4.829),
    ("boat", 4.456),
    ("ship", 3.076),
    ("tub", 0.972),
    ("pond", 0.946),
    ("long boat", 0.313),
    ("toad", 0.219),
    ("ship-tie", 0.159),
    ("beacon", 0.068),
    ("barge", 0.066),
    ("half-bakery", 0.054),
];

/// A rule as apgsearch names it, a symmetry, and the share of `--soups` that is run. apgsearch takes
/// minutes over each replicator of HighLife, and about a millisecond for an isotropic soup.
const RACES: [(&str, &str, u32); 5] = [
    ("b3s23", "C1", 1),
    ("b3s23", "D2_+1", 1),
    ("b36s23", "C1", 500),
    ("b3s2-i34q", "C1", 20),
    ("b2-as12", "C1", 20),
];

const SEED: &str = "k_arcade";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A folder of builds of apgluxe, each named as in b3s23-C1. They run in their test mode, which uploads nothing
    #[arg(long)]
    apgsearch: Option<PathBuf>,
    /// How many soups each run of Life takes
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(1..))]
    soups: u32,
    /// How many times each program runs
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
    runs: u8,
    #[command(flatten)]
    program: Program,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (arcade, home) = (args.program.path()?, tempfile::tempdir()?);
    let search = |rule, symmetry, soups: u32, threads| {
        let flags = ["--rule", rule, "--symmetry", symmetry, "--threads", threads];
        let mut command = Command::new(&arcade);
        command.args(["life", "search", "--seed", SEED, "--soups", &soups.to_string()]);
        measure(command.args(flags).env("ARCADE_HOME", home.path()))
    };
    println!("| Soups a second of CPU time | Soups | arcade | apgsearch | Median | Worst |");
    println!("|---|--:|--:|--:|--:|--:|");
    for (rule, symmetry, share) in RACES {
        let soups = args.soups.div_ceil(share);
        let peer = args.apgsearch.as_ref().map(|folder| folder.join(format!("{rule}-{symmetry}")));
        let [mut ours, mut theirs] = [const { Vec::new() }; 2];
        for _ in 0..args.runs {
            ours.push(f64::from(soups) / search(rule, symmetry, soups, "1")?.cpu);
            if let Some(peer) = peer.as_ref().filter(|path| path.is_file()) {
                theirs
                    .push(f64::from(soups) / apgsearch(peer, &soups.to_string(), home.path())?.cpu);
            }
        }
        let ratios: Vec<f64> = ours.iter().zip(&theirs).map(|(own, other)| own / other).collect();
        let beside = ratios.iter().copied().reduce(f64::min).map_or(" | | ".to_owned(), |worst| {
            format!("{:.0} | {:.2}× | {worst:.2}×", median(&theirs), median(&ratios))
        });
        println!("| `{rule}`, `{symmetry}` | {soups} | {:.0} | {beside} |", median(&ours));
    }
    let (one, two) =
        (search("b3s23", "C1", args.soups, "1")?, search("b3s23", "C1", args.soups, "2")?);
    anyhow::ensure!(one.printed == two.printed, "the threads changed the census");
    println!("\nTwo threads are {:.2}× as fast as one, by the clock.", one.wall / two.wall);
    print_shares(&one.printed, args.soups);
    Ok(())
}

fn apgsearch(path: &Path, soups: &str, folder: &Path) -> Result<Run> {
    // `-t 1` keeps it from uploading, and `-v 0` from fetching others' results to verify.
    let flags = ["-t", "1", "-v", "0", "-i", "1", "-s", SEED, "-n", soups];
    let mut command = Command::new(std::path::absolute(path)?);
    measure(command.args(flags).current_dir(folder).stdin(Stdio::null()))
}

fn print_shares(census: &str, soups: u32) {
    let rows: Vec<(&str, f64)> = census
        .lines()
        .filter_map(|row| Some((row.rsplit('\t').next()?, row.split('\t').next()?.parse().ok()?)))
        .collect();
    let objects: f64 = rows.iter().map(|row| row.1).sum();
    println!("\n{:.2} objects a soup; Catagolue has 21.85.\n", objects / f64::from(soups));
    println!("| Object | arcade, % | Catagolue, % |\n|---|--:|--:|");
    for (name, share) in SHARES {
        let count = rows.iter().find(|row| row.0 == name).map_or(0.0, |row| row.1);
        println!("| {name} | {:.3} | {share:.3} |", 100.0 * count / objects);
    }
}
