//! Drawing the rule picker, with a film of the selected rule.

use game::typography::{fit, shorten, wrap};
use game::widgets::panel;
use game::{Description, Lang, Look, Role, Text, paint, tr};
use life_engine::{Automaton, Rule};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::search;
use crate::play::dialog::{Entry, RulePicker};
use crate::play::wording::{sentence, shape};
use crate::rules::{preview, room};
use crate::view::picture::framed;

const TITLE: Text = Text::new("Rule", "Regra");
const SEARCH: Text = Text::new("Name or B3/S23:", "Nome ou B3/S23:");
const NAME_WIDTH: u16 = 20;
const TEXT_ROWS: u16 = 6;

pub(super) fn draw(picker: &RulePicker, area: Rect, buf: &mut Buffer, look: &Look) {
    let title = look.text(TITLE);
    let inside = panel(buf, paint::centered(area, 96, 28), title, look);
    let list = paint::part(inside, 0, 0, inside.width / 2, u16::MAX);

    search::draw(&picker.search, list, SEARCH, buf, look, |entry| {
        let notation = match entry {
            Entry::Heading(family) => {
                return Line::styled(look.text(family.title), look.style(Role::Title));
            }
            Entry::Known(rule) if rule.notation == rule.name => String::new(),
            Entry::Known(_) | Entry::Other(_) => notation(entry),
        };
        let notation = shorten(&notation, list.width.saturating_sub(NAME_WIDTH + 4));
        let name = format!(" {}", fit(name(entry, look), NAME_WIDTH));
        Line::from(vec![Span::raw(name), Span::styled(notation, look.style(Role::Faint))])
    });
    let card = paint::part(inside, list.width + 2, 0, u16::MAX, u16::MAX);
    if let Some(entry) = picker.search.selected() {
        draw_card(picker, entry, card, buf, look);
    } else if let Some(refusal) = &picker.refusal {
        let place = paint::part(inside, 2, 4, u16::MAX, u16::MAX);
        paint::paragraph(buf, place, sentence(refusal).get(look.lang), look.style(Role::Bad));
    }
}

pub(super) fn describe(picker: &RulePicker, out: &mut Description, look: &Look) {
    out.place(look.text(TITLE));
    search::describe(&picker.search, SEARCH, out, look, |entry| {
        let line = match entry {
            Entry::Heading(family) => look.text(family.line),
            Entry::Known(rule) => look.text(rule.line),
            Entry::Other(_) => "",
        };
        format!("{} · {} · {line}", name(entry, look), notation(entry))
    });
    // Half a rule is refused at every key.
    out.more(|| picker.refusal.iter().map(|why| sentence(why).get(look.lang).to_owned()));
    out.more(|| picker.preview.iter().map(|film| figures(&film.rule, look.lang)));
}

fn draw_card(picker: &RulePicker, entry: &Entry, area: Rect, buf: &mut Buffer, look: &Look) {
    paint::centered_line(buf, area, 0, Span::styled(name(entry, look), look.style(Role::Title)));
    let Some(film) = &picker.preview else { return };
    let screen =
        paint::part(area, 0, 2, u16::MAX, area.height.saturating_sub(TEXT_ROWS + 3).min(10));
    if let Some(cells) = film.frame() {
        framed(cells, &film.rule, room(preview::stage(&film.rule)), screen, buf, look);
    }
    let paragraphs = match entry {
        Entry::Heading(family) => vec![(look.text(family.line).to_owned(), Role::Text)],
        Entry::Known(rule) => vec![
            (look.text(rule.line).to_owned(), Role::Good),
            (figures(&film.rule, look.lang), Role::Text),
        ],
        Entry::Other(physics) => vec![
            (physics.space.map(|space| shape(space, look.lang)).unwrap_or_default(), Role::Good),
            (figures(&film.rule, look.lang), Role::Text),
        ],
    };
    let lines = paragraphs.iter().flat_map(|(text, role)| {
        wrap(text, area.width).into_iter().map(|line| Span::styled(line, look.style(*role)))
    });
    for (y, line) in (screen.height + 3..).zip(lines) {
        paint::centered_line(buf, area, y, line);
    }
}

fn name(entry: &Entry, look: &Look) -> &'static str {
    match entry {
        Entry::Heading(family) => look.text(family.title),
        Entry::Known(rule) => rule.name,
        Entry::Other(physics) => {
            physics.automaton.name().unwrap_or(look.lang.pick("Your own", "Outra regra"))
        }
    }
}

fn notation(entry: &Entry) -> String {
    match entry {
        Entry::Heading(_) => String::new(),
        Entry::Known(rule) => rule.notation.to_owned(),
        Entry::Other(physics) => {
            format!("{}{}", physics.automaton, physics.space.unwrap_or_default())
        }
    }
}

fn figures(rule: &Automaton, lang: Lang) -> String {
    let states = rule.states();
    let notation = shorten(&rule.to_string(), 100);
    let other = || tr!(lang, "{notation}\n{states} states", "{notation}\n{states} estados");
    rule.life_like().map_or_else(other, |rule| spell_out(rule, lang))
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
        "Neighbours to be born: {birth}\nNeighbours to survive: {survival}",
        "Vizinhas para nascer: {birth}\nVizinhas para sobreviver: {survival}"
    )
}
