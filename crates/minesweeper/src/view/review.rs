//! The words of a review.

use game::typography::decimal;
use game::{Hue, Lang, Look, tr};
use minesweeper_core::rules::{Cell, Tile};
use minesweeper_core::solver::{Finding, Guess, Hint, Reason, Review};

use super::explain::{place, risk};
use super::face::Face;
use crate::play::BoardView;

/// The kinds of finding, the gravest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    WrongFlag,
    NeedlessGuess,
    WorseGuess,
    Hesitation,
    FairGuess,
}

impl Kind {
    const ALL: [Self; 5] =
        [Self::WrongFlag, Self::NeedlessGuess, Self::WorseGuess, Self::Hesitation, Self::FairGuess];

    pub(super) fn of(finding: &Finding) -> Self {
        match finding {
            Finding::WrongFlags(_) => Self::WrongFlag,
            Finding::NeedlessGuess(..) => Self::NeedlessGuess,
            Finding::WorseGuess(..) => Self::WorseGuess,
            Finding::Hesitation(..) => Self::Hesitation,
            Finding::FairGuess(_) => Self::FairGuess,
        }
    }

    /// Its sign on the timeline.
    pub(super) fn mark(self, look: &Look) -> &'static str {
        match self {
            Self::WrongFlag => look.glyph("✗", "X"),
            Self::NeedlessGuess => "!",
            Self::WorseGuess => "?",
            Self::Hesitation => "~",
            Self::FairGuess => "%",
        }
    }

    pub(super) fn hue(self) -> Hue {
        match self {
            Self::WrongFlag | Self::NeedlessGuess => Hue::Red,
            Self::WorseGuess => Hue::Orange,
            Self::Hesitation => Hue::Purple,
            Self::FairGuess => Hue::Green,
        }
    }

    fn counted(self, count: usize, lang: Lang) -> &'static str {
        let [one, several] =
            match self {
                Self::WrongFlag => lang
                    .pick(["wrong flag", "wrong flags"], ["bandeira errada", "bandeiras erradas"]),
                Self::NeedlessGuess => lang
                    .pick(["needless guess", "needless guesses"], ["chute à toa", "chutes à toa"]),
                Self::WorseGuess => {
                    lang.pick(["poor guess", "poor guesses"], ["chute ruim", "chutes ruins"])
                }
                Self::Hesitation => {
                    lang.pick(["hesitation", "hesitations"], ["hesitação", "hesitações"])
                }
                Self::FairGuess => {
                    lang.pick(["fair guess", "fair guesses"], ["bom chute", "bons chutes"])
                }
            };
        if count == 1 { one } else { several }
    }
}

/// How many findings there are of each kind, with their signs.
pub(super) fn summary(review: Option<&Review>, look: &Look) -> String {
    let lang = look.lang;
    let Some(review) = review else { return tr!(lang, "Reviewing…", "Revisando…") };
    let counted = |kind: Kind| {
        let count = review.moments.iter().filter(|it| Kind::of(&it.finding) == kind).count();
        (count > 0)
            .then(|| format!("{}\u{a0}{count}\u{a0}{}", kind.mark(look), kind.counted(count, lang)))
    };
    let counts: Vec<_> = Kind::ALL.into_iter().filter_map(counted).collect();
    match review.stopped_at {
        Some(moves) => {
            tr!(lang, "Up to move {moves}: {}", "Até a jogada {moves}: {}", counts.join(", "))
        }
        None if counts.is_empty() => {
            tr!(lang, "No guess, and no hesitation.", "Nenhum chute e nenhuma hesitação.")
        }
        None => counts.join(", "),
    }
}

/// What there is to say of a move, over the position before it. `name` refers to a marked cell.
pub(super) fn remark(finding: &Finding, lang: Lang, name: impl Fn(Face, Cell) -> String) -> String {
    let taken = |guess: &Guess| {
        let fate = if guess.is_fatal { lang.pick(", and lost", " e perdeu") } else { "" };
        let (at, odds) = (place(guess.cell, lang), odds(guess, lang));
        tr!(lang, "Guessed {at} at {odds} risk{fate}", "Chutou {at} com {odds} de risco{fate}")
    };
    match finding {
        Finding::NeedlessGuess(guess, hint) => {
            format!("{}. {}", taken(guess), missed(hint, lang, name))
        }
        Finding::WorseGuess(guess, best) => {
            let (taken, at, odds) = (taken(guess), place(best.cell, lang), odds(best, lang));
            tr!(
                lang,
                "{taken}. The best guess was the ? cell, {at}, at {odds}.",
                "{taken}. O melhor chute era a casa com ?, {at}, com {odds}."
            )
        }
        Finding::FairGuess(guess) => tr!(
            lang,
            "{}. No cell was proved safe, and it was no riskier than the best guess.",
            "{}. Não havia casa garantida, e nenhum chute era mais seguro.",
            taken(guess)
        ),
        Finding::Hesitation(wait, hint) => {
            let (wait, missed) = (decimal(wait.as_secs_f64(), 1, lang), missed(hint, lang, name));
            tr!(lang, "Waited {wait} s. {missed}", "Parou por {wait} s. {missed}")
        }
        Finding::WrongFlags(flags) => wrong_flags(flags, lang),
    }
}

/// The deduction that was there, in a few words.
fn missed(hint: &Hint, lang: Lang, name: impl Fn(Face, Cell) -> String) -> String {
    let by = match (hint.pattern, hint.reason) {
        (_, Reason::Guess(cell)) => {
            let best = name(Face::Guess, cell);
            return tr!(
                lang,
                "There was only a guess: {best} was the best.",
                "Só dava para chutar: {best} era o melhor."
            );
        }
        (Some(pattern), _) if hint.is_reduced() => {
            tr!(lang, "a reduced {pattern}", "um {pattern} reduzido")
        }
        (Some(pattern), _) => tr!(lang, "a {pattern}", "um {pattern}"),
        (None, Reason::MineCount { .. }) => tr!(lang, "the mine count", "a contagem das minas"),
        (None, Reason::Satisfied) => {
            tr!(lang, "a number that had its mines", "um número já completo")
        }
        (None, _) => tr!(lang, "{} numbers together", "{} números juntos", hint.numbers.len()),
    };
    let safe = name(Face::Safe, hint.focus().unwrap_or_default());
    tr!(lang, "{safe} was safe, by {by}.", "{safe} era segura. A prova: {by}.")
}

/// Whether a defeat could have been avoided, and what the fatal move risked.
pub(super) fn defeat(view: BoardView, lang: Lang) -> Option<String> {
    let analysis = view.coach.analysis.as_ref()?;
    let fatal = view.board.tiles().find(|tile| tile == Tile::Mine).next()?;
    let is_marked = |cell| view.board.tiles()[cell] == Tile::Covered;
    let safe = analysis.safe_cells().min_by_key(|&cell| (!is_marked(cell), cell.distance(fatal)));
    let choice = match (view.finding, safe.map(Cell::ordinal)) {
        (Some(Finding::WrongFlags(flags)), _) => return Some(wrong_flags(flags, lang)),
        (Some(Finding::WorseGuess(taken, best)), _) => {
            let (taken, at, best) = (odds(taken, lang), place(best.cell, lang), odds(best, lang));
            return Some(tr!(
                lang,
                "You guessed at {taken} risk, but {at} had only {best}.",
                "Você chutou com {taken} de risco, mas {at} tinha só {best}."
            ));
        }
        (_, Some((row, column))) => tr!(
            lang,
            "Row {row}, column {column} was safe. ",
            "Linha {row}, coluna {column} era segura. "
        ),
        // Until the review is there, nothing is excused.
        (None, None) => String::new(),
        (_, None) if analysis.is_exact() => tr!(
            lang,
            "No cell was safe: you had to guess. ",
            "Não havia casa segura: só chutando. "
        ),
        (_, None) => tr!(lang, "No cell was proved safe. ", "Não havia casa garantida. "),
    };
    let risk = risk(analysis.chance(fatal)?.probability(), analysis.is_exact(), lang);
    Some(tr!(
        lang,
        "{choice}The fatal cell's mine odds were {risk}.",
        "{choice}O risco da casa fatal era de {risk}."
    ))
}

fn wrong_flags(flags: &[Cell], lang: Lang) -> String {
    let places = flags.iter().map(|&it| place(it, lang)).collect::<Vec<_>>().join("; ");
    match flags.len() {
        1 => tr!(
            lang,
            "The chord trusted a wrong flag at {places}.",
            "Você abriu pelo número com a bandeira errada em {places}."
        ),
        _ => tr!(
            lang,
            "The chord trusted wrong flags at {places}.",
            "Você abriu pelo número com bandeiras erradas em {places}."
        ),
    }
}

fn odds(guess: &Guess, lang: Lang) -> String {
    risk(guess.risk, guess.is_exact, lang)
}
