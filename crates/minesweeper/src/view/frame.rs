//! The border around the cells: rulers, the cursor's position, and arrows that scroll.

use game::{Look, Role, paint};
use minesweeper_core::rules::{Cell, Ending};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use super::explain;
use crate::keys::{Action, Direction};
use crate::layout::Layout;
use crate::play::BoardView;

pub(super) fn draw(view: BoardView, layout: &Layout, buf: &mut Buffer, look: &Look) {
    let (border, role) = match view.board.ending() {
        Some(Ending::Won) => (BorderType::Double, Role::Good),
        Some(Ending::Lost) => (BorderType::Thick, Role::Bad),
        None => (BorderType::Rounded, Role::Border),
    };
    let block = Block::bordered().border_type(border).border_style(look.style(role));
    block.render(layout.frame.intersection(buf.area), buf);
    draw_rulers(view.cursor.cell, layout, buf, look);
    for (place, arrow, _) in arrows(view, layout) {
        paint::text(buf, place, 0, 0, arrow, look.style(Role::Key));
    }

    let position = format!(" {} ", explain::place(view.cursor.cell, look.lang));
    let width = game::typography::width(&position);
    let x = (layout.frame.x + layout.frame.width / 2).saturating_sub(width / 2);
    let place = Rect::new(x, layout.frame.bottom().saturating_sub(1), width, 1);
    let style = look.base().patch(look.style(Role::Faint)).not_bold();
    paint::line(buf, place.intersection(layout.area), Span::styled(position, style));
}

fn draw_rulers(cursor: Cell, layout: &Layout, buf: &mut Buffer, look: &Look) {
    let (first, last) = (layout.first, layout.last());
    let label = |number: u16, is_cursor| {
        let style =
            if is_cursor { look.style(Role::Key) } else { look.style(Role::Faint).not_bold() };
        Span::styled(number.to_string(), style)
    };
    for row in first.row..=last.row {
        let cell = Cell { row, ..first };
        let place = Rect::new(layout.frame.x.saturating_sub(3), layout.centre(cell).y, 3, 1);
        let label = Line::from(label(cell.ordinal().0, row == cursor.row)).right_aligned();
        paint::line(buf, place.intersection(layout.area), label);
    }
    let digits = (last.ordinal().1.ilog10() + 1) as u16;
    let all_fit = layout.pitch.width > digits;
    for column in first.column..=last.column {
        let cell = Cell { column, ..first };
        let apart = u16::from(column.abs_diff(cursor.column)) * layout.pitch.width;
        let is_tick = cell.ordinal().1.is_multiple_of(5) && apart > digits;
        if all_fit || is_tick || apart == 0 {
            let place = Rect::new(layout.centre(cell).x, layout.frame.y, digits, 1);
            paint::line(buf, place.intersection(layout.area), label(cell.ordinal().1, apart == 0));
        }
    }
}

/// An arrow for each side that hides more cells: its place, its text, and what a click does.
pub(super) fn arrows(
    view: BoardView,
    layout: &Layout,
) -> impl Iterator<Item = (Rect, &'static str, Action)> {
    use Direction::{Down, Left, Right, Up};
    let arrows = [("▲", Up), ("▼", Down), (" ◀ ", Left), (" ▶ ", Right)];
    let places = layout.arrows(view.board.shape()).into_iter().zip(arrows);
    places
        .filter_map(|(place, (arrow, direction))| Some((place?, arrow, Action::Scroll(direction))))
}
