//! The arcade's sign.

use game::{Hue, Look, Shade, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

const HEIGHT: u16 = 5;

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

/// The rows of the largest sign that fits `room`; 0 if none does.
pub(super) fn height(room: Size) -> u16 {
    (room.width / WIDTH).min(room.height / HEIGHT).min(2) * HEIGHT
}

/// Draws the name between rows of marquee bulbs, in an area of [`height`] rows.
pub(super) fn draw(area: Rect, buf: &mut Buffer, look: &Look) {
    let scale = area.height / HEIGHT;
    let sign = paint::centered(area, WIDTH * scale, area.height);
    for (index, (letter, hue)) in (0..).zip(SIGN) {
        let style = look.ink(hue).fg(look.color(hue, Shade::Full));
        let rows = letter.into_iter().flat_map(|row| enlarge(row, scale, look));
        for (y, row) in (0..).zip(rows) {
            paint::text(buf, sign, index * PITCH * scale, y, &row, style);
        }
    }
    let margin = sign.x - area.x;
    for (step, distance) in (0..).zip((4..margin.min(16 * scale)).step_by(2)) {
        for y in (step % 2..area.height).step_by(2) {
            let style = look.ink(SIGN[usize::from(step + y) % SIGN.len()].1);
            let bulb = if step < 2 * scale { "•" } else { look.glyph("·", ".") };
            paint::text(buf, area, margin - distance, y, bulb, style);
            paint::text(buf, area, margin + sign.width - 1 + distance, y, bulb, style);
        }
    }
}

/// A row of a letter at single or double size.
fn enlarge(row: &str, scale: u16, look: &Look) -> Vec<String> {
    let half =
        |block| row.chars().map(|c| if c == '█' || c == block { "██" } else { "  " }).collect();
    match scale {
        2 => vec![half('▀'), half('▄')],
        _ if look.ascii => vec![row.replace('▄', ".").replace('▀', "'")],
        _ => vec![row.to_owned()],
    }
}
