//! A game's subcommands, such as `arcade life run`. They reach files and the terminal only
//! through a [`Host`].

mod arguments;
mod csv;
mod failure;
mod host;

use std::io::Write;

pub use arguments::{
    choices_of, csv_flag, file_argument, file_flags, file_path, file_paths, is_stdin, shown,
    switch, toggle,
};
use clap::{ArgMatches, Command};
pub use csv::{inert, write_csv};
pub use failure::Failure;
pub use host::{Host, Progress, Stream};

use crate::{Lang, Text};

/// A command that a game adds to the program.
#[derive(Clone, Copy, Debug)]
pub struct Subcommand {
    /// Its name on the command line.
    pub name: &'static str,
    /// Whether the game's name goes before it.
    pub place: Place,
    /// A line for the help.
    pub about: Text,
    /// The ids of the game's settings that it heeds. Each is a flag, before its name or after it;
    /// the flag of any other is refused.
    pub settings: &'static [&'static str],
    /// Adds its other arguments.
    pub arguments: fn(Command, Lang) -> Command,
    /// Runs it. The writer is standard output.
    pub run: fn(&ArgMatches, &dyn Host, &mut dyn Write) -> Result<(), Failure>,
}

/// Where a [`Subcommand`] stands on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// As in `arcade life run`.
    UnderGame,
    /// As in `arcade words`, for one that serves several games.
    Top,
}
