//! Life 1.05, which draws blocks of cells, and Life 1.06, which lists their coordinates.

use super::error::{Cause, ReadError};
use super::header::Header;
use super::listing::{self, Alphabet};
use super::text::{self, Passage};
use crate::cells::{Canvas, Cells};
use crate::geometry::Point;

pub(super) fn is_point(line: &str) -> bool {
    text::numbers::<i128, 2>(line).is_some()
}

/// The two share an ending and are often mislabelled, so each line speaks for itself.
pub(super) fn read(passage: Passage<'_>, header: &mut Header<'_>) -> Result<Cells, ReadError> {
    let mut reader = Reader::default();
    for line in passage.lines() {
        reader.take(line.text, header).map_err(|cause| cause.at(line.number))?;
    }
    Ok(listing::checked(reader.canvas.finish_within(header.budget)?)?)
}

#[derive(Default)]
struct Reader {
    canvas: Canvas,
    /// Where the next row of a block starts.
    pen: Point,
}

impl Reader {
    fn take(&mut self, line: &str, header: &mut Header<'_>) -> Result<(), Cause> {
        let point = |text| text::coordinates(text).map(|[x, y]| Point::new(x, y));
        let mut draw = |row, at| Alphabet::LETTERS.draw(row, at, &mut self.canvas, header.budget);
        match line.as_bytes() {
            [] | [b'#', b'L', b'i', b'f', b'e', ..] => {}
            b"#N" => header.set_rule("B3/S23")?,
            [b'#', b'R', ..] => header.set_rule(&line[2..])?,
            b"#P" => self.pen = Point::default(),
            [b'#', b'P', ..] => self.pen = point(&line[2..])?,
            [b'#', ..] => header.note(line)?,
            [b'-' | b'+' | b'0'..=b'9', ..] => draw("*", point(line)?)?,
            _ => {
                draw(line, self.pen)?;
                self.pen.y += 1;
            }
        }
        Ok(())
    }
}
