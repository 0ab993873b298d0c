//! What opens over the world to ask or tell something. A dialog changes nothing: it replies.

mod actions;
mod any;
mod enlarge;
mod forms;
mod info;
mod library;
mod preview;
mod prompts;
mod reply;
mod rules;
mod search;
mod states;

pub(crate) use actions::{Actions, Row};
pub(crate) use any::Dialog;
pub(crate) use enlarge::Enlarge;
pub(crate) use forms::{CountedRun, Reshape, Sheet};
pub(crate) use info::Info;
pub(crate) use library::{Item, Library};
pub(crate) use prompts::{CellPrompt, GoTo, Naming, Prompt, Renumber};
pub(crate) use reply::{Count, Landing, Reply};
pub(crate) use rules::{Entry, RulePicker};
pub(crate) use search::Search;
pub(crate) use states::StatePicker;
