//! The balance, the stake and the prices.

use game::typography::grouped;
use game::widgets::panel;
use game::{Description, Hue, Lang, Look, Role, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use words::Round;

use crate::layout::Layout;
use crate::play::Play;
use crate::rules::{Account, HINT, PRICES, SKIP, letters_at, stake};

pub(super) const BALANCE: Text = Text::new("Balance", "Saldo");
const STAKE: Text = Text::new("Stake", "Aposta");
const PRICE_LIST: Text = Text::new("Prices", "Preços");
const TOTAL: Text = Text::same("Total");

pub(super) fn draw(play: &Play, round: &Round, layout: &Layout, buf: &mut Buffer, look: &Look) {
    // Once the proverb has ended, what it brought in all takes the place of the stake.
    let (label, sum, role) = match play.account().map(Account::total) {
        Some(total) if round.ending().is_some() => {
            (TOTAL, format!("{total:+}"), if total < 0 { Role::Bad } else { Role::Good })
        }
        _ => (STAKE, stake(round.mystery()).to_string(), Role::Key),
    };
    let mut inside = panel(buf, layout.balance, look.text(BALANCE), look);
    if let Some(place) = layout.stake {
        let place = panel(buf, place, look.text(label), look);
        draw_sum(&sum, place, buf, look, look.style(role));
    } else {
        let line = vec![look.text(label).into(), " ".into(), Span::styled(sum, look.style(role))];
        paint::centered_line(buf, inside, 2, line);
        inside = paint::row(inside, 0);
    }
    let balance = play.balance();
    let style = if balance.is_broke() { look.style(Role::Bad) } else { look.ink(Hue::Yellow) };
    draw_sum(&grouped(balance.0, look.lang), inside, buf, look, style);
}

pub(super) fn describe(play: &Play, round: &Round, out: &mut Description, lang: Lang) {
    out.say(format!("{}: {}", BALANCE.get(lang), grouped(play.balance().0, lang)));
    if round.ending().is_none() {
        out.say(format!("{}: {}", STAKE.get(lang), stake(round.mystery())));
        let at_price = |cost| {
            format!(
                "{cost}: {}",
                letters_at(cost).map(|it| it.to_string()).collect::<Vec<_>>().join(" ")
            )
        };
        let prices = PRICES.map(at_price).join("; ");
        out.introduce(format!(
            "{}. {prices}. {}",
            PRICE_LIST.get(lang),
            other_prices(play, round, lang)
        ));
    }
}

fn other_prices(play: &Play, round: &Round, lang: Lang) -> String {
    let has_hint_to_sell = round.mystery().hint().is_some() && !play.lesson.rounds.saw_hint();
    match (has_hint_to_sell, play.lesson.rounds.is_daily()) {
        (true, false) => tr!(lang, "hint {HINT}, skip {SKIP}", "dica {HINT}, pular {SKIP}"),
        (false, false) => tr!(lang, "skip {SKIP}", "pular {SKIP}"),
        (true, true) => tr!(lang, "hint {HINT}", "dica {HINT}"),
        (false, true) => String::new(),
    }
}

fn draw_sum(sum: &str, area: Rect, buf: &mut Buffer, look: &Look, style: Style) {
    const LARGE_DIGIT: usize = 6;
    let is_large = sum.len() * LARGE_DIGIT <= usize::from(area.width) + 1;
    (if is_large { words::draw_large } else { words::draw_medium })(sum, area, buf, look, style);
}

/// Writes each price before its row of keys, and the others where the shorter rows leave room.
pub(super) fn draw_prices(
    play: &Play,
    round: &Round,
    layout: &Layout,
    buf: &mut Buffer,
    look: &Look,
) {
    let lang = look.lang;

    let others = other_prices(play, round, lang);
    let title = Span::styled(look.text(PRICE_LIST), look.style(Role::Title));
    let [first, ..] = layout.prices;
    paint::line(buf, paint::row(first, first.height / 2), Line::from(title).right_aligned());
    paint::line(
        buf,
        layout.other_prices,
        Line::from(Span::styled(others, look.ink(Hue::Yellow))).right_aligned(),
    );
    for (row, cost) in layout.prices.into_iter().zip(PRICES) {
        let label = paint::part(row, 0, 0, layout.price_width, row.height);
        words::draw_medium(&cost.to_string(), label, buf, look, look.ink(Hue::Yellow));
    }
}
