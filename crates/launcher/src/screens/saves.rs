//! Named saves: making one, and the list that loads, renames and deletes them.

use game::host::{Cartridge, Hint};
use game::typography::{fit, printable, shorten};
use game::widgets::{Menu, TextInput, dialog};
use game::{Description, Key, Look, MAX_NAME_CHARS, Message, Pointer, Role, Text, message, paint};
use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};

use super::dialogs::{Confirm, Prompt};
use super::labels::{self, D_DELETE, ESC_BACK, R_RENAME, UP_DOWN, enter};
use super::query::{Answer, Query};
use super::screen::{Change, Command, Layer, Screen, UNCUT, View};
use crate::format::date_and_time;
use crate::launch::Source;
use crate::storage::{Overwrite, SavedGame};

/// Asks for the name to save the game in progress under.
pub(crate) struct SaveAs {
    game: Cartridge,
    /// The name that it was loaded or last saved under.
    known_as: Option<String>,
    /// It needs to know the names that are taken.
    prompt: Option<Prompt>,
}

impl SaveAs {
    pub(crate) fn new(game: Cartridge, known_as: Option<String>) -> Self {
        Self { game, known_as, prompt: None }
    }
}

fn save_under(name: String, saves: &[SavedGame]) -> Vec<Command> {
    let Some(existing) = saves.iter().find(|save| save.is_called(&name)) else {
        return vec![Command::Close, Command::SaveAs(name, Overwrite::Nothing)];
    };
    let question = message!(
        "There is a save called \"{name}\" already. Replace it?",
        "Já existe um jogo salvo como \"{name}\". Substituir?"
    );
    let then =
        vec![Command::Close, Command::SaveAs(name, Overwrite::Save(existing.clone().into()))];
    vec![Command::open(Confirm::replace(question, then))]
}

impl Screen for SaveAs {
    fn key(&mut self, key: Key, view: &View) -> Vec<Command> {
        self.prompt.as_mut().map(|prompt| prompt.key(key, view)).unwrap_or_default()
    }

    fn pointer(&mut self, pointer: Pointer, view: &View) -> Vec<Command> {
        self.prompt.as_mut().map(|prompt| prompt.pointer(pointer, view)).unwrap_or_default()
    }

    fn paste(&mut self, text: &str) -> Vec<Command> {
        self.prompt.as_mut().map(|prompt| prompt.paste(text)).unwrap_or_default()
    }

    fn query(&self) -> Option<Query> {
        Some(Query::Saves(self.game))
    }

    fn receive(&mut self, answer: Answer, view: &View) {
        let Answer::Saves(mut saves) = answer else { return };
        // Only the player's own names for documents are taken.
        saves.retain(|save| !(save.header.kept && self.game.about.has_documents()));
        // With a name on offer, the mouse alone can save.
        let numbered = || format!("{} {}", view.look.lang.pick("Save", "Jogo"), saves.len() + 1);
        let input =
            TextInput::offering(&self.known_as.clone().unwrap_or_else(numbered), MAX_NAME_CHARS);
        let question = message!("A name for this game:", "Dê um nome a este jogo:");
        let accept = move |name| Ok(save_under(name, &saves));
        let prompt = Prompt::new(Text::new("Save as", "Salvar como"), question, input, accept);
        self.prompt = Some(match self.prompt.take() {
            Some(earlier) => prompt.continuing(earlier),
            None => prompt,
        });
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        if let Some(prompt) = &self.prompt {
            prompt.draw(buf, view);
        }
    }

    fn describe(&self, out: &mut Description, view: &View) {
        self.prompt.iter().for_each(|prompt| prompt.describe(out, view));
    }

    fn hints(&self, view: &View) -> Vec<Hint> {
        self.prompt.as_ref().map(|prompt| prompt.hints(view)).unwrap_or_default()
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn is_typing(&self, _: &View) -> bool {
        true
    }
}

pub(super) struct SavedGames {
    game: Cartridge,
    saves: Vec<SavedGame>,
    menu: Menu,
}

impl SavedGames {
    pub(super) fn new(game: Cartridge) -> Self {
        Self { game, saves: Vec::new(), menu: Menu::default() }
    }

    fn ask_new_name(&self, save: SavedGame) -> Command {
        let (game, saves) = (self.game, self.saves.clone());
        let input = TextInput::offering(&save.name, MAX_NAME_CHARS);
        let accept = move |name: String| {
            if save.is_called(&name) {
                Ok(vec![Command::Close])
            } else if saves.iter().any(|other| other.is_called(&name)) {
                Err(SavedGame::name_taken())
            } else {
                Ok(vec![
                    Command::Change(Change::RenameSave(game, save.clone().into(), name)),
                    Command::Close,
                ])
            }
        };
        Command::open(Prompt::rename(input, accept))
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

fn emptiness(view: &View) -> String {
    let text = view.look.lang.pick(
        "Nothing here yet. {save} in a game saves it under a name.",
        "Nada por aqui. Durante o jogo, {save} salva com um nome.",
    );
    view.settings.keys.global().spell(text, view.look.lang)
}

fn ask_to_delete(game: Cartridge, save: SavedGame) -> Command {
    let name = &save.name;
    let question = message!("Delete \"{name}\" for good?", "Apagar \"{name}\" para sempre?");
    let then = Command::Change(Change::DeleteSave(game, save.into()));
    Command::open(Confirm::new(labels::DELETE, question, labels::DELETE, vec![then]))
}

impl Screen for SavedGames {
    fn key(&mut self, key: Key, view: &View) -> Vec<Command> {
        match (key, self.saves.get(self.menu.selected()).cloned()) {
            (Key::Enter, None) => vec![Command::Close],
            (Key::Char('r'), Some(save)) => vec![self.ask_new_name(save)],
            (Key::Char('d') | Key::Delete, Some(save)) => vec![ask_to_delete(self.game, save)],
            _ => self.menu_key(key, view),
        }
    }

    fn pointer(&mut self, pointer: Pointer, view: &View) -> Vec<Command> {
        // A first click only selects, so that the mouse can rename and delete too.
        let selected = self.menu.selected();
        let clicked = self.menu.pointer(pointer).filter(|row| *row == selected);
        clicked.map(|row| self.choose_row(row, view)).unwrap_or_default()
    }

    fn menu(&mut self) -> Option<&mut Menu> {
        Some(&mut self.menu)
    }

    fn choose_row(&mut self, row: usize, _: &View) -> Vec<Command> {
        vec![Command::launch(self.game, Source::Save(self.saves[row].clone().into()))]
    }

    fn query(&self) -> Option<Query> {
        Some(Query::Saves(self.game))
    }

    fn receive(&mut self, answer: Answer, _: &View) {
        if let Answer::Saves(saves) = answer {
            self.menu.set_len(saves.len());
            self.saves = saves;
        }
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        let (area, look) = (view.area, &view.look);
        let rows = u16::try_from(self.saves.len()).unwrap_or(u16::MAX).max(8).saturating_add(3);
        let inside = dialog(buf, area, look.text(labels::SAVED_GAMES), (112, rows), look);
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
            let text = emptiness(view);
            paint::centered_line(
                buf,
                inside,
                inside.height / 2,
                Span::styled(text, look.style(Role::Faint)),
            );
        }
    }

    fn describe(&self, out: &mut Description, view: &View) {
        self.menu.describe(out, |index| Self::row(&self.saves[index], UNCUT, &view.look));
        if self.saves.is_empty() {
            out.say(emptiness(view));
        }
    }

    fn hints(&self, _: &View) -> Vec<Hint> {
        let actions = [enter("load", "carregar"), R_RENAME, D_DELETE];
        UP_DOWN
            .into_iter()
            .chain(actions)
            .filter(|_| !self.saves.is_empty())
            .chain([ESC_BACK])
            .collect()
    }

    fn game(&self) -> Option<Cartridge> {
        Some(self.game)
    }

    fn subtitle(&self, _: &View) -> Option<Message> {
        Some(labels::SAVED_GAMES.into())
    }
}
