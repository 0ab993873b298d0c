//! `arcade life run FILE -g N [-o OUT] [--threads N] [--memory MIB]`

use std::io::Write;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::{Arg, ArgMatches, Command, value_parser};
use game::host::Cartridge;
use game::typography::{grouped, printable};
use game::{Game, Lang, Message, Text, message, tr};
use indicatif::{ProgressBar, ProgressStyle};
use life::{Explain, Life};
use life_engine::{Format, Limits, MAX_FILE_BYTES, Rule, StepError, Stepper, World};
use serde::Deserialize;

use super::printer::{Invocation, Printer};
use crate::failure::Failure;
use crate::files;
use crate::storage::{SaveFile, check_writable, write_atomically};

pub(super) const COMMAND: Printer = Printer {
    parent: Some("life"),
    name: "run",
    about: Text::new(
        "Advance a pattern or saved world, and print its population and bounds",
        "Avança um padrão ou mundo salvo e mostra a população e os limites",
    ),
    settings: &["memory", "rule"],
    arguments,
    run,
};

/// A shorter run shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);

fn arguments(command: Command, _: &[Cartridge], lang: Lang) -> Command {
    let path = |id, name| Arg::new(id).value_name(name).value_parser(value_parser!(PathBuf));
    let number = |id| Arg::new(id).long(id).value_name("N").allow_negative_numbers(true);
    let file = path("file", lang.pick("FILE", "ARQUIVO")).required(true).help(lang.pick(
        "A pattern file or a saved world; - is standard input.",
        "Um arquivo de padrão ou um mundo salvo; - é a entrada padrão.",
    ));
    let generations = number("generations").short('g').required(true).help(lang.pick(
        "How many generations to advance, such as 1000 or 2^30.",
        "Quantas gerações avançar, como 1000 ou 2^30.",
    ));
    let output =
        path("output", lang.pick("OUT", "SAÍDA")).short('o').long("output").help(lang.pick(
            "Write the result as RLE (.rle), plaintext (.cells) or macrocell (.mc).",
            "Grava o resultado como RLE (.rle), plaintext (.cells) ou macrocell (.mc).",
        ));
    let threads = number("threads").help(lang.pick(
        "Threads for a large bounded world. [default: one for each core]",
        "Threads para um mundo limitado grande. [padrão: uma por núcleo]",
    ));
    command.args([file, generations, output, threads])
}

fn run(args: &ArgMatches, call: &mut Invocation, out: &mut dyn Write) -> Result<(), Failure> {
    let generations = generations(args).map_err(Failure::Usage)?;
    let limits = limits(args, call)?;
    let output = args.get_one::<PathBuf>("output").map(|path| Output::at(path)).transpose()?;
    let path = args.get_one::<PathBuf>("file").map_or(Path::new("-"), PathBuf::as_path);

    let mut world = read(path)?;
    if call.flags.contains(&"rule") {
        let typed = call.profile.settings.of(Life::ABOUT).get("rule").map(ToString::to_string);
        let rule = typed.unwrap_or_default().parse::<Rule>();
        world.set_rule(rule.map_err(|error| Failure::Usage(error.explain()))?);
    }
    advance(&mut world, generations, limits, call.lang())
        .map_err(|error| stopped(error, &world, limits).about(files::shown(path)))?;

    // Neither a failed write nor a closed pipe costs the other result.
    let written = output.map_or(Ok(()), |output| output.write(&world));
    written.and(print(&world, out).map_err(Failure::from))
}

fn generations(args: &ArgMatches) -> Result<u64, Message> {
    let typed = args.get_one::<String>("generations").map_or("", String::as_str);
    life::parse_generations(typed).ok_or_else(|| {
        let typed = printable(typed);
        message!(
            "--generations: \"{typed}\" is not a whole number below 2^64, such as 1000 or 2^30",
            "--generations: \"{typed}\" não é um número inteiro abaixo de 2^64, como 1000 ou 2^30"
        )
    })
}

fn limits(args: &ArgMatches, call: &Invocation) -> Result<Limits, Failure> {
    #[derive(Deserialize)]
    struct Settings {
        /// In MiB.
        memory: usize,
    }
    let settings: Settings = call.profile.settings.of(Life::ABOUT).read()?;
    let mut limits =
        Limits { memory: settings.memory.saturating_mul(1 << 20), ..Limits::default() };
    if let Some(typed) = args.get_one::<String>("threads") {
        limits.threads = typed.parse::<NonZeroUsize>().map_err(|_| {
            let typed = printable(typed);
            Failure::Usage(message!(
                "--threads: \"{typed}\" is not a whole number from 1 up",
                "--threads: \"{typed}\" não é um número inteiro maior que 0"
            ))
        })?;
    }
    Ok(limits)
}

fn read(path: &Path) -> Result<World, Failure> {
    let (bytes, name) = (files::read(path, MAX_FILE_BYTES as u64)?.bytes, files::shown(path));
    let world = if SaveFile::looks_like(&bytes) {
        life::world_from_save(SaveFile::parse(Path::new(&name), &bytes, Life::ABOUT.id)?.state)
    } else {
        World::decode(&bytes).map_err(|error| error.explain())
    };
    Ok(world.map_err(|why| why.about(name))?)
}

fn advance(
    world: &mut World,
    generations: u64,
    limits: Limits,
    lang: Lang,
) -> Result<(), StepError> {
    let (start, mut bar) = (Instant::now(), None);
    let outcome = Stepper::new(limits).advance_with(world, generations, |progress| {
        if start.elapsed() >= PATIENCE {
            let bar = bar.get_or_insert_with(|| progress_bar(generations, start));
            let (done, all) = (grouped(progress.done(), lang), grouped(generations, lang));
            bar.set_position(progress.done());
            bar.set_message(tr!(lang, "{done} of {all} generations", "{done} de {all} gerações"));
        }
        ControlFlow::Continue(())
    });
    if let Some(bar) = bar {
        bar.finish_and_clear();
    }
    outcome
}

/// Draws on standard error, and only if that is a terminal. It gives no estimate of the time left,
/// because a regular pattern speeds up as it goes.
fn progress_bar(generations: u64, start: Instant) -> ProgressBar {
    let style = ProgressStyle::with_template("[{wide_bar}] {msg} {elapsed:>3}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
    ProgressBar::new(generations).with_style(style).with_elapsed(start.elapsed())
}

fn stopped(error: StepError, world: &World, limits: Limits) -> Message {
    let (generation, mebibytes) = (world.generation(), limits.memory >> 20);
    let why = match error {
        StepError::OutOfMemory => message!(
            "the world needs more than {mebibytes} MiB of memory: raise --memory",
            "o mundo precisa de mais de {mebibytes} MiB de memória: aumente --memory"
        ),
        other => other.explain(),
    };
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
fn print(world: &World, out: &mut dyn Write) -> std::io::Result<()> {
    writeln!(out, "rule: {}{}", world.rule(), world.topology())?;
    writeln!(out, "generation: {}", world.generation())?;
    writeln!(out, "population: {}", world.population())?;
    match world.bounds() {
        Some(b) => writeln!(out, "bounds: {} {} {} {}", b.left, b.top, b.width, b.height),
        None => writeln!(out, "bounds: none"),
    }
}

struct Output<'a> {
    path: &'a Path,
    format: Format,
}

impl<'a> Output<'a> {
    /// Refuses what it can before the run, which may be long.
    fn at(path: &'a Path) -> Result<Self, Failure> {
        let about = |why: Message| why.about(printable(&path.to_string_lossy()));
        let format = Format::from_path(path).ok_or_else(|| {
            Failure::Usage(about(message!(
                "the extension picks the format: use .rle, .cells or .mc",
                "a extensão define o formato: use .rle, .cells ou .mc"
            )))
        })?;
        if path.parent().is_some_and(|folder| folder != Path::new("") && !folder.is_dir()) {
            return Err(about(message!("no such folder", "a pasta não existe")).into());
        }
        check_writable(path)?;
        Ok(Self { path, format })
    }

    fn write(&self, world: &World) -> Result<(), Failure> {
        let text = world.encode(self.format);
        let text = text.map_err(|error| error.explain().about(files::shown(self.path)))?;
        Ok(write_atomically(self.path, text.as_bytes())?)
    }
}
