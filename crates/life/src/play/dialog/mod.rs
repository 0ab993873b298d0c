//! What opens over the world to ask or tell something. A dialog changes nothing: it replies.

mod actions;
mod any;
mod census;
mod details;
mod enlarge;
mod forms;
pub(crate) mod gallery;
mod identify;
mod info;
mod preview;
mod prompts;
mod question;
mod reply;
mod rules;
mod search;
mod soups;
mod states;
mod study;

pub(crate) use actions::Actions;
pub(crate) use any::Dialog;
pub(crate) use census::Census;
pub(crate) use details::Details;
pub(crate) use enlarge::Enlarge;
pub(crate) use forms::{CountedRun, Reshape, Sheet};
pub(crate) use identify::{Identify, figures, verdict, what_was_seen};
pub(crate) use info::Info;
pub(crate) use prompts::{CellPrompt, CellPurpose, GoTo, Naming, NumberPrompt, Prompt};
pub(crate) use question::{ExportScope, Pressed, Question};
pub(crate) use reply::{Count, Landing, Reply};
pub(crate) use rules::{Entry, RulePicker};
pub(crate) use search::Search;
pub(crate) use soups::{Find, Listed, Soups};
pub(crate) use states::StatePicker;
pub(crate) use study::State;
