//! Drawing the game. `stage` says where things go, `face` what each cell looks like.

mod explain;
mod face;
mod frame;
mod notes;
mod odds;
mod palette;
mod stage;

use std::time::Duration;

use game::typography::width;
use game::{Hue, Look, Role, Shade, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::play::{Action, Minesweeper};
use crate::rules::{Board, Cell, Layout, Level, Mode, Outcome};
use face::Face;
pub(crate) use stage::Stage;

pub(crate) fn draw(game: &Minesweeper, area: Rect, buf: &mut Buffer, look: Look) {
    let stage = game.stage(area);
    game.buttons.borrow_mut().clear();
    draw_header(game, stage.header, buf, look);
    frame::draw(game, &stage, buf, look);
    face::draw_cells(game, &stage, buf, look);
    notes::draw(game, &stage, buf, look);
}

/// The mine counter, the face that starts a new game, and the clock.
fn draw_header(game: &Minesweeper, area: Rect, buf: &mut Buffer, look: Look) {
    let display = look.fill(Hue::Grey, Shade::Deep).patch(look.style(Role::Strong));
    let mines = format!(" {} {:>3} ", Face::Flag.glyph(look), game.board.mines_left());
    paint::text(buf, area, 0, 0, &mines, display);
    let time = format!(" {:>5} ", minutes(game.clock.elapsed()));
    paint::text(buf, area, area.width.saturating_sub(width(&time)), 0, &time, display);

    let (mood, hue) = match game.board.outcome() {
        Some(Outcome::Won) => (" B-) ", Hue::Green),
        Some(Outcome::Lost) => (" X-( ", Hue::Red),
        None if game.held.is_some() => (" :-O ", Hue::Yellow),
        None => (" :-) ", Hue::Yellow),
    };
    let place = paint::centered(paint::row(area, 0), width(mood), 1);
    paint::text(buf, place, 0, 0, mood, look.fill(hue, Shade::Full).bold());
    game.buttons.borrow_mut().push((place, Action::NewGame));
}

/// A time to the second: `1:05`.
pub(crate) fn minutes(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// A game under way, for the menu.
pub(crate) fn preview(area: Rect, buf: &mut Buffer, look: Look) {
    const MINES: &str = "\
        .*...*...*..\n........*..*\n*.*.........\n.......*..*.\n.....S......\n\
        *........*..\n..*.......**\n*..*...*....\n.*....*..*..";
    let Ok(layout) = Layout::read(MINES) else { return };
    let start = layout.start().unwrap_or_default();
    let mut board = Board::new(layout);
    board.reveal(start);
    for (row, column) in [(2, 2), (3, 7), (6, 2), (7, 3), (7, 7)] {
        board.toggle_flag(Cell { row, column });
    }
    let mut game = Minesweeper::on(board, Mode { level: Level::Custom, no_guess: false });
    game.cursor = Cell { row: 4, column: 9 };
    face::draw_cells(&game, &Stage::bare(area, game.board.shape()), buf, look);
}
