//! Finds a pattern in what was copied from a forum, a chat or a letter.

use super::rle;
use super::text::Passage;

/// How each kind of block opens, what ends the opening, and how the block closes.
const BLOCKS: [(&str, &str, &str); 8] = [
    ("[code", "]", "[/code"),
    ("[CODE", "]", "[/CODE"),
    ("[rle", "]", "[/rle"),
    ("<code", ">", "</code"),
    ("<pre", ">", "</pre"),
    ("```", "", "```"),
    ("~~~", "", "~~~"),
    ("`", "", "`"),
];

/// The places where a pattern may be, the likeliest first.
pub(super) fn candidates(whole: Passage<'_>) -> impl Iterator<Item = Passage<'_>> {
    const TRIED: usize = 20;
    let blocks = BLOCKS.into_iter().flat_map(move |(opening, its_end, closing)| {
        let mut rest = whole;
        let next = move || {
            rest = rest.skip(rest.text.find(opening)? + opening.len());
            rest = rest.skip(rest.text.find(its_end)? + its_end.len());
            let length = rest.text.find(closing).unwrap_or(rest.text.len());
            let block = Passage { text: &rest.text[..length], ..rest };
            rest = rest.skip(rest.text.len().min(length + closing.len()));
            Some(block)
        };
        // A word in backticks, such as `o`, is no pattern.
        let is_word = |block: &Passage<'_>| !block.text.contains(['\n', '$', '!']);
        std::iter::from_fn(next).take(TRIED).filter(move |block| !is_word(block))
    });
    blocks.chain([whole]).flat_map(|block| {
        [past_language(block), Some(block), past_prose(block)].into_iter().flatten()
    })
}

/// A fence may name a language, as in ` ```rle `.
fn past_language(block: Passage<'_>) -> Option<Passage<'_>> {
    let (word, _) = block.text.split_once('\n')?;
    let is_word = word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_lowercase());
    (is_word && word.contains(|c| !"bo".contains(c))).then(|| block.skip(word.len() + 1))
}

/// From a forum's `Code: Select all`, or from a line that only a pattern starts with, and the
/// comments above that.
fn past_prose(block: Passage<'_>) -> Option<Passage<'_>> {
    const LABEL: &str = "select all";
    let mut start = None;
    for line in block.lines() {
        let offset = block.text.len() - line.onward.len();
        let is_signed = ["[M2]", "#Life", "#MCell"].iter().any(|sign| line.text.starts_with(sign));
        if is_signed || rle::is_header(line.text) && line.text.contains(['y', 'Y']) {
            return Some(block.skip(start.unwrap_or(offset)));
        }
        let end = line.text.get(line.text.len().saturating_sub(LABEL.len())..);
        if end.is_some_and(|end| end.eq_ignore_ascii_case(LABEL)) {
            let after = block.skip(offset + line.onward.find('\n')? + 1);
            return Some(after);
        }
        let is_comment = line.text.is_empty() || line.text.starts_with('#');
        start = is_comment.then(|| start.unwrap_or(offset));
    }
    None
}

/// The text without the `>` that a reply puts before lines, if it has any.
pub(super) fn unquoted(text: &str) -> Option<String> {
    let lines = || text.split_inclusive('\n');
    lines()
        .any(|line| line.starts_with('>'))
        .then(|| lines().map(|line| line.trim_start_matches(['>', ' '])).collect())
}
