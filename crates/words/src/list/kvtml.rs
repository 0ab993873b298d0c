//! KVTML, the vocabulary format of KHangMan and Parley. The parser has no way to fetch a DTD.

use quick_xml::Reader;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::Event;

use super::{Builder, ReadError};

/// The parts of an entry that the games use.
#[derive(Default)]
struct Card {
    line: usize,
    translations: usize,
    word: String,
    comment: String,
    second_translation: String,
}

pub(super) fn read(text: &str, list: &mut Builder) -> Result<(), ReadError> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let mut lines = Lines { rest: text.as_bytes(), passed: 0, number: 1 };
    let mut path = Vec::new();
    let mut card = Card::default();
    loop {
        let Ok(event) = reader.read_event() else {
            return Err(ReadError::DamagedKvtml { line: lines.at(reader.error_position()) });
        };
        match event {
            Event::Start(tag) => {
                path.push(Tag::named(tag.name().as_ref()));
                match path[..] {
                    [.., Tag::Entry] => {
                        card = Card { line: lines.at(reader.buffer_position()), ..Card::default() };
                    }
                    [.., Tag::Entry, Tag::Translation] => card.translations += 1,
                    _ => {}
                }
            }
            Event::End(_) => {
                // Lessons refer to entries with empty `<entry>` elements, which add nothing.
                let closed = path.pop();
                if closed == Some(Tag::Entry) {
                    list.add(card.line, &card.word, card.hint());
                }
            }
            Event::Text(text) => card.push(&path, &text),
            Event::CData(text) => card.push(&path, &text),
            Event::GeneralRef(name) => {
                let known = resolve_predefined_entity(&name).and_then(|text| text.chars().next());
                let character = name.resolve_char_ref().ok().flatten().or(known);
                card.push(&path, &character.unwrap_or(char::REPLACEMENT_CHARACTER).to_string());
            }
            Event::Eof if path.is_empty() => return Ok(()),
            Event::Eof => {
                return Err(ReadError::DamagedKvtml { line: lines.at(reader.buffer_position()) });
            }
            _ => {}
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Tag {
    Entry,
    Translation,
    Text,
    Comment,
    Other,
}

impl Tag {
    /// The one-letter names are those of KVTML 1.
    fn named(name: &str) -> Self {
        match name {
            "entry" | "e" => Self::Entry,
            "translation" | "o" | "t" => Self::Translation,
            "text" => Self::Text,
            "comment" | "h" => Self::Comment,
            _ => Self::Other,
        }
    }
}

impl Card {
    fn push(&mut self, path: &[Tag], text: &str) {
        use Tag::{Comment, Entry, Text, Translation};
        let field = match (path, self.translations) {
            ([.., Entry, Translation] | [.., Entry, Translation, Text], 1) => &mut self.word,
            ([.., Entry, Translation] | [.., Entry, Translation, Text], 2) => {
                &mut self.second_translation
            }
            ([.., Entry, Translation, Comment], 1) | ([.., Entry, Comment], _) => &mut self.comment,
            _ => return,
        };
        field.push_str(text);
    }

    fn hint(&self) -> &str {
        if self.comment.trim().is_empty() { &self.second_translation } else { &self.comment }
    }
}

/// Turns growing byte positions into line numbers, in one pass over the text.
struct Lines<'a> {
    rest: &'a [u8],
    passed: usize,
    number: usize,
}

impl Lines<'_> {
    fn at(&mut self, position: u64) -> usize {
        let ahead = (position as usize).saturating_sub(self.passed).min(self.rest.len());
        let (before, rest) = self.rest.split_at(ahead);
        self.number += before.split(|&byte| byte == b'\n').count() - 1;
        self.passed += ahead;
        self.rest = rest;
        self.number
    }
}
