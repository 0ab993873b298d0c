//! Checks the laboratory against LifeWiki's collection of pattern files.

mod claims;
mod collection;
mod names;
mod speed;
mod task;

pub(crate) use task::{Args, run};
