//! Apgcodes, such as `xq4_153`: an object's kind and period, and then its cells.

use super::error::Cause;
use crate::automaton::Automaton;
use crate::behaviour::Motion;
use crate::cells::{Budget, Canvas, Cells};
use crate::geometry::{Point, Rect};

const STRIP_ROWS: i64 = 5;
const DIGITS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";

/// Catagolue spells out no phase past these. The area includes a margin of one cell.
const LONGEST_CODE: usize = 1280;
const LARGEST_AREA: i64 = 40_000;

/// Takes each phase of an object, and keeps the shortest and then first of its spellings.
#[derive(Debug)]
pub struct Speller<'a> {
    orientations: &'a [Orientation],
    population: usize,
    best: Option<String>,
}

impl<'a> Speller<'a> {
    /// For an object that is the same one in each of `orientations`.
    pub fn new(orientations: &'a [Orientation]) -> Self {
        Self { orientations, population: 0, best: None }
    }

    /// Takes the live cells of a phase.
    pub fn see(&mut self, phase: &[Point]) {
        self.population = phase.len();
        if phase.len() <= LONGEST_CODE * STRIP_ROWS as usize
            && let Some(corners) = small_box(phase)
        {
            let spellings =
                self.orientations.iter().filter_map(|&turn| spell(phase, corners, turn));
            self.best = spellings
                .chain(self.best.take())
                .min_by(|a, b| a.len().cmp(&b.len()).then_with(|| a.cmp(b)));
        }
    }

    /// The apgcode. That of an object too large to spell out is such as `ov_p177`.
    pub fn finish(self, motion: Motion) -> String {
        let class = match motion.period {
            period if motion.moves() => format!("q{period}"),
            1 => format!("s{}", self.population),
            period => format!("p{period}"),
        };
        match self.best {
            Some(cells) => format!("x{class}_{cells}"),
            None => format!("ov_{class}"),
        }
    }
}

/// One of the eight ways to turn and flip the square grid.
#[derive(Clone, Copy, Debug)]
pub struct Orientation(u8);

impl Orientation {
    /// All eight.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    /// Those that a two-state rule cannot tell apart on 3×3 cells: all, if it is isotropic.
    pub fn of(automaton: &Automaton) -> Vec<Self> {
        let next = |cells: u16, turn: Self| {
            automaton.next(0, Point::default(), |dx, dy| {
                let Point { x, y } = turn.apply(Point::new(dx.into(), dy.into()));
                u8::from(x.abs() <= 1 && y.abs() <= 1 && cells >> (3 * y + x + 4) & 1 == 1)
            })
        };
        let keeps = |&turn: &Self| (0..512).all(|cells| next(cells, turn) == next(cells, Self(0)));
        Self::all().filter(keeps).collect()
    }

    /// Where a cell goes, about (0, 0).
    pub fn apply(self, Point { x, y }: Point) -> Point {
        let (x, y) = if self.0 & 4 == 0 { (x, y) } else { (y, x) };
        Point::new(if self.0 & 1 == 0 { x } else { -x }, if self.0 & 2 == 0 { y } else { -y })
    }
}

/// Two opposite corners of the box around some cells, unless it is too large to spell out.
fn small_box(cells: &[Point]) -> Option<[Point; 2]> {
    let first = *cells.first()?;
    let [min, max] = cells.iter().fold([first; 2], |[min, max], cell| {
        [
            Point::new(min.x.min(cell.x), min.y.min(cell.y)),
            Point::new(max.x.max(cell.x), max.y.max(cell.y)),
        ]
    });
    ((max.x - min.x + 3).saturating_mul(max.y - min.y + 3) <= LARGEST_AREA).then_some([min, max])
}

/// The extended Wechsler format, unless it is too long.
fn spell(cells: &[Point], [min, max]: [Point; 2], turn: Orientation) -> Option<String> {
    let Rect { left, top, width, height } = Rect::spanning(turn.apply(min), turn.apply(max));
    let (width, height) = (width as i64, height as i64);
    let mut columns = vec![0_u8; (width * ((height - 1) / STRIP_ROWS + 1)) as usize];
    for (x, y) in
        cells.iter().map(|&cell| turn.apply(cell)).map(|cell| (cell.x - left, cell.y - top))
    {
        columns[(y / STRIP_ROWS * width + x) as usize] |= 1 << (y % STRIP_ROWS);
    }
    let mut code = String::new();
    for strip in columns.chunks(width as usize) {
        for run in strip.split_inclusive(|&column| column != 0) {
            if let [empty @ .., column @ (1..)] = run {
                empty.chunks(39).for_each(|empty| skip(&mut code, empty.len()));
                code.push(DIGITS[usize::from(*column)].into());
            }
        }
        code.push('z');
    }
    code.pop();
    (code.len() <= LONGEST_CODE).then_some(code)
}

/// Writes from 1 to 39 empty columns.
fn skip(code: &mut String, columns: usize) {
    match columns {
        1 => code.push('0'),
        2 => code.push('w'),
        3 => code.push('x'),
        _ => code.extend(['y', DIGITS[columns - 4].into()]),
    }
}

/// What follows the kind and period, if the text starts as an apgcode does.
pub(super) fn spelling(code: &str) -> Option<&str> {
    let (class, rest) = code.split_once('_')?;
    let number = ["xs", "xp", "xq"].iter().find_map(|kind| class.strip_prefix(kind))?;
    number.parse::<u64>().ok().map(|_| rest)
}

/// The cells of a [`spelling`], from (0, 0) on.
pub(super) fn draw(spelling: &str, budget: &Budget<'_>) -> Result<Cells, Cause> {
    let mut canvas = Canvas::default();
    let (mut x, mut top) = (0, 0);
    let mut symbols = spelling.chars();
    let digit = |symbol: char| symbol.to_digit(36).ok_or(Cause::UnexpectedCharacter(symbol));
    while let Some(symbol) = symbols.next() {
        match symbol.to_ascii_lowercase() {
            'w' => x += 2,
            'x' => x += 3,
            'y' => x += 4 + i64::from(digit(symbols.next().ok_or(Cause::MalformedNumber)?)?),
            'z' => (x, top) = (0, top + STRIP_ROWS),
            _ => {
                let column = digit(symbol)?;
                for row in (0..STRIP_ROWS).filter(|row| column >> row & 1 == 1) {
                    canvas.draw(x, top + row, 1);
                }
                canvas.check(budget)?;
                x += 1;
            }
        }
    }
    let cells = canvas.finish_within(budget)?;
    if cells.is_empty() { Err(Cause::NotAPattern) } else { Ok(cells) }
}
