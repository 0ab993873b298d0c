//! Writes apgcodes. `life_engine` reads them.

use life_engine::{Automaton, Point, Rect};

use super::known::Object;
use crate::recurrence::Motion;
use crate::shape::{Bounds, minus};
use crate::transition::{NEIGHBOURHOODS, lives};

const STRIP_ROWS: i64 = 5;
const DIGITS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";

/// Catagolue spells out no phase past these. The area includes a margin of one cell.
const LONGEST_CODE: usize = 1280;
const LARGEST_AREA: u64 = 40_000;

#[derive(Clone, Copy, Debug)]
struct Orientation(u8);

impl Orientation {
    fn apply(self, Point { x, y }: Point) -> Point {
        let (x, y) = if self.0 & 4 == 0 { (x, y) } else { (y, x) };
        Point::new(if self.0 & 1 == 0 { x } else { -x }, if self.0 & 2 == 0 { y } else { -y })
    }
}

/// The turns and flips that a rule cannot tell apart: all eight, if it is isotropic.
#[derive(Clone, Debug)]
pub(crate) struct Orientations(Vec<Orientation>);

impl Orientations {
    pub(crate) fn of(automaton: &Automaton) -> Self {
        let is_symmetry = |turn: &Orientation| {
            (0..NEIGHBOURHOODS).all(|cells| {
                lives(automaton, 0, cells, |at| turn.apply(at))
                    == lives(automaton, 0, cells, |at| at)
            })
        };
        Self((0..8).map(Orientation).filter(is_symmetry).collect())
    }
}

/// Takes each phase of an object, and keeps the shortest and then first of its spellings.
pub(crate) struct Namer<'a> {
    orientations: &'a Orientations,
    motion: Motion,
    population: usize,
    best: Option<String>,
}

impl<'a> Namer<'a> {
    pub(crate) fn new(orientations: &'a Orientations, motion: Motion) -> Self {
        Self { orientations, motion, population: 0, best: None }
    }

    pub(crate) fn see(&mut self, phase: &[Point]) {
        self.population = phase.len();
        let Rect { width, height, .. } = Bounds::of(phase.iter().copied()).rect();
        if (width + 2).saturating_mul(height + 2) > LARGEST_AREA
            || phase.len() > LONGEST_CODE * STRIP_ROWS as usize
        {
            return;
        }
        let spellings = self.orientations.0.iter().filter_map(|&turn| spell(phase, turn));
        self.best = spellings
            .chain(self.best.take())
            .min_by(|a, b| a.len().cmp(&b.len()).then_with(|| a.cmp(b)));
    }

    pub(crate) fn finish(self) -> Object {
        let class = match self.motion.period {
            period if self.motion.moves() => format!("q{period}"),
            1 => format!("s{}", self.population),
            period => format!("p{period}"),
        };
        Object::new(&match self.best {
            Some(cells) => format!("x{class}_{cells}"),
            None => format!("ov_{class}"),
        })
    }
}

/// The extended Wechsler format, unless that is too long.
fn spell(cells: &[Point], turn: Orientation) -> Option<String> {
    let turned = || cells.iter().map(|&cell| turn.apply(cell));
    let corner = Bounds::of(turned()).min;
    let mut bits: Vec<(i64, i64, u8)> = turned()
        .map(|cell| minus(cell, corner))
        .map(|Point { x, y }| (y / STRIP_ROWS, x, 1 << (y % STRIP_ROWS)))
        .collect();
    bits.sort_unstable();

    let mut code = String::new();
    let (mut strip, mut x) = (0, 0);
    for column in bits.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
        while (strip, x) < (column[0].0, column[0].1) && code.len() <= LONGEST_CODE {
            if strip < column[0].0 {
                code.push('z');
                (strip, x) = (strip + 1, 0);
            } else {
                x += skip(&mut code, column[0].1 - x);
            }
        }
        code.push(DIGITS[usize::from(column.iter().map(|bit| bit.2).sum::<u8>())].into());
        x += 1;
        if code.len() > LONGEST_CODE {
            return None;
        }
    }
    Some(code)
}

/// Writes as many of the empty columns as one symbol can, and returns how many that is.
fn skip(code: &mut String, columns: i64) -> i64 {
    let columns = columns.min(39);
    match columns {
        1 => code.push('0'),
        2 => code.push('w'),
        3 => code.push('x'),
        _ => code.extend(['y', DIGITS[columns as usize - 4].into()]),
    }
    columns
}
