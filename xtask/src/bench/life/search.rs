//! `arcade life search` beside apgsearch, and its shares beside Catagolue's.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::Result;

use super::programs::{Run, measure};
use crate::bench::measure::median;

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

#[derive(clap::Args)]
pub(crate) struct Args {
    /// An apgluxe built for b3s23 and C1, to compare with. It runs in its test mode, which uploads nothing
    #[arg(long)]
    apgsearch: Option<PathBuf>,
    /// How many soups each run takes
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(1..))]
    soups: u32,
    /// How many times each program runs
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
    runs: u8,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (arcade, home) = (crate::project::release_binary()?, tempfile::tempdir()?);
    let soups = args.soups.to_string();
    let search = |threads| {
        let flags = ["life", "search", "--seed", "1", "--soups", &soups, "--threads", threads];
        measure(Command::new(&arcade).args(flags).env("ARCADE_HOME", home.path()))
    };
    let [mut one, mut two, mut peer] = [const { Vec::new() }; 3];
    for _ in 0..args.runs {
        one.push(search("1")?);
        two.push(search("2")?);
        if let Some(path) = &args.apgsearch {
            peer.push(apgsearch(path, &soups, home.path())?);
        }
    }

    println!("| Soups a second | In CPU time | By the clock |\n|---|--:|--:|");
    let rows = [
        ("arcade, one thread", &one),
        ("arcade, two threads", &two),
        ("apgsearch, one thread", &peer),
    ];
    for (name, runs) in rows.into_iter().filter(|(_, runs)| !runs.is_empty()) {
        let rate = |time: fn(&Run) -> f64| {
            let seconds = |runs: &[Run]| median(&runs.iter().map(time).collect::<Vec<_>>());
            let rate = f64::from(args.soups) / seconds(runs);
            if peer.is_empty() {
                format!("{rate:.0}")
            } else {
                format!("{rate:.0}, {:.2}×", seconds(&peer) / seconds(runs))
            }
        };
        println!("| {name} | {} | {} |", rate(|run| run.cpu), rate(|run| run.wall));
    }
    anyhow::ensure!(one[0].printed == two[0].printed, "the threads changed the census");
    print_shares(&one[0].printed, args.soups);
    Ok(())
}

fn apgsearch(path: &Path, soups: &str, folder: &Path) -> Result<Run> {
    // `-t 1` keeps it from uploading, and `-v 0` from fetching others' results to verify.
    let flags = ["-t", "1", "-v", "0", "-i", "1", "-s", "arcade", "-n", soups];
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
