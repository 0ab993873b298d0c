//! Draws the cells.

use game::{Hue, Look, Shade, paint};
use ratatui::buffer::Buffer;

use super::face::{Backing, Face};
use super::odds;
use super::palette::Palette;
use crate::layout::Stage;
use crate::play::Play;

pub(super) fn draw(play: &Play, stage: &Stage, buf: &mut Buffer, look: Look) {
    let palette = Palette::of(look);
    let is_large = stage.pitch.height > 1;
    let shows_cursor = play.board().outcome().is_none()
        || play.round.coach.shows_odds
        || stage.visible != play.board().shape();
    paint::fill(buf, stage.field, " ", palette.ground(false));
    let green_limit = odds::green_limit(play);
    for cell in stage.cells() {
        let face = Face::of(play, cell, green_limit);
        let place = stage.place(cell);
        // Small cells have no gaps between them, so they alternate like a chessboard.
        let is_odd =
            if is_large { play.board().is_open(cell) } else { (cell.row ^ cell.column) & 1 == 1 };
        let is_cursor = shows_cursor && cell == play.cursor.cell;
        let (style, edge) = match palette.paint(face, is_odd) {
            _ if is_cursor && face != Face::Fatal => palette.raised(Hue::Yellow, Shade::Bright),
            paint => paint,
        };
        let texture = palette.texture().filter(|_| face == Face::Covered && is_large);
        paint::fill(buf, place, texture.unwrap_or(" "), style);
        if is_large {
            let (symbol, ground) = (if edge.is_some() { "▀" } else { " " }, palette.ground(false));
            let style = edge.map_or(ground, |edge| ground.fg(edge));
            paint::fill(buf, paint::row(place, stage.pitch.height - 1), symbol, style);
        }
        let centre = stage.centre(cell);
        let (x, y) = (centre.x - place.x, centre.y - place.y);
        let is_crowded = place.width == 2 && !is_cursor && !look.ascii;
        let label = match face {
            // Beside a number, colours keep full-size figures apart.
            Face::Odds(percent, backing)
                if is_crowded && (backing == Backing::Cover || !look.has_color()) =>
            {
                odds::staggered(percent, is_odd)
            }
            _ => texture.map_or_else(|| face.label(place.width, look), str::to_owned),
        };
        let is_narrow = label.chars().count() == 1;
        let is_percent = matches!(face, Face::Odds(..));
        paint::text(buf, place, x.saturating_sub(is_percent.into()), y, &label, style);
        if is_cursor && place.width > 2 && is_narrow {
            paint::text(buf, place, x - 1, y, &format!("[{label}]"), style);
        }
    }
}
