//! The line above the board, and the words that name a game in the title bar and among the saves.

use game::typography::width;
use game::{Hue, Look, Message, Role, Shade, message, paint};
use ratatui::buffer::Buffer;

use super::face::Face;
use crate::layout::Stage;
use crate::play::{Play, minutes, table};
use crate::rules::{Attempt, Outcome};

/// The mine counter, the face that starts a new game, and the clock.
pub(super) fn draw(play: &Play, stage: &Stage, buf: &mut Buffer, look: Look) {
    let area = stage.header;
    let display = look.fill(Hue::Grey, Shade::Deep).patch(look.style(Role::Strong));
    let mines = format!(" {} {:>3} ", Face::Flag.glyph(look), play.board().mines_left());
    paint::text(buf, area, 0, 0, &mines, display);
    let time = format!(" {:>5} ", minutes(play.round.attempt.time));
    paint::text(buf, area, area.width.saturating_sub(width(&time)), 0, &time, display);

    let (mood, hue) = match play.board().outcome() {
        Some(Outcome::Won) => (" B-) ", Hue::Green),
        Some(Outcome::Lost) => (" X-( ", Hue::Red),
        None if play.mouse.is_held() => (" :-O ", Hue::Yellow),
        None => (" :-) ", Hue::Yellow),
    };
    paint::text(buf, stage.smiley(), 0, 0, mood, look.fill(hue, Shade::Full).bold());
}

pub(crate) fn title(attempt: &Attempt) -> Message {
    let (shape, mines) = (attempt.board.shape(), attempt.board.mines());
    let (rows, columns) = (shape.rows, shape.columns);
    match table(attempt.mode) {
        Some(table) => table.title.into(),
        None if attempt.mode.no_guess => message!(
            "{rows} × {columns}/{mines}, no guessing",
            "{rows} × {columns}/{mines}, sem chute"
        ),
        None => message!("{rows} × {columns}/{mines}", "{rows} × {columns}/{mines}"),
    }
}

pub(crate) fn summary(attempt: &Attempt) -> Message {
    let (title, left) = (title(attempt), attempt.board.mines_left());
    let time = minutes(attempt.time);
    let progress = message!("{time}, mines left: {left}", "{time}, minas restantes: {left}");
    Message::build(|lang| format!("{} · {}", title.get(lang), progress.get(lang)))
}
