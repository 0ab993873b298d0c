//! The screen of a session: a status line, the game's own panel, the phrase, and a caption.

use game::typography::{grouped, shorten, width};
use game::widgets::panel;
use game::{Hue, Lang, Look, Role, Shade, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout as Rows, Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::play::{Play, Target};
use super::{Session, Source, Stage, caption};
use crate::board::{Face, Layout, State, Tile, fits_large};
use crate::{Ending, Letter, Outcome, Round, draw_large};

/// What a game adds to the session's screen, in the language in use.
#[derive(Debug)]
pub struct Captions<'a> {
    /// The right end of the status line.
    pub score: Line<'a>,
    /// Asks for the first move.
    pub prompt: &'a str,
    /// Follows the news of the last move, or says who types the secret phrase.
    pub remark: &'a str,
    /// What the game calls a hint.
    pub hint_label: &'a str,
}

impl Session {
    /// The least room in which a word game is played.
    pub const MIN_SIZE: Size = Size::new(76, 20);

    /// Draws the session. While a round is on show, returns the `panel_rows` left for the game.
    pub fn draw(
        &self,
        captions: &Captions<'_>,
        panel_rows: u16,
        area: Rect,
        buf: &mut Buffer,
        look: &Look,
    ) -> Option<(Rect, &Round)> {
        self.draw_status(&captions.score, paint::row(area, 0).inner(Margin::new(1, 0)), buf, look);
        let play = match &self.stage {
            Stage::Playing(play) => play,
            Stage::Setting(form) => {
                form.draw(captions.remark, area, buf, look);
                return None;
            }
        };
        let air = area.height.saturating_sub(22).min(16) / 8;
        let [_, panel, board, caption, _] = area.layout(&Rows::vertical([
            Constraint::Length(1 + air.max(u16::from(area.height >= 22))),
            Constraint::Length(panel_rows),
            Constraint::Fill(1),
            Constraint::Length(caption::rows(play, captions, area)),
            Constraint::Length(air),
        ]));
        play.targets.borrow_mut().clear();
        draw_phrase(play, board, buf, look);
        caption::draw(play, captions, air > 0, caption, buf, look);
        Some((panel, &play.round))
    }

    /// Draws a letter that can be clicked. Once tried, it turns small and faint.
    pub fn draw_key(&self, letter: Letter, place: Rect, buf: &mut Buffer, look: &Look) {
        let Some(play) = self.playing() else { return };
        play.targets.borrow_mut().push((place, Target::Key(letter)));
        let is_tried = play.round.mystery().was_tried(letter);
        let (text, style) = if is_tried {
            (letter.to_string().to_lowercase(), look.style(Role::Faint).crossed_out())
        } else {
            (letter.to_string(), Style::new().bold())
        };
        if place.height >= 3 && !is_tried {
            panel(buf, place, "", look);
        } else if place.width >= 3 && !is_tried {
            buf.set_style(place, look.fill(Hue::Grey, Shade::Full));
        }
        paint::centered_line(buf, place, place.height / 2, Span::styled(text, style));
    }

    /// Draws the zone of the missed letters, with the attempts that are left.
    pub fn draw_missed(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        let Some(round) = self.round() else { return };
        let inside = panel(buf, area, look.text(Text::new("Missed", "Erros")), look);
        let last = inside.height.saturating_sub(1);
        let letters = round.mystery().missed().map(|letter| letter.to_string());
        let misses: Vec<_> =
            letters.chain((0..round.wrong_guesses()).map(|_| "?".to_owned())).collect();
        let zone = paint::part(inside, 0, 0, inside.width, last);
        let (spaced, close) = (misses.join(" "), misses.concat());
        let is_crowded = u32::from(width(&spaced)) > zone.area()
            || !fits_large(&spaced, zone, look) && fits_large(&close, zone, look);
        let misses = if is_crowded { close } else { spaced };
        draw_large(&misses, zone, buf, look, look.style(Role::Bad));
        paint::centered_line(buf, inside, last, attempts_line(round, inside.width, look));
    }

    fn draw_status(&self, score: &Line<'_>, area: Rect, buf: &mut Buffer, look: &Look) {
        paint::line(buf, area, score.clone().right_aligned());
        let category = self.playing().and_then(|play| play.category);
        let name = category.map_or_else(|| self.source_name(), |category| category.label().into());
        let details = self.details(look.lang);
        let room = area.width.saturating_sub(score.width() as u16 + width(&details) + 2);
        let name = Span::styled(shorten(name.get(look.lang), room), look.style(Role::Title));
        paint::line(buf, area, vec![name, Span::styled(details, look.style(Role::Faint))]);
    }

    fn details(&self, lang: Lang) -> String {
        // Only the player's own list is there to be worked through.
        let turn = self.card.filter(|_| matches!(self.source, Source::File(_))).map(|card| {
            let (turn, of) = (grouped(card.turn, lang), grouped(card.of, lang));
            tr!(lang, " · entry {turn} of {of}", " · item {turn} de {of}")
        });
        let skipped = match self.pile.as_ref().map_or(0, |pile| pile.list.report().skipped_count())
        {
            0 => String::new(),
            1 => tr!(lang, " · 1 line skipped", " · 1 linha ignorada"),
            many => tr!(lang, " · {} lines skipped", " · {} linhas ignoradas", grouped(many, lang)),
        };
        turn.unwrap_or_default() + &skipped
    }
}

fn draw_phrase(play: &Play, area: Rect, buf: &mut Buffer, look: &Look) {
    let (mystery, ending) = (play.round.mystery(), play.round.ending());
    let tiles: Vec<_> = Tile::all_of(mystery.phrase().as_str()).collect();
    let layout = Layout::largest(&tiles, area, look.ascii);
    let written: Vec<_> = play.guess.iter().flat_map(crate::Guess::letters).collect();
    let is_solved = ending.is_some_and(Ending::is_solved);
    let mut blanks = 0;
    for (tile, &place) in tiles.iter().zip(&layout.places) {
        let is_open = !is_solved && tile.letter.is_some_and(|letter| !mystery.was_tried(letter));
        let is_new =
            matches!(play.last, Some(Outcome::Found { letter, .. }) if tile.letter == Some(letter));
        let typed = written.get(blanks).copied().flatten().map(|letter| letter.to_string());
        let is_cursor =
            is_open && play.guess.as_ref().is_some_and(|guess| guess.cursor() == blanks);
        let (text, role) = match (is_open, ending) {
            (false, _) if is_solved || is_new => (tile.capital.as_str(), Role::Good),
            (false, _) => (tile.capital.as_str(), Role::Strong),
            (true, Some(_)) => (tile.capital.as_str(), Role::Bad),
            (true, None) if play.guess.is_some() => {
                (typed.as_deref().unwrap_or_default(), Role::Key)
            }
            (true, None) => ("", Role::Text),
        };
        let state = match tile.letter {
            _ if is_open => State::Open,
            Some(_) if !is_solved => State::Found,
            _ => State::Given,
        };
        layout.size.draw(tile, Face { text, style: look.style(role), state }, place, buf, look);
        if is_cursor {
            buf.set_style(layout.size.below_accents(place), look.style(Role::Selected));
        }
        if is_open {
            play.targets.borrow_mut().push((place, Target::Blank(blanks)));
            blanks += 1;
        }
    }
}

/// The attempts in words, after a heart for each where there is room.
fn attempts_line(round: &Round, columns: u16, look: &Look) -> Line<'static> {
    let (left, all) = (round.attempts_left(), round.attempts());
    let words = match left {
        1 => tr!(look.lang, "1 of {all} left", "resta 1/{all}"),
        _ => tr!(look.lang, "{left} of {all} left", "restam {left}/{all}"),
    };
    let role = if left > 1 || left == all { Role::Strong } else { Role::Bad };
    let mut spans = Vec::new();
    if u16::from(all) + 1 + width(&words) <= columns {
        spans.push(Span::styled("♥".repeat(left.into()), look.ink(Hue::Red)));
        spans.push(Span::styled("·".repeat((all - left).into()) + " ", look.style(Role::Faint)));
    }
    spans.push(Span::styled(words, look.style(role)));
    spans.into()
}
