//! The part of the screen that is Proverbs' own, and what it says of each move.

use game::{Hue, Lang, Look, Message, Role, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use words::{Captions, Cue, Letter, Round, view};

use super::money::{self, BALANCE};
use super::result;
use crate::about::ABOUT;
use crate::layout::{HINT_LABEL, Layout};
use crate::play::{Contest, Cost, Play, Screen, State};
use crate::rules::{OPENING_BALANCE, RANKED_PROVERBS, price, stake};

pub(crate) fn draw(play: &Play, area: Rect, buf: &mut Buffer, look: &Look) {
    match &play.screen {
        _ if let Some(desk) = &play.desk => view::draw_desk(desk, area, buf, look),
        Screen::Sources(chooser) => {
            chooser.draw(&ABOUT, area, buf, look);
            view::draw_terms(&play.settings.teams, Cue::Off, area, buf, look);
        }
        Screen::Playing(contest) => {
            if !view::draw_lesson(&contest.lesson, &contest.rounds, area, buf, look) {
                draw_contest(contest, area, buf, look);
            }
        }
    }
}

fn draw_contest(contest: &Contest, area: Rect, buf: &mut Buffer, look: &Look) {
    let captions = Captions {
        score: Line::styled(count(contest, look.lang), look.style(Role::Strong)),
        prompt: &view::prompt(
            contest.teams(),
            Text::new(
                "Type or click a letter to buy it.",
                "Digite uma letra, ou clique nela, para comprá-la.",
            ),
            look.lang,
        ),
        remark: &remark(contest, look.lang),
        hint_label: look.text(HINT_LABEL),
    };
    let Some(round) = contest.rounds.round() else {
        return view::draw_secret(&contest.rounds, &captions, area, buf, look);
    };
    let layout = Layout::new(round, contest.teams().is_some(), area, look);
    view::draw_round(&contest.rounds, &captions, &layout.round, buf, look);
    if let Some(teams) = contest.teams() {
        view::draw_scoreboard(teams, layout.scoreboard, buf, look);
    }
    money::draw(contest, round, &layout, buf, look);
    match round.ending() {
        Some(ending) => result::draw(contest, ending, layout.verdict, buf, look),
        None => money::draw_prices(contest, round, &layout, buf, look),
    }
    view::draw_missed(round, layout.missed, buf, look);
    if let State::Asking(_, question) = &contest.state {
        question.draw(area, buf, look);
    }
}

pub(crate) fn summary(contest: &Contest) -> Message {
    let (name, balance) = (contest.rounds.source_name(), contest.balance().0);
    Message::build(|lang| match contest.teams() {
        Some(teams) => format!("{} · {}", name.get(lang), view::round_of(teams, lang)),
        None => tr!(lang, "{} · balance {balance}", "{} · saldo {balance}", name.get(lang)),
    })
}

/// Which proverb this is, and of how many while they count for the record.
fn count(contest: &Contest, lang: Lang) -> String {
    let rounds = &contest.rounds;
    let number = rounds.finished().saturating_add(rounds.ending().is_none().into()).max(1);
    if rounds.is_daily() {
        tr!(lang, "Proverb of the day{}", "Provérbio do dia{}", contest.rounds.language_note(lang))
    } else if let Some(teams) = contest.teams() {
        view::round_of(teams, lang)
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

/// What the last move cost, or what the guess being typed would.
fn remark(contest: &Contest, lang: Lang) -> String {
    let rounds = &contest.rounds;
    match (rounds.round().map(Round::mystery), contest.last_cost) {
        (Some(mystery), _) if rounds.is_guessing() => {
            tr!(lang, "You win or lose {}.", "Você ganha ou perde {}.", stake(mystery))
        }
        (_, Some(Cost::Hint(cost))) => tr!(lang, "The hint cost {cost}.", "A dica custou {cost}."),
        (_, Some(Cost::Move(cost))) => tr!(lang, "It cost {cost}.", "Custou {cost}."),
        _ => String::new(),
    }
}

/// A proverb under way, for the menu: letters are bought as `progress` goes from 0 to 1.
pub(crate) fn preview(area: Rect, buf: &mut Buffer, look: &Look, progress: f32) {
    let (phrase, bought) =
        look.lang.pick(("Haste makes waste", "AES"), ("Quem planta colhe", "ACEL"));
    let found = &bought[..(progress.min(1.0) * bought.len() as f32) as usize];
    let area = paint::centered(area, area.width, area.height.min(15));
    let board = paint::part(area, 0, 0, area.width, area.height.saturating_sub(1));
    words::draw_sample(phrase, found, board, buf, look);
    let label = Span::styled(format!("{} ", look.text(BALANCE)), look.style(Role::Faint));
    let balance = OPENING_BALANCE - found.chars().filter_map(Letter::new).map(price).sum::<i32>();
    let sum = Span::styled(balance.to_string(), look.ink(Hue::Yellow).bold());
    paint::centered_line(buf, area, board.height, vec![label, sum]);
}
