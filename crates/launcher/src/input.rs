//! What the player does.

use game::{Gesture, Key, Pointer, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum UserInput {
    Key(Key),
    Pointer(Pointer),
    /// The sideways wheel, which only games take.
    Sideways(Side),
    Paste(String),
}

impl UserInput {
    /// Whether the player began something new, and did not only finish a click.
    pub(crate) fn is_deliberate(&self) -> bool {
        !matches!(
            self,
            Self::Pointer(Pointer { gesture: Gesture::Drag(_) | Gesture::Release(_), .. })
        )
    }
}
