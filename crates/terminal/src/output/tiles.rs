//! A picture as rectangles, which go around whatever covers it.

use game::{Image, Picture};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::image::Pixels;

/// xterm shows no wider sixel, and keeps only 16.
const WIDEST: u16 = 1000;
const STRIPS: u16 = 5;
/// Kitty numbers no more rows or columns in one picture.
const MOST_CELLS: u16 = 288;

/// A picture, and the places where it shows.
pub(crate) struct Mosaic {
    pub(crate) picture: Picture,
    pub(crate) places: Vec<Rect>,
    pub(crate) pixels: Pixels,
}

/// The part of a picture that is in one place.
#[derive(PartialEq, Eq)]
pub(super) struct Tile {
    pub(super) place: Rect,
    pub(super) image: Image,
}

impl Mosaic {
    /// Paints the picture, and cuts it up. What it leaves unpainted has its first colour.
    pub(super) fn into_tiles(self) -> Vec<Tile> {
        let (area, cell) = (self.picture.area(), self.pixels.cell);
        let Image { width, pixels, mut colors, .. } = self.picture.paint();
        colors.resize(256, [0; 3]);
        let rows: Vec<_> = pixels.chunks(width.max(1)).collect();
        let tile = |place: Rect| {
            let across = |columns: u16| usize::from(columns) * usize::from(cell.width);
            let down = |rows: u16| usize::from(rows) * usize::from(cell.height);
            let (left, top, width) =
                (across(place.x - area.x), down(place.y - area.y), across(place.width));
            let mut pixels = vec![0; width * down(place.height)];
            for (cut, row) in pixels.chunks_mut(width).zip(rows.iter().skip(top)) {
                let row = &row[left.min(row.len())..row.len().min(left + width)];
                cut[..row.len()].copy_from_slice(row);
            }
            Tile { place, image: Image { width, pixels, colors: colors.clone() } }
        };
        self.places.into_iter().map(tile).collect()
    }
}

/// Blanks the cells that are left to a picture, and returns those in `area` as rectangles.
pub(crate) fn take_places(buf: &mut Buffer, area: Rect, cell: Size) -> Vec<Rect> {
    let area = area.intersection(buf.area);
    // Six rows are a whole number of sixels, whatever the font.
    let tallest = area.height.div_ceil(STRIPS).next_multiple_of(6).min(MOST_CELLS);
    let widest = (WIDEST / cell.width).clamp(1, MOST_CELLS);
    let mut places: Vec<Rect> = Vec::new();
    for row in area.rows() {
        let shows: Vec<_> = row.positions().map(|at| Picture::shows_in(&buf[at])).collect();
        let mut x = row.x;
        for run in shows.chunk_by(PartialEq::eq).flat_map(|run| run.chunks(widest.into())) {
            let here = Rect { x, width: run.len() as u16, ..row };
            x = here.right();
            let is_above = |place: &&mut Rect| {
                (place.x, place.width, place.bottom()) == (here.x, here.width, here.y)
                    && place.height < tallest
            };
            match places.iter_mut().find(is_above) {
                _ if !run[0] => {}
                Some(place) => place.height += 1,
                None => places.push(here),
            }
        }
    }
    for cell in buf.content.iter_mut().filter(|cell| Picture::shows_in(cell)) {
        cell.set_char(' ');
    }
    places
}

#[cfg(test)]
mod tests {
    use game::paint;
    use ratatui::style::Style;

    use super::*;

    #[test]
    fn places_cover_all_but_a_dialog_once() {
        let (area, dialog) = (Rect::new(0, 2, 192, 50), Rect::new(70, 20, 50, 9));
        let mut buf = Buffer::empty(Rect::new(0, 0, 192, 54));
        Picture::reserve(&mut buf, area, Style::new());
        paint::fill(&mut buf, dialog, " ", Style::new());
        let places = take_places(&mut buf, area, Size::new(10, 20));
        for at in buf.area.positions() {
            let count = places.iter().filter(|place| place.contains(at)).count();
            assert_eq!(count, usize::from(area.contains(at) && !dialog.contains(at)), "{at}");
        }
        assert!(places.len() <= 16 && places.iter().all(|place| place.width <= 100), "{places:?}");
        assert_eq!(buf, Buffer::empty(buf.area));
    }
}
