//! Drawing whatever the game is at.

use game::{Keymap, Look};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{daily, dialog, editor};
use crate::play::{NewWorld, Stage};

pub(crate) fn draw(stage: &Stage, keys: &Keymap, area: Rect, buf: &mut Buffer, look: &Look) {
    match stage {
        Stage::NewWorld(form) => draw_form(form, area, buf, look),
        Stage::Editor(editor) => editor::draw(editor, keys, area, buf, look),
        Stage::Daily(daily) => daily::draw(daily, keys, area, buf, look),
    }
}

fn draw_form(form: &NewWorld, area: Rect, buf: &mut Buffer, look: &Look) {
    match &form.library {
        Some(library) => dialog::library(library, area, buf, look),
        None => dialog::sheet(&form.sheet, area, buf, look),
    }
}
