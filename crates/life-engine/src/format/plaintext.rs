//! Plaintext (`.cells`): `!` comments, then a picture.

use std::fmt::Write;
use std::iter::repeat_n;

use super::header::{Header, write_about};
use super::{DecodeError, MAX_FILE_BYTES, Problem, listing, text};
use crate::cells::Canvas;
use crate::geometry::Point;
use crate::rule::Rule;
use crate::topology::Topology;
use crate::world::World;

/// A row of nothing but `o` is left to RLE.
pub(super) fn is_row(line: &[u8]) -> bool {
    line.iter().all(|&symbol| listing::is_cell(symbol)) && line.iter().any(|&symbol| symbol != b'o')
}

pub(super) fn read(text: &[u8]) -> Result<World, DecodeError> {
    let mut header = Header::default();
    let mut canvas = Canvas::default();
    let mut y = 0;
    let mut first_indent = None;
    let dotted = text::lines(text).any(|line| is_row(line.text) && line.text.contains(&b'.'));
    for line in text::lines(text) {
        match line.text {
            [b'!', comment @ ..] => note(&mut header, comment),
            [b'#', ..] => {
                header.note(line.text);
                Ok(())
            }
            [] if y == 0 => Ok(()),
            row => {
                y += 1;
                // Uneven indents in a picture without dots are probably meant as dead cells.
                let indent = line.onward.iter().take_while(|&&byte| byte == b' ').count();
                if !row.is_empty() && *first_indent.get_or_insert(indent) != indent && !dotted {
                    return Err(Problem::UnexpectedCharacter(' ').at(line.number));
                }
                listing::draw_row(&mut canvas, Point::new(0, y - 1), row)
            }
        }
        .map_err(|problem| problem.at(line.number))?;
    }
    if y == 0 {
        return Err(Problem::NotAPattern.into());
    }
    let cells = header.place(listing::checked(canvas.finish())?, None);
    Ok(header.into_world(cells)?)
}

fn note(header: &mut Header, comment: &[u8]) -> Result<(), Problem> {
    if let Some(name) = comment.strip_prefix(b"Name:") {
        header.name(name);
    } else if let Some(author) = comment.strip_prefix(b"Author:") {
        header.author(author);
    } else if let Some(rule) = comment.strip_prefix(b"Rule:") {
        header.set_rule(rule)?;
    } else {
        header.comment(comment);
    }
    Ok(())
}

pub(super) fn write(world: &World) -> Option<String> {
    let mut out = String::new();
    write_about(&mut out, world.about(), ["!Name:", "!Author:", "!"]);
    if (world.rule(), world.topology()) != (Rule::LIFE, Topology::Plane) {
        writeln!(out, "!Rule: {}{}", world.rule(), world.topology()).ok()?;
    }
    // Some readers skip an empty line, so an empty row gets a dot.
    let (mut x, mut y) = (0, 0);
    listing::for_each_run(world.cells(), |run| {
        let rows = run.y - y;
        let gap = if rows == 0 { run.x - x } else { run.x };
        if out.len() as u64 + 2 * rows + gap + run.length >= MAX_FILE_BYTES as u64 {
            return None;
        }
        out.extend((0..rows).map(|row| if row == 0 { "\n" } else { ".\n" }));
        out.extend(repeat_n('.', gap as usize).chain(repeat_n('O', run.length as usize)));
        (x, y) = (run.x + run.length, run.y);
        Some(())
    })?;
    out += if world.cells().is_empty() { ".\n" } else { "\n" };
    Some(out)
}
