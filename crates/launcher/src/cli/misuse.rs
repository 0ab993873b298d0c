//! A wrong call, explained in both languages. clap itself speaks only English.

use std::ffi::OsString;

use clap::Command;
use clap::error::{ContextKind, Error, ErrorKind};
use game::typography::printable;
use game::{Message, message, tr};

/// `command` is what refused the `args`.
pub(super) fn explain(error: &Error, command: &Command, args: &[OsString]) -> Message {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    if error.kind() == ErrorKind::UnknownArgument
        && let Some(advice) = point_to_game(&argument, command, args)
    {
        return advice;
    }
    let what = match error.kind() {
        ErrorKind::UnknownArgument => {
            message!("unexpected argument '{argument}'", "argumento inesperado '{argument}'")
        }
        ErrorKind::InvalidSubcommand => {
            let name = context(ContextKind::InvalidSubcommand);
            message!("no game or command is called '{name}'", "não há jogo nem comando '{name}'")
        }
        ErrorKind::MissingRequiredArgument => message!("missing {argument}", "falta {argument}"),
        ErrorKind::ArgumentConflict => {
            let other = context(ContextKind::PriorArg);
            message!(
                "'{argument}' cannot be used with '{other}'",
                "'{argument}' não pode ser usado com '{other}'"
            )
        }
        ErrorKind::InvalidValue if value.is_empty() => {
            message!("'{argument}' needs a value", "'{argument}' precisa de um valor")
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            let valid = Some(context(ContextKind::ValidValue)).filter(|valid| !valid.is_empty());
            let cause = valid.or_else(|| Some(std::error::Error::source(error)?.to_string()));
            let cause = cause.map(|cause| format!(" ({cause})")).unwrap_or_default();
            message!(
                "'{value}' is not valid for '{argument}'{cause}",
                "'{value}' não é válido para '{argument}'{cause}"
            )
        }
        ErrorKind::InvalidUtf8 => message!("an argument is not UTF-8", "um argumento não é UTF-8"),
        _ => message!("the command is not valid", "o comando não é válido"),
    };
    let similar = context(ContextKind::SuggestedArg) + &context(ContextKind::SuggestedSubcommand);
    Message::build(|lang| match (what.get(lang), similar.as_str()) {
        (what, "") => tr!(lang, "{what}; -h shows how to use it", "{what}; -h mostra como usar"),
        (what, similar) => {
            tr!(lang, "{what}; did you mean {similar}?", "{what}; você quis dizer {similar}?")
        }
    })
}

/// For a flag that was given without the command that takes it: the first call that would work.
fn point_to_game(flag: &str, command: &Command, args: &[OsString]) -> Option<Message> {
    let (program, given) = args.split_first()?;
    let is_taken = |sub: &&Command| {
        let call =
            [program.clone(), sub.get_name().into()].into_iter().chain(given.iter().cloned());
        let refusal = command.clone().try_get_matches_from(call).err().map(|error| error.kind());
        // A value that is missing or wrong is for that command to explain.
        matches!(refusal, None | Some(ErrorKind::InvalidValue | ErrorKind::ValueValidation))
    };
    let name = command.get_subcommands().find(is_taken)?.get_name();
    let given: Vec<_> = given.iter().map(|arg| printable(&arg.to_string_lossy())).collect();
    let given = given.join(" ");
    Some(message!(
        "'{flag}' needs a game or a command before it; try `arcade {name} {given}`",
        "'{flag}' precisa de um jogo ou comando antes; tente `arcade {name} {given}`"
    ))
}
