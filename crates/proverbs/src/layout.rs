//! Where the money, the keys and the missed letters are, for drawing and for the pointer.

use game::{Look, Text, paint};
use ratatui::layout::{self, Constraint, Margin, Rect, Size};
use words::{Letter, Round, RoundLayout};

use crate::rules::{PRICES, price};

pub(crate) const HINT_LABEL: Text = Text::new("Meaning", "Significado");

/// The columns of a price, before its keys.
const LABEL: u16 = 3;

pub(crate) struct Layout {
    pub(crate) round: RoundLayout,
    pub(crate) balance: Rect,
    /// `None` where the keys need the room, and the stake shares the box of the balance.
    pub(crate) stake: Option<Rect>,
    /// The line through the keys of each of [`PRICES`].
    pub(crate) prices: [Rect; 3],
    /// Where the keys are until the round ends.
    pub(crate) verdict: Rect,
    pub(crate) missed: Rect,
}

impl Layout {
    pub(crate) fn new(round: &Round, area: Rect, look: &Look) -> Self {
        let is_roomy = area.width >= 140 && area.height >= 36;
        let (rows, money, least_missed, most) =
            if is_roomy { (9, 54, 32, 180) } else { (5, 14, 18, 90) };
        let mut round = RoundLayout::new(round, rows, look.text(HINT_LABEL), area, look);
        let top = paint::centered(round.panel(), most, rows);
        let keys = PriceKeys::largest(top.width.saturating_sub(money + least_missed + 2), rows);
        let columns = [money.into(), (keys.width() + 2).into(), Constraint::Fill(1)];
        let [money, middle, missed] = top.layout(&layout::Layout::horizontal(columns));
        let verdict = middle.inner(Margin::new(1, 0));
        let prices = keys.place(verdict, &mut round);
        let [left, right] =
            money.layout(&layout::Layout::horizontal([Constraint::Fill(1), 21.into()]));
        let (balance, stake) = if is_roomy { (left, Some(right)) } else { (money, None) };
        Self { round, balance, stake, prices, verdict, missed }
    }
}

/// The letters as keys to buy with, in a row for each price.
#[derive(Clone, Copy)]
struct PriceKeys {
    key: Size,
}

impl PriceKeys {
    /// Boxed or filled as Hangman's keys are, and bare letters where neither fits.
    fn largest(columns: u16, rows: u16) -> Self {
        let [boxed, filled, bare] = [(5, 3), (3, 1), (2, 1)].map(|key| Self { key: key.into() });
        let fits = |keys: &Self| keys.width() <= columns && keys.height() <= rows;
        [boxed, filled].into_iter().find(fits).unwrap_or(bare)
    }

    fn width(self) -> u16 {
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

    /// Adds the keys to `layout`, and returns the line through each row of them.
    fn place(self, area: Rect, layout: &mut RoundLayout) -> [Rect; 3] {
        let (key, area) = (self.key, paint::centered(area, self.width(), self.height()));
        let tops = [0, 1, 2].map(|row| row * self.leading());
        for (y, cost) in tops.into_iter().zip(PRICES) {
            for (x, letter) in (LABEL..).step_by(usize::from(key.width) + 1).zip(letters(cost)) {
                layout.add_key(letter, paint::part(area, x, y, key.width, key.height));
            }
        }
        tops.map(|y| paint::row(area, y + key.height / 2))
    }
}

fn letters(cost: i32) -> impl Iterator<Item = Letter> {
    Letter::latin().filter(move |&letter| price(letter) == cost)
}
