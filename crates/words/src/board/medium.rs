//! Capitals of a middle size, for sentences that are read from the back of a room.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use game::raster::{Pixel, Raster};
use game::{Look, paint, typography};
use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use unicode_normalization::UnicodeNormalization;

/// The pixels of a line: two of accent, five of letter and a gap.
const LINE: usize = 8;
const ABOVE: usize = 2;
const SPACE: usize = 2;

/// A glyph is its columns, each with a bit for every row.
type Columns = Vec<u8>;

/// The sheet has blocks of six lines: one that names the characters, and five that draw them.
static GLYPHS: LazyLock<BTreeMap<char, Columns>> = LazyLock::new(|| {
    let lines: Vec<Vec<_>> =
        include_str!("medium.txt").lines().map(|line| line.split_whitespace().collect()).collect();
    let glyph = |block: &[Vec<&str>], index: usize| {
        let column = |x: usize| {
            let lit =
                (ABOVE..).zip(&block[1..]).filter(|(_, row)| row[index].as_bytes()[x] == b'#');
            lit.map(|(y, _)| 1u8 << y).sum()
        };
        Some((block[0][index].chars().next()?, (0..block[1][index].len()).map(column).collect()))
    };
    let blocks = lines.chunks(6);
    blocks.flat_map(|block| (0..block[0].len()).filter_map(move |at| glyph(block, at))).collect()
});

/// Text that is set in these capitals, and fits its place.
pub(crate) struct Medium {
    lines: Vec<Columns>,
    area: Rect,
    /// The rows of pixels above the first line; negative if its accents have no room.
    top: isize,
}

impl Medium {
    /// `None` if the font lacks a character, or there is no room.
    pub(crate) fn set(text: &str, area: Rect, look: &Look) -> Option<Self> {
        // They are made of half blocks.
        if look.ascii {
            return None;
        }
        let mut lines: Vec<Columns> = Vec::new();
        for word in text.split_whitespace() {
            let word = set_word(word).filter(|word| word.len() <= area.width.into())?;
            match lines.last_mut() {
                Some(line) if line.len() + 1 + SPACE + word.len() <= area.width.into() => {
                    line.extend([0; 1 + SPACE].into_iter().chain(word));
                }
                _ => lines.push(word),
            }
        }
        let has_accents = lines.first()?.iter().any(|column| column & 0b11 != 0);
        let least = if has_accents { 0 } else { -(ABOVE as isize) };
        let spare = 2 * area.height as isize - (lines.len() * LINE) as isize;
        (spare >= least).then_some(Self { lines, area, top: spare.min(spare / 2) })
    }

    pub(crate) fn draw(&self, align: Alignment, buf: &mut Buffer, look: &Look, style: Style) {
        let is_lit = |x: u16, y: u16| {
            let y = usize::try_from(y as isize - self.top).ok()?;
            let line = self.lines.get(y / LINE)?;
            let spare = usize::from(self.area.width) - line.len();
            let left = match align {
                Alignment::Left => 0,
                Alignment::Center => spare / 2,
                Alignment::Right => spare,
            };
            Some(line.get(usize::from(x).checked_sub(left)?)? >> (y % LINE) & 1 == 1)
        };
        Raster::new(self.area).draw(buf, look, |x, y| is_lit(x, y)?.then(|| Pixel::ink(style)));
    }
}

/// Writes `text` in the middle of `area`: in medium capitals if they fit, and otherwise in bold.
pub fn draw_medium(text: &str, area: Rect, buf: &mut Buffer, look: &Look, style: Style) {
    draw_aligned(text, Alignment::Center, area, buf, look, style);
}

/// As [`draw_medium`], to either side too.
pub(crate) fn draw_aligned(
    text: &str,
    align: Alignment,
    area: Rect,
    buf: &mut Buffer,
    look: &Look,
    style: Style,
) {
    if let Some(medium) = Medium::set(text, area, look) {
        return medium.draw(align, buf, look, style);
    }
    draw_bold(text, align, area, buf, style);
}

/// What takes the place of capitals that do not fit.
pub(super) fn draw_bold(text: &str, align: Alignment, area: Rect, buf: &mut Buffer, style: Style) {
    let lines = wrap_within(text, area);
    let area = paint::centered(area, area.width, lines.len() as u16);
    for (y, line) in (0..).zip(lines) {
        paint::line(buf, paint::row(area, y), Line::styled(line, style.bold()).alignment(align));
    }
}

/// The lines of `text` that fit in `area`. The last ends with `…` if there was more.
pub(crate) fn wrap_within(text: &str, area: Rect) -> Vec<String> {
    let (mut lines, room) = (typography::wrap(text, area.width), usize::from(area.height).max(1));
    if lines.len() > room {
        let rest = lines.split_off(room - 1).join(" ");
        lines.push(typography::shorten(&rest, area.width));
    }
    lines
}

fn set_word(word: &str) -> Option<Columns> {
    const FOOT: u8 = 1 << (LINE - 2);
    const TOP: u8 = 1 << ABOVE;
    let mut columns = Columns::new();
    let mut start = 0;
    for character in word.to_uppercase().nfd() {
        let accent: &[u8] = match character {
            '\u{300}' => &[1, 2, 0],
            '\u{301}' => &[0, 2, 1],
            '\u{302}' => &[2, 1, 2],
            '\u{303}' => &[2, 1, 2, 1],
            '\u{308}' => &[2, 0, 2],
            '\u{327}' => &[0, FOOT, 0],
            _ => {
                columns.extend((!columns.is_empty()).then_some(0));
                start = columns.len();
                columns.extend(GLYPHS.get(&alike(character))?);
                continue;
            }
        };
        // The letter gives up a row: its top comes down from an accent, its foot up from a cedilla.
        for column in &mut columns[start..] {
            *column = if character == '\u{327}' {
                *column & !(FOOT | FOOT >> 1) | (*column & FOOT) >> 1
            } else {
                *column & !(TOP | TOP << 1) | (*column & TOP) << 1
            };
        }
        columns.resize(columns.len().max(start + accent.len()), 0);
        columns[start..].iter_mut().zip(accent).for_each(|(column, dot)| *column |= dot);
    }
    Some(columns)
}

fn alike(character: char) -> char {
    match character {
        '’' | '‘' => '\'',
        '“' | '”' => '"',
        '–' | '—' | '−' => '-',
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use game::testing::screen_text;

    use super::*;

    #[track_caller]
    fn check(text: &str, (columns, rows): (u16, u16), expected: &str) {
        let mut buf = Buffer::empty(Rect::new(0, 0, columns, rows));
        draw_medium(text, buf.area, &mut buf, &Look::default(), Style::new());
        assert_eq!(screen_text(&buf), expected);
    }

    #[test]
    fn text_is_as_large_as_fits_with_its_accents() {
        check("lá", (7, 4), "     ▄▀\n█    ▄\n█   █▀█\n▀▀▀ ▀ ▀\n");
        check("la", (7, 3), "█   ▄▀▄\n█   █▀█\n▀▀▀ ▀ ▀\n");
        check("lá", (2, 3), "\nlá\n\n");
        check("да", (8, 4), "\n   да\n\n\n");
    }

    #[test]
    fn a_cedilla_keeps_clear_of_the_next_line() {
        assert!(set_word("ç").unwrap().iter().all(|column| column >> (LINE - 1) == 0));
    }

    #[test]
    fn no_two_letters_look_alike() {
        let letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZÁÀÂÃÇÉÊÍÓÔÕÚÜ".chars();
        let glyphs: std::collections::BTreeSet<_> =
            letters.clone().map(|letter| set_word(&letter.to_string()).unwrap()).collect();
        assert_eq!(glyphs.len(), letters.count());
    }
}
