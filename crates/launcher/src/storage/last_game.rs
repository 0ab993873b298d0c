//! The game left last: one file for each game, which nothing replaces silently.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::time::Duration;

use game::host::{Cartridge, Scene, Start};
use game::{Keep, Lang, Origin, Values, message, tr};
use jiff::Timestamp;
use ratatui::layout::Rect;

use super::{Folder, Header, Id, Overwrite, Problem, SaveFile, Store, disk};
use crate::format::date_and_time;

/// What a running game knows of the file: the version that it loaded or wrote, and may replace.
#[derive(Debug, Default)]
pub(crate) struct Claim(Option<Version>);

#[derive(Debug)]
struct Version {
    run: Id,
    saved: Timestamp,
    contents: u64,
}

impl Claim {
    pub(crate) fn on(save: &SaveFile) -> Self {
        let (run, saved) = (save.header.run.clone(), save.header.saved);
        let mut hasher = DefaultHasher::new();
        save.header.ranked.hash(&mut hasher);
        hash_table(&save.state, &mut hasher);
        Self(Some(Version { run, saved, contents: hasher.finish() }))
    }

    fn covers(&self, header: &Header) -> bool {
        self.0.as_ref().is_some_and(|mine| mine.run == header.run && mine.saved == header.saved)
    }

    fn contents(&self) -> Option<u64> {
        self.0.as_ref().map(|version| version.contents)
    }
}

fn hash_table(table: &toml::Table, hasher: &mut DefaultHasher) {
    for (key, value) in table {
        key.hash(hasher);
        match value {
            // A world's cells are one huge string, which is not worth formatting again.
            toml::Value::String(text) => text.hash(hasher),
            toml::Value::Table(table) => hash_table(table, hasher),
            other => other.to_string().hash(hasher),
        }
    }
}

impl Store {
    pub(crate) fn last_game_path(&self, game: &str) -> PathBuf {
        self.path(Folder::Saves, game)
    }

    pub(crate) fn last_game(&self, game: &str) -> Result<Option<Header>, Problem> {
        Header::read(&self.last_game_path(game), game)
    }

    /// Makes `save` the game left last. Whatever else is there is first kept, if it should be;
    /// `lang` is for the name that it then gets.
    pub(crate) fn write_last_game(
        &self,
        game: Cartridge,
        save: &SaveFile,
        claim: &mut Claim,
        lang: Lang,
    ) -> Result<(), Problem> {
        let path = self.last_game_path(game.about.id);
        let (text, new_claim) = (disk::to_versioned(&path, save)?, Claim::on(save));
        let _lock = disk::lock(&path)?;
        let found = self.or_set_aside(self.last_game(game.about.id))?;
        if let Some(found) = found {
            let mine = claim.covers(&found);
            // An unchanged creation is safe already: here, or where another copy moved it.
            let is_safe = mine || game.about.keep != Keep::Latest;
            if is_safe && claim.contents() == new_claim.contents() {
                return Ok(());
            }
            if !mine {
                self.make_room(game, save, lang)?;
            }
        }
        disk::write_atomically(&path, text.as_bytes())?;
        *claim = new_claim;
        Ok(())
    }

    /// Removes the game left last if it is the game `ended`, by whichever save that was played.
    pub(crate) fn end_last_game(&self, game: Cartridge, ended: &Id) -> Result<(), Problem> {
        let path = self.last_game_path(game.about.id);
        let _lock = disk::lock(&path)?;
        match self.last_game(game.about.id) {
            Ok(Some(found)) if found.id == *ended && game.about.keep == Keep::Latest => {
                Self::delete_save(&path)
            }
            _ => Ok(()),
        }
    }

    fn make_room(&self, game: Cartridge, newcomer: &SaveFile, lang: Lang) -> Result<(), Problem> {
        let id = game.about.id;
        let path = self.last_game_path(id);
        let Some(mut old) = self.or_set_aside(SaveFile::read(&path, id))? else {
            return Ok(());
        };
        let Keep::Creations { ignoring } = game.about.keep else {
            let opened = try_opening(game, old.state).map_err(|why| Problem::damaged(&path, why));
            return self.or_set_aside(opened.map(Some)).map(drop);
        };
        let same_work = |other: &SaveFile| {
            let differs = |key: &String| old.state.get(key) != other.state.get(key);
            let mut keys = old.state.keys().chain(other.state.keys());
            !keys.any(|key| !ignoring.contains(&key.as_str()) && differs(key))
        };
        let (saves, _) = self.saved_games(id);
        let mut alike = saves.iter().filter(|save| save.header.summary == old.header.summary);
        let read = |path| SaveFile::read(path, id).ok().flatten();
        if same_work(newcomer) || alike.any(|save| read(&save.path).is_some_and(|s| same_work(&s)))
        {
            return Ok(());
        }
        // Two running copies displace each other again and again: each keeps to one dated save.
        let earlier =
            saves.iter().find(|save| save.header.kept && save.header.run == old.header.run);
        let dated =
            || tr!(lang, "Autosave {}", "Automático {}", date_and_time(old.header.saved, lang));
        old.header.name = Some(earlier.map_or_else(dated, |earlier| earlier.name.clone()));
        old.header.kept = true;
        let overwrite =
            earlier.map_or(Overwrite::Nothing, |save| Overwrite::File(save.path.clone()));
        let name = self.write_save(old, overwrite)?;
        if earlier.is_none() {
            self.remark(message!(
                "Your last game is in Saved games: \"{name}\".",
                "O jogo anterior está em Jogos salvos: \"{name}\"."
            ));
        }
        Ok(())
    }

    /// Writes a save that has no other place to the system's temporary folder, and says where.
    pub(crate) fn rescue(&self, save: &SaveFile) -> Result<(), Problem> {
        let name = format!("arcade-{}-{:x}.toml", save.header.game, crate::seeds::random());
        let path = std::env::temp_dir().join(name);
        disk::write_atomically(&path, disk::to_versioned(&path, save)?.as_bytes())?;
        let (game, path) = (&save.header.game, path.display());
        self.remark(message!(
            "A copy is safe for now: `arcade {game} {path}` opens it.",
            "Há uma cópia a salvo por ora: `arcade {game} {path}` a abre."
        ));
        Ok(())
    }
}

/// Only the game can tell whether its state is damaged.
fn try_opening(game: Cartridge, save: toml::Table) -> Result<(), game::Message> {
    let (now, area) = (Duration::ZERO, Rect::ZERO);
    let scene = Scene { now, area, lang: Lang::En, seed: 0, ranked: false };
    let (origin, settings) = (Origin::Save { save, file: None }, Values::new(game.about.settings));
    (game.start)(Start { origin, settings, progress: toml::Table::new(), scene }).map(drop)
}
