//! Perfect play when few layouts remain: list them all, and search for the move that wins most.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Budget;
use super::logic::Logic;
use crate::rules::Cell;

const MOST_LAYOUTS: f64 = 2500.0;

/// A set of unknown cells, a bit for each.
type Cells = u64;

/// The guess that wins in the most layouts; `None` if there are too many to search.
pub(super) fn best(logic: &Logic, ln_layouts: f64, budget: &mut Budget) -> Option<Cell> {
    if ln_layouts > MOST_LAYOUTS.ln() || logic.unknown_count() > Cells::BITS as usize {
        return None;
    }
    // In reading order a clue is soon decided; the interior comes last, to take what is left.
    let mut cells: Vec<Cell> = logic.unknown_cells().collect();
    cells.sort_by_key(|&cell| logic.is_interior(cell));
    let around = |centre: Cell| -> Cells {
        cells.iter().enumerate().filter(|it| it.1.touches(centre)).map(|it| 1 << it.0).sum()
    };
    let mut rules: Vec<_> = logic.clues().map(|it| (around(it.at), u32::from(it.mines))).collect();
    rules.push(((0..cells.len()).map(|at| 1 << at).sum(), logic.mines_left()? as u32));

    let layouts = list_layouts(cells.len(), &rules, budget)?;
    let neighbours = cells.iter().map(|&cell| around(cell)).collect();
    let (_, guess) = Search { neighbours, known: HashMap::new(), budget }.best_move(&layouts)?;
    guess.map(|at| cells[at])
}

/// Every layout of `size` cells in which each rule's cells hold its number of mines.
fn list_layouts(size: usize, rules: &[(Cells, u32)], budget: &mut Budget) -> Option<Vec<Cells>> {
    let mut layouts = vec![0];
    for at in 0..size {
        budget.spend(2 * layouts.len() * rules.len())?;
        let undecided = Cells::MAX << at << 1;
        let can_fit = |layout: &Cells| {
            rules.iter().all(|&(cells, mines)| {
                let placed = (layout & cells).count_ones();
                (placed..=placed + (undecided & cells).count_ones()).contains(&mines)
            })
        };
        layouts = layouts.iter().flat_map(|&it| [it, it | 1 << at]).filter(can_fit).collect();
    }
    Some(layouts)
}

struct Search<'a> {
    neighbours: Vec<Cells>,
    known: HashMap<Vec<Cells>, usize>,
    budget: &'a mut Budget,
}

impl Search<'_> {
    /// In how many of these layouts perfect play wins.
    fn wins(&mut self, layouts: Vec<Cells>) -> Option<usize> {
        if layouts.len() <= 1 {
            return Some(layouts.len());
        }
        if let Some(&wins) = self.known.get(&layouts) {
            return Some(wins);
        }
        let (wins, _) = self.best_move(&layouts)?;
        self.known.insert(layouts, wins);
        Some(wins)
    }

    /// The most wins, and the cell that gets them. There is no such cell when no number could
    /// tell the layouts apart: any guess then wins in just one.
    fn best_move(&mut self, layouts: &[Cells]) -> Option<(usize, Option<usize>)> {
        self.budget.spend((layouts.len() + 4) * self.neighbours.len() / 2)?;
        let telling = |at: usize| {
            let mut numbers = layouts.iter().filter_map(|&layout| self.number(at, layout));
            let first = numbers.next()?;
            let (survivals, differs) = numbers
                .fold((1, false), |(count, differs), it| (count + 1, differs || it != first));
            differs.then_some((survivals, at))
        };
        let mut moves: Vec<(usize, usize)> =
            (0..self.neighbours.len()).filter_map(telling).collect();
        moves.sort_by_key(|&(survivals, _)| Reverse(survivals));

        let mut best = (1, None);
        for (survivals, at) in moves {
            if survivals <= best.0 {
                break;
            }
            let mut by_number: [Vec<Cells>; 9] = Default::default();
            for &layout in layouts {
                if let Some(number) = self.number(at, layout) {
                    by_number[number].push(layout);
                }
            }
            let mut at_most = survivals;
            for part in by_number {
                if at_most > best.0 {
                    at_most -= part.len() - self.wins(part)?;
                }
            }
            if at_most > best.0 {
                best = (at_most, Some(at));
            }
            // Opening a safe cell never hurts, so nothing can do better.
            if survivals == layouts.len() {
                break;
            }
        }
        Some(best)
    }

    /// The unknown mines around a cell; `None` if it is one itself.
    fn number(&self, at: usize, layout: Cells) -> Option<usize> {
        (layout >> at & 1 == 0).then(|| (layout & self.neighbours[at]).count_ones() as usize)
    }
}
