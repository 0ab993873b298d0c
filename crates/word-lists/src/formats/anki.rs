//! Anki's text export: `#key:value` lines and comments, then a note a row, whose fields may be HTML.

use pulldown_cmark::{Event, Parser};
use text::{Message, message};

use super::delimited::{NO_DELIMITER, each_row};
use super::plain;
use crate::reading::{Origin, Table};
use crate::row::{MAX_COLUMNS, Row};
use crate::{Columns, Reason, tidy_hint};

const KEYS: [&str; 9] = [
    "separator",
    "html",
    "columns",
    "tags",
    "deck",
    "notetype",
    "guid",
    "if matches",
    "match scope",
];
const SEPARATORS: [(&str, u8); 6] = [
    ("tab", b'\t'),
    ("comma", b','),
    ("semicolon", b';'),
    ("space", b' '),
    ("pipe", b'|'),
    ("colon", b':'),
];
const MARKUP: [&str; 10] =
    ["<br", "<div", "<img ", "</b>", "</i>", "</span>", "&nbsp;", "&amp;", "[sound:", "{{c1::"];

/// Older versions wrote no `#` lines, and are known by their markup.
pub(super) fn is_export(start: &str) -> bool {
    let has_markup =
        |line: &str| line.trim().contains('\t') && MARKUP.iter().any(|it| line.contains(it));
    preamble(start).any(|line| header(line).is_some())
        || (start.lines().all(|line| !line.starts_with('\t')) && start.lines().any(has_markup))
}

pub(super) fn read(text: &str, table: &mut Table<'_>) {
    let value = |key: &str| preamble(text).filter_map(header).find(|it| it.0 == key).map(|it| it.1);
    let notes = &text[preamble(text).map(str::len).sum()..];
    let declared = value("separator").and_then(|name| {
        let is_it = |(word, byte): &&(&str, u8)| {
            name.trim().eq_ignore_ascii_case(word) || name.as_bytes() == [*byte]
        };
        SEPARATORS.iter().find(is_it).map(|it| it.1)
    });
    let delimiter = declared.or_else(|| plain::delimiter(notes, true, table.choices));
    let delimiter = delimiter.filter(|_| plain::has_short_lines(notes)).unwrap_or(NO_DELIMITER);
    let is_html = value("html").is_none_or(|is| !is.trim().eq_ignore_ascii_case("false"));
    let others = [
        ("guid column", message!("guid", "guid")),
        ("notetype column", message!("note type", "tipo de nota")),
        ("deck column", message!("deck", "baralho")),
        ("tags column", message!("tags", "etiquetas")),
    ];
    let place = |key| {
        value(key)?.trim().parse::<usize>().ok()?.checked_sub(1).filter(|&it| it < MAX_COLUMNS)
    };
    let others: Vec<_> =
        others.into_iter().filter_map(|(key, title)| Some((place(key)?, title))).collect();
    let mut fields = (0..).filter(|column| others.iter().all(|other| other.0 != *column));
    let (phrase, hint) = (fields.next().unwrap_or(0), fields.next());
    table.begin(Origin::Fixed(Columns::Pairs { phrase, hint, spare_hint: None }));
    each_row(value("columns").unwrap_or_default(), 1, delimiter, |names| {
        for (column, name) in names.cells().enumerate() {
            table.name_column(column, Message::build(|_| tidy_hint(name).into_owned()), false);
        }
    });
    for (column, title) in others {
        table.name_column(column, title, false);
    }
    let mut first_line = 1;
    for line in preamble(text) {
        if header(line).is_none() {
            table.push_aside(&Row::of(first_line, [line]), Reason::Heading);
        }
        first_line += 1;
    }
    let mut lines = notes.lines().zip(first_line..);
    each_row(notes, first_line, delimiter, |row| {
        // A field that begins with `#` is quoted.
        if lines.find(|it| it.1 == row.line).is_some_and(|(line, _)| line.starts_with('#')) {
            return table.push_aside(&row, Reason::Heading);
        }
        let mut is_cut = false;
        table.push(&Row::of(row.line, row.cells().map(|field| shown(field, is_html, &mut is_cut))));
        if is_cut {
            table.report.add(row.line, Reason::Media);
        }
    });
}

/// The lines before the notes. Anki's oldest header has no `#`.
fn preamble(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive('\n')
        .take_while(|line| line.starts_with(['#', '\n']) || line.starts_with("tags:"))
}

fn header(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.trim_end_matches('\n').strip_prefix('#')?.split_once(':')?;
    let key = key.trim().to_lowercase();
    KEYS.contains(&key.trim_end_matches(" column")).then_some((key, value))
}

/// What the back of a card shows of a field. `is_cut` is set if it has more than that text.
fn shown(field: &str, is_html: bool, is_cut: &mut bool) -> String {
    let mut rest = &field[..field.floor_char_boundary(16 << 10)];
    // Whether each open cloze has come to its hint.
    let (mut text, mut clozes) = (String::new(), Vec::new());
    while let Some(character) = rest.chars().next() {
        let cloze = rest
            .strip_prefix("{{c")
            .map(|it| it.trim_start_matches(|it: char| it.is_ascii_digit() || it == ','));
        rest = if let Some(inside) = cloze.and_then(|it| it.strip_prefix("::")) {
            clozes.push(false);
            inside
        } else if let (Some(after), Some(in_hint)) = (rest.strip_prefix("::"), clozes.last_mut()) {
            (*in_hint, *is_cut) = (true, true);
            after
        } else if let Some(after) = rest.strip_prefix("}}")
            && clozes.pop().is_some()
        {
            after
        } else if let Some((_, after)) =
            rest.strip_prefix("[sound:").and_then(|it| it.split_once(']'))
        {
            *is_cut = true;
            after
        } else if is_html && let Some((name, after)) = tag(rest) {
            *is_cut |= ["img", "audio", "video"].contains(&&*name);
            text.extend(["br", "div", "p", "li", "td", "hr"].contains(&&*name).then_some(' '));
            after
        } else if is_html && let Some((meant, after)) = entity(rest) {
            text.extend((clozes.last() != Some(&true)).then_some(meant));
            after
        } else {
            text.extend((clozes.last() != Some(&true)).then_some(character));
            &rest[character.len_utf8()..]
        };
    }
    text
}

/// What the `&name;` that `html` begins with stands for, and what follows it. Markdown has the
/// same names, and a second table of them would slow every start of the program.
fn entity(html: &str) -> Option<(String, &str)> {
    let rest = html.strip_prefix('&')?;
    let after = rest
        .trim_start_matches(|it: char| it.is_ascii_alphanumeric() || it == '#')
        .strip_prefix(';')?;
    match Parser::new(&html[..html.len() - after.len()]).nth(1)? {
        Event::Text(meant) => Some((meant.into_string(), after)),
        _ => None,
    }
}

/// The name of the tag that `html` begins with, and what follows it. A comment and a style sheet
/// go whole.
fn tag(html: &str) -> Option<(String, &str)> {
    let inside = html
        .strip_prefix('<')
        .filter(|it| it.starts_with(|it: char| it.is_ascii_alphabetic() || "/!".contains(it)))?;
    let name = inside.trim_start_matches('/').split([' ', '/', '>', '<']).next()?.to_lowercase();
    let end = match () {
        () if inside.starts_with("!--") => "-->",
        () if inside.starts_with("style") => "</style>",
        () => ">",
    };
    Some((name, inside.split_once(end)?.1))
}
