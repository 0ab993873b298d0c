//! Two seven-segment digits for each player.

use game::raster::{Pixel, Raster};
use game::{Hue, Look, Shade, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::play::Phase;
use crate::rules::{Match, Seat};

/// The lit segments of each digit. They run clockwise from `a` at the top; `g` is the middle.
const DIGITS: [&str; 10] =
    ["abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"];
/// Which segment each pixel of a digit belongs to.
const SHAPE: [&[u8; 5]; 9] =
    [b" aaa ", b"f   b", b"f   b", b"f   b", b" ggg ", b"e   c", b"e   c", b"e   c", b" ddd "];
/// The same for a font without half blocks.
const ASCII_SHAPE: [&str; 3] = [" aa ", "fggb", "eddc"];

pub(super) fn draw(
    phase: Phase,
    game: &Match,
    panel: Rect,
    scale: u16,
    buf: &mut Buffer,
    look: &Look,
) {
    let (width, gap) = (13 * scale, 2 * scale);
    let both = paint::centered(panel, 2 * width + gap, 6 * scale);
    for (seat, x) in Seat::ALL.into_iter().zip([0, width + gap]) {
        let window = paint::part(both, x, 0, width, both.height);
        let digits = digits(phase, game, seat);
        if look.ascii {
            draw_ascii(digits, window, buf, look);
        } else {
            Raster::new(window).draw(buf, look, |x, y| pixel(digits, x, y, scale, look));
        }
    }
}

fn digits(phase: Phase, game: &Match, seat: Seat) -> [&'static str; 2] {
    let level = match phase {
        _ if !game.rules().players.seats().contains(&seat) => return ["", ""],
        Phase::Ready { .. } => return ["g", "g"],
        Phase::Result { .. } => game.completed(seat),
        _ => game.level(),
    };
    [level / 10 % 10, level % 10].map(|digit| DIGITS[usize::from(digit)])
}

fn pixel(digits: [&str; 2], x: u16, y: u16, scale: u16, look: &Look) -> Option<Pixel> {
    let (x, y) = (x / scale, y / scale);
    let segment = || {
        let (x, y) = (usize::from(x.checked_sub(1)?), usize::from(y.checked_sub(2)?));
        let segment = *SHAPE.get(y)?.get(x % 6).filter(|&&segment| segment != b' ')?;
        Some(digits.get(x / 6)?.contains(char::from(segment)))
    };
    match segment() {
        _ if y == 0 => None,
        Some(true) => Some(Pixel::solid(look.color(Hue::Red, Shade::Bright))),
        // At the small size, unlit segments would make every digit look like an 8.
        Some(false) if scale > 1 => Some(Pixel::blank(look.color(Hue::Grey, Shade::Deep))),
        _ => Some(Pixel::blank(look.black())),
    }
}

fn draw_ascii(digits: [&str; 2], window: Rect, buf: &mut Buffer, look: &Look) {
    let window = paint::centered(window, 11, 4);
    let style = look.fill(Hue::Red, Shade::Deep).bold();
    paint::fill(buf, window, " ", style);
    for (lit, x) in digits.into_iter().zip([1, 6]) {
        let stroke = |segment| match segment {
            _ if !lit.contains(segment) => ' ',
            'a' | 'g' | 'd' => '_',
            _ => '|',
        };
        for (y, row) in (0..).zip(ASCII_SHAPE) {
            paint::text(buf, window, x, y, &row.chars().map(stroke).collect::<String>(), style);
        }
    }
}
