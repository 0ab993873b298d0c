//! The plainest way to step any universe: one cell at a time, by the rule's own definition.

use super::{Engine, StepError};
use crate::cells::Cells;
use crate::geometry::{Area, Point};
use crate::universe::Universe;

pub(super) struct Reference(pub(super) Universe);

impl Engine for Reference {
    fn load(&mut self, cells: &Cells) -> Result<(), StepError> {
        self.0.set_cells(cells.clone());
        Ok(())
    }

    fn work(&mut self, _: u64) -> Result<u64, StepError> {
        let (world, space) = (&self.0, self.0.space());
        let reach = i128::from(world.automaton().range());
        let Some(Area { left, top, right, bottom }) = world.cells().extent() else { return Ok(1) };
        let room = space.area();
        let span = |side: Option<u32>, whole: std::ops::Range<i128>, start: i128, end: i128| {
            if side.is_some() { whole } else { start - reach..end + reach }
        };
        let columns = span(space.width(), room.left..room.right, left, right);
        let rows = span(space.height(), room.top..room.bottom, top, bottom);
        if (columns.end - columns.start) * (rows.end - rows.start) > 1 << 26 {
            return Err(StepError::OutOfMemory);
        }
        let origin = space.grid().map_or(Point::default(), crate::Rect::corner);
        let points =
            rows.flat_map(|y| columns.clone().map(move |x| Point::new(x as i64, y as i64)));
        let next = points.map(|Point { x, y }| {
            let cell = |dx: i32, dy: i32| {
                let source = space.source(Point::new(x + i64::from(dx), y + i64::from(dy)));
                source.map_or(0, |source| world.state(source))
            };
            let at = Point::new(x - origin.x, y - origin.y);
            (Point::new(x, y), world.automaton().next(world.generation(), at, cell))
        });
        let (cells, generation) = (next.collect(), world.generation() + 1);
        self.0.set_cells(cells);
        self.0.set_generation(generation);
        Ok(1)
    }

    fn cells(&self) -> Result<Cells, StepError> {
        Ok(self.0.cells().clone())
    }
}
