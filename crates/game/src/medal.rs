//! How a game describes its medals. The host counts toward them.

use crate::Text;

/// Something worth learning to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Medal {
    /// Its key in the medals file. It never changes.
    pub id: &'static str,
    /// Its name, of at most 28 columns.
    pub title: Text,
    /// How to win it, in a sentence of at most 66 columns.
    pub task: Text,
    /// The count that wins it.
    pub goal: u32,
}

impl Medal {
    /// A medal for doing something once.
    pub const fn new(id: &'static str, title: Text, task: Text) -> Self {
        Self { id, title, task, goal: 1 }
    }

    /// Makes it a medal for reaching a count.
    pub const fn goal(self, goal: u32) -> Self {
        Self { goal, ..self }
    }
}

/// A step toward a medal, to repeat on what is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advance {
    medal: Medal,
    step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    More(u32),
    Reached(u32),
}

impl Advance {
    pub(crate) fn by(medal: &Medal, more: u32) -> Self {
        Self { medal: *medal, step: Step::More(more) }
    }

    pub(crate) fn to(medal: &Medal, count: u32) -> Self {
        Self { medal: *medal, step: Step::Reached(count) }
    }

    /// The medal that it leads to.
    pub fn medal(&self) -> Medal {
        self.medal
    }

    /// The count after this step, which stops at the goal.
    pub fn apply(&self, count: u32) -> u32 {
        let reached = match self.step {
            Step::More(more) => count.saturating_add(more),
            Step::Reached(reached) => count.max(reached),
        };
        reached.min(self.medal.goal)
    }
}
