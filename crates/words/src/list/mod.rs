//! Word lists, read from the files that people have.
//!
//! Each of the `formats` makes rows of cells. `table` finds their header and the columns that
//! matter, unless the teacher's `choices` name them, and `builder` checks each entry.

mod builder;
mod choices;
mod entries;
mod error;
mod formats;
mod kind;
mod read;
mod refusal;
mod report;
mod survey;
mod table;

use builder::Builder;
pub(crate) use choices::{Choices, OPTIONS, Pick};
pub use entries::Entry;
pub use error::{Foreign, MAX_BYTES, ReadError};
pub use read::List;
pub(crate) use read::Recall;
use refusal::Refusal;
pub use report::{Header, Reason, Report, Skipped};
pub(crate) use survey::{Columns, Survey};
