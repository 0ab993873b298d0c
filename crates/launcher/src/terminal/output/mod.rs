//! Writing to the terminal, on a thread of its own: one that has stopped reading holds up neither
//! saves nor signals.

mod console;
mod link;
mod protocol;
mod sender;
mod sixel;
mod text;
mod tiles;

pub(super) use console::encode_for_console;
pub(super) use link::Load;
pub(super) use protocol::{Pixels, Protocol, through_tmux};
pub(super) use sender::{Delivery, Frame, Receipt, Sender};
pub(super) use text::{changes, encode};
pub(super) use tiles::{Mosaic, take_places};
