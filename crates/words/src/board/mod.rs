//! Draws a phrase as a map of letters and spaces, as large as its place allows.

mod font;
mod layout;

use game::{Look, Role, paint, typography};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_segmentation::UnicodeSegmentation;

use crate::Letter;
use font::Glyph;
pub(crate) use layout::{Layout, Size};

/// One character of a phrase, as it is spelled.
#[derive(Clone, Debug)]
pub(crate) struct Tile {
    pub(crate) capital: String,
    pub(crate) letter: Option<Letter>,
}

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

impl Tile {
    pub(crate) fn all_of(text: &str) -> impl Iterator<Item = Self> {
        text.graphemes(true).map(|grapheme| {
            // ß has no capital of its own length.
            let capital = Some(grapheme.to_uppercase())
                .filter(|capital| capital.graphemes(true).count() == 1);
            let capital = capital.unwrap_or_else(|| grapheme.to_owned());
            Self { capital, letter: grapheme.chars().find_map(Letter::new) }
        })
    }

    fn is_space(&self) -> bool {
        self.capital == " "
    }
}

impl Size {
    /// The part of a tile that the cursor covers.
    pub(crate) fn below_accents(self, place: Rect) -> Rect {
        let accent_rows = if let Self::Pixels(scale) = self { scale } else { 0 };
        paint::part(place, 0, accent_rows, place.width, place.height)
    }

    /// Draws one tile in the place that a [`Layout`] gave it.
    pub(crate) fn draw(
        self,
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
        match self {
            Self::Pixels(scale) => {
                let glyph = Glyph::of(face.text).unwrap_or_default();
                let (line, line_style) = match face.state {
                    State::Given => ("", face.style),
                    State::Found => ("#####", look.style(Role::Border)),
                    State::Open if face.text.is_empty() => ("#####", face.style),
                    State::Open => ("##.##", face.style),
                };
                let underlined = glyph.underlined(line);
                draw_pixels(place, buf, scale, |x, y| {
                    let style = if glyph.is_lit(x, y) { face.style } else { line_style };
                    underlined.is_lit(x, y).then_some(style)
                });
                if glyph == Glyph::default() {
                    plain(buf, "", face.style);
                }
            }
            Self::Boxed(_) if tile.letter.is_some() => {
                let (kind, style) = if face.state == State::Open {
                    (BorderType::Rounded, look.style(Role::Border))
                } else {
                    (BorderType::Thick, face.style)
                };
                let frame = Block::bordered().border_type(kind).border_style(style);
                frame.render(place.intersection(buf.area), buf);
                plain(buf, "_", face.style);
            }
            Self::Boxed(_) | Self::Spaced | Self::Tight => {
                let is_written_in = face.state == State::Open && !face.text.is_empty();
                // Underscores that touch cannot be counted.
                let blank = if self == Self::Tight { "•" } else { "_" };
                plain(buf, blank, if is_written_in { face.style.underlined() } else { face.style });
            }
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
            layout.size.draw(tile, face, place, buf, look);
        }
    } else {
        let lines = typography::wrap(text, area.width);
        let area = paint::centered(area, area.width, lines.len() as u16);
        for (y, line) in (0..).zip(lines) {
            paint::centered_line(buf, area, y, Line::styled(line, style.bold()));
        }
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
        layout.size.draw(tile, face, place, buf, look);
    }
}

/// Fills `area` with square pixels, each `scale` columns wide. `pixel` gives the lit ones a style.
pub fn draw_pixels(
    area: Rect,
    buf: &mut Buffer,
    scale: u16,
    pixel: impl Fn(u16, u16) -> Option<Style>,
) {
    let scale = scale.max(1);
    for at in area.intersection(buf.area).positions() {
        let half =
            |lower: u16| pixel((at.x - area.x) / scale, ((at.y - area.y) * 2 + lower) / scale);
        let (symbol, style) = match (half(0), half(1)) {
            (Some(style), Some(_)) => ("█", style),
            (Some(style), None) => ("▀", style),
            (None, Some(style)) => ("▄", style),
            (None, None) => continue,
        };
        buf[at].set_symbol(symbol).set_style(style);
    }
}
