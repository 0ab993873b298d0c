//! What passes between a game's [`Context`](crate::Context) and its host.

use std::time::Duration;

use ratatui::layout::Rect;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::job::Task;
use crate::medal::Advance;
use crate::stored::{Position, read_progress, to_table};
use crate::{Alarm, Export, FileChoices, Lang, Message, Outcome, Tone, Value};

/// What the host tells a game with each input. [`Context`](crate::Context) explains each field.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "each is a method of Context")]
pub struct Scene {
    pub now: Duration,
    pub area: Rect,
    pub lang: Lang,
    pub seed: u64,
    pub ranked: bool,
}

/// What a game asks of its host. [`Context`](crate::Context) explains each.
#[expect(missing_docs, reason = "each is a method of Context")]
pub enum Request {
    Touch,
    Alarm(Alarm, Option<Duration>),
    Run(Task),
    Play(Tone),
    Notify(Message),
    Unrank(Message),
    Record(Offer),
    ShowRecord,
    Progress(ProgressChange),
    NewGame,
    OpenFile,
    Export(Export),
    Copy(String),
    Set(&'static str, Value),
    SaveAs,
}

/// What a game tells its host beside its [`Request`]s, whose list is closed.
pub(crate) enum Report {
    KeepPace(Alarm, Duration),
    KeepCopy(Position),
    FileChoices(String, FileChoices),
    RecordOf(String, Offer),
    Finish { outcome: Outcome, ranked: bool },
    Medal(Advance),
    ShowHistory,
}

/// What a game has told its host beside its [`Request`]s. A [`Session`](crate::host::Session) reads it.
#[derive(Default)]
pub struct Reports(pub(crate) Vec<Report>);

/// A result offered for a record table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    /// The table's id.
    pub table: &'static str,
    /// The result.
    pub value: i64,
    /// The series that it belongs to; `None` for this game alone.
    pub series: Option<u64>,
}

type Change = dyn Fn(toml::Table) -> Result<toml::Table, Message> + Send;

/// A change to a game's progress, to repeat on what is stored.
pub struct ProgressChange(Box<Change>);

impl ProgressChange {
    pub(crate) fn new<P>(change: impl Fn(&mut P) + Send + 'static) -> Self
    where
        P: Serialize + DeserializeOwned + Default,
    {
        Self(Box::new(move |stored| {
            let mut progress = read_progress(stored)?;
            change(&mut progress);
            to_table(&progress)
        }))
    }

    /// Changes stored progress, which is empty at first.
    pub fn apply(&self, stored: toml::Table) -> Result<toml::Table, Message> {
        (self.0)(stored)
    }
}
