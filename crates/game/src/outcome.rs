//! How a game ended, for the history.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::stored::to_table;
use crate::{Answer, Better, Contestant, MatchResult, Message, Text, Unit, Versus};

/// The end of a board, a word, a proverb or a run.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// How it ended.
    pub verdict: Verdict,
    /// The id of one of [`About::levels`](crate::About::levels), or the name of a list.
    pub level: String,
    /// Values of [`About::figures`](crate::About::figures), by id.
    pub figures: Vec<(&'static str, i64)>,
    /// Texts, by an id that never changes.
    pub notes: Vec<(&'static str, String)>,
    /// The entry of a [lesson](crate::Lesson) that it answers.
    pub answer: Option<Answer>,
    /// How it went against each rival, if it ends a match.
    pub versus: Vec<Versus>,
    /// A few words for a daily challenge's result, which give nothing away.
    pub shared: Message,
    /// Whether it earns a daily challenge's tick. A victory does, unless the game says otherwise.
    pub earns_tick: bool,
    /// A [`Game::Save`](crate::Game::Save) that opens as a replay of the game.
    pub replay: Option<toml::Table>,
}

impl Outcome {
    /// An outcome without figures.
    pub fn new(verdict: Verdict, level: impl Into<String>) -> Self {
        let (figures, notes) = (Vec::new(), Vec::new());
        Self {
            verdict,
            level: level.into(),
            figures,
            notes,
            answer: None,
            versus: Vec::new(),
            shared: Message::default(),
            earns_tick: verdict == Verdict::Won,
            replay: None,
        }
    }

    /// Adds a figure.
    pub fn figure(mut self, id: &'static str, value: i64) -> Self {
        self.figures.push((id, value));
        self
    }

    /// Adds a text.
    pub fn note(mut self, id: &'static str, text: impl Into<String>) -> Self {
        self.notes.push((id, text.into()));
        self
    }

    /// Says that it ends a match, and how that went against `rival`.
    pub fn versus(mut self, rival: Contestant, result: MatchResult) -> Self {
        self.versus.push(Versus { rival, result });
        self
    }

    /// Adds the words that players paste into a chat.
    pub fn shared(self, result: impl Into<Message>) -> Self {
        Self { shared: result.into(), ..self }
    }

    /// Says whether it earns a daily challenge's tick, whatever its verdict.
    pub fn tick(self, earns_tick: bool) -> Self {
        Self { earns_tick, ..self }
    }

    /// Adds a save that opens as a replay. A record that is offered with the same input shares it.
    pub fn replay(self, save: &impl Serialize) -> Self {
        Self { replay: to_table(save).ok(), ..self }
    }

    /// The value of one figure.
    pub fn value(&self, id: &str) -> Option<i64> {
        self.figures.iter().find(|(other, _)| *other == id).map(|(_, value)| *value)
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// By a victory.
    Won,
    /// By a defeat.
    Lost,
    /// By giving it up.
    Abandoned,
}

/// How many games of one level have ended, and how many by a victory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names are the counts")]
pub struct Totals {
    pub played: u32,
    pub won: u32,
}

impl Totals {
    /// Counts one more game.
    pub fn add(&mut self, verdict: Verdict) {
        self.played = self.played.saturating_add(1);
        self.won = self.won.saturating_add((verdict == Verdict::Won).into());
    }
}

/// A number that a game reports with its outcomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    /// Its key in the history, and its column in CSV. It never changes.
    pub id: &'static str,
    /// Its name for players.
    pub title: Text,
    /// What its values are.
    pub unit: Unit,
    /// Which way it improves.
    pub better: Option<Better>,
    /// Whether it counts only in a victory.
    pub needs_victory: bool,
    /// For one that is worked out and not stored: the ids of a count, and of the time that it took.
    pub rate_of: Option<[&'static str; 2]>,
}

impl Figure {
    /// A figure that is neither good nor bad.
    pub const fn new(id: &'static str, title: Text, unit: Unit) -> Self {
        Self { id, title, unit, better: None, needs_victory: false, rate_of: None }
    }

    /// So many of `count` for each second of `time`. The games already in a history have it too.
    pub const fn per_second(id: &'static str, title: Text, count: &Self, time: &Self) -> Self {
        Self { rate_of: Some([count.id, time.id]), ..Self::new(id, title, Unit::Hundredths(title)) }
    }

    /// Says which way it improves. One that is better lower counts only in a victory, since a quick
    /// defeat is no feat.
    pub const fn better(self, better: Better) -> Self {
        let needs_victory = self.needs_victory || matches!(better, Better::Lower);
        Self { better: Some(better), needs_victory, ..self }
    }

    /// Has it count only in a victory.
    pub const fn in_victories(self) -> Self {
        Self { needs_victory: true, ..self }
    }

    /// Its value in a game that ended so, if it counts there.
    pub fn value(&self, verdict: Verdict, figures: &Figures) -> Option<i64> {
        let stored = |id| figures.get(id).copied();
        match self.rate_of {
            _ if self.needs_victory && verdict != Verdict::Won => None,
            Some([count, time]) => {
                let seconds = stored(time).filter(|&time| time > 0)? as f64 / 1000.0;
                Some((100.0 * stored(count)? as f64 / seconds).round() as i64)
            }
            None => stored(self.id),
        }
    }
}

/// The figures of an outcome as they were stored, by id. Any may be missing, or edited.
pub type Figures = BTreeMap<String, i64>;

/// A game's words on the [`Figures`] of a record or of an entry in the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Details {
    /// Up to 22 columns, for its row.
    pub brief: Message,
    /// Up to two lines of 72 columns.
    pub full: Message,
}
