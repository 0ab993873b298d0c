//! `arcade life run FILE… -g N [-o OUT [--scale P] [--every K]] [--threads N] [--memory MIB] [--rule R] [--rules DIR]`

use std::io::{self, Write};
use std::ops::ControlFlow;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgMatches, Command};
use game::command::{Failure, Host, Place, Subcommand};
use game::typography::{grouped, printable};
use game::{Lang, Message, Text, tr};
use life_engine::{InstructionSet, Limits, StepError, Stepper, World};

use super::input::{self, Input};
use super::output::{self, Output};
use super::work::{number, number_flag, threads, why_stopped};

pub(super) const COMMAND: Subcommand = Subcommand {
    place: Place::UnderGame,
    name: "run",
    about: Text::new(
        "Advance a pattern or saved world, and print its population and bounds",
        "Avança um padrão ou mundo salvo e mostra a população e os limites",
    ),
    settings: &["memory", "rule", "rules", output::COLOURS],
    arguments,
    run,
};

fn arguments(command: Command, lang: Lang) -> Command {
    let generations = number_flag("generations").short('g').required(true).help(lang.pick(
        "How many generations to advance, such as 1000 or 2^30.",
        "Quantas gerações avançar, como 1000 ou 2^30.",
    ));
    let threads = number_flag("threads").help(lang.pick(
        "Threads for a large bounded world. [default: one for each core]",
        "Threads para um mundo limitado grande. [padrão: uma por núcleo]",
    ));
    // For benchmarks.
    let sets = PossibleValuesParser::new(InstructionSet::available().map(InstructionSet::name));
    let instructions = Arg::new("instructions").long("instructions").value_parser(sets).hide(true);
    command
        .args([input::file_argument(lang), generations])
        .args(output::arguments(lang))
        .args([threads, instructions])
}

fn run(args: &ArgMatches, host: &dyn Host, out: &mut dyn Write) -> Result<(), Failure> {
    let generations = number(args, "generations")?.unwrap_or_default();
    let threads = threads(args).map_err(Failure::Usage)?;
    let output = Output::of(args, host, generations)?;
    input::each(args, host, out, |Input { mut world, name, memory }, out| {
        let limits = Limits { memory, threads };
        let (mut stepper, first) = (stepper(args, limits), world.generation());
        let start = output.as_ref().is_some_and(Output::needs_start).then(|| world.clone());
        output.iter().try_for_each(|output| output.write_first(&mut world, &mut stepper, host))?;
        let rest = generations - (world.generation() - first);
        advance(stepper, &mut world, rest, host)
            .map_err(|error| stopped(error, &world, memory).about(name))?;

        let Some(output) = &output else { return Ok(print(&world, out)?) };
        // Neither a failed write nor a closed pipe costs the other result.
        let written = output.write_last((start.as_ref(), &world), limits, host, out);
        let printed =
            if output.is_piped() { print(&world, &mut host.stderr()) } else { print(&world, out) };
        written.and(printed.map_err(Failure::from))
    })
}

fn stepper(args: &ArgMatches, limits: Limits) -> Stepper {
    let typed = args.get_one::<String>("instructions").map(String::as_str);
    match InstructionSet::available().find(|set| typed == Some(set.name())) {
        Some(set) => Stepper::new(limits).with_instructions(set),
        None => Stepper::new(limits),
    }
}

fn advance(
    mut stepper: Stepper,
    world: &mut World,
    generations: u64,
    host: &dyn Host,
) -> Result<(), StepError> {
    let lang = host.lang();
    let mut bar = host.progress(generations);
    stepper.run_with(world, generations, |progress| {
        bar.show(progress.done(), &|| {
            let (done, all) = (grouped(progress.done(), lang), grouped(generations, lang));
            tr!(lang, "{done} of {all} generations", "{done} de {all} gerações")
        });
        ControlFlow::Continue(())
    })
}

fn stopped(error: StepError, world: &World, memory: usize) -> Message {
    let (generation, why) = (world.generation(), why_stopped(error, memory));
    Message::build(|lang| {
        let why = why.get(lang);
        tr!(
            lang,
            "stopped at generation {generation}: {why}",
            "parou na geração {generation}: {why}"
        )
    })
}

/// The same in every language, for scripts.
fn print(world: &World, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "rule: {}{}", printable(&world.automaton().to_string()), world.space())?;
    writeln!(out, "generation: {}", world.generation())?;
    writeln!(out, "population: {}", world.population())?;
    match world.bounds() {
        Some(b) => writeln!(out, "bounds: {} {} {} {}", b.left, b.top, b.width, b.height),
        None => writeln!(out, "bounds: none"),
    }
}
