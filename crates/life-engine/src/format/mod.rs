//! Pattern files. `docs/hobbyists/life-files.md` describes the formats and their limits.

mod apgcode;
mod bundle;
mod catagolue;
mod error;
mod header;
mod life1;
mod limits;
mod listing;
mod macrocell;
mod markup;
mod mcell;
mod plaintext;
mod read;
mod rle;
pub mod save;
mod soup;
mod text;
mod unpack;
mod warning;
mod write;

pub use apgcode::{Orientation, Speller};
pub use error::{Cause, ReadError};
pub use header::Decoded;
pub use limits::MAX_FILE_BYTES;
pub use read::Decoder;
pub use soup::{Symmetry, UnknownSymmetry};
pub use warning::Warning;
pub use write::{Format, WriteError};
