//! The builder's actions: each moves the cursor, or becomes an edit.

use game::{Text, message};
use life_engine::{Point, Rect};

use super::canvas::Canvas;
use super::context::Context;
use super::wording::{paste_mode, tell};
use crate::keys::BuildAction;
use crate::rules::{Change, Edit, Figure, Memory, Source, far_corner};

const NO_SELECTION: Text =
    Text::new("Select something first, with {select}", "Selecione algo antes, com {select}");

/// Does an action, or returns the edit that it is.
pub(super) fn build(
    action: BuildAction,
    memory: Memory,
    canvas: &mut Canvas,
    cx: &mut Context,
) -> Option<Edit> {
    if action == BuildAction::PasteMode {
        canvas.cursor.mode = canvas.cursor.mode.next();
        cx.notify(paste_mode(canvas.cursor.mode));
        return None;
    }
    let Some(selection) = canvas.cursor.selection() else {
        tell(NO_SELECTION, cx);
        return None;
    };
    match action {
        BuildAction::Move => canvas.lift(selection),
        BuildAction::Shrink => {
            canvas.cursor.select(canvas.world().cells().inside(selection).bounds());
        }
        BuildAction::Line => draw_across(Figure::Line, selection, canvas, cx),
        BuildAction::Box => draw_across(Figure::Box, selection, canvas, cx),
        BuildAction::ClearOutside => return Some(Edit::Crop(selection)),
        BuildAction::Step => return Some(Edit::Step(selection, memory.stepper())),
        BuildAction::PasteMode => {}
    }
    None
}

/// Draws a figure in the pen's state.
pub(super) fn draw(figure: Figure, from: Point, to: Point, canvas: &mut Canvas, cx: &mut Context) {
    let Some(cells) = figure.cells(from, to, canvas.cursor.pen()) else {
        let most = Figure::LONGEST;
        return cx.notify(message!(
            "A line or box spans at most {most} cells",
            "Uma linha ou caixa vai até {most} células"
        ));
    };
    let mut world = canvas.world().clone();
    world.set_cells(world.cells().union(&cells));
    canvas.commit(Change::new(world, Source::Hand), cx);
}

/// Draws from the selection's corner nearest the cursor to the opposite one.
fn draw_across(figure: Figure, selection: Rect, canvas: &mut Canvas, cx: &mut Context) {
    let (first, last, cursor) = (selection.corner(), far_corner(selection), canvas.cursor.cell());
    let ends = |first: i64, last: i64, at: i64| {
        if at.abs_diff(first) <= at.abs_diff(last) { (first, last) } else { (last, first) }
    };
    let (x, y) = (ends(first.x, last.x, cursor.x), ends(first.y, last.y, cursor.y));
    draw(figure, Point::new(x.0, y.0), Point::new(x.1, y.1), canvas, cx);
    canvas.cursor.select(None);
}
