//! Splits the lines of a list that has one column: its numbering, its counts and its hints.

use std::cmp::Reverse;

use unicode_normalization::char::is_combining_mark;

use super::cells::{are_counts, has_letter, is_number, share, start_of, word_count};
use super::header::column_of;
use super::labels::Label;
use crate::phrase::is_invisible;
use crate::row::Row;
use crate::{Choices, Doubt, Mark};

/// A word processor turns one into another.
const DASHES: [char; 3] = ['-', '–', '—'];
/// It also puts spaces that do not break beside them.
const SPACES: [char; 3] = [' ', '\u{a0}', '\u{202f}'];
/// Phrases have these themselves, so they set a hint apart only if the teacher says so.
const OWN_PUNCTUATION: &str = ",.!?…([/_&+*%$@#";

/// How each line of a column becomes cells.
#[derive(Default)]
pub(super) struct Splitter {
    has_markers: bool,
    /// Whether a dash that touches its word is a bullet too.
    has_tight_dashes: bool,
    /// What most lines end with, to set them apart from the next.
    terminator: Option<char>,
    counted: Option<Counted>,
    pub(super) separator: Option<Separator>,
    /// What could have been the separator, the likeliest first.
    pub(super) candidates: Vec<Mark>,
}

impl Splitter {
    pub(super) fn of(lines: &[&str], choices: &Choices, doubts: &mut Vec<Doubt>) -> Self {
        // A list that grew over time may be numbered only in part.
        let marked = lines.iter().filter(|line| after_marker(line).is_some()).count();
        let has_markers = marked > 2 || (marked > 1 && marked * 2 > lines.len());
        let ends_most = |&end: &char| lines.len() > 1 && share(lines, |it| it.ends_with(end)) > 0.6;
        let terminator = [',', ';'].into_iter().find(ends_most).filter(|_| !choices.keep_lines());
        let has_tight_dashes = are_dashed(lines);
        let mut splitter = Self {
            has_markers: has_markers || has_tight_dashes,
            has_tight_dashes,
            terminator,
            ..Self::default()
        };
        let lines: Vec<_> = lines.iter().map(|line| splitter.bare(line)).collect();
        let candidates = Candidate::all_in(&lines);
        splitter.candidates = candidates.iter().map(|it| Mark(it.separator.mark.clone())).collect();
        let best = candidates.into_iter().next();
        if let Some(Mark(mark)) = &choices.separator {
            splitter.separator = (!mark.is_empty()).then(|| Separator::chosen(mark, &lines));
        } else if choices.keep_lines() {
            splitter.counted = Counted::of(&lines);
        } else if best.as_ref().is_some_and(|best| best.is_sure(&lines) || choices.need_columns()) {
            splitter.separator = best.map(|best| best.separator);
        } else if let Some(counted) = Counted::of(&lines) {
            splitter.counted = Some(counted);
        } else if let Some(best) = best.filter(|best| best.is_possible(&lines)) {
            let mark = Mark(best.separator.mark);
            let has_many = share(&lines, |line| start_of(line).matches(&mark.0).count() > 1) > 0.5;
            doubts.push(Doubt::of_separator(&mark, has_many && choices.entry_separator.is_none()));
        } else if are_made_alike(&lines) {
            doubts.push(Doubt::of_first_word());
        }
        splitter
    }

    /// The row with the line in `column` split, unless it has cells to the right of that.
    pub(super) fn split<'a>(&self, row: &'a Row<'_>, column: usize) -> Option<Row<'a>> {
        let is_plain = !self.has_markers
            && self.terminator.is_none()
            && self.counted.is_none()
            && self.separator.is_none();
        if is_plain || row.filled().any(|(other, _)| other > column) {
            return None;
        }
        let (before, line) = (row.cells().take(column), self.bare(row.cell(column)));
        Some(match (self.counted, self.separator.as_ref().and_then(|it| it.split_any(line))) {
            (Some(counted), _) => Row::of(row.line, before.chain(counted.cells(line))),
            (_, Some(halves)) => Row::of(row.line, before.chain(halves)),
            _ => Row::of(row.line, before.chain([line])),
        })
    }

    fn bare<'a>(&self, line: &'a str) -> &'a str {
        let undashed = || line.strip_prefix(DASHES).filter(|_| self.has_tight_dashes);
        let line =
            after_marker(line).filter(|_| self.has_markers).or_else(undashed).unwrap_or(line);
        self.terminator.map_or(line, |end| unquoted(line.strip_suffix(end).unwrap_or(line)))
    }
}

/// Whether most lines begin as `-Git` does, and are not endings such as `-ing`.
fn are_dashed(lines: &[&str]) -> bool {
    let dashed: Vec<_> = lines.iter().filter_map(|line| line.strip_prefix(DASHES)).collect();
    let is_ending = |rest: &str| {
        let letters = || rest.chars().take_while(|it| it.is_alphabetic()).take(5);
        letters().count() < 5 && letters().all(char::is_lowercase)
    };
    dashed.len() > 1 && dashed.len() * 2 > lines.len() && share(&dashed, is_ending) <= 0.5
}

/// Whether spaces part the lines as they would columns: nearly all have as many words, or a number
/// in the same place. Sayings and names vary.
fn are_made_alike(lines: &[&str]) -> bool {
    const FEWEST: usize = 8;
    let words = |line: &str| start_of(line).split_whitespace().count();
    let number = |line: &str| start_of(line).split_whitespace().position(is_number);
    let Some(&middle) = lines.get(lines.len() / 2).filter(|_| lines.len() >= FEWEST) else {
        return false;
    };
    let (its_words, its_number) = (words(middle), number(middle));
    (its_words > 1 && share(lines, |line| words(line) == its_words) > 0.9)
        || (its_number > Some(0) && share(lines, |line| number(line) == its_number) > 0.9)
}

/// Whether each column is a list of its own, set beside the others to save paper: all have
/// numbering, or the same separator.
pub(super) fn are_side_by_side(rows: &[Row<'_>]) -> bool {
    let width = rows.iter().map(Row::width).max().unwrap_or(0);
    let columns =
        (0..width).map(|column| column_of(rows, column)).filter(|cells| !cells.is_empty());
    let mut splitters =
        columns.map(|cells| Splitter::of(&cells, &Choices::default(), &mut Vec::new()));
    let Some(first) = splitters.next().filter(|it| it.has_markers || it.separator.is_some()) else {
        return false;
    };
    rows.len() > 2
        && splitters
            .all(|it| it.has_markers == first.has_markers && it.separator == first.separator)
}

/// Whether the numbering or the bullets begin only after the first line.
pub(super) fn is_first_unmarked(lines: &[&str]) -> bool {
    let is_marked = |line: &&str| after_marker(line).is_some();
    matches!(lines, [first, second, third, ..] if !is_marked(first) && is_marked(second) && is_marked(third))
}

/// Whether every second line looks like the hint of the one above it.
pub(super) fn are_in_pairs(rows: &[Row<'_>]) -> bool {
    let pairs = || rows.chunks_exact(2);
    let is_longer =
        |pair: &&[Row<'_>]| word_count(pair[1].cell(0)) > 2 * word_count(pair[0].cell(0));
    let is_set_apart =
        |rows: &&[Row<'_>]| rows[1].line == rows[0].line + 1 && rows[2].line > rows[1].line + 1;
    let in_pairs = pairs()
        .filter(is_longer)
        .count()
        .max(rows.windows(3).step_by(2).filter(is_set_apart).count() + 1);
    pairs().len() > 2 && in_pairs * 5 >= pairs().len() * 4
}

/// `# Animals`, `Animals:` and `Week 2`.
pub(super) fn is_heading(line: &str) -> bool {
    let is_numbered =
        || line.len() < 40 && line.bytes().any(|it| it.is_ascii_digit()) && line.contains(' ');
    line.starts_with('#')
        || line.ends_with(':')
        || (is_numbered() && after_marker(line).is_none() && Label::of(line) == Some(Label::Title))
}

/// What stands between the entries of a list that is all on one line. Where two marks take turns,
/// as in Quizlet's `cat,gato;dog,cão`, it is the second.
pub(super) fn between_entries(line: &str) -> Option<Mark> {
    let start = &line[..line.floor_char_boundary(4096)];
    let marks: Vec<_> =
        runs(start).filter(|it| it.mark != "-" || it.is_spaced).map(|it| it.mark).collect();
    let count = |mark: &String| marks.iter().filter(|other| *other == mark).count();
    let first = marks.first().filter(|first| count(first) > 1)?;
    let takes_turns = |mark: &&String| {
        let turns = marks.iter().filter(|other| *other == first || other == mark);
        *mark != first && count(mark) + 1 >= count(first) && turns.step_by(2).all(|it| it == first)
    };
    Some(Mark(marks.iter().find(takes_turns).unwrap_or(first).clone()))
}

/// What follows `1.`, `2)`, `3 -` or a bullet.
fn after_marker(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(|first: char| first.is_ascii_digit());
    let markers: &[&str] = match line.len() - rest.len() {
        0 => &["- ", "-\u{a0}", "* ", "+ ", "– ", "•", "·", "●", "▪", "◦", "\u{f0b7}"],
        1..=5 => &[".", ")", ":", " - ", " – ", "- "],
        _ => &[],
    };
    let entry = markers.iter().find_map(|marker| rest.strip_prefix(marker))?;
    (!entry.starts_with(|first: char| first.is_ascii_digit())).then_some(entry.trim_start())
}

/// A run of punctuation that may set a hint apart.
#[derive(Clone, PartialEq)]
pub(super) struct Separator {
    pub(super) mark: String,
    /// Whether it counts only beside a space, as a dash does and a hyphen does not.
    is_spaced: bool,
}

impl Separator {
    fn chosen(mark: &str, lines: &[&str]) -> Self {
        let spaced = Self { mark: mark.to_owned(), is_spaced: true };
        let is_spaced = share(lines, |line| spaced.split(line).is_some()) > 0.5;
        Self { is_spaced, ..spaced }
    }

    fn is_conventional(&self) -> bool {
        let is_hyphen = self.mark == "-" && !self.is_spaced;
        !is_hyphen && !self.mark.chars().all(|it| OWN_PUNCTUATION.contains(it))
    }

    fn split<'a>(&self, line: &'a str) -> Option<[&'a str; 2]> {
        let halves = |(at, mark): (usize, &str)| [&line[..at], &line[at + mark.len()..]];
        let counts = |[left, right]: &[&str; 2]| {
            !self.is_spaced
                || left.ends_with(SPACES)
                || right.starts_with(SPACES)
                || right.is_empty()
        };
        let [left, right] = match self.mark.as_str() {
            "-" => line.match_indices(DASHES).map(halves).find(counts),
            mark => line.match_indices(mark).map(halves).find(counts),
        }?;
        let right = right.trim().trim_end_matches(';');
        let closed = [("(", ')'), ("[", ']')].into_iter().find(|(open, _)| self.mark == *open);
        let right = closed.and_then(|(_, close)| right.strip_suffix(close)).unwrap_or(right);
        Some([left, right].map(unquoted))
    }

    /// Whoever types a list slips into another separator now and then.
    fn split_any<'a>(&self, line: &'a str) -> Option<[&'a str; 2]> {
        let other = || runs(start_of(line)).find(Self::is_conventional)?.split(line);
        self.split(line).or_else(|| other().filter(|[left, _]| word_count(left) == 1))
    }
}

fn unquoted(text: &str) -> &str {
    let inside = text.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.filter(|inside| !inside.contains('"')).unwrap_or(text)
}

/// The runs of punctuation between the words of a line, and its gaps that are wider than a space.
fn runs(line: &str) -> impl Iterator<Item = Separator> {
    let has_tags = line.contains("</");
    let class = move |character: char| match character {
        '<' | '>' | '/' if has_tags => 0,
        _ if character.is_alphanumeric()
            || is_combining_mark(character)
            || is_invisible(character) =>
        {
            0
        }
        '\'' | '’' | '‘' | '"' | '“' | '”' | '«' | '»' | ')' | ']' | '¿' | '¡' | '\u{a0}'
        | '\u{202f}' | '\u{200c}' | '\u{200d}' => 0,
        ' ' => 1,
        '\t' => 2,
        '.' | '!' | '?' | '…' => 3,
        '(' | '[' => 4,
        _ => 5,
    };
    let is_digit = |it: char| it.is_ascii_digit();
    let end = line.rfind(char::is_alphanumeric).unwrap_or(0);
    let mut at = line.find(char::is_alphanumeric).unwrap_or(end);
    std::iter::from_fn(move || {
        loop {
            let (start, kind) = (at, class(line[at..end].chars().next()?));
            at = line[start..end].find(|it| class(it) != kind).map_or(end, |length| start + length);
            let is_beside_space = line[..start].ends_with(SPACES) || line[at..].starts_with(SPACES);
            let (mark, is_spaced) = match (kind, &line[start..at]) {
                (0, _) | (1, " ") => continue,
                _ if line[..start].ends_with(is_digit) && line[at..].starts_with(is_digit) => {
                    continue;
                }
                (1, _) => (" ", true),
                (2, _) => ("\t", false),
                (_, "-" | "–" | "—") if is_beside_space => ("-", true),
                (_, run) => (run, false),
            };
            return Some(Separator { mark: mark.to_owned(), is_spaced });
        }
    })
}

struct Candidate {
    separator: Separator,
    /// How many lines have it.
    lines: usize,
    /// In how many a single word comes before it.
    after_a_word: usize,
    /// In how many it cannot be a sentence's own: it has no space after it, or follows a short term.
    after_a_term: usize,
}

impl Candidate {
    /// The likeliest first.
    fn all_in(lines: &[&str]) -> Vec<Self> {
        const MOST: usize = 16;
        let lines: Vec<_> = lines.iter().map(|line| start_of(line)).collect();
        let mut seen = Vec::new();
        for separator in lines.iter().flat_map(|line| runs(line)) {
            if seen.len() < 4 * MOST && !seen.contains(&separator) {
                seen.push(separator);
            }
        }
        let candidate = |separator: Separator| {
            let having = lines.iter().filter(|line| runs(line).any(|it| it == separator));
            let lefts: Vec<_> = having.filter_map(|line| Some(separator.split(line)?[0])).collect();
            let after_a_word =
                lefts.iter().filter(|left| word_count(left) == 1 && has_letter(left)).count();
            let is_term = |line: &&&str| {
                separator.split(line).is_some_and(|[left, right]| {
                    let is_tight = line.contains(&format!("{left}{}{right}", separator.mark));
                    is_tight
                        || word_count(left) == 1
                        || (word_count(left) <= 4 && word_count(right) > 2 * word_count(left))
                })
            };
            let after_a_term = lines.iter().filter(is_term).count();
            Self { separator, lines: lefts.len(), after_a_word, after_a_term }
        };
        let mut all: Vec<_> = seen.into_iter().map(candidate).collect();
        all.sort_by_key(|it| {
            let (is_tab, is_gap) = (it.separator.mark == "\t", it.separator.mark == " ");
            let is_in_most = it.lines * 2 > lines.len();
            Reverse((
                is_in_most,
                it.separator.is_conventional(),
                is_tab,
                !is_gap,
                it.lines,
                it.after_a_word,
            ))
        });
        all.truncate(MOST);
        all
    }

    /// Most lines are a term and its hint, and not the two halves of a saying.
    fn is_sure(&self, lines: &[&str]) -> bool {
        let follows_terms = self.after_a_term * 2 >= self.lines || self.separator.mark == "\t";
        self.separator.is_conventional() && self.lines * 2 > lines.len() && follows_terms
    }

    /// Most lines have it, or it stands where a hint's would.
    fn is_possible(&self, lines: &[&str]) -> bool {
        let is_among_words = share(lines, |line| word_count(line) == 1) > 0.5;
        let is_placed = self.after_a_word > 0 && (is_among_words || self.lines * 10 > lines.len());
        if self.separator.is_conventional() {
            self.lines * 2 > lines.len() || is_placed
        } else {
            self.lines * 2 > lines.len().max(2)
        }
    }
}

/// A list with spaces between its words and its ranks or counts.
#[derive(Clone, Copy)]
struct Counted {
    before: usize,
    after: usize,
}

impl Counted {
    fn of(lines: &[&str]) -> Option<Self> {
        /// A few names may all end in a number, as `Apollo 11` does.
        const MANY: usize = 10;
        let words: Vec<_> = start_of(lines.get(lines.len() / 2)?).split_whitespace().collect();
        let before = words.iter().take_while(|word| is_number(word)).count();
        let after = words[before..].iter().rev().take_while(|word| is_number(word)).count();
        let counted = Self { before, after };
        let has_header = !start_of(lines[0]).split_whitespace().any(is_number);
        let rows: Vec<_> = lines[has_header.into()..].iter().map(|it| counted.cells(it)).collect();
        let is_kept = |at: usize| {
            let cells: Vec<_> = rows.iter().map(|row| *row.get(at).unwrap_or(&"")).collect();
            let is_rank = cells.len() > 1
                && cells.iter().zip(1..).all(|(cell, rank)| cell.parse() == Ok(rank));
            are_counts(&cells)
                || (at < before && is_rank)
                || (cells.len() >= MANY && share(&cells, is_number) > 0.9)
        };
        (0..=before + after).any(|at| at != before && is_kept(at)).then_some(counted)
    }

    fn cells(self, line: &str) -> Vec<&str> {
        let (mut cells, mut rest) = (Vec::new(), line);
        for _ in 0..self.before {
            let Some((number, after)) = rest.split_once(' ') else { break };
            cells.push(number);
            rest = after.trim_start();
        }
        let phrase = cells.len();
        for _ in 0..self.after {
            let Some((before, number)) = rest.rsplit_once(' ') else { break };
            cells.insert(phrase, number);
            rest = before.trim_end();
        }
        cells.insert(phrase, rest);
        cells
    }
}
