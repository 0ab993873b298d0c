//! Drawing the board in real pixels.

use game::{Image, Look, Picture, Rgb};
use life_engine::{Point, Rect, Space, Viewport};
use life_paint::{Bitmap, Colouring, Field, Patch, Seam};
use ratatui::layout::Rect as Area;

use crate::layout::{Lens, Medium};
use crate::play::Editor;
use crate::rules::{UNIVERSE, zero};

const IN_HAND: Rgb = [255, 140, 40];
const SELECTED: Rgb = [40, 120, 255];
/// The pixels across the smallest cursor, which can still be found.
const SMALLEST_CURSOR: i32 = 6;

/// The editor's board, if it is in pixels. All the work is left to the picture.
pub(super) fn picture(editor: &Editor, area: Area, look: &Look) -> Option<Picture> {
    let (canvas, lens) = (&editor.canvas, editor.canvas.lens(area));
    if !matches!(lens.medium, Medium::Pixels(_)) {
        return None;
    }
    let (world, ghost) = (canvas.world(), editor.ghost());
    let (rule, space, room) = (world.automaton().clone(), world.space(), world.room());
    let (field, palette) = editor.appearance.colours(canvas, lens.view(), look);
    let (selection, cursor) = (canvas.cursor.selection(), canvas.cursor.cell());
    let shows_grid = editor.appearance.shows_grid();
    Some(Picture::new(lens.area, move || {
        let stripes =
            |room| lens.stripes(room, zero(space), |number| seam(&lens, shows_grid, number));
        let (inside, ground) = (stripes(room), palette.ground());
        let mut bitmap = Bitmap::new(&field, &palette, &inside.across, &inside.down);
        match space {
            Space::Plane => {}
            Space::Walls(_) | Space::Strip { .. } => {
                bitmap.frame(&lens.patch(room), 2, ground.shaded(0.3));
            }
            _ => bitmap.dash(&lens.patch(room), ground.shaded(0.3)),
        }
        if let Some(selection) = selection.map(|selection| lens.patch(selection)) {
            bitmap.tint(&selection, ground.tinted(SELECTED, 0.3));
            bitmap.frame(&selection, 1, SELECTED);
        }
        if let Some(cells) = ghost {
            let (ghost, all) =
                (Field::new(&cells, &rule, lens.view(), Colouring::State), stripes(UNIVERSE));
            bitmap.stamp(&ghost, &all.across, &all.down, IN_HAND);
        } else {
            bitmap.frame(&around(&lens, cursor), 2, IN_HAND);
        }
        Image { width: bitmap.width, pixels: bitmap.pixels, colors: bitmap.colours }
    }))
}

/// Whether a live cell is in or just beside the window, by a look far coarser than its pixels.
pub(super) fn shows_life(cells: &life_engine::Cells, lens: &Lens) -> bool {
    const COARSER: usize = 16;
    let view = lens.view();
    let coarser = if view.height > COARSER * COARSER { COARSER } else { 1 };
    let dots = cells.sample(Viewport {
        cells_per_dot: view.cells_per_dot.saturating_mul(coarser as u64),
        width: view.width.div_ceil(coarser),
        height: view.height.div_ceil(coarser),
        ..view
    });
    dots.into_states().iter().any(|state| *state != 0)
}

/// What ends the cells of a column or row that the player knows by `number`.
fn seam(lens: &Lens, shows_grid: bool, number: i64) -> Option<Seam> {
    (lens.scale.dots >= Seam::FROM_SIZE).then_some(match shows_grid {
        false => Seam::Gap,
        true if number % 10 == 0 => Seam::Tenth,
        true => Seam::Grid,
    })
}

/// A cell without its gap, or a little more where it is tiny.
fn around(lens: &Lens, cell: Point) -> Patch {
    let (columns, rows) = lens.patch(Rect::spanning(cell, cell));
    let fitted = |span: std::ops::Range<i32>| match (SMALLEST_CURSOR - span.len() as i32) / 2 {
        ..=0 => span.start + 1..span.end - 2,
        more => span.start - more..span.end + more,
    };
    (fitted(columns), fitted(rows))
}
