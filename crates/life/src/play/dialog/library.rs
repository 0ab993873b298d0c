//! The library of patterns, to search and pick from.

use game::{Input, Lang};

use super::reply::Reply;
use super::search::{Found, Search, matches};
use crate::about::{PATTERNS, Pattern};
use crate::keys::Action;

pub(crate) struct Library(pub(crate) Search<&'static Pattern>);

impl Library {
    pub(crate) fn new() -> Self {
        Self(Search::new(PATTERNS.iter().collect(), 0, 40))
    }

    pub(crate) fn update(&mut self, input: &Input<Action>) -> Option<Reply> {
        match self.0.update(input)? {
            Found::Chosen(pattern) => Some(Reply::Pattern(pattern)),
            Found::Closed => Some(Reply::Close),
            Found::Typed(query) => {
                self.0.show(find(&query));
                None
            }
        }
    }
}

/// The patterns that match in either language: first by their whole name, then by part of it,
/// then by their kind, figures or line.
fn find(query: &str) -> Vec<&'static Pattern> {
    let rank = |pattern: &Pattern, lang| {
        let name = pattern.name.get(lang);
        let kind = pattern.nature.kind().get(lang);
        let about = format!("{name} {kind} {} {}", pattern.nature.describe(lang), pattern.rule);
        let whole = matches(name, query) && matches(query, name);
        [
            whole,
            matches(name, query),
            matches(&about, query),
            matches(pattern.line.get(lang), query),
        ]
        .iter()
        .position(|matched| *matched)
    };
    let best =
        |pattern| Some((Lang::ALL.iter().filter_map(|lang| rank(pattern, *lang)).min()?, pattern));
    let mut found: Vec<_> = PATTERNS.iter().filter_map(best).collect();
    found.sort_by_key(|(rank, _)| *rank);
    found.into_iter().map(|(_, pattern)| pattern).collect()
}
