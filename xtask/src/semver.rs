//! `cargo xtask semver`

use std::process::Command;

use anyhow::{Result, ensure};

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
    // Without a release type, raising the version would excuse any break.
    let against = ["--baseline-rev", RELEASE, "--release-type", "minor"];
    project::cargo(&[&["semver-checks", "--workspace"], &against[..]].concat())
}
