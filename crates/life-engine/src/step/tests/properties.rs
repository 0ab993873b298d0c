//! Random soups under random rules.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::engines::*;
use super::strategies::*;
use crate::{Automaton, Cells, Rect, Space, Stepper};

fn check_grid(rule: &Automaton, space: Space, seed: u64, legs: &[u64]) {
    let world = soup(rule, space, space.grid().unwrap(), seed);
    let expected = reference(&world, legs.iter().sum());
    for kernel in kernels(&world) {
        assert_eq!(by_grid(kernel, &world, legs, 1), expected);
    }
}

pub(super) fn check_plane(rule: &Automaton, rect: Rect, seed: u64, legs: &[u64]) {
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

    /// The trees of one run share nodes, and none may change when the next is made.
    #[test]
    fn each_frame_of_a_run(rule in near_rules(), rect in rects(45), seed: u64, every in 1..4_u64) {
        let (mut stepper, mut world) = (Stepper::default(), soup(&rule, Space::Plane, rect, seed));
        let mut frames = vec![world.clone()];
        for _ in 0..6 {
            stepper.run(&mut world, every).unwrap();
            frames.push(world.clone());
        }
        for [before, after] in frames.array_windows() {
            prop_assert_eq!(after.cells(), &reference(before, every));
        }
    }

    #[test]
    fn a_tracer_marks_what_ever_lived(rule in parsed(two_state()), rect in rects(30), seed: u64) {
        let Some(tracer) = rule.tracer() else {
            prop_assert!(rule.to_string().starts_with("B0") || rule.to_string().starts_with("MAP"));
            return Ok(());
        };
        let mut world = soup(&rule, Space::Plane, rect, seed);
        let phases: Vec<_> = (0..=4).map(|generations| reference(&world, generations)).collect();
        world.set_automaton(tracer);
        let traced = by_stepper(&world, &[4]);
        prop_assert_eq!(&traced.mapped(|state| state & 1), &phases[4]);
        prop_assert_eq!(traced.mapped(|state| state.min(1)), phases.iter().fold(Cells::default(), |all, it| all.union(it)));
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
