//! The form for a secret phrase.

use game::widgets::panel;
use game::{Description, Lang, Look, Role, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::layout::{FIELD_LABELS, SecretLayout};
use crate::play::SecretForm;
use crate::{Phrase, Unplayable};

const TITLE: Text = crate::deal::TYPED.label;

pub(super) fn draw(form: &SecretForm, prompt: &str, area: Rect, buf: &mut Buffer, look: &Look) {
    let layout = SecretLayout::new(area);
    panel(buf, layout.frame, look.text(TITLE), look);
    let prompt = or_usual(prompt, look);
    paint::text(buf, layout.prompt, 0, 0, prompt, look.style(Role::Strong));
    for (index, place) in layout.fields.into_iter().enumerate() {
        draw_field(form, index, place, buf, look);
    }
    if let Some(flaw) = form.flaw {
        paint::text(buf, layout.advice, 0, 0, &advice(flaw, look.lang), look.style(Role::Bad));
    }
}

/// The others may be listening, so only the length is said, unless the player peeks.
pub(super) fn describe(form: &SecretForm, prompt: &str, out: &mut Description, look: &Look) {
    let (field, label) = (&form.fields[form.focus], look.text(FIELD_LABELS[form.focus]));
    out.place(look.text(TITLE));
    out.say(or_usual(prompt, look));
    form.flaw.into_iter().for_each(|flaw| out.say(advice(flaw, look.lang)));
    if form.is_peeking {
        field.describe(out, label);
    } else {
        let typed = field.text().chars().count();
        out.focus(tr!(
            look.lang,
            "{label}, hidden, characters: {typed}",
            "{label}, oculta, caracteres: {typed}"
        ));
    }
}

fn or_usual<'a>(prompt: &'a str, look: &Look) -> &'a str {
    let usual = Text::new("Type it while the others look away.", "Digite sem que os outros vejam.");
    if prompt.is_empty() { look.text(usual) } else { prompt }
}

fn draw_field(form: &SecretForm, index: usize, place: Rect, buf: &mut Buffer, look: &Look) {
    let (field, line) = (&form.fields[index], paint::row(place, 1));
    let role = if index == form.focus { Role::Key } else { Role::Faint };
    paint::text(buf, place, 0, 0, look.text(FIELD_LABELS[index]), look.style(role));
    match (index == form.focus, form.is_peeking) {
        (true, true) => field.draw(line, buf, look),
        (true, false) => field.draw_masked(line, buf, look),
        (false, is_peeking) => {
            let text = field.text();
            let text = if is_peeking { text } else { "•".repeat(text.chars().count()) };
            paint::fill(buf, line, " ", look.base().patch(look.style(Role::Faint)).underlined());
            paint::text(buf, line, 0, 0, &text, look.style(Role::Text));
        }
    }
}

/// What to do about a phrase that cannot be played.
fn advice(flaw: Unplayable, lang: Lang) -> String {
    let most = Phrase::MAX_CHARS;
    match flaw {
        Unplayable::NoLetters => tr!(
            lang,
            "The phrase needs at least one letter.",
            "A frase precisa ter pelo menos uma letra."
        ),
        Unplayable::TooLong => tr!(
            lang,
            "The phrase can have at most {most} characters.",
            "A frase pode ter no máximo {most} caracteres."
        ),
        Unplayable::Unreadable => tr!(
            lang,
            "The phrase has unreadable characters. Type it again.",
            "A frase tem caracteres ilegíveis. Digite-a de novo."
        ),
    }
}
