//! Random rules, spaces and soups.

use base64::Engine as _;
use proptest::prelude::*;
use proptest::sample::select;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::engines::points;
use crate::automaton::Law;
use crate::{Automaton, Cells, Point, Rect, Rule, Space, World};

/// Mostly state 1, and some of a few others or of all. It starts at an even or an odd generation.
pub(super) fn soup(rule: &Automaton, space: Space, rect: Rect, seed: u64) -> World {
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

pub(super) fn parsed(texts: impl Strategy<Value = String>) -> impl Strategy<Value = Automaton> {
    texts.prop_filter_map("a rule that is refused", |text| text.parse().ok())
}

pub(super) fn life_like() -> impl Strategy<Value = Automaton> {
    let named = select(Rule::NAMED).prop_map(|(_, rule)| rule.into());
    prop_oneof![Just(Automaton::default()), named, parsed("B[1-8]{0,4}/S[0-8]{0,6}")]
}

pub(super) fn two_state() -> impl Strategy<Value = String> {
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
pub(super) fn tree(states: usize, neighbours: usize, width: usize, seed: u64) -> Automaton {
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

pub(super) fn near_rules() -> impl Strategy<Value = Automaton> {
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
pub(super) fn wide_rules() -> impl Strategy<Value = Automaton> {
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

pub(super) fn grids(forms: &'static [&'static str]) -> impl Strategy<Value = Space> {
    (select(forms), sizes()).prop_map(|(form, (width, height))| {
        let side = width.min(70).to_string();
        form.replace('w', &width.to_string())
            .replace('h', &height.to_string())
            .replace('n', &side)
            .parse()
            .unwrap()
    })
}

pub(super) const PLAIN: &[&str] = &["Tw,h", "Pw,h"];
pub(super) const JOINED: &[&str] =
    &["Tw+3,h", "Tw,h-1", "Kw*,h", "Kw,h*", "Kw*+1,h", "Kw,h*+1", "Cw,h", "Sn"];

pub(super) fn rects(side: u64) -> impl Strategy<Value = Rect> {
    (-130..99_i64, -130..99_i64, 1..side, 1..side).prop_map(|(x, y, w, h)| Rect::new(x, y, w, h))
}

pub(super) fn parsed_space(texts: &'static str) -> impl Strategy<Value = Space> {
    texts.prop_map(|text| text.parse().unwrap())
}
