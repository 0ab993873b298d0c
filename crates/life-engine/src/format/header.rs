//! What files say beside their cells: rule, grid, generation, name, author and comments.

use std::num::IntErrorKind;

use super::Problem;
use super::text::readable;
use crate::cells::Cells;
use crate::geometry::{Area, Rect};
use crate::rule::Rule;
use crate::topology::{Size, Surface, Topology};
use crate::universe::About;
use crate::world::World;

/// Further comments are dropped: a file of nothing else would take many times its size.
const MAX_COMMENTS: usize = 100_000;

#[derive(Default)]
pub(super) struct Header {
    rule: Rule,
    topology: Topology,
    generation: u64,
    about: About,
}

impl Header {
    /// Takes a rule with its grid, as in `B3/S23:T30,20`.
    pub(super) fn set_rule(&mut self, text: &[u8]) -> Result<(), Problem> {
        let text = readable(text);
        let (rule, grid) = text.split_once(':').unwrap_or((&text, ""));
        let rule = if rule.trim().is_empty() { Rule::LIFE } else { rule.parse()? };
        (self.rule, self.topology) = (rule, topology(grid)?);
        Ok(())
    }

    pub(super) fn set_generation(&mut self, text: &[u8]) -> Result<(), Problem> {
        self.generation = match readable(text).trim().replace(',', "").parse::<u64>() {
            Ok(generation) => generation,
            Err(e) if *e.kind() == IntErrorKind::PosOverflow => {
                return Err(Problem::GenerationTooLarge);
            }
            Err(_) => return Err(Problem::MalformedNumber),
        };
        Ok(())
    }

    /// Takes a `#` line that means nothing else in its format.
    pub(super) fn note(&mut self, line: &[u8]) {
        match line {
            [b'#', b'N', b' ' | b'\t', name @ ..] => self.name(name),
            [b'#', b'O', b' ' | b'\t', author @ ..] => self.author(author),
            [b'#', b'C' | b'c' | b'D', text @ ..] | [b'#', text @ ..] => self.comment(text),
            _ => {}
        }
    }

    pub(super) fn name(&mut self, text: &[u8]) {
        match self.about.name {
            None => self.about.name = label(text),
            Some(_) => self.comment(text),
        }
    }

    pub(super) fn author(&mut self, text: &[u8]) {
        match self.about.author {
            None => self.about.author = label(text),
            Some(_) => self.comment(text),
        }
    }

    pub(super) fn comment(&mut self, text: &[u8]) {
        if self.about.comments.len() < MAX_COMMENTS {
            let text = readable(text.strip_prefix(b" ").unwrap_or(text));
            self.about.comments.push(one_line(&text));
        }
    }

    /// For cells that were read from (0, 0), in a file that gives no position. A bounded grid
    /// centres them by the size that the file states, or by their own if that one is no use.
    pub(super) fn place(&self, cells: Cells, stated: Option<(u64, u64)>) -> Cells {
        let (Some(grid), Some(bounds)) = (self.topology.grid(), cells.bounds()) else {
            return cells;
        };
        let centred = |frame: Rect| {
            let start = |from: i64, length: u64| -i128::from(from) - i128::from(length / 2);
            cells.clone().moved(start(frame.left, frame.width), start(frame.top, frame.height))
        };
        let by_header = stated.map(|size| match size {
            (0, _) | (_, 0) => centred(Rect::new(0, 0, grid.width, grid.height)),
            (width, height) => centred(Rect::new(0, 0, width, height)),
        });
        by_header.filter(|cells| cells.lies_in(grid.into())).unwrap_or_else(|| centred(bounds))
    }

    pub(super) fn into_world(self, cells: Cells) -> Result<World, Problem> {
        if !cells.lies_in(Area::UNIVERSE) {
            return Err(Problem::OutOfRange);
        }
        if !cells.lies_in(self.topology.area()) {
            return Err(Problem::OutsideGrid);
        }
        let mut world = World::new(self.rule, self.topology);
        world.set_cells(cells);
        world.set_generation(self.generation);
        world.set_about(self.about);
        Ok(world)
    }
}

fn topology(grid: &str) -> Result<Topology, Problem> {
    let grid: String = grid.to_ascii_uppercase().split_whitespace().collect();
    let refuse = |surface| Err(Problem::UnsupportedSurface(surface));
    let (wraps, size) = match grid.split_at_checked(1) {
        None if grid.is_empty() => return Ok(Topology::Plane),
        Some(("K", _)) => return refuse(Surface::KleinBottle),
        Some(("C", _)) => return refuse(Surface::CrossSurface),
        Some(("S", _)) => return refuse(Surface::Sphere),
        Some(("T", size)) if size.contains(['+', '-']) => return refuse(Surface::ShiftedTorus),
        Some(("T", size)) => (true, size),
        Some(("P", size)) => (false, size),
        _ => return Err(Problem::MalformedGrid),
    };
    let length = |text: &str| {
        text.parse::<u32>().map_err(|error| match error.kind() {
            IntErrorKind::PosOverflow => Problem::GridTooLarge,
            _ => Problem::MalformedGrid,
        })
    };
    let (width, height) = size.split_once(',').unwrap_or((size, size));
    match (length(width)?, length(height)?) {
        (0, 0) => Ok(Topology::Plane),
        (0, _) | (_, 0) => refuse(if wraps { Surface::Tube } else { Surface::Strip }),
        (width, height) => {
            let size = Size::new(width, height).ok_or(Problem::GridTooLarge)?;
            Ok(if wraps { Topology::Torus(size) } else { Topology::Walls(size) })
        }
    }
}

/// Writes the name, the author and the comments, each after its prefix.
pub(super) fn write_about(out: &mut String, about: &About, [name, author, comment]: [&str; 3]) {
    let name = about.name.iter().map(|text| (name, text));
    let author = about.author.iter().map(|text| (author, text));
    for (prefix, text) in name.chain(author).chain(about.comments.iter().map(|t| (comment, t))) {
        out.push_str(format!("{prefix} {}", one_line(text)).trim_end());
        out.push('\n');
    }
}

fn label(text: &[u8]) -> Option<String> {
    Some(one_line(readable(text).trim())).filter(|text| !text.is_empty())
}

fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ").trim_end().to_owned()
}
