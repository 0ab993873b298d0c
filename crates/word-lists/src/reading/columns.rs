//! Decides which columns have the phrases and the hints.

use std::collections::HashSet;

use text::{Lang, Message};

use super::cells::{are_counts, are_ids, are_no_phrases, has_letter, is_number, share, word_count};
use super::header::column_of;
use super::labels::{Label, Wording};
use crate::choices::is_same_name;
use crate::doubt::Titled;
use crate::row::{MAX_COLUMNS, Row};
use crate::{Choices, Columns, Doubt, Pick};

/// What the format or the header says of a column.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Title {
    pub(crate) text: Message,
    /// It is about a whole group of entries, so it is used only if it is chosen.
    pub(crate) is_shared: bool,
}

/// What there is to go by: each column's title, and its cells in the first rows.
pub(super) struct Evidence<'a> {
    columns: Vec<Column<'a>>,
    rows: &'a [Row<'a>],
}

struct Column<'a> {
    place: usize,
    title: Title,
    label: Option<Label>,
    /// Those that are filled.
    cells: Vec<&'a str>,
    /// How many of them are text, as opposed to numbers, codes or addresses.
    texts: usize,
}

impl<'a> Evidence<'a> {
    pub(super) fn new(titles: &[Title], rows: &'a [Row<'a>]) -> Self {
        let width = rows.iter().map(Row::width).fold(titles.len(), usize::max).min(MAX_COLUMNS);
        let column = |place| {
            let (title, cells) =
                (titles.get(place).cloned().unwrap_or_default(), column_of(rows, place));
            let label = Label::of(title.text.get(Lang::En)).filter(|_| !title.is_shared);
            let is_id = label == Some(Label::Id) && cells.iter().all(|cell| !cell.contains(' '));
            let is_text = !title.is_shared && !is_id && !are_ids(&cells);
            let texts =
                cells.iter().filter(|it| is_text && has_letter(it) && !it.contains("://")).count();
            Column { place, title, label, cells, texts }
        };
        Self { columns: (0..width).map(column).collect(), rows }
    }

    /// `usual` is what the format says, if it does.
    pub(super) fn decide(
        &self,
        choices: &Choices,
        usual: Option<&Columns>,
        doubts: &mut Vec<Doubt>,
    ) -> Columns {
        let picked = |pick: &Option<Pick>| self.place(pick.as_ref()?);
        let (phrase, hint) = (picked(&choices.phrase), picked(&choices.hint));
        if choices.categories == Some(true) {
            return Columns::Categories(phrase);
        }
        if let Some(&Columns::Pairs { phrase: own, hint: own_hint, spare_hint }) = usual {
            let phrase = phrase.unwrap_or(own_hint.filter(|_| hint == Some(own)).unwrap_or(own));
            return match choices.hint {
                Some(_) => Columns::Pairs { phrase, hint, spare_hint: None },
                None if phrase == own => Columns::Pairs { phrase, hint: own_hint, spare_hint },
                None => Columns::Pairs { phrase, hint: Some(own), spare_hint: None },
            };
        }
        if phrase.is_none()
            && let Some((key, options)) = self.quiz()
        {
            let question =
                if choices.hint.is_some() { hint } else { self.labelled(Label::is_hint).next() };
            return Columns::Quiz { key, choices: options, question };
        }
        if phrase.is_none()
            && choices.hint.is_none()
            && choices.categories.is_none()
            && self.is_grid()
        {
            // This asks about the header too.
            *doubts = self.of_text().take(1).map(|first| Doubt::of_grid(first.titled())).collect();
            return Columns::Categories(None);
        }
        let (natural, is_named) = self.natural_phrase(hint);
        let is_chosen = phrase.is_some();
        let phrase = phrase.unwrap_or(natural);
        let hints = if choices.hint.is_some() {
            hint.into_iter().collect()
        } else {
            self.hints_for(phrase, natural)
        };
        let hint = hints.first().copied();
        if !is_chosen {
            doubts.extend(self.phrase_doubt(phrase, hint).filter(|_| !is_named));
            let is_odd = self.columns.get(phrase).is_some_and(|it| are_no_phrases(&it.cells));
            doubts
                .extend((is_odd && !is_named && doubts.is_empty()).then(|| Doubt::of_kind(phrase)));
        }
        let hints: Vec<_> = hints.iter().filter_map(|&place| self.columns.get(place)).collect();
        let are_numbers =
            |it: &&Column<'_>| it.label.is_none() && share(&it.cells, is_number) > 0.5;
        if choices.hint.is_none() && (hints.len() > 1 || hints.first().is_some_and(are_numbers)) {
            doubts.push(Doubt::of_hints(hints.iter().map(|it| it.titled())));
        }
        let spare_hint = self
            .labelled(|it| it == Label::Category)
            .find(|&it| it != phrase && choices.hint.is_none());
        Columns::Pairs { phrase, hint, spare_hint }
    }

    /// A name comes before a number.
    pub(super) fn place(&self, pick: &Pick) -> Option<usize> {
        let is_called = |name, it: &Column<'_>| {
            Lang::ALL.iter().any(|&lang| is_same_name(name, it.title.text.get(lang)))
        };
        let named =
            pick.name().and_then(|name| self.columns.iter().position(|it| is_called(name, it)));
        named.or(pick.place()).filter(|&column| column < MAX_COLUMNS)
    }

    /// The column that says which choice is right, and those of the choices.
    fn quiz(&self) -> Option<(usize, Vec<usize>)> {
        let options: Vec<_> = self.labelled(|it| it == Label::Choice).collect();
        let is_key = |&place: &usize| {
            share(&self.columns[place].cells, |it| right_choices(it).is_some()) > 0.5
        };
        let key = self.labelled(|it| it == Label::Correct || it.is_phrase()).find(is_key)?;
        (options.len() > 1).then_some((key, options))
    }

    /// Several columns of single words without a header, as on a spelling sheet.
    fn is_grid(&self) -> bool {
        let is_plain = |it: &Column<'_>| {
            it.title == Title::default()
                && !it.repeats()
                && share(&it.cells, |cell| word_count(cell) == 1) > 0.7
        };
        self.of_text().count() > 2 && self.of_text().all(is_plain)
    }

    /// The column of the phrases, and whether its title says so.
    fn natural_phrase(&self, taken: Option<usize>) -> (usize, bool) {
        let is_free = |&place: &usize| Some(place) != taken;
        let says = |test: fn(Label) -> bool| {
            self.labelled(test).find(|it| is_free(it) && self.columns[*it].texts > 0)
        };
        let named = self.labelled(|it| it == Label::PHRASE).find(is_free);
        let named =
            named.or_else(|| says(|it| it == Label::Correct)).or_else(|| says(Label::is_phrase));
        let texts = || self.of_text().filter(|it| is_free(&it.place));
        let is_for_hints = |it: &Column<'_>| {
            it.repeats()
                || it.label.is_some_and(|label| label.is_hint() || label == Label::Category)
        };
        let first = || texts().find(|it| !is_for_hints(it)).or_else(|| texts().next());
        (named.or_else(|| Some(first()?.place)).unwrap_or(0), named.is_some())
    }

    /// Another column could be meant if it is as short, among several, or much shorter.
    fn phrase_doubt(&self, phrase: usize, hint: Option<usize>) -> Option<Doubt> {
        let own = self.columns.get(phrase)?;
        let is_rival = |it: &&Column<'_>| {
            let is_free = !it.repeats() && !it.label.is_some_and(Label::is_hint);
            let is_group = it.label == Some(Label::Category);
            let is_shorter = (own.words() >= 3.0 && it.words() < 2.0)
                || (is_group && own.words() >= 2.0 && it.words() < 1.3);
            let is_third = Some(it.place) != hint && !is_group && it.words() < own.words() + 2.0;
            it.place != phrase && ((is_free && is_third) || (is_shorter && (is_free || is_group)))
        };
        self.of_text().find(is_rival)?;
        let others = self.of_text().filter(|it| it.place != phrase);
        Some(Doubt::of_phrases([own].into_iter().chain(others).map(Column::titled)))
    }

    /// The column of the hints, followed by its rivals if nothing says that it is.
    fn hints_for(&self, phrase: usize, natural: usize) -> Vec<usize> {
        let gives_away = |place| {
            self.rows
                .iter()
                .filter(|row| row.cell(place).eq_ignore_ascii_case(row.cell(phrase)))
                .count()
                * 2
                > self.rows.len()
        };
        let is_open = |&place: &usize| place != phrase && !gives_away(place);
        let says = |test: fn(Label) -> bool| self.labelled(test).find(is_open);
        let named = says(|it| it == Label::Hint(Wording::Plain)).or_else(|| says(Label::is_hint));
        if let Some(place) = named.or((phrase != natural).then_some(natural)) {
            return vec![place];
        }
        let is_numbering = |it: &Column<'_>| it.place < phrase && share(&it.cells, is_number) > 0.5;
        let is_text = |it: &&Column<'_>| it.texts > 0 && !is_numbering(it) && is_open(&it.place);
        let mut texts: Vec<_> = self.columns.iter().filter(is_text).collect();
        let is_category = |it: &Column<'_>| it.label == Some(Label::Category);
        let has_others = !texts.iter().all(|it| is_category(it));
        texts.retain(|it| !has_others || !is_category(it));
        texts.sort_by_key(|it| (it.repeats(), it.place < phrase));
        if !texts.is_empty() {
            return texts.iter().map(|it| it.place).collect();
        }
        // Years and dates are hints, and so is whatever begins below the rows that were looked at.
        let is_hint = |it: &Column<'_>| {
            let is_kept = are_counts(&it.cells)
                || (it.title != Title::default() && share(&it.cells, is_number) > 0.5);
            !is_kept
                && !it.title.is_shared
                && is_open(&it.place)
                && share(&it.cells, |cell| has_letter(cell) && cell.contains(['/', '_'])) < 0.5
        };
        Some(phrase + 1)
            .filter(|&next| next < MAX_COLUMNS && self.columns.get(next).is_none_or(is_hint))
            .into_iter()
            .collect()
    }

    /// The columns that have about as much text as any.
    fn of_text(&self) -> impl Iterator<Item = &Column<'a>> {
        let most = self.columns.iter().map(|it| it.texts).max().unwrap_or(0).max(1);
        self.columns.iter().filter(move |it| it.texts * 2 >= most)
    }

    fn labelled(&self, test: fn(Label) -> bool) -> impl Iterator<Item = usize> {
        self.columns.iter().filter(move |it| it.label.is_some_and(test)).map(|it| it.place)
    }
}

impl Column<'_> {
    fn titled(&self) -> Titled<'_> {
        (self.place, &self.title.text)
    }

    /// The mean in a cell.
    fn words(&self) -> f32 {
        self.cells.iter().map(|cell| word_count(cell)).sum::<usize>() as f32
            / self.cells.len().max(1) as f32
    }

    /// Whether it has a few values again and again, as a category or a level does.
    fn repeats(&self) -> bool {
        self.cells.len() > 3
            && self.cells.iter().collect::<HashSet<_>>().len() * 2 <= self.cells.len()
    }
}

/// The choices, from 0, that a quiz's key such as `2`, `B` or `1,3` names.
pub(super) fn right_choices(key: &str) -> Option<Vec<usize>> {
    let index = |part: &str| match part.as_bytes() {
        [digit @ b'1'..=b'9'] => Some(usize::from(digit - b'1')),
        [letter @ (b'a'..=b'h' | b'A'..=b'H')] => {
            Some(usize::from(letter.to_ascii_lowercase() - b'a'))
        }
        _ => None,
    };
    // A spreadsheet in Portuguese takes `1,3` for the number 1.3.
    key.split([',', ';', '.']).take(9).map(|part| index(part.trim())).collect()
}
