//! The host, as Life sees it.

use crate::save::Progress;

pub(crate) type Context<'a> = game::Context<'a, Progress>;
