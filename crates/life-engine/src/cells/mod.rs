//! Cells and their states, as quadtrees that share their repeated and unchanged parts.

mod budget;
mod canvas;
mod combine;
mod density;
pub(crate) mod leaf;
mod measure;
pub(crate) mod node;
pub(crate) mod planes;
mod sample;
mod set;
mod transform;

pub use budget::{Budget, EditError};
pub(crate) use canvas::Canvas;
pub use sample::{Dots, Viewport};
pub use set::Cells;
pub use transform::Transform;
