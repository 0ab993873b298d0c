//! The three plain dialogs: a message, a question, and a line to type.

use game::host::Hint;
use game::typography::{printable, wrap};
use game::widgets::{ButtonRow, TextInput, dialog, dialog_inside};
use game::{Description, Key, Message, Pointer, Role, Text, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::labels::{self, CHOOSE, ESC_BACK, ESC_CANCEL, SELECT, enter, left_right};
use super::screen::{Command, Layer, Screen, View};

/// A box with a text at its top, a row of buttons at its foot, and room between them.
struct Frame {
    title: Text,
    text: Message,
    width: u16,
    /// The rows below the text, the buttons' among them.
    rows: u16,
    buttons: ButtonRow,
}

struct Layout {
    size: (u16, u16),
    lines: Vec<String>,
    text: Rect,
    below: Rect,
    buttons: Rect,
}

impl Frame {
    fn layout(&self, view: &View) -> Layout {
        let width = self.width.min(view.area.width.saturating_sub(6));
        let said = view.veil.over(self.text.get(view.look.lang));
        let paragraphs = said.split('\n');
        let lines: Vec<_> = paragraphs.flat_map(|line| wrap(&printable(line), width)).collect();
        let size = (width, (lines.len() as u16).saturating_add(1 + self.rows));
        let inside = dialog_inside(view.area, size);
        let text = paint::part(inside, 0, 0, width, inside.height.saturating_sub(self.rows));
        let below = paint::part(inside, 0, text.height, width, self.rows);
        Layout { size, lines, text, below, buttons: paint::row(below, self.rows - 1) }
    }

    fn clicked(&self, pointer: Pointer, view: &View) -> Option<usize> {
        self.buttons.clicked(self.layout(view).buttons, view.look.lang, pointer)
    }

    fn describe(&self, out: &mut Description, view: &View) {
        out.place(view.look.text(self.title));
        out.say(view.veil.over(self.text.get(view.look.lang)));
    }

    /// Returns the rows below the text.
    fn draw(&self, buf: &mut Buffer, view: &View) -> Rect {
        let (layout, look) = (self.layout(view), &view.look);
        dialog(buf, view.area, look.text(self.title), layout.size, look);
        for (y, line) in (0..layout.text.height).zip(&layout.lines) {
            paint::text(buf, layout.text, 0, y, line, look.style(Role::Text));
        }
        self.buttons.draw(layout.buttons, buf, look);
        layout.below
    }
}

fn close_if(wanted: bool) -> Vec<Command> {
    wanted.then_some(Command::Close).into_iter().collect()
}

/// Something that the player has to read.
pub(crate) struct Alert(Frame);

impl Alert {
    pub(crate) fn new(title: Text, text: Message) -> Self {
        Self(Frame { title, text, width: 70, rows: 1, buttons: ButtonRow::new(&[labels::OK]) })
    }
}

impl Screen for Alert {
    fn key(&mut self, key: Key, _: &View) -> Vec<Command> {
        close_if(matches!(key, Key::Enter | Key::Esc | Key::SPACE))
    }

    fn pointer(&mut self, pointer: Pointer, view: &View) -> Vec<Command> {
        close_if(self.0.clicked(pointer, view).is_some())
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        self.0.draw(buf, view);
    }

    fn describe(&self, out: &mut Description, view: &View) {
        self.0.describe(out, view);
        self.0.buttons.describe(out, &view.look);
    }

    fn hints(&self, _: &View) -> Vec<Hint> {
        vec![enter("close", "fechar"), ESC_BACK]
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }
}

/// Asks before something is lost. Enter alone cancels.
pub(crate) struct Confirm {
    frame: Frame,
    then: Vec<Command>,
}

impl Confirm {
    pub(crate) fn new(title: Text, question: Message, verb: Text, then: Vec<Command>) -> Self {
        let buttons = ButtonRow::new(&[labels::CANCEL, verb]);
        Self { frame: Frame { title, text: question, width: 54, rows: 1, buttons }, then }
    }

    pub(crate) fn replace(question: Message, then: Vec<Command>) -> Self {
        Self::new(labels::REPLACE, question, labels::REPLACE, then)
    }

    pub(super) fn restore(question: Message, then: Vec<Command>) -> Self {
        Self::new(labels::RESTORE, question, Text::new("Restore", "Restaurar"), then)
    }

    fn answer(&mut self, button: Option<usize>) -> Vec<Command> {
        let mut commands = close_if(button.is_some());
        if button == Some(1) {
            commands.append(&mut self.then);
        }
        commands
    }
}

fn yes(view: &View) -> &'static [Key] {
    view.look.lang.pick(&[Key::Char('y')], &[Key::Char('s')])
}

impl Screen for Confirm {
    fn key(&mut self, key: Key, view: &View) -> Vec<Command> {
        let button = match key {
            Key::Esc | Key::Char('n') => Some(0),
            _ if yes(view).contains(&key) => Some(1),
            _ => self.frame.buttons.key(key),
        };
        self.answer(button)
    }

    fn pointer(&mut self, pointer: Pointer, view: &View) -> Vec<Command> {
        self.answer(self.frame.clicked(pointer, view))
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        self.frame.draw(buf, view);
    }

    fn describe(&self, out: &mut Description, view: &View) {
        self.frame.describe(out, view);
        self.frame.buttons.describe(out, &view.look);
    }

    fn hints(&self, view: &View) -> Vec<Hint> {
        let yes = Hint::new(yes(view), Text::new("yes", "sim"));
        [&left_right(CHOOSE)[..], &[SELECT, yes, ESC_CANCEL]].concat()
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }
}

/// Says what follows from the typed text, closing included, or what is wrong with it.
type Accept = Box<dyn Fn(String) -> Result<Vec<Command>, Message>>;

/// Asks for a name.
pub(super) struct Prompt {
    frame: Frame,
    input: TextInput,
    accept: Accept,
    layer: Layer,
    error: Option<Message>,
}

impl Prompt {
    pub(super) fn new(
        title: Text,
        question: Message,
        input: TextInput,
        accept: impl Fn(String) -> Result<Vec<Command>, Message> + 'static,
    ) -> Self {
        let buttons = ButtonRow::new(&[labels::OK, labels::CANCEL]);
        let frame = Frame { title, text: question, width: 44, rows: 3, buttons };
        Self { frame, input, accept: Box::new(accept), layer: Layer::Dialog, error: None }
    }

    pub(super) fn rename(
        input: TextInput,
        accept: impl Fn(String) -> Result<Vec<Command>, Message> + 'static,
    ) -> Self {
        Self::new(labels::RENAME, Text::new("New name:", "Novo nome:").into(), input, accept)
    }

    /// For a result that is stored already: the game stays on show, and the name can be skipped.
    pub(super) fn over_result(mut self) -> Self {
        self.frame.buttons = ButtonRow::new(&[labels::OK, Text::new("Skip", "Pular")]);
        Self { layer: Layer::Result, ..self }
    }

    /// Goes on with what was typed into an earlier prompt.
    pub(super) fn continuing(self, earlier: Self) -> Self {
        Self { input: earlier.input, ..self }
    }

    fn submit(&self) -> Result<Vec<Command>, Message> {
        match self.input.text().trim() {
            "" => Err(Text::new("Type a name first.", "Digite um nome primeiro.").into()),
            name => (self.accept)(name.to_owned()),
        }
    }
}

impl Screen for Prompt {
    fn key(&mut self, key: Key, _: &View) -> Vec<Command> {
        self.error = None;
        if key == Key::Enter {
            return self.submit().map_err(|why| self.error = Some(why)).unwrap_or_default();
        }
        self.input.key(key);
        close_if(key == Key::Esc)
    }

    fn pointer(&mut self, pointer: Pointer, view: &View) -> Vec<Command> {
        let key = self.frame.clicked(pointer, view).map(|button| [Key::Enter, Key::Esc][button]);
        key.map(|key| self.key(key, view)).unwrap_or_default()
    }

    fn paste(&mut self, text: &str) -> Vec<Command> {
        self.input.paste(text);
        Vec::new()
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        let (rows, look) = (self.frame.draw(buf, view), &view.look);
        self.input.draw(rows, buf, look);
        let error = self.error.as_ref().map_or("", |error| error.get(look.lang));
        paint::text(buf, rows, 0, 1, error, look.style(Role::Bad));
    }

    fn describe(&self, out: &mut Description, view: &View) {
        self.frame.describe(out, view);
        self.error.iter().for_each(|error| out.say(error.get(view.look.lang)));
        self.input.describe(out, view.look.lang.pick("Name", "Nome"));
    }

    fn hints(&self, _: &View) -> Vec<Hint> {
        let skip = Hint::new(&[Key::Esc], Text::new("skip", "pular"));
        let escape = if self.layer == Layer::Result { skip } else { ESC_CANCEL };
        vec![enter("confirm", "confirmar"), escape]
    }

    fn layer(&self) -> Layer {
        self.layer
    }

    fn is_typing(&self, _: &View) -> bool {
        true
    }
}
