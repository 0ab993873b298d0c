//! Where things are, for drawing and for the pointer.

use game::typography::wrap;
use game::{Look, paint};
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect, Size};

use crate::board::{self, Tile};
use crate::{Letter, Mystery, Round};

/// The least room in which a word game is played.
pub const MIN_SIZE: Size = Size::new(76, 20);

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
        let hint_rows = hint_lines(mystery, hint_label, area.width).len() as u16;
        let air = area.height.saturating_sub(22).min(16) / 8;
        let [_, panel, board, caption, _] = area.layout(&Layout::vertical([
            Constraint::Length(1 + air.max(u16::from(area.height >= 22))),
            Constraint::Length(panel_rows),
            Constraint::Fill(1),
            Constraint::Length(NEWS_ROWS + hint_rows.clamp(1, (area.height / 7).max(1))),
            Constraint::Length(air),
        ]));
        let tiles: Vec<_> = Tile::all_of(mystery.phrase().as_str()).collect();
        let board = board::Layout::largest(&tiles, board, look.ascii);
        let blanks = (tiles.iter().zip(&board.places))
            .filter(|(tile, _)| tile.letter.is_some_and(|letter| !mystery.was_tried(letter)))
            .map(|(_, &place)| place)
            .collect();
        let (status, is_roomy) = (status_line(area), air > 0);
        Self { status, panel, board, caption, is_roomy, keys: Vec::new(), blanks }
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

/// The box in which a secret phrase is typed.
pub(crate) struct SecretLayout {
    pub(crate) frame: Rect,
    pub(crate) prompt: Rect,
    /// Each with its label above it.
    pub(crate) fields: [Rect; 2],
    pub(crate) advice: Rect,
}

impl SecretLayout {
    pub(crate) fn new(area: Rect) -> Self {
        let frame = paint::centered(area, 68, 13);
        let inside = frame.inner(Margin::new(3, 2));
        let fields = [2, 5].map(|y| paint::part(inside, 0, y, inside.width, 2));
        Self { frame, prompt: paint::row(inside, 0), fields, advice: paint::row(inside, 8) }
    }

    pub(crate) fn field_at(&self, at: Position) -> Option<usize> {
        self.fields.iter().position(|field| field.contains(at))
    }
}

pub(crate) fn status_line(area: Rect) -> Rect {
    paint::row(area, 0).inner(Margin::new(1, 0))
}

pub(crate) fn hint_lines(mystery: &Mystery, label: &str, columns: u16) -> Vec<String> {
    mystery.hint().map(|hint| wrap(&format!("{label}: {hint}"), columns)).unwrap_or_default()
}
