//! How much work the solver may do.

/// How long the solver may count before it settles for an estimate.
#[derive(Clone, Copy, Debug)]
pub enum Effort {
    /// Short enough to run between two keys.
    Interactive,
    /// Up to a second or so.
    Thorough,
}

impl Effort {
    pub(super) fn budget(self) -> Budget {
        Budget(match self {
            Self::Interactive => 4_000_000,
            Self::Thorough => 50_000_000,
        })
    }
}

/// Work left, in units of a few nanoseconds. Unlike a clock, it gives the same answer every time.
pub(super) struct Budget(pub(super) usize);

impl Budget {
    /// `None` once the work has run out.
    pub(super) fn spend(&mut self, units: usize) -> Option<()> {
        self.0 = self.0.saturating_sub(units);
        (self.0 > 0).then_some(())
    }
}
