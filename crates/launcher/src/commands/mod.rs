//! The commands that only print, a file each.

mod completions;
mod daily;
mod file_flags;
mod history;
mod life_census;
mod life_identify;
mod life_input;
mod life_output;
mod life_run;
mod life_search;
mod life_work;
mod minesweeper_analyse;
mod minesweeper_generate;
mod minesweeper_solve;
mod paths;
mod players;
mod printer;
mod records;
mod report;
mod saves;
mod words;

pub(crate) use daily::{DATE, date_flag};
pub(crate) use file_flags::{file_choices, file_flags};
pub(crate) use printer::{Invocation, Printer};
pub(crate) use records::print_records;

#[rustfmt::skip]
pub(crate) const PRINTERS: &[Printer] = &[
    life_run::COMMAND,
    life_identify::COMMAND,
    life_census::COMMAND,
    life_search::COMMAND,
    minesweeper_solve::COMMAND,
    minesweeper_generate::COMMAND,
    minesweeper_analyse::COMMAND,
    daily::COMMAND,
    history::COMMAND,
    players::COMMAND,
    words::COMMAND,
    report::COMMAND,
    saves::COMMAND,
    paths::COMMAND,
    completions::COMMAND,
];
