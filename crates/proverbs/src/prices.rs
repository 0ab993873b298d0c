//! The letters as keys to buy with, in a row for each price.

use game::{Hue, Look, Role, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use words::{Letter, Session};

use crate::rules::{PRICES, price};

/// The columns of a price, before its keys.
const LABEL: u16 = 3;

#[derive(Clone, Copy)]
pub(crate) struct PriceKeys {
    key: Size,
}

impl PriceKeys {
    /// Boxed or filled as Hangman's keys are, and bare letters where neither fits.
    pub(crate) fn largest(columns: u16, rows: u16) -> Self {
        let [boxed, filled, bare] = [(5, 3), (3, 1), (2, 1)].map(|key| Self { key: key.into() });
        let fits = |keys: &Self| keys.width() <= columns && keys.height() <= rows;
        [boxed, filled].into_iter().find(fits).unwrap_or(bare)
    }

    pub(crate) fn width(self) -> u16 {
        let longest = PRICES.map(|cost| letters(cost).count()).into_iter().max().unwrap_or(1);
        LABEL + longest as u16 * (self.key.width + 1) - 1
    }

    fn height(self) -> u16 {
        (PRICES.len() as u16 - 1) * self.leading() + self.key.height
    }

    /// Filled keys need a row between them, or they would run together.
    fn leading(self) -> u16 {
        self.key.height.max(2)
    }

    pub(crate) fn draw(self, session: &Session, area: Rect, buf: &mut Buffer, look: &Look) {
        let (key, area) = (self.key, paint::centered(area, self.width(), self.height()));
        let [.., dearest] = PRICES;
        // They stand where the two shorter rows leave room.
        let notes = [
            Line::styled(look.text(Text::new("Prices", "Preços")), look.style(Role::Title)),
            Line::styled(
                tr!(look.lang, "others: {dearest}", "outras: {dearest}"),
                look.style(Role::Faint),
            ),
            Line::default(),
        ];
        for ((y, cost), note) in (0..).step_by(self.leading().into()).zip(PRICES).zip(notes) {
            let middle = paint::row(area, y + key.height / 2);
            paint::line(buf, middle, note.right_aligned());
            paint::text(buf, middle, 0, 0, &format!("{cost:>2}"), look.ink(Hue::Yellow).bold());
            for (x, letter) in (LABEL..).step_by(usize::from(key.width) + 1).zip(letters(cost)) {
                session.draw_key(letter, paint::part(area, x, y, key.width, key.height), buf, look);
            }
        }
    }
}

fn letters(cost: i32) -> impl Iterator<Item = Letter> {
    Letter::latin().filter(move |&letter| price(letter) == cost)
}
