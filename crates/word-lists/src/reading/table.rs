//! Takes a format's rows, decides on the first of them how all are read, and makes the entries.

use text::{Lang, Message};

use super::cells::{has_letter, share, start_of};
use super::columns::{Evidence, Title, right_choices};
use super::header::{self, Found, Origin, column_of};
use super::lines::{
    Splitter, are_in_pairs, are_side_by_side, between_entries, is_first_unmarked, is_heading,
};
use crate::entries::{Builder, Entries};
use crate::row::{MAX_COLUMNS, Row};
use crate::{
    Choices, Columns, Doubt, Error, Header, Mark, Phrase, Pick, Reason, Report, Survey, tidy_hint,
};

/// How many rows a table is judged on.
pub(crate) const SAMPLE_ROWS: usize = 200;
/// Fewer will do if they hold this much, as when a long cell is filled over a whole sheet.
const SAMPLE_BYTES: usize = 16 << 20;

/// What a [`Table`] made of its rows.
#[derive(Default)]
pub(crate) struct Decided {
    pub(crate) entries: Entries,
    pub(crate) report: Report,
    pub(crate) survey: Survey,
    pub(crate) doubts: Vec<Doubt>,
}

/// Where a format puts its rows. It holds only the first, so that a list of any length takes little
/// more memory than its entries.
pub(crate) struct Table<'a> {
    pub(crate) choices: &'a Choices,
    pub(crate) report: Report,
    pub(crate) doubts: Vec<Doubt>,
    builder: Builder,
    /// The column of each entry, to gather categories by.
    groups: Vec<u8>,
    part: Part,
    /// Of the part with the most entries, and how many that has.
    longest: (Survey, usize, Option<Error>),
}

/// Rows that are read alike. A document may have several tables, with lines between them.
struct Part {
    origin: Origin,
    titles: Vec<Title>,
    sample: Vec<Row<'static>>,
    /// Of the rows after its first, which may be a whole list on one line.
    sample_bytes: usize,
    plan: Option<Box<Plan>>,
    /// Whether each cell is a line of its own.
    is_side_by_side: bool,
    /// The line that waits for its hint, where that is on the next.
    unpaired: Option<Row<'static>>,
    is_filled: Vec<bool>,
    entries_before: usize,
}

struct Plan {
    /// The one column of text, if there is only one, and how its lines are split.
    lines: Option<(usize, Splitter)>,

    columns: Columns,
    /// Each chosen column, and its place if it has one.
    picks: Vec<(Pick, Option<usize>)>,
}

impl<'a> Table<'a> {
    /// For a file of so many `bytes`.
    pub(crate) fn new(choices: &'a Choices, bytes: usize) -> Self {
        Self {
            choices,
            report: Report::default(),
            doubts: Vec::new(),
            builder: Builder::for_bytes(bytes),
            groups: Vec::new(),
            part: Part::new(Origin::Typed, 0),
            longest: (Survey::default(), 0, None),
        }
    }

    /// Begins rows that are judged apart from any before them.
    pub(crate) fn begin(&mut self, origin: Origin) {
        self.end_part();
        self.part = Part::new(origin, self.builder.len());
    }

    /// Gives a column the format's own title. With `is_shared`, it is about a group of entries.
    pub(crate) fn name_column(&mut self, column: usize, text: Message, is_shared: bool) {
        let titles = &mut self.part.titles;
        titles.resize(titles.len().max(column + 1), Title::default());
        titles[column] = Title { text, is_shared };
    }

    /// Takes a row that the format says is the header.
    pub(crate) fn push_header(&mut self, row: &Row<'_>) {
        if self.choices.header == Some(false) || row.is_blank() {
            self.push(row);
        } else {
            self.take_header(row, 0, false);
        }
    }

    /// Takes a heading, a comment or other text around the list.
    pub(crate) fn push_aside(&mut self, row: &Row<'_>, reason: Reason) {
        if self.choices.headings == Some(true) {
            self.push(row);
        } else if !row.is_blank() {
            self.report.add(row.line, reason);
        }
    }

    pub(crate) fn push(&mut self, row: &Row<'_>) {
        let is_paired = self.choices.separator.as_ref().is_some_and(|mark| mark.0 == "\n");
        match &self.choices.entry_separator {
            _ if is_paired && !row.is_blank() => match self.part.unpaired.take() {
                Some(above) => self.push_whole(&Row::of(above.line, [above.cell(0), row.cell(0)])),
                None => self.part.unpaired = Some(row.detached()),
            },
            _ if self.part.is_side_by_side => {
                row.cells().for_each(|cell| self.push_whole(&Row::of(row.line, [cell])));
            }
            Some(mark) if !mark.0.is_empty() && row.filled().count() == 1 => {
                self.push_parts(row, mark);
            }
            _ => self.push_whole(row),
        }
    }

    pub(crate) fn finish(mut self) -> Result<Decided, Error> {
        self.end_part();
        let (survey, _, unfit) = self.longest;
        unfit.map_or(Ok(()), Err)?;
        let unread = self
            .report
            .skipped
            .iter()
            .filter(|(why, _)| matches!(why, Reason::Unplayable(_) | Reason::Aside));
        let is_mostly_unread =
            unread.map(|(_, lines)| lines.count).sum::<usize>() > self.builder.len().max(5);
        if let Columns::Pairs { phrase, .. } = survey.columns
            && is_mostly_unread
            && self.choices.phrase.is_none()
        {
            let doubt = Doubt::of_kind(phrase);
            self.doubts.extend((!self.doubts.contains(&doubt)).then_some(doubt));
        }
        let mut entries = self.builder.finish()?;
        if !self.groups.is_empty() && self.groups.len() == entries.iter().len() {
            let has_hints = self.choices.hint != Some(Pick::Nothing);
            let titles = self.part.titles.iter().filter(|_| has_hints);
            let hints: Vec<_> = titles.map(|title| title.text.get(Lang::En).to_owned()).collect();
            entries = entries.grouped(&self.groups, &hints);
        }
        Ok(Decided { entries, report: self.report, survey, doubts: self.doubts })
    }

    fn push_parts(&mut self, row: &Row<'_>, Mark(mark): &Mark) {
        for part in row.cells().flat_map(|cell| cell.split(mark.as_str())) {
            self.push_whole(&Row::of(row.line, [part]));
        }
    }

    fn push_whole(&mut self, row: &Row<'_>) {
        if row.is_blank() {
            return;
        }
        if let Some(plan) = self.part.plan.take() {
            self.read_row(row, &plan);
            self.part.plan = Some(plan);
        } else {
            if !self.part.sample.is_empty() {
                self.part.sample_bytes += row.cells().map(str::len).sum::<usize>();
            }
            self.part.sample.push(row.detached());
            if self.part.sample.len() == SAMPLE_ROWS || self.part.sample_bytes > SAMPLE_BYTES {
                self.decide();
            }
        }
    }

    fn end_part(&mut self) {
        if let Some(last) = self.part.unpaired.take() {
            self.push_whole(&last);
        }
        self.part_one_line();
        // Deciding may take the rows apart, and judge them anew.
        while self.part.plan.is_none() {
            self.decide();
        }
        let Part { origin, titles, plan: Some(plan), is_filled, entries_before, .. } = &self.part
        else {
            return;
        };
        let title = |column: usize| (column, titles.get(column).cloned().unwrap_or_default().text);
        let filled = || (0..=MAX_COLUMNS).filter(|&column| is_filled[column]);
        let (longest, most, unfit) = &mut self.longest;
        longest.unused.extend(filled().filter(|&it| !plan.columns.use_column(it)).map(title));
        let entries = self.builder.len() - entries_before;
        if filled().next().is_none() || (entries <= *most && !longest.filled.is_empty()) {
            return;
        }
        let splitter = plan.lines.as_ref().map(|(_, splitter)| splitter);
        *longest = Survey {
            filled: filled().map(title).collect(),
            columns: plan.columns.clone(),
            has_fixed_titles: matches!(origin, Origin::Fixed(_) | Origin::Keyed)
                && self.report.header.is_none(),
            separators: splitter.map(|it| it.candidates.clone()).unwrap_or_default(),
            separator: splitter.and_then(|it| Some(Mark(it.separator.as_ref()?.mark.clone()))),
            ..std::mem::take(longest)
        };
        let is_there = |column: usize| is_filled[column] || column < titles.len();
        let missing = plan.picks.iter().find(|(_, place)| !place.is_some_and(is_there));
        *unfit = match (missing, &plan.columns) {
            (Some((pick, _)), _) => Some(Error::no_column(pick, longest)),
            (_, Columns::Pairs { phrase, hint, .. }) if *hint == Some(*phrase) => {
                Some(Error::same_column())
            }
            _ => None,
        };
        *most = entries;
    }

    /// A list may be all on one line. It stays whole if it can be played so.
    fn part_one_line(&mut self) {
        let is_open = self.choices.entry_separator.is_none() && !self.choices.keep_lines();
        let ([row], Origin::Typed, true) = (&self.part.sample[..], &self.part.origin, is_open)
        else {
            return;
        };
        let Some(mark) = between_entries(row.cell(0)).filter(|_| row.width() == 1) else { return };
        let is_asked_for = self.choices.separator.as_ref().is_some_and(|other| *other != mark);
        let is_parted = is_asked_for || row.cell(0).chars().nth(Phrase::MAX_CHARS).is_some();
        if self.choices.separator.is_none() {
            self.doubts.push(Doubt::of_one_line(&mark, is_parted));
        }
        if is_parted && let Some(row) = self.part.sample.pop() {
            self.push_parts(&row, &mark);
        }
    }

    fn decide(&mut self) {
        let (sample, mut doubts) = (std::mem::take(&mut self.part.sample), Vec::new());
        let usual =
            if let Origin::Fixed(usual) = &self.part.origin { Some(usual.clone()) } else { None };
        let column = lone_text_column(&sample).filter(|_| usual.is_none());
        let is_open = usual.is_none()
            && self.part.titles.is_empty()
            && self.choices.phrase.is_none()
            && self.choices.hint.is_none();
        if column.is_none() && is_open && !self.part.is_side_by_side && are_side_by_side(&sample) {
            (self.part.is_side_by_side, self.part.origin) = (true, Origin::Typed);
            return sample.iter().for_each(|row| self.push(row));
        }
        let rows: Vec<_> =
            sample.into_iter().filter(|row| !self.drops_heading(row, column)).collect();
        let lines =
            column.map(|it| (it, Splitter::of(&column_of(&rows, it), self.choices, &mut doubts)));
        let is_whole =
            lines.as_ref().is_some_and(|(column, it)| *column == 0 && it.separator.is_none());
        if is_whole && is_open && self.choices.separator.is_none() && are_in_pairs(&rows) {
            doubts.insert(0, Doubt::of_paired_lines());
        }
        let mut split: Vec<_> = rows
            .iter()
            .map(|row| split_row(row, lines.as_ref()).unwrap_or_else(|| row.clone()))
            .collect();

        if usual.is_none() && self.part.titles.iter().all(|it| *it == Title::default()) {
            match header::choose(&split, &self.part.origin, self.choices) {
                Some(found @ (Found::Sure(index) | Found::Lone(index))) => {
                    self.take_header(&split[index], index, found == Found::Lone(index));
                    split.drain(..=index);
                }
                Some(Found::Possible(index)) => doubts.push(Doubt::of_header(split[index].line)),
                None if self.choices.header.is_none()
                    && is_first_unmarked(&column_of(&rows, 0)) =>
                {
                    doubts.push(Doubt::of_header(rows[0].line));
                }
                None => {}
            }
        }
        let evidence = Evidence::new(&self.part.titles, &split);
        let columns = evidence.decide(self.choices, usual.as_ref(), &mut doubts);
        let picks = [&self.choices.phrase, &self.choices.hint].into_iter().flatten();
        let picks = picks
            .filter(|&it| *it != Pick::Nothing)
            .map(|it| (it.clone(), evidence.place(it)))
            .collect();
        for doubt in doubts {
            if self.doubts.len() < 8 && self.doubts.iter().all(|other| other.cause != doubt.cause) {
                self.doubts.push(doubt);
            }
        }
        for row in &split {
            self.add_entries(row, &columns);
        }
        self.part.plan = Some(Box::new(Plan { lines, columns, picks }));
    }

    fn take_header(&mut self, row: &Row<'_>, titles: usize, is_lone: bool) {
        match self.report.header {
            None => self.report.header = Some(Header { line: row.line, titles, is_lone }),
            Some(_) => (row.line.saturating_sub(titles)..=row.line)
                .for_each(|line| self.report.add(line, Reason::Heading)),
        }
        for (column, cell) in row.cells().enumerate() {
            self.name_column(
                column,
                Message::build(|_| tidy_hint(start_of(cell)).into_owned()),
                false,
            );
        }
    }

    /// A heading stands alone in its row. In a table only a comment is known for one.
    fn drops_heading(&mut self, row: &Row<'_>, lines: Option<usize>) -> bool {
        let is_heading = match (&self.part.origin, lines) {
            _ if self.choices.headings == Some(true) => false,
            (Origin::Typed, Some(column)) => {
                is_heading(row.cell(column)) && row.filled().count() == 1
            }
            (Origin::Typed | Origin::Spreadsheet, _) => {
                row.width() == 1 && row.cell(0).starts_with("# ")
            }
            (Origin::Keyed | Origin::Fixed(_), _) => false,
        };
        if is_heading {
            self.report.add(row.line, Reason::Heading);
        }
        is_heading
    }

    fn read_row(&mut self, row: &Row<'_>, plan: &Plan) {
        if !self.drops_heading(row, plan.lines.as_ref().map(|it| it.0)) {
            self.add_entries(
                split_row(row, plan.lines.as_ref()).as_ref().unwrap_or(row),
                &plan.columns,
            );
        }
    }

    fn add_entries(&mut self, row: &Row<'_>, columns: &Columns) {
        row.filled().for_each(|(column, _)| self.part.is_filled[column] = true);
        let cell = |column: &Option<usize>| column.map_or("", |column| row.cell(column));
        match columns {
            Columns::Pairs { phrase, hint, spare_hint } => {
                let hint = Some(cell(hint))
                    .filter(|it| !it.is_empty())
                    .unwrap_or_else(|| cell(spare_hint));
                self.add(row.line, row.cell(*phrase), hint);
            }
            Columns::Quiz { key, choices, question } => match right_choices(row.cell(*key)) {
                Some(right) => right.iter().for_each(|&it| {
                    self.add(row.line, cell(&choices.get(it).copied()), cell(question));
                }),
                None => self.add(row.line, row.cell(*key), cell(question)),
            },
            Columns::Categories(_) => {
                for (column, phrase) in
                    row.filled().filter(|(column, _)| columns.use_column(*column))
                {
                    self.add(row.line, phrase, "");
                    self.groups.resize(self.builder.len(), column as u8);
                }
            }
        }
    }

    fn add(&mut self, line: usize, phrase: &str, hint: &str) {
        if let Some(reason) = self.builder.add(phrase, hint) {
            self.report.add(line, reason);
        }
    }
}

impl Part {
    fn new(origin: Origin, entries_before: usize) -> Self {
        let is_filled = vec![false; MAX_COLUMNS + 1];
        Self {
            origin,
            titles: Vec::new(),
            sample: Vec::new(),
            sample_bytes: 0,
            plan: None,
            is_side_by_side: false,
            unpaired: None,
            is_filled,
            entries_before,
        }
    }
}

fn split_row<'a>(row: &'a Row<'_>, lines: Option<&(usize, Splitter)>) -> Option<Row<'a>> {
    lines.and_then(|(column, splitter)| splitter.split(row, *column))
}

/// The last column that many rows reach, if there is only numbering before it.
fn lone_text_column(rows: &[Row<'_>]) -> Option<usize> {
    let mut ends: Vec<_> = rows.iter().filter_map(|row| Some(row.filled().last()?.0)).collect();
    ends.sort_unstable();
    let last = *ends.get(ends.len() * 4 / 5)?;
    (0..last).all(|column| share(&column_of(rows, column), has_letter) < 0.5).then_some(last)
}
