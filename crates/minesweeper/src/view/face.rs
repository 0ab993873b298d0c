//! What each cell looks like. Every face has a glyph of its own, so none depends on colour.

use game::Look;
use minesweeper_core::rules::{Cell, Tile};
use minesweeper_core::solver::{Chance, Finding, Hint, Reason};

use crate::play::BoardView;

/// What safer cells stay under when there is no interior to compare them with.
const LOW: u8 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Face {
    Covered,
    /// Covered, under a button that is held.
    Pressed,
    Flag,
    Number(u8),
    /// A number that a hint rests on.
    Clue(u8, Mark),
    /// A cell that a hint's numbers have in common, with what the hint proves of it.
    Shared(Option<Proof>),
    Safe,
    /// Proved by a hint to be a mine.
    Danger,
    /// The same, among the odds.
    Certain,
    Guess,
    Odds(u8, Backing),
    /// A mine that a defeat shows, or that a hint takes for granted.
    Mine,
    WrongFlag,
    Fatal,
    /// A mine on a board that is won.
    Defused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Proof {
    Safe,
    Mine,
}

/// What a cell's odds are written on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Backing {
    /// A colour, beside a number.
    Beside(Heat),
    Flag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heat {
    /// Low, and lower than away from the numbers.
    Safer,
    Risky,
    /// At least as likely a mine as not.
    Likely,
}

/// How a hint's sentence refers to a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Plain,
    First,
    Second,
    Third,
    /// It gives away a mine that has no flag.
    Witness,
}

impl Mark {
    pub(super) const LETTERS: [Self; 3] = [Self::First, Self::Second, Self::Third];
}

impl Heat {
    fn of(percent: u8, safer_under: u8) -> Self {
        match percent {
            50.. => Self::Likely,
            ..30 if percent < safer_under => Self::Safer,
            _ => Self::Risky,
        }
    }

    /// What stands for the figure in a small cell: the fuller, the nearer to a mine's.
    pub(super) fn sign(self, look: &Look) -> &'static str {
        look.glyph(["○", "◔", "◕"], [".", ":", "%"])[self as usize]
    }
}

/// The face of each of the cells.
pub(super) fn faces(view: BoardView, cells: impl Iterator<Item = Cell>) -> Vec<(Cell, Face)> {
    let interior = view.coach.odds().and_then(|odds| odds.chance(view.interior()?));
    let safer_under = interior.map_or(LOW, |chance| percent(chance.probability()));
    cells.map(|cell| (cell, Face::of(view, cell, safer_under))).collect()
}

/// Rounding never makes a cell look certain.
fn percent(share: f64) -> u8 {
    (share * 100.0).round().clamp(1.0, 99.0) as u8
}

impl Face {
    fn of(view: BoardView, cell: Cell, safer_under: u8) -> Self {
        let (board, tile) = (view.board, view.board.tiles()[cell]);
        let chance = view.coach.analysis.as_ref().and_then(|it| it.chance(cell));
        let is_mine = board.minefield().is_some_and(|minefield| minefield.is_mine(cell));
        let shows_mines = board.is_lost() && view.hint().is_none();

        match (tile, chance.filter(|_| view.coach.shows_odds)) {
            (Tile::Mine, _) if board.is_lost() => Self::Fatal,
            (Tile::Mine, _) => Self::Mine,
            (Tile::Covered, _) if view.is_pressed(cell) => Self::Pressed,
            _ if let Some(face) = view.hint().and_then(|it| Self::hinted(it, cell, tile)) => face,
            (Tile::Open(number), _) => Self::Number(number),
            (_, Some(Chance::Uncertain(share))) => {
                let percent = percent(share);
                match tile {
                    Tile::Flagged => Self::Odds(percent, Backing::Flag),
                    // Away from the numbers all odds are equal, and the notes give them once.
                    _ if view.is_interior(cell) => Self::Covered,
                    _ => Self::Odds(percent, Backing::Beside(Heat::of(percent, safer_under))),
                }
            }
            (Tile::Flagged, Some(Chance::Safe)) => Self::WrongFlag,
            (_, Some(Chance::Safe)) => Self::Safe,
            (Tile::Covered, Some(Chance::Mine)) => Self::Certain,
            _ if let Some(face) = view.finding.and_then(|it| Self::reviewed(it, cell)) => face,
            (Tile::Flagged, _) if board.is_won() => Self::Defused,
            (Tile::Flagged, _) if board.is_lost() && !is_mine => Self::WrongFlag,
            (Tile::Flagged, _) => Self::Flag,
            _ if shows_mines && is_mine => Self::Mine,
            _ if shows_mines && chance == Some(Chance::Safe) => Self::Safe,
            _ => Self::Covered,
        }
    }

    fn hinted(hint: &Hint, cell: Cell, tile: Tile) -> Option<Self> {
        let is_in = |cells: &[Cell]| cells.binary_search(&cell).is_ok();
        if let Tile::Open(number) = tile {
            let mark = match (hint.reason, hint.numbers.iter().position(|&it| it == cell)) {
                (
                    Reason::Contained | Reason::Overflow { .. } | Reason::Completes { .. },
                    Some(at),
                ) => *Mark::LETTERS.get(at)?,
                (_, Some(_)) => Mark::Plain,
                (Reason::Satisfied, None) if is_in(&hint.cornering) => Mark::Witness,
                (_, None) => return None,
            };
            return Some(Self::Clue(number, mark));
        }
        let proof = [(Proof::Safe, &hint.safe), (Proof::Mine, &hint.mines)]
            .into_iter()
            .find(|it| is_in(it.1));
        match proof.map(|it| it.0) {
            proof if is_in(&hint.shared) => Some(Self::Shared(proof)),
            Some(Proof::Safe) => Some(Self::Safe),
            Some(Proof::Mine) => Some(Self::Danger),
            None if hint.reason == Reason::Guess(cell) => Some(Self::Guess),
            None => (tile == Tile::Covered && is_in(&hint.known)).then_some(Self::Mine),
        }
    }

    fn reviewed(finding: &Finding, cell: Cell) -> Option<Self> {
        match finding {
            Finding::WorseGuess(_, best) if best.cell == cell => Some(Self::Guess),
            Finding::WrongFlags(flags) if flags.contains(&cell) => Some(Self::WrongFlag),
            _ => None,
        }
    }

    /// What is written on it, and how a sentence quotes it.
    pub(super) fn glyph(self, look: &Look) -> String {
        let glyph = match self {
            Self::Covered if look.has_color() && !look.ascii => "·",
            Self::Covered => look.glyph("■", "#"),
            Self::Flag | Self::Defused => look.glyph("⚑", "F"),
            Self::Pressed => look.glyph("▫", "_"),
            Self::Number(0) => " ",
            Self::Number(number) => return number.to_string(),
            Self::Clue(number, Mark::Plain) => return format!("{number}{}", look.glyph('◂', '<')),
            Self::Clue(number, Mark::First) => return format!("{number}a"),
            Self::Clue(number, Mark::Second) => return format!("{number}b"),
            Self::Clue(number, Mark::Third) => return format!("{number}c"),
            Self::Clue(number, Mark::Witness) => {
                return format!("{number}{}", Self::Mine.glyph(look));
            }
            Self::Shared(None) => look.glyph("◇", "="),
            Self::Shared(Some(Proof::Safe)) => look.glyph("✓◇", "o="),
            Self::Shared(Some(Proof::Mine)) => look.glyph("!◇", "!="),
            Self::Safe => look.glyph("✓", "o"),
            Self::Danger => "!",
            Self::Guess => "?",
            Self::Odds(percent, _) => return format!("{percent}%"),
            Self::Mine | Self::Certain => look.glyph("●", "*"),
            Self::WrongFlag => look.glyph("✗", "X"),
            Self::Fatal => look.glyph("✸", "@"),
        };
        glyph.to_owned()
    }
}
