//! The keys, and when each works.

mod action;
mod groups;
mod playing;
mod situation;
mod studying;

pub(crate) use action::{Action, Direction, Edit, Extra, Watch, Way};
pub(crate) use groups::GROUPS;
pub(crate) use situation::{Phase, Playing, Situation, WayOut};
