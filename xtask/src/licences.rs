//! `cargo xtask licences`: the licences of what is built into the program, and their notices.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use spdx::{Expression, Licensee, ParseMode};

use crate::project;

/// What is needed of cargo-about's settings.
#[derive(Deserialize)]
struct Policy {
    accepted: Vec<String>,
    targets: Vec<String>,
}

/// Needs no tool beside cargo, so that CI can run it on a fresh machine.
pub(crate) fn check() -> Result<()> {
    let policy: Policy = toml::from_str(&fs::read_to_string(file("about.toml"))?)?;
    let mut tree = project::cargo_command();
    tree.args(["tree", "--locked", "--package", "arcade-launcher", "--edges", "normal"]);
    tree.args(["--prefix", "none", "--no-dedupe", "--format", "{p}|{l}"]);
    tree.args(policy.targets.iter().map(|target| format!("--target={target}")));
    let output = tree.output().context("starting cargo")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let listed = String::from_utf8(output.stdout)?;
    let own = format!("({}", project::root().display());
    let libraries: BTreeSet<_> = listed.lines().filter_map(|line| line.split_once('|')).collect();
    let libraries: Vec<_> = libraries.into_iter().filter(|it| !it.0.contains(&own)).collect();
    let refused = libraries.iter().filter(|(_, licence)| !policy.accepts(licence));
    let refused: Vec<_> = refused.map(|(name, licence)| format!("{name}: {licence:?}")).collect();
    ensure!(refused.is_empty(), "not accepted by about.toml:\n{}", refused.join("\n"));
    println!("{} libraries, each under an accepted licence", libraries.len());
    Ok(())
}

/// The notices for a program built for `target`.
pub(crate) fn write_notices(target: &str, to: &Path) -> Result<()> {
    let version = project::cargo_command().args(["about", "--version"]).output();
    ensure!(
        version.is_ok_and(|it| it.status.success()),
        "cargo-about is not installed; run `cargo install --locked --features cli cargo-about`"
    );
    project::cargo(&["fetch", "--locked"])?;
    let mut about = project::cargo_command();
    about.args(["about", "generate", "--frozen", "--target", target]);
    about.arg("--manifest-path").arg(project::root().join("crates/launcher/Cargo.toml"));
    about.arg("--config").arg(file("about.toml")).arg("--output-file").arg(to);
    project::succeed(about.arg(file("notices.hbs")))
}

impl Policy {
    /// A licence that is missing, or that cannot be read, is refused.
    fn accepts(&self, licence: &str) -> bool {
        let accepted: Vec<_> = self.accepted.iter().flat_map(|it| Licensee::parse(it)).collect();
        Expression::parse_mode(licence, ParseMode::LAX)
            .is_ok_and(|terms| terms.evaluate(|term| accepted.iter().any(|it| it.satisfies(term))))
    }
}

fn file(name: &str) -> PathBuf {
    project::root().join("xtask/licences").join(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_choice_must_be_accepted_and_every_condition() {
        let policy = Policy { accepted: vec!["MIT".into(), "Zlib".into()], targets: Vec::new() };
        for good in ["MIT", "GPL-2.0-only OR MIT", "Unlicense/MIT", "MIT AND Zlib"] {
            assert!(policy.accepts(good), "{good}");
        }
        for bad in ["", "GPL-3.0-only", "MIT AND GPL-3.0-only", "ask the author"] {
            assert!(!policy.accepts(bad), "{bad}");
        }
    }
}
