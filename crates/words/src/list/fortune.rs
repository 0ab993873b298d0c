//! Fortune files: sayings of any number of lines, with `%` lines between them.

use super::Builder;

/// One stray `%` in a long list of words does not make it a fortune file.
pub(super) fn is_fortunes(text: &str) -> bool {
    const MOST_LINES_A_FORTUNE: usize = 40;
    if !text.contains('%') {
        return false;
    }
    let separators = text.lines().filter(|line| is_separator(line)).count();
    separators > 0 && text.lines().count() <= separators * MOST_LINES_A_FORTUNE
}

pub(super) fn read(text: &str, list: &mut Builder) {
    let mut fortune = Vec::new();
    let mut first_line = 1;
    for (line, number) in text.lines().chain(["%"]).zip(1..) {
        if is_separator(line) {
            let (saying, author) = without_author(&fortune);
            list.add(
                first_line,
                &saying.join(" "),
                author.join(" ").trim_matches(['-', ' ', '\t']),
            );
            fortune.clear();
            first_line = number + 1;
        } else {
            fortune.push(line);
        }
    }
}

fn is_separator(line: &str) -> bool {
    matches!(line.trim(), "%" | "%%")
}

/// An indented `-- Author` ends a quotation. It makes a better hint than a thing to guess.
fn without_author<'a>(lines: &'a [&'a str]) -> (&'a [&'a str], &'a [&'a str]) {
    let is_author =
        |line: &&str| line.starts_with([' ', '\t']) && line.trim_start().starts_with("--");
    lines.split_at(lines.iter().rposition(is_author).filter(|&at| at > 0).unwrap_or(lines.len()))
}
