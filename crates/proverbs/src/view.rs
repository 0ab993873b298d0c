//! The part of the screen that is Proverbs' own: the money, the prices and the missed letters.

use game::typography::{grouped, width};
use game::widgets::{Buttons, dialog, panel};
use game::{Hue, Lang, Look, Role, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use words::{Captions, Letter, Round, Session};

use crate::rules::{PRICES, gain, price, stake};
use crate::table::{State, Table};

const BALANCE: Text = Text::new("Balance", "Saldo");
const STAKE: Text = Text::new("Stake", "Aposta");

pub(crate) fn draw(table: &Table, area: Rect, buf: &mut Buffer, look: &Look) {
    let is_roomy = area.width >= 140 && area.height >= 36;
    let (rows, money, prices) = if is_roomy { (9, 27, 46) } else { (5, 11, 36) };
    let session = &table.session;
    let number = session.finished().saturating_add(session.ending().is_none().into()).max(1);
    let captions = Captions {
        score: Line::styled(
            tr!(look.lang, "Proverb {number}", "Provérbio {number}"),
            look.style(Role::Strong),
        ),
        remark: &remark(table, look.lang),
        hint_label: look.text(Text::new("Meaning", "Significado")),
    };
    if let Some((top, round)) = session.draw(&captions, rows, area, buf, look) {
        let columns = [money.into(), money.into(), prices.into(), Constraint::Fill(1)];
        let top = paint::centered(top, if is_roomy { 160 } else { 90 }, rows);
        let [balance, at_stake, prices, missed] =
            top.layout(&Layout::horizontal(columns).flex(Flex::Center));
        let role =
            if table.balance.is_broke() { look.style(Role::Bad) } else { look.ink(Hue::Yellow) };
        draw_sum(BALANCE, &grouped(table.balance.0, look.lang), role, balance, buf, look);
        let stake = if round.ending().is_some() {
            "-".to_owned()
        } else {
            stake(round.mystery()).to_string()
        };
        draw_sum(STAKE, &stake, look.style(Role::Key), at_stake, buf, look);
        draw_prices(session, prices, buf, look);
        session.draw_missed(missed, buf, look);
    }
    if let State::Asking(buttons) = &table.state {
        draw_question(buttons, area, buf, look);
    }
}

fn draw_sum(title: Text, sum: &str, style: Style, area: Rect, buf: &mut Buffer, look: &Look) {
    let inside = panel(buf, area, look.text(title), look);
    words::draw_large(sum, inside, buf, look, style);
}

/// A row of letters for each price. They are the keys that the mouse buys with.
fn draw_prices(session: &Session, area: Rect, buf: &mut Buffer, look: &Look) {
    let inside = panel(buf, area, look.text(Text::new("Prices", "Preços")), look);
    let (pitch, leading) = if inside.height >= 7 { (3, 2) } else { (2, 1) };
    for (y, cost) in (leading - 1..).step_by(leading.into()).zip(PRICES) {
        paint::text(buf, inside, 0, y, &format!("{cost:>2}"), look.ink(Hue::Yellow).bold());
        let mut x = 4;
        for letter in Letter::latin().filter(|&letter| price(letter) == cost) {
            session.draw_key(letter, paint::part(inside, x, y, 1, 1), buf, look);
            x += pitch;
        }
        if Some(&cost) == PRICES.last() {
            let others = look.text(Text::new("others", "outras"));
            let x = x.min(inside.width.saturating_sub(width(others)));
            paint::text(buf, inside, x, y, others, look.style(Role::Faint));
        }
    }
}

/// What the last move did to the balance, or what the guess being typed would.
fn remark(table: &Table, lang: Lang) -> String {
    let (session, balance) = (&table.session, table.balance.0);
    let Some(mystery) = session.round().map(Round::mystery) else { return String::new() };
    let gain = session.last_outcome().map_or(0, |outcome| gain(outcome, mystery));
    match (&table.state, gain.signum(), gain.abs()) {
        (State::Over, ..) if table.balance.is_broke() => {
            tr!(lang, "Game over: the balance is negative.", "Fim de jogo: o saldo ficou negativo.")
        }
        (State::Over, ..) => {
            tr!(
                lang,
                "Game over: you gave up with {balance}.",
                "Fim de jogo: você desistiu com {balance}."
            )
        }
        _ if session.is_guessing() => {
            tr!(lang, "You win or lose {}.", "Você ganha ou perde {}.", stake(mystery))
        }
        (_, 1, sum) => tr!(lang, "You win {sum}.", "Você ganhou {sum}."),
        (_, -1, sum) => tr!(lang, "It cost {sum}.", "Custou {sum}."),
        _ => String::new(),
    }
}

fn draw_question(buttons: &Buttons, area: Rect, buf: &mut Buffer, look: &Look) {
    let inside = dialog(buf, area, look.text(Text::new("Give up?", "Desistir?")), (46, 3), look);
    let warning = Text::new(
        "This shows the proverb and ends the game.",
        "Isso mostra o provérbio e encerra o jogo.",
    );
    paint::centered_line(buf, inside, 0, look.text(warning));
    buttons.draw(paint::row(inside, 2), buf, look);
}

pub(crate) fn preview(area: Rect, buf: &mut Buffer, look: &Look) {
    let (phrase, found) =
        look.lang.pick(("Haste makes waste", "AES"), ("Quem cala consente", "ACEN"));
    let area = paint::centered(area, area.width, area.height.min(15));
    let board = paint::part(area, 0, 0, area.width, area.height.saturating_sub(1));
    words::draw_sample(phrase, found, board, buf, look);
    let label = Span::styled(format!("{} ", look.text(BALANCE)), look.style(Role::Faint));
    let balance = 200 - found.chars().filter_map(Letter::new).map(price).sum::<i32>();
    let sum = Span::styled(balance.to_string(), look.ink(Hue::Yellow).bold());
    paint::centered_line(buf, area, board.height, vec![label, sum]);
}
