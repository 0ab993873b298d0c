//! `cargo xtask dist`: an archive with the binary, man pages, shell completions, the manual and
//! the libraries' licence notices.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use clap::ValueEnum;
use clap_complete::Shell;
use flate2::Compression;
use flate2::write::GzEncoder;
use game::Lang;
use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{licences, project};

/// A file, and its name in the archive.
type Member = (PathBuf, String);

pub(crate) fn run() -> Result<()> {
    let (host, staged) = (host()?, tempfile::tempdir()?);
    licences::write_notices(&host, &staged.path().join("THIRD-PARTY-NOTICES.txt"))?;
    let binary = project::release_binary()?;
    fs::copy(&binary, staged.path().join(binary.file_name().unwrap_or_default()))?;
    for page in ["README.md", "CHANGELOG.md"] {
        fs::copy(project::root().join(page), staged.path().join(page))?;
    }

    let mut command = launcher::command(launcher::GAMES, Lang::En);
    let (man, completions) = (staged.path().join("man"), staged.path().join("completions"));
    fs::create_dir(&man)?;
    fs::create_dir(&completions)?;
    clap_mangen::generate_to(with_rules(command.clone()), man)?;
    for shell in Shell::value_variants() {
        clap_complete::generate_to(*shell, &mut command, "arcade", &completions)?;
    }

    let name = format!("arcade-{}-{host}", command.get_version().unwrap_or_default());
    let mut files = members(staged.path(), &name)?;
    files.extend(members(&project::root().join("docs"), &format!("{name}/docs"))?);
    let is_for_windows = host.contains("windows");
    let folder = project::target_dir().join("dist");
    let path = folder.join(name + if is_for_windows { ".zip" } else { ".tar.gz" });
    fs::create_dir_all(folder)?;
    let write = if is_for_windows { write_zip } else { write_tar };
    write(&files, File::create(&path)?)?;
    println!("{}", path.display());
    Ok(())
}

fn members(folder: &Path, top: &str) -> Result<Vec<Member>> {
    let mut members = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            let inside = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            members.push((path, format!("{top}/{inside}")));
        }
    }
    Ok(members)
}

fn write_tar(members: &[Member], to: File) -> Result<()> {
    let mut archive = tar::Builder::new(GzEncoder::new(to, Compression::best()));
    archive.mode(tar::HeaderMode::Deterministic);
    for (path, name) in members {
        archive.append_path_with_name(path, name)?;
    }
    archive.into_inner()?.finish()?;
    Ok(())
}

fn write_zip(members: &[Member], to: File) -> Result<()> {
    let mut archive = ZipWriter::new(to);
    for (path, name) in members {
        archive.start_file(name, SimpleFileOptions::default())?;
        io::copy(&mut File::open(path)?, &mut archive)?;
    }
    archive.finish()?;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_archive_for_windows_holds_the_folder_under_its_name() -> Result<()> {
        let (folder, mut file) = (tempfile::tempdir()?, tempfile::tempfile()?);
        fs::create_dir(folder.path().join("man"))?;
        fs::write(folder.path().join("man").join("arcade.1"), "games")?;
        write_zip(&members(folder.path(), "top")?, file.try_clone()?)?;
        let mut archive = zip::ZipArchive::new(&mut file)?;
        assert_eq!(io::read_to_string(archive.by_name("top/man/arcade.1")?)?, "games");
        Ok(())
    }
}
