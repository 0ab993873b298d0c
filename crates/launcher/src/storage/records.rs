//! A game's record tables.

use std::collections::BTreeMap;
use std::path::PathBuf;

use game::host::Cartridge;
use game::{Better, Figures, Lang, RecordTable, Text};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::store::{Folder, Store};
use super::{Id, Problem, ReplayName, disk};

const ROWS_KEPT: usize = 10;
const NAMELESS: Text = Text::new("Player", "Jogador");

/// The record tables of one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Records {
    /// The name that a player without one gave last.
    pub(crate) last_name: Option<String>,
    tables: BTreeMap<String, Vec<Row>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Row {
    pub(crate) name: String,
    pub(crate) value: i64,
    #[serde(deserialize_with = "super::time::deserialize")]
    pub(crate) date: Timestamp,
    /// The game or series that set it, which has no other row in the table.
    #[serde(default)]
    pub(crate) id: Id,
    /// The game that last added to a series, while the row has no name.
    #[serde(rename = "set-by")]
    pub(crate) set_by: Option<Id>,
    pub(crate) replay: Option<ReplayName>,
    /// Those of the game in the replay.
    #[serde(default, skip_serializing_if = "Figures::is_empty")]
    pub(crate) figures: Figures,
}

impl Row {
    /// A row without a replay.
    pub(crate) fn new(name: String, value: i64, date: Timestamp, id: Id) -> Self {
        Self { name, value, date, id, set_by: None, replay: None, figures: Figures::new() }
    }
}

impl Records {
    pub(crate) fn is_nameless(name: &str) -> bool {
        Lang::ALL.iter().any(|lang| NAMELESS.get(*lang) == name)
    }

    /// The name to enter a result under, for a player who has none.
    pub(crate) fn name_to_offer(&self, lang: Lang) -> String {
        let is_given = |name: &String| !Self::is_nameless(name);
        self.last_name.clone().filter(is_given).unwrap_or_else(|| NAMELESS.get(lang).to_owned())
    }

    /// A table's rows, the best first. The older wins a tie.
    pub(crate) fn rows(&self, table: &RecordTable) -> Vec<Row> {
        let mut rows = self.tables.get(table.id).cloned().unwrap_or_default();
        rows.sort_by(|a, b| order(table, a.value, b.value).then(a.date.cmp(&b.date)));
        rows.truncate(ROWS_KEPT);
        rows
    }

    /// Enters a result, and returns its row if it is good enough for one. A game that has a row
    /// already keeps any name on it, and only improves it.
    pub(crate) fn enter(&mut self, table: &RecordTable, row: &Row) -> Option<Row> {
        let rows = self.tables.entry(table.id.to_owned()).or_default();
        match rows.iter_mut().find(|old| old.id == row.id) {
            Some(old) if order(table, row.value, old.value).is_ge() => return None,
            Some(old) if Self::is_nameless(&old.name) => old.clone_from(row),
            Some(old) => *old = Row { name: old.name.clone(), ..row.clone() },
            None => rows.push(row.clone()),
        }
        let rows = self.rows(table);
        let entered = rows.iter().find(|kept| kept.id == row.id).cloned();
        self.tables.insert(table.id.to_owned(), rows);
        entered
    }

    /// The place, from 1, and the row that `game` set without anybody giving a name for it.
    pub(crate) fn left_nameless(&self, table: &RecordTable, game: &Id) -> Option<(usize, Row)> {
        let is_its_own = |row: &Row| row.id == *game || row.set_by.as_ref() == Some(game);
        (1..).zip(self.rows(table)).find(|(_, row)| Self::is_nameless(&row.name) && is_its_own(row))
    }

    /// Enters a row under the name that the player gave for it.
    pub(crate) fn sign(&mut self, table: &RecordTable, row: &Row) {
        self.enter(table, row);
        let rows = self.tables.get_mut(table.id).into_iter().flatten();
        rows.filter(|old| old.id == row.id).for_each(|old| old.name.clone_from(&row.name));
    }

    /// Gives the rows of a player who has changed names the new one.
    pub(crate) fn rename(&mut self, was_called: impl Fn(&str) -> bool, name: &str) {
        let rows = self.tables.values_mut().flatten();
        rows.filter(|row| was_called(&row.name)).for_each(|row| name.clone_into(&mut row.name));
    }

    pub(crate) fn clear(&mut self, table: &RecordTable) {
        self.tables.remove(table.id);
    }
}

fn order(table: &RecordTable, a: i64, b: i64) -> std::cmp::Ordering {
    match table.better {
        Better::Lower => a.cmp(&b),
        Better::Higher => b.cmp(&a),
    }
}

/// The records file of one game, which all players share.
pub(crate) struct RecordsFile<'a> {
    store: &'a Store,
    path: PathBuf,
}

impl<'a> RecordsFile<'a> {
    pub(crate) fn of(store: &'a Store, game: Cartridge) -> Self {
        Self { store, path: store.path(Folder::Records, game.about.id) }
    }

    pub(crate) fn exists(&self) -> bool {
        self.path.exists()
    }

    pub(crate) fn read(&self) -> Result<Records, Problem> {
        Ok(disk::read_versioned(&self.path)?.unwrap_or_default())
    }

    pub(crate) fn change<T>(&self, change: impl FnOnce(&mut Records) -> T) -> Result<T, Problem> {
        self.store.update(&self.path, || disk::read_versioned(&self.path), change)
    }
}

#[cfg(test)]
mod tests {
    use game::{Text, Unit};

    use super::*;

    const TIMES: RecordTable = RecordTable {
        id: "times",
        title: Text::same("Times"),
        unit: Unit::Milliseconds,
        better: Better::Lower,
    };

    /// Enters (game, value) results in turn, and compares the table.
    fn check(results: &[(u64, i64)], expected: &[(u64, i64)]) {
        let mut records = Records::default();
        for (second, &(game, value)) in (0..).zip(results) {
            let date = Timestamp::from_second(second).unwrap();
            records.enter(&TIMES, &Row::new("Ana".into(), value, date, game.into()));
        }
        let rows: Vec<_> = records.rows(&TIMES).into_iter().map(|r| (r.id, r.value)).collect();
        let expected: Vec<_> = expected.iter().map(|&(game, v)| (Id::from(game), v)).collect();
        assert_eq!(rows, expected);
    }

    #[test]
    fn the_older_wins_a_tie() {
        check(&[(1, 50), (2, 40), (3, 50)], &[(2, 40), (1, 50), (3, 50)]);
    }

    #[test]
    fn one_game_has_one_row() {
        check(&[(1, 50), (1, 60), (1, 30)], &[(1, 30)]);
    }

    #[test]
    fn a_tie_for_last_place_does_not_enter_a_full_table() {
        let results: Vec<_> = (0..11).map(|game| (game, 50)).collect();
        check(&results, &results[..10]);
    }
}
