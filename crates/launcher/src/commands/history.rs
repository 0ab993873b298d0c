//! `arcade history [GAME] [--csv] [--everyone]`

use std::collections::BTreeSet;
use std::io::{self, Write};

use clap::{ArgMatches, Command};
use game::command::Failure;
use game::command::{csv_flag, inert, switch};
use game::host::Cartridge;
use game::typography::{fit, width};
use game::{About, Figure, Lang, Text, Unit, message};

use super::builtin::{Builtin, Invocation, game_argument};
use crate::format;
use crate::storage::calendar;
use crate::storage::{Entry, Player};

pub(super) const COMMAND: Builtin = Builtin {
    name: "history",
    about: Text::new("Print every game that has ended", "Mostra todos os jogos que já terminaram"),
    arguments,
    run,
};

fn arguments(command: Command, games: &[Cartridge], lang: Lang) -> Command {
    command.args([
        game_argument(games, lang),
        csv_flag(lang),
        switch("everyone", lang.pick("Those of every player.", "Os de todos os jogadores.")),
    ])
}

struct Row {
    game: &'static About,
    player: String,
    entry: Entry,
}

fn run(args: &ArgMatches, call: &mut Invocation, out: &mut dyn Write) -> Result<(), Failure> {
    let (games, is_csv) = (call.chosen_games(args), args.get_flag("csv"));
    let lang = if is_csv { Lang::En } else { call.lang() };
    let row = |(player, game, entry): (Player, Cartridge, _)| Row {
        game: game.about,
        player: player.name(lang),
        entry,
    };
    let rows: Vec<_> =
        call.history(&games, args.get_flag("everyone")).into_iter().map(row).collect();
    if is_csv {
        return Ok(write_csv(&rows, &games, out)?);
    }
    if rows.is_empty() && !call.is_incomplete.get() {
        call.warn(&message!("no game has ended yet", "nenhum jogo terminou ainda"));
        return Ok(());
    }
    Ok(write_table(&rows, lang, out)?)
}

fn write_table(rows: &[Row], lang: Lang, out: &mut dyn Write) -> io::Result<()> {
    let heading = lang.pick(
        ["Date", "Game", "Player", "Result", "Level", "Details"],
        ["Data", "Jogo", "Jogador", "Resultado", "Nível", "Detalhes"],
    );
    let cells = |Row { game, player, entry }: &Row| {
        let (date, result) =
            (format::date_and_time(entry.when, lang), format::verdict(entry.result));
        let (result, level) =
            (result.get(lang).to_owned(), format::level(&entry.level, game, lang));
        [date, game.id.to_owned(), player.clone(), result, level, details(game, entry, lang)]
    };
    let table: Vec<_> =
        [heading.map(String::from)].into_iter().chain(rows.iter().map(cells)).collect();
    let widths = [0, 1, 2, 3, 4].map(|i| table.iter().map(|row| width(&row[i])).max().unwrap_or(0));
    for row in &table {
        let padded: Vec<_> = row.iter().zip(widths).map(|(cell, width)| fit(cell, width)).collect();
        writeln!(out, "{}", format!("{}  {}", padded.join("  "), row[5]).trim_end())?;
    }
    Ok(())
}

fn details(game: &About, entry: &Entry, lang: Lang) -> String {
    let figure = |figure: &Figure| {
        let value = format::result(*entry.figures.get(figure.id)?, figure.unit, lang);
        Some(format!("{} {value}", figure.title.get(lang)))
    };
    let daily = entry.daily.map(|_| lang.pick("daily", "desafio do dia"));
    let unranked = (!entry.ranked).then(|| lang.pick("unranked", "sem recorde"));
    let marks = daily.into_iter().chain(unranked).map(String::from);
    game.figures.iter().filter_map(figure).chain(marks).collect::<Vec<_>>().join(", ")
}

/// The same in every language.
fn write_csv(rows: &[Row], games: &[Cartridge], out: &mut dyn Write) -> io::Result<()> {
    let mut figures: Vec<&Figure> = Vec::new();
    for figure in games.iter().flat_map(|game| game.about.figures) {
        if figure.rate_of.is_none() && figures.iter().all(|known| known.id != figure.id) {
            figures.push(figure);
        }
    }
    let notes: BTreeSet<_> = rows.iter().flat_map(|row| row.entry.notes.keys()).collect();
    let column = |figure: &&Figure| match figure.unit {
        Unit::Milliseconds => format!("{}-ms", figure.id),
        Unit::Count(_) | Unit::Hundredths(_) => figure.id.to_owned(),
    };
    let fixed = ["date", "game", "player", "result", "level", "ranked", "daily"].map(String::from);
    let header = fixed.into_iter().chain(figures.iter().map(column));
    let header = header.chain(notes.iter().map(|id| inert(id))).collect();
    let record = |Row { game, player, entry }: &Row| {
        let fixed = [
            calendar::local(entry.when).strftime("%Y-%m-%d %H:%M:%S").to_string(),
            game.id.to_owned(),
            inert(player),
            format::verdict(entry.result).get(Lang::En).to_owned(),
            inert(&entry.level),
            entry.ranked.to_string(),
            entry.daily.map(|date| date.to_string()).unwrap_or_default(),
        ];
        let figures = figures.iter().map(|figure| entry.figures.get(figure.id).map(i64::to_string));
        let notes = notes.iter().map(|id| entry.notes.get(*id).map(|text| inert(text)));
        fixed
            .into_iter()
            .chain(figures.chain(notes).map(Option::unwrap_or_default))
            .collect::<Vec<_>>()
    };
    game::command::write_csv(std::iter::once(header).chain(rows.iter().map(record)), out)
}
