//! A terminal's screen as pixels.

use ab_glyph::{Font, FontRef, point};
use anyhow::Result;
use driver::vt100::{Cell, Color, Screen};

const CELL_WIDTH: usize = 9;
const CELL_HEIGHT: usize = 18;
/// At this size the font's box-drawing characters meet their neighbours.
const FONT_SIZE: f32 = 17.5;
const BASELINE: f32 = 14.0;
/// Few steps of smoothing make few colours, and small files.
const SMOOTHING_STEPS: f32 = 4.0;

type Rgb = [u8; 3];

const TEXT: Rgb = [220; 3];
const GROUND: Rgb = [18; 3];

pub(super) struct Image {
    pub(super) width: u16,
    pub(super) height: u16,
    pub(super) pixels: Vec<Rgb>,
}

pub(super) fn render(screen: &Screen) -> Result<Image> {
    let load = FontRef::try_from_slice;
    let fonts = [load(dejavu::sans_mono::regular())?, load(dejavu::sans_mono::bold())?];
    let (rows, columns) = (screen.size().0.get(), screen.size().1.get());
    let (width, height) = (usize::from(columns) * CELL_WIDTH, usize::from(rows) * CELL_HEIGHT);
    let mut pixels = vec![GROUND; width * height];
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let Some(cell) = screen.cell(row, column) else { continue };
        let (ink, ground) = (rgb(cell.fgcolor(), TEXT), rgb(cell.bgcolor(), GROUND));
        let (ink, ground) = if cell.inverse() { (ground, ink) } else { (ink, ground) };
        let corner = usize::from(row) * CELL_HEIGHT * width + usize::from(column) * CELL_WIDTH;
        for (y, line) in coverage(cell, &fonts[usize::from(cell.bold())]).iter().enumerate() {
            for (x, share) in line.iter().enumerate() {
                let share = (share.min(1.0) * SMOOTHING_STEPS).round() / SMOOTHING_STEPS;
                let mix =
                    |i: usize| f32::from(ink[i]) * share + f32::from(ground[i]) * (1.0 - share);
                pixels[corner + y * width + x] = [0, 1, 2].map(|channel| mix(channel) as u8);
            }
        }
    }
    Ok(Image { width: width as u16, height: height as u16, pixels })
}

/// How much of each pixel of a cell is ink.
fn coverage(cell: &Cell, font: &FontRef) -> [[f32; CELL_WIDTH]; CELL_HEIGHT] {
    let symbol = cell.contents().chars().next().unwrap_or(' ');
    let mut ink = [[0.0; CELL_WIDTH]; CELL_HEIGHT];
    if is_inked(symbol, 0, 0).is_some() {
        let share = |x, y| f32::from(is_inked(symbol, x, y) == Some(true));
        return std::array::from_fn(|y| std::array::from_fn(|x| share(x, y)));
    }
    let glyph = font.glyph_id(symbol).with_scale_and_position(FONT_SIZE, point(0.0, BASELINE));
    if let Some(outline) = font.outline_glyph(glyph) {
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, share| {
            let at = |offset: u32, start: f32| (offset as isize + start as isize) as usize;
            if let Some(pixel) =
                ink.get_mut(at(y, corner.y)).and_then(|l| l.get_mut(at(x, corner.x)))
            {
                *pixel = share;
            }
        });
    }
    ink
}

/// Blocks and Braille are drawn by rule, as terminals do, so that they tile without seams.
fn is_inked(symbol: char, x: usize, y: usize) -> Option<bool> {
    const QUADRANTS: &str = "▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    const DOT_BITS: [[u32; 2]; 4] = [[0, 3], [1, 4], [2, 5], [6, 7]];
    let across = x * 2 / CELL_WIDTH;
    if let Some(index) = QUADRANTS.chars().position(|quadrants| quadrants == symbol) {
        return Some((index + 1) >> (y * 2 / CELL_HEIGHT * 2 + across) & 1 == 1);
    }
    let dots = u32::from(symbol).checked_sub(0x2800).filter(|dots| *dots < 256)?;
    let in_dot = (x * 2 % CELL_WIDTH) < 6 && (y * 4 % CELL_HEIGHT) < 12;
    Some(in_dot && dots >> DOT_BITS[y * 4 / CELL_HEIGHT][across] & 1 == 1)
}

fn rgb(color: Color, default: Rgb) -> Rgb {
    let level = |step: u8| if step == 0 { 0 } else { 55 + step * 40 };
    match color {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Idx(index @ 16..232) => [36, 6, 1].map(|place| level((index - 16) / place % 6)),
        Color::Idx(index @ 232..) => [8 + (index - 232) * 10; 3],
        // The themes leave the first sixteen alone, since every terminal has its own.
        Color::Idx(_) | Color::Default => default,
    }
}
