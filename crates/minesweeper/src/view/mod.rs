//! Draws the game, and changes nothing.

mod cells;
mod explain;
mod face;
mod frame;
mod header;
mod notes;
mod odds;
mod palette;

use game::Look;
pub(crate) use header::{summary, title};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::keys::{self, Action};
use crate::layout::Stage;
use crate::play::Play;
use crate::rules::{Attempt, Cell, Layout, Mode, Move};

pub(crate) fn draw(play: &Play, area: Rect, buf: &mut Buffer, look: Look) {
    let stage = play.cursor.stage(area);
    header::draw(play, &stage, buf, look);
    frame::draw(play, &stage, buf, look);
    cells::draw(play, &stage, buf, look);
    notes::draw(play, stage.notes, buf, look);
}

/// What a click asks for, if it is on the face, an arrow or a button.
pub(crate) fn action_at(play: &Play, area: Rect, look: Look, at: Position) -> Option<Action> {
    let stage = play.cursor.stage(area);
    if play.prompt.is_some() || play.round.is_searching() {
        None
    } else if stage.smiley().contains(at) {
        // A daily has no new game until it ends.
        keys::name(Action::NewGame, play.situation()).map(|_| Action::NewGame)
    } else if stage.notes.contains(at) {
        notes::button_at(play, stage.notes, look, at)
    } else {
        frame::arrows(play, &stage).find(|it| it.0.contains(at)).map(|(.., action)| action)
    }
}

/// A game under way, for the menu.
pub(crate) fn preview(area: Rect, buf: &mut Buffer, look: Look) {
    const MINES: &str = "\
        .*...*...*..\n........*..*\n*.*.........\n.......*..*.\n.....S......\n\
        *........*..\n..*.......**\n*..*...*....\n.*....*..*..";
    let Ok(layout) = Layout::read(MINES) else { return };
    let mut attempt = Attempt::opened(layout, Mode::CUSTOM);
    for (row, column) in [(2, 2), (3, 7), (6, 2), (7, 3), (7, 7)] {
        attempt.apply(Move::Flag(Cell { row, column }));
    }
    let play = Play::at(attempt, Some(Cell { row: 4, column: 9 }));
    cells::draw(&play, &Stage::bare(area, play.board().shape()), buf, look);
}
