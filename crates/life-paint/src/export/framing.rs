//! Which cells a picture shows, how large, and in what colours.

use std::num::NonZeroU16;

use life_engine::{Automaton, Point, Rect, Viewport, World};

use super::error::PictureError;
use crate::ages::Ages;
use crate::bitmap::{Bitmap, Seam, Stripe};
use crate::field::{Colouring, Field, Scheme};
use crate::palette::{Background, Palette};

/// How a picture is to look.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// What its colours tell.
    pub scheme: Scheme,
    /// What they stand on.
    pub ground: Background,
    /// The pixels across a cell. `None` gives a size that suits a screen, with a margin.
    pub scale: Option<NonZeroU16>,
    /// The cells to show. `None` is all that live.
    pub frame: Option<Rect>,
}

impl Style {
    /// The whole pattern, at a size that suits a screen.
    pub fn new(scheme: Scheme, ground: Background) -> Self {
        Self { scheme, ground, scale: None, frame: None }
    }
}

/// Cells are enlarged up to this many pixels a side of the picture.
const SCREENFUL: u64 = 1024;
/// The sides past which a still and a film are shrunk. A film is watched whole, and a dense one
/// takes a byte for every four pixels.
const LARGEST_STILL: u64 = 2048;
const LARGEST_FILM: u64 = 1280;
const LARGEST_CELL: u64 = 24;
/// The pixels that a film of unchosen size has in all its frames, at most.
const USUAL_FILM: u64 = 1 << 29;

/// A [`Style`] applied to some bounds.
pub(super) struct Framing {
    view: Viewport,
    /// The pixels across a dot.
    scale: usize,
    pub(super) palette: Palette,
    ages: Ages,
}

impl Framing {
    pub(super) fn new(
        bounds: Rect,
        rule: &Automaton,
        style: Style,
        frames: u64,
    ) -> Result<Self, PictureError> {
        let longer = bounds.width.max(bounds.height);
        let (cells_per_dot, scale, margin) = if let Some(scale) = style.scale {
            (1, u64::from(scale.get()), 0)
        } else {
            let largest = if frames > 1 { LARGEST_FILM } else { LARGEST_STILL };
            let most = (USUAL_FILM / frames).isqrt().min(largest);
            // With a power of two, equal squares of the tree are drawn once.
            let fewest = longer.div_ceil(most);
            let cells_per_dot = if frames > 1 { fewest.next_power_of_two() } else { fewest };
            let margin = 1 + (longer / cells_per_dot) / 40;
            let scale = (most.min(SCREENFUL) / (longer + 2 * margin)).clamp(1, LARGEST_CELL);
            (cells_per_dot, scale, margin)
        };
        let dots = |cells: u64| cells.div_ceil(cells_per_dot) + 2 * margin;
        let (across, down) = (dots(bounds.width), dots(bounds.height));
        let [width, height] = [across, down].map(|dots| u128::from(dots) * u128::from(scale));
        if width.max(height) > PictureError::MAX_SIDE.into()
            || width * height > PictureError::MAX_PIXELS.into()
        {
            return Err(PictureError::TooLarge { width, height });
        }
        if width * height * u128::from(frames) > PictureError::MAX_FILM_PIXELS.into() {
            return Err(PictureError::TooMuchFilm);
        }
        let inset = (margin * cells_per_dot) as i64;
        let corner = Point::new(bounds.left - inset, bounds.top - inset);
        let colouring = match style.scheme.colouring(rule, cells_per_dot) {
            // A pixel a cell is asked for to be read back, and a trail would pass for cells.
            Colouring::Age
                if style.scheme == Scheme::Auto && style.scale == Some(NonZeroU16::MIN) =>
            {
                Colouring::Plain
            }
            colouring => colouring,
        };
        Ok(Self {
            view: Viewport { corner, cells_per_dot, width: across as usize, height: down as usize },
            scale: scale as usize,
            palette: Palette::new(colouring, rule, style.ground),
            ages: Ages::default(),
        })
    }

    /// In pixels.
    pub(super) fn size(&self) -> [u16; 2] {
        [self.view.width, self.view.height].map(|dots| (dots * self.scale) as u16)
    }

    /// How many generations before the first picture are worth seeing, for its ages.
    pub(super) fn useful_past(&self) -> u64 {
        let affordable = (1 << 27) / (self.view.width * self.view.height) as u64;
        if self.palette.colouring() == Colouring::Age { affordable.min(64) } else { 0 }
    }

    /// The tones of a world that comes `elapsed` generations after the one before.
    pub(super) fn field(&mut self, world: &World, elapsed: u64) -> Field {
        match self.palette.colouring() {
            Colouring::Age => self.ages.observe_after(elapsed, world, self.view),
            colouring => Field::new(world.cells(), world.automaton(), self.view, colouring),
        }
    }

    pub(super) fn draw(&mut self, world: &World, elapsed: u64) -> Bitmap {
        let field = self.field(world, elapsed);
        if self.scale == 1 {
            let colours = self.palette.colours().to_vec();
            return Bitmap { width: field.width, pixels: field.tones, colours };
        }
        let has_gaps = self.scale as u64 >= Seam::FROM_SIZE;
        let stripe = |pixel: usize| match (pixel / self.scale, pixel % self.scale + 1) {
            (_, last) if has_gaps && last == self.scale => Stripe::Seam(Seam::Gap),
            (dot, _) => Stripe::Dots(dot, dot),
        };
        let [across, down] =
            self.size().map(|side| (0..side.into()).map(stripe).collect::<Vec<_>>());
        Bitmap::new(&field, &self.palette, &across, &down)
    }
}
