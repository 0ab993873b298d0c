//! ZiNi, Zimmermann and Nikolaus's estimate of the fewest clicks that clear a board.
//!
//! A number's premium is the clicks saved by flagging around it and chording. The number with the
//! highest is taken for as long as one loses nothing; failing that, one plain click is made. Ties
//! go to the first cell by columns, as in the programs whose figures players compare.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::rules::{Cell, Grid, Layout};

pub(super) fn zini(layout: &Layout) -> usize {
    let mut run = Run::new(layout);
    let mut by_columns: Vec<Cell> = run.tasks.find(|task| task.is_some()).collect();
    by_columns.sort_unstable_by_key(|cell| (cell.column, cell.row));
    let mut plain = by_columns.into_iter();
    loop {
        if let Some(&(_, column, row)) = run.worthwhile.first() {
            run.chord(Cell { row, column });
        } else if let Some(cell) = plain.find(|&cell| !run.done[cell]) {
            run.click(cell);
        } else {
            return run.clicks;
        }
    }
}

struct Run<'a> {
    layout: &'a Layout,
    /// The unit of 3BV that a click on the cell clears, named by one of its cells.
    tasks: Grid<Option<Cell>>,
    /// Open if safe, flagged if a mine.
    done: Grid<bool>,
    premiums: Grid<Option<usize>>,
    /// The premium, column and row of each number that has one.
    worthwhile: BTreeSet<(Reverse<usize>, u8, u8)>,
    clicks: usize,
}

impl<'a> Run<'a> {
    fn new(layout: &'a Layout) -> Self {
        let shape = layout.shape();
        let mut run = Self {
            layout,
            tasks: tasks(layout),
            done: Grid::filled(shape, false),
            premiums: Grid::filled(shape, None),
            worthwhile: BTreeSet::new(),
            clicks: 0,
        };
        shape.cells().for_each(|cell| run.appraise(cell));
        run
    }

    fn chord(&mut self, number: Cell) {
        let (mines, safe): (Vec<_>, Vec<_>) =
            self.layout.shape().neighbours(number).partition(|&it| self.layout.is_mine(it));
        for cell in mines.into_iter().chain([number]) {
            self.click(cell);
        }
        self.clicks += 1;
        self.finish(safe);
    }

    fn click(&mut self, cell: Cell) {
        self.clicks += usize::from(!self.done[cell]);
        self.finish(vec![cell]);
    }

    /// Opens or flags the cells, with the cascades that follow.
    fn finish(&mut self, mut pending: Vec<Cell>) {
        let mut affected = Vec::new();
        while let Some(cell) = pending.pop() {
            if !std::mem::replace(&mut self.done[cell], true) {
                let around = || self.layout.shape().neighbours(cell);
                affected.extend(around().chain([cell]));
                if is_zero(self.layout, cell) {
                    pending.extend(around());
                }
            }
        }
        affected.sort_unstable();
        affected.dedup();
        for cell in affected {
            self.appraise(cell);
        }
    }

    fn appraise(&mut self, cell: Cell) {
        let entry = |premium| (Reverse(premium), cell.column, cell.row);
        if let Some(old) = self.premiums[cell] {
            self.worthwhile.remove(&entry(old));
        }
        self.premiums[cell] = self.premium(cell);
        self.worthwhile.extend(self.premiums[cell].map(entry));
    }

    /// `None` where a chord would cost more than it clears.
    fn premium(&self, cell: Cell) -> Option<usize> {
        if self.layout.is_mine(cell) || self.layout.number(cell) == 0 {
            return None;
        }
        let left =
            || self.layout.shape().neighbours(cell).chain([cell]).filter(|&it| !self.done[it]);
        let mut cleared: Vec<Cell> = left().filter_map(|it| self.tasks[it]).collect();
        cleared.sort_unstable();
        cleared.dedup();
        let preparations = left().filter(|&it| it == cell || self.layout.is_mine(it)).count();
        cleared.len().checked_sub(preparations + 1)
    }
}

/// A number that touches no zero is a task of its own, and each region of zeros is one.
fn tasks(layout: &Layout) -> Grid<Option<Cell>> {
    let shape = layout.shape();
    let zeros_around = |cell| shape.neighbours(cell).filter(|&it| is_zero(layout, it));
    let mut tasks = Grid::filled(shape, None);
    for first in shape.cells().filter(|&cell| !layout.is_mine(cell)) {
        if is_zero(layout, first) || zeros_around(first).next().is_none() {
            let mut pending = vec![first];
            while let Some(cell) = pending.pop() {
                if tasks[cell].is_none() {
                    tasks[cell] = Some(first);
                    pending.extend(zeros_around(cell));
                }
            }
        }
    }
    tasks
}

fn is_zero(layout: &Layout, cell: Cell) -> bool {
    !layout.is_mine(cell) && layout.number(cell) == 0
}
