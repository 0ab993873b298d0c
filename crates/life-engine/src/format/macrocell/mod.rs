//! Macrocell: a quadtree with a line for each distinct node, which is never expanded.
//!
//! Saves of large worlds use a packed form, signed `[P1]`, in which a line `=BASE64` is a node
//! of 32×32 cells. It is a sixth of the size for a soup.

mod layout;
mod read;
mod write;

pub(super) use read::{is_signature, read, rule_file};
pub(super) use write::{Leaves, write};
