//! A served arcade, apart from its screens and its visitors' apps.

mod hall;
mod sockets;
mod warden;

pub(crate) use hall::{Call, Calls, Guest, Hall};
#[cfg(any(test, feature = "fuzzing"))]
pub(crate) use sockets::Addresses;
pub(crate) use sockets::{Ports, Sockets};
pub(crate) use warden::Warden;
