//! What was cut or copied: for this world, for the next, and for other programs.

use game::{Message, message, tr};
use life_engine::{Rect, Universe};

use super::context::Context;
use super::wording;
use crate::rules::{Source, Stamp, clipboard_text, keepsake};

#[derive(Default)]
pub(super) struct Clipboard(Option<Stamp>);

/// Cells in every form that a copy needs. Making it can take long.
pub(super) struct Clipping {
    stamp: Stamp,
    /// For the terminal's clipboard, unless it is too long.
    text: Option<String>,
    /// For the next world, likewise.
    kept: Option<String>,
}

impl Clipping {
    pub(super) fn of(world: &Universe, frame: Rect, is_cut: bool) -> Self {
        let source = if is_cut { Source::Rearranged } else { Source::Clipboard };
        let (stamp, rule) = (Stamp::framed(world, frame, source), world.automaton());
        Self { text: clipboard_text(&stamp.cells, rule), kept: keepsake(&stamp.cells, rule), stamp }
    }
}

impl Clipboard {
    pub(super) fn copy(&mut self, Clipping { stamp, text, kept }: Clipping, cx: &mut Context) {
        if let Some(text) = text {
            let cells = |lang| wording::cells(stamp.cells.population(), lang);
            cx.notify(Message::build(|lang| tr!(lang, "Copied {}", "Copiou {}", cells(lang))));
            cx.copy(text);
        } else {
            cx.notify(message!(
                "Copied, but too large to paste outside the game",
                "Copiado, mas grande demais para colar fora do jogo"
            ));
        }
        cx.change_progress(move |progress| progress.clipboard.clone_from(&kept));
        self.0 = Some(stamp);
    }

    /// Takes what was pasted into the terminal, so that it can be pasted again.
    pub(super) fn set(&mut self, stamp: Stamp) {
        self.0 = Some(stamp);
    }

    /// What was copied here, or else in an earlier world.
    pub(super) fn paste(&mut self, cx: &Context) -> Option<Stamp> {
        if self.0.is_none() {
            let world = life_engine::save::decode(cx.progress().clipboard.as_deref()?).ok()?;
            self.0 = Stamp::of(&world, Source::Clipboard);
        }
        let stamp = self.0.clone();
        // Only the first paste after a cut is a mere move.
        self.0.as_mut()?.source = Source::Clipboard;
        stamp
    }
}
