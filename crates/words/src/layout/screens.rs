//! The sizes that every screen goes by, and the screens other than a round's.

use game::{Look, Text, paint};
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect, Size};

/// The least room in which a word game is played.
pub(crate) const MIN_SIZE: Size = Size::new(76, 20);

/// The rows of a line of medium capitals.
pub(crate) const MEDIUM_ROWS: u16 = 4;

/// What stands over a phrase and its hint, wherever they are typed or listed.
pub(crate) const FIELD_LABELS: [Text; 2] = [
    Text::new("Word or phrase", "Palavra ou frase"),
    Text::new("Hint (optional)", "Dica (opcional)"),
];

/// Whether there is room to write sentences large too, for a class to read.
pub fn is_projector(area: Rect) -> bool {
    area.width >= 140 && area.height >= 42
}

/// The rows that the scores of teams take.
pub fn scoreboard_rows(area: Rect) -> u16 {
    if is_projector(area) { MEDIUM_ROWS } else { 1 }
}

pub(crate) fn status_line(area: Rect) -> Rect {
    paint::row(area, 0).inner(Margin::new(1, 0))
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

pub(crate) struct SpellingLayout {
    pub(crate) status: Rect,
    pub(crate) scoreboard: Rect,
    /// What to do, and then the verdict.
    pub(crate) banner: Rect,
    pub(crate) board: Rect,
    /// The hint, or what the slips were.
    pub(crate) caption: Rect,
}

impl SpellingLayout {
    pub(crate) fn new(area: Rect) -> Self {
        let (banner, caption) = match area.height {
            _ if is_projector(area) => (MEDIUM_ROWS, 2 * MEDIUM_ROWS),
            ..22 => (1, 2),
            _ => (3, 3),
        };
        let [_, scoreboard, banner, board, caption] = area.layout(&Layout::vertical([
            Constraint::Length(1),
            Constraint::Length(scoreboard_rows(area)),
            Constraint::Length(banner),
            Constraint::Fill(1),
            Constraint::Length(caption),
        ]));
        let [banner, caption] = [banner, caption].map(|place| place.inner(Margin::new(1, 0)));
        Self { status: status_line(area), scoreboard, banner, board, caption }
    }

    /// The answer above the true spelling, each after a row for its label.
    pub(crate) fn comparison(&self) -> [(Rect, Rect); 2] {
        let (board, half) = (self.board, self.board.height / 2);
        let tiles = |y: u16| paint::part(board, 0, y + 1, board.width, half.saturating_sub(1));
        [0, half].map(|y| (paint::row(board, y), tiles(y)))
    }
}

pub(crate) struct ReportLayout {
    pub(crate) title: Rect,
    pub(crate) heading: Rect,
    lines: Rect,
    line_rows: u16,
    pub(crate) note: Rect,
    pub(crate) buttons: Rect,
}

impl ReportLayout {
    pub(crate) fn new(area: Rect, look: &Look) -> Self {
        let is_large = is_projector(area) && !look.ascii;
        let (line_rows, most) = if is_large { (MEDIUM_ROWS, 200) } else { (1, 110) };
        let area = paint::centered(area, most, area.height).inner(Margin::new(1, 0));
        let rows = [line_rows + 1, 1].map(Constraint::Length).into_iter();
        let rows = rows.chain([Constraint::Fill(1)]).chain([1, 1, 1].map(Constraint::Length));
        let [title, heading, lines, note, _, buttons] = area.layout(&Layout::vertical(rows));
        let title = paint::part(title, 0, 0, title.width, line_rows);
        Self { title, heading, lines, line_rows, note, buttons }
    }

    /// How many entries are on show.
    pub(crate) fn page(&self) -> usize {
        (self.lines.height / self.line_rows).max(1).into()
    }

    /// The place of the entry that is `index` from the top.
    pub(crate) fn line(&self, index: u16) -> Rect {
        paint::part(self.lines, 0, index * self.line_rows, self.lines.width, self.line_rows)
    }

    /// The mark of an entry that comes back, the entry, its three figures and its slips.
    pub(crate) fn columns(&self, line: Rect) -> [Rect; 6] {
        let [mark, narrow, wide] = if self.line_rows > 1 { [3, 11, 11] } else { [1, 5, 11] };
        let fixed = |columns| Constraint::Length(columns);
        let (entry, slips) = (Constraint::Fill(3), Constraint::Fill(2));
        let columns = [fixed(mark), entry, fixed(narrow), fixed(wide), fixed(narrow + 1), slips];
        line.layout(&Layout::horizontal(columns).spacing(1))
    }
}
