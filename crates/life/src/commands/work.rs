//! What Life's long commands share: numbers, limits, a progress bar, and the words for stopping early.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::Duration;

use clap::{Arg, ArgMatches};
use game::command::{Failure, Host};
use game::typography::{grouped, printable};
use game::{Explain, Lang, Message, message, tr};
use life_engine::{Limits, StepError, World};
use life_lab::{LabError, Patience, Seen};

use super::input::Input;
use crate::play::numbers::parse_generations;

/// A flag whose number is parsed later, so that the error can be in the player's language.
pub(super) fn number_flag(id: &'static str) -> Arg {
    Arg::new(id).long(id).value_name("N").allow_negative_numbers(true)
}

pub(super) fn threads(args: &ArgMatches) -> Result<NonZeroUsize, Message> {
    let Some(typed) = args.get_one::<String>("threads") else {
        return Ok(Limits::default().threads);
    };
    typed.parse().map_err(|_| {
        let typed = printable(typed);
        message!(
            "--threads: \"{typed}\" is not a whole number from 1 up",
            "--threads: \"{typed}\" não é um número inteiro maior que 0"
        )
    })
}

/// The value of a [`number_flag`], which may be written as `2^20` or `1e6`.
pub(super) fn number(args: &ArgMatches, flag: &str) -> Result<Option<u64>, Failure> {
    let parse = |typed: &String| {
        parse_generations(typed).ok_or_else(|| {
            let typed = printable(typed);
            Failure::Usage(message!(
                "--{flag}: \"{typed}\" is not a whole number below 2^64, such as 1000 or 2^30",
                "--{flag}: \"{typed}\" não é um número inteiro abaixo de 2^64, como 1000 ou 2^30"
            ))
        })
    };
    args.get_one::<String>(flag).map(parse).transpose()
}

/// How long `identify` and `census` watch each pattern.
pub(super) struct Watch {
    patience: Patience,
    time: Duration,
}

type Watcher<'a> = &'a mut dyn FnMut(u64) -> ControlFlow<()>;

impl Watch {
    pub(super) fn flags(lang: Lang) -> [Arg; 2] {
        let generations = number_flag("generations").short('g').help(lang.pick(
            "Watch a pattern for up to this many generations, however long they take. \
             [default: 1,000,000, or about ten seconds' work]",
            "Observa cada padrão por até tantas gerações, levem o tempo que levarem. \
             [padrão: 1.000.000, ou uns dez segundos de trabalho]",
        ));
        let seconds = number_flag("seconds").help(lang.pick(
            "Watch a pattern for up to this many seconds, however many generations that is.",
            "Observa cada padrão por até tantos segundos, sejam quantas gerações forem.",
        ));
        [generations, seconds]
    }

    pub(super) fn of(args: &ArgMatches) -> Result<Self, Failure> {
        let seconds = |typed: &String| {
            let seconds = typed.replace(',', ".").parse().ok().filter(|&it: &f64| it > 0.0);
            seconds.and_then(|it| Duration::try_from_secs_f64(it).ok()).ok_or_else(|| {
                let typed = printable(typed);
                Failure::Usage(message!(
                    "--seconds: \"{typed}\" is not a number above 0, such as 30 or 0.5",
                    "--seconds: \"{typed}\" não é um número maior que 0, como 30 ou 0,5"
                ))
            })
        };
        let time = args.get_one::<String>("seconds").map(seconds).transpose()?;
        let generations = number(args, "generations")?.or(time.map(|_| u64::MAX));
        let patience = generations.map_or_else(Patience::default, Patience::until);
        Ok(Self { patience, time: time.unwrap_or(Duration::MAX) })
    }

    /// Has the laboratory examine the input, with a progress bar.
    pub(super) fn examine<T>(
        &self,
        input: &Input,
        host: &dyn Host,
        work: impl FnOnce(&World, Patience, Watcher<'_>) -> Result<T, LabError>,
    ) -> Result<T, Message> {
        const STEPS: u64 = 1000;
        let (lang, start, mut progress) = (host.lang(), host.elapsed(), host.progress(STEPS));
        let mut watch = |done| {
            let time = host.elapsed().saturating_sub(start).div_duration_f64(self.time);
            let share = time.max(done as f64 / self.patience.generations as f64);
            progress.show((share * STEPS as f64) as u64, &|| {
                tr!(lang, "{} generations", "{} gerações", grouped(done, lang))
            });
            if time < 1.0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let limits = Limits { memory: input.memory, ..Limits::default() };
        work(&input.world, self.patience.within(limits), &mut watch).map_err(|error| {
            let why = match error {
                LabError::Step(error) => why_stopped(error, input.memory),
                other => other.explain(),
            };
            why.about(&input.name)
        })
    }
}

/// The lines of an answer that is `unknown`, and a note on how to watch for longer.
pub(super) fn print_seen(
    seen: Seen,
    input: &Input,
    host: &dyn Host,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Seen { generations, first, last } = seen;
    let trend = if last > 2 * first { "growth" } else { "no cycle" };
    writeln!(out, "watched: {generations}\nseen: {trend}, from {first} cells to {last}")?;
    let note = Message::build(|lang| {
        tr!(
            lang,
            "nothing was proved in {} generations; --generations or --seconds watches for longer",
            "nada foi provado em {} gerações; --generations ou --seconds observa por mais tempo",
            grouped(generations, lang)
        )
    });
    host.warn(&note.about(&input.name));
    Ok(())
}

pub(super) fn why_stopped(error: StepError, memory: usize) -> Message {
    let mebibytes = memory >> 20;
    match error {
        StepError::OutOfMemory => message!(
            "the world needs more than {mebibytes} MiB of memory: raise --memory",
            "o mundo precisa de mais de {mebibytes} MiB de memória: aumente --memory"
        ),
        other => other.explain(),
    }
}
