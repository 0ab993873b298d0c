//! What opens over the world to ask or tell something. A dialog changes nothing: it replies.

mod actions;
mod enlarge;
mod forms;
mod info;
mod library;
mod prompts;
mod rules;
mod search;

pub(crate) use actions::Actions;
pub(crate) use enlarge::Enlarge;
pub(crate) use forms::{Count, CountedRun, Reshape, Sheet};
use game::{Binding, Input, Look};
pub(crate) use info::Info;
pub(crate) use library::Library;
use life_engine::{Point, Rule, Topology};
pub(crate) use prompts::{CellPrompt, GoTo};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
pub(crate) use rules::RulePicker;

use crate::action::Action;
use crate::editor::Landing;
use crate::library::Pattern;
use crate::stamp::Stamp;

pub(crate) trait Dialog: Send {
    /// Takes a key, a click or a paste.
    fn update(&mut self, input: &Input<Action>) -> Option<Reply>;

    /// Draws itself over the game's `area`.
    fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look);

    fn bindings(&self) -> Vec<Binding<Action>>;

    fn is_typing(&self) -> bool {
        false
    }
}

/// A dialog's answer. All but [`Reply::Cell`] close it.
pub(crate) enum Reply {
    Close,
    Act(Action),
    Cell {
        cell: Point,
        alive: bool,
    },
    Pattern(&'static Pattern),
    /// Land a stamp, in a world of this shape.
    Land {
        stamp: Stamp,
        landing: Landing,
        topology: Topology,
    },
    Run(Count),
    GoTo(u64),
    /// Go this many generations further.
    Skip(u64),
    Shape(Topology),
    Rule(Rule),
}
