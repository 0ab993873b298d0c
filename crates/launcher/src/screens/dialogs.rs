//! The three plain dialogs: a message, a question, and a line to type.

use game::host::Hint;
use game::typography::{printable, wrap};
use game::widgets::{Buttons, TextInput, dialog};
use game::{Key, Look, Message, Pointer, Role, Text, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{BACK, CANCEL, CHOOSE, Layer, Screen, Then, enter, names};
use crate::app::Shell;

const WIDTH: u16 = 54;

/// Draws a dialog with a text at its top, and returns the `rows` below the text.
fn draw_box(
    area: Rect,
    buf: &mut Buffer,
    (title, text): (Text, &Message),
    (width, rows): (u16, u16),
    look: &Look,
) -> Rect {
    let width = width.min(area.width.saturating_sub(6));
    let paragraphs = text.get(look.lang).split('\n');
    let lines: Vec<_> = paragraphs.flat_map(|line| wrap(&printable(line), width)).collect();
    let height = (lines.len() as u16).saturating_add(1 + rows);
    let inside = dialog(buf, area, look.text(title), (width, height), look);
    let text_rows = inside.height.saturating_sub(rows);
    for (y, line) in (0..text_rows).zip(&lines) {
        paint::text(buf, inside, 0, y, line, look.style(Role::Text));
    }
    paint::part(inside, 0, text_rows, width, rows)
}

/// Something that the player has to read.
pub(crate) struct Alert {
    title: Text,
    text: Message,
    buttons: Buttons,
}

impl Alert {
    pub(crate) fn new(title: Text, text: Message) -> Self {
        Self { title, text, buttons: Buttons::new(&[names::OK]) }
    }
}

impl Screen for Alert {
    fn key(&mut self, key: Key, shell: &mut Shell) {
        if matches!(key, Key::Enter | Key::Esc | Key::SPACE) {
            shell.close();
        }
    }

    fn pointer(&mut self, pointer: Pointer, shell: &mut Shell) {
        if self.buttons.pointer(pointer).is_some() {
            shell.close();
        }
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, _: &Shell, look: &Look) {
        let row = draw_box(area, buf, (self.title, &self.text), (70, 1), look);
        self.buttons.draw(row, buf, look);
    }

    fn hints(&self, _: &Shell) -> Vec<Hint> {
        vec![enter("close", "fechar"), BACK]
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }
}

/// Asks before something is lost. Enter alone cancels.
pub(super) struct Confirm {
    title: Text,
    question: Message,
    buttons: Buttons,
    then: Option<Then>,
}

impl Confirm {
    pub(super) fn new(
        title: Text,
        question: Message,
        verb: Text,
        then: impl FnOnce(&mut Shell) + 'static,
    ) -> Self {
        let buttons = Buttons::new(&[names::CANCEL, verb]);
        Self { title, question, buttons, then: Some(Box::new(then)) }
    }

    fn answer(&mut self, button: Option<usize>, shell: &mut Shell) {
        let Some(button) = button else { return };
        shell.close();
        if let Some(then) = self.then.take().filter(|_| button == 1) {
            then(shell);
        }
    }
}

fn yes(shell: &Shell) -> &'static [Key] {
    shell.settings.lang().pick(&[Key::Char('y')], &[Key::Char('s')])
}

impl Screen for Confirm {
    fn key(&mut self, key: Key, shell: &mut Shell) {
        let button = match key {
            Key::Esc | Key::Char('n') => Some(0),
            _ if yes(shell).contains(&key) => Some(1),
            _ => self.buttons.key(key),
        };
        self.answer(button, shell);
    }

    fn pointer(&mut self, pointer: Pointer, shell: &mut Shell) {
        self.answer(self.buttons.pointer(pointer), shell);
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, _: &Shell, look: &Look) {
        let row = draw_box(area, buf, (self.title, &self.question), (WIDTH, 1), look);
        self.buttons.draw(row, buf, look);
    }

    fn hints(&self, shell: &Shell) -> Vec<Hint> {
        vec![
            Hint::new(&[Key::Left], CHOOSE),
            Hint::new(&[Key::Right], CHOOSE),
            enter("select", "confirmar"),
            Hint::new(yes(shell), Text::new("yes", "sim")),
            CANCEL,
        ]
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }
}

/// Takes the typed text and closes the prompt, or says what is wrong with it.
type Accept = Box<dyn Fn(String, &mut Shell) -> Result<(), Message>>;

/// Asks for a name.
pub(super) struct Prompt {
    title: Text,
    question: Message,
    input: TextInput,
    accept: Accept,
    layer: Layer,
    buttons: Buttons,
    error: Option<Message>,
}

impl Prompt {
    pub(super) fn new(
        title: Text,
        question: Message,
        input: TextInput,
        accept: impl Fn(String, &mut Shell) -> Result<(), Message> + 'static,
    ) -> Self {
        let (accept, buttons) = (Box::new(accept), Buttons::new(&[names::OK, names::CANCEL]));
        Self { title, question, input, accept, layer: Layer::Dialog, buttons, error: None }
    }

    /// For a result that is stored already: the game stays on show, and the name can be skipped.
    pub(super) fn over_result(self) -> Self {
        Self {
            layer: Layer::Result,
            buttons: Buttons::new(&[names::OK, Text::new("Skip", "Pular")]),
            ..self
        }
    }

    fn submit(&mut self, shell: &mut Shell) {
        let name = self.input.text().trim().to_owned();
        self.error = if name.is_empty() {
            Some(Text::new("Type a name first.", "Digite um nome primeiro.").into())
        } else {
            (self.accept)(name, shell).err()
        };
    }
}

impl Screen for Prompt {
    fn key(&mut self, key: Key, shell: &mut Shell) {
        self.error = None;
        match key {
            Key::Enter => self.submit(shell),
            Key::Esc => shell.close(),
            _ => _ = self.input.key(key),
        }
    }

    fn pointer(&mut self, pointer: Pointer, shell: &mut Shell) {
        if let Some(button) = self.buttons.pointer(pointer) {
            self.key(if button == 0 { Key::Enter } else { Key::Esc }, shell);
        }
    }

    fn paste(&mut self, text: &str, _: &mut Shell) {
        self.input.paste(text);
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, _: &Shell, look: &Look) {
        let rows = draw_box(area, buf, (self.title, &self.question), (44, 3), look);
        self.input.draw(rows, buf, look);
        let error = self.error.as_ref().map_or("", |error| error.get(look.lang));
        paint::text(buf, rows, 0, 1, error, look.style(Role::Bad));
        self.buttons.draw(paint::row(rows, 2), buf, look);
    }

    fn hints(&self, _: &Shell) -> Vec<Hint> {
        let skip = Hint::new(&[Key::Esc], Text::new("skip", "pular"));
        vec![enter("confirm", "confirmar"), if self.layer == Layer::Result { skip } else { CANCEL }]
    }

    fn layer(&self) -> Layer {
        self.layer
    }

    fn is_typing(&self, _: &Shell) -> bool {
        true
    }
}
