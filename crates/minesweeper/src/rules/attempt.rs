//! One try at a board: the moves that change it, and what they cost.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Act, Board, Layout, Mode, Replay, Tile};

#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    pub(crate) mode: Mode,
    pub(crate) board: Board,
    /// From the first reveal to the end.
    pub(crate) time: Duration,
    /// Reveals, chords and flags, whether or not they did anything.
    pub(crate) clicks: u32,
    pub(crate) counts: Counts,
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
pub(crate) struct Counts {
    /// Those set, also if they were removed again.
    pub(crate) flags: u32,
    /// Those that opened something.
    pub(crate) chords: u32,
    /// Hints, and looks at the odds.
    pub(crate) hints: u32,
    pub(crate) take_backs: u32,
}

impl Attempt {
    /// On a covered board, whose mines may be yet to lay.
    pub(crate) fn new(board: Board, mode: Mode) -> Self {
        let recording = board
            .layout()
            .cloned()
            .map(Replay::new)
            .map_or(Recording::Waiting(Vec::new()), Recording::On);
        Self { mode, board, time: Duration::ZERO, clicks: 0, counts: Counts::default(), recording }
    }

    /// With the layout's first reveal already made, if it has one.
    pub(crate) fn opened(layout: Layout, mode: Mode) -> Self {
        let start = layout.start();
        let mut attempt = Self::new(Board::new(layout), mode);
        if let Some(start) = start {
            attempt.apply(Act::Open(start));
        }
        attempt
    }

    /// As it stands at the end of a replay, which it goes on recording.
    pub(crate) fn following(replay: Replay, mode: Mode) -> Self {
        let (mut playback, mut counts, mut clicks) = (replay.playback(), Counts::default(), 0);
        for step in replay.steps() {
            counts.note(step.act, &playback.board);
            clicks += u32::from(step.act.click().is_some());
            playback.apply(step.act);
        }
        let (board, time) = (playback.board, replay.time());
        Self { mode, board, time, clicks, counts, recording: Recording::On(replay) }
    }

    /// Puts mines under an unlaid board of the same shape and mine count.
    pub(crate) fn lay(&mut self, layout: Layout) {
        let mut replay = Replay::new(layout.clone());
        if let Recording::Waiting(acts) = &self.recording {
            for &act in acts {
                replay.record(Duration::ZERO, act);
            }
        }
        self.board.lay(layout);
        self.recording = Recording::On(replay);
    }

    pub(crate) fn apply(&mut self, act: Act) {
        self.clicks = self.clicks.saturating_add(act.click().is_some().into());
        self.counts.note(act, &self.board);
        match &mut self.recording {
            Recording::Waiting(acts) => {
                if let Act::Flag(cell) = act {
                    self.board.toggle_flag(cell);
                }
                acts.push(act);
            }
            Recording::On(replay) => {
                replay.record(self.time, act);
                // A game taken over from another program goes on by that program's rules.
                let mut playback = replay.playback();
                std::mem::swap(&mut playback.board, &mut self.board);
                playback.apply(act);
                self.board = playback.board;
            }
        }
    }

    /// The game up to now, once its mines are laid.
    pub(crate) fn replay(&self) -> Option<Replay> {
        let Recording::On(replay) = &self.recording else { return None };
        let mut replay = replay.clone();
        replay.run_until(self.time);
        Some(replay)
    }

    pub(crate) fn count_hint(&mut self) {
        self.counts.hints = self.counts.hints.saturating_add(1);
    }

    pub(crate) fn let_pass(&mut self, time: Duration) {
        if self.is_running() {
            self.time += time;
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.board.is_begun() && self.board.outcome().is_none()
    }

    /// The 3BV cleared for each hundred clicks.
    pub(crate) fn efficiency(&self) -> u32 {
        (100.0 * self.board.three_bv().0 as f64 / f64::from(self.clicks.max(1))).round() as u32
    }
}

impl Counts {
    /// Counts a move that is about to be made on `board`.
    fn note(&mut self, act: Act, board: &Board) {
        let count = match act {
            Act::Flag(cell) if board.tiles()[cell] == Tile::Covered => &mut self.flags,
            Act::Chord(cell) if board.is_open(cell) && !board.targets(cell).is_empty() => {
                &mut self.chords
            }
            Act::TakeBack => &mut self.take_backs,
            _ => return,
        };
        *count = count.saturating_add(1);
    }
}
