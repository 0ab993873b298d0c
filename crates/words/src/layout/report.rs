//! The screen of a report.

use game::{Look, paint};
use ratatui::layout::{Constraint, Layout, Margin, Rect};

use super::{MEDIUM_ROWS, is_projector};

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
