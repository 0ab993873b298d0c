//! `cargo xtask dist`: an archive with the binary, man pages, shell completions and the manual.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use clap::ValueEnum;
use clap_complete::Shell;
use flate2::Compression;
use flate2::write::GzEncoder;
use game::Lang;

use crate::project;

pub(crate) fn run() -> Result<()> {
    let binary = project::release_binary()?;
    let mut command = launcher::command(launcher::GAMES, Lang::En);
    let name = format!("arcade-{}-{}", command.get_version().unwrap_or_default(), host()?);

    let staged = tempfile::tempdir()?;
    let (man, completions) = (staged.path().join("man"), staged.path().join("completions"));
    fs::create_dir(&man)?;
    fs::create_dir(&completions)?;
    clap_mangen::generate_to(with_rules(command.clone()), man)?;
    for shell in Shell::value_variants() {
        clap_complete::generate_to(*shell, &mut command, "arcade", &completions)?;
    }

    let path = project::target_dir().join("dist").join(format!("{name}.tar.gz"));
    fs::create_dir_all(project::target_dir().join("dist"))?;
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::best()));
    archive.mode(tar::HeaderMode::Deterministic);
    let top = Path::new(&name);
    archive.append_dir_all(top, staged.path())?;
    archive.append_path_with_name(&binary, top.join(binary.file_name().unwrap_or_default()))?;
    archive.append_path_with_name(project::root().join("README.md"), top.join("README.md"))?;
    archive.append_dir_all(top.join("docs"), project::root().join("docs"))?;
    archive.into_inner()?.finish()?;
    println!("{}", path.display());
    Ok(())
}

/// A man page takes its description from the long "about", not from where `-h` has the rules.
fn with_rules(arcade: clap::Command) -> clap::Command {
    let describe = |game: clap::Command| match game.get_before_help().cloned() {
        Some(rules) => game.long_about(rules),
        None => game,
    };
    arcade.mut_subcommands(describe)
}

fn host() -> Result<String> {
    let output = Command::new("rustc").args(["--print", "host-tuple"]).output();
    Ok(String::from_utf8(output.context("starting rustc")?.stdout)?.trim().to_owned())
}
