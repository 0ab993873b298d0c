//! The player's own file: its flags, how it is known again, and reading it.

use game::typography::printable;
use game::{
    File, FileArgument, FileChoices, FileReading, FileUse, Kind, KnownFile, Library, Message,
    Setting, Text, message,
};
use word_lists::{Choices, Columns, List, MAX_BYTES, Pick, Source};

use crate::Fingerprint;

/// The `--list` flag.
pub const LIST: FileArgument = FileArgument {
    flag: Some("list"),
    help: Text::new(
        "Your own list: a spreadsheet, a document, a text file, or the name of a list that you kept",
        "Sua própria lista: uma planilha, um documento, um texto, ou o nome de uma lista guardada",
    ),
    max_bytes: MAX_BYTES,
    usage: FileUse::Throughout,
};

/// How that list is known again, and the flags that say how to read it.
pub const READING: FileReading = FileReading { options: OPTIONS, marks: phrases_of };

/// The folder of the lists that were made in the editor.
pub const KEPT_LISTS: &str = "lists";

/// A file, with the one that belongs beside it.
#[derive(Debug)]
pub(crate) struct ListFile {
    pub(crate) file: File,
    companion: Option<File>,
}

impl ListFile {
    pub(crate) fn new(file: File, library: &Library) -> Self {
        let companion = Source::companion(&file.name).and_then(|name| library.find(&name).ok());
        Self { file, companion }
    }

    pub(crate) fn source(&self) -> Source<'_> {
        let companion = self.companion.as_ref().map(|it| &it.bytes[..]);
        Source { companion, ..Source::new(&self.file.name, &self.file.bytes) }
    }

    /// Reads it as its flags say, and else as was chosen for it before.
    pub(crate) fn open(&self, known: &KnownFile) -> Result<List, Message> {
        Ok(List::open(self.source(), &known.flags, known.remembered.as_ref())?)
    }

    /// Reads it as a save says; `None` if that no longer gives a list.
    pub(crate) fn reopen(&self, choices: &FileChoices) -> Option<List> {
        List::open(self.source(), choices, None).and_then(List::playable).ok()
    }
}

/// A table that is taken cell by cell for want of a better reading is known by its first column, as
/// stored sketches have it.
fn phrases_of(file: &File) -> Vec<u64> {
    let marks = |list: List| -> Vec<_> {
        list.entries().map(|entry| Fingerprint::of(entry.phrase()).scattered()).collect()
    };
    let Ok(list) = List::read(&file.name, &file.bytes) else { return Vec::new() };
    let is_table_in_doubt =
        !list.doubts.is_empty() && matches!(list.survey.columns, Columns::Categories(None));
    let all = marks(list);
    let column = Choices { phrase: Some(Pick::Place(0)), ..Choices::default() };
    let source = Source::new(&file.name, &file.bytes);
    let first = is_table_in_doubt.then(|| List::read_as(source, column).ok()).flatten().map(marks);
    first.filter(|first| !first.is_empty() && all.starts_with(first)).unwrap_or(all)
}

/// The flags, whose ids are also the keys of stored choices.
const OPTIONS: &[Setting] =
    &[SHEET, PHRASE, HINT, SEPARATOR, ENTRY_SEPARATOR, HEADER, HEADINGS, CATEGORIES, ENCODING];

const COLUMN: Text = Text::new("COLUMN", "COLUNA");
const NAME_OR_NUMBER: Kind = Kind::Text { default: "", check: check_pick };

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
const MARK: Kind = Kind::Text { default: "", check: check_mark };
const SEPARATOR: Setting = Setting::new(
    "separator",
    Text::new("TEXT", "TEXTO"),
    Text::new(
        "What stands between a phrase and its hint: any text, tab, space or newline.",
        "O que fica entre a frase e a dica: qualquer texto, tab, space ou newline.",
    ),
    MARK,
);
const ENTRY_SEPARATOR: Setting = Setting::new(
    "entry-separator",
    Text::new("TEXT", "TEXTO"),
    Text::new(
        "What stands between the entries of one line: any text, tab, space or none.",
        "O que fica entre os itens de uma linha: qualquer texto, tab, space ou none.",
    ),
    MARK,
);
const HEADINGS: Setting = Setting::new(
    "headings",
    Text::same("BOOL"),
    Text::new(
        "Headings, comments and the text around a list are entries too.",
        "Títulos, comentários e o texto em volta da lista também são itens.",
    ),
    Kind::Toggle { default: false },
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

fn check_pick(typed: &str) -> Result<(), Message> {
    if ["", "0"].contains(&typed) {
        return Err(message!(
            "give a name, or a number from 1",
            "dê um nome, ou um número a partir de 1"
        ));
    }
    Ok(())
}

fn check_mark(typed: &str) -> Result<(), Message> {
    if typed.is_empty() {
        return Err(message!(
            "give some text, or the word tab or space",
            "dê um texto, ou a palavra tab ou space"
        ));
    }
    Ok(())
}

fn check_encoding(label: &str) -> Result<(), Message> {
    encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(drop).ok_or_else(|| {
        let label = printable(label);
        message!(
            "\"{label}\" is no known encoding: use one such as utf-8, windows-1252 or macintosh",
            "\"{label}\" não é uma codificação conhecida: use utf-8, windows-1252, macintosh ou outra"
        )
    })
}
