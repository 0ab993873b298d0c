//! Benchmarks, a file for each suite. `docs/performance.md` holds their figures.

mod launcher;
mod life;
mod life_play;
mod minesweeper;
mod words;

#[derive(clap::Subcommand)]
pub(crate) enum Suite {
    /// Start-up, the answer to a key, and wakes while idle
    Launcher,
    /// Life's engines beside Golly and lifelib
    Life(life::Args),
    /// Keys while Life runs, and saving huge worlds
    LifePlay(life_play::Args),
    /// Minesweeper's cascade, generator and hints
    Minesweeper(minesweeper::Args),
    /// Loading a large word list
    Words(words::Args),
}

impl Suite {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Launcher => launcher::run(),
            Self::Life(args) => life::run(&args),
            Self::LifePlay(args) => life_play::run(&args),
            Self::Minesweeper(args) => minesweeper::run(&args),
            Self::Words(args) => words::run(&args),
        }
    }
}

/// Runs this command again in a release build, for a suite whose code runs in this process.
fn rerun_in_release() -> anyhow::Result<()> {
    let given: Vec<String> = std::env::args().skip(1).collect();
    let mut command = vec!["run", "--release", "--quiet", "--package", "xtask", "--"];
    command.extend(given.iter().map(String::as_str));
    crate::project::cargo(&command)
}

/// The value below which `share` (0 to 1) of the samples lie; NaN when there are none.
fn quantile(samples: &[f64], share: f64) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    let index = (sorted.len().saturating_sub(1) as f64 * share).round() as usize;
    sorted.get(index).copied().unwrap_or(f64::NAN)
}

fn median(samples: &[f64]) -> f64 {
    quantile(samples, 0.5)
}
