//! Pictures to share: a world as a PNG, and a run as a GIF.

mod error;
mod film;
mod framing;
mod lzw;
mod reel;

use std::path::Path;

pub use error::{MAX_FRAMES, MAX_SCALE, PictureError};
pub use film::Film;
use framing::Framing;
pub use framing::Style;
use life_engine::{Limits, Stepper, World};

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    /// A [still](crate::still).
    Png,
    /// A [`Film`](crate::Film).
    Gif,
}

impl PictureFormat {
    /// The format that a file's extension names, in either case.
    pub fn from_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "png" => Some(Self::Png),
            "gif" => Some(Self::Gif),
            _ => None,
        }
    }
}

/// The longest run that is made again to learn its cells' ages.
const LONGEST_RERUN: u64 = 1 << 14;

/// A PNG of `world`, which has run from `origin`.
pub fn still(
    world: &World,
    origin: &World,
    style: Style,
    limits: Limits,
) -> Result<Vec<u8>, PictureError> {
    let bounds = style.frame.or(world.bounds()).ok_or(PictureError::Empty)?;
    let mut framing = Framing::new(bounds, world.automaton(), style, 1)?;
    let run = world.generation().saturating_sub(origin.generation());
    let past = framing.useful_past().min(run);
    if past > 0 && run <= LONGEST_RERUN {
        let (mut stepper, mut earlier) = (Stepper::new(limits), origin.clone());
        stepper.run(&mut earlier, run - past)?;
        for _ in 0..past {
            framing.field(&earlier, 1);
            stepper.run(&mut earlier, 1)?;
        }
    }
    let (bitmap, mut bytes) = (framing.draw(world, 1), Vec::new());
    let [width, height] = framing.size();
    let mut encoder = png::Encoder::new(&mut bytes, width.into(), height.into());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(bitmap.colours.as_flattened());
    // PNG's filters are for shades, and only hinder places in a palette.
    encoder.set_filter(png::Filter::NoFilter);
    let written = encoder.write_header().and_then(|mut png| png.write_image_data(&bitmap.pixels));
    written.map_err(PictureError::encoding)?;
    Ok(bytes)
}
