//! A run, as a GIF that loops.

use std::num::NonZeroU64;
use std::time::Duration;

use life_engine::{Point, Rect, Stepper, World};

use super::error::{MAX_FRAMES, PictureError};
use super::framing::{Framing, Style};
use super::lzw;
use super::reel::Reel;

/// In hundredths of a second.
const FRAME_TIME: u16 = 8;
/// The frames of a film whose world does not come round within [`LONGEST_PERIOD`].
const USUAL_FRAMES: u64 = 120;
const LONGEST_PERIOD: u64 = 360;

/// Which generations are frames: the first, and others at even steps from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Film {
    frames: u64,
    every: u64,
    /// Of each frame, in hundredths of a second.
    delay: u16,
    /// How far the view moves, across and down, before the film starts again.
    drift: (i64, i64),
}

impl Film {
    /// A frame for `every` so many of `generations`. The generation after them has none, so that a
    /// period loops.
    pub fn new(generations: u64, every: NonZeroU64) -> Result<Self, PictureError> {
        match generations.div_ceil(every.get()) {
            frames @ 1..=MAX_FRAMES => Ok(Self::of(frames, every.get())),
            frames => Err(PictureError::Frames(frames)),
        }
    }

    /// One period of what `style` shows of a world, if it has a short one, or else a few seconds.
    pub fn natural(
        world: &World,
        every: NonZeroU64,
        style: Style,
        stepper: &mut Stepper,
    ) -> Result<Self, PictureError> {
        let (mut later, every) = (world.clone(), every.get());
        for frames in 1..=LONGEST_PERIOD {
            stepper.run(&mut later, every)?;
            if comes_round(world, &later, style) {
                return Ok(Self::of(frames, every));
            }
        }
        Ok(Self::of(USUAL_FRAMES, every))
    }

    /// One period of a spaceship, which the view follows; `None` if the world is not one.
    pub fn flight(
        world: &World,
        every: NonZeroU64,
        stepper: &mut Stepper,
    ) -> Result<Option<Self>, PictureError> {
        let Some(first) = world.bounds() else { return Ok(None) };
        let mut later = world.clone();
        for frames in 1..=LONGEST_PERIOD {
            stepper.run(&mut later, every.get())?;
            let Some(now) = later.bounds() else { break };
            let is_alike = later.population() == world.population();
            if is_alike && later.cells().placed_at(first.corner()) == *world.cells() {
                let drift = (now.left - first.left, now.top - first.top);
                return Ok(
                    (drift != (0, 0)).then(|| Self { drift, ..Self::of(frames, every.get()) })
                );
            }
        }
        Ok(None)
    }

    /// The same frames, `interval` apart. Browsers slow down any GIF of under 20 ms a frame.
    pub fn paced(self, interval: Duration) -> Self {
        Self { delay: (interval.as_millis() / 10).clamp(2, u16::MAX.into()) as u16, ..self }
    }

    fn of(frames: u64, every: u64) -> Self {
        Self { frames, every, delay: FRAME_TIME, drift: (0, 0) }
    }

    /// How many frames it has.
    pub fn frames(self) -> u64 {
        self.frames
    }

    /// The GIF, and the world at its last frame. The frames are gone through once for their bounds
    /// and once to be drawn, and `progress` counts both.
    pub fn gif(
        self,
        world: &World,
        style: Style,
        stepper: &mut Stepper,
        mut progress: impl FnMut(),
    ) -> Result<(Vec<u8>, World), PictureError> {
        let mut reel = Reel::new(world, self.frames, self.every, stepper);
        let framed = |bounds| Framing::new(bounds, world.automaton(), style, self.frames);
        let mut bounds = style.frame;
        let last = reel.play(|frame, now| {
            let now = self.followed(frame, now);
            bounds = style.frame.or(bounds.into_iter().chain(now.bounds()).reduce(around));
            progress();
            // A film that has grown too large is refused before the rest of it is run.
            bounds.map_or(Ok(()), |bounds| framed(bounds).map(drop))
        })?;
        let mut framing = framed(bounds.ok_or(PictureError::Empty)?)?;

        // A loop begins with the ages that it ends with.
        let mut after = last.clone();
        let loops = framing.useful_past() > 0
            && reel.stepper.run(&mut after, self.every).is_ok()
            && (self.drift != (0, 0) || comes_round(world, &after, style));
        let laps = framing.useful_past().div_ceil(self.frames.saturating_mul(self.every));
        for _ in (0..laps).filter(|_| loops) {
            reel.play(|frame, now| {
                framing.field(&self.followed(frame, now), self.every);
                Ok(())
            })?;
        }

        let ([width, height], colours) = (framing.size(), framing.palette.colours().as_flattened());
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, colours)
            .map_err(PictureError::encoding)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(PictureError::encoding)?;
        reel.play(|frame, now| {
            let bitmap = framing.draw(&self.followed(frame, now), self.every);
            let buffer = lzw::compress(&bitmap.pixels, bitmap.colours.len()).into();
            let frame =
                gif::Frame { width, height, buffer, delay: self.delay, ..gif::Frame::default() };
            progress();
            encoder.write_lzw_pre_encoded_frame(&frame).map_err(PictureError::encoding)
        })?;
        Ok((encoder.into_inner().map_err(PictureError::encoding)?, last))
    }

    /// A frame's world, as the moving view sees it.
    fn followed(self, frame: u64, world: &World) -> World {
        let back =
            |drift: i64| -(i128::from(drift) * i128::from(frame) / i128::from(self.frames)) as i64;
        let mut seen = world.clone();
        if self.drift != (0, 0) {
            seen.set_cells(world.cells().translated(back(self.drift.0), back(self.drift.1)));
        }
        seen
    }
}

/// Whether a world is as it was, where it was. What a gun has sent away does not count.
fn comes_round(first: &World, later: &World, style: Style) -> bool {
    let frame = style.frame.or(first.bounds());
    frame.is_none_or(|frame| later.cells().inside(frame) == first.cells().inside(frame))
}

fn around(a: Rect, b: Rect) -> Rect {
    let end = |start: i64, length: u64| start + (length - 1) as i64;
    Rect::spanning(
        Point::new(a.left.min(b.left), a.top.min(b.top)),
        Point::new(
            end(a.left, a.width).max(end(b.left, b.width)),
            end(a.top, a.height).max(end(b.top, b.height)),
        ),
    )
}
