//! Identifies patterns, takes a census of what they leave, and searches soups.
//!
//! [`identify`] says what a pattern is, [`census`] what it leaves behind, and a [`Search`] what
//! many random soups leave. Each blocks, calls a watcher that may end it, and states only what it
//! has proved. `docs/contributors/life.md` describes the methods.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use life_engine::Decoder;
//! use life_lab::{Patience, identify};
//!
//! let glider = Decoder::default().decode(b"bo$2bo$3o!")?.world;
//! let identity = identify(&glider, Patience::default(), |_| ControlFlow::Continue(()))?;
//! assert_eq!((identity.kind(), identity.period()), ("spaceship", Some(4)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ash;
mod census;
mod fate;
mod figures;
mod groups;
mod growth;
mod identify;
mod meter;
mod neighbours;
mod object;
mod onset;
mod period;
mod run;
mod search;
mod shape;
mod transition;
mod trend;

pub use census::{Census, Outcome, Row, census};
pub use figures::{Direction, Figures, Speed};
pub use identify::{Identity, identify};
pub use meter::{LabError, MAX_POPULATION, Patience};
pub use object::{Class, Object};
pub use run::Seen;
pub use search::{Endless, Findings, Haul, HaulError, Lifespan, Sample, Search, Tally};
