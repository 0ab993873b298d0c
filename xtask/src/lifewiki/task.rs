//! The task's arguments.

use std::path::PathBuf;

use anyhow::Result;

use super::{claims, collection, names, speed};

#[derive(clap::Args)]
pub(crate) struct Args {
    check: Check,
    /// The folder with the .rle files, at any depth
    folder: PathBuf,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Check {
    /// That each object's name is that of LifeWiki's file with its apgcode
    Names,
    /// That `identify` contradicts no file
    Identify,
    /// How long `identify` and `census` take, beside `run`
    Speed,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let files = collection::read(&args.folder)?;
    match args.check {
        Check::Names => names::check(&files),
        Check::Identify => claims::check(&files),
        Check::Speed => speed::check(&files),
    }
}
