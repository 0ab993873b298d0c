//! The phrases and hints of a list, and the one way in: each is tidied, checked and counted.

use std::hash::BuildHasher;

use hashbrown::hash_table::Entry as Slot;
use hashbrown::{DefaultHashBuilder, HashTable};

use crate::phrase::{playable, tidy, tidy_hint};
use crate::{Error, MAX_BYTES, Phrase, Reason};

/// Text in an old encoding doubles as UTF-8. A workbook that repeats a long cell grows further.
const MAX_TEXT: usize = 2 * MAX_BYTES as usize;
/// Far more than a phrase or a hint keeps, so that no cell takes long to tidy.
const MAX_CELL: usize = 16 << 10;

/// A line for each entry, so that a dictionary is one allocation: the phrase, and any hint after a
/// tab. Nothing after the tab stands for the hint before, as in a category.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Entries {
    text: String,
    len: usize,
}

/// A phrase and its hint, as a list has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry<'a> {
    phrase: &'a str,
    hint: Option<&'a str>,
}

impl<'a> Entry<'a> {
    /// The word or phrase to guess.
    pub fn phrase(self) -> &'a str {
        self.phrase
    }

    /// Its hint, or a proverb's meaning.
    pub fn hint(self) -> Option<&'a str> {
        self.hint
    }

    /// Its phrase, to keep.
    pub fn to_phrase(self) -> Phrase {
        Phrase::from_playable(self.phrase)
    }
}

impl Entries {
    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = Entry<'_>> + Clone {
        let (mut lines, mut last_hint) = (self.text.split('\n'), "");
        (0..self.len).map(move |_| {
            let line = lines.next().unwrap_or_default();
            let Some((phrase, hint)) = line.split_once('\t') else {
                return Entry { phrase: line, hint: None };
            };
            if !hint.is_empty() {
                last_hint = hint;
            }
            Entry { phrase, hint: Some(last_hint) }
        })
    }

    /// Gathers the entries of each group, under its hint. `groups` has a number for each entry.
    pub(crate) fn grouped(&self, groups: &[u8], hints: &[String]) -> Self {
        let mut texts = vec![String::new(); usize::from(u8::MAX) + 1];
        for (entry, &group) in self.iter().zip(groups) {
            let hint = hints.get(usize::from(group)).filter(|hint| !hint.is_empty());
            let text = &mut texts[usize::from(group)];
            let hint = hint.map(|hint| if text.is_empty() { hint } else { "" });
            push_line(text, entry.phrase, hint);
        }
        Self { text: texts.into_iter().collect(), len: self.len }
    }
}

#[derive(Default)]
pub(crate) struct Builder {
    entries: Entries,
    /// Where each entry starts.
    seen: HashTable<u32>,
    hashing: DefaultHashBuilder,
    /// As it was in the file, and how it was cut.
    last_hint: (String, Option<Reason>),
}

impl Builder {
    /// Growing the table reads every entry again, so it starts with room for a dictionary's words.
    pub(crate) fn for_bytes(bytes: usize) -> Self {
        Self { seen: HashTable::with_capacity(bytes / 10), ..Self::default() }
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len
    }

    /// Adds an entry, and says what was lost of it.
    pub(crate) fn add(&mut self, phrase: &str, hint: &str) -> Option<Reason> {
        let [phrase, hint] =
            [phrase, hint].map(str::trim).map(|it| &it[..it.floor_char_boundary(MAX_CELL)]);
        let phrase = match playable(phrase) {
            _ if self.entries.text.len() > MAX_TEXT => return None,
            Ok(phrase) => phrase,
            Err(flaw) if !tidy(phrase).is_empty() => return Some(Reason::Unplayable(flaw)),
            Err(_) => return (!hint.is_empty()).then_some(Reason::NoPhrase),
        };
        if self.seen.len() == self.seen.capacity() {
            self.grow();
        }
        let Self { entries, seen, hashing, last_hint } = self;
        let at = |start: &u32| phrase_at(&entries.text, *start);
        let is_same =
            |start: &u32| at(start).chars().map(lowercase).eq(phrase.chars().map(lowercase));
        let slot = seen.entry(hash(hashing, &phrase), is_same, |start| hash(hashing, at(start)));
        let Slot::Vacant(slot) = slot else { return Some(Reason::Duplicate) };
        slot.insert(entries.text.len() as u32);
        entries.len += 1;
        if hint.is_empty() || hint == last_hint.0 {
            push_line(&mut entries.text, &phrase, (!hint.is_empty()).then_some(""));
            return last_hint.1.filter(|_| !hint.is_empty());
        }
        let whole = tidy(hint);
        let kept = tidy_hint(&whole);
        let cut = (kept != whole).then(|| match kept.strip_suffix('…') {
            Some(start) if whole.starts_with(start) => Reason::HintTooLong,
            _ => Reason::HintUnreadable,
        });
        push_line(&mut entries.text, &phrase, Some(&*kept).filter(|kept| !kept.is_empty()));
        if !kept.is_empty() {
            hint.clone_into(&mut last_hint.0);
            last_hint.1 = cut;
        }
        cut
    }

    /// The table would grow beside its old self. Made anew from the text, it needs only its own room.
    fn grow(&mut self) {
        self.seen = HashTable::new();
        self.seen = HashTable::with_capacity(self.entries.len + 1);
        let (text, mut start) = (&self.entries.text, 0);
        let hash_at = |start: &u32| hash(&self.hashing, phrase_at(text, *start));
        for line in text.split_inclusive('\n') {
            self.seen.insert_unique(hash_at(&start), start, hash_at);
            start += line.len() as u32;
        }
    }

    pub(crate) fn finish(self) -> Result<Entries, Error> {
        if self.entries.text.len() > MAX_TEXT { Err(Error::TooLarge) } else { Ok(self.entries) }
    }
}

fn phrase_at(text: &str, start: u32) -> &str {
    let rest = &text[start as usize..];
    &rest[..rest.bytes().position(|it| it <= b'\n').unwrap_or(rest.len())]
}

fn push_line(text: &mut String, phrase: &str, hint: Option<&str>) {
    text.push_str(phrase);
    text.extend(hint.into_iter().flat_map(|hint| ["\t", hint]));
    text.push('\n');
}

/// Of a phrase, case aside. It takes the bytes as they are if none can belong to a capital.
fn hash(hashing: &DefaultHashBuilder, phrase: &str) -> u64 {
    // The small letters of Latin-1 are 0xC3 and then 0x9F or more.
    let is_small = |byte: u8| matches!(byte, ..b'A' | b'['..=0x7f | 0x9f..=0xc3);
    if phrase.bytes().fold(true, |are_small, byte| are_small & is_small(byte)) {
        hashing.hash_one(phrase)
    } else {
        hashing.hash_one(phrase.chars().map(lowercase).collect::<String>().as_str())
    }
}

fn lowercase(character: char) -> char {
    match character {
        '\0'..='\x7f' => character.to_ascii_lowercase(),
        _ => character.to_lowercase().next().unwrap_or(character),
    }
}
