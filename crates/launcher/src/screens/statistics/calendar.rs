//! The last weeks, a column each, with a square for every day played.

use std::collections::BTreeMap;

use game::{Hue, Look, Role, paint};
use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::format;

/// The months, and the days of the week.
pub(super) const HEIGHT: u16 = 8;

const LABEL_WIDTH: u16 = 4;
const MOST_WEEKS: u16 = 53;

pub(super) fn draw(
    area: Rect,
    buf: &mut Buffer,
    games: &BTreeMap<Date, u32>,
    today: Date,
    hue: Hue,
    look: &Look,
) {
    let weeks = (area.width.saturating_sub(LABEL_WIDTH) / 2).clamp(1, MOST_WEEKS);
    let before = i64::from(weeks - 1) * 7 + i64::from(today.weekday().to_monday_zero_offset());
    let faint = look.style(Role::Faint);
    let days = today.saturating_sub(before.days()).series(1.day());
    for (index, date) in (0..weeks * 7).zip(days) {
        let (x, y) = (LABEL_WIDTH + index / 7 * 2, 1 + index % 7);
        if index < 7 && index % 2 == 0 {
            paint::text(buf, area, 0, y, format::weekday(date.weekday(), look.lang), faint);
        }
        if date > today {
            continue;
        }
        if date.day() == 1 {
            let month = format::month(date, look.lang);
            paint::text(buf, area, x.min(area.width.saturating_sub(3)), 0, month, faint);
        }
        let (mark, style) = match games.get(&date).copied().unwrap_or(0) {
            0 => (look.glyph("·", "."), faint),
            1..5 => (look.glyph("▪", "o"), look.solid(hue)),
            _ => ("■", look.solid(hue).bold()),
        };
        paint::text(buf, area, x, y, mark, if date == today { style.underlined() } else { style });
    }
}
