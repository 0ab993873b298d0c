//! Word lists, read from the files that people have.

mod builder;
mod delimited;
mod entries;
mod error;
mod fortune;
mod kind;
mod kvtml;
mod read;
mod report;
mod table;
mod text;
mod workbook;

use builder::Builder;
pub use entries::Entry;
pub use error::{Foreign, MAX_BYTES, ReadError};
pub use read::List;
pub use report::{Header, Reason, Report, Skipped};
