//! Which of a world is the player's own, so that it is never lost and can earn medals.

/// Where the cells of a change come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// Drawn or erased one by one.
    Hand,
    /// They were there already, and are moved, thinned out or put under other laws.
    Rearranged,
    Clipboard,
    Library,
    Chance,
}

/// What the player has put into a world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Authorship {
    /// Whether every cell stems from the player's drawing.
    pub(crate) is_hand_drawn: bool,
    /// Whether the start holds work of which no copy has been kept.
    pub(crate) has_work_at_start: bool,
    /// Whether there is such work from after the world began to run.
    pub(crate) has_later_work: bool,
}

impl Authorship {
    /// Counts a change to a world that `was_empty`, made at its start or later.
    pub(super) fn note(&mut self, source: Source, was_empty: bool, is_at_start: bool) {
        self.is_hand_drawn = match source {
            Source::Hand => self.is_hand_drawn || was_empty,
            Source::Rearranged => self.is_hand_drawn,
            Source::Clipboard | Source::Library | Source::Chance => false,
        };
        let is_work = match source {
            Source::Hand | Source::Clipboard => true,
            // One pattern alone can be picked again; two are a construction.
            Source::Library => !was_empty,
            Source::Rearranged | Source::Chance => false,
        };
        if is_at_start {
            self.has_work_at_start |= is_work;
            self.has_later_work = false;
        } else {
            self.has_later_work |= is_work;
        }
    }
}
