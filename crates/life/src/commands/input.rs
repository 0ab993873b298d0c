//! The worlds that a command of Life is given: files, the player's own, or apgcodes.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches};
use game::command::{Failure, Host, file_paths, is_stdin, shown};
use game::{Explain, Lang, Message};
use life_engine::{Budget, Cause, MAX_FILE_BYTES, Physics, World};
use serde::Deserialize;

use crate::play::RuleFolders;
use crate::play::library::is_apgcode;
use crate::rules::Edit;
use crate::save::world_in;

/// Those that [`each`] heeds.
pub(super) const SETTINGS: &[&str] = &["memory", "rule", "rules"];

pub(super) fn file_argument(lang: Lang) -> Arg {
    game::command::file_argument(lang).num_args(1..).help(lang.pick(
        "A pattern file, the name of one of your worlds, or an apgcode; - is standard input.",
        "Um arquivo de padrão, o nome de um mundo seu ou um apgcode; - é a entrada padrão.",
    ))
}

pub(super) struct Input {
    pub(super) world: World,
    /// How messages name it.
    pub(super) name: String,
    /// The most bytes that work on it may take.
    pub(super) memory: usize,
}

#[derive(Deserialize)]
struct Settings {
    /// In MiB.
    memory: usize,
    rule: String,
}

/// Does `work` on each world in turn. With several, each result comes under a `file:` line, and
/// one that fails does not stop the rest.
pub(super) fn each(
    args: &ArgMatches,
    host: &dyn Host,
    out: &mut dyn Write,
    mut work: impl FnMut(Input, &mut dyn Write) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let paths: Vec<&PathBuf> = file_paths(args).collect();
    if let [path] = paths[..] {
        return work(Input::read(path, host)?, out);
    }
    let mut has_failed = false;
    for (index, path) in paths.into_iter().enumerate() {
        writeln!(out, "{}file: {}", if index == 0 { "" } else { "\n" }, shown(path))?;
        out.flush()?;
        match Input::read(path, host).and_then(|input| work(input, out)) {
            Err(Failure::Failed(reasons)) => {
                for why in &reasons {
                    host.warn(why);
                }
                has_failed = true;
            }
            other => other?,
        }
    }
    if has_failed { Err(Failure::Failed(Vec::new())) } else { Ok(()) }
}

impl Input {
    /// Prints the file's warnings.
    fn read(path: &Path, host: &dyn Host) -> Result<Self, Failure> {
        let name = shown(path);
        let memory = host.settings().read::<Settings>()?.memory.saturating_mul(1 << 20);
        let physics = flagged_rule(host, Some(path))?;
        let world = match find(path, host)? {
            Found::Save(save) => world_in(save),
            Found::Pattern(bytes) => {
                rule_folders(host, Some(path)).read_pattern(&bytes, memory).map(|read| {
                    for warning in &read.warnings {
                        host.warn(&warning.explain().about(&name));
                    }
                    read.world
                })
            }
        };
        let world = match physics {
            Some(physics) => world.and_then(|world| under_rule(world, physics, memory)),
            None => world,
        };
        Ok(Self { world: world.map_err(|why| why.about(&name))?, name, memory })
    }
}

enum Found {
    Save(toml::Table),
    Pattern(Vec<u8>),
}

/// A file comes before a world of the same name, and that before an apgcode.
fn find(path: &Path, host: &dyn Host) -> Result<Found, Message> {
    if let Some(typed) = path.to_str().filter(|_| !is_stdin(path) && !host.is_file(path)) {
        if let Some(save) = host.named_save(typed)? {
            return Ok(Found::Save(save));
        }
        if is_apgcode(typed) {
            return Ok(Found::Pattern(typed.into()));
        }
    }
    let file = host.read(path, MAX_FILE_BYTES as u64)?;
    Ok(host.save_in(path, &file)?.map_or(Found::Pattern(file.bytes), Found::Save))
}

/// The world as the game would change it for that rule and grid, within `memory` bytes. A grid
/// that would cut cells off is refused.
fn under_rule(world: World, physics: Physics, memory: usize) -> Result<World, Message> {
    let edit = Edit::Laws(physics.automaton, physics.space.unwrap_or(world.space()));
    let edited = edit.apply(world, &Budget::new(memory)).map_err(|why| why.explain())?;
    if edited.lost > 0 { Err(Cause::OutsideGrid.explain()) } else { Ok(edited.change.world) }
}

/// What `--rule` names, if it was given. The setting of that name is only for new worlds.
pub(super) fn flagged_rule(
    host: &dyn Host,
    pattern: Option<&Path>,
) -> Result<Option<Physics>, Failure> {
    if !host.is_flag_given("rule") {
        return Ok(None);
    }
    let settings: Settings = host.settings().read()?;
    let physics = rule_folders(host, pattern).physics(&settings.rule);
    Ok(Some(physics.map_err(|why| why.about("--rule"))?))
}

fn rule_folders(host: &dyn Host, pattern: Option<&Path>) -> RuleFolders {
    RuleFolders::new(host.library(pattern), host.lang())
}
