//! What one character of the board has to show.

use crate::layout::{Grain, Medium};

/// The tones of a character's dots, in reading order.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    tones: [u8; 8],
    count: usize,
}

/// What is drawn over a character's cells.
#[derive(Clone, Copy)]
pub(super) struct Overlay {
    /// A bit for each dot of a cell that is about to be placed.
    pub(super) ghost: u8,
    pub(super) is_selected: bool,
    pub(super) has_cursor: bool,
}

impl Spot {
    /// The column and row, within a character, of each dot that tells something.
    pub(super) fn dots(grain: Grain, medium: Medium) -> Vec<(usize, usize)> {
        match grain {
            Grain::Large(_) => vec![(1, 2)],
            Grain::Halves => vec![(0, 0), (0, 2)],
            Grain::Dotted => {
                (0..medium.dots().height.into()).flat_map(|y| [(0, y), (1, y)]).collect()
            }
        }
    }

    pub(super) fn new(dots: impl ExactSizeIterator<Item = u8>) -> Self {
        let mut spot = Self { tones: [0; 8], count: dots.len() };
        spot.tones.iter_mut().zip(dots).for_each(|(place, tone)| *place = tone);
        spot
    }

    pub(super) fn tones(&self) -> &[u8] {
        &self.tones[..self.count]
    }

    /// A bit for each dot that is not the ground.
    pub(super) fn mask(self) -> u8 {
        (0..).zip(self.tones).map(|(dot, tone)| u8::from(tone != 0) << dot).sum()
    }
}
