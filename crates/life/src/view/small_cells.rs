//! A character that holds several cells.

use game::{Hue, Role};
use ratatui::style::Style;
use ratatui::symbols::{braille, pixel};

use super::inks::Inks;
use super::spot::{Overlay, Spot};
use crate::layout::{Grain, Medium};

pub(super) struct SmallCells {
    pub(super) grain: Grain,
    pub(super) medium: Medium,
}

impl SmallCells {
    pub(super) fn draw(&self, spot: Spot, overlay: Overlay, inks: &Inks) -> (char, Style) {
        let (look, tones, are_halves) = (&inks.look, spot.tones(), self.grain == Grain::Halves);
        let (lead, shown) = inks.lead(tones);
        let mask = shown | overlay.ghost;
        let upper = (1 << (tones.len() / 2)) - 1;
        let halves = usize::from(mask & upper != 0) + 2 * usize::from(mask & !upper != 0);
        let symbol = match (inks.mark(lead, 1), self.medium) {
            _ if mask == 0 && overlay.has_cursor => '+',
            _ if mask == 0 => ' ',
            (Some(sign), _) if are_halves && overlay.ghost == 0 => sign,
            _ if are_halves => look.glyph([' ', '▀', '▄', '█'], [' ', '"', 'o', '8'])[halves],
            _ if look.ascii && mask.count_ones() > 4 => '#',
            _ if look.ascii => [' ', '\'', '.', ':'][halves],
            (_, Medium::Sextants) => pixel::SEXTANTS[usize::from(mask)],
            (_, Medium::Octants) => pixel::OCTANTS[usize::from(mask)],
            _ => braille::BRAILLE[usize::from(mask)],
        };
        let style = if overlay.ghost != 0 || overlay.has_cursor {
            let ink = look.ink(Hue::Orange).bold();
            if look.has_color() || mask == 0 { ink } else { ink.underlined() }
        } else if overlay.is_selected && look.has_color() {
            look.style(Role::Selected)
        } else if overlay.is_selected && mask == 0 {
            // Reversed half blocks would show the opposite cells.
            return (look.glyph('░', '-'), Style::new());
        } else if let &[upper, lower] = tones
            && !look.ascii
            && upper != lower
            && inks.is_cell(upper)
            && let Some(ground) = inks.color(lower).filter(|_| inks.is_cell(lower))
        {
            return ('▀', inks.style(upper).bg(ground));
        } else if mask == 0 {
            Style::new()
        } else if are_halves || inks.has_colors() {
            inks.style(lead)
        } else if inks.mark(lead, 1).is_some() {
            Style::new().dim()
        } else {
            // Dots are too fine for the theme's middle tones.
            look.style(Role::Text)
        };
        (symbol, inks.ground(tones).patch(style))
    }
}
