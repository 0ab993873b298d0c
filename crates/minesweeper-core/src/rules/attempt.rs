//! One try at a board: the moves that change it, and what they cost.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::metrics::efficiency;
use super::{Act, Board, Minefield, Mode, Replay, Tile};

/// One try at a board.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// What it counts as.
    pub mode: Mode,
    /// As it stands.
    pub board: Board,
    /// From the first reveal to the end.
    pub time: Duration,
    /// Reveals, chords and flags, whether or not they did anything.
    pub clicks: u32,
    /// How it was played.
    pub counts: Counts,
    recording: Recording,
}

#[derive(Clone, Debug)]
enum Recording {
    /// The moves made before the mines are laid.
    Waiting(Vec<Act>),
    On(Replay),
}

/// How the board was played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Counts {
    /// Those set, also if they were removed again.
    pub flags: u32,
    /// Those that opened something.
    pub chords: u32,
    /// Hints, and looks at the odds.
    pub hints: u32,
    /// The defeats that were undone.
    pub take_backs: u32,
    /// The 3BV that was cleared when the hints went past [`Attempt::FREE_HINTS`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cleared_unaided: Option<usize>,
}

impl Attempt {
    /// What is cleared with up to so many hints is still the player's own work.
    pub const FREE_HINTS: u32 = 3;
    /// On a covered board, whose mines may be yet to lay.
    pub fn new(board: Board, mode: Mode) -> Self {
        let recording = board
            .minefield()
            .cloned()
            .map(Replay::new)
            .map_or(Recording::Waiting(Vec::new()), Recording::On);
        Self { mode, board, time: Duration::ZERO, clicks: 0, counts: Counts::default(), recording }
    }

    /// With the layout's first reveal already made, if it has one.
    pub fn opened(minefield: Minefield, mode: Mode) -> Self {
        let start = minefield.start();
        let mut attempt = Self::new(Board::new(minefield), mode);
        if let Some(start) = start {
            attempt.apply(Act::Open(start));
        }
        attempt
    }

    /// As it stands at the end of a replay, which it goes on recording.
    pub fn following(replay: Replay, mode: Mode) -> Self {
        let mut attempt = Self::new(replay.board_after(0), mode);
        replay.steps().iter().for_each(|step| attempt.apply(step.act));
        Self { time: replay.time(), recording: Recording::On(replay), ..attempt }
    }

    /// Puts mines under an unlaid board of the same shape and mine count.
    pub fn lay(&mut self, minefield: Minefield) {
        let mut replay = Replay::new(minefield.clone());
        if let Recording::Waiting(acts) = &self.recording {
            for &act in acts {
                replay.record(Duration::ZERO, act);
            }
        }
        self.board.lay(minefield);
        self.recording = Recording::On(replay);
    }

    /// Makes a move, and counts and records it.
    pub fn apply(&mut self, act: Act) {
        self.clicks = self.clicks.saturating_add(act.click().is_some().into());
        self.counts.note(act, &self.board);
        self.board.apply(act);
        match &mut self.recording {
            Recording::Waiting(acts) => acts.push(act),
            Recording::On(replay) => replay.record(self.time, act),
        }
    }

    /// The game up to now, once its mines are laid.
    pub fn replay(&self) -> Option<Replay> {
        let Recording::On(replay) = &self.recording else { return None };
        let mut replay = replay.clone();
        replay.run_until(self.time);
        Some(replay)
    }

    /// Counts a hint, or a look at the odds.
    pub fn count_hint(&mut self) {
        if self.counts.hints == Self::FREE_HINTS {
            self.counts.cleared_unaided = Some(self.board.three_bv().0);
        }
        self.counts.hints = self.counts.hints.saturating_add(1);
    }

    /// The percentage of the 3BV that was cleared before the hints went past the free ones.
    pub fn percent_unaided(&self) -> usize {
        let (cleared, all) = self.board.three_bv();
        let is_aided = self.counts.hints > Self::FREE_HINTS;
        let own = if is_aided { self.counts.cleared_unaided.unwrap_or(0) } else { cleared };
        100 * own.min(cleared) / all.max(1)
    }

    /// Moves the clock on, if it runs.
    pub fn let_pass(&mut self, time: Duration) {
        if self.is_running() {
            self.time += time;
        }
    }

    /// Whether it has begun and not ended.
    pub fn is_running(&self) -> bool {
        self.board.is_begun() && self.board.ending().is_none()
    }

    /// The 3BV cleared for each hundred clicks.
    pub fn efficiency(&self) -> u32 {
        efficiency(self.board.three_bv().0, self.clicks as usize)
    }
}

impl Counts {
    /// Counts a move that is about to be made on `board`.
    fn note(&mut self, act: Act, board: &Board) {
        let count = match act {
            Act::Flag(cell) if board.tiles()[cell] == Tile::Covered => &mut self.flags,
            Act::Chord(cell) if !board.targets(Act::Chord(cell)).is_empty() => &mut self.chords,
            Act::TakeBack => &mut self.take_backs,
            _ => return,
        };
        *count = count.saturating_add(1);
    }
}
