//! What the suites share.

use std::path::PathBuf;
use std::time::Instant;

#[derive(clap::Args, Default)]
pub(crate) struct Program {
    /// The program to measure, in place of a new release build
    #[arg(long)]
    program: Option<PathBuf>,
}

impl Program {
    pub(super) fn path(&self) -> anyhow::Result<PathBuf> {
        let given = |path: &PathBuf| Ok(path.canonicalize()?);
        self.program.as_ref().map_or_else(crate::project::release_binary, given)
    }
}

/// By the clock.
pub(super) fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

/// Runs this command again in a release build, for a suite whose code runs in this process.
pub(super) fn rerun_in_release() -> anyhow::Result<()> {
    let given: Vec<String> = std::env::args().skip(1).collect();
    let mut command = vec!["run", "--release", "--quiet", "--package", "xtask", "--"];
    command.extend(given.iter().map(String::as_str));
    crate::project::cargo(&command)
}

/// The value below which `share` (0 to 1) of the samples lie; NaN when there are none.
pub(crate) fn quantile(samples: &[f64], share: f64) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    let index = (sorted.len().saturating_sub(1) as f64 * share).round() as usize;
    sorted.get(index).copied().unwrap_or(f64::NAN)
}

pub(super) fn median(samples: &[f64]) -> f64 {
    quantile(samples, 0.5)
}
