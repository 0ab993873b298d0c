//! The numbers by which players compare games.

use std::time::Duration;

use super::zini::zini;
use super::{Act, Click, Replay};
use super::{Grid, Tile};

/// How hard a board was, and how fast and how thriftily it was played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Metrics {
    /// From the first reveal to the end.
    pub time: Duration,
    /// The board's 3BV: the fewest clicks that clear it without flags.
    pub three_bv: usize,
    /// The part of the 3BV that was cleared.
    pub cleared: usize,
    /// The board's ZiNi: the clicks that clear it with flags and chords, chosen greedily.
    pub zini: usize,
    /// Useful if they opened a safe cell.
    pub opens: Clicks,
    /// Useful if they opened a safe cell.
    pub chords: Clicks,
    /// Useful if they flagged a mine for the first time.
    pub flags: Clicks,
    /// Whether no flag was ever set.
    pub is_no_flag: bool,
}

/// A count of clicks, by whether they brought the game forward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clicks {
    /// Those that did.
    pub useful: usize,
    /// Those that did not.
    pub wasted: usize,
}

impl Replay {
    /// Plays the game through and counts. It takes well under a millisecond for an expert game.
    pub fn metrics(&self) -> Metrics {
        let minefield = self.minefield();
        let mut metrics = Metrics { is_no_flag: true, ..Metrics::default() };
        let mut was_flagged = Grid::filled(minefield.shape(), false);
        let mut board = self.board_after(0);
        for step in self.steps() {
            let is_useful = match step.act {
                Act::Flag(cell) if board.tiles()[cell] == Tile::Covered => {
                    metrics.is_no_flag = false;
                    minefield.is_mine(cell) && !std::mem::replace(&mut was_flagged[cell], true)
                }
                act => board.targets(act).iter().any(|&cell| !minefield.is_mine(cell)),
            };
            board.apply(step.act);
            let clicks = match step.act.click() {
                Some(Click::Open) => &mut metrics.opens,
                Some(Click::Chord) => &mut metrics.chords,
                Some(Click::Flag) => &mut metrics.flags,
                None => continue,
            };
            *if is_useful { &mut clicks.useful } else { &mut clicks.wasted } += 1;
        }
        let (cleared, three_bv) = board.three_bv();
        Metrics { time: self.time(), three_bv, cleared, zini: zini(minefield), ..metrics }
    }
}

impl Metrics {
    /// Those of all kinds together.
    pub fn clicks(&self) -> Clicks {
        let kinds = [self.opens, self.chords, self.flags];
        Clicks {
            useful: kinds.iter().map(|it| it.useful).sum(),
            wasted: kinds.iter().map(|it| it.wasted).sum(),
        }
    }

    /// 3BV/s: the 3BV cleared in a second. `None` if no time passed.
    pub fn speed(&self) -> Option<f64> {
        (!self.time.is_zero()).then(|| self.cleared as f64 / self.time.as_secs_f64())
    }

    /// The 3BV cleared for each hundred clicks. Chords can take it over 100.
    pub fn efficiency(&self) -> u32 {
        efficiency(self.cleared, self.clicks().total())
    }
}

pub(super) fn efficiency(cleared: usize, clicks: usize) -> u32 {
    (100.0 * cleared as f64 / clicks.max(1) as f64).round() as u32
}

impl Clicks {
    /// Useful or not.
    pub fn total(self) -> usize {
        self.useful + self.wasted
    }
}
