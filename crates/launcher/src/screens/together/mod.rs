//! Playing together on a server: the racers' screens, and the host's for races and lessons.

mod board;
mod grid;
mod hub;
mod lessons;
mod new_lesson;
mod new_race;
mod race;
mod standings;
mod teachers_list;

pub(super) use board::{BoardScreen, draw_board};
pub(super) use hub::{HubScreen, draw_card, draw_entry, waiting};
pub(super) use lessons::LessonsScreen;
pub(crate) use race::RaceScreen;
