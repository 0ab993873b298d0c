//! `arcade minesweeper generate [-d LEVEL] [--no-guess] [--count N | --mbf]`

use std::io::Write;

use clap::{Arg, ArgMatches, Command, value_parser};
use game::command::{Failure, Host, Place, Stream, Subcommand, switch};
use game::{Lang, Message, Rng, Text, message};
use minesweeper_core::solver::generate;
use rand::SeedableRng;

use crate::play::Settings;

pub(super) const COMMAND: Subcommand = Subcommand {
    place: Place::UnderGame,
    name: "generate",
    about: Text::new(
        "Print boards: * is a mine, . is safe, S is the first reveal",
        "Gera tabuleiros: * é mina, . é casa segura, S é a primeira casa",
    ),
    settings: &["difficulty", "no-guess", "first-click", "rows", "columns", "mines"],
    arguments,
    run,
};

fn arguments(command: Command, lang: Lang) -> Command {
    let count = Arg::new("count").long("count").value_name("N").value_parser(value_parser!(u64));
    let help = lang.pick("How many boards. [default: 1]", "Quantos tabuleiros. [padrão: 1]");
    let mbf = switch(
        "mbf",
        lang.pick(
            "Write one board as MBF, for other programs. The first reveal is the middle cell.",
            "Grava um tabuleiro em MBF, para outros programas. A primeira casa é a do meio.",
        ),
    );
    command.arg(count.allow_negative_numbers(true).help(help)).arg(mbf.conflicts_with("count"))
}

fn run(args: &ArgMatches, host: &dyn Host, out: &mut dyn Write) -> Result<(), Failure> {
    let settings: Settings = host.settings().read()?;
    let plan = settings.plan().map_err(Failure::Usage)?;
    let mut rng = Rng::seed_from_u64(host.seed());
    let mut board =
        || generate(plan, plan.shape().centre(), &mut rng, || false).map_err(Message::from);
    if args.get_flag("mbf") {
        if host.is_terminal(Stream::Out) {
            return Err(Failure::Usage(message!(
                "MBF is not text: send it to a file, as with > board.mbf",
                "MBF não é texto: mande-o para um arquivo, com > tabuleiro.mbf"
            )));
        }
        return Ok(out.write_all(&board()?.to_mbf())?);
    }
    for index in 0..args.get_one::<u64>("count").copied().unwrap_or(1) {
        write!(out, "{}{}", if index == 0 { "" } else { "\n" }, board()?)?;
    }
    Ok(())
}
