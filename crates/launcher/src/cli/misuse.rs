//! A wrong call, explained in both languages. clap itself speaks only English.

use clap::error::{ContextKind, Error, ErrorKind};
use game::{Message, message, tr};

pub(super) fn explain(error: &Error) -> Message {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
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
                "'{value}' não vale para '{argument}'{cause}"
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
