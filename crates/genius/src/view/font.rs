//! The large LCD's dot matrix, for the characters that its messages use.

pub(super) const WIDTH: u16 = 5;
pub(super) const HEIGHT: u16 = 8;

/// Strips of glyphs, each under a line that names them.
const SHEET: &str = include_str!("font.txt");

/// A line of text as dots, with an empty column after each character.
pub(super) struct Dots(Vec<Vec<&'static str>>);

impl Dots {
    pub(super) fn new(text: &str) -> Self {
        Self(text.chars().map(|c| glyph(c).unwrap_or_default()).collect())
    }

    pub(super) fn has(&self, x: u16, y: u16) -> bool {
        let (character, x) = (usize::from(x / (WIDTH + 1)), usize::from(x % (WIDTH + 1)));
        let row = self.0.get(character).and_then(|rows| rows.get(usize::from(y)));
        row.is_some_and(|row| row.as_bytes().get(x) == Some(&b'#'))
    }
}

/// The rows of a character's picture.
pub(crate) fn glyph(c: char) -> Option<Vec<&'static str>> {
    SHEET.split("\n\n").filter(|_| c != ' ').find_map(|strip| {
        let mut lines = strip.lines();
        let column = lines.next()?.chars().position(|name| name == c)?;
        lines.map(|line| line.get(column..column + usize::from(WIDTH))).collect()
    })
}
