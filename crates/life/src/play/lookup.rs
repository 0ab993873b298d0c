//! Finding the rules of patterns and of the player, which may be in files that only a job or the
//! game's start may wait for.

use std::cell::Cell;

use game::{Explain, Job, Lang, Library, Message};
use life_engine::{
    AutomatonError, Decoded, Decoder, NoRuleFiles, Physics, PhysicsError, ReadError, RuleFiles,
};

use super::context::Context;

/// The player's rule files, as the engine asks for them.
#[derive(Clone)]
pub(crate) struct RuleFolders {
    library: Library,
    lang: Lang,
}

impl RuleFolders {
    pub(super) fn of(cx: &Context) -> Self {
        Self::new(cx.library().clone(), cx.lang())
    }

    pub(crate) fn new(library: Library, lang: Lang) -> Self {
        Self { library, lang }
    }

    /// As [`RuleFolders::read_pattern`], with an error that can be told apart.
    pub(super) fn decode(&self, bytes: &[u8], memory: usize) -> Result<Decoded, ReadError> {
        decode(bytes, memory, self)
    }

    /// What a header's `rule =` would name.
    pub(crate) fn physics(&self, text: &str) -> Result<Physics, Message> {
        Physics::find(text, self).map_err(|error| error.explain())
    }

    /// Reads a pattern whose cells may take `memory` bytes.
    pub(crate) fn read_pattern(&self, bytes: &[u8], memory: usize) -> Result<Decoded, Message> {
        self.decode(bytes, memory).map_err(|error| error.explain())
    }
}

/// Reads a pattern as [`RuleFolders::read_pattern`] would, unless that would seek a file.
pub(super) fn read_without_files(text: &str, memory: usize) -> Option<Result<Decoded, Message>> {
    let is_file_sought = Cell::new(false);
    let no_files = |_: &str| {
        is_file_sought.set(true);
        Err(String::new())
    };
    let read = decode(text.as_bytes(), memory, &no_files).map_err(|error| error.explain());
    (!is_file_sought.get()).then_some(read)
}

fn decode(bytes: &[u8], memory: usize, files: &dyn RuleFiles) -> Result<Decoded, ReadError> {
    Decoder::default().memory(memory).rule_files(files).decode(bytes)
}

impl RuleFiles for RuleFolders {
    fn read(&self, file_name: &str) -> Result<Vec<u8>, String> {
        let file = self.library.find(file_name).map_err(|error| error.get(self.lang).to_owned())?;
        Ok(file.bytes)
    }
}

/// The search for a rule that the player typed.
pub(super) enum Lookup {
    Seeking(Job<Result<Physics, Message>>),
    Ended(Result<Physics, Message>),
}

impl Lookup {
    pub(super) fn start(text: &str, cx: &mut Context) -> Self {
        match Physics::find(text, &NoRuleFiles) {
            Err(PhysicsError::Rule(AutomatonError::Missing { .. })) => {
                let (folders, text) = (RuleFolders::of(cx), text.to_owned());
                Self::Seeking(cx.spawn(move |_| folders.physics(&text)))
            }
            result => Self::Ended(result.map_err(|error| error.explain())),
        }
    }

    /// What it found, once it has ended.
    pub(super) fn result(&mut self) -> Option<Result<Physics, Message>> {
        match self {
            Self::Seeking(job) => {
                *self = Self::Ended(job.take()?);
                self.result()
            }
            Self::Ended(result) => Some(result.clone()),
        }
    }
}
