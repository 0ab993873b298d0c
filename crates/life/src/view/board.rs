//! Drawing cells, at a cost that follows the window and not the world.

use std::ops::Range;

use game::{Hue, Look, Role, Shade};
use life_engine::{Automaton, Cells, Point, Rect, Space};
use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::border::Border;
use super::states::Palette;
use crate::layout::{Lens, Sample, Zoom};
use crate::rules::room;

/// A world's cells and all that is drawn over them.
pub(super) struct Board<'a> {
    pub(super) cells: &'a Cells,
    pub(super) rule: &'a Automaton,
    pub(super) lens: Lens,
    pub(super) space: Space,
    /// Whether dead cells show as dots, where they are large enough.
    pub(super) dotted: bool,
    /// Cells that are about to be placed.
    pub(super) ghost: Option<&'a Cells>,
    pub(super) selection: Option<Rect>,
    pub(super) cursor: Option<Point>,
}

/// What one character shows. Each mask has a bit for each Braille dot, in Unicode's order.
#[derive(Clone, Copy)]
struct Spot {
    /// The state at each dot, in the same order.
    states: [u8; 8],
    ghost: u8,
    selected: bool,
    cursor: bool,
    /// How many columns and rows into its cell the character is.
    phase: (u16, u16),
}

const UPPER: u8 = 0b0001_1011;
const LOWER: u8 = !UPPER;
const BRAILLE_DOTS: [(usize, usize); 8] =
    [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)];

/// A hexagon with its point up, in the characters of a cell of two rows and of four.
const HEXAGONS: [&[&str]; 2] = [&["▟█▙", "▝▀▘"], &["▗▄███▄▖", "███████", "███████", " ▝▀▀▀▘ "]];

type Span = (Range<i32>, Range<i32>);

impl<'a> Board<'a> {
    /// The live cells alone.
    pub(super) fn plain(cells: &'a Cells, rule: &'a Automaton, lens: Lens) -> Self {
        let space = Space::Plane;
        Self { cells, rule, lens, space, dotted: false, ghost: None, selection: None, cursor: None }
    }

    /// Draws the board, and says whether any live cell is on show.
    pub(super) fn draw(&self, buf: &mut Buffer, look: &Look) -> bool {
        let (lens, area) = (&self.lens, self.lens.area);
        let palette = Palette::new(self.rule, look);
        let border = Border::new(self.space, lens.is_slanted(), look);
        let live = lens.sample(self.cells);
        let ghost = self.ghost.map(|cells| lens.sample(cells));
        let grid = (self.space != Space::Plane).then(|| lens.span(room(self.space)));
        let selection = self.selection.map(|selection| lens.span(selection));
        let cursor = self.cursor.map(|cursor| lens.span(Rect::spanning(cursor, cursor)));
        let mut shows_life = false;
        for position in area.intersection(buf.area).positions() {
            let (x, y) = lens.offset_of(position);
            let covers = |(columns, rows): &Span| columns.contains(&x) && rows.contains(&y);
            let ghost = ghost.as_ref().map(|ghost| self.states(ghost, x, y));
            let spot = Spot {
                states: self.states(&live, x, y),
                ghost: ghost.map_or(0, |ghost| mask(ghost, |state| state != 0)),
                selected: selection.as_ref().is_some_and(covers),
                cursor: cursor.as_ref().is_some_and(covers),
                phase: lens.phase(x, y),
            };
            let (symbol, style) = match &grid {
                Some(grid) if spot.ghost == 0 && !covers(grid) => {
                    (border.at(grid, x, y), look.style(Role::Border))
                }
                _ if lens.zoom > Zoom::CELLS => self.small_cells(spot, &palette, look),
                _ => self.large_cell(spot, &palette, look),
            };
            buf[position].set_char(symbol).set_style(style);
            shows_life |= spot.states != [0; 8];
        }
        shows_life
    }

    fn states(&self, sample: &Sample, x: i32, y: i32) -> [u8; 8] {
        let state = |dot| sample.state((x, y), dot);
        match self.lens.zoom {
            zoom if zoom <= Zoom::CELLS => [state((0, 0)); 8],
            Zoom::HALF_BLOCKS => {
                let halves = [state((0, 0)), state((0, 2))];
                BRAILLE_DOTS.map(|(_, y)| halves[y / 2])
            }
            _ => BRAILLE_DOTS.map(state),
        }
    }

    /// A character that is part of one cell.
    fn large_cell(&self, spot: Spot, palette: &Palette, look: &Look) -> (char, Style) {
        let rows: u16 = 1 << -self.lens.zoom.level();
        let ((x, y), state) = (spot.phase, spot.states[0]);
        // Cells of several rows leave a gap to the right and below, so that they can be counted.
        let last = if rows == 1 { 1 } else { 2 * rows - 2 };
        let is_foot = rows > 1 && y == rows - 1;
        let outline = (self.lens.is_slanted() && rows > 1)
            .then(|| HEXAGONS[usize::from(rows / 4)][usize::from(y)].chars().nth(x.into()))
            .flatten();
        let solid = |full, ascii| match (is_foot, look.ascii) {
            (false, false) => outline.filter(|part| *part != '█').unwrap_or(full),
            (true, false) => outline.unwrap_or('▀'),
            (false, true) => ascii,
            (true, true) => '"',
        };
        let is_centre = (x, y) == (last / 2, (rows - 1) / 2);
        if x > last {
            (' ', Style::new())
        } else if spot.ghost != 0 {
            (solid('▒', '@'), look.ink(Hue::Orange))
        } else if spot.cursor && !is_foot {
            let bracket =
                [(0, '['), (last, ']')].iter().find(|end| end.0 == x).map_or(' ', |end| end.1);
            let style = match palette.color(state) {
                _ if state == 0 => look.ink(Hue::Orange),
                Some(color) => Style::new().fg(look.black()).bg(color),
                None => look.fill(Hue::Green, Shade::Full),
            };
            (bracket, style.bold())
        } else if let Some(mark) = palette.mark(state, x) {
            let style = if spot.selected { Style::new().reversed() } else { Style::new() };
            if is_foot { (' ', Style::new()) } else { (mark, style) }
        } else if state != 0 && spot.selected && palette.has_many_states() {
            (solid('▓', '%'), palette.style(state))
        } else if state != 0 {
            let style = if spot.selected { look.solid(Hue::Blue) } else { palette.style(state) };
            (solid('█', '#'), style)
        } else if spot.selected && !is_foot {
            (look.glyph('░', ':'), look.ink(Hue::Blue))
        } else if self.dotted && is_centre {
            (look.glyph('·', '.'), look.style(Role::Faint))
        } else {
            (' ', Style::new())
        }
    }

    /// A character that holds several cells. It takes the look of the liveliest.
    fn small_cells(&self, spot: Spot, palette: &Palette, look: &Look) -> (char, Style) {
        let is_faint = |state| palette.is_dead_mark(state);
        let live = spot.states.into_iter().filter(|state| *state != 0);
        let lead = live.min_by_key(|state| (is_faint(*state), *state)).unwrap_or(0);
        let is_shown = |state| state != 0 && is_faint(state) == is_faint(lead);
        let mask = mask(spot.states, is_shown) | spot.ghost;
        let are_halves = self.lens.zoom == Zoom::HALF_BLOCKS;
        let halves = usize::from(mask & UPPER != 0) + 2 * usize::from(mask & LOWER != 0);
        let symbol = match palette.mark(lead, 1) {
            _ if mask == 0 && spot.cursor => '+',
            _ if mask == 0 => ' ',
            Some(sign) if are_halves && spot.ghost == 0 => sign,
            _ if are_halves => look.glyph([' ', '▀', '▄', '█'], [' ', '"', 'o', '8'])[halves],
            _ if look.ascii && mask.count_ones() > 4 => '#',
            _ if look.ascii => [' ', '\'', '.', ':'][halves],
            _ => char::from_u32(0x2800 + u32::from(mask)).unwrap_or('#'),
        };
        let (upper, lower) = (spot.states[0], spot.states[7]);
        let style = if spot.ghost != 0 || spot.cursor {
            let ink = look.ink(Hue::Orange).bold();
            if look.has_color() || mask == 0 { ink } else { ink.underlined() }
        } else if spot.selected && look.has_color() {
            look.style(Role::Selected)
        } else if spot.selected && mask == 0 {
            // Reversed half blocks would show the opposite cells.
            return (look.glyph('░', '-'), Style::new());
        } else if are_halves
            && !look.ascii
            && upper.min(lower) != 0
            && let Some(ground) = palette.color(lower).filter(|_| upper != lower)
        {
            return ('▀', palette.style(upper).bg(ground));
        } else if are_halves || (lead != 0 && palette.color(lead).is_some()) {
            palette.style(lead)
        } else if palette.mark(lead, 1).is_some() {
            Style::new().dim()
        } else {
            // Dots are too fine for any colour but the one with most contrast.
            look.style(Role::Text)
        };
        (symbol, style)
    }
}

fn mask(states: [u8; 8], is_lit: impl Fn(u8) -> bool) -> u8 {
    (0..).zip(states).map(|(dot, state)| u8::from(is_lit(state)) << dot).sum()
}
