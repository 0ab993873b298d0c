//! What the host is told of a match.

use game::{Context, RecordTable};

use crate::about;
use crate::rules::{Match, Mode, Seat};
use crate::save::Progress;

pub(crate) fn record_table(mode: Mode) -> RecordTable {
    match mode {
        Mode::Growing => about::GROWING,
        Mode::Fresh => about::FRESH,
    }
}

pub(super) fn offer_record(game: &Match, cx: &mut Context<Progress>) {
    if let Some(level @ 1..) = Seat::ALL.map(|seat| game.completed(seat)).into_iter().max() {
        cx.offer_record(record_table(game.rules().mode).id, level.into());
    }
}
