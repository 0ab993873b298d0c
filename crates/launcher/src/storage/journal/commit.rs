//! A commit as it is stored, and the taking of its steps.

use game::host::Cartridge;
use game::{Lang, Medal, RecordTable};
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::storage::daily::DailyResult;
use crate::storage::lessons::{Answered, LessonId, Lessons};
use crate::storage::medals::Tally;
use crate::storage::{
    Claim, Dailies, Entry, History, Id, LastGame, MedalsFile, Player, Players, Problem,
    ProgressFile, RecordsFile, ReplayName, Replays, Row, SaveFile, Slot, Store,
};

/// All that one input earned, with every decision made.
#[derive(Serialize, Deserialize)]
pub(super) struct Commit {
    pub(super) game: String,
    pub(super) when: Timestamp,
    /// The running copy that made it.
    pub(super) writer: Id,
    pub(super) steps: Vec<Step>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Step {
    pub(super) player: Id,
    #[serde(flatten)]
    pub(super) change: Change,
}

/// A change to one file. Each is idempotent.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Change {
    Save(Box<NextSave>),
    Daily { date: Date, result: DailyResult },
    History(Entry),
    Answer { lesson: LessonId, answer: Answered },
    Replay { name: ReplayName, daily: bool, state: toml::Table },
    Record { table: String, row: Row, seated: bool },
    Medal { id: String, tally: Tally },
    Progress { revision: i64, state: toml::Table },
}

/// What takes the place of the save from before the commit, which could earn it all again.
#[derive(Serialize, Deserialize)]
pub(super) struct NextSave {
    pub(super) slot: Slot,
    pub(super) id: Id,
    pub(super) run: Id,
    /// The time of the save that the run was resumed from, while that is still in the slot.
    pub(super) replaces: Option<Timestamp>,
    pub(super) lang: Lang,
    /// `None` for a game that has ended.
    pub(super) save: Option<SaveFile>,
}

/// Something to tell the players of.
pub(crate) enum Award {
    /// With its winner, unless it is their turn.
    Medal(&'static Medal, Option<Player>),
    Record {
        game: Cartridge,
        table: &'static RecordTable,
        row: Box<Row>,
        place: usize,
        seated: bool,
    },
}

impl Commit {
    /// Whether a step is left for the player whose store this is.
    pub(super) fn concerns(&self, store: &Store) -> bool {
        self.steps.iter().any(|step| Players::of(store).owns(&step.player))
    }

    /// Takes the steps that can be taken, and keeps the others. Returns why the first of those failed.
    pub(super) fn apply(
        &mut self,
        store: &Store,
        game: Cartridge,
    ) -> (Vec<Award>, Option<Problem>) {
        let (mut awards, mut problem, mut lacks_replay) = (Vec::new(), None, false);
        let players = Players::of(store);
        self.steps.retain(|step| {
            let is_theirs = players.owns(&step.player);
            let other = (!is_theirs).then(|| players.by_id(&step.player)).flatten();
            let own = other.as_ref().map_or_else(|| store.clone(), |other| other.store(store));
            // Only the shared tables outlast a player whose folder was deleted.
            if !is_theirs && other.is_none() && !matches!(step.change, Change::Record { .. }) {
                return false;
            }
            match step.change.apply(&own, game, self.when, other) {
                Ok(award) => {
                    awards.extend(award);
                    // A record takes its replay along, once that is there.
                    lacks_replay && matches!(step.change, Change::Record { .. })
                }
                Err(failure) => {
                    problem.get_or_insert(failure);
                    lacks_replay |= matches!(step.change, Change::Replay { .. });
                    true
                }
            }
        });
        (awards, problem)
    }
}

impl Change {
    fn apply(
        &self,
        store: &Store,
        game: Cartridge,
        when: Timestamp,
        other: Option<Player>,
    ) -> Result<Option<Award>, Problem> {
        let replays = Replays::of(store, game);
        match self {
            Self::Save(next) => next.apply(store, game, when)?,
            Self::Daily { date, result } => Dailies::of(store).finish(*date, game, result)?,
            Self::Answer { lesson, answer } => Lessons::of(store).answer(*lesson, answer)?,
            Self::History(entry) => History::of(store, game).add(entry)?,
            Self::Replay { name, .. } if replays.find(name).is_some() => {}
            Self::Replay { name, daily: true, state } => replays.add_daily(name, state.clone())?,
            Self::Replay { name, state, .. } => replays.add_recent(name, state.clone())?,
            Self::Progress { revision, state } => {
                ProgressFile::of(store, game).revise(*revision, state)?;
            }
            Self::Medal { id, tally } => {
                let is_won = MedalsFile::of(store, game).raise(id, tally)?;
                let medal = game.about.medals.iter().find(|medal| is_won && medal.id == id);
                return Ok(medal.map(|medal| Award::Medal(medal, other)));
            }
            Self::Record { table, row, seated } => {
                return enter_record(store, game, table, row, *seated);
            }
        }
        Ok(None)
    }
}

fn enter_record(
    store: &Store,
    game: Cartridge,
    table: &str,
    row: &Row,
    seated: bool,
) -> Result<Option<Award>, Problem> {
    let Some(table) = game.about.records.iter().find(|it| it.id == table) else { return Ok(None) };
    let (entered, rows) =
        RecordsFile::of(store, game).change(|all| (all.enter(table, row), all.rows(table)))?;
    let place = rows.iter().position(|other| other.id == row.id);
    if let Some(replay) = place.and_then(|place| rows[place].replay.as_ref()) {
        Replays::of(store, game).keep_as_record(replay)?;
    }
    Ok(entered.zip(place).map(|(row, place)| Award::Record {
        game,
        table,
        row: row.into(),
        place: place + 1,
        seated,
    }))
}

impl NextSave {
    fn apply(&self, store: &Store, game: Cartridge, when: Timestamp) -> Result<(), Problem> {
        let found = self.slot.header(store, game).filter(|found| found.id == self.id);
        if found.as_ref().is_some_and(|found| found.saved >= when) {
            return Ok(());
        }
        let is_outdated =
            found.is_some_and(|it| it.run == self.run || Some(it.saved) == self.replaces);
        let mut claim = if is_outdated { self.slot.claim(store, game) } else { Claim::default() };
        match (&self.save, self.slot) {
            (None, slot) => slot.end(store, game, &self.id, &claim, self.lang),
            // There is nothing to play twice, and making room is for the game's own autosave.
            (Some(_), _) if !is_outdated => Ok(()),
            (Some(save), Slot::LastGame) => {
                LastGame::of(store, game).write(save, &mut claim, self.lang).map(drop)
            }
            (Some(save), slot) => {
                Dailies::of(store).save(&slot.path(store, game), save, &mut claim, true).map(drop)
            }
        }
    }
}
