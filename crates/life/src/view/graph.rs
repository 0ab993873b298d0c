//! The population over the last frames.

use std::collections::VecDeque;

use game::{Hue, Look, Role, paint, tr};
use life_engine::World;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::numbers::within;

/// More than any window has columns.
const KEPT: usize = 1024;
const AXIS_WIDTH: u16 = 11;

/// The generation and population of each world that was on show, oldest first.
#[derive(Debug, Default)]
pub(crate) struct Graph(VecDeque<(u64, u128)>);

impl Graph {
    /// Ends the graph with `world`, in place of any later generations.
    pub(crate) fn record(&mut self, world: &World) {
        self.0.truncate(self.0.partition_point(|(generation, _)| *generation < world.generation()));
        if self.0.len() == KEPT {
            self.0.pop_front();
        }
        self.0.push_back((world.generation(), world.population()));
    }

    /// Draws a heading, and under it a bar for each frame, from the least to the most on show.
    pub(crate) fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        let bars =
            paint::part(area, AXIS_WIDTH, 1, area.width.saturating_sub(AXIS_WIDTH + 1), u16::MAX);
        let shown = self.0.range(self.0.len().saturating_sub(bars.width.into())..);
        let populations = || shown.clone().map(|(_, population)| *population);
        let (Some(least), Some(most)) = (populations().min(), populations().max()) else { return };
        let Some(bottom) = bars.height.checked_sub(1) else { return };

        let number = |number: u128| within(number, usize::from(AXIS_WIDTH) - 2, look.lang);
        let [from, to] = [shown.clone().next(), self.0.back()]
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

        let steps = look.glyph(
            ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"],
            ["_", "_", ".", ".", ":", ":", "#", "#"],
        );
        let tallest = f64::from(bars.height * 8 - 1);
        for (x, population) in (0..).zip(populations()) {
            let eighths =
                ((population - least) as f64 / (most - least).max(1) as f64 * tallest) as u16;
            for level in 0..=eighths / 8 {
                let step = steps[usize::from((eighths - level * 8).min(7))];
                paint::text(buf, bars, x, bottom - level, step, look.ink(Hue::Cyan));
            }
        }
    }
}
