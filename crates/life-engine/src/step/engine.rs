//! What every engine offers, and the limits that it keeps to.

use std::num::NonZeroUsize;

use text::typography::grouped;
use text::{Explain, Message, impl_error, message, tr};

use crate::cells::Cells;
use crate::geometry::MAX_COORDINATE;

/// The effort of one call to [`Engine::work`]. Effort is counted, not timed, in units of about a
/// nanosecond, so a run is the same every time.
pub(super) const SLICE: u64 = 1_000_000;

/// One algorithm, holding one world's cells in its own form.
pub(super) trait Engine: Send {
    /// Replaces the cells, and keeps what was learnt from the old ones.
    fn load(&mut self, cells: &Cells) -> Result<(), StepError>;

    /// Learns the generations of the run that is to begin, and how many more are likely to follow.
    fn expect(&mut self, _run: u64, _later: u64) {}

    /// Works for a few milliseconds towards `generations` more from generation `from`, and returns
    /// how many it finished, which may be none. An error leaves the cells as they were.
    fn work(&mut self, from: u64, generations: u64) -> Result<u64, StepError>;

    fn cells(&self) -> Result<Cells, StepError>;

    /// All that it has spent since it was made.
    fn effort(&self) -> u64;
}

/// What a [`crate::Stepper`] may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Bytes for its tables and the world that it makes; 1 GiB by default.
    pub memory: usize,
    /// Threads for a large bounded world; one for each core by default.
    pub threads: NonZeroUsize,
}

impl Default for Limits {
    fn default() -> Self {
        let threads = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Self { memory: 1 << 30, threads }
    }
}

/// Why stepping stopped early. The world is whole, at the generation that it states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepError {
    /// The watcher asked to stop.
    Cancelled,
    /// The world needs more than [`Limits::memory`].
    OutOfMemory,
    /// A cell would pass [`MAX_COORDINATE`].
    OutOfRange,
    /// The generation would pass `u64::MAX`.
    GenerationOverflow,
}

impl Explain for StepError {
    fn explain(&self) -> Message {
        match self {
            Self::Cancelled => message!("cancelled", "cancelado"),
            Self::OutOfMemory => message!(
                "the world needs more memory: raise the memory setting",
                "o mundo precisa de mais memória: aumente o ajuste de memória"
            ),
            Self::OutOfRange => message!(
                "the pattern would pass 10^{} cells from the centre",
                "o padrão passaria de 10^{} células do centro",
                MAX_COORDINATE.ilog10()
            ),
            Self::GenerationOverflow => Message::build(|lang| {
                let last = grouped(u64::MAX, lang);
                tr!(lang, "the generation would pass {last}", "a geração passaria de {last}")
            }),
        }
    }
}

impl_error!(StepError);
