//! Rules from `.rule` files. A table becomes a [`Tree`] where that is of a fair size.

mod compile;
mod file;
mod listed;
mod symmetry;
mod transitions;
mod tree;

pub(super) use file::{RuleFile, Transitions};
pub(crate) use listed::Listed;
pub(crate) use tree::Tree;
