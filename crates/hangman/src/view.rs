//! Hangman's part of the screen: the score, the gallows, the missed letters and the alphabet.

use game::{Lang, Look, Role, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::Line;
use words::{Captions, Letter, Round, Session};

use crate::gallows::{self, Gallows};
use crate::rules::{Score, guesser, scorer, setter};
use crate::table::Table;

pub(crate) fn draw(table: &Table, area: Rect, buf: &mut Buffer, look: &Look) {
    let zoom = (area.width / 70).min(area.height / 22).clamp(1, 3);
    let captions = Captions {
        score: Line::styled(score(table, look.lang), look.style(Role::Strong)),
        remark: &remark(table, look.lang),
        hint_label: look.text(Text::new("Hint", "Dica")),
    };
    let session = &table.session;
    let Some((panel, round)) = session.draw(&captions, gallows::HEIGHT * zoom, area, buf, look)
    else {
        return;
    };
    let (key_width, key_height) = if zoom == 1 { (4, 2) } else { (6, 3) };
    let columns = if zoom == 1 { 11 } else { 13 };
    let side_width = (columns * key_width - 1).max(39 * zoom);
    let [picture, side] = panel.layout(
        &Layout::horizontal([gallows::WIDTH * zoom, side_width]).spacing(6).flex(Flex::Center),
    );
    Gallows::of(round).draw(picture, zoom, buf, look);

    let alphabet = alphabet(round);
    let key_rows = (alphabet.len() as u16).div_ceil(columns);
    let keyboard_rows = key_rows * key_height - u16::from(zoom == 1);
    let [missed, keys] = side
        .layout(&Layout::vertical([Constraint::Fill(1), keyboard_rows.into()]).spacing(zoom - 1));
    session.draw_missed(missed, buf, look);
    draw_keys(session, &alphabet, key_rows, (key_width, key_height), keys, buf, look);
}

fn alphabet(round: &Round) -> Vec<Letter> {
    round.mystery().phrase().letters().next().map(Letter::alphabet).unwrap_or_default()
}

fn draw_keys(
    session: &Session,
    letters: &[Letter],
    rows: u16,
    (width, height): (u16, u16),
    area: Rect,
    buf: &mut Buffer,
    look: &Look,
) {
    let per_row = letters.len().div_ceil(rows.max(1).into()).max(1);
    for (y, row) in (0..).zip(letters.chunks(per_row)) {
        let left = area.width.saturating_sub(row.len() as u16 * width - 1) / 2;
        for (x, &letter) in (0..).zip(row) {
            let place = paint::part(
                area,
                left + x * width,
                y * height,
                width - 1,
                height - (height + 1) % 2,
            );
            session.draw_key(letter, place, buf, look);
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
