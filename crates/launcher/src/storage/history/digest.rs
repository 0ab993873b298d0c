//! All that the statistics show of a history, in a size that does not grow with it.

use std::collections::{BTreeMap, VecDeque};

use game::{Better, Figure, Verdict};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::entry::Entry;

/// More than the widest chart shows.
const SAMPLES_KEPT: usize = 200;

/// More than the widest calendar shows.
const DAYS_KEPT: usize = 400;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Digest {
    pub(crate) last_level: String,
    /// How many games ended on each of the last days played.
    pub(crate) days: BTreeMap<Date, u32>,
    pub(crate) levels: BTreeMap<String, LevelDigest>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct LevelDigest {
    pub(crate) played: u32,
    pub(crate) won: u32,
    /// The best ranked value that came before all of `samples`.
    pub(crate) best_before: Option<i64>,
    /// The charted figure of the last games, the oldest first.
    pub(crate) samples: VecDeque<Sample>,
}

/// A value, and whether its game was ranked.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sample(pub(crate) i64, pub(crate) bool);

impl Sample {
    /// The best so far, after this game.
    pub(crate) fn improve(self, best: Option<i64>, better: Option<Better>) -> Option<i64> {
        let values = best.into_iter().chain(self.1.then_some(self.0));
        match better? {
            Better::Lower => values.min(),
            Better::Higher => values.max(),
        }
    }
}

impl LevelDigest {
    pub(crate) fn best(&self, better: Option<Better>) -> Option<i64> {
        self.samples.iter().fold(self.best_before, |best, sample| sample.improve(best, better))
    }
}

impl Digest {
    pub(super) fn add(&mut self, entry: &Entry, charted: Option<&Figure>) {
        let day = self.days.entry(entry.day).or_default();
        *day = day.saturating_add(1);
        if self.days.len() > DAYS_KEPT {
            self.days.pop_first();
        }
        self.last_level.clone_from(&entry.level);
        let level = self.levels.entry(entry.level.clone()).or_default();
        let is_won = entry.result == Verdict::Won;
        level.played = level.played.saturating_add(1);
        level.won = level.won.saturating_add(is_won.into());

        let Some(figure) = charted.filter(|f| is_won || f.better != Some(Better::Lower)) else {
            return;
        };
        level
            .samples
            .extend(entry.figures.get(figure.id).map(|value| Sample(*value, entry.ranked)));
        if level.samples.len() > SAMPLES_KEPT
            && let Some(oldest) = level.samples.pop_front()
        {
            level.best_before = oldest.improve(level.best_before, figure.better);
        }
    }
}
