//! Edits of many cells at once, as values: each can be costed, and applied on any thread.

use life_engine::{Automaton, Budget, EditError, Point, Rect, Space, Transform, Universe};

use super::authorship::Source;
use super::document::Change;
use super::geometry::room;
use super::spaces::suited;
use super::stamp::{Stamp, has_marks, unmarked};

/// An edit that takes this many cells away wipes them, however many it leaves.
const MANY_CELLS: u128 = 100;
/// The states of a History rule up to this one come from running, and not from the player.
const TRAIL: u8 = 2;

/// Something to do to a world.
pub(crate) enum Edit {
    Erase(Rect),
    Transform(Rect, Transform),
    Fill {
        frame: Rect,
        percent: u8,
        state: u8,
        seed: u64,
    },
    Place(Stamp),
    /// Changes the rule, size and edges. A pattern that would be cut moves to the middle first.
    Laws(Automaton, Space),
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
    /// The rule does not run within such edges.
    Edges,
    Engine(EditError),
}

impl From<EditError> for Refusal {
    fn from(error: EditError) -> Self {
        Self::Engine(error)
    }
}

impl Edit {
    /// About how many cells it handles.
    pub(crate) fn cost(&self, world: &Universe) -> u128 {
        match self {
            Self::Laws(rule, space) if *space == world.space() && keeps_states(world, rule) => 0,
            Self::Erase(_) | Self::Transform(..) | Self::Laws(..) => world.population(),
            Self::Fill { frame, .. } => {
                // Cells are drawn by the word.
                let words = u128::from(frame.width.div_ceil(64)) * u128::from(frame.height);
                world.population().saturating_add(words)
            }
            Self::Place(stamp) => stamp.cells.population(),
        }
    }

    pub(crate) fn apply(self, mut world: Universe, budget: &Budget<'_>) -> Result<Edited, Refusal> {
        let (before, mut drops_states) = (world.population(), false);
        let mut name = None;
        let (source, frame, lost) = match self {
            Self::Erase(frame) => {
                world.clear(frame);
                (Source::Rearranged, None, before - world.population())
            }
            Self::Transform(frame, transform) => {
                (Source::Rearranged, Some(turn(&mut world, frame, transform, budget)?), 0)
            }
            Self::Fill { frame, percent, state, seed } => {
                let lost = world.cells().inside(frame).population();
                world.fill_random(frame, percent, state, seed, budget)?;
                (Source::Chance, Some(frame), lost)
            }
            Self::Place(stamp) => {
                world.paste(&stamp.cells_for(world.automaton(), budget)?, budget)?;
                name = stamp.name;
                (stamp.source, Some(stamp.frame), 0)
            }
            Self::Laws(rule, space) => {
                let space = suited(space, &rule).ok_or(Refusal::Edges)?;
                drops_states = change_rule(&mut world, rule, budget)?;
                let whole = world.population();
                let frame = reshape(&mut world, space);
                (Source::Rearranged, frame, whole - world.population())
            }
        };
        let wipes = drops_states || lost >= before.div_ceil(2).clamp(1, MANY_CELLS);
        Ok(Edited { change: Change { world, source, wipes, name }, frame, lost })
    }
}

fn turn(
    world: &mut Universe,
    frame: Rect,
    transform: Transform,
    budget: &Budget<'_>,
) -> Result<Rect, Refusal> {
    let stamp = Stamp::framed(world, frame, Source::Rearranged);
    let turned = stamp.transformed(transform, world.room(), budget)?;
    if !turned.fits(world.space()) {
        return Err(Refusal::NoRoomToTurn);
    }
    world.clear(frame);
    world.paste(&turned.cells, budget)?;
    Ok(turned.frame)
}

/// Whether every cell stays as it is under `rule`.
fn keeps_states(world: &Universe, rule: &Automaton) -> bool {
    let highest = world.cells().highest_state();
    let loses_marks = has_marks(world.automaton()) && !has_marks(rule);
    u16::from(highest) < if loses_marks { 2 } else { rule.states() }
}

/// Returns whether states that the player may have drawn are gone.
fn change_rule(
    world: &mut Universe,
    rule: Automaton,
    budget: &Budget<'_>,
) -> Result<bool, EditError> {
    let mut drops_states = !keeps_states(world, &rule);
    if drops_states && has_marks(world.automaton()) && !has_marks(&rule) {
        drops_states = world.cells().highest_state() > TRAIL;
        world.set_cells(unmarked(world.cells(), budget)?);
    } else if drops_states {
        let last = (rule.states() - 1) as u8;
        world.set_cells(world.cells().mapped_within(|state| state.min(last), budget)?);
    }
    world.set_automaton(rule);
    Ok(drops_states)
}

/// Returns where the pattern is, if it had to move.
fn reshape(world: &mut Universe, space: Space) -> Option<Rect> {
    if space == world.space() {
        return None;
    }
    let room = room(space);
    let cut = Stamp::of(world, Source::Rearranged).filter(|all| !room.covers(all.frame));
    let moved = cut.map(|all| all.centred_on(Point::default(), room));
    if let Some(moved) = &moved {
        world.set_space(Space::Plane);
        world.set_cells(moved.cells.clone());
    }
    world.set_space(space);
    moved.map(|moved| moved.frame)
}
