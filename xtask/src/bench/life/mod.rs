//! `arcade life run` beside Golly and lifelib, as whole processes, and how it scales.

mod in_process;
mod programs;
mod soup;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use programs::{Program, Run};

use super::{median, rerun_in_release};

const REGULAR_PATTERNS: [&str; 5] = [
    "Life/Guns/Cordership-gun-p784.rle",
    "Life/Signal-Circuitry/Turing-Machine-3-state.rle",
    "HashLife/metapixel-galaxy.mc.gz",
    "Life/Methuselahs/lidka-predecessor.rle",
    "HashLife/catacryst.mc",
];
const LIFE: &str = "B3/S23";
const DAY_AND_NIGHT: &str = "B3678/S34678";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A bgolly to compare with; give it again for another version
    #[arg(long, default_value = "bgolly")]
    bgolly: Vec<PathBuf>,
    /// A Python in which python-lifelib may be installed
    #[arg(long, default_value = "python3")]
    python: PathBuf,
    /// Golly's collection of patterns
    #[arg(long, default_value = "/usr/share/golly/Patterns")]
    patterns: PathBuf,
    /// How many times each program runs
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
    runs: u8,
    /// What the soups are made from
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A file, and how far to take it.
struct Work {
    name: String,
    kind: Kind,
    file: PathBuf,
    generations: u64,
    /// Where programs may leave files.
    folder: PathBuf,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Torus,
    Plane,
    Regular,
}

struct Bench<'a> {
    args: &'a Args,
    folder: &'a Path,
    arcade: PathBuf,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    if cfg!(debug_assertions) {
        return rerun_in_release();
    }
    let folder = tempfile::tempdir()?;
    let bench = Bench { args, folder: folder.path(), arcade: crate::project::release_binary()? };
    bench.beside_peers()?;
    bench.beside_itself()?;
    // Last, because it makes this process large.
    in_process::run(&args.patterns, args.runs.into())
}

impl Bench<'_> {
    fn beside_peers(&self) -> Result<()> {
        let mut programs = vec![self.arcade(1)];
        for path in &self.args.bgolly {
            programs.push(Program::golly(path)?);
        }
        match Program::lifelib(&self.args.python, &self.soup(Kind::Plane, 4, LIFE, 1)?)? {
            Some(lifelib) => programs.push(lifelib),
            None => println!("python-lifelib is not installed, and is left out.\n"),
        }
        let mut works = vec![
            self.soup(Kind::Torus, 4096, LIFE, 500)?,
            self.soup(Kind::Plane, 2048, LIFE, 5000)?,
        ];
        for pattern in REGULAR_PATTERNS {
            works.push(self.regular(pattern)?);
        }

        let names: Vec<_> = programs.iter().map(Program::name).collect();
        println!("| Work | {} |\n|---|{}", names.join(" | "), "--:|".repeat(names.len()));
        let mut log_ratios = vec![0.0; programs.len()];
        for work in &works {
            let able = programs.iter().filter(|program| program.can_do(work));
            let results =
                self.race(&able.map(|program| (program, work)).collect::<Vec<_>>(), true)?;
            let mut cells = vec![results[0].to_string()];
            for (peer, sum) in results.iter().zip(&mut log_ratios).skip(1) {
                let ratio = peer.cpu / results[0].cpu;
                *sum += if work.kind == Kind::Regular { ratio.ln() } else { 0.0 };
                cells.push(format!("{peer}, **{ratio:.1}×**"));
            }
            // Only lifelib ever sits out, and it comes last.
            cells.resize(programs.len(), "–".to_owned());
            println!("| {} | {} |", work.name, cells.join(" | "));
        }
        let mean = |sum: &f64| format!("**{:.1}×**", (sum / REGULAR_PATTERNS.len() as f64).exp());
        let means: Vec<_> = log_ratios[1..].iter().map(mean).collect();
        println!("| Geometric mean of those to 2^30 | | {} |", means.join(" | "));
        Ok(())
    }

    fn beside_itself(&self) -> Result<()> {
        println!("\n| Change | From | To | Time | Memory |\n|---|--:|--:|--:|--:|");
        let one = self.arcade(1);
        for (change, kind, generations, sides, rule) in [
            (
                "Life to Day & Night, 4096² torus, 2,000 generations",
                Kind::Torus,
                2000,
                [4096; 2],
                DAY_AND_NIGHT,
            ),
            (
                "10× the cells: torus, 2590² to 8192², 1,000 generations",
                Kind::Torus,
                1000,
                [2590, 8192],
                LIFE,
            ),
            (
                "10× the cells: plane, 2048² to 6476², 1,000 generations",
                Kind::Plane,
                1000,
                [2048, 6476],
                LIFE,
            ),
        ] {
            let from = self.soup(kind, sides[0], LIFE, generations)?;
            let to = self.soup(kind, sides[1], rule, generations)?;
            let results = self.race(&[(&one, &from), (&one, &to)], false)?;
            let (from, to) = (&results[0], &results[1]);
            let (time, memory) = (to.cpu / from.cpu, to.peak_bytes / from.peak_bytes);
            println!("| {change} | {from} | {to} | {time:.1}× | {memory:.1}× |");
        }

        let threads = std::thread::available_parallelism()?.get();
        let work = self.soup(Kind::Torus, 8192, LIFE, 5000)?;
        let results = self.race(&[(&one, &work), (&self.arcade(threads), &work)], true)?;
        let (alone, together) = (results[0].wall, results[1].wall);
        println!(
            "\n{}, by the clock: {alone:.2} s on one thread, {together:.2} s on {threads}, {:.2}× as fast.",
            work.name,
            alone / together
        );
        Ok(())
    }

    /// Runs the entrants in turn, round after round, and returns the medians of each.
    fn race(&self, entrants: &[(&Program, &Work)], must_agree: bool) -> Result<Vec<Medians>> {
        if must_agree {
            let populations = entrants.iter().map(|(program, work)| program.population(work));
            let populations = populations.collect::<Result<Vec<_>>>()?;
            let agree = populations.iter().all(|&population| population == populations[0]);
            ensure!(agree, "{}: the populations differ: {populations:?}", entrants[0].1.name);
        }
        let mut runs: Vec<Vec<Run>> = entrants.iter().map(|_| Vec::new()).collect();
        for _ in 0..self.args.runs {
            for ((program, work), runs) in entrants.iter().zip(&mut runs) {
                runs.push(program.time(work)?);
            }
        }
        Ok(runs.iter().map(|runs| Medians::of(runs)).collect())
    }

    fn arcade(&self, threads: usize) -> Program {
        Program::Arcade { path: self.arcade.clone(), threads }
    }

    fn soup(&self, kind: Kind, side: usize, rule: &str, generations: u64) -> Result<Work> {
        let (shape, rule) = match kind {
            Kind::Torus => ("torus", format!("{rule}:T{side},{side}")),
            Kind::Plane | Kind::Regular => ("plane", rule.to_owned()),
        };
        let file = self.folder.join(format!("{side}-{}.rle", rule.replace(['/', ':'], "-")));
        if !file.exists() {
            soup::write(&file, side, &rule, self.args.seed)?;
        }
        let name = format!("{side}² soup, {shape}, {generations} generations");
        Ok(Work { name, kind, file, generations, folder: self.folder.to_owned() })
    }

    fn regular(&self, pattern: &str) -> Result<Work> {
        let file = std::path::absolute(self.args.patterns.join(pattern))?;
        ensure!(file.exists(), "no {}: give Golly's folder with --patterns", file.display());
        let name = format!("`{}` to 2^30", file.file_prefix().unwrap_or_default().display());
        let folder = self.folder.to_owned();
        Ok(Work { name, kind: Kind::Regular, file, generations: 1 << 30, folder })
    }
}

struct Medians {
    cpu: f64,
    wall: f64,
    peak_bytes: f64,
}

impl Medians {
    fn of(runs: &[Run]) -> Self {
        let of = |figure: fn(&Run) -> f64| median(&runs.iter().map(figure).collect::<Vec<_>>());
        Self {
            cpu: of(|run| run.cpu),
            wall: of(|run| run.wall),
            peak_bytes: of(|run| run.peak_bytes),
        }
    }
}

impl std::fmt::Display for Medians {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:.0} ms, {:.0} MB", self.cpu * 1e3, self.peak_bytes / 1e6)
    }
}
