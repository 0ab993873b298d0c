//! Hangman's part of the screen: the score, the gallows, the missed letters and the alphabet.

use game::{Lang, Look, Role, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::text::Line;
use words::{Captions, Letter, Round, Session};

use crate::gallows::{self, Gallows};
use crate::rules::{Score, guesser, scorer, setter};
use crate::table::Table;

pub(crate) fn draw(table: &Table, area: Rect, buf: &mut Buffer, look: &Look) {
    let zoom = (area.width / 70).min(area.height / 22).clamp(1, 3);
    let captions = Captions {
        score: Line::styled(score(table, look.lang), look.style(Role::Strong)),
        prompt: look.text(Text::new("Type or click a letter.", "Digite uma letra ou clique nela.")),
        remark: &remark(table, look.lang),
        hint_label: look.text(Text::new("Hint", "Dica")),
    };
    let session = &table.session;
    let Some((panel, round)) = session.draw(&captions, gallows::HEIGHT * zoom, area, buf, look)
    else {
        return;
    };
    let keyboard = Keyboard::new(round, zoom);
    let columns = Layout::horizontal([gallows::WIDTH * zoom, keyboard.width().max(39 * zoom)]);
    let [picture, side] = panel.layout(&columns.spacing(3 * zoom).flex(Flex::Center));
    let rows = Layout::vertical([Constraint::Fill(1), keyboard.height().max(3).into()]);
    let [missed, keys] = side.layout(&rows.spacing(u16::from(keyboard.height() < 5 || zoom > 1)));
    Gallows::of(round).draw(picture, zoom, buf, look);
    session.draw_missed(missed, buf, look);
    if round.ending().is_some() {
        session.draw_verdict(captions.remark, keys, buf, look);
    } else {
        keyboard.draw(session, keys, buf, look);
    }
    if let Some(question) = &table.question {
        question.draw(area, buf, look);
    }
}

/// The alphabet of the word in play, as keys to click.
struct Keyboard {
    letters: Vec<Letter>,
    key: Size,
    /// From one key to the next.
    pitch: Size,
}

impl Keyboard {
    const COLUMNS: u16 = 13;

    fn new(round: &Round, zoom: u16) -> Self {
        let first = round.mystery().phrase().letters().next();
        let (key, pitch) = if zoom == 1 { ((3, 1), (4, 2)) } else { ((5, 3), (6, 3)) };
        Self {
            letters: first.map(Letter::alphabet).unwrap_or_default(),
            key: key.into(),
            pitch: pitch.into(),
        }
    }

    fn rows(&self) -> u16 {
        (self.letters.len() as u16).div_ceil(Self::COLUMNS).max(1)
    }

    fn width(&self) -> u16 {
        Self::COLUMNS * self.pitch.width - 1
    }

    fn height(&self) -> u16 {
        (self.rows() - 1) * self.pitch.height + self.key.height
    }

    fn draw(&self, session: &Session, area: Rect, buf: &mut Buffer, look: &Look) {
        let (key, pitch) = (self.key, self.pitch);
        let per_row = self.letters.len().div_ceil(self.rows().into()).max(1);
        for (y, row) in (0..).zip(self.letters.chunks(per_row)) {
            let left = area.width.saturating_sub(row.len() as u16 * pitch.width - 1) / 2;
            for (x, &letter) in (0..).zip(row) {
                let place = paint::part(
                    area,
                    left + x * pitch.width,
                    y * pitch.height,
                    key.width,
                    key.height,
                );
                session.draw_key(letter, place, buf, look);
            }
        }
    }
}

pub(crate) fn score(table: &Table, lang: Lang) -> String {
    match (table.score, table.streak) {
        (Score::Duel([one, two]), _) => {
            tr!(
                lang,
                "Player 1   {one} × {two}   Player 2",
                "Jogador 1   {one} × {two}   Jogador 2"
            )
        }
        (Score::Solved(_), Some(streak)) => tr!(lang, "Streak: {streak}", "Sequência: {streak}"),
        (Score::Solved(solved), None) => {
            let played = table.session.finished();
            tr!(lang, "Solved: {solved} of {played}", "Acertos: {solved} de {played}")
        }
    }
}

/// Whose turn it is in a duel, or who scored.
fn remark(table: &Table, lang: Lang) -> String {
    if !matches!(table.score, Score::Duel(_)) {
        return String::new();
    }
    let round = table.round_number();
    let (setter, guesser) = (setter(round) + 1, guesser(round) + 1);
    match (table.session.round(), table.is_solved()) {
        (None, _) => tr!(
            lang,
            "Player {setter} types. Player {guesser}, look away!",
            "O jogador {setter} digita. Jogador {guesser}, não olhe!"
        ),
        (_, None) => tr!(lang, "Player {guesser} is guessing.", "Vez do jogador {guesser}."),
        (_, Some(is_solved)) => {
            let scorer = scorer(round, is_solved) + 1;
            tr!(lang, "A point for player {scorer}.", "Ponto para o jogador {scorer}.")
        }
    }
}

pub(crate) fn preview(area: Rect, buf: &mut Buffer, look: &Look) {
    let zoom = (area.width / 38).min(area.height / 11).clamp(1, 2);
    let area = paint::centered(area, gallows::WIDTH * zoom + 16, gallows::HEIGHT * zoom);
    let [picture, side] = area.layout(&Layout::horizontal([gallows::WIDTH * zoom, 16]));
    Gallows::Building { misses: 4, attempts: 6 }.draw(picture, zoom, buf, look);
    let word = look.text(Text::new("P _ _ _ L E", "A _ E L _ A"));
    paint::centered_line(
        buf,
        side,
        side.height / 2 - side.height.min(2) / 2,
        Line::styled(word, look.style(Role::Strong)),
    );
    paint::centered_line(
        buf,
        side,
        side.height / 2 + 1,
        Line::styled("S O T I", look.style(Role::Bad)),
    );
}
