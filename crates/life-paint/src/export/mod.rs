//! Pictures to share: a world as a PNG, and a run as a GIF.

mod error;
mod film;
mod format;
mod framing;
mod still;

pub use error::{MAX_FRAMES, MAX_SCALE, PictureError};
pub use film::Film;
pub use format::PictureFormat;
pub use framing::Style;
pub use still::still;
