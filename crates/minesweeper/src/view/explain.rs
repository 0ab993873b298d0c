//! The coach's sentences: why a hint holds, and what the odds are.

use game::typography::{capitalised, decimal};
use game::{Lang, Look, Text, tr};
use minesweeper_core::rules::{Cell, Tile};
use minesweeper_core::solver::{Analysis, Chance, Hint, Reason, Sum};

use super::face::{Face, Mark};
use super::notes::Button;
use crate::keys::Action;
use crate::play::BoardView;

/// What the coach has to say, if it was asked.
pub(super) fn coaching(view: BoardView, look: &Look) -> Option<String> {
    if view.coach.is_thinking() {
        return Some(tr!(look.lang, "Thinking…", "Pensando…"));
    }
    let hint = view.coach.hint.as_ref().map(|hint| reason(hint, view, look));
    hint.or_else(|| Some(odds(view.coach.odds()?, view, look.lang)))
}

/// Those that ask the coach.
pub(super) fn buttons(view: BoardView) -> [Button; 2] {
    [
        (Action::Hint, Text::new("Hint", "Dica"), false),
        (Action::Odds, Text::new("Odds", "Chances"), view.coach.shows_odds),
    ]
}

/// Why a hint holds.
fn reason(hint: &Hint, view: BoardView, look: &Look) -> String {
    let lang = look.lang;
    let number = |&cell: &Cell| match view.board.tiles()[cell] {
        Tile::Open(number) => number,
        _ => 0,
    };
    let numbers: Vec<u8> = hint.numbers.iter().map(number).collect();
    let argument = match hint.reason {
        Reason::Guess(cell) => return guess(view.coach.analysis.as_ref(), cell, lang),
        Reason::Satisfied => satisfied(hint, numbers.first().copied().unwrap_or(0), look),
        Reason::MineCount { left, sum } => count(hint, view.board.mines(), (left, sum), look),
        Reason::Together => tr!(
            lang,
            "However you place the mines of the {} marked numbers,",
            "Em qualquer arranjo das minas dos {} números marcados,",
            numbers.len()
        ),
        _ => name(hint, &numbers, lang) + &comparison(hint, &numbers, look),
    };
    let safe = Face::Safe.glyph(look);
    let conclusion = match hint.safe.len() {
        1 => tr!(lang, "the {safe} cell is safe", "a casa com {safe} é segura"),
        _ => tr!(lang, "the {safe} cells are safe", "as casas com {safe} são seguras"),
    };
    let is_flagged = |&cell: &Cell| view.board.tiles()[cell] == Tile::Flagged;
    let ending = if hint.safe.iter().any(is_flagged) {
        tr!(lang, ": your flag there is wrong.", ": sua bandeira ali está errada.")
    } else if hint.reason != Reason::Satisfied && !hint.known.iter().all(is_flagged) {
        tr!(lang, ". {} = mine.", ". {} = mina.", Face::Mine.glyph(look))
    } else {
        ".".to_owned()
    };
    format!("{argument} {conclusion}{ending}")
}

fn satisfied(hint: &Hint, number: u8, look: &Look) -> String {
    let (lang, mine) = (look.lang, Face::Mine.glyph(look));
    let marked = Face::Clue(number, Mark::Plain).glyph(look);
    let obvious = match hint.cornering.len() {
        0 => String::new(),
        _ => tr!(
            lang,
            "Numbers with {mine} have just enough covered cells: each {mine} cell is a mine. ",
            "Os números com {mine} não têm casa de sobra: cada casa {mine} é mina. "
        ),
    };
    match number {
        0 => tr!(lang, "The {marked} touches no mine, so", "O {marked} não encosta em mina, então"),
        1 => tr!(
            lang,
            "{obvious}The {marked} already touches its mine, so",
            "{obvious}O {marked} já tem a sua mina, então"
        ),
        _ => tr!(
            lang,
            "{obvious}The {marked} already touches its {number} mines, so",
            "{obvious}O {marked} já tem as suas {number} minas, então"
        ),
    }
}

/// The pattern's name, and the numbers that it was reduced from.
fn name(hint: &Hint, numbers: &[u8], lang: Lang) -> String {
    let Some(pattern) = hint.pattern else { return String::new() };
    let shown = match hint.reason {
        Reason::Line => numbers.to_vec(),
        // A pair is named from its second number.
        _ => numbers.iter().take(2).rev().copied().collect(),
    };
    let shown = shown.iter().map(u8::to_string).collect::<Vec<_>>().join("-");
    if shown == pattern.to_string() {
        tr!(lang, "Pattern {pattern}: ", "Padrão {pattern}: ")
    } else {
        tr!(
            lang,
            "Pattern {pattern}, reduced from {shown}: ",
            "Padrão {pattern}, reduzido de {shown}: "
        )
    }
}

/// The argument from the cells that numbers share.
fn comparison(hint: &Hint, numbers: &[u8], look: &Look) -> String {
    let lang = look.lang;
    let [a, b, c] = [0, 1, 2]
        .map(|at| Face::Clue(numbers.get(at).copied().unwrap_or(0), Mark::LETTERS[at]).glyph(look));
    let (needs, both) = (hint.needs.first().copied().unwrap_or(0), Face::Shared(None).glyph(look));
    let limit = |shared: u8| {
        tr!(
            lang,
            "{a} lacks {needs}, and {b} allows {shared} in the shared {both} cells. So each ! is a mine",
            "o {a} pede mais {needs}, e o {b} só aceita {shared} nas casas comuns {both}. \
             Então cada ! é mina"
        )
    };
    let words = match hint.reason {
        Reason::Overflow { shared } => {
            tr!(lang, "{}, {b} is complete, and", "{}, o {b} se completa e", limit(shared))
        }
        Reason::Completes { shared } => {
            tr!(lang, "{}. That completes {c}, so", "{}. Isso completa o {c}, e", limit(shared))
        }
        Reason::Line => tr!(
            lang,
            "each end allows one mine in the shared {both} cells, so both ! are mines and",
            "cada ponta só aceita uma mina nas casas comuns {both}, então os dois ! são minas e"
        ),
        _ => tr!(
            lang,
            "{a} must get the rest of its mines from the shared {both} cells. That completes {b}, so",
            "o que falta ao {a} está nas casas comuns {both} e já completa o {b}, então"
        ),
    };
    if hint.pattern.is_some() { words } else { capitalised(&words) }
}

/// The arithmetic of a mine count.
fn count(hint: &Hint, mines: usize, (left, sum): (usize, Sum), look: &Look) -> String {
    let (lang, known, safe) = (look.lang, mines.saturating_sub(left), Face::Safe.glyph(look));
    let terms = hint.needs.iter().map(u8::to_string).collect::<Vec<_>>().join(" + ");
    let total = if hint.needs.len() > 1 { format!("{terms} = {left}") } else { terms };
    let argument = match sum {
        Sum::NoneLeft => String::new(),
        Sum::AllNeeded => {
            tr!(lang, ". The marked numbers lack {total}", ". Os números marcados pedem {total}")
        }
        Sum::AtLeast(needed) => tr!(
            lang,
            ". A mine at {safe} would take at least {needed}",
            ". Uma mina em {safe} exigiria ao menos {needed}"
        ),
        Sum::AtMost(room) => tr!(
            lang,
            ". With a mine at {safe} only {room} would fit",
            ". Com uma mina em {safe} só há lugar para {room}"
        ),
        Sum::NoFit => tr!(
            lang,
            ". With a mine at {safe} no minefield has just {left}",
            ". Com uma mina em {safe} nenhum arranjo dá {left}"
        ),
    };
    tr!(
        lang,
        "{mines} in all − {known} known = {left} left{argument}, so",
        "Total {mines} − achadas {known} = {left}{argument}, então"
    )
}

fn guess(analysis: Option<&Analysis>, cell: Cell, lang: Lang) -> String {
    let Some((analysis, chance)) = analysis.and_then(|it| Some((it, it.chance(cell)?))) else {
        return String::new();
    };
    let risk = risk(chance.probability(), analysis.is_exact(), lang);
    let none = if analysis.is_exact() {
        lang.pick("No cell is safe for sure", "Nenhuma casa é garantida")
    } else {
        lang.pick("Too tangled to find a safe cell", "Complicado demais para achar casa segura")
    };
    tr!(
        lang,
        "{none}: the best guess is the ? cell, whose chance of a mine is {risk}.",
        "{none}: o melhor chute é a casa com ?, com {risk} de chance de mina."
    )
}

fn odds(analysis: &Analysis, view: BoardView, lang: Lang) -> String {
    let kind = if analysis.is_exact() {
        lang.pick("Exact chance of a mine", "Chance exata de mina")
    } else {
        lang.pick("ESTIMATED chance of a mine", "Chance ESTIMADA de mina")
    };
    let chances = || analysis.shape().cells().filter_map(|cell| analysis.chance(cell));
    let lowest = chances().min_by(|a, b| a.probability().total_cmp(&b.probability()));
    let away = view.interior().and_then(|cell| analysis.chance(cell));
    let best = lowest.filter(|it| matches!(it, Chance::Uncertain(_)) && lowest != away);
    let places = [
        (analysis.chance(view.cursor.cell), lang.pick("here", "aqui")),
        (best, lang.pick("at best", "no mínimo")),
        (away, lang.pick("away from numbers", "longe dos números")),
    ];
    let figure = |(chance, place): (Option<Chance>, &str)| {
        Some(format!("{} {place}", risk(chance?.probability(), true, lang)))
    };
    let figures: Vec<_> = places.into_iter().filter_map(figure).collect();
    if figures.is_empty() {
        tr!(lang, "{kind}, in percent.", "{kind}, em %.")
    } else {
        format!("{kind}: {}.", figures.join(", "))
    }
}

/// A chance of a mine. Rounding never makes it look certain.
pub(super) fn risk(share: f64, is_exact: bool, lang: Lang) -> String {
    if share <= 0.0 || share >= 1.0 {
        format!("{:.0}%", share * 100.0)
    } else if is_exact {
        decimal((share * 100.0).clamp(0.1, 99.9), 1, lang) + "%"
    } else {
        tr!(lang, "about {:.0}%", "uns {:.0}%", (share * 100.0).clamp(1.0, 99.0))
    }
}

pub(super) fn place(cell: Cell, lang: Lang) -> String {
    let (row, column) = cell.ordinal();
    tr!(lang, "row {row}, column {column}", "linha {row}, coluna {column}")
}
