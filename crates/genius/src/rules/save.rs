//! A match as it is stored, with a letter for each lamp.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::{Hand, Lamp, MAX_LEVEL, MAX_TIME_LIMIT, Match, Mode, Players, Rules};

/// A press that did not come in time.
const LATE: char = '-';

/// A match at the start of a turn, or waiting for a level's verdict.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Save {
    seed: String,
    sequence: Mode,
    goal: u8,
    time_limit: u8,
    players: Vec<SavedHand>,
}

#[derive(Serialize, Deserialize)]
struct SavedHand {
    lamps: String,
    answer: String,
}

/// Why a save is no match.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Damage {
    Seed,
    Players,
    Goal,
    TimeLimit,
    Letter(char),
    Level,
    Answer,
}

impl From<&Match> for Save {
    fn from(game: &Match) -> Self {
        let saved = |hand: &Hand| {
            let answer = if hand.is_answered() { &hand.answer[..] } else { &[] };
            SavedHand {
                lamps: hand.sequence.iter().copied().map(letter).collect(),
                answer: answer.iter().map(|press| press.map_or(LATE, letter)).collect(),
            }
        };
        Self {
            seed: game.seed.to_string(),
            sequence: game.rules.mode,
            goal: game.rules.goal,
            time_limit: game.rules.time_limit.map_or(0, NonZeroU8::get),
            players: game.hands.iter().map(saved).collect(),
        }
    }
}

impl TryFrom<Save> for Match {
    type Error = Damage;

    fn try_from(save: Save) -> Result<Self, Damage> {
        let require = |holds: bool, damage| if holds { Ok(()) } else { Err(damage) };
        let seed = save.seed.parse().map_err(|_| Damage::Seed)?;
        let hands = save.players.iter().map(SavedHand::read).collect::<Result<Vec<_>, _>>()?;
        let (players, first, last) = match &hands[..] {
            [alone] => (Players::One, alone, alone),
            [first, second] => (Players::Two, first, second),
            _ => return Err(Damage::Players),
        };
        require((1..=MAX_LEVEL).contains(&save.goal), Damage::Goal)?;
        require(save.time_limit <= MAX_TIME_LIMIT, Damage::TimeLimit)?;
        let level = first.sequence.len();
        require((1..=save.goal.into()).contains(&level), Damage::Level)?;
        require(last.sequence.len() == level, Damage::Level)?;
        let whole = |hand: &Hand| hand.answer.is_empty() || hand.is_answered();
        require(
            hands.iter().all(whole) && last.answer.len() <= first.answer.len(),
            Damage::Answer,
        )?;
        let time_limit = NonZeroU8::new(save.time_limit);
        let rules = Rules { players, mode: save.sequence, goal: save.goal, time_limit };
        Ok(Self { rules, seed, hands })
    }
}

impl SavedHand {
    fn read(&self) -> Result<Hand, Damage> {
        let lamp =
            |c| Lamp::ALL.into_iter().find(|&lamp| letter(lamp) == c).ok_or(Damage::Letter(c));
        let press = |c| if c == LATE { Ok(None) } else { lamp(c).map(Some) };
        Ok(Hand {
            sequence: self.lamps.chars().map(lamp).collect::<Result<_, _>>()?,
            answer: self.answer.chars().map(press).collect::<Result<_, _>>()?,
        })
    }
}

fn letter(lamp: Lamp) -> char {
    match lamp {
        Lamp::Green => 'G',
        Lamp::Red => 'R',
        Lamp::Blue => 'B',
        Lamp::Yellow => 'Y',
    }
}
