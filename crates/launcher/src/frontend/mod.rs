//! Front ends: each gives an app its events, and shows its frames.

#[cfg(any(test, feature = "fuzzing"))]
pub(crate) mod headless;
pub(crate) mod host;
pub(crate) mod local;
mod run;
mod visitor;
