//! `arcade words FILE`

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, ValueHint, value_parser};
use game::{File, KnownFile, Text};
use words::Options;
use words::list::{List, MAX_BYTES};

use super::file_flags::{file_choices, file_flags};
use super::printer::{Invocation, Printer};
use crate::failure::Failure;
use crate::files;
use crate::storage::{KnownFiles, Sighting};

const FILE_HELP: Text = Text::new(
    "Text, CSV, TSV, .xlsx, .xls, .ods, JSON, Anki, .dic, fortunes or KVTML, of up to 64 MiB; - is \
     standard input.",
    "Texto, CSV, TSV, .xlsx, .xls, .ods, JSON, Anki, .dic, fortune ou KVTML, de até 64 MiB; - é a \
     entrada padrão.",
);

pub(super) const COMMAND: Printer = Printer {
    parent: None,
    name: "words",
    about: Text::new(
        "Print the entries read from a word list",
        "Mostra os itens lidos de uma lista de palavras",
    ),
    settings: &[],
    arguments: |command, _, lang| {
        let file = Arg::new("file").value_name(lang.pick("FILE", "ARQUIVO")).required(true);
        let file = file.value_parser(value_parser!(PathBuf)).value_hint(ValueHint::FilePath);
        command.arg(file.help(FILE_HELP.get(lang))).args(file_flags(Some(Options::READING), lang))
    },
    run,
};

/// What the games know of a list. Its `id` is the note `list` of its entries in the history.
pub(super) fn known_list(path: &Path, file: &File, call: &Invocation) -> KnownFile {
    let seen = Sighting { path, file, reading: Options::READING, max_bytes: MAX_BYTES };
    let known = KnownFiles::of(&call.profile.store).look_up(&seen);
    known.map_err(|problem| call.warn_all([problem])).unwrap_or_default()
}

fn run(args: &ArgMatches, call: &mut Invocation, out: &mut dyn Write) -> Result<(), Failure> {
    let flags = file_choices(Some(Options::READING), args)?;
    let path = args.get_one::<PathBuf>("file").cloned().unwrap_or_default();
    let (file, name) = (files::read(&path, MAX_BYTES)?, files::shown(&path));
    let mut known = known_list(&path, &file, call);
    known.flags = flags;
    let list = List::open(&file, &known).map_err(|why| why.about(&name))?;
    let printed = list.entries().try_for_each(|entry| match entry.hint() {
        Some(hint) => writeln!(out, "{}\t{hint}", entry.phrase()),
        None => writeln!(out, "{}", entry.phrase()),
    });
    // The notes come last, where a long list does not scroll them away, and even after `| head`.
    let printed = printed.and_then(|()| out.flush());
    call.warn_all(list.notes().iter().map(|note| note.about(&name)));
    Ok(printed?)
}
