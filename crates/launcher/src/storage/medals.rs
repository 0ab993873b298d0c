//! How far a player has come toward each medal.

use std::collections::BTreeMap;
use std::path::PathBuf;

use game::Medal;
use game::host::{Advance, Cartridge};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::store::{Folder, Store};
use super::{Problem, disk};

/// A player's medals in one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Medals {
    medals: BTreeMap<String, Tally>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Tally {
    count: u32,
    #[serde(deserialize_with = "super::time::optional")]
    won: Option<Timestamp>,
}

impl Medals {
    pub(crate) fn count(&self, medal: &Medal) -> u32 {
        self.medals.get(medal.id).map_or(0, |tally| tally.count.min(medal.goal))
    }

    pub(crate) fn won(&self, medal: &Medal) -> Option<Timestamp> {
        self.medals.get(medal.id)?.won
    }
}

/// The medals file of one game.
pub(crate) struct MedalsFile<'a> {
    store: &'a Store,
    path: PathBuf,
}

impl<'a> MedalsFile<'a> {
    pub(crate) fn of(store: &'a Store, game: Cartridge) -> Self {
        Self { store, path: store.path(Folder::Medals, game.about.id) }
    }

    pub(crate) fn read(&self) -> Result<Medals, Problem> {
        Ok(disk::read_versioned(&self.path)?.unwrap_or_default())
    }

    /// Takes a step, and says whether that won the medal.
    pub(crate) fn advance(&self, advance: Advance) -> Result<bool, Problem> {
        let medal = advance.medal();
        let step = |medals: &mut Medals| {
            let count = advance.apply(medals.count(&medal));
            if medals.won(&medal).is_some() || count == 0 {
                return false;
            }
            let won = (count >= medal.goal).then(Timestamp::now);
            medals.medals.insert(medal.id.to_owned(), Tally { count, won });
            won.is_some()
        };
        self.store.update(&self.path, || disk::read_versioned(&self.path), step)
    }
}
