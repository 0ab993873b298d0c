//! What files say beside their cells: rule, grid, generation, name, author and comments.

use std::num::IntErrorKind;

use super::error::Cause;
use super::text;
use super::warning::Warning;
use crate::automaton::Automaton;
use crate::cells::{Budget, Cells};
use crate::geometry::{Area, Rect};
use crate::physics::Physics;
use crate::space::Space;
use crate::world::{About, World};

/// Further comments are dropped: a file of nothing else would take many times its size.
const MAX_COMMENTS: usize = 100_000;

/// What a pattern file held.
#[derive(Clone, Debug)]
pub struct Decoded {
    /// The world.
    pub world: World,
    /// What the player should be told.
    pub warnings: Vec<Warning>,
}

/// Reads a rule with its grid, as in `B3/S23:T30,20`.
pub(super) type FindPhysics<'a> = &'a dyn Fn(&str) -> Result<Physics, Cause>;

pub(super) struct Header<'a> {
    pub(super) budget: &'a Budget<'a>,
    pub(super) automaton: Automaton,
    pub(super) space: Space,
    pub(super) warnings: Vec<Warning>,
    find: FindPhysics<'a>,
    /// As it was written.
    rule: Option<String>,
    rules_read: usize,
    generation: u64,
    about: About,
}

impl<'a> Header<'a> {
    pub(super) fn new(find: FindPhysics<'a>, budget: &'a Budget<'a>) -> Self {
        Self {
            budget,
            automaton: Automaton::default(),
            space: Space::Plane,
            warnings: Vec::new(),
            find,
            rule: None,
            rules_read: 0,
            generation: 0,
            about: About::default(),
        }
    }

    pub(super) fn set_rule(&mut self, rule: &str) -> Result<(), Cause> {
        /// Finding a rule may mean compiling a table, so a file cannot ask for ever.
        const MOST: usize = 16;
        let rule = text::short(rule.trim())?;
        if self.rule.as_deref() == Some(rule) {
            return Ok(());
        }
        self.rules_read += 1;
        if self.rules_read > MOST {
            return Err(Cause::NotAPattern);
        }
        let Physics { automaton, space } = (self.find)(rule)?;
        (self.automaton, self.space) = (automaton, space.unwrap_or_default());
        self.rule = Some(rule.into());
        Ok(())
    }

    /// Takes a rule that the file spells out, and the grid as it would follow a rule's name.
    pub(super) fn set_automaton(&mut self, automaton: Automaton, grid: &str) -> Result<(), Cause> {
        self.set_rule(grid)?;
        self.automaton = automaton;
        Ok(())
    }

    pub(super) fn has_rule(&self) -> bool {
        self.rule.is_some()
    }

    pub(super) fn set_generation(&mut self, number: &str) -> Result<(), Cause> {
        let generation = text::short(number)?.trim().replace(',', "").parse::<u64>();
        self.generation = generation.map_err(|error| match error.kind() {
            IntErrorKind::PosOverflow => Cause::GenerationTooLarge,
            _ => Cause::MalformedNumber,
        })?;
        Ok(())
    }

    /// Takes a `#` line that means nothing else in its format.
    pub(super) fn note(&mut self, line: &str) -> Result<(), Cause> {
        match line.as_bytes() {
            [b'#', b'N', b' ' | b'\t', ..] => self.name(&line[3..]),
            [b'#', b'O', b' ' | b'\t', ..] => self.author(&line[3..]),
            [b'#', b'C' | b'c' | b'D', ..] => self.comment(&line[2..]),
            _ => self.comment(line.strip_prefix('#').unwrap_or(line)),
        }
    }

    pub(super) fn name(&mut self, text: &str) -> Result<(), Cause> {
        if self.about.name.is_some() {
            return self.comment(text);
        }
        self.about.name = self.label(text)?;
        Ok(())
    }

    pub(super) fn author(&mut self, text: &str) -> Result<(), Cause> {
        if self.about.author.is_some() {
            return self.comment(text);
        }
        self.about.author = self.label(text)?;
        Ok(())
    }

    pub(super) fn comment(&mut self, text: &str) -> Result<(), Cause> {
        if self.about.comments.len() < MAX_COMMENTS {
            self.budget.spend(text.len() + 2 * size_of::<String>())?;
            self.about.comments.push(one_line(text.strip_prefix(' ').unwrap_or(text)));
        }
        Ok(())
    }

    fn label(&self, text: &str) -> Result<Option<String>, Cause> {
        self.budget.spend(text.len())?;
        Ok(Some(one_line(text.trim())).filter(|text| !text.is_empty()))
    }

    /// For cells that were read from (0, 0), in a file that gives no position. A bounded grid
    /// centres them by the size that the file states, and puts them in its top left corner if
    /// that size is no use.
    pub(super) fn place(&self, cells: Cells, stated: Option<[u64; 2]>) -> Cells {
        let sides = [self.space.width(), self.space.height()].map(|side| side.map(u64::from));
        if sides == [None; 2] {
            return cells;
        }
        let fits =
            |length: u64, side: Option<u64>| (1..=side.unwrap_or(u64::MAX)).contains(&length);
        let corner = stated.map(|[width, height]| {
            let usable = fits(width, sides[0]) && fits(height, sides[1]);
            let frame = if usable { [width, height] } else { sides.map(|side| side.unwrap_or(0)) };
            frame.map(|length| -i128::from(length / 2))
        });
        self.place_at(cells, corner)
    }

    /// Cells that would then lie outside the grid are centred in it instead.
    pub(super) fn place_at(&self, cells: Cells, corner: Option<[i128; 2]>) -> Cells {
        let placed = corner.map(|[x, y]| cells.clone().moved(x, y));
        placed.filter(|cells| cells.lies_in(self.space.area())).unwrap_or_else(|| {
            let Some(Rect { left, top, width, height }) = cells.bounds() else { return cells };
            let start = |from: i64, length: u64| -i128::from(from) - i128::from(length / 2);
            cells.moved(start(left, width), start(top, height))
        })
    }

    pub(super) fn finish(self, cells: Cells) -> Result<Decoded, Cause> {
        if !cells.lies_in(Area::UNIVERSE) {
            return Err(Cause::OutOfRange);
        }
        if !cells.lies_in(self.space.area()) {
            return Err(Cause::OutsideGrid);
        }
        let (state, states) = (cells.highest_state().into(), self.automaton.states());
        if state >= states {
            return Err(Cause::NoSuchState { state, states });
        }
        let mut world = World::new(self.automaton, self.space);
        world.set_cells(cells);
        world.set_generation(self.generation);
        world.set_about(self.about);
        Ok(Decoded { world, warnings: self.warnings })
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

fn one_line(text: &str) -> String {
    text.trim_end_matches(|c: char| c.is_control() || text::is_blank(c))
        .replace(char::is_control, " ")
}
