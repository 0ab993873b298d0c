//! The banner that says how a round ended.

use game::typography::wrap;
use game::{Hue, Look, Shade, Text, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Session;
use crate::{Ending, draw_large};

impl Session {
    /// Fills `area` with the verdict of a round that has ended, above the game's `remark`.
    pub fn draw_verdict(&self, remark: &str, area: Rect, buf: &mut Buffer, look: &Look) {
        let Some(ending) = self.ending() else { return };
        let (verdict, hue) = match ending {
            Ending::Spelled | Ending::Guessed => (Text::new("SOLVED!", "ACERTOU!"), Hue::Green),
            Ending::OutOfAttempts => (Text::new("NO ATTEMPTS LEFT", "SEM TENTATIVAS"), Hue::Red),
            Ending::Abandoned => (Text::new("NOT SOLVED", "NÃO FOI DESTA VEZ"), Hue::Red),
        };
        let style = look.fill(hue, Shade::Full);
        paint::fill(buf, area, " ", style);
        let mut lines = wrap(remark, area.width.saturating_sub(2));
        lines.retain(|line| !line.is_empty());
        let margin = u16::from(!lines.is_empty() && area.height > 3);
        let above = area.height.saturating_sub(lines.len() as u16 + margin);
        draw_large(
            look.text(verdict),
            paint::part(area, 0, 0, area.width, above),
            buf,
            look,
            style,
        );
        for (y, line) in (above..).zip(lines) {
            paint::centered_line(buf, area, y, line);
        }
    }
}
