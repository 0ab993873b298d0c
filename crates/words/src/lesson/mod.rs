//! What a class adds to a word game: teams, a report, and another go at what was missed.
//!
//! The [`Desk`] is the teacher's menu. It gives a [`Plan`], which the game's [`Lesson`] follows.

mod desk;
mod diary;
mod flow;
mod plan;
mod report_sheet;
mod settings;

pub use desk::{Desk, Orders};
pub(crate) use flow::Sheet;
pub use flow::{Lesson, Step};
pub use plan::Plan;
pub(crate) use report_sheet::ReportSheet;
pub use settings::{SPELLING, TeamOptions};
