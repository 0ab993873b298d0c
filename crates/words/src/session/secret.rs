//! The form in which one player types a phrase for another.

use std::cell::Cell;

use game::widgets::{TextInput, dialog};
use game::{Input, Key, Lang, Look, Role, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::{Action, Mystery, Phrase, Unplayable};

const PHRASE: usize = 0;
const HINT: usize = 1;
const LABELS: [Text; 2] = [
    Text::new("Word or phrase", "Palavra ou frase"),
    Text::new("Hint (optional)", "Dica (opcional)"),
];

#[derive(Debug)]
pub(super) struct SecretForm {
    fields: [TextInput; 2],
    focus: usize,
    is_peeking: bool,
    flaw: Option<Unplayable>,
    drawn: Cell<[Rect; 2]>,
}

impl SecretForm {
    pub(super) fn new() -> Self {
        // Room for more than a phrase may have: a long paste is refused, not cut unseen.
        let fields = [PHRASE, HINT].map(|_| TextInput::new(2 * Phrase::MAX_CHARS));
        Self { fields, focus: PHRASE, is_peeking: false, flaw: None, drawn: Cell::default() }
    }

    /// Returns the mystery once one is sent.
    pub(super) fn update(&mut self, input: &Input<Action>) -> Option<Mystery> {
        self.flaw = None;
        match input {
            Input::Action(Action::Send) => match Phrase::new(&self.fields[PHRASE].text()) {
                Ok(phrase) => return Some(Mystery::new(phrase, &self.fields[HINT].text())),
                Err(flaw) => (self.flaw, self.focus) = (Some(flaw), PHRASE),
            },
            Input::Action(Action::Show) => self.is_peeking = !self.is_peeking,
            Input::Pause => self.is_peeking = false,
            Input::Key(Key::Up | Key::Down) => self.focus = HINT - self.focus,
            Input::Key(key) => _ = self.fields[self.focus].key(*key),
            Input::Paste(text) => self.fields[self.focus].paste(text),
            Input::Pointer(pointer) if pointer.is_click() => {
                let clicked = self.drawn.get().iter().position(|field| field.contains(pointer.at));
                self.focus = clicked.unwrap_or(self.focus);
            }
            _ => {}
        }
        None
    }

    pub(super) fn draw(&self, prompt: &str, area: Rect, buf: &mut Buffer, look: &Look) {
        let title = look.text(Text::new("Secret phrase", "Frase secreta"));
        let inside = dialog(buf, area, title, (62, 9), look);
        let usual =
            Text::new("Type it while the others look away.", "Digite sem que os outros vejam.");
        let prompt = if prompt.is_empty() { look.text(usual) } else { prompt };
        paint::text(buf, inside, 0, 0, prompt, look.style(Role::Strong));
        self.drawn.set([PHRASE, HINT].map(|index| {
            let place = paint::part(inside, 0, 2 + 3 * index as u16, inside.width, 2);
            self.draw_field(index, place, buf, look);
            place
        }));
        if let Some(flaw) = self.flaw {
            let text = advice(flaw, look.lang);
            paint::text(buf, inside, 0, 8, &text, look.style(Role::Bad));
        }
    }

    fn draw_field(&self, index: usize, place: Rect, buf: &mut Buffer, look: &Look) {
        let (field, line) = (&self.fields[index], paint::row(place, 1));
        let role = if index == self.focus { Role::Key } else { Role::Faint };
        paint::text(buf, place, 0, 0, look.text(LABELS[index]), look.style(role));
        match (index == self.focus, self.is_peeking) {
            (true, true) => field.draw(line, buf, look),
            (true, false) => field.draw_masked(line, buf, look),
            (false, is_peeking) => {
                let text = field.text();
                let text = if is_peeking { text } else { "•".repeat(text.chars().count()) };
                paint::fill(
                    buf,
                    line,
                    " ",
                    look.base().patch(look.style(Role::Faint)).underlined(),
                );
                paint::text(buf, line, 0, 0, &text, look.style(Role::Text));
            }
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
