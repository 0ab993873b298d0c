//! Separates a settled world into its objects.
//!
//! Cells that come near each other form a cluster, which must recur when it is run alone. A cluster
//! is then split into the smallest pieces that each run alone as they do together.

mod cluster;
mod placed;
mod separator;
mod split;

pub(crate) use placed::{Ash, Placed, collides};
pub(crate) use separator::Separator;
