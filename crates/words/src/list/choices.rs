//! What a teacher can choose about reading a file. Whatever is not chosen, the file decides.

use encoding_rs::Encoding;
use game::typography::printable;
use game::{FileChoices, Kind, Message, Setting, Text, message};

use crate::Letter;
use crate::rules::phrase::tidy;

/// The flags, whose ids are also the keys of stored choices.
pub(crate) const OPTIONS: &[Setting] = &[SHEET, PHRASE, HINT, HEADER, CATEGORIES, ENCODING];

const COLUMN: Text = Text::new("COLUMN", "COLUNA");
const NAME_OR_NUMBER: Kind = Kind::Text { default: "", check: check_pick };
const NO_HINT: &str = "none";

const SHEET: Setting = Setting::new(
    "sheet",
    Text::new("SHEET", "ABA"),
    Text::new(
        "The list's sheet: a name, or a number from 1.",
        "A aba da lista: o nome, ou um número a partir de 1.",
    ),
    NAME_OR_NUMBER,
);
const PHRASE: Setting = Setting::new(
    "phrase",
    COLUMN,
    Text::new(
        "The column of the words or phrases: a name, or a number from 1.",
        "A coluna das palavras ou frases: o nome, ou um número a partir de 1.",
    ),
    NAME_OR_NUMBER,
);
const HINT: Setting = Setting::new(
    "hint",
    COLUMN,
    Text::new(
        "The column of the hints: a name, a number from 1, or none.",
        "A coluna das dicas: o nome, um número a partir de 1, ou nenhuma.",
    ),
    NAME_OR_NUMBER,
);
const HEADER: Setting = Setting::new(
    "header",
    Text::same("BOOL"),
    Text::new(
        "Whether the list's first row is a header.",
        "Diz se a primeira linha da lista é um cabeçalho.",
    ),
    Kind::Toggle { default: false },
);
const CATEGORIES: Setting = Setting::new(
    "categories",
    Text::same("BOOL"),
    Text::new(
        "Each column is a category, and its header is the hint.",
        "Cada coluna é uma categoria, e o cabeçalho dela é a dica.",
    ),
    Kind::Toggle { default: false },
);
const ENCODING: Setting = Setting::new(
    "encoding",
    Text::new("LABEL", "NOME"),
    Text::new(
        "A text file's encoding, such as macintosh, iso-8859-2 or koi8-r.",
        "A codificação de um arquivo de texto, como macintosh, iso-8859-2 ou koi8-r.",
    ),
    Kind::Text { default: "", check: check_encoding },
);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choices {
    pub(crate) sheet: Option<Pick>,
    pub(crate) phrase: Option<Pick>,
    pub(crate) hint: Option<Pick>,
    pub(crate) header: Option<bool>,
    pub(crate) categories: Option<bool>,
    pub(crate) encoding: Option<&'static Encoding>,
}

/// One sheet or column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    /// A name or, if nothing has that name, a number from 1.
    Typed(String),
    /// From 0.
    Place(usize),
    /// No hints.
    Nothing,
}

impl Choices {
    /// Stored choices may have been edited: what makes no sense is not chosen.
    pub(crate) fn of(stored: &FileChoices) -> Self {
        let get = |option: Setting| stored.get(option.id);
        let is_none = |typed: &str| [NO_HINT, "nenhuma"].contains(&&*typed.to_lowercase());
        let typed = |option| get(option).cloned().map(Pick::Typed);
        Self {
            sheet: typed(SHEET),
            phrase: typed(PHRASE),
            hint: if get(HINT).is_some_and(|it| is_none(it)) {
                Some(Pick::Nothing)
            } else {
                typed(HINT)
            },
            header: get(HEADER).and_then(|typed| typed.parse().ok()),
            categories: get(CATEGORIES).and_then(|typed| typed.parse().ok()),
            encoding: get(ENCODING).and_then(|label| encoding(label)),
        }
    }

    pub(crate) fn stored(&self) -> FileChoices {
        let values = [
            (SHEET, self.sheet.as_ref().map(Pick::typed)),
            (PHRASE, self.phrase.as_ref().map(Pick::typed)),
            (HINT, self.hint.as_ref().map(Pick::typed)),
            (HEADER, self.header.map(|has_one| has_one.to_string())),
            (CATEGORIES, self.categories.map(|are| are.to_string())),
            (ENCODING, self.encoding.map(|encoding| encoding.name().to_lowercase())),
        ];
        values.into_iter().filter_map(|(option, value)| Some((option.id.into(), value?))).collect()
    }

    /// These, then what they leave open of `earlier` and do not make senseless.
    pub(super) fn over(self, earlier: Self) -> Self {
        let encoding = self.encoding.or(earlier.encoding);
        if self.sheet.is_some() && self.sheet != earlier.sheet {
            return Self { encoding, ..self };
        }
        let (sheet, header) = (earlier.sheet, self.header.or(earlier.header));
        let are_columns_new = self.phrase.is_some() || self.categories.is_some();
        match self.hint {
            _ if are_columns_new => Self { sheet, header, encoding, ..self },
            Some(_) => Self { sheet, phrase: earlier.phrase, header, encoding, ..self },
            None => Self { sheet, header, encoding, ..earlier },
        }
    }

    /// Whether they speak of a second column, so that a file must be split to have one.
    pub(super) fn need_columns(&self) -> bool {
        let is_past_first = |pick: &Pick| *pick != Pick::Nothing && pick.place() != Some(0);
        self.categories == Some(true)
            || self.phrase.as_ref().is_some_and(is_past_first)
            || self.hint.as_ref().is_some_and(|pick| *pick != Pick::Nothing)
    }
}

impl Pick {
    pub(super) fn typed(&self) -> String {
        match self {
            Self::Typed(text) => text.clone(),
            Self::Place(place) => (place + 1).to_string(),
            Self::Nothing => NO_HINT.to_owned(),
        }
    }

    /// By its name, where that says which it is.
    pub(crate) fn named_among(self, names: &[(usize, &str)]) -> Self {
        let own = names.iter().find(|&&(place, _)| self == Self::Place(place)).map(|it| it.1);
        let is_unique = |own: &&str| names.iter().filter(|it| is_same_name(own, it.1)).count() == 1;
        own.filter(is_unique).map_or(self, |name| Self::Typed(name.to_owned()))
    }

    pub(crate) fn name(&self) -> Option<&str> {
        if let Self::Typed(name) = self { Some(name) } else { None }
    }

    pub(super) fn place(&self) -> Option<usize> {
        match self {
            Self::Typed(text) => text.parse::<usize>().ok()?.checked_sub(1),
            Self::Place(place) => Some(*place),
            Self::Nothing => None,
        }
    }
}

/// Whether a typed name is a sheet's or a column's, case and accents aside.
pub(super) fn is_same_name(typed: &str, title: &str) -> bool {
    let key = |text| {
        let fold = |character| Letter::new(character).map_or(character, char::from);
        tidy(text).chars().map(fold).collect::<String>()
    };
    !title.is_empty() && key(typed) == key(title)
}

fn encoding(label: &str) -> Option<&'static Encoding> {
    Encoding::for_label_no_replacement(label.as_bytes())
}

fn check_pick(typed: &str) -> Result<(), Message> {
    if ["", "0"].contains(&typed) {
        return Err(message!(
            "give a name, or a number from 1",
            "dê um nome, ou um número a partir de 1"
        ));
    }
    Ok(())
}

fn check_encoding(label: &str) -> Result<(), Message> {
    encoding(label).map(drop).ok_or_else(|| {
        let label = printable(label);
        message!(
            "\"{label}\" is no known encoding: use one such as utf-8, windows-1252 or macintosh",
            "\"{label}\" não é uma codificação conhecida: use utf-8, windows-1252, macintosh ou outra"
        )
    })
}
