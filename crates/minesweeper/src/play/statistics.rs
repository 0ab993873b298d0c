//! Games played, won and won in a row, for each record table. Only ranked games count.

use std::collections::BTreeMap;

use game::{Message, message};
use serde::{Deserialize, Serialize};

use super::skills::Skills;

pub(crate) type Context<'a> = game::Context<'a, Statistics>;

/// What outlives a game.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Statistics {
    levels: BTreeMap<String, Tally>,
    #[serde(rename = "patterns", skip_serializing_if = "Skills::is_empty")]
    pub(super) skills: Skills,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Tally {
    played: u32,
    won: u32,
    streak: u32,
    best_streak: u32,
}

impl Statistics {
    pub(crate) fn tally(&self, table: &str) -> Tally {
        self.levels.get(table).copied().unwrap_or_default()
    }

    pub(super) fn begin(&mut self, table: &str) {
        let tally = self.levels.entry(table.to_owned()).or_default();
        tally.played = tally.played.saturating_add(1);
    }

    pub(super) fn end(&mut self, table: &str, won: bool) {
        let tally = self.levels.entry(table.to_owned()).or_default();
        tally.won = tally.won.saturating_add(won.into());
        tally.streak = if won { tally.streak.saturating_add(1) } else { 0 };
        tally.best_streak = tally.best_streak.max(tally.streak);
    }
}

impl Tally {
    /// `None` before the first game.
    pub(crate) fn describe(self) -> Option<Message> {
        let Self { played, won, streak, best_streak } = self;
        (played > 0).then(|| {
            message!(
                "Played {played} · Won {won} · Streak {streak} (best {best_streak})",
                "Partidas {played} · Vitórias {won} · Sequência {streak} (melhor {best_streak})"
            )
        })
    }
}
