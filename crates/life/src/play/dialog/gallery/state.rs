//! The gallery as the player moves about in it.

use std::path::{Path, PathBuf, is_separator};
use std::sync::Arc;

use game::typography::width;
use game::widgets::TextInput;
use game::{Binding, Gesture, Input, Key, Lang, Message, Pointer, Standing, Text};
use ratatui::layout::Rect;

use super::actions::{Asking, Command};
use super::entry::{Entry, Item};
use super::folder::Location;
use super::shelves::Shelves;
use crate::keys::{self, Action};
use crate::layout::{GalleryScreen, in_a_row};
use crate::play::context::Context;
use crate::play::dialog::reply::Reply;
use crate::play::dialog::search::folded;
use crate::play::library::is_apgcode;
use crate::rules::Memory;
use crate::save::{Place, Shelf};

/// Room for a path, or the apgcode of a large object.
const MAX_TYPED: usize = 1000;

pub(crate) struct Gallery {
    purpose: Purpose,
    pub(super) memory: Memory,
    pub(super) shelves: Shelves,
    pub(super) place: Place,
    /// The folder that the player has gone to. A typed path leads on from there.
    location: Location,
    pub(crate) query: TextInput,
    /// What the query finds, by shelf.
    found: [Vec<Arc<Entry>>; Shelf::ALL.len()],
    /// The shelf that the player chose, if any. A search that finds nothing there shows another.
    pub(super) chosen: Option<Shelf>,
    pub(crate) shelf: Shelf,
    pub(crate) selected: usize,
    /// The key of the entry that the player moved to among a search's results.
    selected_result: Option<String>,
    /// The first row of cards on show.
    top: usize,
    pub(crate) asking: Option<(Arc<Entry>, Asking)>,
    /// Whether Enter came before the shelves were listed.
    is_accepted: bool,
}

/// What the gallery was opened for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// It is over a world, which can take a pattern in hand.
    InWorld,
    /// A pattern is to be the start of a new world.
    NewWorld,
    /// There is no world yet.
    Alone,
}

impl Gallery {
    /// The gallery where the player left its patterns.
    pub(crate) fn of_patterns(purpose: Purpose, memory: Memory, cx: &mut Context) -> Self {
        let left = cx.progress().gallery.patterns.unwrap_or(Shelf::Patterns);
        let shelf = if cx.progress().patterns.is_empty() { Shelf::Library } else { left };
        Self::new(purpose, Some(shelf), memory, cx)
    }

    /// The gallery where the player left its worlds and files.
    pub(crate) fn of_worlds(purpose: Purpose, memory: Memory, cx: &mut Context) -> Self {
        let is_on_folder = cx.env().is_browsing && cx.env().source.is_some();
        let shelf = if is_on_folder { Some(Shelf::Files) } else { cx.progress().gallery.worlds };
        Self::new(purpose, shelf, memory, cx)
    }

    pub(crate) fn of_files(purpose: Purpose, memory: Memory, cx: &mut Context) -> Self {
        Self::new(purpose, Some(Shelf::Files), memory, cx)
    }

    /// The gallery on its way to open a file or a folder, if that is what pasted text names.
    pub(crate) fn of_dropped(
        text: &str,
        purpose: Purpose,
        memory: Memory,
        cx: &mut Context,
    ) -> Option<Self> {
        let is_a_line = text.len() <= MAX_TYPED && !text.trim().contains('\n');
        cx.env()
            .folders
            .as_ref()
            .filter(|folders| is_a_line && folders.path_of(text).is_absolute())?;
        let mut gallery = Self::of_files(purpose, memory, cx);
        gallery.query.paste(text.trim().trim_end_matches(is_separator));
        gallery.is_accepted = true;
        gallery.search(cx);
        Some(gallery)
    }

    fn new(purpose: Purpose, chosen: Option<Shelf>, memory: Memory, cx: &mut Context) -> Self {
        let mut place = cx.progress().gallery.clone();
        let folder = match cx.env().source.as_deref() {
            Some(folder) if cx.env().is_browsing => folder.to_owned(),
            Some(file) => {
                place.entries.insert(Shelf::Files, Entry::at(file, false, false).key());
                file.parent().unwrap_or(file).to_owned()
            }
            None => place.folder.clone().map(PathBuf::from).unwrap_or_default(),
        };
        let mut gallery = Self {
            purpose,
            memory,
            shelves: Shelves::new(cx),
            place,
            location: Location::Folder(folder),
            query: TextInput::new(MAX_TYPED),
            found: Default::default(),
            chosen,
            shelf: chosen.unwrap_or(Shelf::Worlds),
            selected: 0,
            selected_result: None,
            top: 0,
            asking: None,
            is_accepted: false,
        };
        gallery.search(cx);
        gallery.reveal(cx);
        gallery
    }

    pub(crate) fn update(&mut self, input: &Input<Action>, cx: &mut Context) -> Option<Reply> {
        if *input == Input::Job && self.shelves.collect() {
            self.search(cx);
        }
        let mut reply = match (self.asking.take(), input) {
            (Some((entry, asking)), _) => self.answer(entry, asking, input, cx),
            (None, Input::Key(key)) => self.press(*key, cx),
            (None, Input::Pointer(pointer)) => self.point(*pointer, cx),
            (None, Input::Paste(text)) => {
                self.edit(|query| query.paste(text), cx);
                None
            }
            (None, _) => None,
        };
        if self.is_accepted && self.is_settled() {
            self.is_accepted = false;
            reply = self.perform(self.main_command(), cx);
        }
        if reply.is_some() || *input == Input::Pause {
            self.remember(cx);
        }
        self.reveal(cx);
        reply
    }

    pub(crate) fn bindings(&self) -> Vec<Binding<Action>> {
        match &self.asking {
            Some((_, Asking::Name(_))) => return vec![keys::SUBMIT, keys::CLOSE],
            Some((_, Asking::Consent(_))) => return vec![keys::CHANGE, keys::ACCEPT, keys::CLOSE],
            Some((_, Asking::World(..))) => return vec![keys::CLOSE],
            None => {}
        }
        let main = self.main_command();
        let label = match (main, self.purpose) {
            (Command::Take, Purpose::NewWorld) => Text::new("use", "usar"),
            _ => main.binding().hint().label,
        };
        let other =
            [Command::Open, Command::Take].into_iter().filter(|it| *it != main && self.allows(*it));
        let enter = self.entry().map(|_| Binding::raw(&[Key::Enter], label));
        let rest = [
            keys::NEXT_SHELF,
            keys::SEARCH,
            keys::CHOOSE.shown_as(Text::same("←↑↓→")),
            keys::CLOSE,
        ];
        enter.into_iter().chain(other.map(Command::binding)).chain(rest).collect()
    }

    /// The entries of the shelf on show.
    pub(crate) fn entries(&self) -> &[Arc<Entry>] {
        &self.found[self.shelf as usize]
    }

    pub(crate) fn entry(&self) -> Option<&Arc<Entry>> {
        self.entries().get(self.selected)
    }

    pub(crate) fn is_listed(&self, which: Shelf) -> bool {
        self.shelves.of(which).is_some()
    }

    /// The folder on show, and why it cannot be read if it cannot.
    pub(crate) fn folder(&self) -> (Option<&Path>, Option<&Message>) {
        (self.shelves.folder(), self.shelves.trouble())
    }

    /// Whether a named world has both a saved version and later work.
    pub(crate) fn has_other_version(&self, entry: &Entry) -> bool {
        let is_named =
            matches!(&entry.item, Item::Document(it) if it.standing != Standing::Unnamed);
        let worlds = self.shelves.of(Shelf::Worlds).unwrap_or_default();
        is_named && worlds.iter().filter(|other| other.name == entry.name).count() > 1
    }

    pub(crate) fn screen(&self, area: Rect) -> GalleryScreen {
        GalleryScreen::new(area, self.top, self.selected, self.entries().len())
    }

    /// Each shelf's tab, with how many entries it has if there is room to say.
    pub(crate) fn tabs(&self, area: Rect, lang: Lang) -> Vec<(Rect, (Shelf, String))> {
        let tabs = |with_counts: bool| {
            Shelf::ALL.map(|shelf| {
                let name = shelf_name(shelf).get(lang);
                let count = self.found[shelf as usize].iter().filter(|it| !is_a_way(it)).count();
                (
                    shelf,
                    if with_counts && self.is_listed(shelf) {
                        format!(" {name} {count} ")
                    } else {
                        format!(" {name} ")
                    },
                )
            })
        };
        let fits = tabs(true).iter().map(|(_, label)| width(label) + 1).sum::<u16>() < area.width;
        in_a_row(tabs(fits), self.screen(area).tabs, 1, |(_, label)| width(label))
    }

    /// The commands for the selected entry that the footer has no room for, with their keys.
    pub(crate) fn buttons(&self, area: Rect, lang: Lang) -> Vec<(Rect, (Command, [String; 2]))> {
        let button = |command: Command| {
            let hint = command.binding().hint();
            (command, [hint.keys[0].name(lang), format!(" {}", hint.label.get(lang))])
        };
        let commands = Command::ALL[2..].iter().copied().filter(|it| self.allows(*it)).map(button);
        let gap = if area.width > 64 { 2 } else { 1 };
        in_a_row(commands, self.screen(area).buttons, gap, |(_, words)| width(&words.concat()))
    }

    pub(super) fn allows(&self, command: Command) -> bool {
        let has_use = command != Command::Take || self.purpose != Purpose::Alone;
        has_use && self.entry().is_some_and(|entry| command.suits(&entry.item))
    }

    /// What Enter does: a pattern comes into the hand, and a world opens.
    fn main_command(&self) -> Command {
        if self.shelf.has_patterns() && self.allows(Command::Take) {
            Command::Take
        } else {
            Command::Open
        }
    }

    /// Whether no listing that is still to come could select another entry.
    fn is_settled(&self) -> bool {
        let is_chosen = self.chosen == Some(self.shelf) && !self.entries().is_empty();
        is_chosen || Shelf::ALL.iter().all(|shelf| self.is_listed(*shelf))
    }

    fn press(&mut self, key: Key, cx: &mut Context) -> Option<Reply> {
        let screen = self.screen(cx.area());
        let (across, page) = (screen.columns as isize, screen.shown.len().max(1) as isize);
        match key {
            Key::Esc => return Some(Reply::Close),
            Key::Enter => self.is_accepted = true,
            Key::Tab => self.choose(Shelf::ALL[(self.shelf as usize + 1) % Shelf::ALL.len()], cx),
            Key::BackTab => self.choose(
                Shelf::ALL[(self.shelf as usize + Shelf::ALL.len() - 1) % Shelf::ALL.len()],
                cx,
            ),
            Key::Left => self.step(-1),
            Key::Right => self.step(1),
            Key::Up if self.selected < screen.columns => {}
            Key::Up => self.step(-across),
            Key::Down => self.step(across),
            Key::PageUp => self.step(-page),
            Key::PageDown => self.step(page),
            Key::Home => self.step(isize::MIN),
            Key::End => self.step(isize::MAX),
            Key::Backspace if self.query.text().is_empty() && self.shelf == Shelf::Files => {
                let parent = self.shelves.folder()?.parent().unwrap_or(Path::new("")).to_owned();
                self.enter(Location::Folder(parent), cx);
            }
            _ => {
                match Command::ALL.into_iter().find(|it| it.binding().hint().keys.contains(&key)) {
                    Some(command) => return self.perform(command, cx),
                    None => self.edit(|query| _ = query.key(key), cx),
                }
            }
        }
        None
    }

    /// The first click selects a card, and the second is Enter.
    fn point(&mut self, pointer: Pointer, cx: &mut Context) -> Option<Reply> {
        let (area, lang, screen) = (cx.area(), cx.lang(), self.screen(cx.area()));
        match pointer.gesture {
            Gesture::ScrollUp => return self.press(Key::Up, cx),
            Gesture::ScrollDown => return self.press(Key::Down, cx),
            _ if !pointer.is_click() => return None,
            _ => {}
        }
        if let Some((_, (shelf, _))) =
            self.tabs(area, lang).into_iter().find(|(at, _)| at.contains(pointer.at))
        {
            self.choose(shelf, cx);
        }
        if let Some((_, (command, _))) =
            self.buttons(area, lang).into_iter().find(|(at, _)| at.contains(pointer.at))
        {
            return self.perform(command, cx);
        }
        let index = screen.shown.clone().find(|index| screen.card(*index).contains(pointer.at))?;
        self.is_accepted = index == self.selected;
        self.step(index as isize - self.selected as isize);
        None
    }

    fn step(&mut self, steps: isize) {
        let last = self.entries().len().saturating_sub(1);
        self.selected = self.selected.saturating_add_signed(steps).min(last);
        self.selected_result = self.entry().map(|entry| entry.key());
        self.mark();
    }

    /// Notes the selected entry as the shelf's place.
    pub(super) fn mark(&mut self) {
        if let Some(key) = self.entry().map(|entry| entry.key()) {
            self.place.entries.insert(self.shelf, key);
        }
    }

    /// A shelf that the search finds nothing on is shown whole.
    fn choose(&mut self, wanted: Shelf, cx: &mut Context) {
        if self.found[wanted as usize].is_empty() {
            self.query = TextInput::new(MAX_TYPED);
        }
        (self.chosen, self.selected_result) = (Some(wanted), None);
        self.search(cx);
    }

    pub(super) fn enter(&mut self, location: Location, cx: &mut Context) {
        // Going up lands on the folder that was left.
        let left = self.shelves.folder().filter(|left| {
            left.parent().map(|it| Location::Folder(it.to_owned())).as_ref() == Some(&location)
        });
        let key = left.map(|left| Entry::at(left, true, false).key()).unwrap_or_default();
        self.place.entries.insert(Shelf::Files, key);
        self.location = location;
        self.show_whole(Shelf::Files);
        self.search(cx);
    }

    /// Chooses a shelf, and ends any search.
    pub(super) fn show_whole(&mut self, wanted: Shelf) {
        (self.chosen, self.query) = (Some(wanted), TextInput::new(MAX_TYPED));
    }

    fn edit(&mut self, change: impl FnOnce(&mut TextInput), cx: &mut Context) {
        let before = self.query.text();
        change(&mut self.query);
        if self.query.text() != before {
            (self.selected_result, self.is_accepted) = (None, false);
            self.search(cx);
        }
    }

    /// Finds what the query matches on every shelf, and the shelf and entry to show.
    pub(super) fn search(&mut self, cx: &mut Context) {
        let typed = self.query.text();
        let (folder, name) = split_path(&typed, cx);
        let location = match (&self.location, &folder) {
            (Location::Folder(from), Some(folder)) => Location::Folder(from.join(folder)),
            (Location::Recent, Some(folder)) => Location::Folder(folder.clone()),
            (location, None) => location.clone(),
        };
        self.shelves.go_to(location, cx);

        // A slash may also be part of a name or a rule, so only the files take it for a path.
        let (whole, name) = (folded(typed.trim()), folded(name.trim()));
        self.found = Shelf::ALL.map(|shelf| {
            let query = if shelf == Shelf::Files { &name } else { &whole };
            let entries = self.shelves.of(shelf).unwrap_or_default().iter();
            let entries =
                entries.filter(|entry| typed.is_empty() || !is_a_way(entry) || *query == "..");
            let mut ranked: Vec<_> =
                entries.filter_map(|entry| Some((entry.rank(query)?, entry))).collect();
            ranked.sort_by_key(|(rank, _)| *rank);
            ranked.into_iter().map(|(_, entry)| Arc::clone(entry)).collect()
        });
        if is_apgcode(typed.trim()) {
            let code = Entry::new(Item::Code(typed.trim().into()), typed.trim());
            self.found[Shelf::Library as usize].insert(0, Arc::new(code));
        }

        let before = self.shelf;
        self.shelf = self.shelf_to_show(!typed.is_empty(), folder.is_some(), cx);
        let wanted = if typed.is_empty() {
            self.place.entries.get(&self.shelf)
        } else {
            self.selected_result.as_ref()
        };
        let found =
            wanted.and_then(|key| self.entries().iter().position(|entry| entry.key() == *key));
        // An entry that was deleted leaves its place to the next.
        let stays = before == self.shelf && typed.is_empty() && self.shelf != Shelf::Files;
        let fallback = if stays {
            Some(self.selected)
        } else {
            self.entries().iter().position(|it| !is_a_way(it))
        };
        self.selected = found.or(fallback).unwrap_or(0).min(self.entries().len().saturating_sub(1));
    }

    fn shelf_to_show(&self, is_searching: bool, is_path: bool, cx: &Context) -> Shelf {
        let has_any = |shelf: &Shelf| !self.found[*shelf as usize].is_empty();
        // The world that the player is in is no reason to show its shelf.
        let is_stored = cx.env().is_touched || cx.env().title.is_some();
        let open = usize::from(is_stored && self.purpose == Purpose::InWorld);
        let first = match self.chosen {
            Some(chosen) => chosen,
            None if has_any(&Shelf::Worlds) || !self.is_listed(Shelf::Worlds) => Shelf::Worlds,
            None if self.found[Shelf::Unnamed as usize].len() > open => Shelf::Unnamed,
            None => Shelf::Library,
        };
        if !is_searching || !self.is_listed(first) {
            return first;
        }
        let last_resort = if is_path { Shelf::Files } else { first };
        [first].into_iter().chain(Shelf::ALL).find(has_any).unwrap_or(last_resort)
    }

    /// Scrolls to the selected entry, and has the thumbnails on show made.
    fn reveal(&mut self, cx: &mut Context) {
        let screen = self.screen(cx.area());
        self.top = screen.shown.start / screen.columns;
        self.shelves.paint(&self.found[self.shelf as usize][screen.shown], cx);
    }

    pub(super) fn remember(&mut self, cx: &mut Context) {
        match self.shelf {
            Shelf::Library | Shelf::Patterns => self.place.patterns = Some(self.shelf),
            // A shelf that was shown only for want of any other is no choice.
            _ if self.chosen.is_none() && self.query.text().is_empty() => {}
            other => self.place.worlds = Some(other),
        }
        let folder = self
            .shelves
            .folder()
            .filter(|_| self.shelf == Shelf::Files && self.shelves.trouble().is_none());
        if let Some(folder) = folder.and_then(Path::to_str).filter(|folder| !folder.is_empty()) {
            self.place.folder = Some(folder.to_owned());
        }
        if self.place != cx.progress().gallery {
            let place = self.place.clone();
            cx.change_progress(move |progress| progress.gallery.clone_from(&place));
        }
    }
}

/// Whether an entry only leads elsewhere, and is nothing that the folder holds.
fn is_a_way(entry: &Entry) -> bool {
    matches!(entry.item, Item::Recent | Item::Picker) || entry.name == ".."
}

/// The folder that typed text points into, if it is a path, and the name after that.
fn split_path(typed: &str, cx: &Context) -> (Option<PathBuf>, String) {
    let path = cx.env().folders.as_ref().map(|folders| folders.path_of(typed)).unwrap_or_default();
    let path = path.to_string_lossy();
    match path.rfind(is_separator) {
        Some(end) => (Some(path[..=end].into()), path[end + 1..].to_owned()),
        None => (None, typed.to_owned()),
    }
}

fn shelf_name(shelf: Shelf) -> Text {
    match shelf {
        Shelf::Worlds => Text::new("Worlds", "Mundos"),
        Shelf::Unnamed => Text::new("Unnamed", "Sem nome"),
        Shelf::Library => Text::new("Library", "Biblioteca"),
        Shelf::Patterns => Text::new("Your patterns", "Seus padrões"),
        Shelf::Files => Text::new("Files", "Arquivos"),
    }
}
