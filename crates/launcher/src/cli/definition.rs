//! The shape of the command line, built from what the games declare.

use std::path::PathBuf;

use clap::{Arg, ArgAction, Command, value_parser};
use game::host::Cartridge;
use game::{Lang, Text};

use super::setting_flag;
use crate::commands;
use crate::settings::GENERAL_SETTINGS;

pub(super) const SEED: &str = "seed";
pub(super) const RESUME: &str = "resume";
pub(super) const RECORDS: &str = "records";
pub(super) const FILE: &str = "file";

const ABOUT: Text = Text::new(
    "Games for the terminal. Without a command, it opens the menu.",
    "Jogos para o terminal. Sem comando, abre o menu.",
);

/// The command line of an arcade of `games`, with its help in `lang`.
pub fn command(games: &[Cartridge], lang: Lang) -> Command {
    let seed =
        Arg::new(SEED).long(SEED).value_name("N").value_parser(value_parser!(u64)).help(lang.pick(
            "Plays the same games every time. They are unranked, and leave progress alone.",
            "Repete sempre os mesmos jogos. Eles não valem recorde nem mudam o progresso.",
        ));
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    let help = help.help(lang.pick("Prints this help.", "Mostra esta ajuda."));
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let version = version.help(lang.pick("Prints the version.", "Mostra a versão."));
    let general = GENERAL_SETTINGS.iter().map(|setting| setting_flag(setting, lang));
    let heading = lang.pick("General options", "Opções gerais");
    subcommand("arcade", ABOUT, lang)
        .bin_name("arcade")
        .version(env!("CARGO_PKG_VERSION"))
        .disable_version_flag(true)
        .args(general.chain([seed, help]).map(|arg| arg.global(true).help_heading(heading)))
        .arg(version.help_heading(heading))
        .subcommands(games.iter().map(|game| game_command(*game, lang)))
        .subcommands(commands::under(None, games, lang))
}

/// A command whose help is all in `lang`.
pub(crate) fn subcommand(name: &'static str, about: Text, lang: Lang) -> Command {
    let usage = lang.pick("Usage", "Uso");
    Command::new(name)
        .about(about.get(lang))
        .help_template(format!(
            "{{about}}\n\n{{before-help}}{usage}: {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .max_term_width(100)
        .args_override_self(true)
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .subcommand_help_heading(lang.pick("Commands", "Comandos"))
        .subcommand_value_name(lang.pick("COMMAND", "COMANDO"))
        .next_help_heading(lang.pick("Options", "Opções"))
}

fn game_command(game: Cartridge, lang: Lang) -> Command {
    let about = game.about;
    let resume =
        Arg::new(RESUME).long(RESUME).value_name(lang.pick("NAME", "NOME")).num_args(0..=1);
    let resume = resume.help(lang.pick(
        "Resumes the game left last, or the save with this name.",
        "Retoma o último jogo, ou o que foi salvo com este nome.",
    ));
    let records = Arg::new(RECORDS).short('r').long(RECORDS).action(ArgAction::SetTrue);
    let records = records.help(lang.pick("Prints the records.", "Mostra os recordes."));
    let file = about.file.map(|file| {
        let arg = Arg::new(FILE).long(file.flag).value_name(lang.pick("FILE", "ARQUIVO"));
        arg.value_parser(value_parser!(PathBuf)).help(file.help.get(lang)).conflicts_with(RESUME)
    });
    subcommand(about.id, about.tagline, lang)
        .before_help(about.rules.get(lang))
        .args(file)
        .args(about.settings.iter().map(|setting| setting_flag(setting, lang)))
        .arg(resume)
        .args((!about.records.is_empty()).then(|| records.conflicts_with(RESUME)))
        .subcommands(commands::under(Some(about.id), &[game], lang))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_definition_is_consistent() {
        for lang in game::Lang::ALL {
            super::command(crate::GAMES, lang).debug_assert();
        }
    }
}
