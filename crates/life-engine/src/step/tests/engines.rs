//! The naive reference, and each engine run to the end.

use crate::step::engine::Engine;
use crate::step::grid::{Edges, Grid};
use crate::step::hashlife::HashLife;
use crate::step::kernel::Kernel;
use crate::step::plane::{KINDS, Kind};
use crate::{Cells, InstructionSet, Limits, Point, Rect, Stepper, World};

/// Asks the rule's own definition about each cell in turn. A side without end is one too long to
/// reach the end of.
pub(super) fn reference(world: &World, generations: u64) -> Cells {
    let (rule, space) = (world.automaton(), world.space());
    // Triangles are counted from the corner of a grid.
    let origin = space.grid().map_or(Point::default(), Rect::corner);
    let mut cells = world.cells().clone();
    for generation in world.generation()..world.generation() + generations {
        let Some(extent) = cells.extent() else { break };
        let (mut area, room, range) =
            (extent.grown(rule.range().into()), space.area(), rule.range() as i32);
        if space.width().is_some() {
            (area.left, area.right) = (room.left, room.right);
        }
        if space.height().is_some() {
            (area.top, area.bottom) = (room.top, room.bottom);
        }
        let seen = area.grown(range.into()).to_rect();
        let states: Vec<u8> =
            points(seen).map(|at| space.source(at).map_or(0, |at| cells.state(at))).collect();
        let next = points(area.to_rect()).map(|at| {
            let index = (at.y - seen.top) * seen.width as i64 + at.x - seen.left;
            let cell = |dx, dy| {
                states[(index + i64::from(dy) * seen.width as i64 + i64::from(dx)) as usize]
            };
            (at, rule.next(generation, Point::new(at.x - origin.x, at.y - origin.y), cell))
        });
        cells = next.collect();
    }
    cells
}

pub(super) fn points(Rect { left, top, width, height }: Rect) -> impl Iterator<Item = Point> {
    (top..top + height as i64)
        .flat_map(move |y| (left..left + width as i64).map(move |x| Point::new(x, y)))
}

pub(super) fn kernels(world: &World) -> impl Iterator<Item = Kernel> {
    let levels = InstructionSet::available().filter_map(InstructionSet::level);
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let levels =
        levels.chain(fearless_simd::Level::new().as_sse4_2().map(fearless_simd::Level::Sse4_2));
    levels.map(|level| Kernel::new(world.automaton(), level))
}

/// Runs each leg to its end. `work` takes the generation and how many are left.
pub(super) fn finish(world: &World, legs: &[u64], mut work: impl FnMut(u64, u64) -> u64) {
    let mut generation = world.generation();
    for leg in legs {
        let goal = generation + leg;
        while generation < goal {
            generation += work(generation, goal - generation);
        }
        assert_eq!(generation, goal);
    }
}

/// What each direct engine that suits the rule makes of it.
pub(super) fn by_direct_engines(kernel: &Kernel, world: &World, legs: &[u64]) -> Vec<Cells> {
    let suited = KINDS.iter().filter(|kind| (kind.estimate)(kernel, world.cells()).is_some());
    let run = |kind: &Kind| {
        let mut engine = (kind.start)(kernel, world.cells());
        finish(world, legs, |from, left| engine.advance(from, left, u64::MAX).unwrap().0);
        engine.cells()
    };
    let results: Vec<_> = suited.map(run).collect();
    assert!(!results.is_empty() || world.cells().is_empty());
    results
}

pub(super) fn by_hashlife(kernel: Kernel, world: &World, legs: &[u64], memory: usize) -> Cells {
    let mut hashlife = HashLife::new(kernel, memory);
    hashlife.load(world.cells()).unwrap();
    // So little fuel that most steps are interrupted.
    finish(world, legs, |from, left| hashlife.work(from, left, 1400).unwrap().0);
    assert!(hashlife.bytes() < memory + memory / 8);
    hashlife.cells().unwrap()
}

pub(super) fn by_grid(kernel: Kernel, world: &World, legs: &[u64], threads: usize) -> Cells {
    let limits = Limits { threads: threads.try_into().unwrap(), ..Limits::default() };
    let edges = Edges::of(world.space(), world.automaton().range());
    let mut grid = Grid::new(kernel, world.space().area(), edges, limits).unwrap();
    grid.load(world.cells()).unwrap();
    finish(world, legs, |from, left| grid.work(from, left).unwrap());
    grid.cells().unwrap()
}

pub(super) fn by_stepper(world: &World, legs: &[u64]) -> Cells {
    let (mut stepper, mut world) = (Stepper::default(), world.clone());
    for &leg in legs {
        stepper.run(&mut world, leg).unwrap();
    }
    world.cells().clone()
}
