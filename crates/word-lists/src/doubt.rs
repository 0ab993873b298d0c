//! What a file leaves open, and the readings to choose from.

use encoding_rs::{Encoding, MACINTOSH, WINDOWS_1250, WINDOWS_1252};
use text::typography::{capitalised, printable};
use text::{Lang, Message, Text, message, tr};

use crate::survey::named;
use crate::{Flags, Mark};

/// A menu of more would not fit beside its question. A flag takes any.
const MOST_READINGS: usize = 8;

/// A way in which a file could be meant otherwise. Its words quote no entry, so a class may see them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    /// What is unclear, in lower case.
    pub cause: Message,
    /// The first is the one that was taken.
    pub readings: Vec<Reading>,
}

/// One answer to a [`Doubt`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// A few words in lower case.
    pub label: Message,
    /// What chooses it, and so settles the doubt.
    pub flags: Flags,
}

/// A sheet or a column from 0, with its title or an empty one.
pub(crate) type Titled<'a> = (usize, &'a Message);

impl Doubt {
    /// The doubt as a question, which the readings answer.
    pub fn question(&self) -> Message {
        Message::build(|lang| {
            let cause = capitalised(self.cause.get(lang));
            tr!(lang, "{cause}. How should it be read?", "{cause}. Como ler?")
        })
    }

    /// The doubt, what was done about it, and the flags for each reading.
    pub fn note(&self) -> Message {
        Message::build(|lang| {
            let mut readings = self.readings.iter().map(|reading| reading.with_flags(lang));
            let (cause, taken) = (self.cause.get(lang), readings.next().unwrap_or_default());
            let start = tr!(
                lang,
                "in doubt: {cause}. Taken: {taken}",
                "em dúvida: {cause}. Valeu: {taken}"
            );
            readings
                .fold(start, |note, other| tr!(lang, "{note}. Or: {other}", "{note}. Ou: {other}"))
        })
    }

    pub(crate) fn has_others(&self) -> bool {
        self.readings.len() > 1
    }

    fn new(cause: Message, readings: impl IntoIterator<Item = Reading>) -> Self {
        Self { cause, readings: readings.into_iter().take(MOST_READINGS).collect() }
    }

    pub(crate) fn of_sheets<'a>(sheets: impl Iterator<Item = Titled<'a>>) -> Self {
        let cause = message!("several sheets have entries", "várias abas têm itens");
        Self::new(cause, sheets.map(|it| Reading::of_place(Text::new("sheet", "aba"), "sheet", it)))
    }

    pub(crate) fn of_encoding(taken: &'static Encoding, rival: &'static Encoding) -> Self {
        let cause = message!(
            "some letters may have come out wrong",
            "algumas letras podem ter saído erradas"
        );
        let usual = [WINDOWS_1252, WINDOWS_1250, MACINTOSH].into_iter().filter(|&it| it != rival);
        let others = [rival].into_iter().chain(usual).filter(|&it| it != taken);
        let reading = |encoding: &'static Encoding| {
            let label = match encoding {
                it if it == WINDOWS_1252 => message!(
                    "it is in a Western European language",
                    "está em uma língua da Europa Ocidental"
                ),
                it if it == WINDOWS_1250 => message!(
                    "it is in a Central European language",
                    "está em uma língua da Europa Central"
                ),
                it if it == MACINTOSH => {
                    message!("it comes from an old Mac", "veio de um Mac antigo")
                }
                it => message!("it is in {}", "está em {}", it.name()),
            };
            Reading::new(label, &[("encoding", &encoding.name().to_lowercase())])
        };
        Self::new(cause, [taken].into_iter().chain(others).map(reading))
    }

    pub(crate) fn of_header(line: usize) -> Self {
        let cause = message!(
            "line {line} may be a header or a title",
            "a linha {line} pode ser um cabeçalho ou um título"
        );
        Self::new(
            cause,
            [
                Reading::new(message!("it is an entry", "é um item"), &[("header", "false")]),
                Reading::new(
                    message!("the entries start below it", "os itens começam abaixo dela"),
                    &[("header", "true")],
                ),
            ],
        )
    }

    /// With `may_part_entries`, the lines have so many that each may be a list.
    pub(crate) fn of_separator(mark: &Mark, may_part_entries: bool) -> Self {
        let sign = printable(mark.typed());
        let cause = message!(
            "lines have \"{sign}\", which may set a hint apart",
            "há linhas com \"{sign}\", que pode separar uma dica"
        );
        let hinted = Reading::new(
            message!("a hint follows \"{sign}\"", "a dica vem depois de \"{sign}\""),
            &[("separator", mark.typed())],
        );
        Self::new(
            cause,
            [Reading::whole_lines(), hinted]
                .into_iter()
                .chain(may_part_entries.then(|| Reading::parted(mark))),
        )
    }

    pub(crate) fn of_first_word() -> Self {
        let cause = message!(
            "the lines are all made alike, and may each be a word and its hint",
            "as linhas têm todas a mesma forma, e podem ser uma palavra e sua dica"
        );
        let hinted = Reading::new(
            message!("a hint follows the first word", "a dica vem depois da primeira palavra"),
            &[("separator", "space")],
        );
        Self::new(cause, [Reading::whole_lines(), hinted])
    }

    pub(crate) fn of_paired_lines() -> Self {
        let cause = message!(
            "every second line may be a hint",
            "as linhas podem alternar entre item e dica"
        );
        Self::new(
            cause,
            [
                Reading::new(
                    message!("each line is an entry", "cada linha é um item"),
                    &[("hint", "none")],
                ),
                Reading::new(
                    message!(
                        "each entry has its hint on the next line",
                        "a dica de cada item está na linha seguinte"
                    ),
                    &[("separator", "newline")],
                ),
            ],
        )
    }

    pub(crate) fn of_one_line(mark: &Mark, is_parted: bool) -> Self {
        let cause = message!(
            "it is one line, which may hold many entries",
            "é uma linha só, que pode ter vários itens"
        );
        let whole = Reading::new(
            message!("it is one entry", "é um item só"),
            &[("entry-separator", "none")],
        );
        let mut readings = [whole, Reading::parted(mark)];
        readings.rotate_left(is_parted.into());
        Self::new(cause, readings)
    }

    pub(crate) fn of_phrases<'a>(columns: impl Iterator<Item = Titled<'a>>) -> Self {
        let cause = message!(
            "nothing says which column has the words",
            "nada diz qual coluna tem as palavras"
        );
        let label = Text::new("the words are in column", "as palavras estão na coluna");
        Self::new(cause, columns.map(|it| Reading::of_place(label, "phrase", it)))
    }

    pub(crate) fn of_hints<'a>(columns: impl Iterator<Item = Titled<'a>>) -> Self {
        let cause = message!(
            "nothing says which column has the hints",
            "nada diz qual coluna tem as dicas"
        );
        let label = Text::new("the hints are in column", "as dicas estão na coluna");
        let none =
            Reading::new(message!("there are no hints", "não há dicas"), &[("hint", "none")]);
        let columns =
            columns.take(MOST_READINGS - 1).map(|it| Reading::of_place(label, "hint", it));
        Self::new(cause, columns.chain([none]))
    }

    pub(crate) fn of_grid(first: Titled<'_>) -> Self {
        let cause =
            message!("every column has single words", "todas as colunas têm palavras soltas");
        Self::new(
            cause,
            [
                Reading::new(
                    message!("every cell is an entry", "cada célula é um item"),
                    &[("categories", "true"), ("header", "false")],
                ),
                Reading::new(
                    message!(
                        "the first row names each column's category",
                        "a 1ª linha dá a categoria de cada coluna"
                    ),
                    &[("categories", "true")],
                ),
                Reading::of_place(
                    Text::new("the words are only in column", "as palavras estão só na coluna"),
                    "phrase",
                    first,
                ),
            ],
        )
    }

    pub(crate) fn of_glossary() -> Self {
        let cause = message!(
            "most headings have a few words under them",
            "a maioria dos títulos tem um texto curto embaixo"
        );
        Self::new(
            cause,
            [
                Reading::new(
                    message!(
                        "each heading is an entry, above its hint",
                        "cada título é um item, acima da dica"
                    ),
                    &[("hint", "2")],
                ),
                Reading::new(
                    message!(
                        "the entries are under the headings",
                        "os itens estão abaixo dos títulos"
                    ),
                    &[("hint", "none")],
                ),
            ],
        )
    }

    /// Records of JSON have a list under `key`.
    pub(crate) fn of_inner_list(key: &str) -> Self {
        let key = printable(key);
        let cause =
            message!("each record has a list, \"{key}\"", "cada registro tem uma lista, \"{key}\"");
        Self::new(
            cause,
            [
                Reading::new(
                    message!("each record is one entry", "cada registro é um item"),
                    &[("phrase", "1")],
                ),
                Reading::new(
                    message!("the entries are in those lists", "os itens estão nessas listas"),
                    &[("phrase", &key)],
                ),
            ],
        )
    }

    pub(crate) fn of_kind(phrases: usize) -> Self {
        let cause = message!(
            "this looks like a program, its data or running text, and not a list",
            "isto parece um programa, os dados dele ou um texto corrido, e não uma lista"
        );
        let label =
            message!("each line is an entry all the same", "cada linha é um item assim mesmo");
        Self::new(cause, [Reading::new(label, &[("phrase", &(phrases + 1).to_string())])])
    }
}

impl Reading {
    fn new(label: Message, flags: &[(&str, &str)]) -> Self {
        Self {
            label,
            flags: flags.iter().map(|&(flag, value)| (flag.into(), value.into())).collect(),
        }
    }

    fn of_place(label: Text, flag: &str, (place, title): Titled<'_>) -> Self {
        let label =
            Message::build(|lang| format!("{} {}", label.get(lang), named(place, title.get(lang))));
        Self::new(label, &[(flag, &(place + 1).to_string())])
    }

    fn whole_lines() -> Self {
        let label = message!("each line is one whole phrase", "cada linha é uma frase inteira");
        Self::new(label, &[("hint", "none")])
    }

    fn parted(mark: &Mark) -> Self {
        let sign = printable(mark.typed());
        let label =
            message!("\"{sign}\" stands between entries", "\"{sign}\" separa um item do outro");
        Self::new(label, &[("entry-separator", mark.typed())])
    }

    /// As a shell takes them.
    fn with_flags(&self, lang: Lang) -> String {
        let is_bare = |value: &str| {
            value.split('-').all(|it| !it.is_empty() && it.chars().all(char::is_alphanumeric))
        };
        let flag = |(flag, value): (&String, &String)| match printable(value).as_str() {
            "true" => format!("--{flag}"),
            "false" => format!("--{flag}=off"),
            value if is_bare(value) => format!("--{flag} {value}"),
            value => format!("--{flag} '{}'", value.replace('\'', "'\\''")),
        };
        let flags: Vec<_> = self.flags.iter().map(flag).collect();
        format!("{} ({})", self.label.get(lang), flags.join(" "))
    }
}
