//! Larger than Life: a cell's fate follows from a sum over a wide neighbourhood.

mod kernel;
mod notation;
mod rule;
mod sums;

pub use kernel::Tiling;
#[allow(unused_imports, reason = "the engines come next")]
pub(crate) use kernel::{Kernel, Run};
pub(super) use notation::{is_meant, parse};
pub(crate) use rule::Ranged;
