//! The arcade's sign.

use game::{Hue, Look, Shade, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub(super) const HEIGHT: u16 = 5;

type Letter = [&'static str; HEIGHT as usize];

const A: Letter = ["▄█████▄", "██   ██", "███████", "██   ██", "██   ██"];
const R: Letter = ["██████▄", "██   ██", "██████▀", "██ ▀█▄ ", "██   ██"];
const C: Letter = ["▄██████", "██     ", "██     ", "██     ", "▀██████"];
const D: Letter = ["██████▄", "██   ██", "██   ██", "██   ██", "██████▀"];
const E: Letter = ["███████", "██     ", "█████  ", "██     ", "███████"];
const SIGN: [(Letter, Hue); 6] = [
    (A, Hue::Red),
    (R, Hue::Orange),
    (C, Hue::Yellow),
    (A, Hue::Green),
    (D, Hue::Blue),
    (E, Hue::Purple),
];
const PITCH: u16 = 9;
const WIDTH: u16 = PITCH * SIGN.len() as u16 - 2;

/// Draws the name between rows of marquee bulbs.
pub(super) fn draw(area: Rect, buf: &mut Buffer, look: &Look) {
    let sign = paint::centered(area, WIDTH, HEIGHT);
    for (index, (letter, hue)) in (0..).zip(SIGN) {
        let style = look.ink(hue).fg(look.color(hue, Shade::Full));
        for (y, row) in (0..).zip(letter) {
            paint::text(buf, sign, index * PITCH, y, row, style);
        }
    }
    let margin = sign.x - area.x;
    for (step, distance) in (0..).zip((4..margin.min(16)).step_by(2)) {
        for y in (step % 2..HEIGHT).step_by(2) {
            let style = look.ink(SIGN[usize::from(step + y) % SIGN.len()].1);
            let bulb = if step < 2 { "•" } else { look.glyph("·", ".") };
            paint::text(buf, area, margin - distance, y, bulb, style);
            paint::text(buf, area, margin + WIDTH - 1 + distance, y, bulb, style);
        }
    }
}
