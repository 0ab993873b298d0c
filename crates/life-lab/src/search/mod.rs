//! The summed census of many random soups.

mod board;
mod findings;
mod kernel;
mod runner;
mod soup;
mod team;

pub use findings::{Find, Findings, Lifespan};
pub use team::Search;
