//! A flag for each declared setting.

use std::ffi::{OsStr, OsString};

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command};
use game::command::{Failure, toggle};
use game::host::Cartridge;
use game::{Keymap, Kind, Lang, Setting, Value, message, tr};

use crate::profile::settings::{GENERAL_SETTINGS, Section, Settings};

pub(super) fn setting_flag(setting: &Setting, keys: &Keymap, lang: Lang) -> Arg {
    let (help, default) = (keys.spell(setting.help.get(lang), lang), setting.default_value());
    let valid = setting.valid_values(lang);
    let mut help = match default.to_string().as_str() {
        "" => help,
        default => {
            tr!(lang, "{help} [{valid}; default: {default}]", "{help} [{valid}; padrão: {default}]")
        }
    };
    if setting.sticky {
        help.push_str(lang.pick(" It is remembered.", " A escolha fica salva."));
    }
    let flag = Arg::new(setting.id).long(setting.id).short(setting.short).help(help);
    let value = lang.pick("VALUE", "VALOR");
    match setting.kind {
        Kind::Toggle { .. } => toggle(flag),
        Kind::Number { .. } => flag.value_name("N").allow_negative_numbers(true),
        Kind::Choice { choices, .. } => {
            flag.value_name(value).value_parser(Completing(choices)).hide_possible_values(true)
        }
        Kind::Text { .. } => flag.value_name(value),
    }
}

/// Offers choices to shell completion, and leaves judging the value to its setting.
#[derive(Clone)]
struct Completing(&'static [game::Choice]);

impl TypedValueParser for Completing {
    type Value = String;

    fn parse_ref(
        &self,
        cmd: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(cmd, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(|choice| PossibleValue::new(choice.id))))
    }
}

/// The settings whose flags were given, with their values.
type Given = Vec<(&'static Setting, Value)>;

/// Lays the flags that were given over a section of the settings.
pub(super) fn apply(
    args: &ArgMatches,
    section: Section,
    settings: &mut Settings,
) -> Result<Given, Failure> {
    let values = settings.values(section);
    apply_some(args, section, values.iter().map(|(setting, _)| setting), settings)
}

/// As [`apply`], for some of the section's settings.
pub(super) fn apply_some(
    args: &ArgMatches,
    section: Section,
    declared: impl Iterator<Item = &'static Setting>,
    settings: &mut Settings,
) -> Result<Given, Failure> {
    let mut given = Given::new();
    for setting in declared {
        let Some(typed) = args.get_one::<String>(setting.id) else { continue };
        let refuse = |why: game::Message| Failure::Usage(why.about(format!("--{}", setting.id)));
        given.push((setting, settings.set_by_flag(section, setting.id, typed).map_err(refuse)?));
    }
    for (flag, (id, choice)) in given.iter().filter_map(|(s, _)| Some((s.id, s.implies?))) {
        if let Some((_, other)) =
            given.iter().find(|(s, v)| s.id == id && *v != Value::Choice(choice))
        {
            return Err(Failure::Usage(message!(
                "--{flag} means --{id} {choice}, so it cannot be used with --{id} {other}",
                "--{flag} implica --{id} {choice}, e não pode ser usado com --{id} {other}"
            )));
        }
        settings.set_by_flag(section, id, choice)?;
    }
    Ok(given)
}

/// Whether an argument was typed, which the command need not have.
pub(super) fn is_given(args: &ArgMatches, id: &str) -> bool {
    args.ids().any(|known| known == id) && args.value_source(id) == Some(ValueSource::CommandLine)
}

/// Turns `--mouse off` into `--mouse=off`. A bare toggle cannot take whatever follows it, because
/// that may be a game's name or a file.
pub(super) fn join_toggles(
    games: &[Cartridge],
    args: impl IntoIterator<Item = OsString>,
) -> Vec<OsString> {
    let of_files =
        games.iter().filter_map(|game| game.about.file_reading).flat_map(|it| it.options);
    let settings = games.iter().flat_map(|game| game.about.settings);
    let settings = settings.chain(of_files).chain(GENERAL_SETTINGS);
    let toggles: Vec<_> = settings.filter(|s| matches!(s.kind, Kind::Toggle { .. })).collect();
    let mut joined: Vec<OsString> = Vec::new();
    for arg in args {
        let flag = joined.last().and_then(|last| last.to_str()?.strip_prefix("--"));
        let toggle = toggles.iter().find(|toggle| Some(toggle.id) == flag);
        let is_value =
            toggle.zip(arg.to_str()).is_some_and(|(toggle, arg)| toggle.parse(arg).is_ok());
        match joined.last_mut().filter(|_| is_value) {
            Some(flag) => flag.extend([OsStr::new("="), &arg]),
            None => joined.push(arg),
        }
    }
    joined
}

/// The last value given for a flag, without parsing the rest.
pub(super) fn peek<'a>(args: &'a [OsString], id: &str) -> Option<&'a str> {
    let value = |(index, arg): (usize, &'a OsString)| match arg
        .to_str()?
        .strip_prefix("--")?
        .strip_prefix(id)?
    {
        "" => args.get(index + 1)?.to_str(),
        rest => rest.strip_prefix('='),
    };
    args.iter().enumerate().filter_map(value).next_back()
}
