//! Turns input into changes to the list.

use std::sync::Arc;

use game::widgets::{ButtonRow, TextInput};
use game::{
    Binding, Context, File, Gesture, Input, Key, Library, Message, Pointer, Service, Text, message,
};
use word_lists::{List, Phrase, tidy_hint};

use super::layout::Layout;
use super::sheet::{self, Entry, HINT, MAX_NAME, PHRASE, check_length, entries_of, is_blank};
use crate::list_file::ListFile;
use crate::review::{Decision, Purpose, Review};
use crate::save::Draft;
use crate::{Action, Confirmation, keys};

/// As much as a hint keeps. A phrase that is too long is flagged, and not cut unseen.
const MAX_CELL: usize = 5 * Phrase::MAX_CHARS;
const BUTTONS: [Text; 2] =
    [Text::new("Keep and play…", "Guardar e jogar…"), Text::new("Back", "Voltar")];

#[derive(Debug)]
pub(crate) struct Editor {
    pub(super) name: String,
    /// The last is always blank, to type the next entry in.
    pub(super) entries: Vec<Entry>,
    pub(super) flaws: Vec<(usize, Message)>,
    pub(super) row: usize,
    pub(super) column: usize,
    pub(super) top: usize,
    pub(super) input: TextInput,
    /// What the last paste left out, or why something was refused.
    pub(super) notes: Vec<Message>,
    pub(super) buttons: ButtonRow,
    pub(super) dialog: Option<Dialog>,
    /// The entries before each paste or removal since the last typing.
    undo: Vec<Vec<Entry>>,
    is_changed: bool,
    /// The arcade is writing it, and will then start a game on it.
    is_handed_over: bool,
}

#[derive(Debug)]
pub(super) enum Dialog {
    Naming(TextInput),
    Leaving(Confirmation),
    Pasting(Box<Review>),
}

impl Editor {
    pub(crate) fn empty() -> Self {
        Self::with(String::new(), Vec::new())
    }

    /// A copy of the list in the file called `name`.
    pub(crate) fn copying(name: &str, list: &List) -> Result<Self, Message> {
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        Ok(Self::with(stem.to_owned(), entries_of(list)?))
    }

    pub(crate) fn resume(Draft { name, entries }: Draft) -> Result<Self, Message> {
        check_length(entries.len())?;
        Ok(Self { is_changed: true, ..Self::with(name, entries) })
    }

    fn with(name: String, entries: Vec<Entry>) -> Self {
        let mut editor = Self {
            name,
            entries,
            flaws: Vec::new(),
            row: 0,
            column: PHRASE,
            top: 0,
            input: TextInput::new(MAX_CELL),
            notes: Vec::new(),
            buttons: ButtonRow::new(&BUTTONS),
            dialog: None,
            undo: Vec::new(),
            is_changed: false,
            is_handed_over: false,
        };
        editor.check();
        editor.go_to(0, PHRASE);
        editor
    }

    /// The work that would be lost with it.
    pub(crate) fn draft(&self) -> Option<Draft> {
        let is_unkept = self.is_changed && !self.is_handed_over && self.len() > 0;
        let entries = self.entries.iter().filter(|entry| !is_blank(entry));
        is_unkept.then(|| Draft { name: self.name.clone(), entries: entries.cloned().collect() })
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.iter().filter(|entry| !is_blank(entry)).count()
    }

    pub(crate) fn bindings(&self) -> Vec<Binding<Action>> {
        match &self.dialog {
            None => [keys::EDITING.bindings, &[keys::SAVE_LIST]].concat(),
            Some(Dialog::Naming(_)) => keys::NAMING.to_vec(),
            Some(Dialog::Leaving(_)) => keys::ASKING.to_vec(),
            Some(Dialog::Pasting(review)) => review.bindings(),
        }
    }

    /// Takes an input, and says whether the editor stays open.
    pub(crate) fn update<P>(&mut self, input: &Input<Action>, cx: &mut Context<P>) -> bool {
        let is_deliberate = match input {
            Input::Pointer(pointer) => pointer.is_click(),
            _ => matches!(input, Input::Action(_) | Input::Key(_) | Input::Paste(_)),
        };
        if is_deliberate || *input == Input::Resume {
            self.is_handed_over = false;
        }
        if is_deliberate {
            self.notes.clear();
        }
        let stays = match self.dialog.take() {
            Some(dialog) => self.answer(dialog, input, cx),
            None => self.edit(input, cx),
        };
        let page = Layout::new(cx.area()).page();
        self.top = self.top.clamp((self.row + 1).saturating_sub(page), self.row);
        if self.is_changed && is_deliberate {
            cx.touch();
        }
        stays
    }

    fn answer<P>(&mut self, dialog: Dialog, input: &Input<Action>, cx: &mut Context<P>) -> bool {
        match dialog {
            Dialog::Leaving(mut question) => match question.update(input, cx.area(), cx.lang()) {
                Some(discards) => return !discards,
                None => self.dialog = Some(Dialog::Leaving(question)),
            },
            Dialog::Pasting(mut review) => match review.update(input, cx) {
                Some(Decision::Accept(list) | Decision::Edit(list)) => self.insert(&list),
                Some(Decision::Leave) => {}
                None => self.dialog = Some(Dialog::Pasting(review)),
            },
            Dialog::Naming(mut name) => {
                match input {
                    Input::Action(Action::Cancel) => return true,
                    Input::Key(Key::Enter) if self.keep(name.text().trim(), cx) => return true,
                    Input::Key(key) => _ = name.key(*key),
                    Input::Paste(text) => name.paste(text),
                    _ => {}
                }
                self.dialog = Some(Dialog::Naming(name));
            }
        }
        true
    }

    fn edit<P>(&mut self, input: &Input<Action>, cx: &Context<P>) -> bool {
        let (layout, row, column) = (Layout::new(cx.area()), self.row, self.column);
        match *input {
            Input::Action(Action::Cancel) => return self.ask_to_leave(),
            Input::Action(Action::Keep) => self.ask_name(),
            Input::Action(Action::AddRow) => {
                self.change(row, |entries| entries.insert(row, Entry::default()));
            }
            Input::Action(Action::RemoveRow) => self.change(row, |entries| _ = entries.remove(row)),
            Input::Action(Action::Undo) if let Some(entries) = self.undo.pop() => {
                self.entries = entries;
                self.check();
                self.go_to(row, column);
            }
            Input::Key(Key::Enter) => self.go_to(row + 1, PHRASE),
            Input::Key(Key::Tab) => self.go_to(row + column, HINT - column),
            Input::Key(Key::BackTab) => self.go_to((row + column).saturating_sub(1), HINT - column),
            Input::Key(Key::Up) => self.go_to(row.saturating_sub(1), column),
            Input::Key(Key::Down) => self.go_to(row + 1, column),
            Input::Key(Key::PageUp) => self.go_to(row.saturating_sub(layout.page()), column),
            Input::Key(Key::PageDown) => self.go_to(row + layout.page(), column),
            Input::Key(key) => self.type_in(|input| _ = input.key(key)),
            Input::Paste(ref text) => self.paste(text),
            Input::Pointer(pointer) => {
                match self.buttons.clicked(layout.buttons, cx.lang(), pointer) {
                    Some(0) => self.ask_name(),
                    Some(_) => return self.ask_to_leave(),
                    None => self.point(pointer, &layout),
                }
            }
            _ => {}
        }
        true
    }

    fn point(&mut self, pointer: Pointer, layout: &Layout) {
        match (pointer.gesture, layout.cell_at(pointer.at)) {
            (Gesture::ScrollUp, _) => self.go_to(self.row.saturating_sub(1), self.column),
            (Gesture::ScrollDown, _) => self.go_to(self.row + 1, self.column),
            (_, Some((row, column))) if pointer.is_click() => self.go_to(self.top + row, column),
            _ => {}
        }
    }

    fn go_to(&mut self, row: usize, column: usize) {
        (self.row, self.column) = (row.min(self.entries.len() - 1), column);
        self.input = TextInput::new(MAX_CELL);
        self.input.paste(&self.entries[self.row][column]);
    }

    fn type_in(&mut self, change: impl FnOnce(&mut TextInput)) {
        if let Err(why) = check_length(self.row + 1) {
            return self.notes.push(why);
        }
        change(&mut self.input);
        let (cell, text) = (&mut self.entries[self.row][self.column], self.input.text());
        if *cell != text {
            (*cell, self.is_changed) = (text, true);
            // Going back to an older list would lose what is typed now.
            self.undo.clear();
            self.check();
        }
    }

    /// Makes a change that can be undone, and goes to `row`.
    fn change(&mut self, row: usize, change: impl FnOnce(&mut Vec<Entry>)) {
        const MOST_UNDONE: usize = 20;
        let mut entries = self.entries.clone();
        change(&mut entries);
        if let Err(why) =
            check_length(entries.iter().rposition(|it| !is_blank(it)).map_or(0, |last| last + 1))
        {
            return self.notes.push(why);
        }
        self.undo.drain(..self.undo.len().saturating_sub(MOST_UNDONE));
        self.undo.push(std::mem::replace(&mut self.entries, entries));
        self.is_changed = true;
        self.check();
        self.go_to(row, self.column);
    }

    fn check(&mut self) {
        if !self.entries.last().is_some_and(is_blank) {
            self.entries.push(Entry::default());
        }
        self.flaws = sheet::flaws(&self.entries);
    }

    /// Text goes into its cell, lines of hints go down their column, and a list is read as a file is.
    fn paste(&mut self, text: &str) {
        let (row, has_tabs, is_one_line) =
            (self.row, text.contains('\t'), !text.trim().contains('\n'));
        if is_one_line && !has_tabs && (self.column == HINT || !is_blank(&self.entries[row])) {
            return self.type_in(|input| input.paste(text.trim_end_matches('\n')));
        }
        if self.column == HINT && !has_tabs {
            return self.change(row, |entries| {
                entries.resize(entries.len().max(row + text.lines().count()), Entry::default());
                entries[row..]
                    .iter_mut()
                    .zip(text.lines())
                    .for_each(|(entry, hint)| entry[HINT] = tidy_hint(hint).into());
            });
        }
        let file =
            ListFile::new(File { name: String::new(), bytes: text.into() }, &Library::default());
        match file.open(&game::KnownFile::default()) {
            Ok(list) if list.doubts.is_empty() => self.insert(&list),
            Ok(list) => {
                self.dialog =
                    Some(Dialog::Pasting(Review::new(Arc::new(file), list, Purpose::Paste).into()));
            }
            Err(why) => self.notes.push(why),
        }
    }

    /// Below the row of the cursor, unless that is blank.
    fn insert(&mut self, list: &List) {
        self.notes = list.losses();
        let at = self.row + usize::from(!is_blank(&self.entries[self.row]));
        match entries_of(list) {
            Ok(new) => self.change(at + new.len(), |entries| _ = entries.splice(at..at, new)),
            Err(why) => self.notes.push(why),
        }
    }

    fn ask_name(&mut self) {
        if let Some(&(row, _)) = self.flaws.first() {
            self.notes.push(message!(
                "Mend or remove this entry first.",
                "Antes, corrija ou remova este item."
            ));
            self.go_to(row, PHRASE);
        } else if self.len() == 0 {
            self.notes.push(message!("Type a word first.", "Antes, digite uma palavra."));
        } else {
            self.dialog = Some(Dialog::Naming(TextInput::offering(&self.name, MAX_NAME)));
        }
    }

    /// Says whether the name will do.
    fn keep<P>(&mut self, name: &str, cx: &mut Context<P>) -> bool {
        self.notes.extend(sheet::check_name(name).err());
        self.is_handed_over = self.notes.is_empty();
        if self.is_handed_over {
            name.clone_into(&mut self.name);
            cx.ask(Service::KeepFile(sheet::file(name, &self.entries)));
        }
        self.is_handed_over
    }

    /// Says whether there is anything to ask, so that the editor stays open.
    fn ask_to_leave(&mut self) -> bool {
        let question = || {
            Confirmation::between(
                Text::new("Leave the list?", "Sair da lista?"),
                Text::new(
                    "What you changed here is not kept yet.",
                    "O que você mudou aqui ainda não foi guardado.",
                ),
                [
                    Text::new("Go on editing", "Continuar editando"),
                    Text::new("Discard it", "Descartar"),
                ],
            )
        };
        self.dialog = self.draft().map(|_| Dialog::Leaving(question()));
        self.dialog.is_some()
    }
}
