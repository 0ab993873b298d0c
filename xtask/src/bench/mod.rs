//! Benchmarks, a file for each suite. `docs/performance.md` holds their figures.

mod features;
mod history;
mod launcher;
mod life;
mod life_display;
mod life_gallery;
mod life_play;
mod link;
mod measure;
mod minesweeper;
mod proverbs;
mod serve;
mod words;

pub(crate) use measure::{Program, quantile};
use measure::{median, rerun_in_release};

#[derive(clap::Subcommand)]
pub(crate) enum Suite {
    /// Start-up, the answer to a key, and wakes while idle
    Launcher(Program),
    /// Each feature in a terminal, over ssh, on the page, by screen reader and as a command
    Features(features::Args),
    /// Finishing a game and opening the statistics, with a short history and a long one
    History(Program),
    /// Life's engines beside Golly and lifelib
    Life(Box<life::Args>),
    /// Life's soup search beside apgsearch
    LifeSearch(life::search::Args),
    /// Life in real pixels, and on a slow link
    LifeDisplay(Program),
    /// Keys while Life runs, and saving huge worlds
    LifePlay(life_play::Args),
    /// Life's gallery, on many files and worlds
    LifeGallery(life_gallery::Args),
    /// Minesweeper's cascade, generator and hints
    Minesweeper(minesweeper::Args),
    /// Which ways of playing Proverbs pay, by simulated players
    Proverbs(proverbs::Args),
    /// A crowd of visitors, by browser and by ssh
    Serve(serve::Args),
    /// Loading a large word list
    Words(words::Args),
}

impl Suite {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Launcher(program) => launcher::run(&program),
            Self::Features(args) => features::run(&args),
            Self::History(program) => history::run(&program),
            Self::Life(args) => life::run(&args),
            Self::LifeSearch(args) => life::search::run(&args),
            Self::LifeDisplay(program) => life_display::run(&program),
            Self::LifeGallery(args) => life_gallery::run(&args),
            Self::LifePlay(args) => life_play::run(&args),
            Self::Minesweeper(args) => minesweeper::run(&args),
            Self::Proverbs(args) => proverbs::run(&args),
            Self::Serve(args) => serve::run(&args),
            Self::Words(args) => words::run(&args),
        }
    }
}
