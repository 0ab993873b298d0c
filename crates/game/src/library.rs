//! Files that a game asks for by name, such as the rule that a pattern needs.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use crate::{File, Message, message};

type Find = dyn Fn(&str) -> Result<File, Message> + Send + Sync + RefUnwindSafe;

/// The way to the files of [`About::library`](crate::About::library). It may wait for a disk, so
/// use it in [`Game::start`](crate::Game::start) or in a job.
#[derive(Clone, Default)]
pub struct Library(Option<Arc<Find>>);

impl Library {
    /// A library that answers with `find`.
    pub fn new(
        find: impl Fn(&str) -> Result<File, Message> + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        Self(Some(Arc::new(find)))
    }

    /// The file called `name`. An error names it, and says where it was sought.
    pub fn find(&self, name: &str) -> Result<File, Message> {
        match &self.0 {
            Some(find) => find(name),
            None => Err(message!("{name} was not found", "{name} não foi encontrado")),
        }
    }
}

impl fmt::Debug for Library {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Library").finish_non_exhaustive()
    }
}
