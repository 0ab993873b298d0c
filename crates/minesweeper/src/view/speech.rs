//! The board and its notes in words, for a screen reader.

use game::typography::minutes;
use game::{Description, Lang, Look, tr};
use minesweeper_core::rules::{Cell, Shape, Tile};
use minesweeper_core::solver::{Hint, Reason};

use super::explain::{self, place, risk};
use super::{extras, screen};
use crate::play::{Activity, BoardView, State};

pub(crate) fn describe(state: &State, out: &mut Description, look: &Look) {
    if let Some(menu) = &state.extras {
        return extras::describe(menu, out, look);
    }
    let (view, lang) = (state.front.view(), look.lang);
    if matches!(&state.front, Activity::Watching(viewer) if viewer.playhead.is_playing()) {
        let key = look.keys.name("play-or-pause", lang);
        return out.say(tr!(
            lang,
            "The replay is playing. {key} pauses.",
            "O replay está tocando. {key} pausa."
        ));
    }
    let Shape { rows, columns } = view.board.shape();
    out.introduce(tr!(lang, "{rows} rows, {columns} columns", "{rows} linhas, {columns} colunas"));
    // A hint's own sentence points at marks on the board.
    let by_marks = view.coach.hint.as_ref().and_then(|_| explain::coaching(view, look));
    let notes = screen::notes(state, &view.cursor.layout(screen::ROOMY), look);
    notes.transcript.iter().filter(|it| Some(*it) != by_marks.as_ref()).for_each(|it| out.say(it));
    view.hint().into_iter().for_each(|hint| out.say(by_places(hint, view, lang)));
    if let Some(prompt) = notes.prompt {
        return prompt.typed.describe(out, look.text(prompt.question));
    }

    describe_counts(&state.front, out, lang);
    let (row, column) = view.cursor.cell.ordinal();
    let cell = |row: i64, column: i64| Cell { row: (row - 1) as u8, column: (column - 1) as u8 };
    out.grid([1..=rows.into(), 1..=columns.into()], (row.into(), column.into()), |row, column| {
        name(view, cell(row, column), lang)
    });
}

fn describe_counts(activity: &Activity, out: &mut Description, lang: Lang) {
    let board = activity.view().board;
    if board.ending().is_none() {
        let (covered, mines) =
            (board.tiles().find(|it| it == Tile::Covered).count(), board.mines_left());
        out.say(tr!(lang, "Mines left: {mines}", "Minas restantes: {mines}"));
        out.say(tr!(lang, "Covered: {covered}", "Fechadas: {covered}"));
    }
    match activity {
        Activity::Playing(play) => {
            out.more(|| [tr!(lang, "Time: {}", "Tempo: {}", minutes(play.round.attempt.time))]);
        }
        Activity::Watching(viewer) => {
            let (made, all) = (viewer.playhead.moves, viewer.playhead.replay.steps().len());
            out.say(tr!(lang, "Move {made} of {all}", "Jogada {made} de {all}"));
        }
        Activity::Editing(_) | Activity::Drilling(_) => {}
    }
}

fn name(view: BoardView, cell: Cell, lang: Lang) -> String {
    let (board, odds) = (view.board, view.coach.odds());
    let is_shown_mine = board.is_lost() && board.minefield().is_some_and(|it| it.is_mine(cell));
    let name = match board.tiles()[cell] {
        Tile::Open(0) => return tr!(lang, "empty", "vazia"),
        Tile::Open(number) => return number.to_string(),
        Tile::Flagged if board.is_lost() && !is_shown_mine => {
            lang.pick("wrong flag", "bandeira errada")
        }
        Tile::Flagged => lang.pick("flag", "bandeira"),
        Tile::Covered if !is_shown_mine => lang.pick("covered", "fechada"),
        Tile::Covered | Tile::Mine => lang.pick("mine", "mina"),
    };
    match odds.and_then(|odds| Some(risk(odds.chance(cell)?.probability(), odds.is_exact(), lang)))
    {
        Some(risk) => format!("{name}, {risk}"),
        None => name.to_owned(),
    }
}

/// A hint, with each cell named by its row and column.
fn by_places(hint: &Hint, view: BoardView, lang: Lang) -> String {
    /// A mine count can prove hundreds of cells at once.
    const MOST: usize = 8;
    let list = |label: &str, cells: &[Cell]| {
        let places: Vec<_> = cells.iter().take(MOST).map(|&cell| place(cell, lang)).collect();
        (!places.is_empty()).then(|| format!("{label}: {}", places.join("; ")))
    };
    let why = match (hint.reason, hint.pattern) {
        (Reason::Guess(cell), _) => {
            let chance = view
                .coach
                .analysis
                .as_ref()
                .and_then(|it| Some(risk(it.chance(cell)?.probability(), it.is_exact(), lang)));
            let (place, chance) = (place(cell, lang), chance.unwrap_or_default());
            tr!(
                lang,
                "No cell is proved safe. The best guess: {place} · {chance}",
                "Nenhuma casa é garantida. O melhor chute: {place} · {chance}"
            )
        }
        (Reason::MineCount { .. }, _) => tr!(lang, "By the mine count", "Pela contagem das minas"),
        (_, Some(pattern)) => tr!(lang, "Pattern {pattern}", "Padrão {pattern}"),
        (_, None) => String::new(),
    };
    let lines = [
        list(lang.pick("Safe", "Segura"), &hint.safe),
        Some(why),
        list(lang.pick("By the numbers at", "Pelos números em"), &hint.numbers),
        list(lang.pick("Mines", "Minas"), &[&hint.mines[..], &hint.known].concat()),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
