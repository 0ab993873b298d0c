//! Drawing the rule picker.

use game::typography::fit;
use game::widgets::dialog;
use game::{Lang, Look, Role, Text, paint, tr};
use life_engine::Rule;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::search;
use crate::play::dialog::RulePicker;
use crate::play::wording::sentence;

const NOTE_ROWS: u16 = 3;

pub(super) fn draw(picker: &RulePicker, area: Rect, buf: &mut Buffer, look: &Look) {
    let size = (52, Rule::NAMED.len() as u16 + 3 + NOTE_ROWS);
    let inside = dialog(buf, area, look.lang.pick("Rule", "Regra"), size, look);
    let list = paint::part(inside, 0, 0, u16::MAX, inside.height.saturating_sub(NOTE_ROWS + 1));
    let label = Text::new("Name or B3/S23:", "Nome ou B3/S23:");
    search::draw(&picker.search, list, label, buf, look, |rule| {
        let name = rule.name().unwrap_or(look.lang.pick("Your own", "Outra regra"));
        Line::from(vec![
            Span::raw(fit(name, 24)),
            Span::styled(rule.to_string(), look.style(Role::Faint)),
        ])
    });
    let note = paint::part(inside, 0, list.height + 1, u16::MAX, NOTE_ROWS);
    if let Some(rule) = picker.search.selected() {
        paint::paragraph(buf, note, &spell_out(*rule, look.lang), look.style(Role::Text));
    } else if let Some(refusal) = &picker.refusal {
        paint::paragraph(buf, note, sentence(refusal).get(look.lang), look.style(Role::Bad));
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
