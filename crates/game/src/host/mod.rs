//! The other side of [`Game`](crate::Game): what the launcher and the test harness run games with.
//!
//! Games work in their own types; a [`Cartridge`] erases them.

mod alarms;
mod ascii;
mod cartridge;
mod hint;
mod request;
mod running;

pub use alarms::Alarms;
pub use ascii::finish_frame;
pub use cartridge::{Cartridge, Start};
pub use hint::{Hint, HintGroup};
pub use request::{Offer, ProgressChange, Request, Scene};
pub use running::{Event, Playing, Snapshot};

pub use crate::job::Task;
use crate::{Message, message};

/// Reads a typed value from stored data, or says what is wrong with the data.
pub(crate) fn from_table<T: serde::de::DeserializeOwned>(table: toml::Table) -> Result<T, Message> {
    table.try_into().map_err(|error: toml::de::Error| {
        let cause = error.to_string().trim().replace('\n', " ");
        message!("invalid data ({cause})", "dados inválidos ({cause})")
    })
}

pub(crate) fn to_table(value: &impl serde::Serialize) -> Result<toml::Table, Message> {
    toml::Table::try_from(value).map_err(|error| {
        message!("cannot be written as TOML ({error})", "não pode ser gravado em TOML ({error})")
    })
}
