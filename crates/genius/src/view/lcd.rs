//! The 16×2 character display: a cell a character, or dot by dot where there is room.

use game::{Hue, Look, Shade, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::{Block, BorderType, Widget};

use super::font::{Dots, HEIGHT, WIDTH};
use super::messages::COLUMNS;
use super::pixels::{self, Pixel};

pub(super) fn draw_small(lines: &[String; 2], panel: Rect, buf: &mut Buffer, look: &Look) {
    let bezel = paint::centered(panel, COLUMNS as u16 + 4, 4);
    let (black, backlight) = (Pixel::blank(look.black()), look.color(Hue::Green, Shade::Pale));
    if look.has_color() {
        pixels::draw(bezel, buf, look, |x, y| {
            let is_glass = !look.ascii && (1..bezel.width - 1).contains(&x) && (1..7).contains(&y);
            Some(if is_glass { Pixel::blank(backlight) } else { black })
        });
    } else {
        let frame = bezel.inner(Margin::new(1, 0)).intersection(buf.area);
        Block::bordered().border_type(BorderType::Rounded).render(frame, buf);
    }
    for (y, line) in (1..).zip(lines) {
        paint::text(buf, bezel, 2, y, line, look.fill(Hue::Green, Shade::Pale).bold());
    }
}

pub(super) fn draw_large(lines: &[String; 2], panel: Rect, buf: &mut Buffer, look: &Look) {
    /// A pixel of bezel, and two of bare glass.
    const EDGE: u16 = 3;
    let (width, height) = (COLUMNS as u16 * (WIDTH + 1) - 1, 2 * (HEIGHT + 1));
    let bezel = paint::centered(panel, width + 2 * EDGE, height / 2 + EDGE);
    let lines = lines.each_ref().map(|line| Dots::new(line));
    let is_dark = |x: u16, y: u16| {
        let (x, y) = (x.checked_sub(EDGE)?, y.checked_sub(EDGE)?);
        Some(lines.get(usize::from(y / (HEIGHT + 1)))?.has(x, y % (HEIGHT + 1)))
    };
    pixels::draw(bezel, buf, look, |x, y| {
        let on_glass = (1..bezel.width - 1).contains(&x) && (1..2 * bezel.height - 1).contains(&y);
        Some(match (on_glass, is_dark(x, y)) {
            (false, _) => Pixel::outline(look.black()),
            (true, Some(true)) => Pixel::solid(look.black()),
            (true, _) => Pixel::blank(look.color(Hue::Green, Shade::Pale)),
        })
    });
}
