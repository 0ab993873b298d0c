//! Drawing the population over the last frames.

use game::{Hue, Look, Role, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::play::numbers::within;
use crate::rules::Populations;

const AXIS_WIDTH: u16 = 11;

/// Draws a heading, and under it a bar for each frame, from the least to the most on show.
pub(super) fn draw(series: &Populations, area: Rect, buf: &mut Buffer, look: &Look) {
    let bars =
        paint::part(area, AXIS_WIDTH, 1, area.width.saturating_sub(AXIS_WIDTH + 1), u16::MAX);
    let shown = series.last(bars.width.into());
    let populations = || shown.clone().map(|(_, population)| population);
    let (Some(least), Some(most)) = (populations().min(), populations().max()) else { return };
    let Some(bottom) = bars.height.checked_sub(1) else { return };

    let number = |number: u128| within(number, usize::from(AXIS_WIDTH) - 2, look.lang);
    let [from, to] = [shown.clone().next(), shown.clone().last()]
        .map(|end| number(end.map_or(0, |end| end.0.into())));
    let heading = tr!(
        look.lang,
        " Population, generations {from} to {to} ",
        " População, gerações {from} a {to} "
    );
    paint::fill(buf, paint::row(area, 0), "─", look.base().patch(look.style(Role::Border)));
    paint::text(buf, area, AXIS_WIDTH - 1, 0, &heading, look.style(Role::Faint));
    for (y, value) in [(1, most), (1 + bottom, least)] {
        let label = Line::styled(number(value), look.style(Role::Faint)).right_aligned();
        paint::line(buf, paint::part(area, 0, y, AXIS_WIDTH - 1, 1), label);
    }

    let steps = look
        .glyph(["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"], ["_", "_", ".", ".", ":", ":", "#", "#"]);
    let tallest = f64::from(bars.height * 8 - 1);
    for (x, population) in (0..).zip(populations()) {
        let eighths = ((population - least) as f64 / (most - least).max(1) as f64 * tallest) as u16;
        for level in 0..=eighths / 8 {
            let step = steps[usize::from((eighths - level * 8).min(7))];
            paint::text(buf, bars, x, bottom - level, step, look.ink(Hue::Cyan));
        }
    }
}
