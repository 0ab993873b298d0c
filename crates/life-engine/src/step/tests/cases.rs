//! What random soups are too small or too short to reach.

use fearless_simd::Level;

use super::engines::*;
use super::properties::check_plane;
use super::strategies::{soup, tree};
use crate::step::engine::Engine;
use crate::step::hashlife::HashLife;
use crate::step::kernel::Kernel;
use crate::step::plane::Plane;
use crate::{Automaton, Budget, Decoder, Point, Rect, Space, Stepper, World};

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

/// As in the game. HashLife alone would keep every generation, at 0.1 MB each.
#[test]
fn chaos_that_is_stepped_a_generation_at_a_time_goes_to_a_direct_engine() {
    let mut world = World::new(Automaton::default(), Space::Plane);
    world.fill_random(Rect::new(0, 0, 512, 512), 50, 1, 7, &Budget::unlimited()).unwrap();
    let kernel = Kernel::new(world.automaton(), Level::new());
    let mut plane = Plane::new(kernel.clone(), 1 << 30);
    plane.load(world.cells()).unwrap();
    for generation in 0..300 {
        plane.expect(1, 7 * generation);
        while plane.work(generation, 1).unwrap() == 0 {}
        plane.cells().unwrap();
    }
    assert!(plane.table_bytes() < 8 << 20, "{}", plane.table_bytes());
    assert_eq!(by_direct_engines(&kernel, &world, &[300]), [plane.cells().unwrap()]);
}

/// Coral grows slowly and never repeats, so HashLife is only a little behind all the way.
#[test]
fn large_tables_are_not_spent_on_a_run_that_is_soon_over_without_them() {
    let mut world = World::new("B3/S45678".parse().unwrap(), Space::Plane);
    world.fill_random(Rect::new(0, 0, 40, 40), 50, 1, 7, &Budget::unlimited()).unwrap();
    let kernel = Kernel::new(world.automaton(), Level::new());
    let mut plane = Plane::new(kernel.clone(), 1 << 30);
    plane.load(world.cells()).unwrap();
    plane.expect(1 << 14, 0);
    finish(&world, &[1 << 14], |from, left| plane.work(from, left).unwrap());
    assert!(plane.table_bytes() < 16 << 20, "{}", plane.table_bytes());
    assert_eq!(by_direct_engines(&kernel, &world, &[1 << 14]), [plane.cells().unwrap()]);
}

/// As in the laboratory, whose short steps fill the tables between its long ones.
#[test]
fn tables_that_earlier_cells_filled_do_not_count_against_hashlife() {
    let gun = b"24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$\
                2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
    let gun = Decoder::default().decode(gun).unwrap().world;
    let effort_after = |bytes| {
        let mut plane = Plane::new(Kernel::new(gun.automaton(), Level::new()), 1 << 30);
        let mut earlier = World::new(Automaton::default(), Space::Plane);
        while plane.table_bytes() < bytes {
            let (rect, seed) = (Rect::new(0, 0, 2048, 2048), plane.table_bytes() as u64);
            earlier.fill_random(rect, 50, 1, seed, &Budget::unlimited()).unwrap();
            plane.load(earlier.cells()).unwrap();
        }
        plane.expect(1 << 14, 0);
        plane.load(gun.cells()).unwrap();
        finish(&gun, &[1 << 14], |from, left| plane.work(from, left).unwrap());
        plane.effort()
    };
    let (fresh, filled) = (effort_after(0), effort_after(13 << 20));
    assert!(filled < 2 * fresh, "{filled} against {fresh}");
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
    assert!(crate::InstructionSet::Baseline.level().and_then(Level::as_neon).is_some());
}
