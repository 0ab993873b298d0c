//! What each cell looks like. Every face has a glyph of its own, so none depends on colour.

use game::{Button, Hue, Look, Shade, Theme, paint};
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use super::Stage;
use crate::play::Minesweeper;
use crate::rules::{Cell, Tile};
use crate::solver::{Chance, Hint, Reason};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Face {
    Covered,
    Flag,
    Number(u8),
    /// A number that a hint rests on.
    Clue(u8, Mark),
    Safe,
    /// Proved to be a mine.
    Danger,
    Guess,
    Odds {
        percent: u8,
        is_flagged: bool,
    },
    Mine,
    WrongFlag,
    Fatal,
    /// A mine on a board that is won.
    Defused,
}

/// How a hint's sentence refers to a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Plain,
    First,
    Second,
}

pub(super) fn draw_cells(game: &Minesweeper, stage: &Stage, buf: &mut Buffer, look: Look) {
    let palette = Palette::of(look);
    let is_large = stage.pitch.height > 1;
    let shows_cursor = game.board.outcome().is_none()
        || game.coach.shows_odds
        || stage.visible != game.board.shape();
    paint::fill(buf, stage.field, " ", palette.ground(false));
    for cell in stage.cells() {
        let face = Face::of(game, cell);
        let place = stage.place(cell);
        // Small cells have no gaps between them, so they alternate like a chessboard.
        let is_odd = !is_large && (cell.row ^ cell.column) & 1 == 1;
        let is_cursor = shows_cursor && cell == game.cursor;
        let (style, edge) = match palette.paint(face, is_odd) {
            _ if is_cursor && face != Face::Fatal => palette.raised(Hue::Yellow, Shade::Bright),
            paint => paint,
        };
        let blank = if face == Face::Covered && is_large { palette.texture() } else { " " };
        paint::fill(buf, place, blank, style);
        if is_large {
            let (symbol, ground) = (if edge.is_some() { "▀" } else { " " }, palette.ground(false));
            let style = edge.map_or(ground, |edge| ground.fg(edge));
            paint::fill(buf, paint::row(place, stage.pitch.height - 1), symbol, style);
        }
        let centre = stage.centre(cell);
        let (x, y) = (centre.x - place.x, centre.y - place.y);
        let label = face.label(place.width, look);
        let is_narrow = label.chars().count() == 1;
        let is_percent = matches!(face, Face::Odds { .. });
        paint::text(buf, place, x.saturating_sub(is_percent.into()), y, &label, style);
        if is_cursor && place.width > 2 && is_narrow {
            paint::text(buf, place, x - 1, y, &format!("[{label}]"), style);
        }
    }
}

impl Face {
    fn of(game: &Minesweeper, cell: Cell) -> Self {
        let tile = game.board.tiles()[cell];
        let hinted = || game.coach.hint.as_ref().and_then(|hint| Self::hinted(hint, cell, tile));
        let chance = game.coach.analysis.as_ref().and_then(|it| it.chance(cell));
        let is_mine = game.board.layout().is_some_and(|layout| layout.is_mine(cell));
        let is_flagged = tile == Tile::Flagged;
        match (tile, chance.filter(|_| game.coach.shows_odds)) {
            (Tile::Exploded, _) => Self::Fatal,
            (Tile::Covered, _) if is_pressed(game, cell) => Self::Number(0),
            _ if let Some(face) = hinted() => face,
            (Tile::Open(number), _) => Self::Number(number),
            (_, Some(Chance::Uncertain(share))) => {
                Self::Odds { percent: (share * 100.0).round().clamp(1.0, 99.0) as u8, is_flagged }
            }
            (_, Some(Chance::Safe)) => Self::Safe,
            (Tile::Covered, Some(Chance::Mine)) => Self::Danger,
            (Tile::Flagged, _) if game.board.is_won() => Self::Defused,
            (Tile::Flagged, _) if game.board.is_lost() && !is_mine => Self::WrongFlag,
            (Tile::Flagged, _) => Self::Flag,
            _ if game.board.is_lost() && is_mine => Self::Mine,
            _ if game.board.is_lost() && chance == Some(Chance::Safe) => Self::Safe,
            _ => Self::Covered,
        }
    }

    fn hinted(hint: &Hint, cell: Cell, tile: Tile) -> Option<Self> {
        if let Tile::Open(number) = tile {
            let mark = match (hint.reason, hint.numbers.iter().position(|&it| it == cell)?) {
                (Reason::Contained | Reason::Overflow { .. }, 0) => Mark::First,
                (Reason::Contained | Reason::Overflow { .. }, _) => Mark::Second,
                _ => Mark::Plain,
            };
            Some(Self::Clue(number, mark))
        } else if hint.reason == Reason::Guess(cell) {
            Some(Self::Guess)
        } else if hint.safe.binary_search(&cell).is_ok() {
            Some(Self::Safe)
        } else {
            (tile == Tile::Covered && hint.mines.binary_search(&cell).is_ok())
                .then_some(Self::Danger)
        }
    }

    /// The face as a sentence quotes it.
    pub(super) fn glyph(self, look: Look) -> String {
        self.label(2, look)
    }

    fn label(self, width: u16, look: Look) -> String {
        let glyph = match self {
            Self::Covered if look.has_color() && !look.ascii => "·",
            Self::Covered => look.glyph("■", "#"),
            Self::Flag | Self::Defused => look.glyph("⚑", "F"),
            Self::Number(0) => " ",
            Self::Number(number) => return number.to_string(),
            Self::Clue(number, Mark::Plain) => return format!("{number}{}", look.glyph('◂', '<')),
            Self::Clue(number, Mark::First) => return format!("{number}a"),
            Self::Clue(number, Mark::Second) => return format!("{number}b"),
            Self::Safe => look.glyph("✓", "o"),
            Self::Danger => "!",
            Self::Guess => "?",
            Self::Odds { percent, .. } if width < 3 => return format!("{percent:02}"),
            Self::Odds { percent, .. } => return format!("{percent:2}%"),
            Self::Mine => look.glyph("●", "*"),
            Self::WrongFlag => look.glyph("✗", "X"),
            Self::Fatal => look.glyph("✸", "@"),
        };
        glyph.to_owned()
    }

    pub(super) fn style(self, look: Look) -> Style {
        Palette::of(look).paint(self, false).0
    }
}

/// Whether letting go of the mouse button would try to open this covered cell.
fn is_pressed(game: &Minesweeper, cell: Cell) -> bool {
    match game.held {
        Some((_, Some(held))) if game.is_open(held) => held.touches(cell),
        Some((Button::Left, Some(held))) => held == cell,
        _ => false,
    }
}

/// The board brings its own ground, so that eight number colours read on any terminal.
struct Palette {
    look: Look,
    ground: [u8; 2],
    /// The two squares of the chessboard, the dot on them, and a large cell's edge.
    covered: [u8; 4],
}

/// A face's style, and the colour of its lower edge if it stands out from the ground.
type Paint = (Style, Option<Color>);

/// Pairs of squares for odds below each percentage, from green to red.
const HEAT: [(u8, [u8; 2]); 4] =
    [(15, [151, 157]), (30, [187, 229]), (55, [216, 222]), (100, [210, 217])];

impl Palette {
    fn of(look: Look) -> Self {
        match look.theme {
            Theme::Light => Self { look, ground: [255, 254], covered: [110, 111, 67, 67] },
            Theme::Mono => Self { look, ground: [0; 2], covered: [0; 4] },
            Theme::Terminal | Theme::Dark => Self {
                look: Look { theme: Theme::Dark, ..look },
                ground: [234, 235],
                covered: [67, 68, 110, 24],
            },
        }
    }

    fn color(&self, index: u8) -> Color {
        if self.look.has_color() { Color::Indexed(index) } else { Color::Reset }
    }

    fn ground(&self, is_odd: bool) -> Style {
        self.look.base().bg(self.color(self.ground[usize::from(is_odd)]))
    }

    /// What fills a large covered cell where no colour does.
    fn texture(&self) -> &'static str {
        if self.look.has_color() { " " } else { self.look.glyph("░", "#") }
    }

    fn edge(&self, color: Color) -> Option<Color> {
        (self.look.has_color() && !self.look.ascii).then_some(color)
    }

    fn raised(&self, hue: Hue, shade: Shade) -> Paint {
        let below = if shade == Shade::Full { Shade::Deep } else { Shade::Full };
        (self.look.fill(hue, shade).bold(), self.edge(self.look.color(hue, below)))
    }

    fn paint(&self, face: Face, is_odd: bool) -> Paint {
        let look = self.look;
        match face {
            Face::Covered => {
                let [even, odd, dot, edge] = self.covered.map(|index| self.color(index));
                (Style::new().fg(dot).bg(if is_odd { odd } else { even }), self.edge(edge))
            }
            Face::Number(number) => {
                use Hue::{Blue, Cyan, Green, Grey, Orange, Pink, Purple, Red};
                let hue = [Grey, Blue, Green, Red, Purple, Orange, Cyan, Pink, Grey];
                (self.ground(is_odd).patch(look.ink(hue[usize::from(number)])).bold(), None)
            }
            Face::Flag => {
                let (style, edge) = self.raised(Hue::Red, Shade::Pale);
                (style.fg(look.color(Hue::Red, Shade::Full)), edge)
            }
            Face::Odds { percent, is_flagged } => {
                let heat =
                    HEAT.iter().find(|(below, _)| percent < *below).map_or([0; 2], |it| it.1);
                let (style, edge) = self.raised(Hue::Grey, Shade::Pale);
                let style = style.not_bold().bg(self.color(heat[usize::from(is_odd)]));
                match (is_flagged, is_odd && !look.has_color()) {
                    (true, _) => (self.paint(Face::Flag, is_odd).0.underlined(), edge),
                    (false, true) => (style.underlined(), edge),
                    (false, false) => (style, edge),
                }
            }
            Face::Clue(_, Mark::Second) => self.raised(Hue::Orange, Shade::Full),
            Face::Clue(..) => self.raised(Hue::Purple, Shade::Full),
            Face::Safe | Face::Defused if look.has_color() => self.raised(Hue::Green, Shade::Full),
            Face::Danger if look.has_color() => self.raised(Hue::Red, Shade::Full),
            Face::Safe | Face::Defused | Face::Danger => (Style::new().bold(), None),
            Face::Guess => self.raised(Hue::Cyan, Shade::Full),
            Face::Mine => self.raised(Hue::Grey, Shade::Pale),
            Face::WrongFlag => self.raised(Hue::Orange, Shade::Bright),
            Face::Fatal => self.raised(Hue::Red, Shade::Full),
        }
    }
}
