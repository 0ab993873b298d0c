//! Exporting a world, or its selection, as a pattern file or a picture.

use std::num::NonZeroU64;
use std::path::Path;
use std::sync::Arc;

use game::{Explain, Export, Message, Text, message};
use life_engine::{About, Format, Limits, Space, Stepper, World};
use life_paint::{Film, PictureError, PictureFormat, Style, still};

use crate::rules::{Speed, Version};

/// The help for the whole world, and for a selection.
macro_rules! scoped {
    ($en:literal, $pt:literal) => {
        [
            Text::new(concat!("The whole world. ", $en), concat!("O mundo todo. ", $pt)),
            Text::new(concat!("Only the selection. ", $en), concat!("Só a seleção. ", $pt)),
        ]
    };
}

const ENDINGS: [Text; 2] = scoped!(
    "The extension picks the format: .rle, .cells, .mc, a .png or a moving .gif.",
    "A extensão define o formato: .rle, .cells, .mc, imagem .png ou animação .gif."
);
const FAR_OUT: [Text; 2] = scoped!(
    "Golly scrambles RLE beyond 10^9 cells from the centre: use .mc (macrocell).",
    "O Golly embaralha RLE a mais de 10^9 células do centro: use .mc (macrocell)."
);

/// What is exported, and how a picture of it is made.
#[derive(Clone, Copy)]
pub(super) struct Shot {
    /// Its frame is the selection, for every format.
    pub(super) style: Style,
    pub(super) speed: Speed,
    /// Whether a film moves along with a spaceship.
    pub(super) follows: bool,
    pub(super) limits: Limits,
}

/// `name` is the player's name for the world, which is also its title if it has no other.
pub(super) fn export(version: &Version, name: Option<&str>, shot: Shot) -> Export {
    let stem = name.or(version.file.as_deref().and_then(|file| file.split('.').next()));
    let stem = stem.or(version.world.about().name.as_deref()).unwrap_or_default().to_lowercase();
    let words: Vec<_> = stem
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(8)
        .collect();
    let stem = if words.is_empty() { "life".to_owned() } else { words.join("-") };

    let mut part = version.world.clone();
    if let Some(selection) = shot.style.frame {
        part.set_cells(part.cells().inside(selection));
    }
    if part.about().name.is_none() {
        part.set_about(About { name: name.map(str::to_owned), ..part.about().clone() });
    }
    let is_far_out = Format::Rle.warning(&part).is_some();
    let is_large = part.population() > 1 << 24;
    let format = if is_far_out || is_large { Format::Macrocell } else { Format::Rle };
    let version = version.clone();
    Export {
        name: format!("{stem}.{}", format.extension()),
        help: if is_far_out { FAR_OUT } else { ENDINGS }[usize::from(shot.style.frame.is_some())],
        encode: Arc::new(move |name| encode(&version, &part, shot, Path::new(name))),
    }
}

/// A picture of a selection is run in its whole world, and a pattern file has only `part`.
fn encode(version: &Version, part: &World, shot: Shot, name: &Path) -> Result<Vec<u8>, Message> {
    if let Some(format) = Format::from_path(name) {
        return format.encode(part).map(String::into_bytes).map_err(|error| error.explain());
    }
    let picture = match PictureFormat::from_path(name) {
        Some(PictureFormat::Png) => {
            still(&version.world, &version.last_edit, shot.style, shot.limits)
        }
        Some(PictureFormat::Gif) => gif(&version.world, part, shot),
        None => {
            return Err(message!(
                "end the name with .rle, .cells, .mc, .png or .gif",
                "termine o nome com .rle, .cells, .mc, .png ou .gif"
            ));
        }
    };
    picture.map_err(|error| error.explain())
}

fn gif(world: &World, part: &World, shot: Shot) -> Result<Vec<u8>, PictureError> {
    let Shot { style, speed, follows, limits } = shot;
    let every = NonZeroU64::new(speed.generations()).unwrap_or(NonZeroU64::MIN);
    let stepper = &mut Stepper::new(limits);
    if follows {
        // On the plane, no edge cuts the spaceship in two.
        let mut alone = part.clone();
        alone.set_space(Space::Plane);
        // What cannot run there is no spaceship.
        if let Ok(Some(film)) = Film::flight(&alone, every, stepper) {
            let style = Style { frame: None, ..style };
            return Ok(film.paced(speed.interval()).gif(&alone, style, stepper, || ())?.0);
        }
    }
    let film = Film::natural(world, every, style, stepper)?.paced(speed.interval());
    Ok(film.gif(world, style, stepper, || ())?.0)
}
