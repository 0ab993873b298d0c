//! Real pixels, for a terminal that shows them.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::{Rgb, paint};

/// What a cell holds while the picture shows there. It is for private use, and never sent.
const MARK: &str = "\u{10fffd}";

/// Pixels for a part of the screen, which are made off the input path.
pub struct Picture {
    area: Rect,
    paint: Box<dyn FnOnce() -> Image + Send>,
}

/// Pixels of at most 256 colours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    /// The pixels in a row.
    pub width: usize,
    /// A place in `colors` for each pixel, in reading order.
    pub pixels: Vec<u8>,
    /// The colours.
    pub colors: Vec<Rgb>,
}

impl Picture {
    /// `paint` makes an image that fills `area`, at [`Device::pixels`](crate::Device::pixels) a cell.
    pub fn new(area: Rect, paint: impl FnOnce() -> Image + Send + 'static) -> Self {
        Self { area, paint: Box::new(paint) }
    }

    /// Leaves `area` to a picture. Whatever is drawn there afterwards covers it.
    pub fn reserve(buf: &mut Buffer, area: Rect, ground: Style) {
        paint::fill(buf, area, MARK, ground);
    }

    /// Whether a cell is still left to a picture.
    pub fn shows_in(cell: &Cell) -> bool {
        cell.symbol() == MARK
    }

    /// Where it is.
    pub fn area(&self) -> Rect {
        self.area
    }

    /// Makes its pixels, which may take time.
    pub fn paint(self) -> Image {
        (self.paint)()
    }
}
