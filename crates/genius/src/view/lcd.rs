//! The 16×2 character display: a cell a character, or dot by dot where there is room.

use game::raster::{Pixel, Raster};
use game::{Hue, Look, Shade, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::font::{Dots, HEIGHT, WIDTH};
use super::messages::{COLUMNS, HALF};

/// The backlight of each player's half.
const BACKLIGHTS: [Hue; 2] = [Hue::Green, Hue::Yellow];
/// The frame without colour. Its notches fall between the eighth column and the ninth.
const FRAME: [&str; 4] =
    ["╭───1───╮╭───2───╮", "│                │", "│                │", "╰───────╯╰───────╯"];

pub(super) fn draw_small(lines: &[String; 2], panel: Rect, buf: &mut Buffer, look: &Look) {
    let bezel = paint::centered(panel, COLUMNS as u16 + 4, 4);
    if look.has_color() {
        Raster::new(bezel).draw(buf, look, |x, y| {
            let is_glass = !look.ascii && (1..bezel.width - 1).contains(&x) && (1..7).contains(&y);
            Some(if is_glass {
                glass(x >= bezel.width / 2, look)
            } else {
                Pixel::blank(look.black())
            })
        });
    } else {
        for (y, row) in (0..).zip(FRAME) {
            paint::text(buf, bezel, 1, y, row, Style::new());
        }
    }
    for (y, line) in (1..).zip(lines) {
        for (start, hue) in [0, HALF].into_iter().zip(BACKLIGHTS) {
            let half: String = line.chars().skip(start).take(HALF).collect();
            paint::text(buf, bezel, 2 + start as u16, y, &half, look.fill(hue, Shade::Pale).bold());
        }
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
    Raster::new(bezel).draw(buf, look, |x, y| {
        let on_glass = (1..bezel.width - 1).contains(&x) && (1..2 * bezel.height - 1).contains(&y);
        let is_notch = x == bezel.width / 2 && !(EDGE..2 * bezel.height - EDGE).contains(&y);
        Some(match (on_glass && !is_notch, is_dark(x, y)) {
            (false, _) => Pixel::outline(look.black()),
            (true, Some(true)) => Pixel::solid(look.black()),
            (true, _) => glass(x > bezel.width / 2, look),
        })
    });
}

fn glass(is_right: bool, look: &Look) -> Pixel {
    Pixel::blank(look.color(BACKLIGHTS[usize::from(is_right)], Shade::Pale))
}
