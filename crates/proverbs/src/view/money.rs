//! The balance, the stake and the prices.

use game::typography::grouped;
use game::widgets::panel;
use game::{Hue, Look, Role, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};
use words::Round;

use crate::layout::Layout;
use crate::rules::{Balance, PRICES, stake};

pub(super) const BALANCE: Text = Text::new("Balance", "Saldo");
const STAKE: Text = Text::new("Stake", "Aposta");

pub(super) fn draw(
    balance: Balance,
    round: &Round,
    layout: &Layout,
    buf: &mut Buffer,
    look: &Look,
) {
    let stake = round.ending().is_none().then(|| stake(round.mystery()).to_string());
    let (stake, stake_style) = (stake.as_deref().unwrap_or("-"), look.style(Role::Key));
    let mut inside = panel(buf, layout.balance, look.text(BALANCE), look);
    if let Some(place) = layout.stake {
        let place = panel(buf, place, look.text(STAKE), look);
        words::draw_large(stake, place, buf, look, stake_style);
    } else {
        let line = vec![look.text(STAKE).into(), " ".into(), Span::styled(stake, stake_style)];
        paint::centered_line(buf, inside, 2, line);
        inside = paint::row(inside, 0);
    }
    let style = if balance.is_broke() { look.style(Role::Bad) } else { look.ink(Hue::Yellow) };
    words::draw_large(&grouped(balance.0, look.lang), inside, buf, look, style);
}

/// Writes each price before its row of keys.
pub(super) fn draw_prices(layout: &Layout, buf: &mut Buffer, look: &Look) {
    let [.., dearest] = PRICES;
    // They stand where the two shorter rows leave room.
    let notes = [
        Span::styled(look.text(Text::new("Prices", "Preços")), look.style(Role::Title)),
        Span::styled(
            tr!(look.lang, "others: {dearest}", "outras: {dearest}"),
            look.style(Role::Faint),
        ),
        Span::default(),
    ];
    for ((row, cost), note) in layout.prices.into_iter().zip(PRICES).zip(notes) {
        paint::line(buf, row, Line::from(note).right_aligned());
        paint::text(buf, row, 0, 0, &format!("{cost:>2}"), look.ink(Hue::Yellow).bold());
    }
}
