//! What each cell looks like. Every face has a glyph of its own, so none depends on colour.

use game::{Button, Hue, Look, Shade, paint};
use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::palette::Palette;
use super::{Stage, odds};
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
    Odds(u8, Backing),
    Mine,
    WrongFlag,
    Fatal,
    /// A mine on a board that is won.
    Defused,
}

/// What a cell's odds are written on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Backing {
    /// Green, beside a number and safer than the cells away from the numbers.
    Safer,
    /// A colour from yellow to red, beside a number.
    Heat,
    /// The plain cover: away from the numbers all odds are equal, and should not draw the eye.
    Cover,
    Flag,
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
    let green_limit = odds::green_limit(game);
    for cell in stage.cells() {
        let face = Face::of(game, cell, green_limit);
        let place = stage.place(cell);
        // Small cells have no gaps between them, so they alternate like a chessboard.
        let is_odd = if is_large { game.is_open(cell) } else { (cell.row ^ cell.column) & 1 == 1 };
        let is_cursor = shows_cursor && cell == game.cursor;
        let (style, edge) = match palette.paint(face, is_odd) {
            _ if is_cursor && face != Face::Fatal => palette.raised(Hue::Yellow, Shade::Bright),
            paint => paint,
        };
        let texture = palette.texture().filter(|_| face == Face::Covered && is_large);
        paint::fill(buf, place, texture.unwrap_or(" "), style);
        if is_large {
            let (symbol, ground) = (if edge.is_some() { "▀" } else { " " }, palette.ground(false));
            let style = edge.map_or(ground, |edge| ground.fg(edge));
            paint::fill(buf, paint::row(place, stage.pitch.height - 1), symbol, style);
        }
        let centre = stage.centre(cell);
        let (x, y) = (centre.x - place.x, centre.y - place.y);
        let is_crowded = place.width == 2 && !is_cursor && !look.ascii;
        let label = match face {
            // Beside a number, colours keep full-size figures apart.
            Face::Odds(percent, backing)
                if is_crowded && (backing == Backing::Cover || !look.has_color()) =>
            {
                odds::staggered(percent, is_odd)
            }
            _ => texture.map_or_else(|| face.label(place.width, look), str::to_owned),
        };
        let is_narrow = label.chars().count() == 1;
        let is_percent = matches!(face, Face::Odds(..));
        paint::text(buf, place, x.saturating_sub(is_percent.into()), y, &label, style);
        if is_cursor && place.width > 2 && is_narrow {
            paint::text(buf, place, x - 1, y, &format!("[{label}]"), style);
        }
    }
}

impl Face {
    fn of(game: &Minesweeper, cell: Cell, green_limit: u8) -> Self {
        let tile = game.board.tiles()[cell];
        let hinted = || game.coach.hint.as_ref().and_then(|hint| Self::hinted(hint, cell, tile));
        let chance = game.coach.analysis.as_ref().and_then(|it| it.chance(cell));
        let is_mine = game.board.layout().is_some_and(|layout| layout.is_mine(cell));

        match (tile, chance.filter(|_| game.coach.shows_odds)) {
            (Tile::Exploded, _) => Self::Fatal,
            (Tile::Covered, _) if is_pressed(game, cell) => Self::Number(0),
            _ if let Some(face) = hinted() => face,
            (Tile::Open(number), _) => Self::Number(number),
            (_, Some(Chance::Uncertain(share))) => {
                let percent = odds::percent(share);
                let backing = match tile {
                    Tile::Flagged => Backing::Flag,
                    _ if odds::is_interior(game, cell) => Backing::Cover,
                    _ if percent < green_limit => Backing::Safer,
                    _ => Backing::Heat,
                };
                Self::Odds(percent, backing)
            }
            (Tile::Flagged, Some(Chance::Safe)) => Self::WrongFlag,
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
            // Signs between neighbours would make a row of odds one long word.
            Self::Odds(percent, _) if width < 5 => return format!("{percent:02}"),
            Self::Odds(percent, _) => return format!("{percent:2}%"),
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
