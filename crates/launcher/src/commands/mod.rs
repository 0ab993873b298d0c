//! The commands that only print, a file each.

mod completions;
mod life_run;
mod minesweeper_generate;
mod minesweeper_solve;
mod paths;
mod records;
mod saves;
mod words;

use std::io::Write;

use clap::{ArgMatches, Command};
use game::host::Cartridge;
use game::{Lang, Text};

pub(crate) use records::print_records;

use crate::cli::{Failure, Invocation, subcommand};

#[rustfmt::skip]
const PRINTERS: &[Printer] = &[
    life_run::COMMAND,
    minesweeper_solve::COMMAND,
    minesweeper_generate::COMMAND,
    words::COMMAND,
    saves::COMMAND,
    paths::COMMAND,
    completions::COMMAND,
];

/// A command that prints.
pub(crate) struct Printer {
    /// The game whose subcommand it is.
    parent: Option<&'static str>,
    name: &'static str,
    about: Text,
    /// Adds its arguments.
    arguments: fn(Command, &[Cartridge], Lang) -> Command,
    pub(crate) run: fn(&ArgMatches, &mut Invocation, &mut dyn Write) -> Result<(), Failure>,
}

pub(crate) fn find(parent: Option<&str>, name: &str) -> Option<&'static Printer> {
    PRINTERS.iter().find(|printer| printer.parent == parent && printer.name == name)
}

/// The definitions of the commands under a game, or at the top.
pub(crate) fn under(parent: Option<&str>, games: &[Cartridge], lang: Lang) -> Vec<Command> {
    let define = |p: &Printer| (p.arguments)(subcommand(p.name, p.about, lang), games, lang);
    PRINTERS.iter().filter(|printer| printer.parent == parent).map(define).collect()
}
