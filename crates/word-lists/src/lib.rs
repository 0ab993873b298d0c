//! Word lists, read from the files that people have.
//!
//! Each of the `formats` only turns its files into rows of cells. One step, `reading`, then decides
//! which cells are phrases and hints, unless the teacher's [`Choices`] say. Where it cannot be sure
//! it raises a [`Doubt`], and whatever it leaves out is in the list's [notes](List::notes).

mod choices;
mod doubt;
mod entries;
mod error;
mod formats;
mod letter;
mod list;
mod phrase;
mod reading;
mod report;
mod row;
mod survey;

pub use choices::{Choices, Flags, Mark, Pick};
pub use doubt::{Doubt, Reading};
pub use entries::Entry;
pub use error::{Error, Foreign, MAX_BYTES};
pub use formats::Source;
pub use letter::{Letter, narrow};
pub use list::{List, Recall};
pub use phrase::{Phrase, Unplayable, tidy, tidy_hint};
pub use report::{Header, Reason, Report, Skipped};
pub use survey::{Columns, Survey};
