//! The part of the screen that is Proverbs' own: the money, the prices and the missed letters.

use game::typography::grouped;
use game::widgets::panel;
use game::{Hue, Lang, Look, Role, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use words::{Captions, Letter, Round};

use crate::prices::PriceKeys;
use crate::rules::{RANKED_PROVERBS, gain, price, stake};
use crate::table::{State, Table};

const BALANCE: Text = Text::new("Balance", "Saldo");
const STAKE: Text = Text::new("Stake", "Aposta");

pub(crate) fn draw(table: &Table, area: Rect, buf: &mut Buffer, look: &Look) {
    let is_roomy = area.width >= 140 && area.height >= 36;
    let (rows, money, most) = if is_roomy { (9, 54, 180) } else { (5, 14, 90) };
    let session = &table.session;
    let captions = Captions {
        score: Line::styled(count(table, look.lang), look.style(Role::Strong)),
        prompt: look.text(Text::new(
            "Type or click a letter to buy it.",
            "Digite uma letra, ou clique nela, para comprá-la.",
        )),
        remark: &remark(table, look.lang),
        hint_label: look.text(Text::new("Meaning", "Significado")),
    };
    if let Some((top, round)) = session.draw(&captions, rows, area, buf, look) {
        let top = paint::centered(top, most, rows);
        let least_missed = if is_roomy { 32 } else { 18 };
        let keys = PriceKeys::largest(top.width.saturating_sub(money + least_missed + 2), rows);
        let columns = [money.into(), (keys.width() + 2).into(), Constraint::Fill(1)];
        let [money, middle, missed] = top.layout(&Layout::horizontal(columns));
        let middle = middle.inner(Margin::new(1, 0));
        draw_money(table, round, is_roomy, money, buf, look);
        if round.ending().is_some() {
            session.draw_verdict(captions.remark, middle, buf, look);
        } else {
            keys.draw(session, middle, buf, look);
        }
        session.draw_missed(missed, buf, look);
    }
    if let State::Asking(question) = &table.state {
        question.draw(area, buf, look);
    }
}

/// Which proverb this is, and of how many while they count for the record.
fn count(table: &Table, lang: Lang) -> String {
    let session = &table.session;
    let number = session.finished().saturating_add(session.ending().is_none().into()).max(1);
    if table.is_ranked && number <= RANKED_PROVERBS {
        tr!(
            lang,
            "Proverb {number} of {RANKED_PROVERBS}",
            "Provérbio {number} de {RANKED_PROVERBS}"
        )
    } else {
        tr!(lang, "Proverb {number}", "Provérbio {number}")
    }
}

/// The balance and the stake. They share a box where the keys need the room.
fn draw_money(
    table: &Table,
    round: &Round,
    is_roomy: bool,
    area: Rect,
    buf: &mut Buffer,
    look: &Look,
) {
    let stake = round.ending().is_none().then(|| stake(round.mystery()).to_string());
    let (stake, stake_style) = (stake.as_deref().unwrap_or("-"), look.style(Role::Key));
    let balance = if is_roomy {
        let [left, right] = area.layout(&Layout::horizontal([Constraint::Fill(1), 21.into()]));
        let inside = panel(buf, right, look.text(STAKE), look);
        words::draw_large(stake, inside, buf, look, stake_style);
        panel(buf, left, look.text(BALANCE), look)
    } else {
        let inside = panel(buf, area, look.text(BALANCE), look);
        let line = vec![look.text(STAKE).into(), " ".into(), Span::styled(stake, stake_style)];
        paint::centered_line(buf, inside, 2, line);
        paint::row(inside, 0)
    };
    let style =
        if table.balance.is_broke() { look.style(Role::Bad) } else { look.ink(Hue::Yellow) };
    words::draw_large(&grouped(table.balance.0, look.lang), balance, buf, look, style);
}

/// What the last move did to the balance, or what the guess being typed would.
fn remark(table: &Table, lang: Lang) -> String {
    let (session, balance) = (&table.session, table.balance.0);
    let Some(mystery) = session.round().map(Round::mystery) else { return String::new() };
    let gain = session.last_outcome().map_or(0, |outcome| gain(outcome, mystery));
    match table.state {
        State::Over if table.balance.is_broke() => {
            tr!(lang, "Game over: the balance is negative.", "Fim de jogo: o saldo ficou negativo.")
        }
        State::Over => {
            tr!(
                lang,
                "Game over: you gave up with {balance}.",
                "Fim de jogo: você desistiu com {balance}."
            )
        }
        _ if session.is_guessing() => {
            tr!(lang, "You win or lose {}.", "Você ganha ou perde {}.", stake(mystery))
        }
        _ if table.has_scored() => {
            let score = grouped(balance, lang);
            let total = tr!(
                lang,
                "That makes ten: your balance of {score} is your score.",
                "Foram dez: o saldo de {score} é a sua pontuação."
            );
            format!("{} {total}", change(gain, lang)).trim_start().to_owned()
        }
        _ => change(gain, lang),
    }
}

fn change(gain: i32, lang: Lang) -> String {
    match (gain.signum(), gain.abs()) {
        (1, sum) => tr!(lang, "You win {sum}.", "Você ganhou {sum}."),
        (-1, sum) => tr!(lang, "It cost {sum}.", "Custou {sum}."),
        _ => String::new(),
    }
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
