//! Where each moment of a replay is on its line.

use std::time::Duration;

use game::paint::{part, row};
use ratatui::layout::Rect;

use super::Stage;

pub(crate) struct Timeline {
    pub(crate) line: Rect,
    /// What it leaves of the notes.
    pub(crate) below: Rect,
    length: Duration,
}

impl Timeline {
    pub(crate) fn new(stage: &Stage, length: Duration) -> Self {
        let notes = stage.notes;
        let below = part(notes, 0, if notes.height > 5 { 2 } else { 1 }, u16::MAX, u16::MAX);
        Self { line: row(notes, 0), below, length }
    }

    /// Counted from the start of the line.
    pub(crate) fn column_of(&self, time: Duration) -> u16 {
        let share = time.as_secs_f64() / self.length.as_secs_f64().max(0.001);
        (share.min(1.0) * f64::from(self.line.width.saturating_sub(1))).round() as u16
    }

    /// The moment at a column of the screen, or the nearer end.
    pub(crate) fn time_at(&self, x: u16) -> Duration {
        let last = self.line.width.saturating_sub(1).max(1);
        self.length * x.saturating_sub(self.line.x).min(last).into() / last.into()
    }
}
