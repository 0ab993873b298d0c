//! Where things are in an area, for drawing and for the pointer alike.

mod sheet;
mod stage;
mod timeline;

pub(crate) use sheet::{Piece, Sheet, Spacing};
pub(crate) use stage::{CellSize, Stage};
pub(crate) use timeline::Timeline;
