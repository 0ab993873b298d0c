//! Bounded worlds: a sheet whose margin holds what lies beyond each edge.
//!
//! A pass steps the whole sheet into a second one, in bands of rows. Bands never wait for each
//! other, so threads share them freely.

mod band;
mod edges;
mod passes;

pub(super) use edges::Edges;
pub(super) use passes::Grid;
