//! Draws the first entries, and below them a question, or what was left out and the fields.

use crate::layout::FIELD_LABELS;
use game::typography::{capitalised, fit, grouped, shorten, width, wrap};
use game::widgets::{Menu, panel};
use game::{Description, Lang, Look, Role, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::field::Field;
use super::layout::Layout;
use super::state::{Purpose, Review};
use word_lists::Doubt;

/// However much there is to note, the heading and this many entries are shown.
const FEWEST_ENTRIES: u16 = 3;

pub(crate) fn draw(review: &Review, area: Rect, buf: &mut Buffer, look: &Look) {
    match review.answers.as_ref().zip(review.list.doubts.first()) {
        Some((answers, doubt)) => draw_question(review, (doubt, answers), area, buf, look),
        None => draw_fields(review, area, buf, look),
    }
}

/// The entries are said only to someone who peeks, since a class may be listening.
pub(crate) fn describe(review: &Review, out: &mut Description, look: &Look) {
    const PEEKED: usize = 7;
    let (list, lang) = (&review.list, look.lang);
    out.place(name(review, lang));
    out.say(count(review, lang));
    for entry in list.entries().take(if review.is_peeking { PEEKED } else { 0 }) {
        out.say(format!("{} · {}", entry.phrase(), entry.hint().unwrap_or_default()));
    }
    if let Some((answers, doubt)) = review.answers.as_ref().zip(list.doubts.first()) {
        out.say(doubt.question().get(lang));
        return answers.describe(out, |index| answer(doubt, index, lang));
    }
    out.say_all(notes(review, u16::MAX, u16::MAX, look));
    let fields = Field::of(list);
    let selected = fields.iter().position(|&field| Some(field) == review.selected);
    out.list(fields.len() + 1, selected.unwrap_or(fields.len()), |index| match fields.get(index) {
        Some(field) => format!("{}: {}", look.text(field.label()), field.value(list, lang)),
        None if review.purpose == Purpose::Play => tr!(lang, "Play, button", "Jogar, botão"),
        None => tr!(lang, "Add, button", "Acrescentar, botão"),
    });
}

fn draw_question(
    review: &Review,
    (doubt, answers): (&Doubt, &Menu),
    area: Rect,
    buf: &mut Buffer,
    look: &Look,
) {
    const ENTRY_ROWS: u16 = 7;
    let (lang, columns) = (look.lang, area.width.min(76));
    let question = doubt.question();
    let question_rows = wrap(question.get(lang), columns.saturating_sub(4)).len() as u16;
    let answer_rows = doubt.readings.len() as u16 + 1;
    let below = question_rows + answer_rows + 2;
    let inside =
        draw_frame(review, paint::centered(area, columns, ENTRY_ROWS + below + 2), buf, look);
    let above = inside.height.saturating_sub(below);
    draw_entries(review, paint::part(inside, 0, 0, inside.width, above), buf, look);
    let rest = paint::part(inside, 0, above + 1, inside.width, below);
    paint::paragraph(buf, rest, question.get(lang), look.style(Role::Key));
    let place = paint::part(rest, 0, question_rows + 1, rest.width, answer_rows);
    answers.draw(place, buf, look, |index| answer(doubt, index, lang).into());
}

fn answer(doubt: &Doubt, index: usize, lang: Lang) -> String {
    let other = lang.pick("Check the list, and choose more…", "Conferir a lista e escolher mais…");
    doubt.readings.get(index).map_or_else(|| other.to_owned(), |it| capitalised(it.label.get(lang)))
}

fn name(review: &Review, lang: Lang) -> &str {
    match review.purpose {
        Purpose::Play => &review.file.file.name,
        Purpose::Paste => lang.pick("Pasted text", "Texto colado"),
    }
}

fn draw_frame(review: &Review, area: Rect, buf: &mut Buffer, look: &Look) -> Rect {
    let count = count(review, look.lang);
    let name = shorten(name(review, look.lang), area.width.saturating_sub(width(&count) + 8));
    panel(buf, area, &format!("{name} · {count}"), look)
}

fn draw_fields(review: &Review, area: Rect, buf: &mut Buffer, look: &Look) {
    let fields = Field::of(&review.list);
    let layout = Layout::new(area, fields.len());
    let inside = draw_frame(review, layout.reading, buf, look);
    let notes = notes(review, inside.width, inside.height.saturating_sub(FEWEST_ENTRIES + 2), look);
    let above = inside.height.saturating_sub(notes.len() as u16);
    let gap = u16::from(!notes.is_empty());
    draw_entries(
        review,
        paint::part(inside, 0, 0, inside.width, above.saturating_sub(gap)),
        buf,
        look,
    );
    for (y, note) in (above..).zip(notes) {
        paint::line(buf, paint::row(inside, y), note);
    }

    for (index, field) in fields.iter().enumerate() {
        paint::text(buf, layout.row(index), 2, 0, look.text(field.label()), look.style(Role::Text));
        let (place, faint) = (layout.value(index), look.style(Role::Faint));
        let value = shorten(&field.value(&review.list, look.lang), place.width.saturating_sub(4));
        paint::centered_line(buf, place, 0, Span::styled(value, look.style(Role::Strong)));
        paint::text(buf, place, 0, 0, "◂", faint);
        paint::text(buf, place, place.width.saturating_sub(1), 0, "▸", faint);
    }
    let role = if review.list.entries().len() == 0 { Role::Faint } else { Role::Strong };
    let (play, edit) = match review.purpose {
        Purpose::Play => {
            look.lang.pick(("[ Play ]", "[ Edit a copy ]"), ("[ Jogar ]", "[ Editar uma cópia ]"))
        }
        Purpose::Paste => (look.lang.pick("[ Add ]", "[ Acrescentar ]"), ""),
    };
    paint::centered_line(buf, layout.edit_button(), 0, Span::styled(edit, look.style(role)));
    paint::text(buf, layout.row(fields.len()), 2, 0, play, look.style(role));
    let selected = fields.iter().position(|&field| Some(field) == review.selected);
    let button = Rect { width: width(play) + 4, ..layout.row(fields.len()) };
    let selected = selected.map_or(button, |index| layout.row(index));
    paint::text(buf, selected, 0, 0, "▸", look.style(Role::Text));
    buf.set_style(selected, look.style(Role::Selected));
    paint::focus(buf, selected);
}

fn count(review: &Review, lang: Lang) -> String {
    match review.list.entries().len() {
        _ if review.next.is_some() => tr!(lang, "reading…", "lendo…"),
        0 => tr!(lang, "nothing to play", "nada para jogar"),
        1 => tr!(lang, "1 entry", "1 item"),
        many => tr!(lang, "{} entries", "{} itens", grouped(many, lang)),
    }
}

fn draw_entries(review: &Review, area: Rect, buf: &mut Buffer, look: &Look) {
    let (list, lang) = (&review.list, look.lang);
    let all = list.entries().len();
    if all == 0 {
        let advice = lang.pick(
            "Read like this, the file has nothing to play. Change a choice below.",
            "Lido assim, o arquivo não tem nada para jogar. Mude uma das opções abaixo.",
        );
        paint::paragraph(buf, area, advice, look.style(Role::Bad));
        return;
    }
    let room = usize::from(area.height.saturating_sub(1));
    let shown = if all <= room || room <= FEWEST_ENTRIES.into() { room } else { room - 1 };
    let entries = || list.entries().take(shown);
    let has_hints = entries().any(|entry| entry.hint().is_some());
    let heading = FIELD_LABELS[0].get(lang);
    let widest = entries().map(|entry| width(entry.phrase())).fold(width(heading), u16::max);
    let column = widest.min(if has_hints { area.width * 3 / 5 } else { area.width });
    let mut row = |y, [phrase, hint]: [&str; 2], [left, right]: [Role; 2]| {
        paint::text(buf, area, 0, y, &fit(phrase, column), look.style(left));
        let hint = shorten(hint, area.width.saturating_sub(column + 3));
        paint::text(buf, area, column + 3, y, &hint, look.style(right));
    };
    row(0, [heading, if has_hints { lang.pick("Hint", "Dica") } else { "" }], [Role::Faint; 2]);
    for (y, entry) in (1..).zip(entries()) {
        let [phrase, hint] = [entry.phrase(), entry.hint().unwrap_or_default()].map(|text| {
            text.chars()
                .map(|it| if it.is_alphabetic() && !review.is_peeking { '•' } else { it })
                .collect::<String>()
        });
        row(y, [&phrase, &hint], [Role::Strong, Role::Text]);
    }
    if all > shown {
        let more = tr!(lang, "… and {} more", "… e mais {}", grouped(all - shown, lang));
        paint::text(buf, area, 0, shown as u16 + 1, &more, look.style(Role::Faint));
    }
}

/// Notes that do not fit whole take a row each, and the last row says where the rest are.
fn notes(review: &Review, columns: u16, rows: u16, look: &Look) -> Vec<Line<'static>> {
    let refusal = review.refusal.iter().map(|why| (why.clone(), Role::Bad));
    let doubts = review.list.doubts.iter().map(|doubt| (doubt.cause.clone(), Role::Warning));
    let notes =
        refusal.chain(doubts).chain(review.list.losses().into_iter().map(|note| (note, Role::Key)));
    let notes: Vec<_> =
        notes.map(|(note, role)| (capitalised(note.get(look.lang)), role)).collect();
    let line = |text, role| Line::styled(text, look.style(role));
    let wrapped = |(note, role): &(String, Role)| {
        let role = *role;
        wrap(note, columns).into_iter().map(move |part| line(part, role))
    };
    let whole: Vec<_> = notes.iter().flat_map(wrapped).collect();
    if whole.len() <= rows.into() {
        return whole;
    }
    let cut = notes.iter().map(|(note, role)| line(shorten(note, columns), *role));
    let rest =
        tr!(look.lang, "`arcade words FILE` tells it all.", "`arcade words ARQUIVO` mostra tudo.");
    cut.take(rows.saturating_sub(1).into()).chain([line(rest, Role::Faint)]).collect()
}
