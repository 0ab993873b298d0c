//! `arcade minesweeper solve FILE --mines N`

use std::io::Write;
use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command, value_parser};
use game::host::Cartridge;
use game::{Lang, Message, Text, decode_text, message};
use minesweeper::rules::Cell;
use minesweeper::solver::{Analysis, Effort, Position};

use super::printer::{Invocation, Printer};
use crate::failure::Failure;
use crate::files;

/// Ample for the largest board, however it is spaced and encoded.
const MAX_BYTES: u64 = 4 << 20;

pub(super) const COMMAND: Printer = Printer {
    parent: Some("minesweeper"),
    name: "solve",
    about: Text::new(
        "Print a position's best move, and each cell's chance of a mine",
        "Mostra a melhor jogada de uma posição e a chance de mina em cada casa",
    ),
    settings: &[],
    arguments,
    run,
};

fn arguments(command: Command, _: &[Cartridge], lang: Lang) -> Command {
    let file = Arg::new("file").value_name(lang.pick("FILE", "ARQUIVO")).help(lang.pick(
        "A row per line: ? covered, F flagged, 0 to 8 open. - is standard input.",
        "Uma fileira por linha: ? fechada, F bandeira, 0 a 8 aberta. - é a entrada padrão.",
    ));
    let mines = Arg::new("mines").long("mines").value_name("N").help(lang.pick(
        "The mines on the whole board, flagged or not.",
        "O total de minas do tabuleiro, com ou sem bandeira.",
    ));
    command
        .arg(file.required(true).value_parser(value_parser!(PathBuf)))
        .arg(mines.required(true).allow_negative_numbers(true).value_parser(value_parser!(u16)))
}

fn run(args: &ArgMatches, call: &mut Invocation, out: &mut dyn Write) -> Result<(), Failure> {
    let path = args.get_one::<PathBuf>("file").cloned().unwrap_or_default();
    let mines = args.get_one::<u16>("mines").copied().unwrap_or_default();
    let file = files::read(&path, MAX_BYTES)?;
    let analysis = analyse(&file.bytes, mines).map_err(|why| why.about(files::shown(&path)))?;
    if !analysis.is_exact() {
        call.warn(&message!(
            "the position is too tangled to count: these figures are estimates",
            "a posição é complicada demais para contar: estes valores são estimativas"
        ));
    }
    match analysis.best().map(Cell::ordinal) {
        Some((row, column)) => writeln!(out, "best: {row} {column}")?,
        None => writeln!(out, "best: none")?,
    }
    let percent = |&cell: &Cell| match analysis.chance(cell) {
        Some(chance) => format!("{:.1}", chance.probability() * 100.0),
        None => "-".to_owned(),
    };
    let cells: Vec<Cell> = analysis.shape().cells().collect();
    for row in cells.chunk_by(|a, b| a.row == b.row) {
        writeln!(out, "{}", row.iter().map(percent).collect::<Vec<_>>().join(" "))?;
    }
    Ok(())
}

fn analyse(bytes: &[u8], mines: u16) -> Result<Analysis, Message> {
    Ok(Position::read(&decode_text(bytes), mines.into())?.analyse(Effort::Thorough)?)
}
