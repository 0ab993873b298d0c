//! The command line: reading it, and doing what it says.

mod definition;
mod failure;
mod flags;
mod misuse;

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::ArgMatches;
use game::host::Cartridge;
use game::typography::printable;
use game::{Lang, Message, message};

pub use definition::command;
pub(crate) use definition::subcommand;
pub(crate) use failure::Failure;
pub(crate) use flags::setting_flag;

use crate::app::{Launch, Source};
use crate::seeds::Seeds;
use crate::settings::{LANG, Settings, System};
use crate::storage::Store;
use crate::{commands, files, terminal};

/// What one run of the program works with.
pub(crate) struct Invocation {
    pub(crate) games: &'static [Cartridge],
    pub(crate) store: Store,
    pub(crate) settings: Settings,
    pub(crate) seeds: Seeds,
}

impl Invocation {
    pub(crate) fn lang(&self) -> Lang {
        self.settings.lang()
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
}

pub(crate) fn warn(message: &Message, lang: Lang) {
    // With standard error gone there is nobody left to tell.
    _ = writeln!(io::stderr(), "arcade: {}", printable(message.get(lang)));
}

/// Runs an arcade of `games` with a command line, which starts with the program's name.
pub fn run(games: &'static [Cartridge], args: impl IntoIterator<Item = OsString>) -> ExitCode {
    let mut settings = Settings::new(games, System::detect());
    let store = Store::locate();
    let complaints = store.as_ref().map(|store| settings.load(store)).unwrap_or_default();
    let args = flags::join_toggles(games, args);
    // Help and errors need the language before the command line is parsed.
    if let Some(lang) = flags::peek(&args, LANG) {
        _ = settings.set(None, LANG, lang);
    }
    let lang = settings.lang();
    let outcome = match command(games, lang).try_get_matches_from(args) {
        Ok(matches) => store.map_err(Failure::from).and_then(|store| {
            dispatch(
                &matches,
                Invocation { games, store, settings, seeds: Seeds::Random },
                complaints,
            )
        }),
        Err(error) if error.use_stderr() => Err(Failure::Usage(misuse::explain(&error))),
        Err(help) => print(|out| {
            // The one word of a help page that clap does not let us choose.
            let options = lang.pick("[OPTIONS]", "[OPÇÕES]");
            Ok(write!(out, "{}", help.to_string().replace("[OPTIONS]", options))?)
        }),
    };
    outcome.map_or_else(
        |failure| failure.report(|message| warn(message, lang)),
        |()| ExitCode::SUCCESS,
    )
}

fn dispatch(
    matches: &ArgMatches,
    mut call: Invocation,
    complaints: Vec<Message>,
) -> Result<(), Failure> {
    call.seeds = matches.get_one(definition::SEED).copied().map_or(Seeds::Random, Seeds::Chosen);
    flags::apply(matches, None, &mut call.settings)?;
    let Some((name, args)) = matches.subcommand() else {
        require_terminal(false)?;
        return crate::run::interactive(call, None, complaints);
    };
    let game = call.games.iter().find(|game| game.about.id == name).copied();
    let (parent, (name, args)) = match args.subcommand() {
        Some(nested) => {
            // A game's flags hold for its subcommand too, for this run only.
            flags::apply(args, game.map(|game| game.about.id), &mut call.settings)?;
            (Some(name), nested)
        }
        None => (None, (name, args)),
    };
    if let Some(printer) = commands::find(parent, name) {
        call.warn_all(complaints);
        return print(|out| (printer.run)(args, &mut call, out));
    }
    game.map_or(Ok(()), |game| play(game, args, call, complaints))
}

fn print(write: impl FnOnce(&mut dyn Write) -> Result<(), Failure>) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    write(&mut out)?;
    Ok(out.flush()?)
}

fn play(
    game: Cartridge,
    args: &ArgMatches,
    mut call: Invocation,
    mut complaints: Vec<Message>,
) -> Result<(), Failure> {
    let id = game.about.id;
    let sticky = flags::apply(args, Some(id), &mut call.settings)?;
    let source = source(game, args, &call)?;
    let wants_records = args.try_get_one(definition::RECORDS).ok().flatten() == Some(&true);
    if matches!(source, Source::New) && !wants_records {
        (game.check_settings)(&call.settings.of(game.about)).map_err(Failure::Usage)?;
    }
    for (setting, value) in sticky {
        complaints
            .extend(call.store.write_setting(Some(id), setting, &value).err().map(Message::from));
        complaints.extend(call.store.take_remarks());
    }
    if wants_records {
        call.warn_all(complaints);
        return print(|out| commands::print_records(game, &call, out));
    }
    require_terminal(matches!(&source, Source::File(path) if files::is_stdin(path)))
        .inspect_err(|_| call.warn_all(complaints.clone()))?;
    crate::run::interactive(call, Some(Launch { game, source }), complaints)
}

fn source(game: Cartridge, args: &ArgMatches, call: &Invocation) -> Result<Source, Failure> {
    let id = game.about.id;
    if let Ok(Some(path)) = args.try_get_one::<PathBuf>(definition::FILE) {
        return Ok(Source::File(path.clone()));
    }
    if !args.contains_id(definition::RESUME) {
        return Ok(Source::New);
    }
    let Some(name) = args.get_one::<String>(definition::RESUME) else {
        let none = message!(
            "there is no game to resume; `arcade {id}` starts one",
            "não há jogo para retomar; `arcade {id}` começa um"
        );
        return call.store.last_game(id)?.map(|_| Source::LastGame).ok_or(none.into());
    };
    if let Some(save) = call.store.saved_game(id, name) {
        return Ok(Source::Save(save.path));
    }
    // The save that was meant may be one that cannot be read.
    call.warn_all(call.store.saved_games(id).1);
    Err(Failure::from(message!(
        "no save is called \"{name}\"; `arcade saves {id}` lists them",
        "nenhum jogo salvo se chama \"{name}\"; `arcade saves {id}` mostra a lista"
    )))
}

fn require_terminal(stdin_is_a_file: bool) -> Result<(), Failure> {
    if terminal::is_available(stdin_is_a_file) {
        return Ok(());
    }
    Err(Failure::from(message!(
        "playing needs a terminal; run it without a pipe or redirection (over ssh, with -t)",
        "jogar exige um terminal; rode sem pipe nem redirecionamento (por ssh, com -t)"
    )))
}
