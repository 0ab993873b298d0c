//! The part of the screen that is Proverbs' own, and what it says of each move.

use game::typography::grouped;
use game::{Hue, Lang, Look, Message, Role, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use words::{Captions, Letter, Round, view};

use super::money::{self, BALANCE};
use crate::about::ABOUT;
use crate::layout::{HINT_LABEL, Layout};
use crate::play::{Contest, Play, Screen, State};
use crate::rules::{RANKED_PROVERBS, gain, price, stake};

pub(crate) fn draw(play: &Play, area: Rect, buf: &mut Buffer, look: &Look) {
    match &play.screen {
        Screen::Sources(chooser) => chooser.draw(&ABOUT, area, buf, look),
        Screen::Playing(contest) => draw_contest(contest, area, buf, look),
    }
}

fn draw_contest(contest: &Contest, area: Rect, buf: &mut Buffer, look: &Look) {
    let captions = Captions {
        score: Line::styled(count(contest, look.lang), look.style(Role::Strong)),
        prompt: look.text(Text::new(
            "Type or click a letter to buy it.",
            "Digite uma letra, ou clique nela, para comprá-la.",
        )),
        remark: &remark(contest, look.lang),
        hint_label: look.text(HINT_LABEL),
    };
    let Some(round) = contest.rounds.round() else {
        return view::draw_secret(&contest.rounds, &captions, area, buf, look);
    };
    let layout = Layout::new(round, area, look);
    view::draw_round(&contest.rounds, &captions, &layout.round, buf, look);
    money::draw(contest.balance, round, &layout, buf, look);
    match round.ending() {
        Some(ending) => view::draw_verdict(ending, captions.remark, layout.verdict, buf, look),
        None => money::draw_prices(&layout, buf, look),
    }
    view::draw_missed(round, layout.missed, buf, look);
    if let State::Asking(question) = &contest.state {
        question.draw(area, buf, look);
    }
}

pub(crate) fn summary(contest: &Contest) -> Message {
    let (name, balance) = (contest.rounds.source_name(), contest.balance.0);
    Message::build(|lang| {
        tr!(lang, "{} · balance {balance}", "{} · saldo {balance}", name.get(lang))
    })
}

/// Which proverb this is, and of how many while they count for the record.
fn count(contest: &Contest, lang: Lang) -> String {
    let rounds = &contest.rounds;
    let number = rounds.finished().saturating_add(rounds.ending().is_none().into()).max(1);
    if rounds.is_daily() {
        tr!(lang, "Proverb of the day{}", "Provérbio do dia{}", contest.rounds.language_note(lang))
    } else if contest.is_ranked && number <= RANKED_PROVERBS {
        tr!(
            lang,
            "Proverb {number} of {RANKED_PROVERBS}",
            "Provérbio {number} de {RANKED_PROVERBS}"
        )
    } else {
        tr!(lang, "Proverb {number}", "Provérbio {number}")
    }
}

/// What the last move did to the balance, or what the guess being typed would.
fn remark(contest: &Contest, lang: Lang) -> String {
    let (rounds, balance) = (&contest.rounds, contest.balance.0);
    let Some(mystery) = rounds.round().map(Round::mystery) else { return String::new() };
    let gain = rounds.last_outcome().map_or(0, |outcome| gain(outcome, mystery));
    match contest.state {
        State::Over if contest.balance.is_broke() => {
            tr!(lang, "Game over: the balance is negative.", "Fim de jogo: o saldo ficou negativo.")
        }
        State::Over => {
            tr!(
                lang,
                "Game over: you gave up with {balance}.",
                "Fim de jogo: você desistiu com {balance}."
            )
        }
        _ if rounds.is_guessing() => {
            tr!(lang, "You win or lose {}.", "Você ganha ou perde {}.", stake(mystery))
        }
        _ if contest.has_scored() => {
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
        look.lang.pick(("Haste makes waste", "AES"), ("Quem planta colhe", "ACEL"));
    let area = paint::centered(area, area.width, area.height.min(15));
    let board = paint::part(area, 0, 0, area.width, area.height.saturating_sub(1));
    words::draw_sample(phrase, found, board, buf, look);
    let label = Span::styled(format!("{} ", look.text(BALANCE)), look.style(Role::Faint));
    let balance = 200 - found.chars().filter_map(Letter::new).map(price).sum::<i32>();
    let sum = Span::styled(balance.to_string(), look.ink(Hue::Yellow).bold());
    paint::centered_line(buf, area, board.height, vec![label, sum]);
}
