//! From keys and the mouse to moves.

use game::widgets::TextInput;
use game::{Button, Gesture, Pointer, Value, message};
use ratatui::layout::Rect;

use super::{Action, Context, Direction, Errand, Minesweeper};
use crate::about::{DIFFICULTY, NO_GUESS};
use crate::rules::{Cell, Level, Shape, Tile};
use crate::view::Stage;

/// Rows that a notch of the wheel scrolls.
const WHEEL_ROWS: u8 = 3;
/// Cells kept in view beyond the cursor, so that its neighbours' neighbours show.
const SCROLL_MARGIN: u8 = 2;

impl Minesweeper {
    pub(super) fn act(&mut self, action: Action, cx: &mut Context) {
        let shape = self.board.shape();
        self.remark = None;
        match action {
            Action::Move(direction) => self.cursor = direction.from(self.cursor, 1, shape),
            Action::Edge(direction) => self.cursor = direction.from(self.cursor, u8::MAX, shape),
            Action::NextCovered => self.seek_covered(true),
            Action::PreviousCovered => self.seek_covered(false),
            Action::GoTo => self.errand = Some(Errand::GoingTo(TextInput::new(9))),
            Action::Confirm => self.go_to_typed(),
            Action::Cancel => self.errand = None,
            Action::Reveal => self.reveal(cx),
            Action::Flag => self.flag(cx),
            Action::FlagMode => self.flag_mode ^= true,
            Action::Hint => self.hint(cx),
            Action::Odds => self.toggle_odds(cx),
            Action::TakeBack => self.take_back(cx),
            Action::Retry => self.retry(cx),
            Action::NewGame => {
                self.abandon(cx);
                cx.new_game();
            }
            Action::ChangeLevel => {
                cx.set_setting(DIFFICULTY, Value::Choice(next_level(self.mode.level).choice().id));
                cx.new_game();
            }
            Action::NoGuess => {
                cx.set_setting(NO_GUESS, Value::Toggle(!self.mode.no_guess));
                cx.new_game();
            }
            Action::Scroll(direction) => {
                let visible = self.stage(cx.area()).visible;
                let half = direction.pick(visible.rows, visible.columns).div_ceil(2);
                return self.scroll_by(direction, half, cx.area());
            }
        }
        self.follow_cursor(cx.area());
    }

    pub(super) fn point(&mut self, pointer: Pointer, cx: &mut Context) {
        if self.errand.is_some() {
            return;
        }
        let cell = self.stage(cx.area()).cell_at(pointer.at);
        let playable = cell.filter(|_| self.board.outcome().is_none());
        match (pointer.gesture, self.held) {
            (Gesture::ScrollUp, _) => self.scroll_by(Direction::Up, WHEEL_ROWS, cx.area()),
            (Gesture::ScrollDown, _) => self.scroll_by(Direction::Down, WHEEL_ROWS, cx.area()),
            (Gesture::Press(Button::Left), _) if cell.is_none() => {
                let mut buttons = self.buttons.get_mut().iter();
                if let Some(&(_, action)) = buttons.find(|it| it.0.contains(pointer.at)) {
                    self.act(action, cx);
                }
            }
            (Gesture::Press(button), _) => {
                if let Some(cell) = playable {
                    self.press(button, cell, cx);
                }
            }
            (Gesture::Drag(_), Some((button, _))) => {
                self.held = Some((button, playable));
                self.cursor = playable.unwrap_or(self.cursor);
            }
            (Gesture::Release(_), Some((button, _))) => {
                self.held = None;
                if let Some(cell) =
                    playable.filter(|&it| button == Button::Left || self.is_open(it))
                {
                    self.cursor = cell;
                    self.reveal(cx);
                }
            }
            (Gesture::Drag(_) | Gesture::Release(_), None) => {}
        }
    }

    fn press(&mut self, button: Button, cell: Cell, cx: &mut Context) {
        (self.cursor, self.remark) = (cell, None);
        let flags = match button {
            Button::Left => self.flag_mode && !self.is_open(cell),
            // Both buttons together are the chord that many hands know.
            Button::Right => self.held.is_none() && !self.is_open(cell),
            Button::Middle => false,
        };
        if flags {
            self.flag(cx);
        } else if button != Button::Right {
            self.held = Some((button, Some(cell)));
        } else if self.held.is_some() {
            self.held = Some((Button::Middle, Some(cell)));
        }
    }

    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        matches!(self.board.tiles()[cell], Tile::Open(_))
    }

    /// Moves to the nearest covered, unflagged cell in reading order, going round at the ends.
    fn seek_covered(&mut self, forwards: bool) {
        let covered = || self.board.tiles().find(|tile| tile == Tile::Covered);
        let found = if forwards {
            covered().find(|&cell| cell > self.cursor).or_else(|| covered().next())
        } else {
            covered().take_while(|&cell| cell < self.cursor).last().or_else(|| covered().last())
        };
        self.cursor = found.unwrap_or(self.cursor);
    }

    pub(super) fn edit_destination(&mut self, edit: impl FnOnce(&mut TextInput)) {
        if let Some(Errand::GoingTo(typed)) = &mut self.errand {
            edit(typed);
        }
    }

    fn go_to_typed(&mut self) {
        let Some(Errand::GoingTo(typed)) = &self.errand else { return };
        let shape = self.board.shape();
        if let Some(cell) = parse_cell(&typed.text()).filter(|&cell| shape.contains(cell)) {
            (self.cursor, self.errand) = (cell, None);
        } else {
            let Shape { rows, columns } = shape;
            self.remark = Some(message!(
                "type a row from 1 to {rows}, a space, and a column from 1 to {columns}",
                "digite uma linha de 1 a {rows}, um espaço e uma coluna de 1 a {columns}"
            ));
        }
    }

    pub(crate) fn stage(&self, area: Rect) -> Stage {
        Stage::new(area, self.board.shape(), self.scroll)
    }

    /// Scrolls as little as shows the cursor's surroundings, or centres it after a jump.
    pub(super) fn follow_cursor(&mut self, area: Rect) {
        let Stage { first, visible, .. } = self.stage(area);
        let follow = |first: u8, visible: u8, cursor: u8| {
            let is_in_view = cursor.checked_sub(first).is_some_and(|offset| offset < visible);
            let half = (visible - 1) / 2;
            let margin = if is_in_view { SCROLL_MARGIN.min(half) } else { half };
            first.clamp(cursor.saturating_sub(visible - 1 - margin), cursor.saturating_sub(margin))
        };
        self.scroll = Cell {
            row: follow(first.row, visible.rows, self.cursor.row),
            column: follow(first.column, visible.columns, self.cursor.column),
        };
    }

    /// Scrolls, and takes the cursor along so that keys never act out of sight.
    fn scroll_by(&mut self, direction: Direction, cells: u8, area: Rect) {
        self.scroll = direction.from(self.stage(area).first, cells, self.board.shape());
        let stage = self.stage(area);
        let (first, last) = (stage.first, stage.last());
        self.cursor = Cell {
            row: self.cursor.row.clamp(first.row, last.row),
            column: self.cursor.column.clamp(first.column, last.column),
        };
    }
}

impl Direction {
    /// The cell `steps` away, or the last one before the edge.
    fn from(self, Cell { row, column }: Cell, steps: u8, shape: Shape) -> Cell {
        match self {
            Self::Up => Cell { row: row.saturating_sub(steps), column },
            Self::Down => Cell { row: row.saturating_add(steps).min(shape.rows - 1), column },
            Self::Left => Cell { row, column: column.saturating_sub(steps) },
            Self::Right => {
                Cell { row, column: column.saturating_add(steps).min(shape.columns - 1) }
            }
        }
    }

    fn pick<T>(self, vertical: T, horizontal: T) -> T {
        if matches!(self, Self::Up | Self::Down) { vertical } else { horizontal }
    }
}

fn next_level(level: Level) -> Level {
    match level {
        Level::Beginner => Level::Intermediary,
        Level::Intermediary => Level::Advanced,
        Level::Advanced => Level::Classic,
        Level::Classic | Level::Custom => Level::Beginner,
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
