//! `arcade minesweeper generate [-d LEVEL] [--no-guess] [--count N]`

use std::io::Write;

use clap::{Arg, ArgMatches, Command, value_parser};
use game::host::Cartridge;
use game::{Game, Lang, Message, Rng, Text};
use minesweeper::solver::generate;
use minesweeper::{Minesweeper, Settings};
use rand::SeedableRng;

use super::printer::{Invocation, Printer};
use crate::failure::Failure;

pub(super) const COMMAND: Printer = Printer {
    parent: Some("minesweeper"),
    name: "generate",
    about: Text::new(
        "Print boards: * is a mine, . is safe, S is the first reveal",
        "Gera tabuleiros: * é mina, . é casa segura, S é a primeira casa",
    ),
    settings: &["difficulty", "no-guess", "rows", "columns", "mines"],
    arguments,
    run,
};

fn arguments(command: Command, _: &[Cartridge], lang: Lang) -> Command {
    let count = Arg::new("count").long("count").value_name("N").value_parser(value_parser!(u64));
    let help = lang.pick("How many boards. [default: 1]", "Quantos tabuleiros. [padrão: 1]");
    command.arg(count.allow_negative_numbers(true).help(help))
}

fn run(args: &ArgMatches, call: &mut Invocation, out: &mut dyn Write) -> Result<(), Failure> {
    let settings: Settings = call.profile.settings.of(Minesweeper::ABOUT).read()?;
    let plan = settings.plan().map_err(Failure::Usage)?;
    let mut rng = Rng::seed_from_u64(call.terms.seeds.next());
    for index in 0..args.get_one::<u64>("count").copied().unwrap_or(1) {
        let board =
            generate(plan, plan.shape().centre(), &mut rng, || false).map_err(Message::from)?;
        write!(out, "{}{board}", if index == 0 { "" } else { "\n" })?;
    }
    Ok(())
}
