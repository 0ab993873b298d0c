//! The large LCD's dot matrix, for the characters that its messages use.

pub(super) const WIDTH: u16 = 5;
pub(super) const HEIGHT: u16 = 8;

/// Strips of glyphs, each under a line that names them.
const SHEET: &str = include_str!("font.txt");

pub(crate) struct Glyph {
    rows: Vec<&'static str>,
    column: usize,
}

pub(crate) fn glyph(c: char) -> Option<Glyph> {
    SHEET.split("\n\n").filter(|_| c != ' ').find_map(|strip| {
        let mut lines = strip.lines();
        let column = lines.next()?.chars().position(|name| name == c)?;
        Some(Glyph { rows: lines.collect(), column })
    })
}

impl Glyph {
    pub(super) fn has_dot(&self, x: u16, y: u16) -> bool {
        let row = self.rows.get(usize::from(y));
        row.and_then(|row| row.as_bytes().get(self.column + usize::from(x))) == Some(&b'#')
    }
}
