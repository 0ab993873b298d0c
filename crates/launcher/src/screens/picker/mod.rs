//! The file picker, for opening and for exporting.

mod listing;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use game::host::{Cartridge, Hint};
use game::typography::{fit, printable, shorten, width};
use game::widgets::{Menu, TextInput, dialog};
use game::{Export, Hue, Key, Look, Message, Pointer, Role, Text, message, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use self::listing::{Entry, Kind};
use super::dialogs::Confirm;
use super::{Alert, CANCEL, Screen, UP_DOWN, busy, enter, leave_then};
use crate::app::{Launch, Shell, Source};
use crate::files;
use crate::storage::{Store, io_cause, write_atomically};

const MAX_PATH: usize = 1000;
const EXPORT: Text = Text::new("Export", "Exportar");
const OPEN: Text = Text::new("Open a file", "Abrir arquivo");

/// Starts a game from a file that the player picks.
pub(crate) fn pick_file(game: Cartridge, shell: &mut Shell) {
    let mut recent = shell.progress(game).recent_files;
    recent.retain(|path| path.is_file());
    shell.open(Picker::new(Purpose::Open(game), recent, TextInput::new(MAX_PATH)));
}

/// Writes an export where the player chooses.
pub(crate) fn pick_export(export: Export, shell: &mut Shell) {
    let input = TextInput::offering(&export.name, MAX_PATH);
    shell.open(Picker::new(Purpose::Export(export), Vec::new(), input));
}

enum Purpose {
    Open(Cartridge),
    Export(Export),
}

struct Picker {
    purpose: Purpose,
    folder: PathBuf,
    recent: Vec<PathBuf>,
    input: TextInput,
    entries: Vec<Entry>,
    trouble: Option<Message>,
    menu: Menu,
}

impl Picker {
    fn new(purpose: Purpose, recent: Vec<PathBuf>, input: TextInput) -> Self {
        let folder = std::env::current_dir().ok().or_else(dirs::home_dir).unwrap_or_default();
        let (entries, menu) = (Vec::new(), Menu::default());
        let mut picker = Self { purpose, folder, recent, input, entries, trouble: None, menu };
        picker.list();
        picker
    }

    fn is_export(&self) -> bool {
        matches!(self.purpose, Purpose::Export(_))
    }

    fn list(&mut self) {
        let typed = self.input.text();
        let (folder, name) = listing::resolve(&self.folder, &typed);
        let filter = if self.is_export() { "" } else { name };
        let listed = listing::list(&folder, filter);
        self.trouble = listed.as_ref().err().map(io_cause);
        let mut listed = listed.unwrap_or_default();

        let mut entries = Vec::new();
        let path = folder.join(name);
        if !name.is_empty() && (self.is_export() || path.exists() || listed.is_empty()) {
            listed.retain(|entry| entry.path != path);
            entries.push(Entry { name: name.to_owned(), ..Entry::new(Kind::Typed, path) });
        }
        if typed.is_empty() {
            entries.extend(self.recent.iter().map(|path| Entry::new(Kind::Recent, path.clone())));
        }
        let parent = folder.parent().filter(|_| filter.is_empty());
        entries.extend(parent.map(|parent| Entry::new(Kind::Parent, parent.to_owned())));
        entries.append(&mut listed);
        self.menu = Menu::new(entries.len());
        self.entries = entries;
    }

    fn choose(&mut self, index: Option<usize>, shell: &mut Shell) {
        let Some(Entry { path, kind, .. }) = index.and_then(|i| self.entries.get(i)).cloned()
        else {
            return;
        };
        match &self.purpose {
            _ if path.is_dir() => self.enter_folder(&path, kind),
            Purpose::Open(game) => {
                let launch = Launch { game: *game, source: Source::File(path) };
                leave_then(shell, |shell| shell.launch(launch));
            }
            // Writing to a pipe could hold up every later save.
            Purpose::Export(_) if path.exists() && !path.is_file() => {
                self.trouble = Some(io_cause(&ErrorKind::NotSeekable.into()));
            }
            Purpose::Export(export) if path.exists() => {
                let (name, export) = (files::shown(&path), export.clone());
                let question =
                    message!("{name} exists. Replace it?", "{name} já existe. Substituir?");
                let replace = Text::new("Replace", "Substituir");
                shell.open(Confirm::new(replace, question, replace, |s| write(export, path, s)));
            }
            Purpose::Export(export) => write(export.clone(), path, shell),
        }
    }

    fn enter_folder(&mut self, path: &Path, kind: Kind) {
        let typed = self.input.text();
        self.input = match (&self.purpose, listing::resolve(path, &typed).1) {
            (Purpose::Open(_), _) => TextInput::new(MAX_PATH),
            (Purpose::Export(export), name) if name.is_empty() || kind == Kind::Typed => {
                TextInput::offering(&export.name, MAX_PATH)
            }
            (Purpose::Export(_), name) => TextInput::offering(name, MAX_PATH),
        };
        let plain = path.components().all(|part| part != std::path::Component::ParentDir);
        let resolved = if plain { None } else { path.canonicalize().ok() };
        self.folder = resolved.unwrap_or_else(|| path.to_owned());
        self.recent.clear();
        self.list();
    }

    fn row(&self, entry: &Entry, columns: u16, look: &Look) -> Line<'static> {
        let name = printable(&entry.name);
        match entry.kind {
            Kind::Typed if self.is_export() => Line::styled(
                tr!(look.lang, "Write {name}", "Gravar {name}"),
                look.style(Role::Strong),
            ),
            Kind::Typed | Kind::File => Line::raw(name),
            Kind::Parent | Kind::Folder => Line::styled(name + "/", look.ink(Hue::Blue).bold()),
            Kind::Recent => {
                let folder = files::shown(entry.path.parent().unwrap_or(&entry.path));
                let note = tr!(look.lang, "recent, in {folder}", "recente, em {folder}");
                Line::from(vec![
                    Span::styled(fit(&name, columns / 2 - 1) + " ", look.style(Role::Strong)),
                    Span::styled(shorten(&note, columns / 2), look.style(Role::Faint)),
                ])
            }
        }
    }
}

/// Encodes and writes. The picker stays if the format is refused, so that another can be tried.
fn write(export: Export, path: PathBuf, shell: &mut Shell) {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let encode = move || (export.encode)(&name);
    busy(shell, Text::new("Exporting…", "Exportando…"), encode, |shell, encoded| {
        let shown = files::shown(&path);
        let bytes = match encoded {
            Ok(bytes) => bytes,
            Err(why) => return shell.open(Alert::new(EXPORT, why.about(shown))),
        };
        shell.close();
        let write = move |_: &Store| write_atomically(&path, &bytes);
        shell.write_then(write, move |shell, outcome| match outcome {
            Ok(()) => shell.notices.tell(message!("Exported to {shown}", "Exportado para {shown}")),
            Err(problem) => shell.notices.fail(problem.into()),
        });
    });
}

impl Screen for Picker {
    fn key(&mut self, key: Key, shell: &mut Shell) {
        match key {
            Key::Esc => shell.close(),
            Key::Backspace if self.input.text().is_empty() => {
                self.enter_folder(&self.folder.join(".."), Kind::Parent);
            }
            Key::Enter | Key::Up | Key::Down | Key::PageUp | Key::PageDown => {
                let chosen = self.menu.key(key);
                self.choose(chosen, shell);
            }
            _ if self.input.key(key) => self.list(),
            _ => {}
        }
    }

    fn pointer(&mut self, pointer: Pointer, shell: &mut Shell) {
        let chosen = self.menu.pointer(pointer);
        self.choose(chosen, shell);
    }

    fn paste(&mut self, text: &str, _: &mut Shell) {
        self.input.paste(text);
        self.list();
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, _: &Shell, look: &Look) {
        let (title, help) = match &self.purpose {
            Purpose::Open(game) => (OPEN, game.about.file.map_or(OPEN, |file| file.help)),
            Purpose::Export(export) => (EXPORT, export.help),
        };
        let inside = dialog(buf, area, look.text(title), (100, area.height.min(36)), look);
        let help_rows = paint::part(inside, 0, 0, inside.width, 2);
        let y =
            paint::paragraph(buf, help_rows, look.text(help), look.style(Role::Faint)).min(2) + 1;

        let folder = files::shown(&listing::resolve(&self.folder, &self.input.text()).0);
        let labels = look.lang.pick(["Folder", "Name"], ["Pasta", "Nome"]);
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
        self.input.draw(paint::row(field, 1), buf, look);
        if let Some(why) = &self.trouble {
            paint::text(buf, inside, 8, y + 2, why.get(look.lang), look.style(Role::Bad));
        }
        let list = paint::part(inside, 0, y + 3, inside.width, u16::MAX);
        self.menu
            .draw(list, buf, look, |index| self.row(&self.entries[index], list.width - 3, look));
    }

    fn hints(&self, _: &Shell) -> Vec<Hint> {
        let act = if self.is_export() { enter("write", "gravar") } else { enter("open", "abrir") };
        let mut typing = Hint::new(&[], Text::new("name or path", "nome ou caminho"));
        typing.shown_as = Some(Text::same("A-Z"));
        [&UP_DOWN[..], &[act, typing, CANCEL]].concat()
    }

    fn subtitle(&self, _: &Shell) -> Option<Message> {
        Some(if self.is_export() { EXPORT } else { OPEN }.into())
    }

    fn is_typing(&self, _: &Shell) -> bool {
        true
    }
}
