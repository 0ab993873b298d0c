//! Every engine, on every instruction set that this processor has, against a naive reference.

use base64::Engine as _;
use fearless_simd::Level;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::engine::Engine;
use super::grid::{Edges, Grid};
use super::hashlife::HashLife;
use super::kernel::Kernel;
use super::plane::{KINDS, Kind};
use super::*;
use crate::automaton::Law;
use crate::{Automaton, Budget, Cells, Point, Rect, Rule, Space, World};

/// Asks the rule's own definition about each cell in turn. A side without end is one too long to
/// reach the end of.
fn reference(world: &World, generations: u64) -> Cells {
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

fn points(Rect { left, top, width, height }: Rect) -> impl Iterator<Item = Point> {
    (top..top + height as i64)
        .flat_map(move |y| (left..left + width as i64).map(move |x| Point::new(x, y)))
}

fn kernels(world: &World) -> impl Iterator<Item = Kernel> {
    let levels = InstructionSet::available().filter_map(InstructionSet::level);
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let levels = levels.chain(Level::new().as_sse4_2().map(Level::Sse4_2));
    levels.map(|level| Kernel::new(world.automaton(), level))
}

/// Runs each leg to its end. `work` takes the generation and how many are left.
fn finish(world: &World, legs: &[u64], mut work: impl FnMut(u64, u64) -> u64) {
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
fn by_direct_engines(kernel: &Kernel, world: &World, legs: &[u64]) -> Vec<Cells> {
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

fn by_hashlife(kernel: Kernel, world: &World, legs: &[u64], memory: usize) -> Cells {
    let mut hashlife = HashLife::new(kernel, memory);
    hashlife.load(world.cells()).unwrap();
    // So little fuel that most steps are interrupted.
    finish(world, legs, |from, left| hashlife.work(from, left, 1400).unwrap().0);
    assert!(hashlife.bytes() < memory + memory / 8);
    hashlife.cells().unwrap()
}

fn by_grid(kernel: Kernel, world: &World, legs: &[u64], threads: usize) -> Cells {
    let limits = Limits { threads: threads.try_into().unwrap(), ..Limits::default() };
    let edges = Edges::of(world.space(), world.automaton().range());
    let mut grid = Grid::new(kernel, world.space().area(), edges, limits).unwrap();
    grid.load(world.cells()).unwrap();
    finish(world, legs, |from, left| grid.work(from, left).unwrap());
    grid.cells().unwrap()
}

fn by_stepper(world: &World, legs: &[u64]) -> Cells {
    let (mut stepper, mut world) = (Stepper::default(), world.clone());
    for &leg in legs {
        stepper.run(&mut world, leg).unwrap();
    }
    world.cells().clone()
}

/// Mostly state 1, and some of a few others or of all. It starts at an even or an odd generation.
fn soup(rule: &Automaton, space: Space, rect: Rect, seed: u64) -> World {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let kinds = [1, 3, 60][rng.random_range(0..3)];
    let palette: Vec<u8> = (0..kinds).map(|_| rng.random_range(1..rule.states()) as u8).collect();
    let (density, plain) = (rng.random_range(0.2..0.8), rng.random_range(0.0..1.0));
    let cells = points(rect).filter_map(|point| {
        let state = if rng.random_bool(plain) { 1 } else { palette[rng.random_range(0..kinds)] };
        rng.random_bool(density)
            .then_some((Point::new(point.x - rect.left, point.y - rect.top), state))
    });
    let mut world = World::new(rule.clone(), space);
    world.set_cells(cells.collect::<Cells>().translated(rect.left, rect.top));
    world.set_generation(seed % 2);
    world
}

fn parsed(texts: impl Strategy<Value = String>) -> impl Strategy<Value = Automaton> {
    texts.prop_filter_map("a rule that is refused", |text| text.parse().ok())
}

fn life_like() -> impl Strategy<Value = Automaton> {
    let named = select(Rule::NAMED).prop_map(|(_, rule)| rule.into());
    prop_oneof![Just(Automaton::default()), named, parsed("B[1-8]{0,4}/S[0-8]{0,6}")]
}

fn two_state() -> impl Strategy<Value = String> {
    let map = prop::collection::vec(any::<u8>(), 64).prop_map(|bytes| {
        format!("MAP{}", base64::engine::general_purpose::STANDARD_NO_PAD.encode(bytes))
    });
    prop_oneof![
        "B0?[1-8]{1,3}/S[0-8]{0,5}",
        "B0?[1-6]{1,3}/S[0-6]{0,4}H",
        "B0?[1-4]{1,2}/S[0-4]{0,3}V",
        "B(2-?[cek][ain])?3(-?[cekai][nyqjr])?(4-?[ceka][inyq][jrtwz])?/S(1[ce])?2(-?[cekain])?3(4-?[qtwz])?(5-?[nyqjr])?",
        map,
    ]
}

/// A tree whose nodes lead anywhere, but that leaves empty space empty.
fn tree(states: usize, neighbours: usize, width: usize, seed: u64) -> Automaton {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut lines =
        vec![format!("@RULE Random\n@TREE\nnum_states={states}\nnum_neighbors={neighbours}")];
    for depth in 1..=neighbours + 1 {
        let targets = if depth == 1 { 0..states } else { (depth - 2) * width..(depth - 1) * width };
        for node in 0..if depth > neighbours { 1 } else { width } {
            let entry = |state| {
                if node + state == 0 { targets.start } else { rng.random_range(targets.clone()) }
            };
            let entries: Vec<_> = (0..states).map(entry).map(|entry| entry.to_string()).collect();
            lines.push(format!("{depth} {}", entries.join(" ")));
        }
    }
    Automaton::from_rule_file(&lines.join("\n")).unwrap()
}

fn near_rules() -> impl Strategy<Value = Automaton> {
    let with = |ending: &'static str| {
        parsed((two_state(), ending).prop_map(|(rule, ending)| rule + &ending))
    };
    let trees = (select(&[2, 3, 7, 40, 256][..]), select(&[4, 8][..]), 1..9_usize, any::<u64>());
    prop_oneof![
        2 => life_like(),
        3 => with(""),
        1 => parsed("W[0-9]?[0-9]?[02468]"),
        2 => parsed("[0-8]{0,4}/[1-4]{1,2}/([3-9]|16|17|256)[HV]?"),
        1 => with("/[3-9]"),
        1 => with("History"),
        3 => with("Super"),
        2 => with("Investigator"),
        1 => parsed("WireWorld"),
        3 => trees.prop_map(|(states, neighbours, width, seed)| tree(states, neighbours, width, seed)),
    ]
}

/// Limits are a share of the whole neighbourhood, so that soups neither die nor freeze at once.
fn wide_rules() -> impl Strategy<Value = Automaton> {
    let plain = (prop_oneof![1..6_u32, 6..12_u32], "[MNC2BD+X*#HA3LG]");
    let shapes = prop_oneof![
        5 => plain,
        1 => (Just(2), "@[0-9a-f]{6}[HL]?"),
        1 => (Just(1), "W([0-9a-f]{9}|[0-9a-f]{18})[HL]?"),
        1 => (Just(1), "W[0-9a-f]{9},0[1-f&&[0-9a-f]]{2}"),
    ];
    let rules = (shapes, select(&[2, 2, 3, 9][..]), [0..5, 3..9, 0..6, 4..11], 0..3);
    parsed(rules.prop_map(|((range, shape), states, tenths, middle)| {
        let states = if shape.contains(',') { 3 } else { states };
        let whole = match format!("R{range},C{states},S1,B1,N{shape}")
            .parse::<Automaton>()
            .as_ref()
            .map(Automaton::law)
        {
            Ok(Law::Ranged(rule)) => rule.sum(Point::default(), |_, _| 1).abs(),
            _ => 0,
        };
        let [b0, b1, s0, s1] = tenths.map(|tenths| whole * tenths / 10);
        match middle {
            2 => format!("R{range},C{states},S{s0}-{s1},B{b0}-{b1},{whole},N{shape}"),
            _ => format!("R{range},C{states},M{middle},S{s0}..{s1},B{b0}..{b1},N{shape}"),
        }
    }))
}

/// Sizes beside the edges of words, blocks, lines and bands.
fn sizes() -> impl Strategy<Value = (u32, u32)> {
    let long =
        select(&[95, 96, 97, 112, 113, 255, 256, 257, 416, 417, 447, 448, 449, 480, 513][..]);
    prop_oneof![
        (1..70_u32, 1..70_u32),
        (1..5_u32, 1..5_u32),
        (long.clone(), 1..12_u32),
        (1..12_u32, long)
    ]
}

fn grids(forms: &'static [&'static str]) -> impl Strategy<Value = Space> {
    (select(forms), sizes()).prop_map(|(form, (width, height))| {
        let side = width.min(70).to_string();
        form.replace('w', &width.to_string())
            .replace('h', &height.to_string())
            .replace('n', &side)
            .parse()
            .unwrap()
    })
}

const PLAIN: &[&str] = &["Tw,h", "Pw,h"];
const JOINED: &[&str] = &["Tw+3,h", "Tw,h-1", "Kw*,h", "Kw,h*", "Kw*+1,h", "Kw,h*+1", "Cw,h", "Sn"];

fn rects(side: u64) -> impl Strategy<Value = Rect> {
    (-130..99_i64, -130..99_i64, 1..side, 1..side).prop_map(|(x, y, w, h)| Rect::new(x, y, w, h))
}

fn check_grid(rule: &Automaton, space: Space, seed: u64, legs: &[u64]) {
    let world = soup(rule, space, space.grid().unwrap(), seed);
    let expected = reference(&world, legs.iter().sum());
    for kernel in kernels(&world) {
        assert_eq!(by_grid(kernel, &world, legs, 1), expected);
    }
}

fn check_plane(rule: &Automaton, rect: Rect, seed: u64, legs: &[u64]) {
    let world = soup(rule, Space::Plane, rect, seed);
    let expected = reference(&world, legs.iter().sum());
    for kernel in kernels(&world) {
        for cells in by_direct_engines(&kernel, &world, legs) {
            assert_eq!(cells, expected);
        }
        assert_eq!(by_hashlife(kernel, &world, legs, 1 << 30), expected);
    }
}

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1970);
    ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        max_shrink_iters: 50,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn life_like_grids(rule in life_like(), space in grids(PLAIN), seed: u64, legs in [0..6_u64, 0..80_u64]) {
        check_grid(&rule, space, seed, &legs);
    }

    #[test]
    fn walls_and_tori(rule in near_rules(), space in grids(PLAIN), seed: u64, legs in [0..4_u64, 0..20_u64]) {
        check_grid(&rule, space, seed, &legs);
    }

    #[test]
    fn joined_grids(rule in near_rules(), space in grids(JOINED), seed: u64, legs in [0..4_u64, 0..8_u64]) {
        check_grid(&rule, space, seed, &legs);
    }

    #[test]
    fn wide_rules_on_grids(rule in wide_rules(), space in grids(PLAIN), seed: u64, legs in [0..2_u64, 1..3_u64]) {
        check_grid(&rule, space, seed, &legs);
    }

    #[test]
    fn the_plane(rule in near_rules(), rect in rects(45), seed: u64, legs in [0..10_u64, 0..26_u64]) {
        check_plane(&rule, rect, seed, &legs);
    }
}

proptest! {
    #![proptest_config(config(50))]

    #[test]
    fn wide_rules_on_the_plane(rule in wide_rules(), rect in rects(50), seed: u64, first in 0..2_u64) {
        check_plane(&rule, rect, seed, &[first, (32 / rule.range().next_power_of_two()).clamp(2, 16).into()]);
    }

    #[test]
    fn tubes_and_strips(
        rule in near_rules(), space in grids(&["Tn,0", "T0,n", "Pn,0", "P0,n"]), seed: u64,
        gap in 0..130_i64, legs in [0..4_u64, 0..20_u64],
    ) {
        let mut world = soup(&rule, space, Rect::new(-15, -15, 30, 30), seed);
        let (dx, dy) = if space.width().is_some() { (0, gap) } else { (gap, 0) };
        world.set_cells(world.cells().union(&world.cells().translated(dx, dy)));
        prop_assert_eq!(by_stepper(&world, &legs), reference(&world, legs.iter().sum()));
    }

    #[test]
    fn a_settled_grid_skips_to_the_same_end(
        rule in parsed("B3/S23|B0123/S34|B01/S0V|345/2/4"), space in parsed_space("[TKC][3-9],[3-9]"),
        seed: u64, generations in 300..900_u64,
    ) {
        let world = soup(&rule, space, space.grid().unwrap(), seed);
        prop_assert_eq!(by_stepper(&world, &[77, 1, generations]), reference(&world, generations + 78));
    }
}

fn parsed_space(texts: &'static str) -> impl Strategy<Value = Space> {
    texts.prop_map(|text| text.parse().unwrap())
}

/// These need sums of 32 bits, and squares of many leaves under HashLife.
#[test]
fn the_widest_sums() {
    let rule: Automaton = "R130,C3,S3-9,B4-7,NM".parse().unwrap();
    let mut world = World::new(rule, "T260,261".parse().unwrap());
    world.fill_random(world.room(), 99, 1, 1, &Budget::unlimited()).unwrap();
    world.set_automaton("R130,C2,S67400-68120,B67400-68120".parse().unwrap());
    let after = by_stepper(&world, &[1]);
    for at in points(Rect::new(-130, 7, 260, 1)).step_by(13) {
        let cell = |dx, dy| {
            world.state(
                world
                    .space()
                    .source(Point::new(at.x + i64::from(dx), at.y + i64::from(dy)))
                    .unwrap(),
            )
        };
        assert_eq!(after.state(at), world.automaton().next(0, at, cell));
    }
    check_plane(&"R33,C2,S0-9,B0-3,N+".parse().unwrap(), Rect::new(5, 5, 9, 9), 1, &[4]);
    check_plane(
        &"R17,C3,S20-99999,B2000-90000,NG".parse().unwrap(),
        Rect::new(5, 5, 12, 12),
        1,
        &[2],
    );
}

/// Long enough for tiles to sleep and be swept, and for HashLife to collect garbage many times.
#[test]
fn all_engines_agree_on_a_long_run() {
    let (legs, rect) = ([700, 3, 497], Rect::new(-100, -100, 200, 200));
    for (rule, memory) in [("B3/S23", 150_000), ("B3/S2-i34qHistory", 500_000)] {
        let rule: Automaton = rule.parse().unwrap();
        let mut world = World::new(rule.clone(), Space::Plane);
        world.fill_random(rect, 50, 1, 30, &Budget::unlimited()).unwrap();
        let kernel = Kernel::new(&rule, Level::new());
        let mut walled = world.clone();
        walled.set_space("P1500,1500".parse().unwrap());
        let expected = by_grid(kernel.clone(), &walled, &legs, 1);
        assert_eq!(by_direct_engines(&kernel, &world, &legs), std::slice::from_ref(&expected));
        assert_eq!(by_hashlife(kernel, &world, &legs, memory), expected);
        assert_eq!(by_stepper(&world, &[1200]), expected);
    }
}

/// A tree that moves every state one cell, and turns it into another.
fn conveyor(states: usize, from: &str) -> Automaton {
    let inputs = "c,n,ne,e,se,s,sw,w,nw".split(',');
    let all: Vec<_> = (0..states).map(|state| state.to_string()).collect();
    let variables = inputs.clone().map(|name| format!("var {name}={{{}}}", all.join(",")));
    let transitions = (0..states).map(|state| {
        let row: Vec<_> =
            inputs.clone().map(|name| if name == from { &all[state] } else { name }).collect();
        format!("{},{}", row.join(","), if state == 0 { 0 } else { state % (states - 1) + 1 })
    });
    let lines: Vec<_> = variables.chain(transitions).collect();
    let header =
        format!("@RULE Conveyor\n@TABLE\nn_states:{states}\nneighborhood:Moore\nsymmetries:none");
    Automaton::from_rule_file(&format!("{header}\n{}", lines.join("\n"))).unwrap()
}

/// At the speed of light, so that the direct engines must lay their cells out again and again.
#[test]
fn a_pattern_that_outruns_its_room_is_followed() {
    let tables = ["nw", "ne", "se", "sw"].map(|from| (conveyor(40, from), 12, 301));
    let wide = ["R3,C2,S1,B1,N@800000000000", "R3,C2,S1,B1,N@000000000001"];
    for (rule, side, generations) in
        tables.into_iter().chain(wide.map(|rule| (rule.parse().unwrap(), 1, 150)))
    {
        let mut world = World::new(rule, Space::Plane);
        world.fill_random(Rect::new(-3, 8, side, side), 100, 1, 1, &Budget::unlimited()).unwrap();
        let expected = reference(&world, generations);
        assert!(expected.bounds().unwrap().left.abs() > 200, "{}", world.automaton());
        let kernel = Kernel::new(world.automaton(), Level::new());
        for cells in by_direct_engines(&kernel, &world, &[7, generations - 7]) {
            assert_eq!(cells, expected, "{}", world.automaton());
        }
    }
}

/// Spaceships and an oscillator, under a rule that alternates and on triangles too.
#[test]
fn a_frame_skips_whole_periods_to_the_same_cells() {
    for rule in [
        "R3,C2,S1,B1,N@800000000000",
        "R2,C2,S,B1,N@000100",
        "R2,C3,S,B1,N@000800L",
        "R2,C2,S0,B0-3,N+",
    ] {
        let mut world = World::new(rule.parse().unwrap(), Space::Plane);
        world.set_state(Point::new(3, 4), 1);
        let kernel = Kernel::new(world.automaton(), Level::new());
        assert_eq!(by_direct_engines(&kernel, &world, &[37, 4]), [reference(&world, 41)], "{rule}");
    }
    let mut world = World::new("R3,C2,S1,B1,N@800000000000".parse().unwrap(), Space::Plane);
    world.set_state(Point::default(), 1);
    let far = by_direct_engines(&Kernel::new(world.automaton(), Level::new()), &world, &[1 << 40]);
    assert_eq!(far, [world.cells().translated(3 << 40, 3 << 40)]);
}

/// Steps of several lengths in turn replace each other's results, and find them again.
#[test]
fn going_back_to_a_known_world_changes_nothing_and_costs_less() {
    for rule in ["B3/S23", "B013/S12"] {
        let start = soup(&rule.parse().unwrap(), Space::Plane, Rect::new(0, 0, 24, 24), 6);
        let (mut stepper, mut efforts) = (Stepper::default(), Vec::new());
        for generations in [32, 1, 7, 2, 32, 1, 7] {
            let mut world = start.clone();
            stepper.run(&mut world, generations).unwrap();
            assert_eq!(*world.cells(), reference(&start, generations), "{rule}");
            efforts.push(stepper.last_effort());
        }
        assert!(efforts[4] < efforts[0] && efforts[6] < efforts[2], "{rule}: {efforts:?}");
    }
}

/// Chaos that grows or settles changes hands several times, whatever the direct engine.
#[test]
fn handing_over_changes_nothing() {
    let tree = tree(3, 4, 5, 2);
    for (rule, side, generations) in [
        ("B2/S".parse().unwrap(), 20, 500),
        ("B013/S12".parse().unwrap(), 90, 301),
        ("R5,C0,M1,S34..58,B34..45,NM".parse().unwrap(), 90, 60),
        ("WireWorld".parse().unwrap(), 300, 203),
        (tree, 40, 203),
    ] {
        let world = soup(&rule, Space::Plane, Rect::new(-5, -8, side, side), 4);
        let mut walled = world.clone();
        walled.set_space("P1100,1100".parse().unwrap());
        let expected = by_grid(Kernel::new(&rule, Level::new()), &walled, &[generations], 1);
        assert_eq!(by_stepper(&world, &[generations]), expected, "{rule}");
        assert_eq!(by_stepper(&world, &[generations - 50, 1, 49]), expected, "{rule}");
    }
}

#[test]
fn a_pattern_that_repeats_itself_leaps_to_the_same_cells() {
    let mut world = soup(&Automaton::default(), Space::Plane, Rect::new(0, 0, 20, 20), 2);
    let mut expected = reference(&world, 64);
    for distance in (8..20).map(|level| 1 << level) {
        world.set_cells(world.cells().union(&world.cells().translated(distance, 0)));
        expected = expected.union(&expected.translated(distance, 0));
    }
    let mut hashlife = HashLife::new(Kernel::new(world.automaton(), Level::new()), 1 << 30);
    hashlife.load(world.cells()).unwrap();
    assert_eq!(hashlife.work(0, 64, u64::MAX).unwrap().0, 64);
    assert_eq!(hashlife.cells(), Ok(expected));
}

#[test]
fn threads_change_nothing() {
    for (rule, grid, generations) in [
        ("B3/S23", "P1500,1100", 70),
        ("B3/S23", "T1500,1100", 70),
        ("B3/S23Super", "K700*,500", 3),
        ("R5,C0,M1,S34..58,B34..45,NM", "T700,500", 3),
    ] {
        let space: Space = grid.parse().unwrap();
        let world = soup(&rule.parse().unwrap(), space, space.grid().unwrap(), 30);
        let kernel = Kernel::new(world.automaton(), Level::new());
        assert_eq!(
            by_grid(kernel.clone(), &world, &[generations], 3),
            by_grid(kernel.clone(), &world, &[generations], 1)
        );
        assert_eq!(by_grid(kernel, &world, &[1], 3), reference(&world, 1));
    }
}

/// So the properties above hold the NEON kernels to the reference, and not a scalar stand-in.
#[test]
#[cfg(target_arch = "aarch64")]
fn the_baseline_on_arm_is_neon() {
    assert!(InstructionSet::Baseline.level().and_then(fearless_simd::Level::as_neon).is_some());
}
