//! Turning through the pages of a screen, by key or by a click on either side.

use game::{Key, Pointer};
use ratatui::layout::Rect;

#[derive(Clone, Copy)]
pub(super) enum Turn {
    Back,
    On,
}

impl Turn {
    pub(super) fn of_key(key: Key) -> Option<Self> {
        match key {
            Key::Left | Key::BackTab | Key::Char('h') => Some(Self::Back),
            Key::Right | Key::Tab | Key::Char('l') => Some(Self::On),
            _ => None,
        }
    }

    pub(super) fn of_click(pointer: Pointer, area: Rect) -> Option<Self> {
        pointer.is_click().then_some(if pointer.at.x < area.width / 2 {
            Self::Back
        } else {
            Self::On
        })
    }

    /// The page that it leads to. Pages go round.
    pub(super) fn from(self, page: usize, pages: usize) -> usize {
        let step = if matches!(self, Self::On) { 1 } else { pages.saturating_sub(1) };
        (page + step) % pages.max(1)
    }
}

/// A page's title, with arrows if there are others.
pub(super) fn turned_title(title: &str, pages: usize) -> String {
    if pages > 1 { format!("◂  {title}  ▸") } else { title.to_owned() }
}
