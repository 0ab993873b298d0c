//! What a command that prints is, and what it works with.

use std::io::Write;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgMatches, Command};
use game::host::Cartridge;
use game::{Lang, Message, Text};

use crate::failure::{Failure, warn};
use crate::profile::Profile;
use crate::seeds::Terms;

const GAME: &str = "game";

/// A command that prints.
pub(crate) struct Printer {
    /// The game whose subcommand it is.
    pub(crate) parent: Option<&'static str>,
    pub(crate) name: &'static str,
    pub(crate) about: Text,
    /// The ids of the game's settings that it heeds. Each is a flag, before its name or after it;
    /// the flag of any other is refused.
    pub(crate) settings: &'static [&'static str],
    /// Adds its other arguments.
    pub(crate) arguments: fn(Command, &[Cartridge], Lang) -> Command,
    pub(crate) run: fn(&ArgMatches, &mut Invocation, &mut dyn Write) -> Result<(), Failure>,
}

/// What one run of the program works with.
pub(crate) struct Invocation {
    /// Its settings include the flags.
    pub(crate) profile: Profile,
    pub(crate) terms: Terms,
    /// The ids of the game's settings whose flags were given.
    pub(crate) flags: Vec<&'static str>,
    /// The whole command line's shape.
    pub(crate) definition: fn(&[Cartridge], Lang) -> Command,
}

impl Invocation {
    pub(crate) fn lang(&self) -> Lang {
        self.profile.settings.lang()
    }

    /// Says something on standard error.
    pub(crate) fn warn(&self, message: &Message) {
        warn(message, self.lang());
    }

    pub(crate) fn warn_all(&self, messages: impl IntoIterator<Item = impl Into<Message>>) {
        for message in messages {
            self.warn(&message.into());
        }
    }

    /// The game that [`game_argument`] names, or else all.
    pub(super) fn chosen_games(&self, args: &ArgMatches) -> Vec<Cartridge> {
        let wanted = args.get_one::<String>(GAME);
        let games = self.profile.games.iter().copied();
        games.filter(|game| wanted.is_none_or(|wanted| wanted == game.about.id)).collect()
    }
}

/// An optional argument that narrows a list to one game.
pub(super) fn game_argument(games: &[Cartridge], lang: Lang) -> Arg {
    Arg::new(GAME)
        .value_name(lang.pick("GAME", "JOGO"))
        .value_parser(PossibleValuesParser::new(games.iter().map(|game| game.about.id)))
        .help(lang.pick("Only those of this game.", "Só os deste jogo."))
        .hide_possible_values(true)
}
