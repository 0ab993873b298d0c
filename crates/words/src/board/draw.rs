//! Draws tiles, and any text in large capitals.

use game::raster::{Pixel, Raster};
use game::{Look, Role, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Widget};

use super::font::Glyph;
use super::layout::{Layout, Size, Tile};
use super::medium::draw_bold;

/// What a tile shows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Face<'a> {
    /// Empty for a blank.
    pub(crate) text: &'a str,
    pub(crate) style: Style,
    pub(crate) state: State,
}

/// Decides the line under a letter, or the box around it, so that colour is never the only cue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    /// Punctuation, or text with nothing left to find.
    Given,
    Found,
    /// Not found yet, whatever is written in it.
    Open,
}

/// Draws one tile in the place that a [`Layout`] gave it.
pub(crate) fn draw_tile(
    size: Size,
    tile: &Tile,
    face: Face<'_>,
    place: Rect,
    buf: &mut Buffer,
    look: &Look,
) {
    let plain = |buf: &mut Buffer, blank, style| {
        let text = if face.text.is_empty() { blank } else { face.text };
        paint::centered_line(buf, place, place.height / 2, Span::styled(text, style));
    };
    match size {
        Size::Pixels(scale) => {
            let glyph = Glyph::of(face.text).unwrap_or_default();
            let (line, line_style) = match face.state {
                State::Given => ("", face.style),
                State::Found => ("#####", look.style(Role::Border)),
                State::Open if face.text.is_empty() => ("#####", face.style),
                State::Open => ("##.##", face.style),
            };
            let underlined = glyph.underlined(line);
            Raster::new(place).scaled(scale).draw(buf, look, |x, y| {
                let style = if glyph.is_lit(x, y) { face.style } else { line_style };
                underlined.is_lit(x, y).then(|| Pixel::ink(style))
            });
            if glyph == Glyph::default() {
                plain(buf, "", face.style);
            }
        }
        Size::Boxed(_) if tile.letter.is_some() => {
            let (kind, style) = if face.state == State::Open {
                (BorderType::Rounded, look.style(Role::Border))
            } else {
                (BorderType::Thick, face.style)
            };
            let frame = Block::bordered().border_type(kind).border_style(style);
            frame.render(place.intersection(buf.area), buf);
            plain(buf, "_", face.style);
        }
        Size::Boxed(_) | Size::Spaced | Size::Tight => {
            let is_written_in = face.state == State::Open && !face.text.is_empty();
            // Underscores that touch cannot be counted.
            let blank = if size == Size::Tight { "•" } else { "_" };
            plain(buf, blank, if is_written_in { face.style.underlined() } else { face.style });
        }
    }
}

/// Writes `text` in the middle of `area`: in large capitals if they fit, and otherwise in bold.
pub fn draw_large(text: &str, area: Rect, buf: &mut Buffer, look: &Look, style: Style) {
    let tiles: Vec<_> = Tile::all_of(text).collect();
    let layout = Layout::largest(&tiles, area, look.ascii);
    if matches!(layout.size, Size::Pixels(_)) {
        for (tile, place) in tiles.iter().zip(layout.places) {
            let face = Face { text: &tile.capital, style, state: State::Given };
            draw_tile(layout.size, tile, face, place, buf, look);
        }
    } else {
        draw_bold(text, Alignment::Center, area, buf, style);
    }
}

pub(crate) fn fits_large(text: &str, area: Rect, look: &Look) -> bool {
    let tiles: Vec<_> = Tile::all_of(text).collect();
    matches!(Layout::largest(&tiles, area, look.ascii).size, Size::Pixels(_))
}

/// Draws `phrase` with only the letters of `found` on show, as a picture of a game.
pub fn draw_sample(phrase: &str, found: &str, area: Rect, buf: &mut Buffer, look: &Look) {
    let tiles: Vec<_> = Tile::all_of(phrase).collect();
    let layout = Layout::largest(&tiles, area, look.ascii);
    for (tile, place) in tiles.iter().zip(layout.places) {
        let is_open = tile.letter.is_some_and(|letter| !found.contains(char::from(letter)));
        let text = if is_open { "" } else { &tile.capital };
        let state = if is_open { State::Open } else { State::Found };
        let face = Face { text, style: look.style(Role::Strong), state };
        draw_tile(layout.size, tile, face, place, buf, look);
    }
}
