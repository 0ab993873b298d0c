//! Draws the cells.

use game::{Hue, Look, Shade, paint};
use ratatui::buffer::Buffer;

use super::face::{Backing, Face, faces};

use super::palette::Palette;
use crate::layout::Layout;
use crate::play::BoardView;

pub(super) fn draw(view: BoardView, layout: &Layout, buf: &mut Buffer, look: &Look) {
    let palette = Palette::of(look);
    let is_large = layout.has_large_cells();
    let shows_cursor = view.board.ending().is_none()
        || view.coach.odds().is_some()
        || layout.visible != view.board.shape();
    paint::fill(buf, layout.field, " ", palette.ground(false));
    for (cell, face) in faces(view, layout.cells()) {
        let place = layout.place(cell);
        let face = match face {
            Face::Odds(_, Backing::Flag) if !is_large => Face::Flag,
            face => face,
        };
        // Small cells have no gaps between them, so they alternate like a chessboard.
        let is_odd =
            if is_large { view.board.is_open(cell) } else { (cell.row ^ cell.column) & 1 == 1 };
        let is_cursor = shows_cursor && cell == view.cursor.cell;
        let (style, edge) = match palette.paint(face, is_odd) {
            _ if is_cursor && !matches!(face, Face::Fatal | Face::Pressed) => {
                palette.raised(Hue::Yellow, Shade::Bright)
            }
            paint => paint,
        };
        let texture = palette.texture().filter(|_| face == Face::Covered && is_large);
        paint::fill(buf, place, texture.unwrap_or(" "), style);
        if is_large {
            let (symbol, ground) = (if edge.is_some() { "▀" } else { " " }, palette.ground(false));
            let style = edge.map_or(ground, |edge| ground.fg(edge));
            paint::fill(buf, paint::row(place, layout.pitch.height - 1), symbol, style);
        }
        let label = match face {
            // A figure would run into the numbers beside it.
            Face::Odds(_, Backing::Beside(heat)) if !is_large => heat.sign(look).to_owned(),
            _ => texture.map_or_else(|| face.glyph(look), str::to_owned),
        };
        let centre = layout.centre(cell);
        let (x, y) = (centre.x - place.x, centre.y - place.y);
        let is_percent = matches!(face, Face::Odds(..)) && label.chars().count() > 1;
        paint::text(buf, place, x.saturating_sub(is_percent.into()), y, &label, style);
        if is_cursor && place.width > 2 && label.chars().count() == 1 {
            paint::text(buf, place, x - 1, y, &format!("[{label}]"), style);
        }
    }
}
