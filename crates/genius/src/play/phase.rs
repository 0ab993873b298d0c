//! The steps of a game, with the length and the sound of each.

use std::time::Duration;

use game::{Timbre, Tone};

use crate::rules::{Lamp, Match, Outcome, Seat};

const fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

pub(super) const COUNT_FROM: u8 = 3;
/// The greeting is typed a letter a step while the lamps light once round.
pub(super) const GREETING_STEPS: u8 = 8;
/// Enough for the longer word, `errado`, to cross sixteen columns, and to end on a dark step.
const SCROLL_STEPS: u8 = 24;
/// On, off, on, off.
const CORRECT_STEPS: u8 = 4;
const FANFARE: [Lamp; 6] =
    [Lamp::Blue, Lamp::Yellow, Lamp::Red, Lamp::Green, Lamp::Red, Lamp::Green];

/// What the toy is doing. Each value is one frame, and the next comes only after it was shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// Before the start: the switch moves, and the pads can be tried.
    Ready {
        step: u8,
    },
    Countdown {
        left: u8,
    },
    /// A player is told to watch.
    Attention {
        seat: Seat,
    },
    /// A lamp of the sequence is lit, or it is the dark moment after it.
    Playback {
        seat: Seat,
        index: u8,
        lit: bool,
    },
    /// The turn LED is on.
    Answer {
        seat: Seat,
        seconds_left: Option<u8>,
    },
    /// The pause after a turn's last press.
    Rest,
    /// Everyone was right.
    Correct {
        step: u8,
    },
    /// Someone was wrong.
    Mistake {
        outcome: Outcome,
        step: u8,
    },
    /// The outcome is on show until a key is pressed.
    Result {
        outcome: Outcome,
        step: u32,
    },
}

impl Phase {
    /// Whether no game is under way, so that the START button works.
    pub(crate) fn is_idle(self) -> bool {
        matches!(self, Self::Ready { .. } | Self::Result { .. })
    }

    /// How long the phase lasts; `None` if it waits for a player.
    pub(super) fn length(self, level: u8) -> Option<Duration> {
        let quickening = u64::from(level - 1).min(20);
        Some(match self {
            Self::Ready { step: GREETING_STEPS }
            | Self::Answer { seconds_left: None, .. }
            | Self::Result { outcome: Outcome::Lost { .. } | Outcome::Draw, .. } => {
                return None;
            }
            Self::Ready { .. } => ms(90),
            Self::Countdown { .. } | Self::Rest => ms(500),
            Self::Attention { .. } => ms(700),
            // From 420 + 170 ms at level 1 to 240 + 110 ms at level 21.
            Self::Playback { lit: true, .. } => ms(420 - 9 * quickening),
            Self::Playback { lit: false, .. } => ms(170 - 3 * quickening),
            Self::Answer { .. } => ms(1000),
            Self::Correct { .. } => ms(200),
            Self::Mistake { .. } => ms(100),
            Self::Result { .. } => ms(300),
        })
    }

    /// The tone that starts with the phase.
    pub(super) fn tone(self, game: &Match) -> Option<Tone> {
        let length = self.length(game.level())?;
        match self {
            Self::Countdown { .. } => {
                Some(Tone { hertz: 830, length: ms(50), timbre: Timbre::Clear })
            }
            Self::Playback { seat, index, lit: true } => {
                Some(lamp_tone(*game.sequence(seat).get(usize::from(index))?, length))
            }
            Self::Mistake { step: 0, .. } => {
                Some(Tone { hertz: 42, length: ms(1500), timbre: Timbre::Buzz })
            }
            Self::Result { outcome: Outcome::Beaten, step } if step.is_multiple_of(2) => {
                Some(lamp_tone(*FANFARE.get(step as usize / 2)?, length))
            }
            _ => None,
        }
    }

    /// The phase that follows when this one's time is up; `None` if the match has to move first.
    pub(super) fn next(self, game: &Match) -> Option<Self> {
        Some(match self {
            Self::Ready { step } => Self::Ready { step: (step + 1).min(GREETING_STEPS) },
            Self::Countdown { left: 1 } | Self::Rest => Self::due(game),
            Self::Countdown { left } => Self::Countdown { left: left - 1 },
            Self::Attention { seat } => Self::Playback { seat, index: 0, lit: true },
            Self::Playback { seat, index, .. } if index + 1 == game.level() => {
                Self::answer(seat, game)
            }
            Self::Playback { seat, index, lit } => {
                Self::Playback { seat, index: index + u8::from(!lit), lit: !lit }
            }
            Self::Answer { seat, seconds_left: Some(left @ 2..) } => {
                Self::Answer { seat, seconds_left: Some(left - 1) }
            }
            Self::Correct { step } if step + 1 < CORRECT_STEPS => Self::Correct { step: step + 1 },
            Self::Answer { .. } | Self::Correct { .. } => return None,
            Self::Mistake { outcome, step } if step + 1 < SCROLL_STEPS => {
                Self::Mistake { outcome, step: step + 1 }
            }
            Self::Mistake { outcome, .. } => Self::Result { outcome, step: 0 },
            Self::Result { outcome, step } => Self::Result { outcome, step: step.wrapping_add(1) },
        })
    }

    /// What a match calls for between turns: the next turn, or a verdict.
    pub(super) fn due(game: &Match) -> Self {
        match (game.turn(), game.outcome()) {
            (Some(seat), _) => Self::Attention { seat },
            (None, None) => Self::Correct { step: 0 },
            (None, Some(outcome @ Outcome::Beaten)) => Self::Result { outcome, step: 0 },
            (None, Some(outcome)) => Self::Mistake { outcome, step: 0 },
        }
    }

    /// The wait for one press.
    pub(super) fn answer(seat: Seat, game: &Match) -> Self {
        Self::Answer { seat, seconds_left: game.rules().time_limit.map(Into::into) }
    }
}

pub(super) fn lamp_tone(lamp: Lamp, length: Duration) -> Tone {
    let hertz = match lamp {
        Lamp::Green => 415,
        Lamp::Red => 310,
        Lamp::Yellow => 252,
        Lamp::Blue => 209,
    };
    Tone { hertz, length, timbre: Timbre::Clear }
}
