//! From cells and pictures to bytes, and sending those at the link's pace.

mod image;
mod link;
mod palette;
mod sender;
mod sixel;
mod text;
mod tiles;

pub use image::indexed_png;
pub(crate) use image::{Pixels, Protocol, through_tmux};
pub(crate) use link::Load;
pub(crate) use palette::Palette;
pub use sender::LEAVE;
pub(crate) use sender::{Delivery, Frame, Output, Receipt, Sender};
pub(crate) use text::changes;
pub(crate) use tiles::{Mosaic, take_places};
