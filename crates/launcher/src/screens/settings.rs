//! The settings screen, of a game or of the arcade.

use game::host::{Cartridge, Hint};
use game::widgets::{Form, FormEvent, dialog};
use game::{Description, Key, Message, Pointer, Role, Text, Values, paint};
use ratatui::buffer::Buffer;

use super::dialogs::Confirm;
use super::keys::KeysScreen;
use super::labels::{self, ESC_BACK, ESC_CANCEL, RESTORE, UP_DOWN, enter, left_right};
use super::screen::{Change, Command, Screen, View};
use crate::profile::settings::{GENERAL_SETTINGS, Section};

const GENERAL: Text = Text::new("General settings", "Ajustes gerais");

pub(super) struct SettingsScreen {
    /// `None` for the general settings.
    game: Option<Cartridge>,
    buttons: &'static [Text],
    form: Form,
}

impl SettingsScreen {
    pub(super) fn open(game: Option<Cartridge>) -> Vec<Command> {
        const BUTTONS: &[Text] = &[GENERAL, labels::KEYS, RESTORE, labels::BACK];
        let buttons = if game.is_some() { BUTTONS } else { &BUTTONS[1..] };
        let declared = game.map_or(GENERAL_SETTINGS, |game| game.about.settings);
        let screen = Self { game, buttons, form: Form::new(Values::new(declared), buttons) };
        let sound = screen.explains_silence().then_some(Command::TrySound);
        sound.into_iter().chain([Command::open(screen)]).collect()
    }

    fn section(&self) -> Section {
        self.game.map(|game| game.about.id)
    }

    fn explains_silence(&self) -> bool {
        self.game.is_none_or(|game| game.about.musical)
    }

    /// Why the settings cannot have their effect: an impossible board, or no sound device.
    fn trouble(&self, view: &View) -> Option<Message> {
        let impossible = self.game.and_then(|game| (game.check_settings)(self.form.values()).err());
        impossible.or_else(|| view.silence.clone().filter(|_| self.explains_silence()))
    }

    fn react(&self, event: Option<FormEvent>) -> Vec<Command> {
        let Some(event) = event else { return Vec::new() };
        vec![match event {
            FormEvent::Changed(id, value) => {
                Command::Change(Change::Setting(self.section(), id, value))
            }
            FormEvent::Pressed(index) if self.buttons[index] == GENERAL => return Self::open(None),
            FormEvent::Pressed(index) if self.buttons[index] == labels::KEYS => {
                Command::open(KeysScreen::new(self.game))
            }
            FormEvent::Pressed(index) if self.buttons[index] == RESTORE => self.ask_to_restore(),
            FormEvent::Pressed(_) | FormEvent::Cancelled => Command::Close,
        }]
    }

    fn ask_to_restore(&self) -> Command {
        // Also those that look right: a flag may be hiding what is stored.
        let restore = self.form.values().iter().map(|(setting, _)| {
            Command::Change(Change::Setting(self.section(), setting.id, setting.default_value()))
        });
        let question = Text::new("Reset all these settings?", "Restaurar todos estes ajustes?");
        Command::open(Confirm::restore(question.into(), restore.collect()))
    }
}

impl Screen for SettingsScreen {
    fn key(&mut self, key: Key, _: &View) -> Vec<Command> {
        let event = self.form.key(key);
        self.react(event)
    }

    fn pointer(&mut self, pointer: Pointer, _: &View) -> Vec<Command> {
        let event = self.form.pointer(pointer);
        self.react(event)
    }

    fn paste(&mut self, text: &str) -> Vec<Command> {
        self.form.paste(text);
        Vec::new()
    }

    fn surface(&mut self, view: &View) {
        self.form.set_values(view.settings.values(self.section()));
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        let (area, look) = (view.area, &view.settings.look_of(self.game.map(|game| game.about)));
        let title = look.text(if self.game.is_some() { labels::SETTINGS } else { GENERAL });
        let inside = dialog(buf, area, title, (Form::WIDTH + 4, self.form.height() + 2), look);
        let form_rows = inside.height.saturating_sub(2);
        self.form.draw(paint::part(inside, 0, 0, inside.width, form_rows), buf, look);
        if let Some(trouble) = self.trouble(view) {
            let rows = paint::part(inside, 2, form_rows, u16::MAX, 2);
            paint::paragraph(buf, rows, trouble.get(look.lang), look.style(Role::Warning));
        }
    }

    fn describe(&self, out: &mut Description, view: &View) {
        let look = &view.settings.look_of(self.game.map(|game| game.about));
        if self.game.is_none() {
            out.place(look.text(GENERAL));
        }
        self.trouble(view).iter().for_each(|trouble| out.say(trouble.get(look.lang)));
        self.form.describe(out, look);
    }

    fn hints(&self, _: &View) -> Vec<Hint> {
        if self.form.is_typing() {
            return vec![enter("confirm", "confirmar"), ESC_CANCEL];
        }
        let change = left_right(Text::new("change", "mudar"));
        [&UP_DOWN[..], &change, &[enter("edit", "editar"), ESC_BACK]].concat()
    }

    fn game(&self) -> Option<Cartridge> {
        self.game
    }

    fn subtitle(&self, _: &View) -> Option<Message> {
        Some(labels::SETTINGS.into())
    }

    fn is_typing(&self, _: &View) -> bool {
        self.form.is_typing()
    }
}
