//! The stored form of a word game, and its validation.

use game::{Message, message};
use serde::{Deserialize, Serialize};

use crate::deal::{Card, OwnList, Source};
use crate::rules::agenda::Agenda;
use crate::{Cue, Level, Options, Round};

/// [`Rounds`](crate::Rounds) as they are saved. This does not show the phrase.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Saved {
    pub(crate) finished: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) saw_hint: bool,
    pub(crate) spelling: Option<Cue>,
    pub(crate) level: Option<Level>,
    pub(crate) source: Source,
    #[serde(default, skip_serializing_if = "OwnList::is_unknown")]
    pub(crate) own_list: OwnList,
    pub(crate) options: Options,
    pub(crate) card: Option<Card>,
    pub(crate) round: Option<Round>,
    pub(crate) agenda: Option<Agenda>,
}

impl Saved {
    pub(crate) fn check(&self) -> Result<(), Message> {
        let attempts = self.round.as_ref().map_or(0, Round::attempts);
        if attempts.max(self.options.attempts.get()) > Options::MAX_ATTEMPTS {
            return Err(message!("it has too many attempts", "tem chances demais"));
        }
        if self.round.is_none() && self.source != Source::Typed {
            return Err(message!("it has no phrase", "não tem frase"));
        }
        Ok(())
    }
}
