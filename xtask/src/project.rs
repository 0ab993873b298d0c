//! Where the project is, and how it is built.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub(crate) fn root() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask)
}

pub(crate) fn target_dir() -> PathBuf {
    std::env::var_os("CARGO_TARGET_DIR").map_or_else(|| root().join("target"), PathBuf::from)
}

/// Runs cargo at the project's root.
pub(crate) fn cargo(args: &[&str]) -> Result<()> {
    let status = Command::new(env!("CARGO")).args(args).current_dir(root()).status();
    ensure!(status.context("starting cargo")?.success(), "`cargo {}` failed", args.join(" "));
    Ok(())
}

/// Builds `arcade` as players get it, and returns its path.
pub(crate) fn release_binary() -> Result<PathBuf> {
    cargo(&["build", "--release", "--locked", "--quiet", "--package", "arcade-launcher"])?;
    Ok(target_dir().join("release").join(format!("arcade{}", std::env::consts::EXE_SUFFIX)))
}
