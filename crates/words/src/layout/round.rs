//! The screen of a round.

use game::Look;
use game::typography::wrap;
use ratatui::layout::{Constraint, Layout, Position, Rect};

use super::{MEDIUM_ROWS, is_projector, status_line};
use crate::board::{self, Tile};
use crate::{Letter, Mystery, Round};

/// A gap and the news, above the hint.
pub(crate) const NEWS_ROWS: u16 = 2;

/// The screen of a round: a status line, the game's own panel, the phrase, and a caption.
#[derive(Clone, Debug, Default)]
pub struct RoundLayout {
    pub(crate) status: Rect,
    panel: Rect,
    pub(crate) board: board::Layout,
    pub(crate) caption: Rect,
    /// Whether there are rows to spare.
    pub(crate) is_roomy: bool,
    pub(crate) is_projector: bool,
    pub(crate) keys: Vec<(Letter, Rect)>,
    blanks: Vec<Rect>,
}

/// Something that can be clicked.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Target {
    Key(Letter),
    Blank(usize),
}

impl RoundLayout {
    /// Leaves `panel_rows` to the game, and room for the hint whether or not it is on show.
    pub fn new(round: &Round, panel_rows: u16, hint_label: &str, area: Rect, look: &Look) -> Self {
        let mystery = round.mystery();
        let is_projector = is_projector(area);
        let (above, caption, below) = if is_projector {
            let air = (area.height - 42).min(16) / 8;
            (air, 1 + 2 * MEDIUM_ROWS, air)
        } else {
            let hint = hint_text(mystery, hint_label).unwrap_or_default();
            let hint_rows = (wrap(&hint, area.width).len() as u16).min((area.height / 7).max(1));
            let air = area.height.saturating_sub(22).min(16) / 8;
            (air.max(u16::from(area.height >= 22)), NEWS_ROWS + hint_rows, air)
        };
        let [_, panel, board, caption, _] = area.layout(&Layout::vertical([
            Constraint::Length(1 + above),
            Constraint::Length(panel_rows),
            Constraint::Fill(1),
            Constraint::Length(caption),
            Constraint::Length(below),
        ]));
        let tiles: Vec<_> = Tile::all_of(mystery.phrase().as_str()).collect();
        let board = board::Layout::largest(&tiles, board, look.ascii);
        let blanks = (tiles.iter().zip(&board.places))
            .filter(|(tile, _)| tile.letter.is_some_and(|letter| !mystery.was_tried(letter)))
            .map(|(_, &place)| place)
            .collect();
        let (status, is_roomy) = (status_line(area), area.height >= 30);
        Self { status, panel, board, caption, is_roomy, is_projector, keys: Vec::new(), blanks }
    }

    /// The rows that the game fills.
    pub fn panel(&self) -> Rect {
        self.panel
    }

    /// Places a key for a letter in the panel. It is drawn and clicked until the round ends.
    pub fn add_key(&mut self, letter: Letter, place: Rect) {
        self.keys.push((letter, place));
    }

    pub(crate) fn target(&self, at: Position) -> Option<Target> {
        let key = self.keys.iter().find(|(_, place)| place.contains(at));
        let blank = || self.blanks.iter().position(|place| place.contains(at));
        key.map(|&(letter, _)| Target::Key(letter)).or_else(|| blank().map(Target::Blank))
    }
}

pub(crate) fn hint_text(mystery: &Mystery, label: &str) -> Option<String> {
    mystery.hint().map(|hint| format!("{label}: {hint}"))
}
