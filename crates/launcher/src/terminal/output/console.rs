//! Colours for a console, which has sixteen for text and eight for the ground.

use std::io::{self, Write};

use ratatui::buffer::Cell;
use ratatui::style::Color;

use super::text::{Change, encode};

const BLACK: u8 = 0;
const WHITE: u8 = 7;

/// As [`encode`], with only the colours of a console. crossterm names even those as one of 256.
pub(in crate::terminal) fn encode_for_console(cells: &[Change]) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    for run in cells.chunk_by(|a, b| codes(a.2) == codes(b.2)) {
        let (text, ground) = codes(run[0].2);
        write!(bytes, "\x1b[{text};{ground}m")?;
        let plain = |cell: &Cell| {
            let mut plain = cell.clone();
            plain.set_fg(Color::Reset).set_bg(Color::Reset);
            plain
        };
        let run: Vec<_> = run.iter().map(|(x, y, cell)| (*x, *y, plain(cell))).collect();
        bytes.extend(encode(&run.iter().map(|(x, y, cell)| (*x, *y, cell)).collect::<Vec<_>>())?);
    }
    Ok(bytes)
}

/// The parameters for a cell's text and ground, which never come out alike unless they were.
fn codes(cell: &Cell) -> (u8, u8) {
    let ground = rgb(cell.bg).map(|rgb| if brightest(rgb) < 100 { BLACK } else { hue(rgb) });
    let text = match rgb(cell.fg).map(|rgb| (hue(rgb), brightest(rgb))) {
        _ if cell.fg == cell.bg => ground.map_or(39, |ground| 30 + ground),
        None if ground == Some(WHITE) => 30,
        None => 39,
        Some((_, ..48)) if ground.is_some_and(|ground| ground != BLACK) => 30,
        Some((WHITE, _)) if ground == Some(WHITE) => 30,
        Some((WHITE, ..100)) => 90,
        Some((WHITE, ..220)) => 37,
        Some((hue, _)) => 90 + hue,
    };
    (text, ground.map_or(49, |ground| 40 + ground))
}

fn brightest(rgb: [u8; 3]) -> u8 {
    rgb.into_iter().max().unwrap_or(0)
}

/// Bits for red, green and blue. Every grey is white.
fn hue(rgb: [u8; 3]) -> u8 {
    let least = u16::from(brightest(rgb)) * 3 / 5;
    (0..).zip(rgb).map(|(bit, channel)| u8::from(u16::from(channel) >= least) << bit).sum()
}

fn rgb(color: Color) -> Option<[u8; 3]> {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match color {
        Color::Rgb(red, green, blue) => Some([red, green, blue]),
        Color::Indexed(index @ 232..) => Some([8 + 10 * (index - 232); 3]),
        Color::Indexed(index @ 16..) => {
            Some([36, 6, 1].map(|place| level((index - 16) / place % 6)))
        }
        _ => None,
    }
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
                let (text, ground) = codes(Cell::default().set_style(style));
                assert_ne!(text % 10, if ground == 49 { BLACK } else { ground % 10 }, "{style:?}");
            }
        }
        let lamps = [Red, Green, Yellow, Blue].map(|hue| {
            [Shade::Deep, Shade::Full]
                .map(|it| codes(Cell::default().set_style(look.fill(hue, it))).1)
        });
        assert_eq!(lamps, [[40, 41], [40, 42], [40, 43], [40, 44]], "an unlit lamp is dark inside");
    }
}
