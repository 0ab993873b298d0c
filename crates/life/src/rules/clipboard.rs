//! Cells as text, for other programs.

use life_engine::{Automaton, Cells, Format, Point, Space, World};

/// What is kept is part of a file that is written whole at each change.
const MAX_BYTES: usize = 1 << 20;

/// RLE without position, generation or grid, which other programs paste as a pattern; `None` if
/// it is longer than `most` bytes.
pub(crate) fn clipboard_text(cells: &Cells, rule: &Automaton, most: usize) -> Option<String> {
    if cells.population() > 8 * most as u128 {
        return None;
    }
    let text = Format::Rle.encode(&alone(cells, rule)).ok().filter(|text| text.len() <= most)?;
    Some(text.split_inclusive('\n').filter(|line| !line.starts_with('#')).collect())
}

/// Cells of a world as a pattern that stands alone, to keep; `None` if it is too long.
pub(crate) fn standalone_text(cells: &Cells, rule: &Automaton) -> Option<String> {
    if cells.memory() > 4 * MAX_BYTES {
        return None;
    }
    Some(life_engine::save::encode(&alone(cells, rule))).filter(|text| text.len() <= MAX_BYTES)
}

fn alone(cells: &Cells, rule: &Automaton) -> World {
    let mut world = World::new(rule.clone(), Space::Plane);
    world.set_cells(cells.placed_at(Point::default()));
    world
}
