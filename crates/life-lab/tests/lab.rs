//! Identify and census, on known patterns and against plain running.
#![cfg(test)]

use std::ops::ControlFlow::{Break, Continue};

use life_engine::{Cells, Decoder, Point, Stepper, World};
use life_lab::{Identity, Object, Outcome, Patience, Speed, census, identify};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const GLIDER: &str = "bo$2bo$3o!";
const R_PENTOMINO: &str = "b2o$2o$bo!";
const GOSPER_GUN: &str = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$\
                          2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
const ECOLOGIST: &str = "xq20_7911ax27de6zwsi0120goe4zgggg1022yaa983z34w5";
const SWITCH_ENGINE: &str = "6bo$4bob2o$4bobo$4bo$2bo$obo!";

fn world(text: &str) -> World {
    Decoder::default().decode(text.as_bytes()).unwrap().world
}

fn under(rule: &str, body: &str) -> String {
    format!("x = 0, y = 0, rule = {rule}\n{body}")
}

fn identified(text: &str) -> Identity {
    identify(&world(text), Patience::default(), |_| Continue(())).unwrap()
}

fn counted(text: &str) -> String {
    match census(&world(text), Patience::default(), |_| Continue(())).unwrap() {
        Outcome::Settled(census) => {
            let rows = census.rows.iter();
            let rows = rows.map(|row| format!("{} {}", row.places.len(), row.object.apgcode()));
            format!("{}: {}", census.settles, rows.collect::<Vec<_>>().join(", "))
        }
        Outcome::Growing => "growing".to_owned(),
        Outcome::Unknown(_) => "unknown".to_owned(),
    }
}

fn later(world: &World, generations: u64) -> World {
    let mut world = world.clone();
    Stepper::default().run(&mut world, generations).unwrap();
    world
}

#[test]
fn each_kind_is_told() {
    for (text, kind, period, apgcode) in [
        (GLIDER, "spaceship", Some(4), Some("xq4_153")),
        ("bo2bo$o$o3bo$4o!", "spaceship", Some(4), Some("xq4_6frc")),
        ("2bo4bo$2ob4ob2o$2bo4bo!", "oscillator", Some(15), Some("xp15_4r4z4r4")),
        ("2ob2o$2ob2o!", "still life", Some(1), Some("xs8_rr")),
        ("2o43b2o$2o43b2o!", "still life", Some(1), Some("xs8_33yzy033")),
        ("2o$2o300$300b2o$300b2o!", "still life", Some(1), Some("ov_s8")),
        (&under("B2-a/S12", "o$o!"), "still life", Some(1), Some("xs2_3")),
        (&under("B2/S", "o2bo$b2o!"), "spaceship", Some(1), Some("xq1_69")),
        (&under("LifeHistory", ".A$2.A$3A!"), "spaceship", Some(4), Some("xq4_153")),
        (&under("/2/3", "2A$2B!"), "spaceship", Some(1), None),
        (GOSPER_GUN, "gun", Some(30), None),
        (&under("B0123478/S01234678", GLIDER), "spaceship", Some(4), Some("xq4_153")),
        (SWITCH_ENGINE, "growing", Some(288), None),
        (&under("B1/S1", "o!"), "growing", None, None),
        ("2o!", "dies", None, None),
        (R_PENTOMINO, "methuselah", None, None),
        ("3o$obo$obo!", "methuselah", None, None),
        ("bo$2bo$3o5$2o$2o!", "unknown", None, None),
        (&under("B3/S23:P12,12", GLIDER), "still life", Some(1), Some("xs4_33")),
        (&under("B3/S23:T8,8", GLIDER), "spaceship", Some(4), Some("xq4_153")),
    ] {
        let identity = identified(text);
        let object = identity.figures().and_then(|figures| figures.object.as_ref());
        let found = (identity.kind(), identity.period(), object.map(Object::apgcode));
        assert_eq!(found, (kind, period, apgcode), "{text}");
    }
}

#[test]
fn what_comes_before_the_end_is_counted() {
    assert_eq!(identified("6bo$2o$bo3b3o!"), Identity::Dies { after: 130 });
    assert!(matches!(identified("3o$bo!"), Identity::Repeats { after: 9, .. }), "a traffic light");
    assert!(matches!(identified(GLIDER), Identity::Repeats { after: 0, .. }));
    assert_eq!(identified(R_PENTOMINO), Identity::Methuselah { lifespan: 1103, settles: 1103 });
    let thunderbird = Identity::Methuselah { lifespan: 243, settles: 242 };
    assert_eq!(identified("3o2$bo$bo$bo!"), thunderbird);
    let Identity::Gun { emits, .. } = identified(GOSPER_GUN) else { panic!() };
    assert_eq!(emits.iter().map(Object::name).collect::<Vec<_>>(), [Some("glider")]);
}

#[test]
fn a_cycle_has_its_figures() {
    let figures = |text| {
        let it = identified(text).figures().unwrap().clone();
        let (all, strict) = it.volatility.unwrap();
        format!("{:?} {:?} {:.1} {all:.2} {strict:.2}", it.population, it.size, it.heat)
    };
    assert_eq!(figures("xp2_7"), "3..=3 (3, 3) 4.0 0.80 0.80");
    assert_eq!(figures("xp15_4r4z4r4"), "12..=40 (9, 16) 22.4 1.00 1.00");
    assert_eq!(figures("xp4_37bkic"), "12..=14 (6, 6) 7.0 0.63 0.53");
    for (text, speed) in [(GLIDER, "c/4 diagonal"), ("xq4_6frc", "c/2 orthogonal")] {
        let Identity::Repeats { motion, .. } = identified(text) else { panic!() };
        assert_eq!(Speed::of(motion).unwrap().to_string(), speed);
    }
    for (text, modulus) in
        [(GLIDER, 2), ("xp2_7", 1), ("xp2_318c", 2), ("xp14_j9d0d9j", 7), ("xs4_33", 1)]
    {
        assert_eq!(identified(text).figures().unwrap().modulus, Some(modulus), "{text}");
    }
}

#[test]
fn each_cell_has_the_period_of_its_own_history() {
    // A mold, a blinker and a pulsar, side by side.
    let mut all = world("xp4_37bkic");
    for (code, x) in [("xp2_7", 20), ("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", 40)] {
        all.set_cells(all.cells().union(&world(code).cells().translated(x, 0)));
    }
    let phases: Vec<_> = (0..24).map(|age| later(&all, age)).collect();
    let identity = identify(&all, Patience::default(), |_| Continue(())).unwrap();
    let periods = &identity.figures().unwrap().periods;
    let envelope = phases.iter().fold(Cells::default(), |cells, phase| cells.union(phase.cells()));
    assert_eq!((identity.period(), periods.len() as u128), (Some(12), envelope.population()));
    for &(cell, period) in periods {
        let repeats =
            |by: &usize| (0..12).all(|at| phases[at].state(cell) == phases[at + by].state(cell));
        assert_eq!((1..=12).find(repeats), Some(period as usize), "{cell:?}");
    }
}

/// A Gosper gun, and one more object.
fn gun_with(object: &str, x: i64, y: i64) -> World {
    let mut gun = world(GOSPER_GUN);
    gun.set_cells(gun.cells().union(&world(object).cells().translated(x, y)));
    gun
}

#[test]
fn a_gun_that_something_will_hit_is_never_said_to_last() {
    let Ok(Outcome::Settled(doomed)) =
        census(&gun_with(GLIDER, -100, -100), Patience::default(), |_| Continue(()))
    else {
        panic!()
    };
    assert_eq!(doomed.world.population(), 262);
    for distance in [1_000, 30_000, 10_000_000] {
        // The glider comes from behind, and the block lies in the stream's way.
        for doomed in
            [gun_with(GLIDER, -distance, -distance), gun_with("2o$2o!", distance + 14, distance)]
        {
            let identity =
                identify(&doomed, Patience::until(4 * distance as u64 / 3 % 50_000), |_| {
                    Continue(())
                });
            assert!(matches!(identity, Ok(Identity::Unknown(_))), "{distance}: {identity:?}");
        }
    }
}

/// So many still lifes make guesses too dear for the way, and they are made at the end.
#[test]
fn a_gun_beside_a_wide_field_of_blocks_is_a_gun() {
    let (mut field, mut random) = (world(GOSPER_GUN), Xoshiro256PlusPlus::seed_from_u64(1));
    for place in 0..2500 {
        let [x, y] = [place % 50, place / 50].map(|at| -40 * (at + 2) + random.random_range(0..30));
        field.set_cells(field.cells().union(&world("2o$2o!").cells().translated(x, y)));
    }
    let identity = identify(&field, Patience::default(), |_| Continue(())).unwrap();
    assert_eq!((identity.kind(), identity.period()), ("gun", Some(30)));
}

#[test]
fn a_gun_is_a_gun_whichever_way_it_points() {
    for turn in life_engine::Orientation::all() {
        let mut gun = world(GOSPER_GUN);
        gun.set_cells(gun.cells().points().map(|cell| turn.apply(cell)).collect());
        let identity = identify(&gun, Patience::default(), |_| Continue(())).unwrap();
        assert_eq!((identity.kind(), identity.period()), ("gun", Some(30)), "{turn:?}");
    }
}

#[test]
fn what_is_said_of_a_gun_among_random_objects_holds_far_later() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut kinds = Vec::new();
    for _ in 0..60 {
        let object =
            [GLIDER, "3o$o$bo!", "xq4_6frc", "xp2_7", "xs7_178c"][random.random_range(0..5)];
        let along = random.random_range(-150..150);
        let start = gun_with(object, along + random.random_range(0..30), along);
        let identity = identify(&start, Patience::until(1 << 14), |_| Continue(())).unwrap();
        let [a, b, c] =
            [1, 2, 3].map(|count| later(&start, count * (120 << 10)).population() as i64);
        match identity {
            Identity::Gun { period, ref emits } => {
                let gain = 5 * emits.len() as i64 * (120 << 10) / period as i64;
                assert_eq!([b - a, c - b], [gain; 2], "{object} at {along}");
            }
            Identity::Growing { .. } => assert!(a < b && b - a == c - b, "{object} at {along}"),
            Identity::Unknown(_) => {}
            _ => assert_eq!([a, b], [c; 2], "{object} at {along}"),
        }
        kinds.push(identity.kind());
    }
    assert!(
        kinds.iter().filter(|&&kind| kind == "gun").count() > 20 && kinds.contains(&"unknown"),
        "{kinds:?}"
    );
}

#[test]
fn a_lifespan_is_that_of_stepping_one_generation_at_a_time() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    for _ in 0..40 {
        let mut soup = World::default();
        let cells = (0..64).map(|at| Point::new(at % 8, at / 8)).filter(|_| random.random());
        soup.set_cells(cells.collect());
        let Ok(Outcome::Settled(found)) = census(&soup, Patience::default(), |_| Continue(()))
        else {
            panic!()
        };
        let (mut stepper, mut populations) = (Stepper::default(), Vec::new());
        while soup.generation() < found.settles + 400 {
            populations.push(soup.population());
            stepper.run(&mut soup, 1).unwrap();
        }
        let last_odd = populations.iter().zip(&populations[120..]).rposition(|(a, b)| a != b);
        assert_eq!(last_odd.map_or(0, |age| age as u64 + 1), found.settles);
    }
}

#[test]
fn a_period_may_pass_a_hundred_thousand() {
    // On a ring, this rule gives each cell the sum of the two beside it, modulo 2.
    let next = |ring: u128| (ring << 1 ^ ring >> 73 ^ ring >> 1 ^ ring << 73) & ((1 << 74) - 1);
    let start = 0b1_0001;
    let later = std::iter::successors(Some(next(start)), |&ring| Some(next(ring)));
    let period = later.take(1_000_000).position(|ring| ring == start).unwrap() as u64 + 1;
    let identity = identified("x = 74, y = 1, rule = B3/S5:T74,1\no3bo!");
    assert!(period > 100_000);
    assert_eq!((identity.kind(), identity.period()), ("oscillator", Some(period)));
}

#[test]
fn each_name_belongs_to_a_canonical_apgcode_of_one_object() {
    let names = include_str!("../src/names.tsv").lines();
    for (apgcode, name) in names.map(|line| line.split_once('\t').unwrap()) {
        let object = identified(apgcode).figures().unwrap().object.clone().unwrap();
        assert_eq!((object.apgcode(), object.name()), (apgcode, Some(name)));
        assert_eq!(counted(apgcode), format!("0: 1 {apgcode}"));
    }
}

#[test]
fn a_census_separates_as_catagolue_does() {
    let pentomino = "1103: 8 xs4_33, 6 xq4_153, 4 xp2_7, 4 xs6_696, 1 xs5_253, 1 xs6_356, \
                     1 xs7_2596";
    let acorn = "5206: 41 xp2_7, 34 xs4_33, 30 xs6_696, 13 xq4_153, 8 xs5_253, 5 xs7_2596, \
                 3 xs6_356, 2 xs6_25a4, 2 xs8_6996, 1 xs8_69ic";
    for (text, expected) in [
        (R_PENTOMINO, pentomino),
        ("bo$3bo$2o2b3o!", acorn),
        ("2ob2o$2ob2o!", "0: 2 xs4_33"),
        ("2ob2o$2ob2o2$2ob2o$2ob2o!", "0: 4 xs4_33"),
        ("3o$bo!", "9: 4 xp2_7"),
        ("2o!", "1: "),
        (&under("B3/S23:T20,20", GLIDER), "0: 1 xq4_153"),
        ("x = 8, y = 8, rule = B3/S23:T8,8\no6bo7$o6bo!", "0: 1 xs4_33"),
        ("x = 6, y = 2, rule = B3/S23:T6,2\n6o!", "0: 1 zz_other"),
        (GOSPER_GUN, "growing"),
    ] {
        assert_eq!(counted(text), expected, "{text}");
    }
}

/// In some phases its trail has cells that die without touching the rest of it again.
#[test]
fn a_spaceship_that_trails_sparks_is_one_object_in_every_phase() {
    let start = world(ECOLOGIST);
    let codes = (0..20).map(|age| {
        let outcome = census(&later(&start, age), Patience::default(), |_| Continue(()));
        let Ok(Outcome::Settled(census)) = outcome else { panic!("{outcome:?}") };
        census.rows.iter().map(|row| row.object.apgcode().to_owned()).collect::<Vec<_>>()
    });
    assert!(codes.into_iter().all(|codes| codes == [ECOLOGIST]));
}

#[test]
fn a_glider_on_its_way_to_a_far_block_has_not_settled() {
    let found = counted("bo$2bo$3o500$503b2o$503b2o!");
    assert!(found.split_once(':').unwrap().0.parse::<u32>().unwrap() > 1990, "{found}");
}

#[test]
fn each_place_holds_its_object() {
    let outcome = census(&world(R_PENTOMINO), Patience::default(), |_| Continue(()));
    let Ok(Outcome::Settled(census)) = outcome else { panic!("{outcome:?}") };
    for row in &census.rows {
        for &place in &row.places {
            let mut alone = census.world.clone();
            alone.set_cells(alone.cells().inside(place));
            let identity = identify(&alone, Patience::default(), |_| Continue(())).unwrap();
            assert_eq!(identity.figures().unwrap().object.as_ref(), Some(&row.object));
        }
    }
}

#[test]
fn a_watch_that_ends_early_says_only_what_it_saw() {
    let chaos = world(R_PENTOMINO);
    let watch = |done| if done < 100 { Continue(()) } else { Break(()) };
    assert!(matches!(census(&chaos, Patience::default(), watch), Ok(Outcome::Unknown(_))));
    let Ok(Identity::Unknown(seen)) = identify(&chaos, Patience::until(500), |_| Continue(()))
    else {
        panic!()
    };
    assert_eq!(
        (seen.generations, seen.first, seen.last),
        (500, 5, later(&chaos, 500).population())
    );
    assert_eq!(
        identify(&chaos, Patience::until(1500), |_| Continue(())).unwrap().kind(),
        "methuselah"
    );
}
