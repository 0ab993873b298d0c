//! What an attempt leaves behind: statistics, records, history and medals.

use game::typography::minutes;
use game::{Figure, Figures, Message, Outcome, Verdict, message};
use minesweeper_core::rules::{Attempt, Level, Shape};

use super::settings::choice;
use super::{Context, Tally, table};
use crate::about;
use crate::save::Save;

pub(super) fn begin(attempt: &Attempt, cx: &mut Context) {
    if let Some(table) = ranked_table(attempt, cx) {
        cx.change_progress(move |all| all.begin(table));
    }
}

pub(super) fn finish(attempt: &Attempt, verdict: Verdict, cx: &mut Context) {
    // A defeat that was taken back is the board's entry, however the rest goes.
    if attempt.counts.take_backs == 0 {
        cx.finish(outcome(attempt, verdict, cx.daily().is_some()));
    }
    if verdict != Verdict::Won {
        return end_streak(attempt, cx);
    }
    if cx.is_ranked() {
        award_medals(attempt, cx);
    }
    if let Some(table) = ranked_table(attempt, cx) {
        cx.change_progress(move |all| all.end(table, true));
        cx.offer_record(table, attempt.time.as_millis() as i64);
    }
}

pub(super) fn end_streak(attempt: &Attempt, cx: &mut Context) {
    if let Some(table) = ranked_table(attempt, cx) {
        cx.change_progress(move |all| all.end(table, false));
    }
}

/// The statistics of the attempt's mode, if it has any.
pub(super) fn tally(attempt: &Attempt, cx: &Context) -> Option<Tally> {
    let table = table(attempt.mode).filter(|_| !cx.env().is_set())?.id;
    // The progress has only ranked games, and the statistics count them all.
    Some(cx.progress().tally(table).with(cx.totals(table)))
}

pub(super) fn ranked_table(attempt: &Attempt, cx: &Context) -> Option<&'static str> {
    table(attempt.mode).filter(|_| cx.is_ranked() && cx.daily().is_none()).map(|table| table.id)
}

/// The figures of an attempt, as its entry in the history has them.
pub(super) fn figures(attempt: &Attempt) -> Figures {
    counted(attempt).into_iter().map(|(figure, value)| (figure.id.to_owned(), value)).collect()
}

fn counted(attempt: &Attempt) -> [(Figure, i64); 14] {
    let played = attempt.replay().map(|replay| replay.metrics()).unwrap_or_default();
    [
        (about::TIME, attempt.time.as_millis() as usize),
        (about::THREE_BV, played.three_bv),
        (about::CLEARED, played.cleared),
        (about::CLICKS, attempt.clicks as usize),
        (about::EFFICIENCY, attempt.efficiency() as usize),
        (about::FLAGS, attempt.counts.flags as usize),
        (about::CHORDS, played.chords.useful),
        (about::HINTS, attempt.counts.hints as usize),
        (about::ZINI, played.zini),
        (about::LEFT, played.opens.useful),
        (about::LEFT_WASTED, played.opens.wasted),
        (about::RIGHT, played.flags.useful),
        (about::RIGHT_WASTED, played.flags.wasted),
        (about::CHORDS_WASTED, played.chords.wasted),
    ]
    .map(|(figure, value)| (figure, value as i64))
}

fn outcome(attempt: &Attempt, verdict: Verdict, is_daily: bool) -> Outcome {
    let Attempt { mode, board, .. } = attempt;
    let level = match table(*mode) {
        _ if is_daily => about::DAILY.id,
        Some(table) => table.id,
        None => choice(mode.level).id,
    };
    let mut outcome = Outcome::new(verdict, level)
        .shared(shared(attempt))
        .tick(attempt.percent_unaided() >= about::TICK_PERCENT);
    for (figure, value) in counted(attempt) {
        outcome = outcome.figure(figure.id, value);
    }
    if let Some(replay) = attempt.replay() {
        outcome = outcome.replay(&Save::of_replay(replay, *mode));
    }
    let Shape { rows, columns } = board.shape();
    match mode.level {
        Level::Custom => outcome.note("board", format!("{rows}x{columns}/{}", board.mines())),
        _ => outcome,
    }
}

/// How fast or how far, and with how much help; never where.
fn shared(attempt: &Attempt) -> Message {
    let (cleared, three_bv) = attempt.board.three_bv();
    let (time, percent) = (minutes(attempt.time), 100 * cleared / three_bv.max(1));
    let result = if attempt.board.is_won() {
        message!("{time}", "{time}")
    } else {
        message!("{percent}% cleared", "{percent}% limpo")
    };
    let help = match attempt.counts.hints {
        0 => Message::default(),
        1 => message!(", 1 hint", ", 1 dica"),
        hints => message!(", {hints} hints", ", {hints} dicas"),
    };
    Message::build(|lang| [result.get(lang), help.get(lang)].concat())
}

fn award_medals(attempt: &Attempt, cx: &mut Context) {
    let Attempt { mode, counts, .. } = attempt;
    let is_efficient = attempt.board.three_bv().1 >= attempt.clicks as usize;
    for (medal, is_earned) in [
        (about::FIRST_WIN, true),
        (about::NO_FLAGS, counts.flags == 0),
        (about::PURE_LOGIC, mode.no_guess),
        (
            about::NO_WASTE,
            !matches!(mode.level, Level::Beginner | Level::ClassicBeginner) && is_efficient,
        ),
        (about::LARGE_FIELD, matches!(mode.level, Level::Advanced | Level::Classic)),
    ] {
        if is_earned {
            cx.earn(&medal);
        }
    }
    if counts.chords > 0 {
        cx.earn_many(&about::CHORDING, counts.chords);
    }
}
