//! `cargo xtask semver`

use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::project;

/// The commit of the last release.
const RELEASE: &str = "2436f00";

/// The libraries that it published. A crate that is new since then has promised nothing.
const LIBRARIES: &str =
    "assets game genius hangman launcher life life-engine minesweeper proverbs words";

pub(crate) fn run() -> Result<()> {
    let succeeds = |program: &str, args: &[&str]| {
        let output = Command::new(program).args(args).current_dir(project::root()).output();
        output.is_ok_and(|it| it.status.success())
    };
    ensure!(
        succeeds(env!("CARGO"), &["semver-checks", "--version"]),
        "cargo-semver-checks is not installed; run `cargo install --locked cargo-semver-checks`"
    );
    ensure!(
        succeeds("git", &["cat-file", "-e", RELEASE]),
        "the released commit {RELEASE} is not in this clone; run `git fetch --unshallow`"
    );
    let status = Command::new(env!("CARGO"))
        .args(["semver-checks", "--baseline-rev", RELEASE])
        .args(LIBRARIES.split(' ').map(|name| format!("--package=arcade-{name}")))
        // Or raising the version would excuse any break.
        .args(["--release-type", "minor"])
        // Or the dependencies would be built twice for each crate.
        .env("CARGO_BUILD_BUILD_DIR", project::target_dir().join("semver-build"))
        .current_dir(project::root())
        .status();
    ensure!(status.context("starting cargo")?.success(), "cargo-semver-checks failed; see above");
    Ok(())
}
