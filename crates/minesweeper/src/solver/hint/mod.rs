//! The simplest way to a safe cell, and what it rests on.

mod count;
mod find;
mod glance;
mod pattern;
mod proof;
mod reason;
#[cfg(test)]
mod tests;

pub(super) use glance::Glance;
pub(crate) use pattern::Pattern;
pub use reason::Hint;
pub(crate) use reason::{Reason, Sum};
