//! The line above the board: the mine counter, the face, and the clock.

use std::time::Duration;

use game::typography::{minutes, width};
use game::{Hue, Lang, Look, Role, Shade, paint};
use minesweeper_core::rules::Ending;
use ratatui::buffer::Buffer;

use super::face::Face;
use crate::keys::{Action, Watch};
use crate::layout::Layout;
use crate::play::{Activity, Answer, BoardView, Mouse};

const GLAD: (&str, Hue) = ("B-)", Hue::Green);
const SAD: (&str, Hue) = ("X-(", Hue::Red);

pub(super) fn draw(activity: &Activity, layout: &Layout, buf: &mut Buffer, look: &Look) {
    let (view, area) = (activity.view(), layout.header);
    let mut mines = format!("{} {:>3}", Face::Flag.glyph(look), view.board.mines_left());
    let (face, mut hue) = mood(view);
    let mut face = face.to_owned();
    let time = match activity {
        Activity::Playing(play) => Some(minutes(play.round.attempt.time)),
        Activity::Watching(viewer) => {
            let sign = if viewer.playhead.is_playing() { '▶' } else { look.glyph('‖', '=') };
            let speed = viewer.playhead.speed().to_string().replace('.', look.lang.pick(".", ","));
            (face, hue) = (format!("{sign} {speed}×"), Hue::Cyan);
            Some(tenths(viewer.playhead.time, look.lang))
        }
        Activity::Editing(editor) => {
            let doubt = if editor.is_count_assumed {
                look.lang.pick(", assumed", ", suposição")
            } else {
                ""
            };
            mines = format!("{} {:>3}{doubt}", Face::Mine.glyph(look), view.board.mines());
            face.clear();
            None
        }
        Activity::Drilling(drills) => {
            if let Some(answer) = drills.exercise.as_ref().and_then(|it| it.answer) {
                let shown = if answer == Answer::Right { GLAD } else { SAD };
                (face, hue) = (shown.0.to_owned(), shown.1);
            }
            drills.exercise.as_ref().map(|it| minutes(it.time))
        }
    };
    let display = look.fill(Hue::Grey, Shade::Deep).patch(look.style(Role::Strong));
    paint::text(buf, area, 0, 0, &format!(" {mines} "), display);
    if let Some(time) = time.map(|time| format!(" {time:>5} ")) {
        paint::text(buf, area, area.width.saturating_sub(width(&time)), 0, &time, display);
    }
    if !face.is_empty() {
        let place = paint::centered(paint::row(area, 0), width(&face) + 2, 1);
        paint::text(buf, place, 0, 0, &format!(" {face} "), look.fill(hue, Shade::Full).bold());
    }
}

/// What a click on the face does.
pub(super) fn action(activity: &Activity) -> Option<Action> {
    match activity {
        Activity::Playing(_) => Some(Action::NewGame),
        Activity::Watching(_) => Some(Action::Watch(Watch::PlayOrPause)),
        Activity::Drilling(_) => Some(Action::NextDrill),
        Activity::Editing(_) => None,
    }
}

fn mood(view: BoardView) -> (&'static str, Hue) {
    match view.board.ending() {
        Some(Ending::Won) => GLAD,
        Some(Ending::Lost) => SAD,
        None if view.mouse.is_some_and(Mouse::is_held) => (":-O", Hue::Yellow),
        None => (":-)", Hue::Yellow),
    }
}

fn tenths(time: Duration, lang: Lang) -> String {
    format!("{}{}{}", minutes(time), lang.pick('.', ','), time.subsec_millis() / 100)
}
