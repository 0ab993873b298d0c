//! Tells what a file is from its contents, and hands it to that format.

use encoding_rs::Encoding;

use super::office::{self, Office};
use super::{anki, docx, fortune, hunspell, json, kvtml, markdown, plain, workbook};
use crate::entries::Entries;
use crate::reading::{Decided, Table};
use crate::{Choices, Doubt, Error, Foreign, MAX_BYTES, Survey};

const SIGNATURES: [(&[u8], Foreign); 6] = [
    (b"%PDF-", Foreign::Pdf),
    (b"\x89PNG", Foreign::Image),
    (b"\xff\xd8\xff", Foreign::Image),
    (b"GIF8", Foreign::Image),
    (b"{\\rtf", Foreign::Document),
    (b"\x1f\x8b", Foreign::Archive),
];
/// How much of a file's start is looked at to tell its kind.
const SAMPLE: usize = 4096;

const PORTUGUESE: &str = "áàâãçéêíóôõúüÁÀÂÃÇÉÊÍÓÔÕÚÜªº";

/// A file to read as a list.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    /// It only settles doubts, as when a `.csv` is a spreadsheet even without a header.
    pub name: &'a str,
    /// All of it.
    pub bytes: &'a [u8],
    /// The contents of its [companion](Source::companion), if that was found.
    pub companion: Option<&'a [u8]>,
}

impl<'a> Source<'a> {
    /// A file alone.
    pub fn new(name: &'a str, bytes: &'a [u8]) -> Self {
        Self { name, bytes, companion: None }
    }

    /// The name of the file that belongs beside the one called `name`: a dictionary's `.aff`.
    pub fn companion(name: &str) -> Option<String> {
        let (stem, end) =
            name.rsplit_once('.').filter(|(_, end)| end.eq_ignore_ascii_case("dic"))?;
        Some(format!("{stem}.{}", if end == "DIC" { "AFF" } else { "aff" }))
    }
}

pub(crate) fn read(source: Source<'_>, choices: &Choices) -> Result<Decided, Error> {
    let bytes = source.bytes;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Error::TooLarge);
    }
    if let Some(&(_, kind)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(Error::Foreign(kind));
    }
    let document = match office::open(bytes)? {
        Some(Office::Workbook(workbook)) => return workbook::read(*workbook, choices),
        Some(Office::Document(xml)) => Some(xml),
        None => None,
    };
    if let Some(sheet) = choices.sheet.as_ref().filter(|sheet| sheet.place() != Some(0)) {
        return Err(Error::no_sheet(sheet, &Survey::default()));
    }
    let mut table = Table::new(choices, bytes.len());
    match &document {
        Some(xml) => docx::read(xml, &mut table)?,
        None => read_text(source, &mut table)?,
    }
    let mut decided = table.finish()?;
    let is_known = document.is_some() || Encoding::for_bom(bytes).is_some();
    decided.survey.is_encoding_open = !is_known && str::from_utf8(bytes).is_err();
    if decided.survey.is_encoding_open && choices.encoding.is_none() && source.companion.is_none() {
        decided.doubts.splice(..0, encoding_doubt(bytes, &decided.entries));
    }
    Ok(decided)
}

/// A guessed encoding is in doubt if it puts signs in words, or if it gives letters that are not
/// Portuguese while a guess that favours no language differs from it, as with Czech.
fn encoding_doubt(bytes: &[u8], entries: &Entries) -> Option<Doubt> {
    let texts =
        || entries.iter().take(SAMPLE).flat_map(|it| [it.phrase(), it.hint().unwrap_or_default()]);
    let is_foreign = |it: char| it.is_alphabetic() && !it.is_ascii() && !PORTUGUESE.contains(it);
    let (taken, rival) = (text::likeliest_encoding(bytes), text::impartial_encoding(bytes));
    let has_rival = rival != taken && texts().any(|text| text.contains(is_foreign));
    (has_rival || texts().any(is_garbled)).then(|| Doubt::of_encoding(taken, rival))
}

/// `zagro¿enie` and `p‹o`.
fn is_garbled(text: &str) -> bool {
    let is_sign = |it: char| !it.is_ascii() && !it.is_alphabetic() && !"’‘´–—…·".contains(it);
    let characters: Vec<_> = text.chars().collect();
    characters.windows(3).any(|it| it[0].is_alphabetic() && is_sign(it[1]) && it[2].is_alphabetic())
}

fn read_text(source: Source<'_>, table: &mut Table<'_>) -> Result<(), Error> {
    let Source { name, bytes, companion } = source;
    let encoding = match (table.choices.encoding, companion) {
        (None, Some(affixes)) => hunspell::declared_encoding(affixes)?,
        (None, None) => kvtml::declared_encoding(bytes)?,
        (chosen, _) => chosen,
    };
    let decode = |bytes| {
        encoding
            .map_or_else(|| text::decode(bytes), |it| text::decode_as(bytes, it))
            .map_err(Error::NotText)
    };
    let text = decode(bytes)?;
    let start = text[..text.floor_char_boundary(SAMPLE)].trim_start().to_lowercase();
    let extension = name.rsplit_once('.').map_or_else(String::new, |(_, end)| end.to_lowercase());
    if is_binary(&start) {
        return Err(Error::Foreign(Foreign::Binary));
    } else if start.starts_with('<') && start.contains("<kvtml") {
        kvtml::read(&text, table)?;
    } else if markdown::is_markdown(&extension, &text) {
        markdown::read(&text, table)?;
    } else if is_markup(&start) {
        return Err(Error::Foreign(Foreign::Markup));
    } else if json::is_json(&extension, &text) {
        json::read(&text, table)?;
    } else if anki::is_export(&start) {
        anki::read(&text, table);
    } else if hunspell::is_dictionary(&extension, &text) {
        hunspell::read(&text, companion.map(decode).transpose()?.as_deref(), table);
    } else if fortune::is_fortunes(&text) {
        fortune::read(&text, table);
    } else {
        plain::read(&extension, &text, table);
    }
    Ok(())
}

/// A few control characters spoil only their lines; many mean that this is not text.
fn is_binary(start: &str) -> bool {
    let is_odd = |character: &char| {
        character.is_control() && !character.is_whitespace() && !"\u{8}\u{1b}".contains(*character)
    };
    let odd = start.chars().filter(is_odd).count();
    odd > 2 && odd * 50 > start.len()
}

fn is_markup(start: &str) -> bool {
    ["<?", "<!", "<html", "<svg"].iter().any(|tag| start.starts_with(tag))
        || (start.starts_with('<') && start.contains("</") && !start.contains('\t'))
}
