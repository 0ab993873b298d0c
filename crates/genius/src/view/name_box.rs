//! Draws the box in which the players type their names.

use game::widgets::dialog;
use game::{Look, Role, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::layout::NameBox;
use crate::play::{Naming, called};
use crate::rules::{Names, Seat};

const LABEL_WIDTH: u16 = 12;

pub(super) fn draw(naming: &Naming, area: Rect, buf: &mut Buffer, look: &Look) {
    dialog(buf, area, look.lang.pick("Who is playing?", "Quem vai jogar?"), NameBox::SIZE, look);
    let places = NameBox::new(area);
    for ((seat, row), field) in Seat::ALL.into_iter().zip(places.rows).zip(&naming.fields) {
        let label = called(&Names::default(), seat, look.lang);
        paint::text(buf, row, 0, 0, &label, look.style(Role::Text));
        let place = paint::part(row, LABEL_WIDTH, 0, u16::MAX, 1);
        if seat == naming.seat {
            field.draw(place, buf, look);
        } else {
            paint::text(buf, place, 0, 0, &field.text(), look.style(Role::Strong));
        }
    }
    paint::centered_line(buf, places.button, 0, Span::styled("[ OK ]", look.style(Role::Strong)));
}
