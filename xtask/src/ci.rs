//! `cargo xtask ci`

use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::project;

/// Runs the script that CI runs, so that there is one list of checks.
pub(crate) fn run() -> Result<()> {
    let status = Command::new("bash").arg(".ci/run").current_dir(project::root()).status();
    ensure!(status.context("starting bash")?.success(), "a check failed");
    Ok(())
}
