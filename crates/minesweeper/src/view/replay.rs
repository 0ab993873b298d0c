//! The timeline and the notes of a replay.

use std::cmp::Reverse;

use game::{Look, Role, Shade, Text, paint};
use minesweeper_core::rules::Cell;
use ratatui::buffer::Buffer;

use super::face::Face;
use super::notes::{MISTAKES, Notes};
use super::{explain, figures, odds, review};
use crate::keys::{Action, Watch, Way};
use crate::layout::{Layout, Timeline};
use crate::play::Viewer;

/// `None` while its row is needed by a hint, or by the odds under a remark.
pub(super) fn timeline(viewer: &Viewer, layout: &Layout) -> Option<Timeline> {
    let coach = viewer.view().coach;
    let is_wordy = coach.hint.is_some() || (coach.shows_odds && viewer.moment().is_some());
    let has_room = layout.notes.height > 3 || !is_wordy;
    has_room.then(|| Timeline::new(layout, viewer.playhead.replay.time()))
}

pub(super) fn draw_timeline(viewer: &Viewer, layout: &Layout, buf: &mut Buffer, look: &Look) {
    let Some(timeline) = timeline(viewer, layout) else { return };
    let (line, now) = (timeline.line, timeline.column_of(viewer.playhead.time));
    paint::fill(buf, line, "─", look.base().patch(look.style(Role::Faint)));
    paint::fill(
        buf,
        paint::part(line, 0, 0, now, 1),
        look.glyph("━", "="),
        look.base().patch(look.style(Role::Key)),
    );
    let mut marks: Vec<_> = viewer
        .reviewer
        .moments()
        .iter()
        .map(|it| (review::Kind::of(&it.finding), it.time))
        .collect();
    // Where several share a column, the gravest is drawn last.
    marks.sort_unstable_by_key(|&(kind, _)| Reverse(kind));
    for (kind, time) in marks {
        paint::text(
            buf,
            line,
            timeline.column_of(time),
            0,
            kind.mark(look),
            look.base().patch(look.fill(kind.hue(), Shade::Bright)).bold(),
        );
    }
    let head = viewer
        .moment()
        .map_or(look.glyph("●", "O"), |it| review::Kind::of(&it.finding).mark(look));
    paint::fill(buf, paint::part(line, now, 0, 1, 1), head, look.style(Role::Selected));
}

pub(super) fn notes<'a>(viewer: &'a Viewer, mut notes: Notes<'a>) -> Notes<'a> {
    let (look, view, playhead) = (notes.look, viewer.view(), &viewer.playhead);
    let coaching = explain::coaching(view, look);
    let shows_result = playhead.is_at_end() && coaching.is_none();
    let finding = viewer.shown.zip(viewer.moment()).filter(|_| view.coach.hint.is_none());
    if shows_result {
        figures::result(&mut notes, playhead.board.ending(), &viewer.figures);
    }
    if let Some((index, moment)) = finding {
        let words = |name: &dyn Fn(Face, Cell) -> String| {
            let words = review::remark(&moment.finding, look.lang, name);
            format!("{}/{} · {words}", index + 1, viewer.reviewer.moments().len())
        };
        notes.say_by_ear(
            &words(&|face, _| face.glyph(look)),
            words(&|_, cell| explain::place(cell, look.lang)),
        );
        if let Some(odds) = coaching {
            notes.prose(&odds, Role::Text);
        }
    } else if coaching.is_some() {
        notes.say(coaching);
    } else {
        notes.say(Some(review::summary(viewer.reviewer.review.as_ref(), look)));
    }
    odds::legend(&mut notes, view);
    let watch = |watch, label| (Action::Watch(watch), label, false);
    let play = if playhead.is_playing() {
        Text::new("Pause", "Pausar")
    } else {
        Text::new("Play", "Tocar")
    };
    let next = watch(Watch::Finding(Way::On), Text::new("Next point", "Próximo"));
    let take_over = watch(Watch::TakeOver, Text::new("Take over", "Assumir"));
    if shows_result {
        figures::clicks(&mut notes, &viewer.figures);
    }
    notes.buttons(&[
        watch(Watch::PlayOrPause, play),
        next,
        take_over,
        MISTAKES,
        (Action::Extras, Text::same("Extras"), false),
    ]);
    notes
}
