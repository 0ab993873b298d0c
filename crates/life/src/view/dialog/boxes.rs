//! Drawing the small dialogs: forms, prompts and plain text.

use game::typography::{fit, width};
use game::widgets::{Form, dialog, panel};
use game::{Description, Look, Role, Text, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::play::dialog::{Details, Info, Prompt, Question, Sheet, StatePicker};
use crate::play::wording;
use crate::view::inks::Inks;

const DETAILS: Text = Text::new("Title, author and comments", "Título, autor e comentários");
const DETAIL_LABELS: [Text; 3] = [
    Text::new("Title", "Título"),
    Text::new("Author", "Autor"),
    Text::new("Comments", "Comentários"),
];
const INFO: Text = Text::new("About this world", "Sobre este mundo");
const STATES: Text = Text::new("State to draw", "Estado do lápis");

pub(crate) fn sheet(sheet: &Sheet, area: Rect, buf: &mut Buffer, look: &Look) {
    let size = (Form::WIDTH, sheet.form.height());
    sheet.form.draw(dialog(buf, area, look.text(sheet.title), size, look), buf, look);
}

pub(crate) fn describe_sheet(sheet: &Sheet, out: &mut Description, look: &Look) {
    out.place(look.text(sheet.title));
    sheet.form.describe(out, look);
}

pub(super) fn prompt(prompt: &Prompt, area: Rect, buf: &mut Buffer, look: &Look) {
    let rows = paint::part(area, 0, area.height.saturating_sub(2), u16::MAX, 2);
    paint::fill(buf, rows, " ", look.base());
    let question = look.text(prompt.question);
    paint::text(buf, rows, 1, 0, question, look.style(Role::Strong));
    prompt.input.draw(paint::part(rows, width(question) + 2, 0, 40, 1), buf, look);
    paint::text(buf, rows, 1, 1, prompt.note.get(look.lang), look.style(prompt.role));
}

pub(super) fn describe_prompt(prompt: &Prompt, out: &mut Description, look: &Look) {
    out.say(prompt.note.get(look.lang));
    prompt.input.describe(out, look.text(prompt.question));
}

pub(crate) fn question(question: &Question, area: Rect, buf: &mut Buffer, look: &Look) {
    let inside = dialog(buf, area, look.text(question.title), question.size.0, look);
    paint::paragraph(buf, inside, question.text.get(look.lang), look.style(Role::Text));
    question.buttons.draw(question.size.buttons(area), buf, look);
}

pub(crate) fn describe_question(question: &Question, out: &mut Description, look: &Look) {
    out.place(look.text(question.title));
    out.say(question.text.get(look.lang));
    question.buttons.describe(out, look);
}

pub(super) fn details(details: &Details, area: Rect, buf: &mut Buffer, look: &Look) {
    const LABEL_WIDTH: u16 = 13;
    let title = look.text(DETAILS);
    let rows = details.lines.len().clamp(8, 40) as u16;
    let inside = dialog(buf, area, title, (96, rows), look);
    let labels = DETAIL_LABELS.map(|label| look.text(label));
    details.menu.draw(inside, buf, look, |row| {
        let label = fit(labels.get(row).unwrap_or(&""), LABEL_WIDTH);
        Line::from(vec![
            Span::styled(label, look.style(Role::Faint)),
            Span::raw(&details.lines[row]),
        ])
    });
    let field = paint::part(details.menu.selected_row(), LABEL_WIDTH + 2, 0, u16::MAX, 1);
    details.input.draw(field, buf, look);
}

pub(super) fn describe_details(details: &Details, out: &mut Description, look: &Look) {
    let row = details.menu.selected();
    let label = match row.checked_sub(2) {
        Some(comment) => format!("{} {}", look.text(DETAIL_LABELS[2]), comment + 1),
        None => look.text(DETAIL_LABELS[row]).to_owned(),
    };
    out.place(look.text(DETAILS));
    out.more(|| &details.lines);
    details.input.describe(out, label);
}

pub(super) fn info(info: &Info, area: Rect, buf: &mut Buffer, look: &Look) {
    let page = info.page(area, look.lang);
    let title = look.text(INFO);
    let inside = panel(buf, page.frame, title, look);
    paint::focus(buf, inside);
    for (y, (label, text)) in (0..).zip(&page.lines) {
        paint::text(buf, inside, 0, y, label.unwrap_or_default(), look.style(Role::Faint));
        let x = if label.is_some() { Info::LABEL_WIDTH } else { 0 };
        paint::text(buf, inside, x, y, text, look.style(Role::Text));
    }
    if page.has_more {
        let more = Line::styled(look.lang.pick(" more ↓ ", " mais ↓ "), look.style(Role::Key));
        let border = Rect { y: inside.bottom(), height: 1, ..inside };
        paint::line(buf, border, more.right_aligned());
    }
}

pub(super) fn describe_info(info: &Info, out: &mut Description, look: &Look) {
    out.place(look.text(INFO));
    info.facts(look.lang).for_each(|(label, value)| out.say(format!("{label}: {value}")));
    out.more(|| &info.comments);
}

pub(super) fn states(picker: &StatePicker, area: Rect, buf: &mut Buffer, look: &Look) {
    let title = look.text(STATES);
    let inside = dialog(buf, area, title, (44, (picker.rule.states() - 1).min(16)), look);
    let inks = Inks::of_states(&picker.rule, look);
    let list = paint::part(inside, 0, 0, inside.width.saturating_sub(6), u16::MAX);
    picker.menu.draw(list, buf, look, |index| {
        let state = index as u8 + 1;
        let name = wording::state(&picker.rule, state, look.lang);
        // The selected row has colours of its own, so its state is shown large beside the list.
        let swatch =
            if index == picker.menu.selected() { Span::raw("  ") } else { inks.swatch(state) };
        Line::from(vec![swatch, Span::raw(format!(" {name}"))])
    });
    let swatch = inks.swatch(picker.menu.selected() as u8 + 1);
    for y in 0..2 {
        paint::line(buf, paint::part(inside, list.width + 2, y, 4, 1), vec![swatch.clone(); 2]);
    }
}

pub(super) fn describe_states(picker: &StatePicker, out: &mut Description, look: &Look) {
    out.place(look.text(STATES));
    picker.menu.describe(out, |index| wording::state(&picker.rule, index as u8 + 1, look.lang));
}
