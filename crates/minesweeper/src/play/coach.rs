//! The solver at the player's side: odds, hints and the review of a defeat.

use game::Job;

use super::Context;
use crate::rules::{Board, Cell, Tile};
use crate::solver::{Analysis, Effort, Hint, Position};

/// Up to this many cells, the answer comes in the same frame as the question.
const INSTANT_CELLS: usize = 1_000;

#[derive(Default)]
pub(crate) struct Coach {
    pub(crate) shows_odds: bool,
    /// Of the position on the board or, after a defeat, of the one before the fatal move.
    pub(crate) analysis: Option<Analysis>,
    pub(crate) hint: Option<Hint>,
    job: Option<Job<Findings>>,
}

type Findings = (Option<Analysis>, Option<Hint>);

impl Coach {
    /// Returns the cell that the hint points to, if it is ready.
    pub(super) fn give_hint(
        &mut self,
        board: &Board,
        near: Cell,
        cx: &mut Context,
    ) -> Option<Cell> {
        self.shows_odds = false;
        self.study(board, Some(near), cx)
    }

    pub(super) fn show_odds(&mut self, board: &Board, cx: &mut Context) {
        (self.shows_odds, self.hint) = (true, None);
        self.study(board, None, cx);
    }

    /// Analyses the board, and finds a hint if given a cell to look near.
    fn study(&mut self, board: &Board, hint_near: Option<Cell>, cx: &mut Context) -> Option<Cell> {
        let is_instant = board.shape().area() <= INSTANT_CELLS;
        let mut board = board.clone();
        board.take_back();
        let work = move || {
            let analysis = Position::of(&board).analyse(Effort::Interactive).ok();
            let is_flagged = |cell| board.tiles()[cell] == Tile::Flagged;
            let hint = hint_near.and_then(|near| Hint::find(analysis.as_ref()?, is_flagged, near));
            (analysis, hint)
        };
        if is_instant {
            return self.accept(work());
        }
        self.job = Some(cx.spawn(move |_| work()));
        None
    }

    /// Takes what a job found. Returns the cell that a new hint points to.
    pub(super) fn collect(&mut self) -> Option<Cell> {
        let findings = self.job.as_ref()?.take()?;
        self.accept(findings)
    }

    fn accept(&mut self, (analysis, hint): Findings) -> Option<Cell> {
        (self.analysis, self.job) = (analysis, None);
        self.hint.insert(hint?).focus()
    }

    /// Follows a move at `cell`. A hint lasts while the player works through its cells.
    pub(super) fn follow(&mut self, board: &Board, cell: Cell, cx: &mut Context) {
        self.hint = self.hint.take().filter(|hint| {
            let is_left = |it: &Cell| board.tiles()[*it] == Tile::Covered;
            let cells = || hint.safe.iter().chain(&hint.mines);
            board.outcome().is_none() && cells().any(|&it| it == cell) && cells().any(is_left)
        });
        self.look_again(board, cx);
    }

    /// Drops the analysis of a board that has changed, and makes another if one is on show.
    pub(super) fn look_again(&mut self, board: &Board, cx: &mut Context) {
        (self.analysis, self.job) = (None, None);
        self.shows_odds &= !board.is_won();
        if self.shows_odds || board.is_lost() {
            self.study(board, None, cx);
        }
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.job.is_some()
    }
}
