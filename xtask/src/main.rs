//! The project's own commands: `cargo xtask --help` lists them.

#![expect(clippy::print_stdout, reason = "a developer's tool, which reports on stdout")]

mod bench;
mod project;

use clap::Parser;

#[derive(Parser)]
#[command(name = "cargo xtask", about)]
enum Task {
    /// Measure speed, beside a peer where there is one
    Bench {
        #[command(subcommand)]
        suite: bench::Suite,
    },
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench { suite } => suite.run(),
    }
}
