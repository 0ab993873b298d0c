//! What is written beside the board: the result, the coach's words, and buttons.

use game::typography::{decimal, width, wrap};
use game::{Hue, Look, Role, Shade, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::face::Face;
use super::{Stage, explain};
use crate::play::{Action, Errand, Minesweeper, Tally};
use crate::rules::Outcome;

/// Words and their styles. A piece is never broken over lines.
type Pieces = Vec<(String, Style)>;

pub(super) fn draw(game: &Minesweeper, stage: &Stage, buf: &mut Buffer, look: Look) {
    let area = stage.notes;
    let mut sheet = Sheet { area, y: 0, is_airy: area.height > 10, buf };
    let lang = look.lang;
    if let Some(Errand::GoingTo(typed)) = &game.errand {
        let prompt = tr!(lang, "Go to row and column:", "Ir para linha e coluna:");
        let line = paint::centered(paint::row(area, 0), width(&prompt) + 9, 1);
        paint::text(sheet.buf, line, 0, 0, &prompt, look.style(Role::Strong));
        typed.draw(paint::part(line, width(&prompt) + 1, 0, 9, 1), sheet.buf, &look);
        sheet.y += 1;
        if game.remark.is_none() {
            sheet
                .prose(&tr!(lang, "For example: 3 7", "Por exemplo: 3 7"), look.style(Role::Faint));
        }
    } else if let Some(outcome) = game.board.outcome() {
        sheet.flow(result(game, outcome, look, sheet.is_airy), 2);
    }
    if let Some(remark) = &game.remark {
        sheet.prose(&sentence(remark.get(lang)), look.style(Role::Warning));
    } else if let Some(words) = explain::situation(game, look) {
        sheet.prose(&words, look.style(Role::Text));
    }
    if game.errand.is_some() {
        return;
    }
    draw_buttons(game, &mut sheet, look);
    if game.board.is_lost() && !game.coach.shows_odds {
        sheet.flow_if_room(legend(look), 2);
    }
    if let Some(tally) = game.tally.and_then(Tally::describe) {
        let faint = |part: &str| (part.to_owned(), look.style(Role::Faint));
        sheet.flow_if_room(tally.get(lang).split(" · ").map(faint).collect(), 3);
    }
}

/// Victory or defeat, the time, and the figures that players compare.
fn result(game: &Minesweeper, outcome: Outcome, look: Look, is_airy: bool) -> Pieces {
    let lang = look.lang;
    let (word, hue) = match outcome {
        Outcome::Won => (Text::new("VICTORY", "VITÓRIA"), Hue::Green),
        Outcome::Lost => (Text::new("DEFEAT", "DERROTA"), Hue::Red),
    };
    let banner = format!("{:^1$}", look.text(word), if is_airy { 31 } else { 11 });
    let seconds = game.clock.elapsed().as_millis() as f64 / 1000.0;
    let (cleared, total) = game.board.three_bv();
    let three_bv = if cleared == total { total.to_string() } else { format!("{cleared}/{total}") };
    let speed = if seconds > 0.0 { decimal(cleared as f64 / seconds, 2, lang) } else { "-".into() };
    let efficiency = (100.0 * cleared as f64 / f64::from(game.clicks.max(1))).round();
    let figures = [
        (tr!(lang, "Time", "Tempo"), format!("{} s", decimal(seconds, 3, lang))),
        ("3BV".to_owned(), three_bv),
        ("3BV/s".to_owned(), speed),
        (tr!(lang, "Efficiency", "Eficiência"), format!("{efficiency}%")),
    ];
    let figures = figures.map(|(name, value)| {
        let text =
            if is_airy { format!("{name:<12}{value:>13}") } else { format!("{name} {value}") };
        (text, look.style(Role::Strong))
    });
    [(banner, look.fill(hue, Shade::Full).bold())].into_iter().chain(figures).collect()
}

fn legend(look: Look) -> Pieces {
    let entries = [
        (Face::Fatal, Text::new("fatal", "fatal")),
        (Face::Mine, Text::new("mine", "mina")),
        (Face::WrongFlag, Text::new("wrong flag", "bandeira errada")),
        (Face::Safe, Text::new("was safe", "era segura")),
    ];
    let entry = |(face, name): (Face, Text)| {
        (format!(" {} {} ", face.glyph(look), look.text(name)), face.style(look).not_bold())
    };
    entries.map(entry).into()
}

fn draw_buttons(game: &Minesweeper, sheet: &mut Sheet, look: Look) {
    let new_game = (Action::NewGame, Text::new("New game", "Novo jogo"), false);
    let retry = (Action::Retry, Text::new("Retry", "Repetir"), false);
    let level = (Action::ChangeLevel, Text::new("Change level", "Mudar nível"), false);
    let flag_mode = (Action::FlagMode, Text::new("Flag mode", "Modo bandeira"), game.flag_mode);
    let odds = (Action::Odds, Text::new("Odds", "Chances"), game.coach.shows_odds);
    let buttons = match game.board.outcome() {
        Some(Outcome::Won) => vec![new_game, retry, level],
        Some(Outcome::Lost) => {
            vec![
                new_game,
                (Action::TakeBack, Text::new("Take back", "Desfazer"), false),
                retry,
                odds,
            ]
        }
        None if game.board.is_begun() => {
            vec![(Action::Hint, Text::new("Hint", "Dica"), false), odds, flag_mode]
        }
        None if game.offers_no_guess() => {
            let no_guess = Text::new("No guessing", "Sem chute");
            vec![level, (Action::NoGuess, no_guess, game.mode.no_guess), flag_mode]
        }
        None => vec![level, flag_mode],
    };
    let piece = |&(_, label, is_on): &(Action, Text, bool)| {
        let style = look.style(if is_on { Role::Selected } else { Role::Key }).not_bold();
        (format!("[ {} ]", look.text(label)), style)
    };
    // Buttons keep their place while the words above them come and go.
    let resting = if sheet.is_airy { 8 } else { 2 };
    sheet.y = sheet.y.max(resting);
    let places = sheet.flow_if_room(buttons.iter().map(piece).collect(), 2);
    game.buttons.borrow_mut().extend(places.into_iter().zip(buttons.iter().map(|it| it.0)));
}

/// An error's words as a sentence.
fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

/// Centred paragraphs, one under the other.
struct Sheet<'a> {
    area: Rect,
    y: u16,
    /// Whether there is room for an empty line after each.
    is_airy: bool,
    buf: &'a mut Buffer,
}

impl Sheet<'_> {
    fn prose(&mut self, text: &str, style: Style) {
        for line in wrap(text, self.area.width) {
            paint::centered_line(self.buf, self.area, self.y, Line::styled(line, style));
            self.y += 1;
        }
        self.y += u16::from(self.is_airy);
    }

    fn flow(&mut self, pieces: Pieces, gap: u16) -> Vec<Rect> {
        let mut places = Vec::new();
        for (used, line) in self.lines(pieces, gap) {
            let mut x = self.area.width.saturating_sub(used) / 2;
            for (text, style) in line {
                let place = paint::part(self.area, x, self.y, width(&text), 1);
                x += width(&text) + gap;
                paint::line(self.buf, place, Span::styled(text, style));
                places.push(place);
            }
            self.y += 1;
        }
        self.y += u16::from(self.is_airy);
        places
    }

    /// All of the pieces or none.
    fn flow_if_room(&mut self, pieces: Pieces, gap: u16) -> Vec<Rect> {
        let bottom = self.y + self.lines(pieces.clone(), gap).len() as u16;
        if bottom <= self.area.height { self.flow(pieces, gap) } else { Vec::new() }
    }

    /// The pieces in lines, each with its width.
    fn lines(&self, pieces: Pieces, gap: u16) -> Vec<(u16, Pieces)> {
        let mut lines: Vec<(u16, Pieces)> = Vec::new();
        for piece in pieces {
            let size = width(&piece.0);
            match lines.last_mut() {
                Some((used, line)) if *used + gap + size <= self.area.width => {
                    *used += gap + size;
                    line.push(piece);
                }
                _ => lines.push((size, vec![piece])),
            }
        }
        lines
    }
}
