//! A served arcade's door, by ssh and by browser. It knows no game and keeps no file.
//!
//! A transport takes a [`Connection`] through the [`Door`], and gets a [`Visit`]. It sends that its
//! [`Input`], and gives it a [`Display`] to draw on. The program behind the door is an [`Arcade`].

mod arcade;
mod bucket;
mod connection;
mod display;
mod door;
mod http;
pub mod limits;
mod refusal;
mod register;
mod ssh;
mod visit;
pub mod web;

pub use arcade::{Arcade, Player};
pub use bucket::Bucket;
pub use connection::{Connection, Listener};
pub use display::{Display, Painted, Preferences, Request};
pub use door::{Admission, Door};
pub use http::serve_http;
pub use refusal::{Farewell, Refusal};
pub use register::Register;
pub use ssh::{HostKey, serve_ssh};
pub use visit::{Greeting, Inbox, Input, Link, LinkEvent, Transport, Visit};
