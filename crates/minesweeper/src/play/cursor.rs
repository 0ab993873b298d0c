//! The cell that keys act on, and the part of a large board that is in view.

use game::{Message, message};
use ratatui::layout::Rect;

use crate::keys::Direction;
use crate::layout::Stage;
use crate::rules::{Board, Cell, Shape, Tile};

/// Cells kept in view beyond the cursor, so that its neighbours' neighbours show.
const SCROLL_MARGIN: u8 = 2;

pub(crate) struct Cursor {
    pub(crate) cell: Cell,
    /// The top left cell on show, when the board is larger than the window.
    scroll: Cell,
    shape: Shape,
}

impl Cursor {
    /// At `cell` if the board has it, and otherwise in the middle.
    pub(super) fn new(shape: Shape, cell: Option<Cell>) -> Self {
        let cell = cell.filter(|&it| shape.contains(it)).unwrap_or(shape.centre());
        Self { cell, scroll: Cell::default(), shape }
    }

    pub(crate) fn stage(&self, area: Rect) -> Stage {
        Stage::new(area, self.shape, self.scroll)
    }

    pub(super) fn step(&mut self, direction: Direction, steps: u8) {
        self.cell = self.beyond(self.cell, direction, steps);
    }

    /// Moves to the nearest covered, unflagged cell in reading order, going round at the ends.
    pub(super) fn seek_covered(&mut self, board: &Board, forwards: bool) {
        let covered = || board.tiles().find(|tile| tile == Tile::Covered);
        let found = if forwards {
            covered().find(|&cell| cell > self.cell).or_else(|| covered().next())
        } else {
            covered().take_while(|&cell| cell < self.cell).last().or_else(|| covered().last())
        };
        self.cell = found.unwrap_or(self.cell);
    }

    pub(super) fn go_to(&mut self, typed: &str) -> Result<(), Message> {
        let Shape { rows, columns } = self.shape;
        self.cell = parse_cell(typed).filter(|&it| self.shape.contains(it)).ok_or_else(|| {
            message!(
                "type a row from 1 to {rows}, a space, and a column from 1 to {columns}",
                "digite uma linha de 1 a {rows}, um espaço e uma coluna de 1 a {columns}"
            )
        })?;
        Ok(())
    }

    /// Scrolls as little as shows the cursor's surroundings, or centres it after a jump.
    pub(super) fn bring_into_view(&mut self, area: Rect) {
        let Stage { first, visible, .. } = self.stage(area);
        let follow = |first: u8, visible: u8, cursor: u8| {
            let is_in_view = cursor.checked_sub(first).is_some_and(|offset| offset < visible);
            let half = (visible - 1) / 2;
            let margin = if is_in_view { SCROLL_MARGIN.min(half) } else { half };
            first.clamp(cursor.saturating_sub(visible - 1 - margin), cursor.saturating_sub(margin))
        };
        self.scroll = Cell {
            row: follow(first.row, visible.rows, self.cell.row),
            column: follow(first.column, visible.columns, self.cell.column),
        };
    }

    /// Scrolls, and takes the cursor along so that keys never act out of sight.
    pub(super) fn scroll_by(&mut self, direction: Direction, cells: u8, area: Rect) {
        self.scroll = self.beyond(self.stage(area).first, direction, cells);
        let stage = self.stage(area);
        let (first, last) = (stage.first, stage.last());
        self.cell = Cell {
            row: self.cell.row.clamp(first.row, last.row),
            column: self.cell.column.clamp(first.column, last.column),
        };
    }

    pub(super) fn scroll_half_a_view(&mut self, direction: Direction, area: Rect) {
        let Shape { rows, columns } = self.stage(area).visible;
        let is_vertical = matches!(direction, Direction::Up | Direction::Down);
        self.scroll_by(direction, if is_vertical { rows } else { columns }.div_ceil(2), area);
    }

    /// The cell `steps` away, or the last one before the edge.
    fn beyond(&self, Cell { row, column }: Cell, direction: Direction, steps: u8) -> Cell {
        let on = |from: u8, side: u8| from.saturating_add(steps).min(side - 1);
        match direction {
            Direction::Up => Cell { row: row.saturating_sub(steps), column },
            Direction::Down => Cell { row: on(row, self.shape.rows), column },
            Direction::Left => Cell { row, column: column.saturating_sub(steps) },
            Direction::Right => Cell { row, column: on(column, self.shape.columns) },
        }
    }
}

/// A row and a column from one, with anything but digits between them.
fn parse_cell(text: &str) -> Option<Cell> {
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
    let indices: Option<Vec<u8>> =
        numbers.map(|it| it.parse::<u8>().ok()?.checked_sub(1)).collect();
    let [row, column] = indices?.try_into().ok()?;
    Some(Cell { row, column })
}
