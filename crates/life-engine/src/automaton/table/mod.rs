//! Rules from `.rule` files, whose tables and trees both become a [`Tree`].

mod compile;
mod file;
mod symmetry;
mod transitions;
mod tree;

pub(super) use file::RuleFile;
pub(crate) use tree::Tree;
