//! `arcade saves [GAME]`

use std::io::Write;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgMatches};
use game::typography::{fit, printable, width};
use game::{Text, message, tr};

use super::Printer;
use crate::cli::{Failure, Invocation};
use crate::format::date_and_time;

pub(super) const COMMAND: Printer = Printer {
    parent: None,
    name: "saves",
    about: Text::new("List saved games", "Lista os jogos salvos"),
    arguments: |command, games, lang| {
        let ids = PossibleValuesParser::new(games.iter().map(|game| game.about.id));
        let game = Arg::new("game").value_name(lang.pick("GAME", "JOGO")).value_parser(ids);
        let help = lang.pick("Only those of this game.", "Só os deste jogo.");
        command.arg(game.help(help).hide_possible_values(true))
    },
    run,
};

fn run(args: &ArgMatches, call: &mut Invocation, out: &mut dyn Write) -> Result<(), Failure> {
    let (lang, wanted) = (call.lang(), args.get_one::<String>("game"));
    let ids = call.games.iter().map(|game| game.about.id);
    let mut rows = Vec::new();
    for id in ids.filter(|id| wanted.is_none_or(|wanted| wanted == id)) {
        let (saves, mut problems) = call.store.saved_games(id);
        match call.store.last_game(id) {
            Ok(last) => {
                rows.extend(last.map(|last| (tr!(lang, "(left last)", "(último jogo)"), last)));
            }
            Err(problem) => problems.push(problem),
        }
        rows.extend(saves.into_iter().map(|save| (printable(&save.name), save.header)));
        call.warn_all(problems);
    }
    if rows.is_empty() {
        call.warn(&message!("no saved games", "nenhum jogo salvo"));
    }
    let game_width = rows.iter().map(|(_, header)| header.game.len()).max().unwrap_or(0);
    let name_width = rows.iter().map(|(name, _)| width(name)).max().unwrap_or(0);
    for (name, header) in rows {
        let (game, name) = (header.game, fit(&name, name_width));
        let (date, summary) =
            (date_and_time(header.saved, lang), printable(header.summary.get(lang)));
        writeln!(out, "{game:game_width$}  {name}  {date}  {summary}")?;
    }
    Ok(())
}
