//! What an attempt leaves behind: statistics and records.

use super::{Context, Tally, table};
use crate::rules::Attempt;

pub(super) fn begin(attempt: &Attempt, cx: &mut Context) {
    if let Some(table) = ranked_table(attempt, cx) {
        cx.change_progress(move |statistics| statistics.begin(table));
    }
}

pub(super) fn finish(attempt: &Attempt, cx: &mut Context) {
    let Some(table) = ranked_table(attempt, cx) else { return };
    let won = attempt.board.is_won();
    cx.change_progress(move |statistics| statistics.end(table, won));
    if won {
        cx.offer_record(table, attempt.time.as_millis() as i64);
    }
}

/// Ends the streak if the attempt counts and is not over.
pub(super) fn forfeit(attempt: &Attempt, cx: &mut Context) {
    if let Some(table) = ranked_table(attempt, cx).filter(|_| attempt.is_running()) {
        cx.change_progress(move |statistics| statistics.end(table, false));
    }
}

/// The statistics of the attempt's mode, if it has any.
pub(super) fn tally(attempt: &Attempt, cx: &Context) -> Option<Tally> {
    table(attempt.mode).map(|table| cx.progress().tally(table.id))
}

fn ranked_table(attempt: &Attempt, cx: &Context) -> Option<&'static str> {
    table(attempt.mode).filter(|_| cx.is_ranked()).map(|table| table.id)
}
