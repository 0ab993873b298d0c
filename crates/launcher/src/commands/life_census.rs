//! `arcade life census FILE [--rule R]`

use std::io::{self, Write};

use clap::ArgMatches;
use game::typography::grouped;
use game::{Message, Text, tr};
use life_lab::{Object, Outcome, census};

use super::life_input::{self, Input};
use super::life_work::examine;
use super::printer::{Invocation, Printer};
use crate::failure::Failure;

pub(super) const COMMAND: Printer = Printer {
    parent: Some("life"),
    name: "census",
    about: Text::new(
        "Run a pattern until it settles, and count the objects that it leaves",
        "Roda um padrão até ele se estabilizar e conta os objetos que sobram",
    ),
    settings: life_input::SETTINGS,
    arguments: |command, _, lang| command.arg(life_input::file_argument(lang)),
    run,
};

fn run(args: &ArgMatches, call: &mut Invocation, out: &mut dyn Write) -> Result<(), Failure> {
    let input = Input::read(args, call)?;
    let outcome =
        examine(&input, call.lang(), |world, limits, watch| census(world, limits, watch))?;
    let why = match outcome {
        Outcome::Settled(census) => {
            writeln!(out, "settles: {}", census.settles)?;
            let mut rows = census.rows.iter();
            return Ok(
                rows.try_for_each(|row| print_row(row.places.len() as u64, &row.object, out))?
            );
        }
        Outcome::Growing { generations } => {
            writeln!(out, "settles: never")?;
            Message::build(|lang| {
                let generations = grouped(generations, lang);
                tr!(
                    lang,
                    "it does not settle: it keeps growing after {generations} generations",
                    "não se estabiliza: continua crescendo após {generations} gerações"
                )
            })
        }
        Outcome::Unsettled { generations } => {
            writeln!(out, "settles: unknown")?;
            Message::build(|lang| {
                let generations = grouped(generations, lang);
                tr!(
                    lang,
                    "it has not settled in {generations} generations, the limit for its size",
                    "não se estabilizou em {generations} gerações, o limite para o seu tamanho"
                )
            })
        }
    };
    call.warn(&why.about(&input.name));
    Ok(())
}

/// Always three columns, the same in every language.
pub(super) fn print_row(count: u64, object: &Object, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{count}\t{}\t{}", object.apgcode(), object.name().unwrap_or_default())
}
