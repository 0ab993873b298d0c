//! Life 1.05, which draws blocks of cells, and Life 1.06, which lists their coordinates.

use super::header::Header;
use super::{DecodeError, Problem, listing, text};
use crate::cells::Canvas;
use crate::geometry::Point;
use crate::world::World;

pub(super) fn is_point(line: &[u8]) -> bool {
    text::numbers::<i128, 2>(line).is_some()
}

/// The two share an ending and are often mislabelled, so each line speaks for itself.
pub(super) fn read(text: &[u8]) -> Result<World, DecodeError> {
    let mut reader = Reader::default();
    for line in text::lines(text) {
        reader.take(line.text).map_err(|problem| problem.at(line.number))?;
    }
    Ok(reader.header.into_world(listing::checked(reader.canvas.finish())?)?)
}

#[derive(Default)]
struct Reader {
    header: Header,
    canvas: Canvas,
    /// Where the next row of a block starts.
    pen: Point,
}

impl Reader {
    fn take(&mut self, line: &[u8]) -> Result<(), Problem> {
        match line {
            [] | [b'#', b'L', b'i', b'f', b'e', ..] => {}
            b"#N" => self.header.set_rule(b"B3/S23")?,
            [b'#', b'R', rule @ ..] => self.header.set_rule(rule)?,
            b"#P" => self.pen = Point::default(),
            [b'#', b'P', corner @ ..] => self.pen = point(corner)?,
            [b'#', ..] => self.header.note(line),
            [b'-' | b'+' | b'0'..=b'9', ..] => {
                listing::draw_row(&mut self.canvas, point(line)?, b"*")?;
            }
            row => {
                listing::draw_row(&mut self.canvas, self.pen, row)?;
                self.pen.y += 1;
            }
        }
        Ok(())
    }
}

fn point(text: &[u8]) -> Result<Point, Problem> {
    let [x, y] = text::numbers::<i128, 2>(text).ok_or(Problem::MalformedNumber)?;
    let narrow = |number| i64::try_from(number).map_err(|_| Problem::OutOfRange);
    Ok(Point::new(narrow(x)?, narrow(y)?))
}
