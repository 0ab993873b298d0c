//! The picture that counts the misses.

mod balloons;
mod gallows;

use game::{Look, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use words::{Ending, Round};

use crate::about::Drawing;
use crate::layout::PICTURE;
use balloons::Balloons;
pub(super) use gallows::Gallows;

/// Draws it at `zoom` times its size.
pub(super) fn draw(
    drawing: Drawing,
    round: &Round,
    area: Rect,
    zoom: u16,
    buf: &mut Buffer,
    look: &Look,
) {
    let area = paint::centered(area, PICTURE.width * zoom, PICTURE.height * zoom);
    let (misses, attempts) = (round.misses(), round.attempts());
    match drawing {
        Drawing::Balloons => Balloons { popped: misses, all: attempts }.draw(area, zoom, buf, look),
        Drawing::Gallows if round.ending().is_some_and(Ending::is_solved) => {
            Gallows::Freed.draw(area, zoom, buf, look);
        }
        Drawing::Gallows => Gallows::Building { misses, attempts }.draw(area, zoom, buf, look),
    }
}
