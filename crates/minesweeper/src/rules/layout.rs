//! Where the mines are.

use rand::Rng;
use rand::seq::SliceRandom;

use super::{Cell, Grid, Opening, Plan, Shape};

/// The mines of one board, and the first reveal that they were laid for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    mines: Grid<bool>,
    numbers: Grid<u8>,
    start: Option<Cell>,
}

impl Layout {
    pub(crate) fn new(
        shape: Shape,
        mines: impl IntoIterator<Item = Cell>,
        start: Option<Cell>,
    ) -> Self {
        let mut layout =
            Self { mines: Grid::filled(shape, false), numbers: Grid::filled(shape, 0), start };
        mines.into_iter().for_each(|cell| layout.toggle(cell));
        layout
    }

    /// Draws uniformly among the layouts that show at `start` what the plan promises.
    /// Whether logic can then clear the board is the generator's concern.
    pub(crate) fn random(plan: Plan, start: Cell, rng: &mut impl Rng) -> Self {
        let empty = matches!(plan.opening(), Opening::Empty | Opening::NoGuess);
        let mut free = Vec::with_capacity(plan.shape().area());
        let allowed = |&cell: &Cell| cell != start && !(empty && cell.touches(start));
        plan.shape().cells().filter(allowed).for_each(|cell| free.push(cell));
        loop {
            let (mines, _) = free.partial_shuffle(rng, plan.mines());
            if plan.opening() != Opening::Number || mines.iter().any(|mine| mine.touches(start)) {
                return Self::new(plan.shape(), mines.iter().copied(), Some(start));
            }
        }
    }

    pub(crate) fn shape(&self) -> Shape {
        self.mines.shape()
    }

    pub(crate) fn start(&self) -> Option<Cell> {
        self.start
    }

    pub(crate) fn mine_count(&self) -> usize {
        self.mines.find(|mine| mine).count()
    }

    pub(crate) fn is_mine(&self, cell: Cell) -> bool {
        self.mines[cell]
    }

    /// The mines among the cell's neighbours.
    pub(crate) fn number(&self, cell: Cell) -> u8 {
        self.numbers[cell]
    }

    /// Lays a mine, or lifts the one that is there.
    pub(crate) fn toggle(&mut self, cell: Cell) {
        self.mines[cell] ^= true;
        let change = if self.mines[cell] { 1 } else { -1 };
        for neighbour in self.shape().neighbours(cell) {
            self.numbers[neighbour] = self.numbers[neighbour].wrapping_add_signed(change);
        }
    }

    /// 3BV, the fewest reveals that clear the board: regions of zeros, plus numbers that touch
    /// no zero. Counts those that are `done`.
    pub(crate) fn three_bv(&self, done: impl Fn(Cell) -> bool) -> usize {
        let shape = self.shape();
        let is_zero = |cell| !self.mines[cell] && self.numbers[cell] == 0;
        let mut reached = Grid::filled(shape, false);
        let mut count = 0;
        let mut pending = Vec::new();
        for zero in shape.cells().filter(|&cell| is_zero(cell)) {
            if !std::mem::replace(&mut reached[zero], true) {
                count += usize::from(done(zero));
                pending.push(zero);
            }
            while let Some(cell) = pending.pop() {
                for next in shape.neighbours(cell) {
                    if !std::mem::replace(&mut reached[next], true) && is_zero(next) {
                        pending.push(next);
                    }
                }
            }
        }
        count + reached.find(|it| !it).filter(|&cell| !self.mines[cell] && done(cell)).count()
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = String> {
        self.mines.lines(|cell| match self.mines[cell] {
            true => '*',
            false if self.start == Some(cell) => 'S',
            false => '.',
        })
    }
}
