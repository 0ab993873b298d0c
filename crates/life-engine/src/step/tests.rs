//! Every engine, on every instruction set that this processor has, against a naive reference.

use fearless_simd::{Level, Simd};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::hashlife::HashLife;
use super::tiles::Tiles;
use super::*;
use crate::{Point, Rect, Rule, Size};

/// Counts each cell's neighbours one by one. The plane is a grid too large to reach the edge of.
fn reference(world: &World, generations: u64) -> Cells {
    let (Some(bounds), reach) = (world.bounds(), generations as i64) else {
        return Cells::default();
    };
    let (width, height) = (bounds.width + 2 * generations, bounds.height + 2 * generations);
    let room = Rect::new(bounds.left - reach, bounds.top - reach, width, height);
    let grid = world.topology().grid().unwrap_or(room);
    let wraps = matches!(world.topology(), Topology::Torus(_));
    let (width, height) = (grid.width as i64, grid.height as i64);
    let places = || (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let point = |(x, y)| Point::new(grid.left + x, grid.top + y);
    let mut alive: Vec<bool> = places().map(|place| world.get(point(place))).collect();
    for _ in 0..generations {
        let at = |x: i64, y: i64| {
            if (0..width).contains(&x) && (0..height).contains(&y) {
                return alive[(y * width + x) as usize];
            }
            wraps && alive[(y.rem_euclid(height) * width + x.rem_euclid(width)) as usize]
        };
        let next = places().map(|(x, y)| {
            let around = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
            let neighbours = around.iter().filter(|(dx, dy)| at(x + dx, y + dy)).count();
            world.rule().next(at(x, y), neighbours as u32)
        });
        alive = next.collect();
    }
    places().zip(alive).filter(|(_, alive)| *alive).map(|(place, _)| point(place)).collect()
}

fn kernels(rule: Rule) -> impl Iterator<Item = Kernel> {
    let best = Level::new();
    let levels = [
        Some(best),
        Some(Level::baseline()),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        best.as_avx2().map(Simd::level),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        best.as_sse4_2().map(Simd::level),
        #[cfg(target_arch = "aarch64")]
        best.as_neon().map(Simd::level),
    ];
    levels.into_iter().flatten().map(move |level| Kernel::new(rule, level))
}

fn finish(generations: u64, mut work: impl FnMut(u64) -> u64) {
    let mut done = 0;
    while done < generations {
        done += work(generations - done);
    }
    assert_eq!(done, generations);
}

fn by_tiles(kernel: Kernel, cells: &Cells, legs: &[u64]) -> Cells {
    let mut tiles = Tiles::new(kernel, cells);
    for &leg in legs {
        finish(leg, |left| tiles.stride(left));
    }
    tiles.cells().unwrap()
}

fn by_hashlife(kernel: Kernel, cells: &Cells, legs: &[u64], memory: usize) -> Cells {
    let mut hashlife = HashLife::new(kernel, memory);
    hashlife.load(cells).unwrap();
    for &leg in legs {
        // So little fuel that most steps are interrupted.
        finish(leg, |left| hashlife.work(left, 7).unwrap().0);
        assert!(hashlife.bytes() < memory + memory / 8);
    }
    hashlife.cells().unwrap()
}

fn by_grid(kernel: Kernel, world: &World, legs: &[u64], threads: usize) -> Cells {
    let limits = Limits { threads: threads.try_into().unwrap(), ..Limits::default() };
    let wraps = matches!(world.topology(), Topology::Torus(_));
    let mut grid = Grid::new(kernel, world.topology().size().unwrap(), wraps, limits).unwrap();
    grid.load(world.cells()).unwrap();
    for &leg in legs {
        finish(leg, |left| grid.work(left).unwrap());
    }
    grid.cells().unwrap()
}

fn soup(rule: Rule, topology: Topology, rect: Rect, seed: u64) -> World {
    let mut world = World::new(rule, topology);
    world.fill_random(rect, 20 + (seed % 60) as u8, seed).unwrap();
    world
}

fn rules() -> impl Strategy<Value = Rule> {
    let named = proptest::sample::select(Rule::NAMED).prop_map(|(_, rule)| rule);
    let any = "B[1-8]{0,4}/S[0-8]{0,6}".prop_map(|text| text.parse().unwrap());
    prop_oneof![Just(Rule::LIFE), named, any]
}

/// Sizes beside the edges of words, patches and bands.
fn sizes() -> impl Strategy<Value = Size> {
    let long = proptest::sample::select(&[255, 256, 257, 416, 417, 447, 448, 449, 480, 513][..]);
    let pairs = prop_oneof![
        (1..70_u32, 1..70_u32),
        (1..5_u32, 1..5_u32),
        (long.clone(), 1..12_u32),
        (1..12_u32, long)
    ];
    pairs.prop_map(|(width, height)| Size::new(width, height).unwrap())
}

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1970);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn grids_agree_with_the_reference(
        rule in rules(), size in sizes(), wraps: bool, seed: u64, legs in [0..6_u64, 0..80_u64],
    ) {
        let topology = if wraps { Topology::Torus(size) } else { Topology::Walls(size) };
        let world = soup(rule, topology, size.centred(), seed);
        let expected = reference(&world, legs.iter().sum());
        for kernel in kernels(rule) {
            prop_assert_eq!(&by_grid(kernel, &world, &legs, 1), &expected);
        }
    }
}

proptest! {
    #![proptest_config(config(50))]

    #[test]
    fn plane_engines_agree_with_the_reference(
        rule in rules(), corner in [-99..99_i64, -99..99], size in [1..70_u64, 1..70], seed: u64,
        legs in [0..20_u64, 0..40_u64],
    ) {
        let rect = Rect::new(corner[0], corner[1], size[0], size[1]);
        let world = soup(rule, Topology::Plane, rect, seed);
        let expected = reference(&world, legs.iter().sum());
        for kernel in kernels(rule) {
            prop_assert_eq!(&by_tiles(kernel, world.cells(), &legs), &expected);
            prop_assert_eq!(&by_hashlife(kernel, world.cells(), &legs, 1 << 30), &expected);
        }
    }

    #[test]
    fn a_settled_grid_skips_to_the_same_end(side in 3..12_u32, seed: u64, generations in 500..3000_u64) {
        let size = Size::new(side, side + 1).unwrap();
        let world = soup(Rule::LIFE, Topology::Torus(size), size.centred(), seed);
        let kernel = Kernel::new(Rule::LIFE, Level::new());
        let legs = [77, 1, generations];
        prop_assert_eq!(by_grid(kernel, &world, &legs, 1), reference(&world, generations + 78));
    }
}

/// Long enough for tiles to sleep and be swept, and for HashLife to collect garbage many times.
#[test]
fn all_engines_agree_on_a_long_run() {
    let legs = [1500, 3, 997];
    let kernel = Kernel::new(Rule::LIFE, Level::new());
    let rect = Rect::new(-150, -150, 300, 300);
    let walls = Topology::Walls(Size::new(3000, 3000).unwrap());
    let mut world = soup(Rule::LIFE, Topology::Plane, rect, 30);
    let expected = by_grid(kernel, &soup(Rule::LIFE, walls, rect, 30), &legs, 1);
    assert_eq!(by_tiles(kernel, world.cells(), &legs), expected);
    assert_eq!(by_hashlife(kernel, world.cells(), &legs, 200_000), expected);
    Stepper::default().advance(&mut world, 2500).unwrap();
    assert_eq!(*world.cells(), expected);
}

#[test]
fn threads_change_nothing() {
    let size = Size::new(1500, 1100).unwrap();
    let kernel = Kernel::new(Rule::LIFE, Level::new());
    for topology in [Topology::Walls(size), Topology::Torus(size)] {
        let world = soup(Rule::LIFE, topology, size.centred(), 30);
        assert_eq!(by_grid(kernel, &world, &[70], 3), by_grid(kernel, &world, &[70], 1));
        assert_eq!(by_grid(kernel, &world, &[2], 3), reference(&world, 2));
    }
}
