//! Every family of rules: how each is written, and what it does to one cell.
//! `docs/hobbyists/life-rules.md` lists them.

mod definition;
mod error;
mod find;
mod foreign;
mod foreign_notation;
mod law;
mod legend;
mod marks;
mod ranged;
mod table;
#[cfg(test)]
mod tests;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use definition::Definition;
pub use definition::Family;
pub use error::{AutomatonError, RuleFileFault};
pub use find::{NoRuleFiles, RuleFiles};
pub use foreign::ForeignFamily;
pub use ranged::Tiling;
use table::RuleFile;
pub(crate) use {
    error::at_line,
    law::Law,
    marks::{Marks, investigator},
    ranged::{Kernel, Ranged},
    table::Tree,
};

use crate::geometry::Point;
pub(crate) use crate::rule::map::{Counts, Map, Neighbourhood};
use crate::rule::{Rule, notation};
use crate::space::Space;

/// A rule of any family. It prints in its canonical notation, and a clone costs a word.
#[derive(Clone)]
pub struct Automaton(Arc<Definition>);

impl Automaton {
    /// The most that a `.rule` file may hold.
    pub const MAX_FILE_BYTES: usize = RuleFile::MAX_BYTES;

    /// The rule that a text names, by its notation, by a file, or by a well-known name.
    /// [`FromStr`] does the same without files.
    pub fn find(text: &str, files: &dyn RuleFiles) -> Result<Self, AutomatonError> {
        find::find(text, files).map(Self::new)
    }

    /// The rule that the text of a `.rule` file defines.
    pub fn from_rule_file(text: &str) -> Result<Self, AutomatonError> {
        find::from_file(text).map(Self::new)
    }

    /// The text of the `.rule` file that it came from. `None` if it is built in.
    pub fn rule_file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    /// Its well-known name, such as `HighLife` or `Star Wars`.
    pub fn name(&self) -> Option<&'static str> {
        self.life_like().map_or_else(|| find::name_of(&self.0.canonical), Rule::name)
    }

    /// Its family.
    pub fn family(&self) -> Family {
        self.0.family
    }

    /// Whether its odd states are the live cells, and its even ones trails and labels.
    pub fn has_marks(&self) -> bool {
        matches!(self.family(), Family::History | Family::Super)
    }

    /// The same rule as a [`Rule`], if that can say all about it.
    pub fn life_like(&self) -> Option<Rule> {
        self.0.life_like
    }

    /// How many states a cell has, from 2 to 256. State 0 is empty.
    pub fn states(&self) -> u16 {
        self.law().states()
    }

    /// How far a cell sees.
    pub fn range(&self) -> u32 {
        if let Law::Ranged(ranged) = self.law() { ranged.range() } else { 1 }
    }

    /// The shape of its cells.
    pub fn tiling(&self) -> Tiling {
        self.law().tiling()
    }

    /// What the rule calls a state. Built-in names are in English.
    pub fn state_name(&self, state: u8) -> Option<&str> {
        self.0.legend.name(state)
    }

    /// A state's red, green and blue, unless the rule leaves that to whoever draws it.
    pub fn state_colour(&self, state: u8) -> Option<[u8; 3]> {
        self.0.legend.colour(state)
    }

    /// The History rule of a two-state rule that has one. Cells keep their states.
    pub fn with_history(&self) -> Option<Self> {
        let plain = self.0.file.is_none().then(|| Definition::respelled(&self.0.canonical))?;
        Definition::from_notation(&(plain + Marks::History.word()))?.ok().map(Self::new)
    }

    /// A History rule that treats live and dead cells as this one does, however it is written.
    /// `None` unless it has two states, sees the nearest eight cells, and has no B0.
    pub fn tracer(&self) -> Option<Self> {
        let is_plain = self.states() == 2
            && self.family() != Family::LargerThanLife
            && !self.law().alternates();
        let map = is_plain.then(|| {
            Map::from_fn(Neighbourhood::Moore, |cells| {
                self.next(0, Point::default(), |dx, dy| (cells >> (4 - 3 * dy - dx) & 1) as u8) != 0
            })
        })?;
        Definition::from_notation(&(notation::spelled_out(&map) + Marks::History.word()))?
            .ok()
            .map(Self::new)
    }

    /// The two-state rule under a History or Super rule. A cell's state becomes `state & 1`.
    pub fn without_history(&self) -> Option<Self> {
        let Law::Marked { marks: marks @ (Marks::History | Marks::Super), .. } = self.law() else {
            return None;
        };
        let plain = self.0.canonical.strip_suffix(marks.word())?;
        Definition::respelled(plain).parse().ok()
    }

    /// Whether it runs there. Larger than Life has only the plane, and walls or a plain torus
    /// whose sides are at least twice its range.
    pub fn allows(&self, space: Space) -> bool {
        match space {
            _ if self.family() != Family::LargerThanLife => true,
            Space::Plane => true,
            Space::Walls(size) | Space::Torus(size) => {
                size.width().min(size.height()) >= 2 * self.range()
            }
            _ => false,
        }
    }

    /// The state that the cell `at` has after `generation`, worked out the plain way.
    /// `cell(dx, dy)` gives the states around it, which must be below [`Self::states`]. Only
    /// triangles heed `at`, which on a bounded grid counts from its top left cell.
    pub fn next(&self, generation: u64, at: Point, cell: impl Fn(i32, i32) -> u8) -> u8 {
        self.law().next(generation, at, cell)
    }

    /// Whether it has letters for six neighbours, which Golly cannot read.
    pub(crate) fn is_beyond_golly(&self) -> bool {
        let Definition { canonical, family, .. } = &*self.0;
        let plain = canonical.split_once('H').map_or("", |(plain, _)| plain);
        let is_counted = *family != Family::Table && !canonical.starts_with("MAP");
        is_counted && self.tiling() == Tiling::Hexagonal && plain.contains(['m', 'o', 'p'])
    }

    pub(crate) fn law(&self) -> &Law {
        &self.0.law
    }

    fn new(definition: Definition) -> Self {
        Self(Arc::new(definition))
    }
}

impl FromStr for Automaton {
    type Err = AutomatonError;

    fn from_str(text: &str) -> Result<Self, AutomatonError> {
        Self::find(text, &NoRuleFiles)
    }
}

impl From<Rule> for Automaton {
    fn from(rule: Rule) -> Self {
        Self::new(rule.into())
    }
}

impl Default for Automaton {
    fn default() -> Self {
        static CONWAY: LazyLock<Automaton> = LazyLock::new(|| Rule::LIFE.into());
        CONWAY.clone()
    }
}

impl PartialEq for Automaton {
    fn eq(&self, other: &Self) -> bool {
        let (own, other) = (&self.0, &other.0);
        Arc::ptr_eq(own, other) || (own.canonical == other.canonical && own.file == other.file)
    }
}

impl Eq for Automaton {}

impl Hash for Automaton {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.canonical.hash(state);
    }
}

impl fmt::Display for Automaton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.canonical)
    }
}

impl fmt::Debug for Automaton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
