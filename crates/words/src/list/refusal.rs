//! Every reason why a file gives no list. [`ReadError`] was released with fewer, and cannot grow.

use game::typography::printable;
use game::{Message, message, tr};

use super::{Foreign, Pick, ReadError, Report, Survey};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Read(ReadError),
    /// A program, its settings or its log.
    Code,
    /// Paragraphs, broken into lines wherever they were full.
    Prose,
    DamagedJson {
        line: usize,
    },
    /// The XML declares an encoding that is not known.
    UnknownEncoding(String),
    /// A choice does not fit the file.
    Unfit(Message),
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        Self::Read(error)
    }
}

impl Refusal {
    pub(super) fn no_sheet(pick: &Pick, survey: &Survey) -> Self {
        let typed = printable(&pick.typed());
        Self::Unfit(Message::build(|lang| {
            match survey.sheets_named(0..survey.sheets.len(), lang).as_str() {
                "" => tr!(
                    lang,
                    "there is no sheet \"{typed}\": only a workbook has sheets",
                    "não há aba \"{typed}\": só uma planilha tem abas"
                ),
                sheets => tr!(
                    lang,
                    "there is no sheet \"{typed}\"; choose from {sheets}",
                    "não há aba \"{typed}\"; escolha entre {sheets}"
                ),
            }
        }))
    }

    pub(super) fn no_column(pick: &Pick, survey: &Survey) -> Self {
        let typed = printable(&pick.typed());
        Self::Unfit(Message::build(|lang| {
            let columns = survey.columns_named(survey.on_offer(), lang);
            tr!(
                lang,
                "there is no column \"{typed}\"; choose from {columns}",
                "não há coluna \"{typed}\"; escolha entre {columns}"
            )
        }))
    }

    pub(super) fn same_column() -> Self {
        Self::Unfit(message!(
            "the hints would be the phrases themselves; choose another column",
            "as dicas seriam as próprias frases; escolha outra coluna"
        ))
    }

    /// The cause and the way out, to follow the file's name.
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::Read(error) => error.message(),
            Self::Code => message!(
                "this looks like a program or its data, not a list; write one word or phrase a \
                 line, or read it anyway with --phrase 1",
                "isto parece um programa ou os dados dele, e não uma lista; escreva uma palavra \
                 ou frase por linha, ou leia assim mesmo com --phrase 1"
            ),
            Self::Prose => message!(
                "this looks like running text, not a list; write one word or phrase a line, or \
                 read it anyway with --phrase 1",
                "isto parece um texto corrido, e não uma lista; escreva uma palavra ou frase por \
                 linha, ou leia assim mesmo com --phrase 1"
            ),
            Self::DamagedJson { line } => message!(
                "line {line}: the JSON is damaged; mend it or export it again",
                "linha {line}: o JSON está danificado; corrija-o ou exporte-o de novo"
            ),
            Self::UnknownEncoding(label) => message!(
                "it declares the unknown encoding \"{label}\"; name another with --encoding",
                "ele declara a codificação desconhecida \"{label}\"; indique outra com --encoding"
            ),
            Self::Unfit(why) => why.clone(),
        }
    }

    /// The nearest of the released errors.
    pub(super) fn released(self) -> ReadError {
        match self {
            Self::Read(error) => error,
            Self::Code | Self::DamagedJson { .. } => ReadError::Foreign(Foreign::Markup),
            Self::Prose => ReadError::Foreign(Foreign::Document),
            Self::UnknownEncoding(_) => ReadError::DamagedKvtml { line: 1 },
            Self::Unfit(_) => ReadError::NothingPlayable(Report::default()),
        }
    }
}
