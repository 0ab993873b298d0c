//! `cargo xtask semver`

use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::project;

/// The commit of the last release.
const RELEASE: &str = "2436f00";

/// Checks every library that is published; the tool leaves out those with `publish = false`.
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
        .args(["semver-checks", "--workspace", "--baseline-rev", RELEASE])
        // Or raising the version would excuse any break.
        .args(["--release-type", "minor"])
        // Or the dependencies would be built twice for each crate.
        .env("CARGO_BUILD_BUILD_DIR", project::target_dir().join("semver-build"))
        .current_dir(project::root())
        .status();
    ensure!(status.context("starting cargo")?.success(), "cargo-semver-checks failed; see above");
    Ok(())
}
