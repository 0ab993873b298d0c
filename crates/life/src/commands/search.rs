//! `arcade life search [--seed S] [--symmetry S] [--soups N] [--keep FILE]`, and `--soup N` and
//! `--merge FILE…`

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::time::Duration;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use game::command::{Failure, Host, Place, Stream, Subcommand, is_stdin, shown, switch};
use game::typography::{grouped, printable};
use game::{Explain, Lang, Message, Text, message, tr};
use life_engine::{Automaton, Format, Space, Symmetry};
use life_lab::{Findings, Haul, Sample, Search};

use super::census::row;
use super::input::flagged_rule;
use super::kept;
use super::work::{number, number_flag, threads};
use crate::play::wording;

pub(super) const COMMAND: Subcommand = Subcommand {
    place: Place::UnderGame,
    name: "search",
    about: Text::new(
        "Run many random soups, and count the objects that they leave",
        "Roda muitas sopas aleatórias e conta os objetos que sobram",
    ),
    settings: &["rule", "rules"],
    arguments,
    run,
};

/// The search is stored this often, and a line of progress written where a bar cannot be drawn.
const EVERY: Duration = Duration::from_secs(5);

/// How many soups of each notable kind are listed.
const LISTED: usize = 5;

fn arguments(command: Command, lang: Lang) -> Command {
    let flag = |id, value| Arg::new(id).long(id).value_name(value);
    let file = |id| flag(id, lang.pick("FILE", "ARQUIVO")).value_parser(value_parser!(PathBuf));
    let names: Vec<_> = Symmetry::all().map(|symmetry| symmetry.to_string()).collect();
    command.args([
        number_flag("soups").help(lang.pick(
            "How many soups to run in all. Without it, the search goes on until Ctrl+C, and then \
             prints what there is.",
            "Quantas sopas rodar ao todo. Sem isso, a busca segue até o Ctrl+C, e então mostra o \
             que já há.",
        )),
        flag("seed", lang.pick("TEXT", "TEXTO")).help(lang.pick(
            "Any text. The soups are those that Catagolue makes from it. [default: a random one]",
            "Qualquer texto. As sopas são as que o Catagolue faz com ele. [padrão: um ao acaso]",
        )),
        flag("symmetry", lang.pick("NAME", "NOME")).help(tr!(
            lang,
            "The shape of the soups: {}. [default: C1]",
            "A forma das sopas: {}. [padrão: C1]",
            names.join(", ")
        )),
        file("keep").help(lang.pick(
            "Store the search in this file as it goes. If it is there, go on from it.",
            "Guarda a busca neste arquivo enquanto roda. Se ele já existe, continua de onde parou.",
        )),
        switch(
            "samples",
            lang.pick(
                "Add a column with the address of a soup that leaves each object.",
                "Acrescenta uma coluna com o endereço de uma sopa que deixa cada objeto.",
            ),
        ),
        number_flag("soup").help(lang.pick(
            "Only print the soup with this number, as RLE. Give the search's --seed or --keep.",
            "Só mostra a sopa com este número, em RLE. Informe a --seed ou o --keep da busca.",
        )),
        file("merge")
            .num_args(1..)
            .action(ArgAction::Append)
            .conflicts_with_all(["soups", "soup", "seed", "symmetry", "keep", "rule"])
            .help(lang.pick(
                "Only add up searches that were kept in these files.",
                "Só soma as buscas guardadas nestes arquivos.",
            )),
        number_flag("threads").help(lang.pick(
            "Threads to use; they do not change the result. [default: one for each core]",
            "Quantas threads usar; não mudam o resultado. [padrão: uma por núcleo]",
        )),
    ])
}

fn run(args: &ArgMatches, host: &dyn Host, out: &mut dyn Write) -> Result<(), Failure> {
    let threads = threads(args).map_err(Failure::Usage)?;
    let (soups, soup) = (number(args, "soups")?, number(args, "soup")?);
    if let Some(paths) = args.get_many::<PathBuf>("merge") {
        let (search, findings) = merge(&paths.collect::<Vec<_>>(), host)?;
        return Ok(Report::new(&search, &findings, args, host).print(out)?);
    }
    let keep = args.get_one::<PathBuf>("keep");
    if keep.is_some_and(|path| is_stdin(path)) {
        return Err(Failure::Usage(message!(
            "--keep: give the name of a file",
            "--keep: informe o nome de um arquivo"
        )));
    }
    let stored = keep.filter(|path| host.is_file(path)).map(|path| kept::read(path, host));
    let stored = stored.transpose()?.flatten();
    let search = chosen(args, stored.as_ref().map(Haul::search), host)?;
    if let Some(number) = soup {
        if stored.is_none() && !args.contains_id("seed") {
            return Err(Failure::Usage(message!(
                "--soup: a number names a soup only with the search's --seed, or its --keep file",
                "--soup: o número só indica uma sopa junto com a --seed da busca, ou o seu --keep"
            )));
        }
        let text = Format::Rle.encode(&search.soup(&search.sample(number)));
        let text = text.map_err(|error| error.explain())?;
        return Ok(text.lines().try_for_each(|line| writeln!(out, "{}", printable(line)))?);
    }

    let mut haul = stored.unwrap_or_else(|| Haul::new(search));
    let store = |haul: &Haul| keep.map_or(Ok(()), |path| kept::write(haul, path, host));
    let interrupted = host.catch_interrupt()?;
    keep.map_or(Ok(()), |path| host.check_writable(path)).and_then(|()| store(&haul))?;
    watch(&mut haul, soups, threads, host, &store, &|| interrupted.load(Ordering::Relaxed));
    // It is stored first, since after a hang-up there may be nowhere to print.
    let stored = store(&haul);
    let printed = Report::new(haul.search(), haul.findings(), args, host).print(out);
    stored?;
    Ok(printed?)
}

/// The search that the flags ask for. What they leave out is as in the `stored` one, with which they
/// must agree.
fn chosen(args: &ArgMatches, stored: Option<&Search>, host: &dyn Host) -> Result<Search, Failure> {
    let usage = |flag, why: Message| Failure::Usage(why.about(flag));
    let physics = flagged_rule(host, None)?;
    if physics.as_ref().is_some_and(|physics| physics.space.is_some_and(|it| it != Space::Plane)) {
        let why = message!(
            "soups run on the plane: leave out the grid",
            "as sopas rodam no plano: não informe a grade"
        );
        return Err(usage("--rule", why));
    }
    let rule = physics.map(|it| it.automaton).or(stored.map(|it| it.automaton().clone()));
    let symmetry = args.get_one::<String>("symmetry").map(|name| name.parse::<Symmetry>());
    let symmetry = symmetry.transpose().map_err(|error| usage("--symmetry", error.explain()))?;
    let symmetry = symmetry.or(stored.map(Search::symmetry)).unwrap_or_default();
    let seed = args.get_one::<String>("seed").map(String::as_str).or(stored.map(Search::seed));
    let seed = seed.map_or_else(|| Search::seed_from(host.seed()), str::to_owned);
    let search = Search::new(&rule.unwrap_or_default(), symmetry, &seed);
    let search = search.map_err(|error| usage("--rule", error.explain()))?;
    match stored.zip(args.get_one::<PathBuf>("keep")) {
        Some((stored, path)) if *stored != search => Err(message!(
            "it holds another search ({}): leave those flags out, or keep this one in another file",
            "guarda outra busca ({}): omita essas opções, ou guarde esta em outro arquivo",
            flags(stored, stored.seed())
        )
        .about(shown(path))
        .into()),
        _ => Ok(search),
    }
}

/// One of the searches, and the sum of their findings.
fn merge(paths: &[&PathBuf], host: &dyn Host) -> Result<(Search, Findings), Message> {
    let read = |path: &&PathBuf| {
        let empty = || message!("the file is empty", "o arquivo está vazio").about(shown(path));
        kept::read(path, host)?.ok_or_else(empty)
    };
    let hauls = paths.iter().map(read).collect::<Result<Vec<_>, _>>()?;
    let findings = Haul::merge(&hauls).map_err(|error| {
        error.explain().about(error.places().map(|place| shown(paths[place])).join(", "))
    })?;
    Ok((hauls[0].search().clone(), findings))
}

/// Runs the search until it is done or interrupted, and stores it on the way.
fn watch(
    haul: &mut Haul,
    soups: Option<u64>,
    threads: NonZeroUsize,
    host: &dyn Host,
    store: &dyn Fn(&Haul) -> Result<(), Message>,
    is_interrupted: &dyn Fn() -> bool,
) {
    let (lang, end, before) = (host.lang(), soups.unwrap_or(u64::MAX), haul.findings().soups());
    let named = flags(haul.search(), haul.search().seed());
    // With standard error gone there is nobody left to tell.
    _ = writeln!(host.stderr(), "{}", tr!(lang, "Search: {named}", "Busca: {named}"));
    let (mut progress, mut due, mut last_fault) = (host.progress(end), EVERY, None);
    haul.run(end, threads, |haul| {
        let done = haul.findings().soups();
        let words = || {
            let rate =
                grouped(((done - before) as f64 / host.elapsed().as_secs_f64()) as u64, lang);
            let all = soups.map(|all| tr!(lang, " of {}", " de {}", grouped(all, lang)));
            let (done, all) = (grouped(done, lang), all.unwrap_or_default());
            tr!(lang, "{done}{all} soups, {rate} a second", "{done}{all} sopas, {rate} por segundo")
        };
        progress.show(done, &words);
        if host.elapsed() >= due {
            if !host.is_terminal(Stream::Error) {
                _ = writeln!(host.stderr(), "{}", words());
            }
            let fault = store(haul).err();
            fault.iter().filter(|_| fault != last_fault).for_each(|why| host.warn(why));
            (due, last_fault) = (host.elapsed() + EVERY, fault);
        }
        if is_interrupted() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
}

/// The flags that make a search's soups again, as a shell takes them.
fn flags(search: &Search, seed: &str) -> String {
    let flag = |name: &str, value: &str| {
        let value = printable(value);
        let is_plain = |c: char| c.is_alphanumeric() || "_+/.-".contains(c);
        match value.chars().next() {
            Some(first) if first != '-' && value.chars().all(is_plain) => {
                format!("--{name} {value}")
            }
            _ => format!("--{name}='{}'", value.replace('\'', r"'\''")),
        }
    };
    let (rule, symmetry) = (search.automaton(), search.symmetry());
    let flags = [
        Some(flag("seed", seed)),
        (symmetry != Symmetry::default()).then(|| flag("symmetry", &symmetry.to_string())),
        (*rule != Automaton::default()).then(|| flag("rule", &rule.to_string())),
    ];
    flags.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The census for standard output, and the notable soups for standard error.
struct Report<'a> {
    search: &'a Search,
    findings: &'a Findings,
    has_samples: bool,
    is_merged: bool,
    host: &'a dyn Host,
}

impl<'a> Report<'a> {
    fn new(
        search: &'a Search,
        findings: &'a Findings,
        args: &ArgMatches,
        host: &'a dyn Host,
    ) -> Self {
        let (has_samples, is_merged) = (args.get_flag("samples"), args.contains_id("merge"));
        Self { search, findings, has_samples, is_merged, host }
    }

    fn print(&self, out: &mut dyn Write) -> io::Result<()> {
        let printed = self.findings.rows().into_iter().try_for_each(|(object, tally)| {
            let sample =
                self.has_samples.then(|| format!("\t{}", self.search.address(&tally.sample)));
            writeln!(out, "{}{}", row(tally.count, object), sample.unwrap_or_default())
        });
        let printed = printed.and_then(|()| out.flush());
        _ = writeln!(self.host.stderr(), "{}", self.summary().join("\n"));
        printed
    }

    fn summary(&self) -> Vec<String> {
        let (findings, lang) = (self.findings, self.host.lang());
        let (soups, objects) = (grouped(findings.soups(), lang), grouped(findings.objects(), lang));
        let mut lines = vec![tr!(
            lang,
            "Soups: {soups}. Objects: {objects}.",
            "Sopas: {soups}. Objetos: {objects}."
        )];
        let mut list = |title: &str, soups: Vec<(&Sample, String)>| {
            lines.extend((!soups.is_empty()).then(|| title.to_owned()));
            for (Sample { number, seed }, what) in soups.into_iter().take(LISTED) {
                let seed = if self.is_merged { printable(seed) + "  " } else { String::new() };
                let line = tr!(
                    lang,
                    "  {seed}soup {number:<10} {what}",
                    "  {seed}sopa {number:<10} {what}"
                );
                lines.push(line.trim_end().to_owned());
            }
        };
        let mut rarest = findings.rows();
        rarest.sort_by_cached_key(|(object, tally)| {
            (tally.count, object.class(), object.name().is_some())
        });
        let rarest = rarest.into_iter().take(LISTED).map(|(object, tally)| {
            (&tally.sample, format!("{} {}", object.apgcode(), object.name().unwrap_or_default()))
        });
        list(lang.pick("Rarest finds:", "Achados mais raros:"), rarest.collect());
        let longest = findings.longest_lived().iter().map(|life| {
            let about = grouped(life.generations, lang);
            (&life.sample, tr!(lang, "about {about} generations", "cerca de {about} gerações"))
        });
        list(lang.pick("Longest lived:", "As que mais viveram:"), longest.collect());
        let endless = findings.endless().into_iter().map(|(kind, tally)| {
            (
                &tally.sample,
                format!("{} ({}×)", wording::endless(kind, lang), grouped(tally.count, lang)),
            )
        });
        let title =
            lang.pick("Not settled, and not counted:", "Sem se estabilizar, e fora da conta:");
        list(title, endless.collect());
        let seed = if self.is_merged { lang.pick("SEED", "SEMENTE") } else { self.search.seed() };
        let flags = flags(self.search, seed);
        lines.extend([
            lang.pick(
                "To open soup N (--samples gives a soup for every object):",
                "Para abrir a sopa N (--samples dá uma sopa para cada objeto):",
            )
            .to_owned(),
            format!("  arcade life search {flags} --soup N > soup.rle; arcade life soup.rle"),
        ]);
        lines
    }
}
