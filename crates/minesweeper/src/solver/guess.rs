//! Which cell to try when none is safe. The safest is not always the best: a guess should also
//! tell something, or the next move is another guess.

use super::census::Census;
use super::logic::{Fact, Logic};
use super::{Budget, Chance, Effort, endgame};
use crate::rules::{Cell, Grid};

/// Cells at least this safe, relative to the safest, are worth a look ahead.
const SAFE_ENOUGH: f64 = 0.85;
/// What it is worth that the next move is no guess, beyond surviving it.
const PROGRESS_BONUS: f64 = 0.05;
/// How much the second safest cell counts in judging a position, since the safest may tell nothing.
const SECOND_CHOICE: f64 = 0.2;
/// How many interior cells of each promising kind are tried.
const INTERIOR_TRIES: usize = 4;
/// What setting up a census costs, for each cell of the board.
const CELL_COST: usize = 10;

/// The best guess in a position without a safe cell.
pub(super) fn best(
    logic: &Logic,
    census: &Census,
    chances: &Grid<Option<Chance>>,
    effort: Effort,
) -> Option<Cell> {
    let mut logic = logic.clone();
    for &(cell, _) in census.chances.iter().filter(|it| it.1 == Chance::Mine) {
        logic.learn(cell, Fact::Mine);
    }
    let candidates = candidates(chances, &logic);
    let mut best = (candidates.first()?.0, 0.0);
    let Some(ln_layouts) = census.ln_layouts else { return Some(best.0) };
    if let Some(cell) = endgame::best(&logic, ln_layouts, &mut effort.budget()) {
        return Some(cell);
    }
    if let Some(cell) = coin_toss(&logic) {
        return Some(cell);
    }
    let budget = &mut effort.budget();
    for (cell, safety) in candidates {
        let outlook = Outlook { logic: &logic, ln_layouts, cell, safety };
        if let Some(score) = outlook.score(best.1, budget) {
            best = (cell, score);
        }
    }
    Some(best.0)
}

/// One of two cells that share a mine and that no number will ever tell apart, if its own number
/// could help elsewhere. The toss must come some time, and sooner may spare another guess.
fn coin_toss(logic: &Logic) -> Option<Cell> {
    logic.clues().find_map(|clue| {
        let mut cells = clue.cells.cells();
        let (Some(a), Some(b), None) = (cells.next(), cells.next(), cells.next()) else {
            return None;
        };
        let sees_only = |one: Cell, other: Cell| {
            let mut watchers = logic.shape().neighbours(one);
            watchers.any(|it| it != other && !it.touches(other) && logic.fact(it) != Fact::Mine)
        };
        let tells = logic.unknown_around(a).cells().any(|it| it != b);
        (tells && !sees_only(a, b) && !sees_only(b, a)).then_some(a)
    })
}

/// The cells worth trying and their safety, the safest first.
fn candidates(chances: &Grid<Option<Chance>>, logic: &Logic) -> Vec<(Cell, f64)> {
    let safety = |cell| 1.0 - chances[cell].map_or(0.0, Chance::probability);
    let (mut interior, mut cells): (Vec<_>, Vec<_>) =
        logic.unknown_cells().partition(|&cell| logic.is_interior(cell));

    // Interior cells are all equally safe. The telling ones are those likeliest to open more
    // cells, and those whose number would speak mostly of the frontier.
    let around = |cell| logic.unknown_around(cell).cells();
    interior.sort_by_cached_key(|&cell| descending(around(cell).map(safety).product()));
    cells.extend(interior.drain(..INTERIOR_TRIES.min(interior.len())));
    interior.sort_by_cached_key(|&cell| around(cell).filter(|&it| logic.is_interior(it)).count());
    cells.extend(interior.into_iter().take(INTERIOR_TRIES));

    cells.sort_by_cached_key(|&cell| (descending(safety(cell)), around(cell).count()));
    let floor = cells.first().map_or(0.0, |&safest| safety(safest) * SAFE_ENOUGH);
    cells.into_iter().map(|cell| (cell, safety(cell))).take_while(|it| it.1 >= floor).collect()
}

/// A sort key for a probability, coarse enough that rounding errors do not break ties.
fn descending(probability: f64) -> i64 {
    -(probability * 1e9).round() as i64
}

/// One guess, to be judged by where it leads.
struct Outlook<'a> {
    logic: &'a Logic,
    ln_layouts: f64,
    cell: Cell,
    safety: f64,
}

impl Outlook<'_> {
    /// The chance of surviving this move and the next, with a bonus for progress.
    /// `None` if that does not exceed `to_beat`, or the budget runs out.
    fn score(&self, to_beat: f64, budget: &mut Budget) -> Option<f64> {
        const BEST_CASE: f64 = 1.0 + PROGRESS_BONUS;
        const ROUNDING: f64 = 1e-9;
        let (mut score, mut unexplored) = (0.0, self.safety);
        for number in self.logic.could_show(self.cell) {
            if unexplored < ROUNDING || score + unexplored * BEST_CASE <= to_beat + ROUNDING {
                break;
            }
            budget.spend(CELL_COST * self.logic.shape().area())?;
            let mut next = self.logic.clone();
            next.learn(self.cell, Fact::Open(number));
            let Ok(census) = next.exhaust().and_then(|()| Census::take(&next, budget)) else {
                continue;
            };
            let likelihood = (census.ln_layouts? - self.ln_layouts).exp();
            let risks = census.chances.iter().map(|(_, chance)| chance.probability());
            let (least, second) = risks.fold((1.0_f64, 1.0_f64), |(least, second), risk| {
                (least.min(risk), second.min(least.max(risk)))
            });
            let progress = next.take_safe().is_some() || least == 0.0;
            if !progress && likelihood > self.safety - ROUNDING {
                // Its number is known beforehand: all risk, and nothing to learn.
                return None;
            }
            let next_risk = least + SECOND_CHOICE * (second - least);
            score += likelihood * if progress { BEST_CASE } else { 1.0 - next_risk };
            unexplored -= likelihood;
        }
        (score > to_beat + ROUNDING).then_some(score)
    }
}
