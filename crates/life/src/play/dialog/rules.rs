//! Picking a rule by its name, or typing one.

use game::{Input, Message};
use life_engine::Rule;

use super::reply::Reply;
use super::search::{Found, Search, matches};
use crate::about::parse_rule;
use crate::keys::Action;

pub(crate) struct RulePicker {
    pub(crate) search: Search<Rule>,
    /// Why what is typed is no rule.
    pub(crate) refusal: Option<Message>,
}

impl RulePicker {
    pub(crate) fn new(current: Rule) -> Self {
        let unnamed = current.name().is_none().then_some(current);
        let rules: Vec<_> =
            unnamed.into_iter().chain(Rule::NAMED.iter().map(|named| named.1)).collect();
        let selected = rules.iter().position(|rule| *rule == current).unwrap_or(0);
        Self { search: Search::new(rules, selected), refusal: None }
    }

    pub(super) fn update(&mut self, input: &Input<Action>) -> Option<Reply> {
        match self.search.update(input)? {
            Found::Chosen(rule) => Some(Reply::Rule(rule)),
            Found::Closed => Some(Reply::Close),
            Found::Typed(query) => {
                let parsed = parse_rule(&query);
                let named = Rule::NAMED.iter().filter(|(name, _)| matches(name, &query));
                let mut rules: Vec<_> = named.map(|named| named.1).collect();
                // A lone `s` is the start of "Seeds", though it also spells a rule.
                let typed =
                    parsed.clone().ok().filter(|rule| rules.is_empty() || rule.name().is_some());
                rules.retain(|rule| Some(*rule) != typed);
                self.search.show(typed.into_iter().chain(rules).collect());
                self.refusal = parsed.err();
                None
            }
        }
    }
}
