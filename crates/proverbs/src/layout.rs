//! Where the money, the keys and the missed letters are, for drawing and for the pointer.

use game::{Look, Text, paint};
use ratatui::layout::{self, Constraint, Margin, Offset, Rect, Size};
use words::{Round, RoundLayout};

use crate::rules::{PRICES, letters_at};

pub(crate) const HINT_LABEL: Text = Text::new("Meaning", "Significado");

pub(crate) struct Layout {
    pub(crate) round: RoundLayout,
    pub(crate) scoreboard: Rect,
    pub(crate) balance: Rect,
    /// `None` where the keys need the room, and the stake shares the box of the balance.
    pub(crate) stake: Option<Rect>,
    /// The row of keys of each of [`PRICES`], which starts with that price.
    pub(crate) prices: [Rect; 3],
    pub(crate) price_width: u16,
    /// For what a hint and a skip cost: beside the middle row of keys, or under bare ones.
    pub(crate) other_prices: Rect,
    /// Where the keys are until the round ends.
    pub(crate) verdict: Rect,
    pub(crate) missed: Rect,
}

impl Layout {
    pub(crate) fn new(round: &Round, has_teams: bool, area: Rect, look: &Look) -> Self {
        let is_roomy = area.width >= 140 && area.height >= 36;
        let (rows, money, least_missed, most) =
            if is_roomy { (9, 44, 20, 180) } else { (5, 14, 18, 90) };
        let above = if has_teams { words::scoreboard_rows(area) } else { 0 };
        let mut round = RoundLayout::new(round, above + rows, look.text(HINT_LABEL), area, look);
        let [scoreboard, top] = round.panel().layout(&layout::Layout::vertical([above, rows]));
        let top = paint::centered(top, most, rows);
        let keys = PriceKeys::largest(top.width.saturating_sub(money + least_missed + 2), rows);
        let columns = [money.into(), (keys.width() + 2).into(), Constraint::Fill(1)];
        let [money, middle, missed] = top.layout(&layout::Layout::horizontal(columns));
        let verdict = middle.inner(Margin::new(1, 0));
        let prices = keys.place(verdict, &mut round);
        let [left, right] =
            money.layout(&layout::Layout::horizontal([Constraint::Fill(1), 21.into()]));
        let (balance, stake) = if is_roomy { (left, Some(right)) } else { (money, None) };
        Self {
            round,
            scoreboard,
            balance,
            stake,
            prices,
            price_width: keys.label() - 1,
            other_prices: paint::part(prices[1], 0, prices[1].height / 2, u16::MAX, 1)
                .offset(Offset::new(0, keys.is_bare().into())),
            verdict,
            missed,
        }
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

    fn is_bare(self) -> bool {
        self.key.width < 3
    }

    fn width(self) -> u16 {
        let longest = PRICES.map(|cost| letters_at(cost).count()).into_iter().max().unwrap_or(1);
        self.label() + longest as u16 * (self.key.width + 1) - 1
    }

    /// The columns of a price, before its keys.
    fn label(self) -> u16 {
        if self.key.height > 1 { 8 } else { 3 }
    }

    fn height(self) -> u16 {
        (PRICES.len() as u16 - 1) * self.leading() + self.key.height
    }

    /// Filled keys need a row between them, or they would run together.
    fn leading(self) -> u16 {
        self.key.height.max(2)
    }

    /// Adds the keys to `layout`, and returns each row of them.
    fn place(self, area: Rect, layout: &mut RoundLayout) -> [Rect; 3] {
        let (key, area) = (self.key, paint::centered(area, self.width(), self.height()));
        let tops = [0, 1, 2].map(|row| row * self.leading());
        for (y, cost) in tops.into_iter().zip(PRICES) {
            for (x, letter) in
                (self.label()..).step_by(usize::from(key.width) + 1).zip(letters_at(cost))
            {
                layout.add_key(letter, paint::part(area, x, y, key.width, key.height));
            }
        }
        tops.map(|y| paint::part(area, 0, y, area.width, key.height))
    }
}
