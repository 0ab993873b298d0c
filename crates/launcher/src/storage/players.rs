//! Who plays on this computer.

use std::fs;
use std::path::PathBuf;

use game::typography::printable;
use game::{Lang, Message, Text, message};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::lock::lock;
use super::store::{Folder, Store};
use super::{Problem, disk, slug};

const NAMELESS: Text = Text::new("Guest", "Visitante");

/// A player. The default is the first, who needs neither a name nor a folder.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Player {
    /// The folder in `players`. It stays through a change of name, under a running copy too.
    slug: Option<String>,
    name: Option<String>,
}

impl Player {
    pub(crate) const MAX_NAME: usize = 100;

    pub(crate) fn name(&self, lang: Lang) -> String {
        printable(self.name.as_deref().unwrap_or(NAMELESS.get(lang)))
    }

    pub(crate) fn name_taken() -> Message {
        message!("Another player has that name.", "Outro jogador já tem esse nome.")
    }

    pub(crate) fn has_name(&self) -> bool {
        self.name.is_some()
    }

    pub(crate) fn given_name(&self) -> Option<String> {
        self.name.as_deref().map(printable)
    }

    pub(crate) fn is_first(&self) -> bool {
        self.slug.is_none()
    }

    /// Whether it is the same player, by whatever name.
    pub(crate) fn is(&self, other: &Self) -> bool {
        self.slug == other.slug
    }

    /// Whatever the name's case, and however its accents are composed.
    pub(crate) fn is_called(&self, name: &str) -> bool {
        Lang::ALL.iter().any(|lang| folded(&self.name(*lang)) == folded(&printable(name)))
    }

    /// The player's own files.
    pub(crate) fn store(&self, any: &Store) -> Store {
        any.of(self.slug.as_deref())
    }
}

/// Upper case first, so that `ß` and `SS`, and both small sigmas, come out alike.
fn folded(name: &str) -> String {
    name.split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .to_uppercase()
        .to_lowercase()
        .nfc()
        .collect()
}

/// `players/players.toml`
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Roster {
    /// The folder of the player chosen last.
    current: Option<String>,
    first_player: Option<String>,
}

/// `players/SLUG/player.toml`
#[derive(Serialize, Deserialize)]
struct Profile {
    name: String,
}

/// All players.
pub(crate) struct Players<'a>(&'a Store);

impl<'a> Players<'a> {
    pub(crate) fn of(store: &'a Store) -> Self {
        Self(store)
    }

    /// The first player, then the others by name. One whose name cannot be read goes by the
    /// folder's.
    pub(crate) fn list(&self) -> (Vec<Player>, Vec<Problem>) {
        let mut problems = Vec::new();
        let roster = self.roster().map_err(|problem| problems.push(problem));
        let paths = disk::list(&self.0.folder(Folder::Players)).map_err(|p| problems.push(p));
        let folders = paths.unwrap_or_default().into_iter().filter(|path| path.is_dir());
        let slugs = folders.filter_map(|path| Some(path.file_name()?.to_str()?.to_owned()));
        let mut players: Vec<_> = slugs
            .filter(|slug| is_slug(slug))
            .map(|slug| self.player(slug, &mut problems))
            .collect();
        players
            .sort_by_cached_key(|player| folded(&player.name(Lang::En)).nfd().collect::<String>());
        let name = roster.ok().flatten().and_then(|roster| roster.first_player);
        players.insert(0, Player { slug: None, name });
        (players, problems)
    }

    /// The player chosen last.
    pub(crate) fn current(&self) -> (Player, Vec<Problem>) {
        let mut problems = Vec::new();
        let roster = self.roster().map_err(|problem| problems.push(problem));
        let Roster { current, first_player } = roster.ok().flatten().unwrap_or_default();
        let player = match current.filter(|slug| is_slug(slug) && self.folder(slug).is_dir()) {
            Some(slug) => self.player(slug, &mut problems),
            None => Player { slug: None, name: first_player },
        };
        (player, problems)
    }

    pub(crate) fn find(&self, name: &str) -> Option<Player> {
        self.list().0.into_iter().find(|player| player.is_called(name))
    }

    pub(crate) fn choose(&self, player: &Player) -> Result<(), Problem> {
        self.change_roster(|roster| roster.current.clone_from(&player.slug))
    }

    /// Adds a player and lets `furnish` write their first files, unless one has that name already.
    pub(crate) fn find_or_add(
        &self,
        name: &str,
        furnish: impl FnOnce(&Store) -> Result<(), Problem>,
    ) -> Result<Player, Problem> {
        let _lock = lock(&self.roster_path())?;
        if let Some(player) = self.find(name) {
            return Ok(player);
        }
        let folder =
            slug::vacant_path(&self.0.folder(Folder::Players), &slug::of(name, "player"), "");
        let slug = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        self.write_name(&slug, name)?;
        let player = Player { slug: Some(slug), name: Some(name.trim().to_owned()) };
        furnish(&player.store(self.0))?;
        Ok(player)
    }

    pub(crate) fn rename(&self, player: &Player, name: &str) -> Result<Player, Message> {
        if self.find(name).is_some_and(|other| !other.is(player)) {
            return Err(Player::name_taken());
        }
        match &player.slug {
            Some(slug) => self.write_name(slug, name)?,
            None => self.change_roster(|roster| roster.first_player = Some(name.to_owned()))?,
        }
        Ok(Player { name: Some(name.to_owned()), ..player.clone() })
    }

    /// Sets a player's folder aside, and returns where. The first player has none, and stays.
    pub(crate) fn remove(&self, player: &Player) -> Result<Option<PathBuf>, Problem> {
        let Some(slug) = &player.slug else { return Ok(None) };
        let _lock = lock(&self.roster_path())?;
        let aside = disk::vacant(|number| self.folder(&format!("{slug}.removed-{number}")));
        fs::rename(self.folder(slug), &aside).map_err(Problem::writing(&aside))?;
        Ok(Some(aside))
    }

    fn player(&self, slug: String, problems: &mut Vec<Problem>) -> Player {
        let profile = disk::read_versioned::<Profile>(&self.profile_path(&slug));
        let profile = profile.map_err(|problem| problems.push(problem)).ok().flatten();
        let name = profile.map_or_else(|| slug.clone(), |profile| profile.name);
        Player { slug: Some(slug), name: Some(name) }
    }

    fn write_name(&self, slug: &str, name: &str) -> Result<(), Problem> {
        let path = self.profile_path(slug);
        let _lock = lock(&path)?;
        self.0.or_set_aside(disk::read_versioned::<Profile>(&path))?;
        disk::write_versioned(&path, &Profile { name: name.trim().to_owned() }).map(drop)
    }

    fn change_roster(&self, change: impl FnOnce(&mut Roster)) -> Result<(), Problem> {
        self.0.update(&self.roster_path(), || self.roster(), change)
    }

    fn roster(&self) -> Result<Option<Roster>, Problem> {
        disk::read_versioned(&self.roster_path())
    }

    fn roster_path(&self) -> PathBuf {
        self.0.path(Folder::Players, "players")
    }

    fn profile_path(&self, slug: &str) -> PathBuf {
        self.folder(slug).join("player.toml")
    }

    fn folder(&self, slug: &str) -> PathBuf {
        self.0.folder(Folder::Players).join(slug)
    }
}

/// Not a folder that was set aside, and no way out of `players`.
fn is_slug(name: &str) -> bool {
    !name.is_empty() && !name.contains(['.', '/', '\\', ':'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_differ_in_case_or_composition_are_one_player() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::at(home.path());
        let add = |name| Players::of(&store).find_or_add(name, |_| Ok(())).unwrap();
        assert_eq!(add("João"), add(" JOA\u{303}O "));
        assert_eq!(add("Straße 1"), add("STRASSE  1"));
        assert!(add("visitante").is_first());
        let folders = ["Joao", "../..", "世界", "CON"].map(|name| add(name).slug.unwrap());
        assert_eq!(folders, ["joao-2", "player", "player-2", "player-con"]);
    }
}
