//! Files for a player who has no folders here: a list of their uploads, and a name for a download.

use std::path::{Path, PathBuf};

use game::command::shown;
use game::host::{Cartridge, Hint};
use game::widgets::{Menu, TextInput, dialog};
use game::{Description, Export, File, Key, Lang, Message, Role, Text, message, paint};
use ratatui::buffer::Buffer;

use super::dialogs::{Confirm, Prompt};
use super::labels::{D_DELETE, DELETE, ESC_CANCEL, OPEN_FILE, UP_DOWN, enter};
use super::query::{Answer, Query};
use super::screen::{Command, Screen, View};
use crate::launch::Source;
use crate::storage::Uploads;

/// A row to upload another, and one for each upload.
pub(crate) struct UploadsScreen {
    game: Cartridge,
    files: Vec<PathBuf>,
    menu: Menu,
}

impl UploadsScreen {
    pub(crate) fn new(game: Cartridge) -> Self {
        Self { game, files: Vec::new(), menu: Menu::new(1) }
    }

    fn file(&self, row: usize) -> Option<&PathBuf> {
        self.files.get(row.checked_sub(1)?)
    }

    fn row(&self, row: usize, lang: Lang) -> String {
        let upload = lang.pick("+ Upload a file…", "+ Enviar um arquivo…");
        self.file(row).map_or_else(|| upload.to_owned(), |path| name_of(path))
    }

    fn ask_to_delete(&self, path: PathBuf) -> Command {
        let (name, about) = (name_of(&path), self.game.about);
        let delete = Command::work(
            move |store| Ok(Uploads::of(store, about).delete(&path)?),
            |()| vec![Command::Reread],
        );
        Command::open(Confirm::new(
            DELETE,
            message!("Delete {name}?", "Apagar {name}?"),
            DELETE,
            vec![delete],
        ))
    }
}

fn name_of(path: &Path) -> String {
    shown(path.file_name().map_or(path, Path::new))
}

impl Screen for UploadsScreen {
    fn key(&mut self, key: Key, view: &View) -> Vec<Command> {
        match (key, self.file(self.menu.selected())) {
            (Key::Char('d') | Key::Delete, Some(path)) => vec![self.ask_to_delete(path.clone())],
            _ => self.menu_key(key, view),
        }
    }

    fn menu(&mut self) -> Option<&mut Menu> {
        Some(&mut self.menu)
    }

    fn choose_row(&mut self, row: usize, _: &View) -> Vec<Command> {
        vec![match self.file(row) {
            Some(path) => Command::launch(self.game, Source::File(path.clone())),
            None => Command::AskUpload(self.game),
        }]
    }

    fn query(&self) -> Option<Query> {
        Some(Query::Uploads(self.game))
    }

    fn receive(&mut self, answer: Answer, _: &View) {
        if let Answer::Uploads(files) = answer {
            self.menu.set_len(files.len() + 1);
            self.files = files;
        }
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        let (look, rows) = (&view.look, (self.files.len() as u16).clamp(4, 30) + 4);
        let inside = dialog(buf, view.area, look.text(OPEN_FILE), (66, rows), look);
        let help = self.game.about.file.map_or(OPEN_FILE, |file| file.help);
        paint::paragraph(
            buf,
            paint::part(inside, 0, 0, inside.width, 2),
            look.text(help),
            look.style(Role::Faint),
        );
        self.menu.draw(paint::part(inside, 0, 3, inside.width, u16::MAX), buf, look, |row| {
            self.row(row, look.lang).into()
        });
    }

    fn describe(&self, out: &mut Description, view: &View) {
        self.game.about.file.iter().for_each(|file| out.introduce(view.look.text(file.help)));
        self.menu.describe(out, |row| self.row(row, view.look.lang));
    }

    fn hints(&self, _: &View) -> Vec<Hint> {
        let actions = match self.file(self.menu.selected()) {
            None => vec![enter("upload", "enviar")],
            Some(_) => vec![enter("open", "abrir"), D_DELETE],
        };
        [&UP_DOWN[..], &actions, &[ESC_CANCEL]].concat()
    }

    fn game(&self) -> Option<Cartridge> {
        Some(self.game)
    }

    fn subtitle(&self, _: &View) -> Option<Message> {
        Some(OPEN_FILE.into())
    }
}

/// The name's ending chooses the format. The prompt stays unless that works.
pub(crate) fn ask_download_name(export: Export) -> Command {
    let (help, input) = (export.help, TextInput::offering(&export.name, 100));
    let accept = move |typed: String| {
        let (export, name) = (export.clone(), name_of(Path::new(&typed)));
        let encode = move |_: &_| {
            let bytes = (export.encode)(&name).map_err(|why| why.about(&name))?;
            Ok(File { name, bytes })
        };
        Ok(vec![Command::work(encode, |file| vec![Command::Close, Command::Download(file)])])
    };
    Command::open(Prompt::new(Text::new("Download", "Baixar"), help.into(), input, accept))
}
