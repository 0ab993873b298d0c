//! A terminal at the end of any byte stream: bytes to keys, and cells and pictures to bytes.
//!
//! [`Terminal::open`] gives its two halves. The front end draws on the [`Terminal`], and feeds what
//! it reads to the [`Decoder`]; both report through one callback. Nothing here touches the process's
//! variables, standard streams or signals, so any number can run side by side.

mod capabilities;
mod description;
mod event;
mod input;
mod output;
mod query;
mod terminal;

pub use capabilities::Graphics;
pub use description::{Description, Kind, Multiplexer, Window};
pub use event::{Event, Report};
pub use input::{Decoder, pasted, translate};
pub use output::{LEAVE, indexed_png};
pub use terminal::{Canvas, Drawn, Mode, Reaction, Terminal};
