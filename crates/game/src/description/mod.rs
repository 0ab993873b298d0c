//! A screen in words, for a player who cannot see it.

mod grid;
mod spoken;

use std::fmt::Display;

pub(crate) use self::spoken::spoken;

use crate::typography::printable;
use crate::{Lang, tr};

/// A longer list is read out only on request.
const SHORT_LIST: usize = 12;
/// The most items of a list that are read out at once.
const LONG_LIST: usize = 100;

/// What a screen says of itself. The [`Narrator`](crate::host::Narrator) compares one description
/// with the next and speaks the difference, so a screen only states what is so now.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Description {
    pub(crate) lang: Lang,
    pub(crate) extent: Extent,
    pub(crate) place: Vec<String>,
    pub(crate) sentences: Vec<Sentence>,
    pub(crate) field: Option<Field>,
    pub(crate) focus: Vec<String>,
    /// For [`Extent::Around`] and [`Extent::Row`].
    pub(crate) surroundings: Vec<String>,
}

/// How much is asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Extent {
    /// What is said unasked.
    #[default]
    Brief,
    /// The neighbours of the focus.
    Around,
    /// The row of the focus.
    Row,
    /// The whole state.
    Whole,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sentence {
    pub(crate) text: String,
    pub(crate) occasion: Occasion,
}

/// When a sentence is said unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    Arrival,
    Change,
    Both,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    pub(crate) label: String,
    pub(crate) text: String,
}

impl Description {
    /// An empty one.
    pub fn new(extent: Extent, lang: Lang) -> Self {
        Self { lang, extent, ..Self::default() }
    }

    /// Names the screen or the dialog. In a new place, everything is said anew.
    pub fn place(&mut self, name: impl Display) {
        self.place.extend(spoken(name, self.lang));
    }

    /// A fact that is said on arrival and whenever it changes. A clock is no such fact.
    pub fn say(&mut self, text: impl Display) {
        self.add(text, Occasion::Both);
    }

    /// As [`Description::say`], for each of several.
    pub fn say_all(&mut self, texts: impl IntoIterator<Item: Display>) {
        texts.into_iter().for_each(|text| self.say(text));
    }

    /// Something that is said on arrival only, such as an instruction.
    pub fn introduce(&mut self, text: impl Display) {
        self.add(text, Occasion::Arrival);
    }

    /// A fact that holds in several places, such as a title. It is said only when it is new.
    pub fn context(&mut self, text: impl Display) {
        self.add(text, Occasion::Change);
    }

    /// What is said only when the whole state is asked for: a board, a clock, a long table.
    pub fn more<Lines: IntoIterator<Item: Display>>(&mut self, lines: impl FnOnce() -> Lines) {
        if self.extent == Extent::Whole {
            lines().into_iter().for_each(|line| self.introduce(line));
        }
    }

    /// What the keys act on. It is said last, and again after a key that changes nothing.
    pub fn focus(&mut self, text: impl Display) {
        self.focus.extend(spoken(text, self.lang));
    }

    /// The text that is being typed. Only its edits are said.
    pub fn field(&mut self, label: impl Display, text: &str) {
        let label = spoken(label, self.lang).concat().trim_end_matches(':').to_owned();
        self.field = Some(Field { label, text: printable(text) });
    }

    /// A list with one item in focus.
    pub fn list<T: Display>(&mut self, len: usize, selected: usize, item: impl Fn(usize) -> T) {
        self.items(len, selected, &item);
        self.focus_on(len, selected, item);
    }

    /// What is said when the focus's neighbours or its row are asked for, if that is not the focus.
    pub fn surroundings(&mut self, text: impl FnOnce() -> String) {
        if matches!(self.extent, Extent::Around | Extent::Row) {
            self.surroundings = spoken(text(), self.lang);
        }
    }

    /// The items of a short list on arrival, and on request those around the selected one.
    pub(crate) fn items<T: Display>(
        &mut self,
        len: usize,
        selected: usize,
        item: impl Fn(usize) -> T,
    ) {
        // Beside a field, typing is the way through a list.
        if self.extent == Extent::Whole || len <= SHORT_LIST && self.field.is_none() {
            let first = selected.saturating_sub(LONG_LIST / 2).min(len.saturating_sub(LONG_LIST));
            (first..len).take(LONG_LIST).for_each(|index| self.introduce(item(index)));
        }
    }

    pub(crate) fn focus_on<T: Display>(
        &mut self,
        len: usize,
        selected: usize,
        item: impl Fn(usize) -> T,
    ) {
        if selected < len {
            let (item, number) = (spoken(item(selected), self.lang).join(", "), selected + 1);
            self.focus(tr!(self.lang, "{item}, {number} of {len}", "{item}, {number} de {len}"));
        }
    }

    fn add(&mut self, text: impl Display, occasion: Occasion) {
        let lines = spoken(text, self.lang).into_iter();
        self.sentences.extend(lines.map(|text| Sentence { text, occasion }));
    }
}
