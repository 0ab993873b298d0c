//! The project's own commands: `cargo xtask --help` lists them.

#![expect(clippy::print_stdout, reason = "a developer's tool, which reports on stdout")]

mod bench;
mod cross;
mod dist;
mod docs;
mod licences;
mod lifewiki;
mod pictures;
mod project;

use clap::Parser;

#[derive(Parser)]
#[command(name = "cargo xtask", about)]
enum Task {
    /// Measure speed, beside a peer where there is one; without a suite, the launcher's
    Bench {
        #[command(subcommand)]
        suite: Option<bench::Suite>,
    },
    /// Run every check that CI runs
    Ci,
    /// Run the tests and the core journey on ARM and on Windows, under qemu-user and Wine
    Cross(cross::Args),
    /// Build an archive with the binary, man pages, shell completions and licence notices
    Dist,
    /// Write docs/reference from the declarations of keys, settings and flags
    Docs,
    /// Check the licences of the libraries that are built into the program
    Licences,
    /// Check the laboratory against a folder of LifeWiki's pattern files
    Lifewiki(lifewiki::Args),
    /// Capture docs/pictures from the real program
    Pictures,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench { suite } => {
            suite.unwrap_or_else(|| bench::Suite::Launcher(bench::Program::default())).run()
        }
        // CI runs this script, so there is one list of checks.
        Task::Ci => project::succeed(project::command("bash").arg(".ci/run")),
        Task::Cross(args) => cross::run(&args),
        Task::Dist => dist::run(),
        Task::Docs => docs::run(),
        Task::Licences => licences::check(),
        Task::Lifewiki(args) => lifewiki::run(&args),
        Task::Pictures => pictures::run(),
    }
}
