//! What is written beside the board: the result, the coach's words, and buttons.

use game::typography::{decimal, width};
use game::{Hue, Look, Role, Shade, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::explain;
use super::face::Face;
use super::palette::Palette;
use crate::keys::{self, Action, Phase};
use crate::layout::{Piece, Sheet};
use crate::play::{Play, Tally};
use crate::rules::Outcome;

/// How words look, and what a click on them does.
type Manner = (Style, Option<Action>);
type Note = Piece<Manner>;

fn note(text: String, style: Style) -> Note {
    (text, (style, None))
}

pub(super) fn draw(play: &Play, area: Rect, buf: &mut Buffer, look: Look) {
    if let Some(typed) = &play.prompt {
        let prompt = tr!(look.lang, "Go to row and column:", "Ir para linha e coluna:");
        let line = paint::centered(paint::row(area, 0), width(&prompt) + 9, 1);
        paint::text(buf, line, 0, 0, &prompt, look.style(Role::Strong));
        typed.draw(paint::part(line, width(&prompt) + 1, 0, 9, 1), buf, &look);
    }
    for (place, (text, (style, _))) in arrange(play, area, look) {
        paint::line(buf, place, Span::styled(text, style));
    }
}

pub(super) fn button_at(play: &Play, area: Rect, look: Look, at: Position) -> Option<Action> {
    let (_, (_, (_, action))) =
        arrange(play, area, look).into_iter().find(|it| it.0.contains(at))?;
    action
}

fn arrange(play: &Play, area: Rect, look: Look) -> Vec<(Rect, Note)> {
    let (mut sheet, lang) = (Sheet::new(area), look.lang);
    let plain = |role| (look.style(role), None);
    if play.prompt.is_some() {
        sheet.skip_to(1);
        if play.remark.is_none() {
            sheet.prose(lang.pick("For example: 3 7", "Por exemplo: 3 7"), plain(Role::Faint));
        }
    } else if let Some(outcome) = play.board().outcome() {
        sheet.flow(&result(play, outcome, look, sheet.is_airy()), 2);
    }
    if let Some(remark) = &play.remark {
        sheet.prose(&sentence(remark.get(lang)), plain(Role::Warning));
    } else if let Some(words) = explain::situation(play, look) {
        sheet.prose(&words, plain(Role::Text));
    }
    if matches!(play.situation().phase, Phase::Typing | Phase::Searching) {
        return sheet.into_placed();
    }
    // Buttons keep their place while the words above them come and go.
    sheet.skip_to(if sheet.is_airy() { 8 } else { 2 });
    if !sheet.flow_if_room(&buttons(play, look, true), 2) {
        sheet.flow_if_room(&buttons(play, look, false), 2);
    }
    if play.board().is_lost() && !play.round.coach.shows_odds {
        sheet.flow_if_room(&legend(look), 2);
    }
    if let Some(tally) = play.tally.and_then(Tally::describe) {
        let parts = tally.get(lang).split(" · ").map(|part| (part.to_owned(), plain(Role::Faint)));
        sheet.flow_if_room(&parts.collect::<Vec<_>>(), 3);
    }
    sheet.into_placed()
}

/// Victory or defeat, the time, and the figures that players compare.
fn result(play: &Play, outcome: Outcome, look: Look, is_airy: bool) -> Vec<Note> {
    let lang = look.lang;
    let (word, hue) = match outcome {
        Outcome::Won => (Text::new("VICTORY", "VITÓRIA"), Hue::Green),
        Outcome::Lost => (Text::new("DEFEAT", "DERROTA"), Hue::Red),
    };
    let banner = format!("{:^1$}", look.text(word), if is_airy { 31 } else { 11 });
    let seconds = play.round.attempt.time.as_millis() as f64 / 1000.0;
    let (cleared, total) = play.board().three_bv();
    let three_bv = if cleared == total { total.to_string() } else { format!("{cleared}/{total}") };
    let speed = if seconds > 0.0 { decimal(cleared as f64 / seconds, 2, lang) } else { "-".into() };
    let efficiency = play.round.attempt.efficiency();
    let figures = [
        (tr!(lang, "Time", "Tempo"), format!("{} s", decimal(seconds, 3, lang))),
        ("3BV".to_owned(), three_bv),
        ("3BV/s".to_owned(), speed),
        (tr!(lang, "Efficiency", "Eficiência"), format!("{efficiency}%")),
    ];
    let figures = figures.map(|(name, value)| {
        let text =
            if is_airy { format!("{name:<12}{value:>13}") } else { format!("{name} {value}") };
        note(text, look.style(Role::Strong))
    });
    [note(banner, look.fill(hue, Shade::Full).bold())].into_iter().chain(figures).collect()
}

fn legend(look: Look) -> Vec<Note> {
    let entries = [
        (Face::Fatal, Text::new("fatal", "fatal")),
        (Face::Mine, Text::new("mine", "mina")),
        (Face::WrongFlag, Text::new("wrong flag", "bandeira errada")),
        (Face::Safe, Text::new("was safe", "era segura")),
    ];
    let entry = |(face, name): (Face, Text)| {
        note(
            format!(" {} {} ", face.glyph(look), look.text(name)),
            Palette::of(look).paint(face, false).0.not_bold(),
        )
    };
    entries.map(entry).into()
}

fn buttons(play: &Play, look: Look, with_keys: bool) -> Vec<Note> {
    let new_game = (Action::NewGame, Text::new("New game", "Novo jogo"), false);
    let back = (Action::NewGame, Text::new("Back", "Voltar"), false);
    let retry = (Action::Retry, Text::new("Retry", "Repetir"), false);
    let take_back = (Action::TakeBack, Text::new("Take back", "Desfazer"), false);
    let level = (Action::ChangeLevel, Text::new("Change level", "Mudar nível"), false);
    let hint = (Action::Hint, Text::new("Hint", "Dica"), false);
    let odds = (Action::Odds, Text::new("Odds", "Chances"), play.round.coach.shows_odds);
    let flag_mode =
        (Action::FlagMode, Text::new("Flag mode", "Modo bandeira"), play.mouse.flag_mode);
    let no_guess =
        (Action::NoGuess, Text::new("No guessing", "Sem chute"), play.round.attempt.mode.no_guess);
    let situation = play.situation();
    let buttons = match situation.phase {
        Phase::Won if situation.is_daily => vec![back],
        Phase::Lost if situation.is_daily => vec![back, odds],
        Phase::Won => vec![new_game, retry, level],
        Phase::Lost => vec![new_game, take_back, retry, odds],
        Phase::Running => vec![hint, odds, flag_mode],
        Phase::Fresh if situation.offers_no_guess => vec![level, no_guess, flag_mode],
        Phase::Fresh => vec![level, flag_mode],
        Phase::Typing | Phase::Searching => Vec::new(),
    };
    let button = |(action, label, is_on): (Action, Text, bool)| {
        let style = look.style(if is_on { Role::Selected } else { Role::Key }).not_bold();
        let name = keys::name(action, situation).filter(|_| with_keys);
        let key = name.map(|name| play.keys.name(name, look.lang) + " ").unwrap_or_default();
        (format!("[ {key}{} ]", look.text(label)), (style, Some(action)))
    };
    buttons.into_iter().map(button).collect()
}

/// An error's words as a sentence.
fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}
