//! Drawing cells, at a cost that follows the window and not the world.

use std::ops::Range;

use game::{Hue, Look, Role, Shade};
use life_engine::{Cells, Point, Rect, Topology};
use ratatui::buffer::Buffer;
use ratatui::style::Style;

use crate::layout::{Lens, Sample, Zoom};

/// A world's cells and all that is drawn over them.
pub(crate) struct Board<'a> {
    pub(crate) cells: &'a Cells,
    pub(crate) lens: Lens,
    pub(crate) topology: Topology,
    /// Whether dead cells show as dots, where they are large enough.
    pub(crate) dotted: bool,
    /// Cells that are about to be placed.
    pub(crate) ghost: Option<&'a Cells>,
    pub(crate) selection: Option<Rect>,
    pub(crate) cursor: Option<Point>,
}

/// What one character shows. Each mask has a bit for each Braille dot, in Unicode's order.
#[derive(Clone, Copy)]
struct Spot {
    live: u8,
    ghost: u8,
    selected: bool,
    cursor: bool,
    /// How many columns and rows into its cell the character is.
    phase: (u16, u16),
}

const UPPER: u8 = 0b0001_1011;
const LOWER: u8 = !UPPER;
const BRAILLE_DOTS: [(usize, usize, u8); 8] = [
    (0, 0, 0x01),
    (0, 1, 0x02),
    (0, 2, 0x04),
    (1, 0, 0x08),
    (1, 1, 0x10),
    (1, 2, 0x20),
    (0, 3, 0x40),
    (1, 3, 0x80),
];

type Span = (Range<i32>, Range<i32>);

impl<'a> Board<'a> {
    /// The live cells alone.
    pub(crate) fn plain(cells: &'a Cells, lens: Lens, topology: Topology) -> Self {
        Self { cells, lens, topology, dotted: false, ghost: None, selection: None, cursor: None }
    }

    /// Draws the board, and says whether any live cell is on show.
    pub(crate) fn draw(&self, buf: &mut Buffer, look: &Look) -> bool {
        let (lens, area) = (&self.lens, self.lens.area);
        let live = lens.sample(self.cells);
        let ghost = self.ghost.map(|cells| lens.sample(cells));
        let grid = self.topology.grid().map(|grid| lens.span(grid));
        let selection = self.selection.map(|selection| lens.span(selection));
        let cursor = self.cursor.map(|cursor| lens.span(Rect::spanning(cursor, cursor)));
        let (across, down) = lens.phases();
        let mut shows_life = false;
        for position in area.intersection(buf.area).positions() {
            let (column, row) = (position.x - area.x, position.y - area.y);
            let covers = |(columns, rows): &Span| {
                columns.contains(&column.into()) && rows.contains(&row.into())
            };
            let spot = Spot {
                live: self.mask(&live, column, row),
                ghost: ghost.as_ref().map_or(0, |ghost| self.mask(ghost, column, row)),
                selected: selection.as_ref().is_some_and(covers),
                cursor: cursor.as_ref().is_some_and(covers),
                phase: (across[usize::from(column)], down[usize::from(row)]),
            };
            let (symbol, style) = match &grid {
                Some(grid) if spot.ghost == 0 && !covers(grid) => {
                    self.border(grid, column, row, look)
                }
                _ if lens.zoom > Zoom::CELLS => self.small_cells(spot, look),
                _ => self.large_cell(spot, look),
            };
            buf[position].set_char(symbol).set_style(style);
            shows_life |= spot.live != 0;
        }
        shows_life
    }

    fn mask(&self, sample: &Sample, column: u16, row: u16) -> u8 {
        let dots: &[_] = match self.lens.zoom {
            zoom if zoom <= Zoom::CELLS => &[(0, 0, u8::MAX)],
            Zoom::HALF_BLOCKS => &[(0, 0, UPPER), (0, 2, LOWER)],
            _ => &BRAILLE_DOTS,
        };
        let (left, top) = (usize::from(column) * 2, usize::from(row) * 4);
        dots.iter().filter(|(x, y, _)| sample.is_lit(left + x, top + y)).map(|dot| dot.2).sum()
    }

    /// A character that is part of one cell.
    fn large_cell(&self, spot: Spot, look: &Look) -> (char, Style) {
        let rows: u16 = 1 << -self.lens.zoom.level();
        let (x, y) = spot.phase;
        // Cells of several rows leave a gap to the right and below, so that they can be counted.
        let last = if rows == 1 { 1 } else { 2 * rows - 2 };
        let is_foot = rows > 1 && y == rows - 1;
        let solid = |full, ascii| match (is_foot, look.ascii) {
            (false, false) => full,
            (true, false) => '▀',
            (false, true) => ascii,
            (true, true) => '"',
        };
        let is_mark = (x, y) == (last / 2, (rows - 1) / 2);
        if x > last {
            (' ', Style::new())
        } else if spot.ghost != 0 {
            (solid('▒', '@'), look.ink(Hue::Orange))
        } else if spot.cursor && !is_foot {
            let bracket =
                [(0, '['), (last, ']')].iter().find(|end| end.0 == x).map_or(' ', |end| end.1);
            let on_live = look.fill(Hue::Green, Shade::Full);
            (bracket, if spot.live == 0 { look.ink(Hue::Orange) } else { on_live }.bold())
        } else if spot.live != 0 {
            (solid('█', '#'), look.solid(if spot.selected { Hue::Blue } else { Hue::Green }))
        } else if spot.selected && !is_foot {
            (look.glyph('░', ':'), look.ink(Hue::Blue))
        } else if self.dotted && is_mark {
            (look.glyph('·', '.'), look.style(Role::Faint))
        } else {
            (' ', Style::new())
        }
    }

    /// A character that holds several cells.
    fn small_cells(&self, spot: Spot, look: &Look) -> (char, Style) {
        let mask = spot.live | spot.ghost;
        let halves = usize::from(mask & UPPER != 0) + 2 * usize::from(mask & LOWER != 0);
        let symbol = match self.lens.zoom {
            _ if mask == 0 => {
                if spot.cursor {
                    '+'
                } else {
                    ' '
                }
            }
            Zoom::HALF_BLOCKS => look.glyph([' ', '▀', '▄', '█'], [' ', '"', 'o', '8'])[halves],
            _ if look.ascii && mask.count_ones() > 4 => '#',
            _ if look.ascii => [' ', '\'', '.', ':'][halves],
            _ => char::from_u32(0x2800 + u32::from(mask)).unwrap_or('#'),
        };
        let style = if spot.ghost != 0 || spot.cursor {
            let ink = look.ink(Hue::Orange).bold();
            if look.has_color() || mask == 0 { ink } else { ink.underlined() }
        } else if spot.selected && look.has_color() {
            look.style(Role::Selected)
        } else if spot.selected && mask == 0 {
            // Reversed half blocks would show the opposite cells.
            return (look.glyph('░', '-'), Style::new());
        } else if self.lens.zoom == Zoom::HALF_BLOCKS {
            look.solid(Hue::Green)
        } else {
            // Dots are too fine for any colour but the one with most contrast.
            look.style(Role::Text)
        };
        (symbol, style)
    }

    /// A character outside the grid: solid walls, or a broken line where the world wraps around.
    fn border(&self, (columns, rows): &Span, column: u16, row: u16, look: &Look) -> (char, Style) {
        const WALLS: [[char; 3]; 3] = [['┏', '━', '┓'], ['┃', ' ', '┃'], ['┗', '━', '┛']];
        const SEAMS: [[char; 3]; 3] = [['╭', '╌', '╮'], ['╎', ' ', '╎'], ['╰', '╌', '╯']];
        const ASCII_SEAMS: [[char; 3]; 3] = [['+', '~', '+'], [':', ' ', ':'], ['+', '~', '+']];
        let third = |span: &Range<i32>, offset: u16| match i32::from(offset) {
            offset if offset == span.start - 1 => Some(0),
            offset if offset == span.end => Some(2),
            offset => span.contains(&offset).then_some(1),
        };
        let lines = match self.topology {
            Topology::Walls(_) => WALLS,
            Topology::Torus(_) | Topology::Plane => look.glyph(SEAMS, ASCII_SEAMS),
        };
        let symbol = third(rows, row).zip(third(columns, column)).map_or(' ', |(y, x)| lines[y][x]);
        (symbol, look.style(Role::Border))
    }
}
