//! `arcade life run` beside Golly and lifelib, as whole processes, and how it scales.

mod collection;
mod in_process;
mod programs;
mod race;
pub(super) mod search;
mod soup;
mod tables;
mod ways_in;
pub(super) mod work;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::ValueEnum;
use collection::Collection;
use life_engine::InstructionSet;
use programs::Program;
use tables::Tables;
use work::{Kind, LIFE, Works};

use super::rerun_in_release;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A bgolly to compare with; give it again for another version. Other families use the first, which must be Golly 5
    #[arg(long, default_value = "bgolly")]
    bgolly: Vec<PathBuf>,
    /// A Python in which python-lifelib may be installed
    #[arg(long, default_value = "python3")]
    python: PathBuf,
    /// Golly's collection of patterns, which has its Rules folder beside it
    #[arg(long, default_value = "/usr/share/golly/Patterns")]
    patterns: PathBuf,
    /// A folder of patterns to race whole; give it again for another [default: Golly's]
    #[arg(long)]
    collection: Vec<PathBuf>,
    /// The lengths of a collection's races
    #[arg(long, value_delimiter = ',', default_value = "1024,16384,1048576")]
    generations: Vec<u64>,
    /// The CPU seconds after which a run in a collection is cut off
    #[arg(long, default_value_t = 2.0)]
    limit: f64,
    /// Take one file in so many of a collection
    #[arg(long, default_value = "1")]
    every: NonZeroUsize,
    /// An earlier build of arcade to compare Life with
    #[arg(long)]
    before: Option<PathBuf>,
    /// Force an instruction set: avx512, avx2 or baseline [default: the best, and for soups AVX2 too]
    #[arg(long, value_parser = instruction_set)]
    instructions: Vec<InstructionSet>,
    /// Only these tables
    #[arg(long, value_delimiter = ',')]
    only: Vec<Table>,
    /// How many times each program runs
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
    runs: u8,
    /// What the soups are made from
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    program: super::Program,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Table {
    Collections,
    Life,
    Families,
    RandomRules,
    Growth,
    Threads,
    WaysIn,
    // Last, because it makes this process large.
    Saves,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let is_wanted = |table| args.only.is_empty() || args.only.contains(&table);
    if cfg!(debug_assertions) && is_wanted(Table::Saves) {
        return rerun_in_release();
    }
    let folder = tempfile::tempdir()?;
    let works = Works { patterns: &args.patterns, folder: folder.path(), seed: args.seed };
    let mut sets = args.instructions.clone();
    if sets.is_empty() {
        sets.extend(InstructionSet::available());
        sets.dedup_by(|slower, _| *slower == InstructionSet::Baseline);
    }
    let rules = std::path::absolute(&args.patterns)?.with_file_name("Rules");
    let (peers, arcade) = (peers(args, &works, &rules)?, args.program.path()?);
    let tables = Tables { works, arcade, rules, sets, peers, runs: args.runs };
    for table in Table::value_variants() {
        match table {
            _ if !is_wanted(*table) => {}
            Table::Collections => collections(args, &tables)?,
            Table::RandomRules => tables.random_rules()?,
            Table::Life => tables.life()?,
            Table::Families => tables.families()?,
            Table::Growth => tables.growth()?,
            Table::Threads => tables.threads()?,
            Table::WaysIn => ways_in::run(&tables)?,
            Table::Saves => in_process::run(&args.patterns, args.runs.into())?,
        }
    }
    Ok(())
}

fn collections(args: &Args, tables: &Tables<'_>) -> Result<()> {
    let mut lengths = args.generations.clone();
    lengths.sort_unstable();
    let folders = if args.collection.is_empty() {
        std::slice::from_ref(&args.patterns)
    } else {
        &args.collection
    };
    for folder in folders {
        let collection = Collection {
            folder,
            arcade: &tables.arcade(tables.sets[0], 1),
            golly: &tables.peers[0],
            lengths: &lengths,
            limit: args.limit,
            every: args.every.get(),
            runs: args.runs,
            scratch: tables.works.folder,
        };
        collection.run()?;
    }
    Ok(())
}

fn peers(args: &Args, works: &Works<'_>, rules: &Path) -> Result<Vec<Program>> {
    let gollies = args.bgolly.iter().map(|path| Program::golly(path, rules));
    let mut peers = gollies.collect::<Result<Vec<_>>>()?;
    if let Some(path) = &args.before {
        peers.push(Program::Arcade {
            path: std::path::absolute(path)?,
            threads: 1,
            set: None,
            rules: rules.to_owned(),
        });
    }
    match Program::lifelib(&args.python, &works.soup(Kind::Plane, 4, LIFE, 1)?)? {
        Some(lifelib) => peers.push(lifelib),
        None => println!("python-lifelib is not installed, and is left out."),
    }
    Ok(peers)
}

fn instruction_set(name: &str) -> Result<InstructionSet> {
    let Some(set) = InstructionSet::available().find(|set| set.name() == name) else {
        let names: Vec<_> = InstructionSet::available().map(InstructionSet::name).collect();
        bail!("this processor has {}", names.join(", "));
    };
    Ok(set)
}
