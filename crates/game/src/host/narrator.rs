//! What a screen reader is told: the difference between one description and the next.

use std::collections::VecDeque;

use super::{Hint, HintGroup};
use crate::description::{Field, Occasion, spoken};
use crate::{Description, Extent, Key, Lang, Look, Text, tr};

/// The lines that wait for a listener who has stalled. Older ones are dropped.
const BACKLOG: usize = 2000;

/// Turns descriptions into lines that are only ever appended.
#[derive(Debug, Default)]
pub struct Narrator {
    last: Option<Description>,
    /// Whether a key has been pressed and nothing has been said since.
    owes_answer: bool,
    lines: VecDeque<String>,
}

/// What a listener can ask to hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// Some of the screen.
    Screen(Extent),
    /// The keys that work now.
    Keys,
}

impl Reading {
    /// Each has a second key, for a terminal without function keys.
    const ALL: [(Self, Hint); 4] = [
        (
            Self::Screen(Extent::Whole),
            Hint::new(&[Key::F(6), Key::Ctrl('f')], Text::new("read everything", "ler tudo")),
        ),
        (
            Self::Keys,
            Hint::new(&[Key::F(7), Key::Ctrl('x')], Text::new("read the keys", "ler as teclas")),
        ),
        (
            Self::Screen(Extent::Around),
            Hint::new(
                &[Key::F(8), Key::Char('.')],
                Text::new("read a cell's neighbours", "ler as vizinhas de uma casa"),
            ),
        ),
        (
            Self::Screen(Extent::Row),
            Hint::new(
                &[Key::F(9), Key::Char('_')],
                Text::new("read a cell's row", "ler a linha de uma casa"),
            ),
        ),
    ];

    /// What `key` asks for, unless it is among the `hints` or is being typed as text.
    pub fn of(key: Key, hints: &[Hint], is_typing: bool) -> Option<Self> {
        let is_taken = is_typing && matches!(key, Key::Char(_))
            || hints.iter().any(|hint| hint.keys.contains(&key));
        let found = Self::ALL.into_iter().find(|(_, hint)| hint.keys.contains(&key));
        found.filter(|_| !is_taken).map(|(reading, _)| reading)
    }
}

impl Narrator {
    /// Says what is new in a [brief](Extent::Brief) description.
    pub fn follow(&mut self, now: Description) {
        let mut news = match &self.last {
            Some(last) => changes(last, &now),
            None => [vec![greeting(now.lang)], everything(&now)].concat(),
        };
        if news.is_empty() && self.owes_answer {
            news = focus(&now);
        }
        self.append(news);
        (self.last, self.owes_answer) = (Some(now), false);
    }

    /// The player has pressed a key. If it changes nothing, the focus is said again.
    pub fn note_key(&mut self) {
        self.owes_answer = true;
    }

    /// Says a notice.
    pub fn tell(&mut self, notice: &str, lang: Lang) {
        self.append(spoken(notice, lang));
        self.owes_answer = false;
    }

    /// Says what was asked for. Away from a board, the neighbours and the row are just the focus.
    pub fn read(&mut self, asked: &Description) {
        self.append(match asked.extent {
            Extent::Whole => everything(asked),
            _ if asked.surroundings.is_empty() => focus(asked),
            _ => asked.surroundings.clone(),
        });
    }

    /// Says the keys of `hints`, and then its own.
    pub fn read_keys(&mut self, hints: &[Hint], look: &Look) {
        let hints = hints.iter().copied().chain(Reading::ALL.map(|(_, hint)| hint)).collect();
        for line in key_lines(&HintGroup { title: Text::same(""), hints }, look) {
            self.tell(&line, look.lang);
        }
    }

    /// The lines that have come up since the last call.
    pub fn take_lines(&mut self) -> Vec<String> {
        self.lines.drain(..).collect()
    }

    fn append(&mut self, lines: Vec<String>) {
        self.lines.extend(lines);
        self.lines.drain(..self.lines.len().saturating_sub(BACKLOG));
    }
}

/// A line for each row of a table of keys.
pub fn key_lines(group: &HintGroup, look: &Look) -> Vec<String> {
    let line = |(keys, description): (String, &str)| {
        let keys = keys.replace("  ", look.lang.pick(" or ", " ou "));
        let description = look.keys.spell(description, look.lang);
        if keys.is_empty() { description } else { format!("{keys}: {description}") }
    };
    group.rows(look.lang).map(line).collect()
}

fn greeting(lang: Lang) -> String {
    let name = |hint: Hint| Hint::key_names(&[hint], lang).join(lang.pick(" or ", " ou "));
    let [all, keys, ..] = Reading::ALL.map(|(_, hint)| name(hint));
    tr!(
        lang,
        "{all} reads everything. {keys} reads the keys.",
        "{all} lê tudo. {keys} lê as teclas."
    )
}

fn changes(last: &Description, now: &Description) -> Vec<String> {
    if (&last.place, last.lang) != (&now.place, now.lang) {
        let mut arrival = now.clone();
        arrival
            .sentences
            .retain(|it| it.occasion != Occasion::Change || !last.sentences.contains(it));
        return everything(&arrival);
    }
    let typed = now.field.as_ref().and_then(|field| edit(last.field.as_ref(), field, now.lang));
    let facts = now
        .sentences
        .iter()
        .filter(|it| it.occasion != Occasion::Arrival && !last.sentences.contains(it));
    let focus = now.focus.iter().filter(|it| !last.focus.contains(it));
    typed.into_iter().chain(facts.map(|it| &it.text).chain(focus).cloned()).collect()
}

fn everything(description: &Description) -> Vec<String> {
    let place = Some(description.place.join(", ")).filter(|place| !place.is_empty());
    let sentences = description.sentences.iter().map(|it| it.text.clone());
    place.into_iter().chain(sentences).chain(focus(description)).collect()
}

fn focus(description: &Description) -> Vec<String> {
    let field = description.field.iter().map(|field| whole(field, description.lang));
    field.chain(description.focus.iter().cloned()).collect()
}

fn whole(Field { label, text }: &Field, lang: Lang) -> String {
    match text.as_str() {
        "" => tr!(lang, "{label}, text field, empty", "{label}, campo de texto, vazio"),
        text => tr!(lang, "{label}, text field: {text}", "{label}, campo de texto: {text}"),
    }
}

/// What was typed into a field or deleted from it; or the whole of another field.
fn edit(before: Option<&Field>, now: &Field, lang: Lang) -> Option<String> {
    let Some(before) = before.filter(|before| before.label == now.label) else {
        return Some(whole(now, lang));
    };
    let [old, new] = [before, now].map(|field| field.text.chars().collect::<Vec<_>>());
    let head = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
    let tails = old[head..].iter().rev().zip(new[head..].iter().rev());
    let tail = tails.take_while(|(a, b)| a == b).count();
    let name = |text: &[char]| match &text[head..text.len() - tail] {
        [] => None,
        [' '] => Some(tr!(lang, "space", "espaço")),
        changed => Some(String::from_iter(changed)),
    };
    name(&new).or_else(|| name(&old).map(|gone| tr!(lang, "{gone} deleted", "{gone} apagado")))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is said when a key turns the first screen into the second.
    #[track_caller]
    fn check(screens: [fn(&mut Description); 2], expected: &[&str]) {
        let mut narrator = Narrator::default();
        for screen in screens {
            narrator.take_lines();
            let mut description = Description::default();
            screen(&mut description);
            narrator.note_key();
            narrator.follow(description);
        }
        assert_eq!(narrator.take_lines(), expected);
    }

    fn board(out: &mut Description, place: &str, score: u8, cell: &str) {
        out.place(place);
        out.context("Level 1");
        out.introduce("Welcome");
        out.say(format!("Score {score}"));
        out.more(|| ["The whole board"]);
        out.focus(cell);
    }

    #[test]
    fn only_what_a_key_changed_is_said() {
        let start = |out: &mut Description| board(out, "Board", 1, "A");
        check([start, |out| board(out, "Board", 1, "B")], &["B"]);
        check([start, |out| board(out, "Board", 2, "A")], &["Score 2"]);
        check([start, |out| board(out, "Menu", 1, "A")], &["Menu", "Welcome", "Score 1", "A"]);
    }

    #[test]
    fn a_key_that_changes_nothing_gets_the_focus_again() {
        check([|out| board(out, "Board", 1, "A"); 2], &["A"]);
    }

    #[test]
    fn of_a_field_only_the_edit_is_said() {
        let start = |out: &mut Description| out.field("Name:", "Ana");
        check([start, |out| out.field("Name:", "Anna")], &["n"]);
        check([start, |out| out.field("Name:", "Ana ")], &["space"]);
        check([start, |out| out.field("Name:", "An")], &["a deleted"]);
        check([start, |out| out.field("Hint", "")], &["Hint, text field, empty"]);
    }

    #[test]
    fn a_key_that_has_another_use_keeps_it() {
        let rebound = [Hint::new(&[Key::F(6)], Text::same("flag"))];
        assert_eq!(Reading::of(Key::F(6), &[], true), Some(Reading::Screen(Extent::Whole)));
        assert_eq!(Reading::of(Key::F(6), &rebound, false), None);
        assert_eq!(Reading::of(Key::Char('.'), &[], true), None);
    }
}
