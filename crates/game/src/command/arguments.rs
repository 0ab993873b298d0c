//! Arguments that several commands take.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, value_parser};

use super::Failure;
use crate::typography::printable;
use crate::{FileChoices, FileReading, Kind, Lang, Message, Setting};

const FILE: &str = "file";

/// A required file, which [`file_path`] gives back.
pub fn file_argument(lang: Lang) -> Arg {
    let file = Arg::new(FILE).value_name(lang.pick("FILE", "ARQUIVO"));
    file.required(true).value_parser(value_parser!(PathBuf))
}

/// The value of a [`file_argument`].
pub fn file_path(args: &ArgMatches) -> &Path {
    args.get_one::<PathBuf>(FILE).map_or(Path::new("-"), PathBuf::as_path)
}

/// The values of a [`file_argument`] that takes several.
pub fn file_paths(args: &ArgMatches) -> impl Iterator<Item = &PathBuf> {
    args.get_many(FILE).into_iter().flatten()
}

/// Whether `path` means standard input.
pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// How errors name a file.
pub fn shown(path: &Path) -> String {
    if is_stdin(path) { "stdin".to_owned() } else { printable(&path.to_string_lossy()) }
}

/// A flag without a value.
pub fn switch(id: &'static str, help: &'static str) -> Arg {
    Arg::new(id).long(id).action(ArgAction::SetTrue).help(help)
}

/// Makes a flag mean `true` alone, and take another value only after `=`.
pub fn toggle(flag: Arg) -> Arg {
    flag.value_name("BOOL").num_args(0..=1).require_equals(true).default_missing_value("true")
}

/// `--csv`.
pub fn csv_flag(lang: Lang) -> Arg {
    switch("csv", lang.pick("As CSV, for a spreadsheet.", "Em CSV, para uma planilha."))
}

/// The flags that say how to read a file. They have no default to show: without them, the
/// file decides.
pub fn file_flags(reading: Option<FileReading>, lang: Lang) -> impl Iterator<Item = Arg> {
    options(reading).map(move |option| {
        let flag = Arg::new(option.id).long(option.id).help(option.help.get(lang));
        match option.kind {
            Kind::Toggle { .. } => toggle(flag),
            // A separator may be `->`.
            _ => flag.value_name(option.label.get(lang)).allow_hyphen_values(true),
        }
    })
}

/// The values of the [`file_flags`] that were given.
pub fn choices_of(reading: Option<FileReading>, args: &ArgMatches) -> Result<FileChoices, Failure> {
    let given = |option: &Setting| {
        let refuse = |why: Message| Failure::Usage(why.about(format!("--{}", option.id)));
        let value = option.parse(args.get_one::<String>(option.id)?).map_err(refuse);
        Some(value.map(|value| (option.id.to_owned(), value.to_string())))
    };
    options(reading).filter_map(given).collect()
}

fn options(reading: Option<FileReading>) -> impl Iterator<Item = &'static Setting> {
    reading.into_iter().flat_map(|reading| reading.options)
}
