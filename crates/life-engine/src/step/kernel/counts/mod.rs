//! Two-state rules that count eight neighbours, in registers.
//!
//! A bit is a cell. Each row is summed with its left and right neighbours once, and that sum
//! serves the row above, the row itself and the row below.

mod counting;
mod law;
mod lines;
mod sums;

pub(in crate::step) use counting::Counting;
pub(in crate::step) use lines::{Line, Seam};
