//! Parts of a position that only the mine count connects.

use crate::rules::{Cell, Grid};
use crate::solver::logic::Logic;

/// The unknown cells, split so that no number, open or yet to be, touches two areas.
/// The smallest area comes first, and cells that are close on the board are close in their list.
pub(super) fn areas(logic: &Logic) -> Vec<Vec<Cell>> {
    let mut seen = Grid::filled(logic.shape(), false);
    let mut areas = Vec::new();
    for first in logic.unknown_cells() {
        if std::mem::replace(&mut seen[first], true) {
            continue;
        }
        let mut area = vec![first];
        let mut done = 0;
        while let Some(&cell) = area.get(done) {
            let clues = logic.shape().neighbours(cell).filter_map(|it| logic.clue(it));
            for patch in clues.map(|clue| clue.cells).chain([logic.unknown_around(cell)]) {
                area.extend(patch.cells().filter(|&it| !std::mem::replace(&mut seen[it], true)));
            }
            done += 1;
        }
        areas.push(area);
    }
    areas.sort_by_key(Vec::len);
    areas
}
