//! The part of the screen that is Proverbs' own, and what it says of each move.

use game::{Description, Hue, Lang, Look, Role, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use words::{Captions, Letter, Round, view};

use super::money::{self, BALANCE};
use super::result;

use crate::layout::{HINT_LABEL, Layout};
use crate::play::{Cost, Play};
use crate::rules::{OPENING_BALANCE, RANKED_PROVERBS, price, stake};

pub(crate) fn captions(play: &Play, lang: Lang) -> Captions {
    let prompt = Text::new(
        "Type or click a letter to buy it.",
        "Digite uma letra, ou clique nela, para comprá-la.",
    );
    Captions {
        score: count(play, lang),
        prompt: view::prompt(play.teams(), prompt, lang),
        remark: remark(play, lang),
        hint_label: HINT_LABEL.get(lang),
    }
}

pub(crate) fn draw(play: &Play, round: &Round, area: Rect, buf: &mut Buffer, look: &Look) {
    let layout = Layout::new(round, play.teams().is_some(), area, look);
    view::draw_round(&play.lesson.rounds, &captions(play, look.lang), &layout.round, buf, look);
    if let Some(teams) = play.teams() {
        view::draw_scoreboard(teams, layout.scoreboard, buf, look);
    }
    money::draw(play, round, &layout, buf, look);
    match round.ending() {
        Some(ending) => result::draw(play, ending, layout.verdict, buf, look),
        None => money::draw_prices(play, round, &layout, buf, look),
    }
    view::draw_missed(round, layout.missed, buf, look);
}

pub(crate) fn describe(play: &Play, round: &Round, out: &mut Description, look: &Look) {
    if let Some(ending) = round.ending() {
        out.say(look.text(result::title(play, ending).0));
        out.say(result::remark(play, look.lang));
    }
    money::describe(play, round, out, look.lang);
}

pub(crate) fn standing(play: &Play, lang: Lang) -> String {
    match play.teams() {
        Some(teams) => view::round_of(teams, lang),
        None => tr!(lang, "balance {}", "saldo {}", play.balance().0),
    }
}

/// Which proverb this is, and of how many while they count for the record.
fn count(play: &Play, lang: Lang) -> String {
    let rounds = &play.lesson.rounds;
    let number = rounds.finished().saturating_add(rounds.ending().is_none().into()).max(1);
    if rounds.is_daily() {
        tr!(
            lang,
            "Proverb of the day{}",
            "Provérbio do dia{}",
            play.lesson.rounds.language_note(lang)
        )
    } else if let Some(teams) = play.teams() {
        view::round_of(teams, lang)
    } else if play.is_ranked && number <= RANKED_PROVERBS {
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
fn remark(play: &Play, lang: Lang) -> String {
    let rounds = &play.lesson.rounds;
    match (rounds.round().map(Round::mystery), play.last_cost) {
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
