//! The worlds of a film's frames, which are gone through several times.

use life_engine::{Stepper, World};

use super::error::PictureError;

/// The bytes of the frames that are kept. Later ones are computed again: a film with so much in it
/// costs more to draw than to run.
const ROOM: usize = 32 << 20;

pub(super) struct Reel<'a> {
    pub(super) stepper: &'a mut Stepper,
    frames: u64,
    every: u64,
    /// The first frames.
    kept: Vec<World>,
    bytes: usize,
}

impl<'a> Reel<'a> {
    pub(super) fn new(first: &World, frames: u64, every: u64, stepper: &'a mut Stepper) -> Self {
        Self { stepper, frames, every, kept: vec![first.clone()], bytes: 0 }
    }

    /// Shows each frame's number and world, and returns the last world.
    pub(super) fn play(
        &mut self,
        mut show: impl FnMut(u64, &World) -> Result<(), PictureError>,
    ) -> Result<World, PictureError> {
        let mut world = self.kept[0].clone();
        for frame in 0..self.frames {
            if let Some(kept) = self.kept.get(frame as usize) {
                world = kept.clone();
            } else {
                self.stepper.run(&mut world, self.every)?;
                if self.bytes < ROOM {
                    self.bytes += world.cells().memory();
                    self.kept.push(world.clone());
                }
            }
            show(frame, &world)?;
        }
        Ok(world)
    }
}
