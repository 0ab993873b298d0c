//! The coach's sentences.

use game::typography::decimal;
use game::{Lang, Look, tr};

use super::face::{Face, Mark};
use super::odds::interior;
use crate::play::Play;
use crate::rules::{Board, Cell, Opening, Tile};
use crate::solver::{Analysis, Chance, Hint, Reason};

/// What there is to say about the game as it stands.
pub(super) fn situation(play: &Play, look: Look) -> Option<String> {
    let (lang, coach) = (look.lang, &play.round.coach);
    match &coach.analysis {
        _ if play.prompt.is_some() => None,
        _ if play.round.is_searching() => Some(tr!(
            lang,
            "Looking for a board that needs no guessing…",
            "Procurando um tabuleiro que não exija chute…"
        )),
        _ if coach.is_thinking() => Some(tr!(lang, "Thinking…", "Pensando…")),
        _ if let Some(hint) = &coach.hint => Some(reason(hint, play, look)),
        Some(analysis) if coach.shows_odds => Some(odds(analysis, play, look)),
        Some(analysis) if play.board().is_lost() => review(analysis, play.board(), lang),
        _ if play.mouse.flag_mode && play.board().outcome().is_none() => Some(tr!(
            lang,
            "Flag mode: a click sets a flag, or chords on a number.",
            "Modo bandeira: o clique põe bandeira, ou abre as vizinhas de um número."
        )),
        _ if play.situation().is_daily && play.round.attempt.clicks == 1 => Some(tr!(
            lang,
            "The same board for everyone. From here, logic alone clears it.",
            "O mesmo tabuleiro para todos. Daqui em diante, basta a lógica."
        )),
        _ => play.round.plan.map(|plan| promise(plan.opening(), lang)),
    }
}

fn promise(opening: Opening, lang: Lang) -> String {
    let promise = match opening {
        Opening::Safe => lang.pick("the first is never a mine", "a primeira nunca é mina"),
        Opening::Number => {
            lang.pick("the first is always a number", "a primeira é sempre um número")
        }
        Opening::Empty => lang.pick("the first is always empty", "a primeira é sempre vazia"),
        Opening::NoGuess => {
            lang.pick("from there, logic alone clears the board", "dali em diante, basta a lógica")
        }
    };
    tr!(lang, "Open any cell: {promise}.", "Abra qualquer casa: {promise}.")
}

/// Why a hint holds, in one sentence.
fn reason(hint: &Hint, play: &Play, look: Look) -> String {
    let lang = look.lang;
    let number = |at: usize| match hint.numbers.get(at).map(|&cell| play.board().tiles()[cell]) {
        Some(Tile::Open(number)) => number,
        _ => 0,
    };
    let (only, count) = (number(0), hint.numbers.len());
    let a = Face::Clue(number(0), Mark::First).glyph(look);
    let b = Face::Clue(number(1), Mark::Second).glyph(look);
    let so = conclusion(hint, look);
    let sentence = match hint.reason {
        Reason::Satisfied if only == 1 => tr!(
            lang,
            "The marked 1 already touches its mine, so {so}",
            "O 1 marcado já encosta na sua mina, então {so}"
        ),
        Reason::Satisfied => tr!(
            lang,
            "The marked {only} already touches its {only} mines, so {so}",
            "O {only} marcado já encosta nas suas {only} minas, então {so}"
        ),
        Reason::Contained => tr!(
            lang,
            "Any mine that {a} still needs also touches {b}, which needs no more than that, so {so}",
            "Toda mina que falta ao {a} também encosta no {b}, que não precisa de outras, então {so}"
        ),
        Reason::Overflow { shared } => tr!(
            lang,
            "{a} needs {needed} more mines, but the cells it shares with {b} hold at most \
             {shared}, so {so}",
            "Faltam {needed} minas ao {a}, mas nas casas que ele divide com o {b} só há lugar para \
             {shared}, então {so}",
            needed = usize::from(shared) + hint.mines.len()
        ),
        Reason::Together | Reason::Line | Reason::Completes { .. } => tr!(
            lang,
            "However you place the mines of the {count} marked numbers, {so}",
            "Em qualquer arranjo das minas dos {count} números marcados, {so}"
        ),
        Reason::MineCount { left: 0, .. } => {
            tr!(lang, "All mines are found, so {so}", "Todas as minas foram achadas, então {so}")
        }
        Reason::MineCount { left, .. } => tr!(
            lang,
            "Count the mines: however you fit the last {left} to the marked numbers, {so}",
            "Conte as minas: faltando {left} e olhando os números marcados, {so}"
        ),
        Reason::Guess(cell) => return guess(play.round.coach.analysis.as_ref(), cell, lang),
    };
    if hint.safe.iter().any(|&cell| play.board().tiles()[cell] == Tile::Flagged) {
        tr!(
            lang,
            "{sentence}: your flag there is wrong.",
            "{sentence}: sua bandeira ali está errada."
        )
    } else {
        sentence + "."
    }
}

fn conclusion(hint: &Hint, look: Look) -> String {
    let (safe, mine) = (Face::Safe.glyph(look), Face::Danger.glyph(look));
    match (hint.safe.len(), hint.mines.len()) {
        (0, 1) => tr!(look.lang, "the {mine} cell is a mine", "a casa com {mine} é mina"),
        (0, _) => tr!(look.lang, "the {mine} cells are mines", "as casas com {mine} são minas"),
        (1, _) => tr!(look.lang, "the {safe} cell is safe", "a casa com {safe} é segura"),
        _ => tr!(look.lang, "the {safe} cells are safe", "as casas com {safe} são seguras"),
    }
}

fn guess(analysis: Option<&Analysis>, cell: Cell, lang: Lang) -> String {
    let Some(analysis) = analysis else { return String::new() };
    let risk = risk(analysis, cell, lang);
    let none = if analysis.is_exact() {
        lang.pick("Nothing more can be deduced", "Não dá para deduzir mais nada")
    } else {
        lang.pick("Too tangled to find a deduction", "Complicado demais para achar uma dedução")
    };
    tr!(
        lang,
        "{none}: the best guess is the ? cell, whose chance of a mine is {risk}.",
        "{none}: o melhor chute é a casa com ?, com {risk} de chance de mina."
    )
}

fn odds(analysis: &Analysis, play: &Play, look: Look) -> String {
    let (lang, safe, mine) = (look.lang, Face::Safe.glyph(look), Face::Danger.glyph(look));
    let kind = if analysis.is_exact() {
        lang.pick("Exact chance of a mine", "Chance exata de mina")
    } else {
        lang.pick("ESTIMATED chance of a mine", "Chance ESTIMADA de mina")
    };
    let places = [
        (Some(play.cursor.cell), lang.pick("here", "aqui")),
        (interior(play), lang.pick("away from numbers", "longe dos números")),
    ];
    let figure = |(cell, place): (Option<Cell>, &str)| {
        let cell = cell.filter(|&cell| analysis.chance(cell).is_some())?;
        Some(format!("{} {place}", risk(analysis, cell, lang)))
    };
    let figures: Vec<_> = places.into_iter().filter_map(figure).collect();
    let odds = if figures.is_empty() {
        tr!(lang, "{kind}, in percent", "{kind}, em %")
    } else {
        format!("{kind}: {}", figures.join(", "))
    };
    tr!(lang, "{odds}. {safe} safe, {mine} mine.", "{odds}. {safe} segura, {mine} mina.")
}

/// Whether the defeat could have been avoided, and what the fatal move risked.
fn review(analysis: &Analysis, board: &Board, lang: Lang) -> Option<String> {
    let fatal = board.tiles().find(|tile| tile == Tile::Exploded).next()?;
    let is_marked = |cell| board.tiles()[cell] == Tile::Covered;
    let safe = analysis.safe_cells().min_by_key(|&cell| (!is_marked(cell), cell.distance(fatal)));
    let choice = match safe.map(Cell::ordinal) {
        Some((row, column)) => tr!(
            lang,
            "Row {row}, column {column} was safe.",
            "Linha {row}, coluna {column} era segura."
        ),
        None if analysis.is_exact() => {
            tr!(lang, "No cell was safe: you had to guess.", "Não havia casa segura: só chutando.")
        }
        None => tr!(lang, "No cell was proved safe.", "Não se achou casa segura."),
    };
    let risk = risk(analysis, fatal, lang);
    Some(tr!(
        lang,
        "{choice} The fatal cell's mine odds were {risk}.",
        "{choice} O risco da casa fatal era de {risk}."
    ))
}

/// A cell's chance of a mine. Rounding never makes it look certain.
fn risk(analysis: &Analysis, cell: Cell, lang: Lang) -> String {
    match analysis.chance(cell) {
        Some(Chance::Uncertain(share)) if analysis.is_exact() => {
            decimal((share * 100.0).clamp(0.1, 99.9), 1, lang) + "%"
        }
        Some(Chance::Uncertain(share)) => {
            tr!(lang, "about {:.0}% (an estimate)", "uns {:.0}% (estimativa)", share * 100.0)
        }
        Some(Chance::Mine) => "100%".to_owned(),
        Some(Chance::Safe) | None => "0%".to_owned(),
    }
}
