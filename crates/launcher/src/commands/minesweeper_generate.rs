//! `arcade minesweeper generate [-d LEVEL] [--no-guess] [--count N]`

use std::io::Write;

use clap::{Arg, ArgMatches, Command, value_parser};
use game::host::Cartridge;
use game::{Game, Lang, Message, Rng, Text};
use minesweeper::solver::generate;
use minesweeper::{Minesweeper, Settings};
use rand::SeedableRng;

use super::Printer;
use crate::cli::{Failure, Invocation, setting_flag};

pub(super) const COMMAND: Printer = Printer {
    parent: Some("minesweeper"),
    name: "generate",
    about: Text::new(
        "Print boards: * is a mine, . is safe, S is the first reveal",
        "Gera tabuleiros: * é mina, . é casa segura, S é a primeira casa",
    ),
    arguments,
    run,
};

fn arguments(command: Command, _: &[Cartridge], lang: Lang) -> Command {
    let for_this_run = |mut setting: game::Setting| {
        setting.sticky = false;
        setting_flag(&setting, lang)
    };
    let count = Arg::new("count").long("count").value_name("N").value_parser(value_parser!(u64));
    let help = lang.pick("How many boards. [default: 1]", "Quantos tabuleiros. [padrão: 1]");
    command
        .args(Minesweeper::ABOUT.settings.iter().copied().map(for_this_run))
        .arg(count.allow_negative_numbers(true).help(help))
}

fn run(args: &ArgMatches, call: &mut Invocation, out: &mut dyn Write) -> Result<(), Failure> {
    call.apply_flags(Minesweeper::ABOUT.id, args)?;
    let settings: Settings = call.settings.of(Minesweeper::ABOUT).read()?;
    let plan = settings.plan().map_err(Failure::Usage)?;
    let mut rng = Rng::seed_from_u64(call.seeds.next());
    for index in 0..args.get_one::<u64>("count").copied().unwrap_or(1) {
        let board =
            generate(plan, plan.shape().centre(), &mut rng, || false).map_err(Message::from)?;
        write!(out, "{}{board}", if index == 0 { "" } else { "\n" })?;
    }
    Ok(())
}
