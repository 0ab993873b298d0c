//! The other side of [`Game`](crate::Game): what the launcher and the test player run games with.
//!
//! Games work in their own types; a [`Cartridge`] erases them, and a [`Session`] runs one.
mod alarms;
mod ascii;
mod autosave;
mod cartridge;
mod clock;
mod effect;
mod narrator;
mod opening;
mod rebinding;
pub(crate) mod running;
mod session;

pub use crate::binding::{Hint, HintGroup};
pub use crate::request::{Earning, Offer, ProgressChange};
pub use ascii::finish_frame;
pub use autosave::Cost;
pub use cartridge::Cartridge;
pub use clock::Moment;
pub use effect::Effect;
pub use narrator::{Narrator, Reading, key_lines};
pub use opening::{Memory, Opening, Ranking};
pub use rebinding::Rebinding;
pub use running::{Event, Playing};
pub use session::Session;

pub use crate::job::Task;
pub use crate::medal::Advance;
pub use crate::stored::{PendingSave, Snapshot};
