//! How a run can fail, and with which exit status.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use game::typography::printable;
use game::{Lang, Message, tr};

use crate::storage::{Problem, io_cause};
use crate::terminal::InLocale;

#[derive(Debug)]
pub(crate) enum Failure {
    /// The work could not be done: exit 1.
    Failed(Vec<Message>),
    /// The call was wrong: exit 2.
    Usage(Message),
    /// The work could not be done, and the terminal takes nothing more: exit 1 without a word.
    Untold,
    /// The reader of a pipe has all that it wants, which is no failure.
    OutputClosed,
}

impl Failure {
    pub(crate) fn report(self, lang: Lang) -> ExitCode {
        let say = |message: &Message| warn(message, lang);
        match self {
            Self::Failed(reasons) => {
                reasons.iter().for_each(say);
                ExitCode::FAILURE
            }
            Self::Usage(why) => {
                say(&why);
                ExitCode::from(2)
            }
            Self::Untold => ExitCode::FAILURE,
            Self::OutputClosed => ExitCode::SUCCESS,
        }
    }
}

/// Says something on standard error.
pub(crate) fn warn(message: &Message, lang: Lang) {
    let mut out = InLocale::new(io::stderr(), &io::stderr());
    // With standard error gone there is nobody left to tell.
    _ = writeln!(out, "arcade: {}", printable(message.get(lang)));
}

impl From<Message> for Failure {
    fn from(why: Message) -> Self {
        Self::Failed(vec![why])
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Message::from(problem).into()
    }
}

/// An error in writing the output. Errors about files name them, and come as messages.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == ErrorKind::BrokenPipe {
            return Self::OutputClosed;
        }
        let cause = io_cause(&error);
        Self::from(Message::build(|lang| {
            tr!(
                lang,
                "cannot write the output: {}",
                "falha ao escrever a saída: {}",
                cause.get(lang)
            )
        }))
    }
}
