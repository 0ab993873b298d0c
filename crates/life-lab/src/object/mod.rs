//! Objects, by the codes and names that Catagolue gives them.

mod apgcode;
mod known;

pub(crate) use apgcode::{Namer, Orientations};
pub use known::Object;
