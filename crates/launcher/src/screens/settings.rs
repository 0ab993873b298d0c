//! The settings screen, of a game or of the arcade.

use game::host::{Cartridge, Hint};
use game::widgets::{Form, FormEvent, dialog};
use game::{Key, Look, Message, Pointer, Role, Text, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::dialogs::Confirm;
use super::{BACK, CANCEL, Screen, UP_DOWN, enter, names};
use crate::app::Shell;
use crate::settings::Section;

const GENERAL: Text = Text::new("General settings", "Ajustes gerais");
const RESTORE: Text = Text::new("Restore defaults", "Restaurar padrões");

pub(super) struct SettingsScreen {
    /// `None` for the general settings.
    game: Option<Cartridge>,
    buttons: &'static [Text],
    form: Form,
    /// Why the settings cannot have their effect: an impossible board, or no sound device.
    trouble: Option<Message>,
}

impl SettingsScreen {
    pub(super) fn open(game: Option<Cartridge>, shell: &mut Shell) {
        let game = game.filter(|game| !game.about.settings.is_empty());
        let buttons: &[Text] =
            if game.is_some() { &[GENERAL, RESTORE, names::BACK] } else { &[RESTORE, names::BACK] };
        let form = Form::new(shell.settings.values(section(game)), buttons);
        let mut screen = Self { game, buttons, form, trouble: None };
        if screen.explains_silence() {
            shell.speaker.warm_up();
        }
        screen.refresh(shell);
        shell.open(screen);
    }

    fn explains_silence(&self) -> bool {
        self.game.is_none_or(|game| game.about.musical)
    }

    fn react(&mut self, event: Option<FormEvent>, shell: &mut Shell) {
        let section = section(self.game);
        match event {
            None => {}
            Some(FormEvent::Changed(id, value)) => {
                shell.change_setting(section, id, &value);
                self.refresh(shell);
            }
            Some(FormEvent::Pressed(index)) if self.buttons[index] == GENERAL => {
                Self::open(None, shell);
            }
            Some(FormEvent::Pressed(index)) if self.buttons[index] == RESTORE => {
                let question =
                    Text::new("Reset all these settings?", "Restaurar todos estes ajustes?");
                let verb = Text::new("Restore", "Restaurar");
                shell.open(Confirm::new(RESTORE, question.into(), verb, move |s| {
                    restore(section, s);
                }));
            }
            Some(FormEvent::Pressed(_) | FormEvent::Cancelled) => shell.close(),
        }
    }
}

fn section(game: Option<Cartridge>) -> Section {
    game.map(|game| game.about.id)
}

fn restore(section: Section, shell: &mut Shell) {
    // Also those that look right: a flag may be hiding what is stored.
    for (setting, _) in shell.settings.values(section).iter() {
        shell.change_setting(section, setting.id, &setting.default_value());
    }
}

impl Screen for SettingsScreen {
    fn key(&mut self, key: Key, shell: &mut Shell) {
        let event = self.form.key(key);
        self.react(event, shell);
    }

    fn pointer(&mut self, pointer: Pointer, shell: &mut Shell) {
        let event = self.form.pointer(pointer);
        self.react(event, shell);
    }

    fn paste(&mut self, text: &str, _: &mut Shell) {
        self.form.paste(text);
    }

    fn refresh(&mut self, shell: &mut Shell) {
        self.form.set_values(shell.settings.values(section(self.game)));
        let impossible = self.game.and_then(|game| (game.check_settings)(self.form.values()).err());
        self.trouble =
            impossible.or_else(|| self.explains_silence().then(|| shell.speaker.trouble())?);
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, _: &Shell, look: &Look) {
        let title = look.text(if self.game.is_some() { names::SETTINGS } else { GENERAL });
        let inside = dialog(buf, area, title, (Form::WIDTH + 4, self.form.height() + 2), look);
        let form_rows = inside.height.saturating_sub(2);
        self.form.draw(paint::part(inside, 0, 0, inside.width, form_rows), buf, look);
        if let Some(trouble) = &self.trouble {
            let rows = paint::part(inside, 2, form_rows, u16::MAX, 2);
            paint::paragraph(buf, rows, trouble.get(look.lang), look.style(Role::Warning));
        }
    }

    fn hints(&self, _: &Shell) -> Vec<Hint> {
        const CHANGE: Text = Text::new("change", "mudar");
        if self.form.is_typing() {
            return vec![enter("confirm", "confirmar"), CANCEL];
        }
        let change = [Hint::new(&[Key::Left], CHANGE), Hint::new(&[Key::Right], CHANGE)];
        [&UP_DOWN[..], &change, &[enter("edit", "editar"), BACK]].concat()
    }

    fn game(&self) -> Option<Cartridge> {
        self.game
    }

    fn subtitle(&self, _: &Shell) -> Option<Message> {
        Some(names::SETTINGS.into())
    }

    fn is_typing(&self, _: &Shell) -> bool {
        self.form.is_typing()
    }
}
