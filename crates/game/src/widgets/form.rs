//! Rows of settings to change, drawn from their declarations.

use std::cell::Cell;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::button_row::button;
use super::{Menu, TextInput};
use crate::typography::{fit, shorten, width};
use crate::{
    Description, Key, Kind, Look, Message, Pointer, Role, Setting, Text, Value, Values, paint,
};

/// The columns of a value with its arrows.
const VALUE_WIDTH: u16 = 30;
const HELP_ROWS: u16 = 3;
/// Enough for a path, or a rule that spells out its table.
const MAX_TYPED: usize = 1000;

/// A row for each setting that applies, then a row for each button, then a note on the selected row.
#[derive(Clone, Debug)]
pub struct Form {
    values: Values,
    buttons: Vec<Text>,
    menu: Menu,
    typing: Option<TextInput>,
    error: Option<Message>,
    value_column: Cell<u16>,
}

/// What the player did to a [`Form`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormEvent {
    /// The setting with this id has a new value.
    Changed(&'static str, Value),
    /// The button with this index was pressed.
    Pressed(usize),
    /// Esc, with nothing being typed.
    Cancelled,
}

impl Form {
    /// The columns that a form is designed for.
    pub const WIDTH: u16 = 62;

    /// A form with its first row selected.
    pub fn new(values: Values, buttons: &[Text]) -> Self {
        let menu = Menu::new(values.applying().count() + buttons.len());
        let buttons = buttons.to_vec();
        Self { values, buttons, menu, typing: None, error: None, value_column: Cell::new(0) }
    }

    /// Selects the first button, so that Enter accepts the form as it is.
    pub fn on_first_button(mut self) -> Self {
        self.menu.select(self.rows());
        self
    }

    /// The values as they stand.
    pub fn values(&self) -> &Values {
        &self.values
    }

    /// Replaces the values, keeping the selection.
    pub fn set_values(&mut self, values: Values) {
        let (before, selected) = (self.rows(), self.selected().map(|(setting, _)| setting.id));
        self.values = values;
        let row = match selected {
            Some(id) => self.values.applying().position(|(setting, _)| setting.id == id),
            None => Some(self.menu.selected().saturating_sub(before) + self.rows()),
        };
        self.menu.set_len(self.rows() + self.buttons.len());
        self.menu.select(row.unwrap_or(0));
    }

    /// Shows an error in place of the note, until the next key or click.
    pub fn refuse(&mut self, error: Message) {
        self.error = Some(error);
    }

    /// Whether a value is being typed.
    pub fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    /// The rows that it needs in order not to scroll, whichever settings apply.
    pub fn height(&self) -> u16 {
        (self.values.iter().len() + self.buttons.len()) as u16 + 1 + HELP_ROWS
    }

    /// Takes a key: arrows choose and change, digits or Enter start typing.
    pub fn key(&mut self, key: Key) -> Option<FormEvent> {
        self.error = None;
        if self.typing.is_some() {
            return self.typing_key(key);
        }
        let kind = self.selected().map(|(setting, _)| setting.kind);
        match (key, kind) {
            (Key::Esc, _) => Some(FormEvent::Cancelled),
            (Key::Char('0'..='9') | Key::Backspace, Some(Kind::Number { .. }))
            | (Key::Char(_) | Key::Backspace, Some(Kind::Text { .. })) => {
                self.activate();
                self.typing_key(key)
            }
            (Key::Left | Key::Char('h'), _) => self.step(-1),
            (Key::Right | Key::Char('l'), _) => self.step(1),
            (Key::Char('0'..='9'), _) => None,
            (Key::Tab, _) => self.key(Key::Down),
            (Key::BackTab, _) => self.key(Key::Up),
            _ => self.menu.key_or_letter(key).and_then(|_| self.activate()),
        }
    }

    /// Takes a click: on an arrow it steps the value, elsewhere on a row it acts as Enter.
    pub fn pointer(&mut self, pointer: Pointer) -> Option<FormEvent> {
        if self.typing.is_some() {
            return pointer.is_click().then(|| self.commit())?;
        }
        self.menu.pointer(pointer)?;
        self.error = None;
        let column = pointer.at.x.checked_sub(self.value_column.get());
        match column.filter(|_| self.selected().is_some()) {
            Some(0..2) => self.step(-1),
            Some(column) if column >= VALUE_WIDTH - 2 => self.step(1),
            _ => self.activate(),
        }
    }

    /// Takes pasted text into the value being typed.
    pub fn paste(&mut self, text: &str) {
        if let Some(input) = &mut self.typing {
            input.paste(text);
        }
    }

    /// How many settings are on show.
    fn rows(&self) -> usize {
        self.values.applying().count()
    }

    fn selected(&self) -> Option<(&'static Setting, &Value)> {
        self.values.applying().nth(self.menu.selected())
    }

    fn typing_key(&mut self, key: Key) -> Option<FormEvent> {
        match key {
            Key::Esc => self.typing = None,
            Key::Enter | Key::Tab | Key::Up | Key::Down => {
                let event = self.commit()?;
                self.menu.key(if key == Key::Up { Key::Up } else { Key::Down });
                return Some(event);
            }
            _ => _ = self.typing.as_mut()?.key(key),
        }
        None
    }

    fn activate(&mut self) -> Option<FormEvent> {
        let Some((setting, value)) = self.selected() else {
            return Some(FormEvent::Pressed(self.menu.selected() - self.rows()));
        };
        if matches!(setting.kind, Kind::Toggle { .. } | Kind::Choice { .. }) {
            return self.step(1);
        }
        self.typing = Some(TextInput::offering(&value.to_string(), MAX_TYPED));
        None
    }

    fn step(&mut self, steps: i64) -> Option<FormEvent> {
        let (setting, value) = self.selected()?;
        self.change(setting, &setting.step(value, steps).to_string())
    }

    fn commit(&mut self) -> Option<FormEvent> {
        let event = self.change(self.selected()?.0, &self.typing.as_ref()?.text());
        if event.is_some() {
            self.typing = None;
        } else {
            self.typing = Some(TextInput::offering(&self.typing.as_ref()?.text(), MAX_TYPED));
        }
        event
    }

    fn change(&mut self, setting: &Setting, typed: &str) -> Option<FormEvent> {
        let mut values = self.values.clone();
        values.set(setting.id, typed).map_err(|error| self.refuse(error)).ok()?;
        self.set_values(values);
        Some(FormEvent::Changed(setting.id, self.values.get(setting.id)?.clone()))
    }

    /// Draws the form.
    pub fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        let rows = paint::part(area, 0, 0, area.width, area.height.saturating_sub(1 + HELP_ROWS));
        let label_width = area.width.saturating_sub(VALUE_WIDTH + 4);
        self.value_column.set(area.x + 2 + label_width);
        self.menu.draw(rows, buf, look, |index| self.row(index, label_width, look));
        if let Some(input) = &self.typing {
            let row = self.menu.selected_row();
            input.draw(paint::part(row, label_width + 4, 0, VALUE_WIDTH - 4, 1), buf, look);
        }
        let note = paint::part(area, 2, rows.height + 1, u16::MAX, HELP_ROWS);
        if let Some(error) = &self.error {
            paint::paragraph(buf, note, error.get(look.lang), look.style(Role::Bad));
        } else if let Some((setting, _)) = self.selected() {
            let help = look.keys.spell(look.text(setting.help), look.lang);
            paint::paragraph(buf, note, &help, look.style(Role::Faint));
        }
    }

    /// Says each row with its value. The note on the selected one is said on request.
    pub fn describe(&self, out: &mut Description, look: &Look) {
        let (lang, settings) = (look.lang, self.rows());
        self.error.iter().for_each(|error| out.say(error.get(lang)));
        let selected = self.selected().map(|(setting, _)| setting);
        if let Some((input, setting)) = self.typing.as_ref().zip(selected) {
            return input.describe(out, look.text(setting.label));
        }
        out.list(settings + self.buttons.len(), self.menu.selected(), |index| {
            match self.values.applying().nth(index) {
                Some((setting, value)) => {
                    format!("{}: {}", look.text(setting.label), setting.show(value, lang))
                }
                None => button(self.buttons[index - settings], lang),
            }
        });
        out.more(|| selected.map(|setting| look.keys.spell(look.text(setting.help), lang)));
    }

    fn row(&self, index: usize, label_width: u16, look: &Look) -> Line<'static> {
        let Some((setting, value)) = self.values.applying().nth(index) else {
            let button = self.buttons.get(index - self.rows());
            let label = button.map_or("", |label| look.text(*label));
            return Line::styled(format!("[ {label} ]"), look.style(Role::Strong));
        };
        let shown = shorten(&setting.show(value, look.lang), VALUE_WIDTH - 4);
        let padding = " ".repeat(usize::from((VALUE_WIDTH - 4 - width(&shown)) / 2));
        let arrows = if matches!(value, Value::Text(_)) { ["  "; 2] } else { ["◂ ", " ▸"] };
        Line::from(vec![
            Span::raw(fit(look.text(setting.label), label_width)),
            Span::styled(arrows[0], look.style(Role::Faint)),
            Span::styled(fit(&(padding + &shown), VALUE_WIDTH - 4), look.style(Role::Strong)),
            Span::styled(arrows[1], look.style(Role::Faint)),
        ])
    }
}
