//! What each cell looks like. Every face has a glyph of its own, so none depends on colour.

use game::Look;

use super::odds;
use crate::play::Play;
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

impl Face {
    pub(super) fn of(play: &Play, cell: Cell, green_limit: u8) -> Self {
        let tile = play.board().tiles()[cell];
        let hinted =
            || play.round.coach.hint.as_ref().and_then(|hint| Self::hinted(hint, cell, tile));
        let chance = play.round.coach.analysis.as_ref().and_then(|it| it.chance(cell));
        let is_mine = play.board().layout().is_some_and(|layout| layout.is_mine(cell));

        match (tile, chance.filter(|_| play.round.coach.shows_odds)) {
            (Tile::Exploded, _) => Self::Fatal,
            (Tile::Covered, _) if play.mouse.presses(cell, play.board()) => Self::Number(0),
            _ if let Some(face) = hinted() => face,
            (Tile::Open(number), _) => Self::Number(number),
            (_, Some(Chance::Uncertain(share))) => {
                let percent = odds::percent(share);
                let backing = match tile {
                    Tile::Flagged => Backing::Flag,
                    _ if odds::is_interior(play, cell) => Backing::Cover,
                    _ if percent < green_limit => Backing::Safer,
                    _ => Backing::Heat,
                };
                Self::Odds(percent, backing)
            }
            (Tile::Flagged, Some(Chance::Safe)) => Self::WrongFlag,
            (_, Some(Chance::Safe)) => Self::Safe,
            (Tile::Covered, Some(Chance::Mine)) => Self::Danger,
            (Tile::Flagged, _) if play.board().is_won() => Self::Defused,
            (Tile::Flagged, _) if play.board().is_lost() && !is_mine => Self::WrongFlag,
            (Tile::Flagged, _) => Self::Flag,
            _ if play.board().is_lost() && is_mine => Self::Mine,
            _ if play.board().is_lost() && chance == Some(Chance::Safe) => Self::Safe,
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

    pub(super) fn label(self, width: u16, look: Look) -> String {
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
}
