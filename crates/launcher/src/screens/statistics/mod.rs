//! A game's history as pictures.

mod calendar;
mod histogram;
mod rates;
mod scale;
mod screen;
mod trend;

pub(super) use screen::StatisticsScreen;
