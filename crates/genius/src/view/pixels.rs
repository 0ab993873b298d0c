//! Square pixels, two to a cell, that still make a picture without colour or half blocks.

use game::{Look, paint};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Pixel {
    pub(super) color: Color,
    pub(super) weight: Weight,
}

/// What is left of a pixel without colour.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    Blank,
    Outline,
    Solid,
}

impl Pixel {
    pub(super) fn blank(color: Color) -> Self {
        Self { color, weight: Weight::Blank }
    }

    pub(super) fn outline(color: Color) -> Self {
        Self { color, weight: Weight::Outline }
    }

    pub(super) fn solid(color: Color) -> Self {
        Self { color, weight: Weight::Solid }
    }
}

/// Paints `area` with `picture(x, y)`, where `y` counts half rows. `None` leaves the ground.
pub(super) fn draw(
    area: Rect,
    buf: &mut Buffer,
    look: &Look,
    picture: impl Fn(u16, u16) -> Option<Pixel>,
) {
    for at in area.intersection(buf.area).positions() {
        let (x, y) = (at.x - area.x, 2 * (at.y - area.y));
        let halves = [picture(x, y), picture(x, y + 1)];
        if halves != [None, None] {
            let ground = Pixel::blank(buf[at].bg);
            let mut halves = halves.map(|half| half.unwrap_or(ground));
            // With one pixel to a cell, taking the half nearer the middle keeps shapes symmetric.
            if look.ascii && y < area.height {
                halves.reverse();
            }
            set(&mut buf[at], halves, look);
        }
    }
}

fn set(cell: &mut Cell, [top, bottom]: [Pixel; 2], look: &Look) {
    let heavier = if bottom.weight > top.weight { bottom } else { top };
    let (symbol, ink, ground) = if look.ascii {
        let symbol = match heavier.weight {
            Weight::Solid => '#',
            Weight::Outline if !look.has_color() => '.',
            Weight::Outline | Weight::Blank => ' ',
        };
        (symbol, heavier, heavier)
    } else if !look.has_color() {
        let symbol = match [top, bottom].map(|half| half.weight != Weight::Blank) {
            [true, true] => '█',
            [true, false] => '▀',
            [false, true] => '▄',
            [false, false] => ' ',
        };
        (symbol, top, top)
    } else if top.color == bottom.color {
        (if heavier.weight == Weight::Solid { '█' } else { ' ' }, top, top)
    } else if bottom.color == Color::Reset {
        // The terminal's own background can only be had as a background.
        ('▀', top, bottom)
    } else {
        ('▄', bottom, top)
    };
    cell.reset();
    cell.set_char(symbol).set_fg(ink.color).set_bg(ground.color);
}

/// Writes `text` in the middle of row `y`, over whatever ground is there.
pub(super) fn label(buf: &mut Buffer, area: Rect, y: u16, text: &str, style: Style) {
    paint::centered_line(buf, area, y, ratatui::text::Span::styled(text, style));
}
