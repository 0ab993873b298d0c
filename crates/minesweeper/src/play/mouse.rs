//! From the mouse's buttons to moves.

use game::{Button, Gesture};

use crate::rules::{Board, Cell, Move};

#[derive(Default)]
pub(crate) struct Mouse {
    /// The button that went down on the board, and the cell that it is over now.
    held: Option<(Button, Option<Cell>)>,
    /// Whether a left click flags.
    pub(crate) flag_mode: bool,
}

impl Mouse {
    /// Follows a gesture over a cell that can be played, or over none.
    pub(super) fn take(
        &mut self,
        gesture: Gesture,
        cell: Option<Cell>,
        board: &Board,
    ) -> Option<Move> {
        match gesture {
            Gesture::Press(button) => self.press(button, cell?, board),
            Gesture::Drag(_) => {
                self.held = self.held.map(|(button, _)| (button, cell));
                None
            }
            Gesture::Release(_) => {
                let (button, _) = self.held.take()?;
                cell.filter(|&it| button == Button::Left || board.is_open(it)).map(Move::Reveal)
            }
            Gesture::ScrollUp | Gesture::ScrollDown => None,
        }
    }

    fn press(&mut self, button: Button, cell: Cell, board: &Board) -> Option<Move> {
        let acts_as = match button {
            // Both buttons together are the chord that many hands know.
            Button::Right if self.is_held() => Button::Middle,
            Button::Left if self.flag_mode && !board.is_open(cell) => Button::Right,
            button => button,
        };
        if acts_as == Button::Right {
            return (!board.is_open(cell)).then_some(Move::Flag(cell));
        }
        self.held = Some((acts_as, Some(cell)));
        None
    }

    pub(super) fn let_go(&mut self) {
        self.held = None;
    }

    pub(crate) fn is_held(&self) -> bool {
        self.held.is_some()
    }

    /// Whether letting go would try to open this covered cell.
    pub(crate) fn presses(&self, cell: Cell, board: &Board) -> bool {
        match self.held {
            Some((_, Some(held))) if board.is_open(held) => held.touches(cell),
            Some((Button::Left, Some(held))) => held == cell,
            _ => false,
        }
    }
}
