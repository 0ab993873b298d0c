//! Draws a state, and changes nothing.

mod board;
mod border;
mod daily;
mod dialog;
mod editor;
mod graph;
mod inks;
mod large_cell;
mod map;
mod picture;
mod pixels;
mod rulers;
mod small_cells;
mod speech;
mod spot;

use game::{Description, Look, Picture};
pub(crate) use picture::poster;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::play::{NewWorld, Stage};

pub(crate) fn draw(stage: &Stage, area: Rect, buf: &mut Buffer, look: &Look) {
    match stage {
        Stage::NewWorld(form) => draw_form(form, area, buf, look),
        Stage::Gallery(gallery) => dialog::gallery(gallery, area, buf, look),
        Stage::Editor(editor) => editor::draw(editor, area, buf, look),
        Stage::Daily(daily) => daily::draw(daily, area, buf, look),
    }
}

pub(crate) fn describe(stage: &Stage, out: &mut Description, look: &Look) {
    match stage {
        Stage::NewWorld(form) => match &form.gallery {
            Some(gallery) => dialog::describe_gallery(gallery, out, look),
            None => dialog::describe_sheet(&form.sheet, out, look),
        },
        Stage::Gallery(gallery) => dialog::describe_gallery(gallery, out, look),
        Stage::Editor(editor) => speech::describe(editor, out, look),
        Stage::Daily(daily) => daily::describe(daily, out, look),
    }
}

pub(crate) fn picture(stage: &Stage, area: Rect, look: &Look) -> Option<Picture> {
    let Stage::Editor(editor) = stage else { return None };
    pixels::picture(editor, area, look)
}

fn draw_form(form: &NewWorld, area: Rect, buf: &mut Buffer, look: &Look) {
    match &form.gallery {
        Some(gallery) => dialog::gallery(gallery, area, buf, look),
        None => dialog::sheet(&form.sheet, area, buf, look),
    }
}
