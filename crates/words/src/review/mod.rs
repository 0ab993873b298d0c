//! Asks about a list that is in doubt, shows how it was read, and lets the teacher read it another
//! way. A class may be watching, so the entries are masked until the teacher peeks.

mod field;
mod layout;
mod state;
mod view;

pub(crate) use state::{Decision, Purpose, Review};
pub(crate) use view::{describe, draw};
