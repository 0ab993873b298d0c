//! The share of games won at each level.

use game::typography::{fit, width};
use game::{Hue, Look, Role, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::storage::LevelDigest;

/// Draws as many of the named levels as fit, the one `shown` among them.
pub(super) fn draw(
    area: Rect,
    buf: &mut Buffer,
    levels: &[(String, &LevelDigest)],
    shown: usize,
    hue: Hue,
    look: &Look,
) {
    let widest = levels.iter().map(|(name, _)| width(name)).max().unwrap_or(0);
    let name_width = widest.min(area.width / 2);
    let length = usize::from(area.width.saturating_sub(name_width + 7));
    let first = (shown + 1).saturating_sub(area.height.into());
    for (y, (index, (name, level))) in (0..area.height).zip(levels.iter().enumerate().skip(first)) {
        let share = (f64::from(level.won) / f64::from(level.played.max(1))).min(1.0);
        let full = (share * length as f64).round() as usize;
        let (mark, role) = if index == shown { ("▸", Role::Strong) } else { (" ", Role::Text) };
        let line = vec![
            Span::styled(format!("{mark}{} ", fit(name, name_width)), look.style(role)),
            Span::styled("█".repeat(full), look.solid(hue)),
            Span::styled("░".repeat(length - full), look.style(Role::Faint)),
            Span::styled(format!("{:>4.0}%", share * 100.0), look.style(role)),
        ];
        paint::line(buf, paint::row(area, y), line);
    }
}
