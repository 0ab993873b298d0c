//! Why a file gave no list, and the way out.

use game::{Message, Text, message, tr};

use super::Report;

/// The largest file that is read, in bytes.
pub const MAX_BYTES: u64 = 64 << 20;

/// Why a file gave no list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// It is larger than [`MAX_BYTES`], or unpacks to far more.
    #[error("too large")]
    TooLarge,
    /// It is a file of another kind.
    #[error("not a word list: {0:?}")]
    Foreign(Foreign),
    /// It is a workbook that cannot be opened.
    #[error("damaged workbook")]
    DamagedWorkbook,
    /// It is KVTML whose XML is broken.
    #[error("damaged KVTML at line {line}")]
    DamagedKvtml {
        /// Where the XML stops making sense, from 1.
        line: usize,
    },
    /// It was read, and nothing in it can be played.
    #[error("nothing playable")]
    NothingPlayable(Report),
}

/// Kinds of file that get mistaken for a word list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foreign {
    /// A PDF.
    Pdf,
    /// A picture.
    Image,
    /// A word processor's document.
    Document,
    /// A spreadsheet of a kind that is not read, such as Apple's.
    OtherSpreadsheet,
    /// An Office file that is no workbook, or one with a password.
    OldOffice,
    /// A compressed archive.
    Archive,
    /// A web page, or XML that is not KVTML.
    Markup,
    /// Anything else that is not text.
    Binary,
}

impl ReadError {
    /// The cause and the way out, to follow the file's name.
    pub fn message(&self) -> Message {
        match self {
            Self::TooLarge => message!(
                "the list is larger than the limit of {} MiB; split it",
                "a lista passa do limite de {} MiB; divida-a",
                MAX_BYTES >> 20
            ),
            Self::Foreign(kind) => Message::build(|lang| {
                let kind = kind.name().get(lang);
                tr!(
                    lang,
                    "this is {kind}; save the list as text, CSV or .xlsx",
                    "isto é {kind}; salve a lista como texto, CSV ou .xlsx"
                )
            }),
            Self::DamagedWorkbook => message!(
                "the workbook is damaged; save it again as .xlsx or CSV",
                "a planilha está danificada; salve-a de novo como .xlsx ou CSV"
            ),
            Self::DamagedKvtml { line } => message!(
                "line {line}: the KVTML is damaged; mend it or export it again",
                "linha {line}: o KVTML está danificado; corrija-o ou exporte-o de novo"
            ),
            Self::NothingPlayable(report) => Message::build(|lang| {
                let notes: Vec<_> =
                    report.notes().iter().map(|note| note.get(lang).to_owned()).collect();
                let cause = if notes.is_empty() {
                    tr!(lang, "it is empty", "está vazio")
                } else {
                    notes.join("; ")
                };
                tr!(
                    lang,
                    "nothing to play ({cause}); write one word or phrase a line",
                    "nada para jogar ({cause}); escreva uma palavra ou frase por linha"
                )
            }),
        }
    }
}

impl Foreign {
    fn name(self) -> Text {
        match self {
            Self::Pdf => Text::new("a PDF", "um PDF"),
            Self::Image => Text::new("a picture", "uma imagem"),
            Self::Document => {
                Text::new("a word processor document", "um documento de editor de texto")
            }
            Self::OtherSpreadsheet => {
                Text::new("another kind of spreadsheet", "outro tipo de planilha")
            }
            Self::OldOffice => Text::new(
                "an Office document, or a workbook with a password",
                "um documento do Office, ou uma planilha com senha",
            ),
            Self::Archive => Text::new("a compressed archive", "um arquivo compactado"),
            Self::Markup => Text::new("a web page or other XML", "uma página da web ou outro XML"),
            Self::Binary => Text::new("a binary file", "um arquivo binário"),
        }
    }
}
