//! What both games put in the history.

use game::{Better, Figure, Text, Unit, Verdict};

use crate::deal::Source;
pub use crate::deal::{PROVERBS, TYPED};
use crate::{Collection, Ending, Rounds};

const MISSES_TITLE: Text = Text::new("Misses", "Erros");

/// The attempts that a phrase used.
pub const MISSES: Figure =
    Figure::new("misses", MISSES_TITLE, Unit::Count(MISSES_TITLE)).better(Better::Lower);

/// The entry for the round on show, once it has ended. The game adds its own figures.
pub fn entry(rounds: &Rounds) -> Option<game::Outcome> {
    let (round, source) = (rounds.round()?, &rounds.dealer().source);
    let verdict = match round.ending()? {
        Ending::Spelled | Ending::Guessed => Verdict::Won,
        Ending::OutOfAttempts => Verdict::Lost,
        Ending::Abandoned => Verdict::Abandoned,
    };
    let level = match source {
        Source::BuiltIn { collection: Collection::Words(category), .. } => category.id(),
        Source::BuiltIn { .. } => PROVERBS.id,
        Source::File(name) => name,
        Source::Typed => TYPED.id,
    };
    let entry = game::Outcome::new(verdict, level)
        .figure(MISSES.id, round.misses().into())
        .note("entry", round.mystery().phrase().as_str())
        .note("wrong-letters", round.mystery().missed().map(char::from).collect::<String>());
    let entry = match &rounds.dealer().own_list.id {
        Some(id) => entry.note("list", id.as_str()),
        None => entry,
    };
    Some(match rounds.list_lang() {
        Some(lang) => entry.note("language", lang.pick("en", "pt")),
        None => entry,
    })
}
