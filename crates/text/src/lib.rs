//! Text in two languages, its wrapping, and its decoding.

mod decode;
mod language;
pub mod typography;

pub use decode::{NotText, decode, decode_as, impartial_encoding, likeliest_encoding};
pub use language::{Explain, Lang, Message, Text};
