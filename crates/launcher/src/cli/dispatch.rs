//! Doing what a command line says.

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::ArgMatches;
use game::command::Failure;
use game::command::is_stdin;
use game::command::{Place, Subcommand, choices_of};
use game::host::Cartridge;
use game::{Message, Values, message};

use super::definition::{DAILY, FILE, PLAYER, RECORDS, RESUME, SEED, command};
use super::host::LocalHost;
use super::{flags, misuse};
use crate::commands::{self, DATE, Invocation, OF_FILES, OF_PLAYERS, report};
use crate::launch::Seeds;
use crate::launch::{Launch, Source};
use crate::profile::Profile;
use crate::profile::settings::{LANG, Settings, System};
use crate::storage::{Journal, LastGame, Player, Players, SettingsFile, Store, find_save};
use crate::tty;

/// Runs an arcade of `games` with a command line, which starts with the program's name.
pub fn run(games: &'static [Cartridge], args: impl IntoIterator<Item = OsString>) -> ExitCode {
    let args = flags::join_toggles(games, args);
    // Help and errors need the language before the command line is parsed.
    let mut settings = Settings::new(games, System::detect());
    if let Some(lang) = flags::peek(&args, LANG) {
        _ = settings.set_by_flag(None, LANG, lang);
    }
    let mut lang = settings.lang();
    let found = Store::locate().map(|store| {
        // A run that was killed may have left results. What is wrong with them is said where they are missed.
        _ = Journal::new(games).catch_up(&store);
        let anyone = Profile { games, player: Player::default(), store, settings };
        known_player(&anyone, flags::peek(&args, PLAYER))
    });
    if let Ok((profile, _)) = &found {
        lang = profile.settings.lang();
    }
    // Defining the command line would be a third of the work before the menu shows.
    if args.len() <= 1 {
        let opened = found.map_err(Failure::from);
        let opened =
            opened.and_then(|(profile, complaints)| menu((profile, Seeds::Random), complaints));
        return opened.map_or_else(|failure| report(failure, lang), |()| ExitCode::SUCCESS);
    }
    let outcome = match command(games, lang).try_get_matches_from(&args) {
        Ok(matches) => found.map_err(Failure::from).and_then(|found| dispatch(&matches, found)),
        Err(error) if error.use_stderr() => {
            Err(Failure::Usage(misuse::explain(&error, &command(games, lang), &args)))
        }
        Err(help) => print(|out| {
            // The one word of a help page that clap does not let us choose.
            let options = lang.pick("[OPTIONS]", "[OPÇÕES]");
            Ok(write!(out, "{}", help.to_string().replace("[OPTIONS]", options))?)
        }),
    };
    outcome.map_or_else(|failure| report(failure, lang), |()| ExitCode::SUCCESS)
}

/// The player called `name` if there is one, or else the one chosen last; with any complaints.
fn known_player(anyone: &Profile, name: Option<&str>) -> (Profile, Vec<Message>) {
    let players = Players::of(&anyone.store);
    let named = name.and_then(|name| players.find(name));
    let (player, problems) = named.map_or_else(|| players.current(), |player| (player, Vec::new()));
    let (profile, complaints) = anyone.of(player);
    (profile, problems.into_iter().map(Message::from).chain(complaints).collect())
}

fn dispatch(
    matches: &ArgMatches,
    (mut profile, mut complaints): (Profile, Vec<Message>),
) -> Result<(), Failure> {
    flags::apply(matches, None, &mut profile.settings)?;
    if let Some(name) = matches.get_one::<String>(PLAYER)
        && !profile.player.is_called(name)
    {
        if !starts_play(matches, profile.games) {
            return Err(no_such_player(name, &profile));
        }
        require_terminal(true)?;
        (profile, complaints) = profile.of(profile.find_or_add(name)?);
    }
    let seeds = seeds(matches, profile.games)?;
    let mut call = Invocation {
        profile,
        seeds,
        flags: Vec::new(),
        is_incomplete: false.into(),
        definition: command,
    };
    let Some((name, args)) = matches.subcommand() else {
        return menu((call.profile, call.seeds), complaints);
    };
    if name == commands::serve::COMMAND.name && args.subcommand().is_none() {
        call.warn_all(complaints);
        let (sockets, names) = commands::serve::listen(args)?;
        return crate::frontend::host::serve(call.profile, sockets, names);
    }
    if let Some(builtin) = OF_PLAYERS.iter().chain(OF_FILES).find(|it| it.name == name) {
        call.warn_all(complaints);
        print(|out| (builtin.run)(args, &mut call, out))?;
        return check_complete(&call);
    }
    let (place, (own_name, own_args)) =
        args.subcommand().map_or((Place::Top, (name, args)), |own| (Place::UnderGame, own));
    for &game in call.profile.games {
        let is_named = game.about.id == name;
        let own = game.commands.iter().find(|own| own.place == place && own.name == own_name);
        if let Some(own) = own.filter(|_| is_named || place == Place::Top) {
            if is_named {
                apply_heeded_flags(game, own, [args, own_args], &mut call)?;
            }
            call.warn_all(complaints);
            print(|out| (own.run)(own_args, &LocalHost::new(game.about, &call), out))?;
            return check_complete(&call);
        } else if is_named {
            return play(game, args, call, complaints);
        }
    }
    Ok(())
}

/// A game's subcommand that defines a `--seed` of its own reads it itself, and may take any text.
fn seeds(matches: &ArgMatches, games: &[Cartridge]) -> Result<Seeds, Failure> {
    let Some(typed) = matches.get_one::<String>(SEED) else { return Ok(Seeds::Random) };
    let reads_it = |(name, args): (&str, &ArgMatches)| {
        let owns = games.iter().filter(|game| game.about.id == name).flat_map(|game| game.commands);
        owns.filter(|own| Some(own.name) == args.subcommand_name()).any(|own| {
            let command = (own.arguments)(clap::Command::new(own.name), game::Lang::En);
            command.get_arguments().any(|argument| argument.get_id() == SEED)
        })
    };
    if matches.subcommand().is_some_and(reads_it) {
        return Ok(Seeds::Random);
    }
    typed.parse().map(Seeds::From).map_err(|_| {
        Failure::Usage(message!(
            "--seed: \"{}\" is not a whole number below 2^64, such as 1000",
            "--seed: \"{}\" não é um número inteiro abaixo de 2^64, como 1000",
            game::typography::printable(typed)
        ))
    })
}

/// Whether a call opens the menu or a game, and does not only print.
fn starts_play(matches: &ArgMatches, games: &[Cartridge]) -> bool {
    matches.subcommand().is_none_or(|(name, args)| {
        games.iter().any(|game| game.about.id == name)
            && args.subcommand().is_none()
            && !flags::is_given(args, RECORDS)
    })
}

fn no_such_player(name: &str, profile: &Profile) -> Failure {
    let lang = profile.settings.lang();
    Failure::Usage(
        match Players::of(&profile.store).nearest(name, lang).map(|near| near.name(lang)) {
            Some(near) => message!(
                "no player is called \"{name}\"; did you mean \"{near}\"?",
                "nenhum jogador se chama \"{name}\"; você quis dizer \"{near}\"?"
            ),
            None => message!(
                "no player is called \"{name}\"; `arcade players` lists them, and `arcade players add NAME` adds one",
                "nenhum jogador se chama \"{name}\"; `arcade players` mostra a lista, e `arcade players add NOME` cria um"
            ),
        },
    )
}

/// What is missing has been named.
fn check_complete(call: &Invocation) -> Result<(), Failure> {
    if call.is_incomplete.get() { Err(Failure::Failed(Vec::new())) } else { Ok(()) }
}

/// Takes the flags that stand before a game's subcommand and after it, for this run only.
fn apply_heeded_flags(
    game: Cartridge,
    own: &Subcommand,
    [before, after]: [&ArgMatches; 2],
    call: &mut Invocation,
) -> Result<(), Failure> {
    let (id, name) = (game.about.id, own.name);
    let of_playing = game.about.settings.iter().map(|setting| setting.id);
    let mut of_playing = of_playing.chain([FILE, RESUME, RECORDS, DAILY, DATE]);
    let is_ignored = |flag: &&str| flags::is_given(before, flag) && !own.settings.contains(flag);
    if let Some(ignored) = of_playing.find(is_ignored) {
        let flag = if ignored == FILE { ignored.to_uppercase() } else { format!("--{ignored}") };
        return Err(Failure::Usage(message!(
            "{flag} has no effect before `{name}`; `arcade {id} {name} -h` shows what does",
            "{flag} não tem efeito antes de `{name}`; `arcade {id} {name} -h` mostra o que tem"
        )));
    }
    for args in [before, after] {
        let heeded = game.about.settings.iter().filter(|s| own.settings.contains(&s.id));
        let given = flags::apply_some(args, Some(id), heeded, &mut call.profile.settings)?;
        call.flags.extend(given.into_iter().map(|(setting, _)| setting.id));
    }
    Ok(())
}

fn print(write: impl FnOnce(&mut dyn Write) -> Result<(), Failure>) -> Result<(), Failure> {
    let mut out = tty::InLocale::new(BufWriter::new(io::stdout().lock()), &io::stdout());
    write(&mut out)?;
    Ok(out.flush()?)
}

fn menu(run: (Profile, Seeds), complaints: Vec<Message>) -> Result<(), Failure> {
    require_terminal(false)?;
    crate::frontend::local::interactive(run, None, complaints)
}

fn play(
    game: Cartridge,
    args: &ArgMatches,
    mut call: Invocation,
    mut complaints: Vec<Message>,
) -> Result<(), Failure> {
    let id = game.about.id;
    let given = flags::apply(args, Some(id), &mut call.profile.settings)?;
    let (source, store) = (source(game, args, &call)?, &call.profile.store);
    let (is_new, wants_records) = (matches!(source, Source::New), flags::is_given(args, RECORDS));
    if is_new && !wants_records {
        (game.check_settings)(&call.profile.settings.of(game.about)).map_err(Failure::Usage)?;
    }
    if let Some((setting, _)) =
        given.first().filter(|_| wants_records && !chooses_table(game, &call))
    {
        let flag = setting.id;
        return Err(Failure::Usage(message!(
            "--{flag} has no effect with --records",
            "--{flag} não tem efeito com --records"
        )));
    }
    for (setting, value) in &given {
        let flag = setting.id;
        if setting.sticky {
            complaints.extend(
                SettingsFile::of(store).write(Some(id), flag, value).err().map(Message::from),
            );
            complaints.extend(store.take_remarks());
        }
        if matches!(source, Source::Daily(_)) {
            complaints.push(message!(
                "The daily challenge is the same for everyone, whatever --{flag} says.",
                "O desafio do dia é igual para todos, mesmo com --{flag}."
            ));
        } else if setting.shapes_new_games && !is_new {
            complaints.push(message!(
                "--{flag} holds for the next new game, and not for this one.",
                "--{flag} vale para o próximo jogo novo, e não para este."
            ));
        }
    }
    if wants_records {
        call.warn_all(complaints);
        print(|out| commands::print_records(game, &call, out))?;
        return check_complete(&call);
    }
    require_terminal(matches!(&source, Source::FileAs(path, _) if is_stdin(path)))
        .inspect_err(|_| call.warn_all(complaints.clone()))?;
    let flags = given.iter().map(|(setting, _)| setting.id).collect();
    crate::frontend::local::interactive(
        (call.profile, call.seeds),
        Some((Launch { game, source }, flags)),
        complaints,
    )
}

/// Whether the game's settings say which of its record tables is printed.
fn chooses_table(game: Cartridge, call: &Invocation) -> bool {
    let settings = [Values::new(game.about.settings), call.profile.settings.of(game.about)];
    settings.iter().any(|settings| (game.record_table)(settings).is_some())
}

fn source(game: Cartridge, args: &ArgMatches, call: &Invocation) -> Result<Source, Failure> {
    let (id, store) = (game.about.id, &call.profile.store);
    if let Ok(Some(path)) = args.try_get_one::<PathBuf>(FILE) {
        return Ok(Source::FileAs(path.clone(), choices_of(game.about.file_reading, args)?));
    }
    if flags::is_given(args, DAILY) || flags::is_given(args, DATE) {
        return Ok(Source::Daily(args.get_one(DATE).copied()));
    }
    if !args.contains_id(RESUME) {
        return Ok(Source::New);
    }
    let Some(name) = args.get_one::<String>(RESUME) else {
        let none = message!(
            "there is no game to resume; `arcade {id}` starts one",
            "não há jogo para retomar; `arcade {id}` começa um"
        );
        return LastGame::of(store, game).header()?.map(|_| Source::LastGame).ok_or(none.into());
    };
    let (save, problems) = find_save(store, game, name, call.lang());
    if let Some(save) = save {
        return Ok(Source::Save(save.into()));
    }
    // The save that was meant may be one that cannot be read.
    call.warn_all(problems);
    Err(Failure::from(message!(
        "no save is called \"{name}\"; `arcade saves {id}` lists them",
        "nenhum jogo salvo se chama \"{name}\"; `arcade saves {id}` mostra a lista"
    )))
}

fn require_terminal(stdin_is_a_file: bool) -> Result<(), Failure> {
    if !tty::is_available(stdin_is_a_file) {
        return Err(Failure::from(message!(
            "playing needs a terminal; run it without a pipe or redirection (over ssh, with -t)",
            "jogar exige um terminal; rode sem pipe nem redirecionamento (por ssh, com -t)"
        )));
    }
    Ok(())
}
