//! The command line: reading it, and doing what it says.

mod definition;
mod dispatch;
mod flags;
mod misuse;

pub use definition::command;
pub use dispatch::run;
