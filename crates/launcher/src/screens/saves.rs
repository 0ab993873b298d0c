//! Named saves: making one, and the list that loads, renames and deletes them.

use game::host::{Cartridge, Hint};
use game::typography::{fit, printable, shorten};
use game::widgets::{Menu, TextInput, dialog};
use game::{Key, Look, Message, Pointer, Role, Text, message, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::dialogs::{Confirm, Prompt};
use super::{BACK, Screen, UP_DOWN, enter, names};
use crate::app::{Launch, Shell, Source};
use crate::format::date_and_time;
use crate::storage::{Overwrite, SavedGame, Store};

const MAX_NAME: usize = 100;

/// Saves the game in progress under a name that the player types.
pub(crate) fn ask_save_name(shell: &mut Shell) {
    let Some(session) = &shell.session else { return };
    if !session.playing.can_save() {
        return shell
            .notices
            .tell(message!("There is nothing to save now.", "Não há o que salvar agora."));
    }
    let game = session.game.about.id;
    let accept = move |name: String, shell: &mut Shell| {
        let Some(existing) = shell.store.saved_game(game, &name) else {
            shell.close();
            shell.save_as(name, Overwrite::Nothing);
            return Ok(());
        };
        let question = message!(
            "There is a save called \"{name}\" already. Replace it?",
            "Já existe um jogo salvo como \"{name}\". Substituir?"
        );
        let replace = Text::new("Replace", "Substituir");
        shell.open(Confirm::new(replace, question, replace, |shell| {
            shell.close();
            shell.save_as(name, Overwrite::File(existing.path));
        }));
        Ok(())
    };
    let question = message!("A name for this game:", "Um nome para este jogo:");
    // With a name on offer, the mouse alone can save.
    let numbered = || {
        let word = shell.settings.lang().pick("Save", "Jogo");
        format!("{word} {}", shell.store.saved_games(game).0.len() + 1)
    };
    let input = TextInput::offering(&session.name.clone().unwrap_or_else(numbered), MAX_NAME);
    shell.open(Prompt::new(Text::new("Save as", "Salvar como"), question, input, accept));
}

pub(super) struct SavedGames {
    game: Cartridge,
    saves: Vec<SavedGame>,
    menu: Menu,
}

impl SavedGames {
    pub(super) fn open(game: Cartridge, shell: &mut Shell) {
        let (saves, problems) = shell.store.saved_games(game.about.id);
        for problem in problems {
            shell.notices.warn(problem);
        }
        shell.open(Self { game, menu: Menu::new(saves.len()), saves });
    }

    fn load(&self, index: Option<usize>, shell: &mut Shell) {
        if let Some(save) = index.and_then(|index| self.saves.get(index)) {
            shell.launch(Launch { game: self.game, source: Source::Save(save.path.clone()) });
        }
    }

    fn row(save: &SavedGame, width: u16, look: &Look) -> Line<'static> {
        let name_width = (width.saturating_sub(20) * 9 / 20).min(44);
        let summary = printable(save.header.summary.get(look.lang));
        Line::from(vec![
            Span::styled(fit(&printable(&save.name), name_width), look.style(Role::Strong)),
            Span::raw(format!("  {}  ", date_and_time(save.header.saved, look.lang))),
            Span::styled(
                fit(&summary, width.saturating_sub(name_width + 20)),
                look.style(Role::Faint),
            ),
        ])
    }
}

fn ask_new_name(save: SavedGame, shell: &mut Shell) {
    let input = TextInput::offering(&save.name, MAX_NAME);
    let accept = move |name: String, shell: &mut Shell| {
        match shell.store.saved_game(&save.header.game, &name) {
            Some(other) if other.path != save.path => {
                return Err(message!(
                    "Another save has that name.",
                    "Outro jogo já tem esse nome."
                ));
            }
            Some(_) => {}
            None => {
                let save = save.clone();
                shell.write(move |store| store.rename_save(&save, &name));
            }
        }
        shell.close();
        Ok(())
    };
    let (title, question) = (Text::new("Rename", "Renomear"), message!("New name:", "Novo nome:"));
    shell.open(Prompt::new(title, question, input, accept));
}

fn ask_to_delete(SavedGame { name, path, .. }: SavedGame, shell: &mut Shell) {
    let question = message!("Delete \"{name}\" for good?", "Apagar \"{name}\" para sempre?");
    let delete = Text::new("Delete", "Apagar");
    let then = |shell: &mut Shell| shell.write(move |_| Store::delete_save(&path));
    shell.open(Confirm::new(delete, question, delete, then));
}

impl Screen for SavedGames {
    fn key(&mut self, key: Key, shell: &mut Shell) {
        match (key, self.saves.get(self.menu.selected()).cloned()) {
            (Key::Esc, _) | (Key::Enter, None) => shell.close(),
            (Key::Char('r'), Some(save)) => ask_new_name(save, shell),
            (Key::Char('d') | Key::Delete, Some(save)) => ask_to_delete(save, shell),
            _ => {
                let chosen = self.menu.key_or_letter(key);
                self.load(chosen, shell);
            }
        }
    }

    fn pointer(&mut self, pointer: Pointer, shell: &mut Shell) {
        // A first click only selects, so that the mouse can rename and delete too.
        let selected = self.menu.selected();
        let clicked = self.menu.pointer(pointer);
        self.load(clicked.filter(|index| *index == selected), shell);
    }

    fn refresh(&mut self, shell: &mut Shell) {
        self.saves = shell.store.saved_games(self.game.about.id).0;
        self.menu.set_len(self.saves.len());
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, _: &Shell, look: &Look) {
        let rows = u16::try_from(self.saves.len()).unwrap_or(u16::MAX).max(8).saturating_add(3);
        let inside = dialog(buf, area, look.text(names::SAVED_GAMES), (112, rows), look);
        let list = paint::part(inside, 0, 0, inside.width, inside.height.saturating_sub(3));
        self.menu.draw(list, buf, look, |i| Self::row(&self.saves[i], list.width - 3, look));
        if let Some(save) = self.saves.get(self.menu.selected()) {
            let summary = printable(save.header.summary.get(look.lang));
            let name = shorten(&printable(&save.name), inside.width);
            paint::centered_line(
                buf,
                inside,
                list.height + 1,
                Span::styled(name, look.style(Role::Strong)),
            );
            paint::centered_line(buf, inside, list.height + 2, summary);
        } else {
            let text = look.lang.pick(
                "Nothing here yet. Ctrl+S in a game saves it under a name.",
                "Nada por aqui. Durante o jogo, Ctrl+S salva com um nome.",
            );
            paint::centered_line(
                buf,
                inside,
                inside.height / 2,
                Span::styled(text, look.style(Role::Faint)),
            );
        }
    }

    fn hints(&self, _: &Shell) -> Vec<Hint> {
        let actions = [
            enter("load", "carregar"),
            Hint::new(&[Key::Char('r')], Text::new("rename", "renomear")),
            Hint::new(&[Key::Char('d')], Text::new("delete", "apagar")),
        ];
        UP_DOWN
            .into_iter()
            .chain(actions)
            .filter(|_| !self.saves.is_empty())
            .chain([BACK])
            .collect()
    }

    fn game(&self) -> Option<Cartridge> {
        Some(self.game)
    }

    fn subtitle(&self, _: &Shell) -> Option<Message> {
        Some(names::SAVED_GAMES.into())
    }
}
