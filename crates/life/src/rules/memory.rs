//! How the `memory` setting is shared out.

use life_engine::Limits;

/// The cap on memory, in bytes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Memory(usize);

impl Memory {
    pub(crate) fn from_mib(mib: usize) -> Self {
        Self(mib.saturating_mul(1 << 20))
    }

    /// A half is for stepping.
    pub(crate) fn stepper(self) -> Limits {
        Limits { memory: self.0 / 2, ..Limits::default() }
    }

    /// The bytes beyond which a world runs no further. Three eighths of the cap are for the worlds
    /// on show, on their way out and being saved, whose text takes several times their size.
    pub(crate) fn world(self) -> usize {
        // The program itself, and the wordier text of a small world, weigh on a small cap.
        self.0.saturating_sub(48 << 20).max(self.0 / 4) / 16
    }

    /// What reading a file may allocate.
    pub(crate) fn reading(self) -> usize {
        self.0
    }

    /// What a long edit or a paste may allocate. The world stands still meanwhile.
    pub(crate) fn editing(self) -> usize {
        self.0 / 2
    }

    pub(crate) fn undo(self) -> usize {
        self.0 / 8
    }
}
