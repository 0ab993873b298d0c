//! How a run can fail, and with which exit status.

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use game::{Message, tr};

use crate::storage::{Problem, io_cause};

#[derive(Debug)]
pub(crate) enum Failure {
    /// The work could not be done: exit 1.
    Failed(Vec<Message>),
    /// The call was wrong: exit 2.
    Usage(Message),
    /// The reader of a pipe has all that it wants, which is no failure.
    OutputClosed,
}

impl Failure {
    /// A failure, if there is any reason for one.
    pub(crate) fn of_all(reasons: impl Iterator<Item = Message>) -> Result<(), Self> {
        let reasons: Vec<_> = reasons.collect();
        if reasons.is_empty() { Ok(()) } else { Err(Self::Failed(reasons)) }
    }

    pub(super) fn report(self, say: impl Fn(&Message)) -> ExitCode {
        match self {
            Self::Failed(reasons) => {
                reasons.iter().for_each(say);
                ExitCode::FAILURE
            }
            Self::Usage(why) => {
                say(&why);
                ExitCode::from(2)
            }
            Self::OutputClosed => ExitCode::SUCCESS,
        }
    }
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
