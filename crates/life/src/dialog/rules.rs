//! Picking a rule by its name, or typing one.

use game::typography::fit;
use game::widgets::dialog;
use game::{Binding, Input, Lang, Look, Message, Role, Text, paint, tr};
use life_engine::Rule;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::search::{self, Found, Search, matches};
use super::{Dialog, Reply};
use crate::action::Action;
use crate::settings::parse_rule;
use crate::view::wording::sentence;

const NOTE_ROWS: u16 = 3;

pub(crate) struct RulePicker {
    search: Search<Rule>,
    /// Why what is typed is no rule.
    refusal: Option<Message>,
}

impl RulePicker {
    pub(crate) fn new(current: Rule) -> Self {
        let unnamed = current.name().is_none().then_some(current);
        let rules: Vec<_> =
            unnamed.into_iter().chain(Rule::NAMED.iter().map(|named| named.1)).collect();
        let selected = rules.iter().position(|rule| *rule == current).unwrap_or(0);
        Self { search: Search::new(rules, selected), refusal: None }
    }
}

impl Dialog for RulePicker {
    fn update(&mut self, input: &Input<Action>) -> Option<Reply> {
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

    fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        let size = (52, Rule::NAMED.len() as u16 + 3 + NOTE_ROWS);
        let inside = dialog(buf, area, look.lang.pick("Rule", "Regra"), size, look);
        let list = paint::part(inside, 0, 0, u16::MAX, inside.height.saturating_sub(NOTE_ROWS + 1));
        let label = Text::new("Name or B3/S23:", "Nome ou B3/S23:");
        self.search.draw(list, label, buf, look, |rule| {
            let name = rule.name().unwrap_or(look.lang.pick("Your own", "Outra regra"));
            Line::from(vec![
                Span::raw(fit(name, 24)),
                Span::styled(rule.to_string(), look.style(Role::Faint)),
            ])
        });
        let note = paint::part(inside, 0, list.height + 1, u16::MAX, NOTE_ROWS);
        if let Some(rule) = self.search.selected() {
            paint::paragraph(buf, note, &spell_out(rule, look.lang), look.style(Role::Text));
        } else if let Some(refusal) = &self.refusal {
            paint::paragraph(buf, note, sentence(refusal).get(look.lang), look.style(Role::Bad));
        }
    }

    fn bindings(&self) -> Vec<Binding<Action>> {
        search::bindings()
    }

    fn is_typing(&self) -> bool {
        true
    }
}

fn spell_out(rule: Rule, lang: Lang) -> String {
    let counts = |alive| {
        let counts: Vec<_> =
            (0..=8).filter(|n| rule.next(alive, *n)).map(|n| n.to_string()).collect();
        if counts.is_empty() { lang.pick("never", "nunca").to_owned() } else { counts.join(" ") }
    };
    let (birth, survival) = (counts(false), counts(true));
    tr!(
        lang,
        "Live neighbours to be born: {birth}\nLive neighbours to survive: {survival}",
        "Vizinhas vivas para nascer: {birth}\nVizinhas vivas para sobreviver: {survival}"
    )
}
