//! Choosing a file by typing, arrows or the mouse.

use std::path::PathBuf;

use game::command::shown;
use game::host::{Cartridge, Hint};
use game::typography::{fit, printable, shorten, width};
use game::widgets::{Menu, TextInput, dialog};
use game::{Description, Export, Hue, Key, Look, Message, Role, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};

use super::choices::{self, Choice, Kind, Typing};
use crate::launch::Source;
use crate::screens::labels::{ESC_CANCEL, EXPORT, OPEN_FILE, UP_DOWN, enter};
use crate::screens::query::{Answer, Listing, Query};
use crate::screens::screen::{Command, Screen, UNCUT, View};

const MAX_PATH: usize = 1000;
const LABELS: [Text; 2] = [Text::new("Folder", "Pasta"), Text::new("Name", "Nome")];

enum Purpose {
    /// One of a game's files, and what to do with it.
    Open(Cartridge, Box<dyn Fn(PathBuf) -> Vec<Command>>),
    Export(Export),
}

pub(crate) struct Picker {
    purpose: Purpose,
    /// The folder that the player has gone to; the working one at first.
    folder: Option<PathBuf>,
    input: TextInput,
    /// Of that folder, or of the one that the typed text points into.
    listing: Listing,
    choices: Vec<Choice>,
    menu: Menu,
}

impl Picker {
    /// Starts a game from the file that the player picks.
    pub(crate) fn to_open(game: Cartridge) -> Self {
        let launch = move |path| vec![Command::launch(game, Source::File(path))];
        Self::new(Purpose::Open(game, Box::new(launch)), TextInput::new(MAX_PATH))
    }

    /// Closes on one of a game's files, and does something else with it.
    pub(crate) fn to_choose(game: Cartridge, then: impl Fn(PathBuf) -> Command + 'static) -> Self {
        Self::new(
            Purpose::Open(game, Box::new(move |path| vec![Command::Close, then(path)])),
            TextInput::new(MAX_PATH),
        )
    }

    /// Writes an export where the player chooses.
    pub(crate) fn to_export(export: Export) -> Self {
        let input = TextInput::offering(&export.name, MAX_PATH);
        Self::new(Purpose::Export(export), input)
    }

    fn new(purpose: Purpose, input: TextInput) -> Self {
        let (listing, menu) = (Listing::default(), Menu::default());
        Self { purpose, folder: None, input, listing, choices: Vec::new(), menu }
    }

    /// The title, and the help under it.
    fn texts(&self) -> (Text, Text) {
        match &self.purpose {
            Purpose::Open(game, _) => {
                (OPEN_FILE, game.about.file.map_or(OPEN_FILE, |file| file.help))
            }
            Purpose::Export(export) => (EXPORT, export.help),
        }
    }

    fn is_export(&self) -> bool {
        matches!(self.purpose, Purpose::Export(_))
    }

    /// Relative to the working folder.
    fn wanted_folder(&self) -> PathBuf {
        self.folder.clone().unwrap_or_default().join(choices::split(&self.input.text()).0)
    }

    fn list(&mut self) {
        let typing = if self.is_export() { Typing::NewName } else { Typing::Filter };
        let choices = choices::list(&self.listing, &self.input.text(), typing);
        if choices != self.choices {
            (self.menu, self.choices) = (Menu::new(choices.len()), choices);
        }
    }

    fn edit(&mut self, change: impl FnOnce(&mut TextInput)) -> Vec<Command> {
        let before = self.wanted_folder();
        change(&mut self.input);
        self.list();
        (self.wanted_folder() != before).then_some(Command::Reread).into_iter().collect()
    }

    fn enter_folder(&mut self, path: PathBuf, kind: Kind) -> Command {
        let typed = self.input.text();
        self.input = match (&self.purpose, choices::split(&typed).1) {
            (Purpose::Open(_, _), _) => TextInput::new(MAX_PATH),
            (Purpose::Export(export), name) if name.is_empty() || kind == Kind::TypedFolder => {
                TextInput::offering(&export.name, MAX_PATH)
            }
            (Purpose::Export(_), name) => TextInput::offering(&name, MAX_PATH),
        };
        self.folder = Some(path);
        Command::Reread
    }

    fn row(&self, entry: &Choice, columns: u16, look: &Look) -> Line<'static> {
        let name = printable(&entry.name);
        match entry.kind {
            Kind::Typed if self.is_export() => Line::styled(
                tr!(look.lang, "Write {name}", "Salvar {name}"),
                look.style(Role::Strong),
            ),
            Kind::Typed | Kind::File => Line::raw(name),
            Kind::TypedFolder | Kind::Parent | Kind::Folder => {
                Line::styled(name + "/", look.ink(Hue::Blue).bold())
            }
            Kind::Recent => {
                let folder = shown(entry.path.parent().unwrap_or(&entry.path));
                let note = tr!(look.lang, "recent, in {folder}", "recente, em {folder}");
                Line::from(vec![
                    Span::styled(fit(&name, columns / 2 - 1) + " ", look.style(Role::Strong)),
                    Span::styled(shorten(&note, columns / 2), look.style(Role::Faint)),
                ])
            }
        }
    }
}

impl Screen for Picker {
    fn key(&mut self, key: Key, view: &View) -> Vec<Command> {
        match key {
            Key::Backspace if self.input.text().is_empty() => {
                vec![self.enter_folder(self.listing.folder.join(".."), Kind::Parent)]
            }
            Key::Esc | Key::Enter | Key::Up | Key::Down | Key::PageUp | Key::PageDown => {
                self.menu_key(key, view)
            }
            _ => self.edit(|input| _ = input.key(key)),
        }
    }

    fn menu(&mut self) -> Option<&mut Menu> {
        Some(&mut self.menu)
    }

    fn choose_row(&mut self, row: usize, _: &View) -> Vec<Command> {
        let Choice { path, kind, .. } = self.choices[row].clone();
        vec![match (&self.purpose, kind) {
            (_, Kind::TypedFolder | Kind::Parent | Kind::Folder) => self.enter_folder(path, kind),
            (Purpose::Open(_, then), _) => return then(path),
            (Purpose::Export(export), _) => Command::Export(export.clone(), path),
        }]
    }

    fn paste(&mut self, text: &str) -> Vec<Command> {
        self.edit(|input| input.paste(text))
    }

    fn query(&self) -> Option<Query> {
        let recent_of = match self.purpose {
            Purpose::Open(game, _) if self.folder.is_none() => Some(game),
            _ => None,
        };
        Some(Query::Folder(self.wanted_folder(), recent_of))
    }

    fn receive(&mut self, answer: Answer, _: &View) {
        if let Answer::Folder(listing) = answer {
            self.listing = listing;
            self.list();
        }
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        let (area, look) = (view.area, &view.look);
        let (title, help) = self.texts();
        let inside = dialog(buf, area, look.text(title), (100, area.height.min(36)), look);
        let help_rows = paint::part(inside, 0, 0, inside.width, 2);
        let y =
            paint::paragraph(buf, help_rows, look.text(help), look.style(Role::Faint)).min(2) + 1;

        let folder = shown(&self.listing.folder);
        let labels = LABELS.map(|label| look.text(label));
        let field = paint::part(inside, 8, y, u16::MAX, 2);
        paint::text(buf, inside, 0, y, labels[0], look.style(Role::Text));
        paint::text(buf, inside, 0, y + 1, labels[1], look.style(Role::Text));
        // The end of a long path says the most.
        let line = Line::styled(folder.as_str(), look.style(Role::Strong));
        paint::line(
            buf,
            field,
            if width(&folder) > field.width { line.right_aligned() } else { line },
        );

        if let Some(why) = &self.listing.trouble {
            paint::text(buf, inside, 8, y + 2, why.get(look.lang), look.style(Role::Bad));
        }
        let list = paint::part(inside, 0, y + 3, inside.width, u16::MAX);
        self.menu
            .draw(list, buf, look, |index| self.row(&self.choices[index], list.width - 3, look));
        // Last, so that the cursor is where the typing goes.
        self.input.draw(paint::row(field, 1), buf, look);
    }

    fn describe(&self, out: &mut Description, view: &View) {
        let (look, [folder, name]) = (&view.look, LABELS.map(|label| view.look.text(label)));
        out.introduce(look.text(self.texts().1));
        out.say(format!("{folder}: {}", shown(&self.listing.folder)));
        self.listing.trouble.iter().for_each(|why| out.say(why.get(look.lang)));
        self.input.describe(out, name);
        self.menu.describe(out, |index| self.row(&self.choices[index], UNCUT, look));
    }

    fn hints(&self, _: &View) -> Vec<Hint> {
        let act = if self.is_export() { enter("write", "salvar") } else { enter("open", "abrir") };
        let mut typing = Hint::new(&[], Text::new("name or path", "nome ou caminho"));
        typing.shown_as = Some(Text::same("A-Z"));
        [&UP_DOWN[..], &[act, typing, ESC_CANCEL]].concat()
    }

    fn subtitle(&self, _: &View) -> Option<Message> {
        Some(if self.is_export() { EXPORT } else { OPEN_FILE }.into())
    }

    fn is_typing(&self, _: &View) -> bool {
        true
    }
}
