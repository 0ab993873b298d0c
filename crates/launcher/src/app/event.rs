//! What reaches the program, and what it asks of the terminal.

use game::Message;

use super::current::Current;
use super::disk::Written;
use super::export::Prepared;
use crate::profile::Profile;
use crate::screens::Answer;
use crate::terminal::{self, Suspend};

/// Everything that can wake the loop. All of it comes through one channel.
pub(crate) enum Event {
    Terminal(terminal::Event),
    /// The game's job has news.
    Job,
    /// Sound has turned out not to work.
    Silence,
    Written(Written),
    Fetched(Ticket, Fetched),
}

/// Tells the result of one piece of work from that of an earlier one, which is no longer wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ticket(pub(super) u64);

/// The result of work on another thread, with the complaints that came up on the way.
pub(crate) enum Fetched {
    Answer(Box<Answer>, Vec<Message>),
    Game(Result<Box<Current>, Message>, Vec<Message>),
    Export(Box<Prepared>),
    Profile(Result<(Box<Profile>, Vec<Message>), Message>),
    /// The records offered so far have been entered.
    Records,
}

/// Something that only the owner of the terminal can do.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Copy(String),
    Suspend(Suspend),
    Exit,
}
