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

/// A call of `program` at the project's root, without the variables that `cargo run` set for this
/// package. `ring`'s build script watches those, so a build that saw them would compile it again,
/// with all that depends on it, and so would the next build that did not.
pub(crate) fn command(program: &str) -> Command {
    let mut command = Command::new(program);
    for (name, _) in std::env::vars_os() {
        let starts_with = |prefix| name.to_string_lossy().starts_with(prefix);
        if ["CARGO_MANIFEST_", "CARGO_PKG_"].into_iter().any(starts_with) {
            command.env_remove(name);
        }
    }
    command.current_dir(root());
    command
}

pub(crate) fn cargo_command() -> Command {
    command(env!("CARGO"))
}

/// Runs cargo, which has to succeed.
pub(crate) fn cargo(args: &[&str]) -> Result<()> {
    succeed(cargo_command().args(args))
}

/// Runs a command, which has to succeed.
pub(crate) fn succeed(command: &mut Command) -> Result<()> {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    let line = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    ensure!(
        command.status().with_context(|| format!("starting `{line}`"))?.success(),
        "`{line}` failed"
    );
    Ok(())
}

/// Builds `arcade` as players get it, and returns its path.
pub(crate) fn release_binary() -> Result<PathBuf> {
    binary("release", "release")
}

/// Builds `arcade` quickly, for a task that does not measure it, and returns its path.
pub(crate) fn debug_binary() -> Result<PathBuf> {
    binary("dev", "debug")
}

fn binary(profile: &str, folder: &str) -> Result<PathBuf> {
    cargo(&["build", "--profile", profile, "--locked", "--package", "arcade-launcher"])?;
    Ok(target_dir().join(folder).join(format!("arcade{}", std::env::consts::EXE_SUFFIX)))
}
