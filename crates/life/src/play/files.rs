//! Worlds to and from files and saves, and what they are called there.

use std::sync::Arc;

use game::typography::{printable, shorten};
use game::{Export, File, Message, Text, message, tr};
use life_engine::{Format, World};

use super::numbers::within;
use super::wording;
use crate::about::Explain;
use crate::rules::Version;
use crate::save::{Damage, Essentials};

/// The world in a save's table.
pub fn world_from_save(table: toml::Table) -> Result<World, Message> {
    let essentials: Essentials = table.try_into().map_err(|error: toml::de::Error| {
        let cause = printable(error.message());
        message!("not a saved world: {cause}", "não é um mundo salvo: {cause}")
    })?;
    essentials.world().map_err(|damage| damage.explain())
}

impl Explain for Damage {
    fn explain(&self) -> Message {
        self.error.explain().about(self.key)
    }
}

pub(super) fn open(file: File) -> Result<Version, Message> {
    let world = World::decode(&file.bytes).map_err(|error| error.explain())?;
    Ok(Version::new(world, Some(file.name)))
}

/// The pattern's name, or else its file's.
pub(super) fn name(version: &Version) -> Option<String> {
    let name = version.world.about().name.as_ref().or(version.file.as_ref())?;
    Some(shorten(&printable(name), 30))
}

pub(super) fn subtitle(version: &Version) -> Message {
    Message::build(|lang| {
        let laws = wording::laws(&version.world, lang);
        name(version).map_or_else(|| laws.clone(), |name| format!("{name} · {laws}"))
    })
}

pub(super) fn summary(world: &World) -> Message {
    Message::build(|lang| {
        let generation = within(world.generation().into(), 11, lang);
        let population = within(world.population(), 11, lang);
        tr!(
            lang,
            "Generation {generation}, population {population}",
            "Geração {generation}, população {population}"
        )
    })
}

pub(super) fn export(version: &Version) -> Export {
    let world = version.world.clone();
    let stem = version.file.as_deref().and_then(|file| file.split('.').next());
    let stem = stem.or(world.about().name.as_deref()).unwrap_or_default().to_lowercase();
    let words: Vec<_> = stem
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(8)
        .collect();
    let stem = if words.is_empty() { "life".to_owned() } else { words.join("-") };
    let format = if world.population() > 1 << 24 { Format::Macrocell } else { Format::Rle };
    Export {
        name: format!("{stem}.{}", format.extension()),
        help: Text::new(
            "The extension picks the format: .rle, .cells (plaintext) or .mc (macrocell).",
            "A extensão define o formato: .rle, .cells (plaintext) ou .mc (macrocell).",
        ),
        encode: Arc::new(move |name| {
            let format = Format::from_path(name).ok_or_else(|| {
                message!(
                    "end the name with .rle, .cells or .mc",
                    "termine o nome com .rle, .cells ou .mc"
                )
            })?;
            world.encode(format).map(String::into_bytes).map_err(|error| error.explain())
        }),
    }
}
