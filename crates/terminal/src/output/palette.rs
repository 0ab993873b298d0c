//! A cell's colours, as the parameters that select them.

use std::fmt;

use game::rgb;
use ratatui::buffer::Cell;
use ratatui::style::Color;

const BLACK: u8 = 0;
const WHITE: u8 = 7;

/// The colours that a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Palette {
    Full,
    /// Sixteen for text, and eight for the background.
    Console,
}

/// A colour for text or for the background, which the first number tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Paint {
    Basic(u8),
    Indexed(u8, u8),
    Rgb(u8, [u8; 3]),
}

impl Palette {
    /// The colours of a cell's text and background.
    pub(super) fn paints(self, cell: &Cell) -> [Paint; 2] {
        match self {
            Self::Full => [Paint::of(cell.fg, 30), Paint::of(cell.bg, 40)],
            Self::Console => <[u8; 2]>::from(codes(cell)).map(Paint::Basic),
        }
    }
}

impl Paint {
    pub(super) const DEFAULTS: [Self; 2] = [Self::Basic(39), Self::Basic(49)];

    /// `base` is the parameter for black.
    fn of(color: Color, base: u8) -> Self {
        let offset = match color {
            Color::Indexed(index) => return Self::Indexed(base + 8, index),
            Color::Rgb(red, green, blue) => return Self::Rgb(base + 8, [red, green, blue]),
            Color::Black => 0,
            Color::Red => 1,
            Color::Green => 2,
            Color::Yellow => 3,
            Color::Blue => 4,
            Color::Magenta => 5,
            Color::Cyan => 6,
            Color::Gray => 7,
            Color::Reset => 9,
            Color::DarkGray => 60,
            Color::LightRed => 61,
            Color::LightGreen => 62,
            Color::LightYellow => 63,
            Color::LightBlue => 64,
            Color::LightMagenta => 65,
            Color::LightCyan => 66,
            Color::White => 67,
        };
        Self::Basic(base + offset)
    }
}

impl fmt::Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Basic(code) => write!(f, "{code}"),
            Self::Indexed(code, index) => write!(f, "{code};5;{index}"),
            Self::Rgb(code, [red, green, blue]) => write!(f, "{code};2;{red};{green};{blue}"),
        }
    }
}

/// A console's parameters for text and background, which never come out alike unless they were.
fn codes(cell: &Cell) -> (u8, u8) {
    let background = rgb(cell.bg).map(|rgb| if brightest(rgb) < 100 { BLACK } else { hue(rgb) });
    let text = match rgb(cell.fg).map(|rgb| (hue(rgb), brightest(rgb))) {
        _ if cell.fg == cell.bg => background.map_or(39, |background| 30 + background),
        None if background == Some(WHITE) => 30,
        None => 39,
        Some((_, ..48)) if background.is_some_and(|background| background != BLACK) => 30,
        Some((WHITE, _)) if background == Some(WHITE) => 30,
        Some((WHITE, ..100)) => 90,
        Some((WHITE, ..220)) => 37,
        Some((hue, _)) => 90 + hue,
    };
    (text, background.map_or(49, |background| 40 + background))
}

fn brightest(rgb: [u8; 3]) -> u8 {
    rgb.into_iter().max().unwrap_or(0)
}

/// Bits for red, green and blue. Every grey is white.
fn hue(rgb: [u8; 3]) -> u8 {
    // The theme's greens lean to blue, for the colour-blind, and are no cyan.
    let [red, green, blue] = rgb;
    let rgb = if red == 0 && blue < green { [red, green, 0] } else { rgb };
    let least = u16::from(brightest(rgb)) * 3 / 5;
    (0..).zip(rgb).map(|(bit, channel)| u8::from(u16::from(channel) >= least) << bit).sum()
}

#[cfg(test)]
mod tests {
    use game::{Hue, Look, Shade};

    use super::*;

    #[test]
    fn every_colour_of_the_theme_still_reads() {
        use Hue::{Blue, Cyan, Green, Grey, Orange, Pink, Purple, Red, Yellow};
        let look = Look::default();
        for hue in [Red, Orange, Yellow, Green, Cyan, Blue, Purple, Pink, Grey] {
            let fills =
                [Shade::Deep, Shade::Full, Shade::Bright, Shade::Pale].map(|it| look.fill(hue, it));
            for style in fills.into_iter().chain([look.ink(hue)]) {
                let (text, background) = codes(Cell::default().set_style(style));
                assert_ne!(
                    text % 10,
                    if background == 49 { BLACK } else { background % 10 },
                    "{style:?}"
                );
            }
        }
        let lamps = [Red, Green, Yellow, Blue].map(|hue| {
            [Shade::Deep, Shade::Full]
                .map(|it| codes(Cell::default().set_style(look.fill(hue, it))).1)
        });
        assert_eq!(lamps, [[40, 41], [40, 42], [40, 43], [40, 44]], "an unlit lamp is dark inside");
    }
}
