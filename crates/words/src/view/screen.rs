//! The whole screen, but for the game's own panel.

use game::typography::{grouped, shorten, width};
use game::{Lang, Look, Message, Role, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Captions, caption, draw_key, secret};
use crate::board::{Face, Layout, State, Tile, draw_tile};
use crate::layout::status_line;
use crate::play::OpenRound;
use crate::rules::retries::Purpose;
use crate::{Outcome, RoundLayout, Rounds};

/// Draws the round on show: the status line, the keys, the phrase and the caption.
pub fn draw_round(
    rounds: &Rounds,
    captions: &Captions,
    layout: &RoundLayout,
    buf: &mut Buffer,
    look: &Look,
) {
    let Some(open) = rounds.open_round() else { return };
    draw_status(rounds, &captions.score, layout.status, buf, look);
    if open.round.ending().is_none() {
        for &(letter, place) in &layout.keys {
            draw_key(&open.round, letter, place, layout.is_projector, buf, look);
        }
    }
    draw_phrase(open, &layout.board, buf, look);
    caption::draw(open, captions, layout, buf, look);
}

/// Draws the screen on which a phrase is typed.
pub(crate) fn draw_secret(
    rounds: &Rounds,
    captions: &Captions,
    area: Rect,
    buf: &mut Buffer,
    look: &Look,
) {
    let Some(form) = rounds.secret_form() else { return };
    draw_status(rounds, &captions.score, status_line(area), buf, look);
    secret::draw(form, &captions.remark, area, buf, look);
}

pub(super) fn draw_status(rounds: &Rounds, score: &str, area: Rect, buf: &mut Buffer, look: &Look) {
    paint::line(buf, area, Line::styled(score, look.style(Role::Strong)).right_aligned());
    let name = source_name(rounds);
    let details = details(rounds, look.lang);
    let room = area.width.saturating_sub(width(score) + width(&details) + 2);
    let name = Span::styled(shorten(name.get(look.lang), room), look.style(Role::Title));
    paint::line(buf, area, vec![name, Span::styled(details, look.style(Role::Faint))]);
}

pub(super) fn source_name(rounds: &Rounds) -> Message {
    let category = rounds.open_round().and_then(|open| open.category);
    category.map_or_else(|| rounds.source_name(), |category| category.label().into())
}

pub(super) fn details(rounds: &Rounds, lang: Lang) -> String {
    let dealer = rounds.dealer();
    let item = match rounds.purpose() {
        Some(Purpose::Practice) => Some(lang.pick("practice", "treino")),
        Some(Purpose::Review) => Some(lang.pick("review", "revisão")),
        // A built-in list is not there to be worked through.
        None => (rounds.is_own_list() || rounds.is_race()).then_some(lang.pick("entry", "item")),
    };
    let turn = dealer.card.zip(item).map(|(card, item)| {
        let (turn, of) = (grouped(card.turn, lang), grouped(card.of, lang));
        tr!(lang, " · {item} {turn} of {of}", " · {item} {turn} de {of}")
    });
    let skipped = match dealer.skipped_lines() {
        0 => String::new(),
        1 => tr!(lang, " · 1 line skipped", " · 1 linha ignorada"),
        many => tr!(lang, " · {} lines skipped", " · {} linhas ignoradas", grouped(many, lang)),
    };
    let level = rounds.level().map(|level| format!(" · {}", level.choice().label.get(lang)));
    level.unwrap_or_default() + &turn.unwrap_or_default() + &skipped
}

fn draw_phrase(open: &OpenRound, layout: &Layout, buf: &mut Buffer, look: &Look) {
    let (mystery, ending) = (open.round.mystery(), open.round.ending());
    let tiles: Vec<_> = Tile::all_of(mystery.phrase().as_str()).collect();
    let written: Vec<_> = open.guess.iter().flat_map(crate::Guess::letters).collect();
    let is_solved = open.round.is_solved();
    let (mut blanks, mut focus) = (0, layout.places.first().copied());
    for (tile, &place) in tiles.iter().zip(&layout.places) {
        let is_open = !is_solved && tile.letter.is_some_and(|letter| !mystery.was_tried(letter));
        let is_new =
            matches!(open.last, Some(Outcome::Found { letter, .. }) if tile.letter == Some(letter));
        let typed = written.get(blanks).copied().flatten().map(|letter| letter.to_string());
        let is_cursor =
            is_open && open.guess.as_ref().is_some_and(|guess| guess.cursor() == blanks);
        let (text, role) = match (is_open, ending) {
            (false, _) if is_solved || is_new => (tile.capital.as_str(), Role::Good),
            (false, _) => (tile.capital.as_str(), Role::Strong),
            (true, Some(_)) => (tile.capital.as_str(), Role::Bad),
            (true, None) if open.guess.is_some() => {
                (typed.as_deref().unwrap_or_default(), Role::Key)
            }
            (true, None) => ("", Role::Text),
        };
        let state = match tile.letter {
            _ if is_open => State::Open,
            Some(_) if !is_solved => State::Found,
            _ => State::Given,
        };
        draw_tile(
            layout.size,
            tile,
            Face { text, style: look.style(role), state },
            place,
            buf,
            look,
        );
        if is_cursor {
            buf.set_style(layout.size.below_accents(place), look.style(Role::Selected));
        }
        if is_cursor || is_open && blanks == 0 {
            focus = Some(place);
        }
        blanks += usize::from(is_open);
    }
    paint::focus(buf, paint::centered(focus.unwrap_or_default(), 1, 1));
}
