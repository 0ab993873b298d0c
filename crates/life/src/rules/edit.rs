//! Edits of many cells at once, as values: each can be costed, and applied on any thread.

use life_engine::{FillTooLarge, Point, Rect, Topology, Transform, World};

use super::authorship::Source;
use super::document::Change;
use super::geometry::room;
use super::stamp::Stamp;

/// An edit that takes this many cells away wipes them, however many it leaves.
const MANY_CELLS: u128 = 100;

/// Something to do to a world.
pub(crate) enum Edit {
    Erase(Rect),
    Transform(Rect, Transform),
    Fill {
        frame: Rect,
        percent: u8,
        seed: u64,
    },
    Place(Stamp),
    /// Changes the size and edges. A pattern that would be cut moves to the middle first.
    Reshape(Topology),
}

/// What an [`Edit`] made.
pub(crate) struct Edited {
    pub(crate) change: Change,
    /// Where the cells that it put down or moved are now.
    pub(crate) frame: Option<Rect>,
    /// The live cells that it took away or drew over.
    pub(crate) lost: u128,
}

/// Why an [`Edit`] cannot be made.
pub(crate) enum Refusal {
    /// The turned cells are larger than the grid.
    NoRoomToTurn,
    Fill(FillTooLarge),
}

impl Edit {
    /// About how many cells it handles.
    pub(crate) fn cost(&self, world: &World) -> u128 {
        match self {
            Self::Erase(_) | Self::Transform(..) | Self::Reshape(_) => world.population(),
            Self::Fill { frame, .. } => {
                // Cells are drawn by the word.
                let words = u128::from(frame.width.div_ceil(64)) * u128::from(frame.height);
                world.population().saturating_add(words)
            }
            Self::Place(stamp) => stamp.cells.population(),
        }
    }

    pub(crate) fn apply(self, mut world: World) -> Result<Edited, Refusal> {
        let before = world.population();
        let (source, frame, lost) = match self {
            Self::Erase(frame) => {
                world.clear(frame);
                (Source::Rearranged, None, before - world.population())
            }
            Self::Transform(frame, transform) => {
                (Source::Rearranged, Some(turn(&mut world, frame, transform)?), 0)
            }
            Self::Fill { frame, percent, seed } => {
                let lost = world.cells().inside(frame).population();
                world.fill_random(frame, percent, seed).map_err(Refusal::Fill)?;
                (Source::Chance, Some(frame), lost)
            }
            Self::Place(stamp) => {
                world.paste(&stamp.cells);
                (stamp.source, Some(stamp.frame), 0)
            }
            Self::Reshape(topology) => {
                let frame = reshape(&mut world, topology);
                (Source::Rearranged, frame, before - world.population())
            }
        };
        let wipes = lost >= before.div_ceil(2).clamp(1, MANY_CELLS);
        Ok(Edited { change: Change { world, source, wipes }, frame, lost })
    }
}

fn turn(world: &mut World, frame: Rect, transform: Transform) -> Result<Rect, Refusal> {
    let stamp = Stamp { cells: world.cells().inside(frame), frame, source: Source::Rearranged };
    let turned = stamp.transformed(transform, room(world.topology()));
    if !turned.fits(world.topology()) {
        return Err(Refusal::NoRoomToTurn);
    }
    world.clear(frame);
    world.paste(&turned.cells);
    Ok(turned.frame)
}

/// Returns where the pattern is, if it had to move.
fn reshape(world: &mut World, topology: Topology) -> Option<Rect> {
    let room = room(topology);
    let cut = Stamp::of(world.cells(), Source::Rearranged).filter(|all| !room.covers(all.frame));
    let moved = cut.map(|all| all.centred_on(Point::default(), room));
    if let Some(moved) = &moved {
        world.set_topology(Topology::Plane);
        world.set_cells(moved.cells.clone());
    }
    world.set_topology(topology);
    moved.map(|moved| moved.frame)
}
