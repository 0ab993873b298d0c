//! Where the mines are.

use rand::Rng;
use rand::seq::SliceRandom;

use super::{Cell, Grid, Opening, Plan, Shape};

/// The mines of one board, and the first reveal that they were laid for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Minefield {
    mines: Grid<bool>,
    numbers: Grid<u8>,
    start: Option<Cell>,
}

impl Minefield {
    pub(crate) fn new(
        shape: Shape,
        mines: impl IntoIterator<Item = Cell>,
        start: Option<Cell>,
    ) -> Self {
        let mut minefield =
            Self { mines: Grid::filled(shape, false), numbers: Grid::filled(shape, 0), start };
        mines.into_iter().for_each(|cell| minefield.toggle(cell));
        minefield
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

    /// Its size.
    pub fn shape(&self) -> Shape {
        self.mines.shape()
    }

    /// The first reveal that it was laid for.
    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    pub(crate) fn mines(&self) -> impl Iterator<Item = Cell> {
        self.mines.find(|mine| mine)
    }

    /// How many mines it has.
    pub fn mine_count(&self) -> usize {
        self.mines().count()
    }

    /// Whether a mine is in the cell.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mines[cell]
    }

    /// The mines among the cell's neighbours.
    pub fn number(&self, cell: Cell) -> u8 {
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

    pub(crate) fn is_zero(&self, cell: Cell) -> bool {
        !self.mines[cell] && self.numbers[cell] == 0
    }

    /// The units of 3BV, the fewest reveals that clear the board: each region of zeros is one, and
    /// so is each number that touches no zero. A cell of a unit holds the unit's first cell.
    pub(super) fn units(&self) -> Grid<Option<Cell>> {
        let zeros_around = |cell| self.shape().neighbours(cell).filter(|&it| self.is_zero(it));
        let mut units = Grid::filled(self.shape(), None);
        for first in self.mines.find(|mine| !mine) {
            if self.is_zero(first) || zeros_around(first).next().is_none() {
                let mut pending = vec![first];
                while let Some(cell) = pending.pop() {
                    if units[cell].is_none() {
                        units[cell] = Some(first);
                        pending.extend(zeros_around(cell));
                    }
                }
            }
        }
        units
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = String> {
        self.mines.lines(|cell| match self.mines[cell] {
            true => '*',
            false if self.start == Some(cell) => 'S',
            false => '.',
        })
    }
    /// In reading order, from the highest bit of each byte.
    pub(crate) fn bits(&self) -> Vec<u8> {
        let shape = self.shape();
        let mut bytes = vec![0; shape.area().div_ceil(8)];
        for mine in self.mines() {
            let (byte, mask) = place(shape, mine);
            bytes[byte] |= mask;
        }
        bytes
    }

    /// `None` unless the bytes fit the shape, some cell is safe, and `start` is such a cell.
    pub(crate) fn from_bits(shape: Shape, bytes: &[u8], start: Option<Cell>) -> Option<Self> {
        if bytes.len() != shape.area().div_ceil(8) {
            return None;
        }
        let is_mine = |&cell: &Cell| {
            let (byte, mask) = place(shape, cell);
            bytes[byte] & mask != 0
        };
        let minefield = Self::new(shape, shape.cells().filter(is_mine), start);
        let can_start = start.is_none_or(|cell| shape.contains(cell) && !minefield.is_mine(cell));
        (can_start && minefield.mine_count() < shape.area()).then_some(minefield)
    }

    /// `None` unless each mine has a cell of its own on the board, and some cell is safe.
    pub(crate) fn from_list(shape: Shape, mines: impl Iterator<Item = Cell>) -> Option<Self> {
        let mut minefield = Self::new(shape, [], None);
        for mine in mines {
            (shape.contains(mine) && !minefield.is_mine(mine)).then(|| minefield.toggle(mine))?;
        }
        (minefield.mine_count() < shape.area()).then_some(minefield)
    }
}

fn place(shape: Shape, cell: Cell) -> (usize, u8) {
    let index = shape.index(cell);
    (index / 8, 0x80 >> (index % 8))
}
