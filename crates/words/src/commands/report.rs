//! `arcade report LIST [--csv] [--everyone] [--by-player]`

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use clap::{Arg, ArgMatches, Command, ValueHint, value_parser};
use game::command::{
    Failure, Host, Place, Subcommand, choices_of, csv_flag, file_flags, inert, shown, switch,
};
use game::typography::{fit, printable, width};
use game::{Lang, PastGame, Text, message, tr};

use crate::list_file::{ListFile, READING};
use crate::report::{HEADINGS, Line, Listing, Report, Tally, built_in_list};
use unicode_normalization::UnicodeNormalization;
use word_lists::{Entry, List, MAX_BYTES};

pub(super) const COMMAND: Subcommand = Subcommand {
    place: Place::Top,
    name: "report",
    about: Text::new(
        "Print how each entry of a word list went, hardest first",
        "Mostra como foi cada item de uma lista, do mais difícil ao mais fácil",
    ),
    settings: &[],
    arguments,
    run,
};

/// An entry that is wider pushes its own figures aside, and no others.
const MOST_PADDED: u16 = 40;

fn arguments(command: Command, lang: Lang) -> Command {
    let list = Arg::new("list").value_name(lang.pick("LIST", "LISTA")).required(true);
    let list = list.value_parser(value_parser!(PathBuf)).value_hint(ValueHint::FilePath);
    command.args([
        list.help(lang.pick(
            "Your file, or a built-in list: proverbs, all, or a category such as animals.",
            "O seu arquivo, ou uma lista do jogo: proverbs, all ou uma categoria, como animals.",
        )),
        csv_flag(lang),
        switch("everyone", lang.pick("Counts every player.", "Conta todos os jogadores.")),
        switch("by-player", lang.pick("Each player apart, with their score.", "Cada jogador à parte, com a pontuação dele.")),
    ]).args(file_flags(Some(READING), lang))
}

fn run(args: &ArgMatches, host: &dyn Host, out: &mut dyn Write) -> Result<(), Failure> {
    let path = args.get_one::<PathBuf>("list").cloned().unwrap_or_default();

    let is_by_player = args.get_flag("by-player");
    let everyone = is_by_player || args.get_flag("everyone");
    let games = host.history(|game| game.figures.contains(&crate::history::MISSES), everyone);
    let (list, listing) = open(&host.locate(&path), args, host, &games)?;
    if let Some(sheet) = list.survey.sheet_name() {
        host.warn(
            &message!(
                "this is the report of the sheet \"{sheet}\"",
                "este é o relatório da aba \"{sheet}\""
            )
            .about(shown(&path)),
        );
    }
    list.doubts.iter().for_each(|doubt| host.warn(&doubt.note().about(shown(&path))));
    let report = Report::new(&list, &listing, &games);
    if report.lines().is_empty() {
        let news = message!("none of it has been played yet", "nada dela foi jogado ainda");
        host.warn(&news.about(shown(&path)));
    }
    let sections =
        if is_by_player { by_player(&list, &listing, &games) } else { vec![(None, report)] };
    if args.get_flag("csv") {
        return Ok(write_csv(&sections, is_by_player, &list, out)?);
    }
    for (index, (player, report)) in sections.iter().enumerate() {
        let gap = if index == 0 { "" } else { "\n" };
        write!(out, "{gap}")?;
        match player {
            Some(player) => write_pupil(player, report, host.lang(), out)?,
            None => write_table(&rows_of(report, &list), host.lang(), out)?,
        }
    }
    Ok(())
}

/// A report, and the player whom it is kept to.
type Section<'a> = (Option<&'a str>, Report);

/// Those who have played any of the list, by name.
fn by_player<'a>(list: &List, listing: &Listing, games: &'a [PastGame]) -> Vec<Section<'a>> {
    let mut players: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for game in games {
        let name = game.player.as_deref().unwrap_or_default();
        let order: String = name.to_lowercase().nfd().collect();
        players.entry((order, name)).or_default().push(game);
    }
    let section = |((_, name), games)| (Some(name), Report::new(list, listing, games));
    players.into_iter().map(section).filter(|(_, report)| !report.lines().is_empty()).collect()
}

/// Every entry of the list: those that were played, hardest first, and then the others.
fn rows_of<'a>(report: &'a Report, list: &'a List) -> Vec<(&'a str, &'a Tally)> {
    static NEVER: LazyLock<Tally> = LazyLock::new(Tally::default);
    let played: HashSet<_> = report.lines().iter().map(Line::phrase).collect();
    let unplayed = list.entries().map(Entry::phrase).filter(|it| !played.contains(it));
    let rows = report.lines().iter().map(|line| (line.phrase(), line.tally()));
    rows.chain(unplayed.map(|phrase| (phrase, &*NEVER))).collect()
}

/// The score counts the entries that were never lost, and the table has the others.
fn write_pupil(name: &str, report: &Report, lang: Lang, out: &mut dyn Write) -> io::Result<()> {
    let lost = report.lines().iter().filter(|line| line.tally().lost() > 0);
    let lost: Vec<_> = lost.map(|line| (line.phrase(), line.tally())).collect();
    let (name, played) = (printable(name), report.lines().len());
    let score = tr!(lang, "{} of {played} right", "acertou {} de {played}", played - lost.len());
    let rest = match report.unplayed() {
        0 => String::new(),
        left => tr!(lang, ", {left} not played yet", ", ainda não jogou {left}"),
    };
    writeln!(out, "{name}: {score}{rest}")?;
    if lost.is_empty() { Ok(()) } else { write_table(&lost, lang, out) }
}

/// A file comes before a built-in list of its name. It is read as it was when it was played last.
fn open(
    path: &Path,
    args: &ArgMatches,
    host: &dyn Host,
    games: &[PastGame],
) -> Result<(List, Listing), Failure> {
    let (lang, flags) = (host.lang(), choices_of(Some(READING), args)?);
    let name = path.to_str().filter(|_| !host.is_file(path));
    if let Some(list) = name.and_then(|name| built_in_list(name, lang)) {
        return Ok((list, Listing::BuiltIn(lang)));
    }
    let file = host.read(path, MAX_BYTES)?;
    let mut known = host.known_file(path, &file);
    known.flags = flags;
    let listing = Listing::File { id: known.id.clone(), name: file.name.clone() };
    let (entry, reading) = listing.last_played(games).unzip();
    known.remembered = reading.flatten().or(known.remembered);
    let file = ListFile::new(file, &host.library(Some(path)));
    let list = file
        .open(&known)
        .and_then(|list| Ok(list.playable()?))
        .map_err(|why| why.about(shown(path)))?;
    // Older histories do not say which sheet was played, but its entries do.
    let has_entry = |list: &List| list.entries().any(|it| Some(it.phrase()) == entry);
    let is_lost = entry.is_some() && !has_entry(&list) && !known.flags.contains_key("sheet");
    let sheets = (1..=list.survey.sheets.len()).filter(|_| is_lost);
    let mut others =
        sheets.filter_map(|sheet| file.reopen(&[("sheet".into(), sheet.to_string())].into()));
    Ok((others.find(has_entry).unwrap_or(list), listing))
}

fn write_table(rows: &[(&str, &Tally)], lang: Lang, out: &mut dyn Write) -> io::Result<()> {
    let headings = HEADINGS.map(|heading| heading.get(lang));
    let widest = rows.iter().map(|(phrase, _)| width(phrase)).chain([width(headings[0])]).max();
    let widest = widest.unwrap_or(0).min(MOST_PADDED);
    let mut write = |[entry, tries, lost, misses, slips]: [&str; 5]| {
        let entry = fit(entry, widest.max(width(entry)));
        let [a, b, c] = [1, 2, 3].map(|column| usize::from(width(headings[column])));
        let line = format!("{entry}  {tries:>a$}  {lost:>b$}  {misses:>c$}  {slips}");
        writeln!(out, "{}", line.trim_end())
    };
    write(headings)?;
    rows.iter().try_for_each(|(phrase, tally)| {
        let [tries, lost, misses] = figures(tally);
        write([phrase, &tries, &lost, &misses, &printable(&tally.slips())])
    })
}

/// The same in every language.
fn write_csv(
    sections: &[Section<'_>],
    has_players: bool,
    list: &List,
    out: &mut dyn Write,
) -> io::Result<()> {
    let header = ["entry", "tries", "lost", "misses", "wrong-letters", "misspellings", "in-review"];
    let header = has_players.then_some("player").into_iter().chain(header).map(String::from);
    let mut records = vec![header.collect()];
    for (player, report) in sections {
        for (phrase, tally) in rows_of(report, list) {
            let slips = [tally.wrong_letters(), tally.misspellings()].map(|it| inert(&it));
            let names = player.iter().copied().chain([phrase]).map(inert);
            let is_in_review = tally.is_in_review().to_string();
            records.push(names.chain(figures(tally)).chain(slips).chain([is_in_review]).collect());
        }
    }
    game::command::write_csv(records.into_iter(), out)
}

fn figures(tally: &Tally) -> [String; 3] {
    [tally.tries(), tally.lost(), tally.misses()].map(|count| count.to_string())
}
