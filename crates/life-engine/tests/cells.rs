//! Sets of cells against plain sets of points.

#![cfg(test)]

mod common;

use common::{Points, blocks, cells, clumps, seeded};
use life_engine::{
    Budget, Cells, EditError, MAX_COORDINATE, Point, Rect, Rule, Size, Space, Transform, Viewport,
    World,
};
use proptest::prelude::*;

const FAR: i64 = 1 << 50;

fn check(actual: &Cells, expected: impl IntoIterator<Item = Point>) {
    let expected: Points = expected.into_iter().collect();
    assert_eq!(actual.points().collect::<Points>(), expected);
    assert_eq!(actual.population(), expected.len() as u128);
    let mut by_column: Vec<_> = expected.iter().map(|point| (point.x, point.y)).collect();
    by_column.sort_unstable();
    assert_eq!(actual.sorted(|point, _| (point.x, point.y)), by_column);
    assert!(expected.iter().all(|&point| actual.get(point)));
    let (xs, ys) = (expected.iter().map(|p| p.x), expected.iter().map(|p| p.y));
    let first = xs.clone().min().zip(ys.clone().min()).map(|(x, y)| Point::new(x, y));
    let last = xs.max().zip(ys.max()).map(|(x, y)| Point::new(x, y));
    assert_eq!(actual.bounds(), first.zip(last).map(|(a, b)| Rect::spanning(a, b)));
    assert_eq!(*actual, cells(&expected));
}

fn rects() -> impl Strategy<Value = Rect> {
    let length = || prop_oneof![0..90_u64, Just(u64::MAX)];
    (-60..60_i64, -60..60_i64, length(), length()).prop_map(|(x, y, w, h)| Rect::new(x, y, w, h))
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn setting_and_clearing(live in clumps(FAR), dead in clumps(FAR)) {
        let mut cells = Cells::default();
        for (points, alive) in [(&live, true), (&dead, false)] {
            for &point in points {
                cells.set(point, alive);
            }
        }
        check(&cells, live.difference(&dead).copied());
    }

    #[test]
    fn cutting(points in clumps(FAR), rect in rects()) {
        let (inside, outside): (Points, Points) = points.iter().partition(|&&p| rect.contains(p));
        check(&cells(&points).inside(rect), inside);
        check(&cells(&points).outside(rect), outside);
    }

    #[test]
    fn joining(a in clumps(FAR), b in clumps(FAR), dx in -99..99_i64, dy in -99..99_i64) {
        let moved: Points = b.iter().map(|p| Point::new(p.x + dx, p.y + dy)).collect();
        check(&cells(&a).union(&cells(&b).translated(dx, dy)), a.union(&moved).copied());
        prop_assert_eq!(cells(&b).translated(dx, dy) == cells(&b), moved == b);
    }

    #[test]
    fn turning_and_flipping(points in clumps(FAR), width in 1..90_i64, height in 1..90_i64) {
        let frame = Rect::new(-7, 3, width as u64, height as u64);
        for transform in [
            Transform::RotateClockwise,
            Transform::RotateAnticlockwise,
            Transform::FlipHorizontal,
            Transform::FlipVertical,
        ] {
            let to = transform.apply(frame);
            let expected = points.iter().map(|point| {
                let (x, y) = (point.x - frame.left, point.y - frame.top);
                let (x, y) = match transform {
                    Transform::RotateClockwise => (height - 1 - y, x),
                    Transform::RotateAnticlockwise => (y, width - 1 - x),
                    Transform::FlipHorizontal => (width - 1 - x, y),
                    Transform::FlipVertical => (x, height - 1 - y),
                };
                Point::new(to.left + x, to.top + y)
            });
            check(&cells(&points).transformed(transform, frame), expected);
            prop_assert_eq!((0..4).fold(frame, |frame, _| transform.apply(frame)), frame);
        }
    }

    #[test]
    fn sampling(points in clumps(3000), scale in prop_oneof![1..9_i64, 1..128_i64, 128..900_i64], nudge in 0..40_i64) {
        let corner = Point::new(-5 * scale - nudge, -4 * scale + nudge);
        let view = Viewport { corner, cells_per_dot: scale as u64, width: 23, height: 17 };
        let dots = cells(&points).sample(view);
        let dot = |p: &Point| ((p.x - corner.x).div_euclid(scale), (p.y - corner.y).div_euclid(scale));
        let occupied: Vec<_> = points.iter().map(dot).collect();
        let lit = |x: i64, y: i64| x >= 0 && y >= 0 && dots.get(x as usize, y as usize);
        for (x, y) in (0..17).flat_map(|y| (0..23).map(move |x| (x, y))) {
            if scale < 128 || lit(x, y) {
                prop_assert_eq!(lit(x, y), occupied.contains(&(x, y)));
            } else if occupied.contains(&(x, y)) && (1..22).contains(&x) && (1..16).contains(&y) {
                prop_assert!((0..9).any(|near| lit(x + near % 3 - 1, y + near / 3 - 1)));
            }
        }
    }

    #[test]
    fn density_counts_the_cells_of_each_dot(points in clumps(3000), scale in prop_oneof![1..9_i64, 1..256_i64], nudge in 0..40_i64) {
        let corner = Point::new(-5 * scale - nudge, -4 * scale + nudge);
        let shares = cells(&points).density(Viewport { corner, cells_per_dot: scale as u64, width: 23, height: 17 });
        for (share, index) in shares.into_iter().zip(0..) {
            let dot = Rect::new(corner.x + index % 23 * scale, corner.y + index / 23 * scale, scale as u64, scale as u64);
            let count = points.iter().filter(|point| dot.contains(**point)).count();
            prop_assert_eq!((share * (scale * scale) as f32).round() as usize, count);
        }
    }
}

/// Squares that recur are counted once, wherever the dots' edges fall in them.
#[test]
fn the_density_of_repeats_is_that_of_the_same_cells_one_by_one() {
    let mut repeats: Cells = (0..90).map(|n| Point::new(n * n % 61, n * 7 % 59)).collect();
    repeats = repeats.union(&repeats.translated(64, 0));
    let mut world = World::new(Rule::default().into(), Space::Plane);
    world.set_cells(
        (1..4).fold(repeats.clone(), |all, n| all.union(&repeats.translated(128 * n, 64 * n))),
    );
    // Macrocell shares whatever is equal.
    let text = life_engine::Format::Macrocell.encode(&world).unwrap();
    let shared = life_engine::Decoder::default().decode(text.as_bytes()).unwrap().world;
    let single: Cells = shared.cells().points().collect();
    assert!(shared.cells().memory() < single.memory() / 2);
    for (cells_per_dot, nudge) in [(2, 0), (2, 1), (4, 0), (4, 3), (8, 5)] {
        let corner = Point::new(-64 - nudge, -64 + 2 * nudge);
        let view = Viewport { corner, cells_per_dot, width: 250, height: 170 };
        assert_eq!(shared.cells().density(view), single.density(view));
    }
}

#[test]
fn a_world_of_repeats_is_never_expanded() {
    let world = blocks(50);
    let (cells, bounds) = (world.cells(), world.bounds().unwrap());
    assert_eq!(world.population(), 1 << 96);
    assert_eq!(cells.transformed(Transform::RotateClockwise, bounds), *cells);
    assert_eq!(cells.union(&cells.translated(3, 3)).population(), 1 << 97);
    assert_eq!(cells.inside(Rect::new(1, 0, 1 << 40, 1 << 40)).population(), 1 << 76);
    assert!(cells.memory() < 10_000);
    for cells_per_dot in [9, 1000, 3 << 40] {
        let view = Viewport { corner: bounds.corner(), cells_per_dot, width: 200, height: 100 };
        let dots = cells.sample(view);
        assert!((0..200).all(|x| dots.get(x, x / 2)));
        let mean = cells.density(view).into_iter().sum::<f32>() / 20_000.0;
        assert!((mean - 1.0 / 16.0).abs() < 0.002, "{mean}");
    }
}

#[test]
fn nothing_lives_past_the_limit() {
    let edge = Point::new(MAX_COORDINATE, -MAX_COORDINATE);
    let mut cells = Cells::default();
    for point in [edge, Point::new(i64::MAX, 0), Point::new(0, i64::MIN), Point::new(0, 0)] {
        cells.set(point, true);
    }
    check(&cells, [edge, Point::new(0, 0)]);
    check(&cells.translated(1, 0), [Point::new(1, 0)]);
    check(&cells.placed_at(Point::new(i64::MIN, i64::MAX)), []);
    let corner = Point::new(i64::MIN, i64::MIN);
    assert!(
        cells.sample(Viewport { corner, cells_per_dot: u64::MAX, width: 3, height: 3 }).get(0, 0)
    );
}

#[test]
fn a_bounded_world_keeps_only_its_grid() {
    let mut world = World::new(Rule::LIFE.into(), Space::Walls(Size::new(5, 4).unwrap()));
    world.set_state(Point::new(3, 0), 1);
    world
        .paste(&cells(&(-9..9).map(|x| Point::new(x, 1)).collect()), &Budget::unlimited())
        .unwrap();
    check(world.cells(), (-2..=2).map(|x| Point::new(x, 1)));
    world.set_space(Space::Torus(Size::new(2, 3).unwrap()));
    check(world.cells(), [Point::new(-1, 1), Point::new(0, 1)]);
}

#[test]
fn a_random_fill_follows_its_seed_and_density() {
    let filled = |percent, seed| {
        let mut world = blocks(8);
        world
            .fill_random(Rect::new(-150, -150, 300, 300), percent, 1, seed, &Budget::unlimited())
            .unwrap();
        world
    };
    assert_eq!(filled(50, 1).population(), 44_978);
    assert_ne!(filled(50, 1), filled(50, 2));
    assert_eq!((filled(0, 1).population(), filled(100, 1).population()), (0, 90_000));
    for percent in [1, 30, 99] {
        assert!(filled(percent, 1).population().abs_diff(900 * u128::from(percent)) < 450);
    }
    assert_eq!(
        blocks(8).fill_random(Rect::new(0, 0, 9000, 9000), 50, 1, 1, &Budget::unlimited()),
        Err(EditError::FillTooLarge)
    );
}

#[test]
fn an_edit_shares_what_it_leaves_alone() {
    let mut before = World::default();
    before.fill_random(Rect::new(0, 0, 1000, 1000), 50, 1, 1, &Budget::unlimited()).unwrap();
    let mut after = before.clone();
    after.set_state(Point::new(9, 9), 1 - before.state(Point::new(9, 9)));
    assert!(before.cells().memory() > 1000 * 1000 / 8);
    assert!((1..2000).contains(&before.cells().memory_beyond(after.cells())));
}
