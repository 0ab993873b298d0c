//! A window on the cells, as tones, and what the tones tell.

use life_engine::{Automaton, Cells, Viewport};
use serde::Deserialize;

pub(crate) const DENSITY_TONES: usize = 10;
/// The tone of a cell whose age is not known.
pub(crate) const PLACED: u8 = 3;

/// So many dots are passed over at once if all are empty, as most of a large picture are.
pub(crate) const STRETCH: usize = 64;

/// A tone for each dot of a window. Tone 0 is the ground.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub(crate) width: usize,
    pub(crate) tones: Vec<u8>,
}

impl Field {
    /// What `view` shows of cells that have no past. [`Ages`](crate::Ages) knows theirs.
    pub fn new(cells: &Cells, rule: &Automaton, view: Viewport, colouring: Colouring) -> Self {
        let tones = match colouring {
            Colouring::State => cells.sample(view).into_states(),
            Colouring::Plain => living(cells, rule, view, 1),
            Colouring::Age => living(cells, rule, view, PLACED),
            Colouring::Density if view.cells_per_dot > 1 => crowding(cells, view),
            Colouring::Density => company(&living(cells, rule, view, 1), view.width),
        };
        Self { width: view.width, tones }
    }

    /// The tone of a dot; 0 outside the window.
    pub fn tone(&self, x: usize, y: usize) -> u8 {
        self.row(y).get(x).map_or(0, |tone| *tone)
    }

    /// Which of two tones shows where they share a dot: the lower, unless that is the ground.
    pub fn livelier(a: u8, b: u8) -> u8 {
        a.wrapping_sub(1).min(b.wrapping_sub(1)).wrapping_add(1)
    }

    pub(crate) fn row(&self, y: usize) -> &[u8] {
        self.tones.get(y * self.width..(y + 1) * self.width).unwrap_or_default()
    }
}

/// `tone` for each dot that lives, and 0 for the others.
pub(crate) fn living(cells: &Cells, rule: &Automaton, view: Viewport, tone: u8) -> Vec<u8> {
    let live_bits = if rule.has_marks() { 1 } else { u8::MAX };
    let mut dots = cells.sample(view).into_states();
    for dot in &mut dots {
        *dot = tone * u8::from(*dot & live_bits != 0);
    }
    dots
}

/// Tones by the logarithm of the density, from a lone cell or thin ash up to a fresh soup.
fn crowding(cells: &Cells, view: Viewport) -> Vec<u8> {
    let one_cell = (view.cells_per_dot as f32).powi(-2);
    let (thinnest, thickest) = (0.75 * one_cell.max(1.0 / 256.0), (3.5 * one_cell).max(0.4));
    let floors: [f32; DENSITY_TONES] = std::array::from_fn(|tone| match tone {
        0 => 0.0,
        _ => thinnest * (thickest / thinnest).powf(tone as f32 / DENSITY_TONES as f32),
    });
    let tone = |share: f32| floors.iter().map(|floor| u8::from(share > *floor)).sum();
    let shares = cells.density(view);
    let mut tones = vec![0; shares.len()];
    for (tones, shares) in tones.chunks_mut(STRETCH).zip(shares.chunks(STRETCH)) {
        if shares.iter().fold(0, |any, share| any | share.to_bits()) != 0 {
            tones.iter_mut().zip(shares).for_each(|(dot, share)| *dot = tone(*share));
        }
    }
    tones
}

/// For each live dot, one more than the live dots among the nine around it.
fn company(living: &[u8], width: usize) -> Vec<u8> {
    let rows: Vec<_> = living.chunks(width.max(1)).collect();
    let (mut tones, mut columns) = (Vec::with_capacity(living.len()), vec![0; width + 2]);
    for (y, row) in rows.iter().enumerate() {
        columns.fill(0);
        for near in &rows[y.saturating_sub(1)..rows.len().min(y + 2)] {
            columns[1..].iter_mut().zip(*near).for_each(|(sum, dot)| *sum += dot);
        }
        let nines = columns.array_windows().map(|[left, middle, right]| left + middle + right);
        tones.extend(row.iter().zip(nines).map(|(dot, nine)| dot * (nine + 1)));
    }
    tones
}

/// What the player asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scheme {
    /// Whichever tells most, for the rule and the zoom.
    #[default]
    Auto,
    /// Always this one.
    #[serde(untagged)]
    Fixed(Colouring),
}

/// What decides a dot's tone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colouring {
    /// How long it has lived, or how long ago it died.
    Age,
    /// How many of its cells live; for a dot of one cell, how many of the nine around it.
    Density,
    /// Its lowest state, which is also its tone.
    State,
    /// Only whether it lives.
    Plain,
}

impl Scheme {
    /// The colouring for dots of `cells_per_dot` cells a side.
    pub fn colouring(self, rule: &Automaton, cells_per_dot: u64) -> Colouring {
        match self {
            Self::Fixed(colouring) => colouring,
            Self::Auto if rule.states() > 2 => Colouring::State,
            Self::Auto if cells_per_dot > 1 => Colouring::Density,
            Self::Auto => Colouring::Age,
        }
    }
}
