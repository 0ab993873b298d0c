//! Every game that has ended.

mod digest;
mod entry;
mod pages;

pub(crate) use digest::{Digest, LevelDigest, Sample};
pub(crate) use entry::Entry;
pub(crate) use pages::History;
