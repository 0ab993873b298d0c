//! What the list readers have to say, in words.

use game::typography::grouped;
use game::{Lang, Message, Text, message, tr};

use crate::list::{Foreign, Header, MAX_BYTES, ReadError, Reason, Report, Skipped};
use crate::{Phrase, Unplayable};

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

impl Report {
    /// A line for each thing that was left out.
    pub fn notes(&self) -> Vec<Message> {
        let sheet = self
            .sheet
            .iter()
            .map(|name| message!("read only the sheet \"{name}\"", "só a aba \"{name}\" foi lida"));
        let skipped = (self.skipped.iter())
            .map(|(&reason, lines)| Message::build(|lang| skipped_note(reason, lines, lang)));
        sheet.chain(self.header.map(header_note)).chain(skipped).collect()
    }
}

fn header_note(Header { line, titles }: Header) -> Message {
    match titles {
        0 => message!("dropped the header at line {line}", "cabeçalho da linha {line} descartado"),
        1 => message!(
            "dropped the header at line {line} and the title row above it",
            "cabeçalho da linha {line} descartado, com a linha de título acima"
        ),
        _ => message!(
            "dropped the header at line {line} and the {titles} title rows above it",
            "cabeçalho da linha {line} descartado, com as {titles} linhas de título acima"
        ),
    }
}

fn skipped_note(reason: Reason, skipped: &Skipped, lang: Lang) -> String {
    let why = match reason {
        Reason::Unplayable(flaw) => flaw.message().get(lang).to_owned(),
        Reason::NoPhrase => tr!(lang, "a hint without a phrase", "dica sem frase"),
        Reason::Duplicate => tr!(lang, "duplicate", "repetição"),
    };
    let lines = skipped.first_lines.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    match (skipped.count, grouped(skipped.count - skipped.first_lines.len(), lang).as_str()) {
        (1, _) => tr!(lang, "skipped line {lines}: {why}", "linha {lines} ignorada: {why}"),
        (_, "0") => tr!(lang, "skipped lines {lines}: {why}", "linhas {lines} ignoradas: {why}"),
        (_, more) => tr!(
            lang,
            "skipped lines {lines} and {more} more: {why}",
            "linhas {lines} e mais {more} ignoradas: {why}"
        ),
    }
}

impl Unplayable {
    pub(crate) fn message(self) -> Message {
        match self {
            Self::NoLetters => message!("no letters", "sem letras"),
            Self::TooLong => {
                message!("more than {} characters", "mais de {} caracteres", Phrase::MAX_CHARS)
            }
            Self::Unreadable => message!("unreadable characters", "caracteres ilegíveis"),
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
                "an old Office file, or one with a password",
                "um arquivo antigo do Office, ou com senha",
            ),
            Self::Archive => Text::new("a compressed archive", "um arquivo compactado"),
            Self::Markup => Text::new("a web page or other XML", "uma página da web ou outro XML"),
            Self::Binary => Text::new("a binary file", "um arquivo binário"),
        }
    }
}
