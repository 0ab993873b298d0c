//! States that a two-state rule carries along: trails, labels, and cells with fixed roles.

use crate::rule::map::Map;

/// What is added to a two-state rule, by the word that follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Marks {
    /// Odd states are alive. Dead cells leave a trail, and marked cells stay marked.
    History,
    /// History with more kinds of trail, and labels.
    Super,
    /// States from 2 on never heed their neighbours, and act on them.
    Investigator,
}

/// A bit for each state.
const fn set(states: &[u8]) -> u32 {
    match states {
        [] => 0,
        [state, rest @ ..] => 1 << *state | set(rest),
    }
}

/// The roles of Investigator's states, with a bit for each state.
pub(crate) mod investigator {
    use super::set;

    pub(crate) const KILLERS: u32 = set(&[2, 3, 6, 7, 14, 16]);
    pub(crate) const EGGS: u32 = set(&[8, 9, 12, 13, 14]);
    /// No birth beside these without a neighbour in state 1.
    pub(crate) const CATALYSTS: u32 = set(&[15, 16]);
    const ON: u32 = set(&[1, 2, 4, 6, 8, 10, 12, 15, 16]);
    pub(crate) const ON_FOR_BIRTH: u32 = ON | set(&[17, 19]);
    pub(crate) const ON_FOR_SURVIVAL: u32 = ON | set(&[18, 20]);
    /// Each of these takes turns with the state above it.
    pub(crate) const BLINKING: u32 = set(&[6, 10, 12, 19]);
}

const BOUNDARY: u8 = 6;
const ODD: u32 = 0xaaaa_aaaa;
/// Super's live states that leave no trail.
const TRAILLESS: u32 = set(&[13, 15, 17, 19, 21, 23, 25]);

impl Marks {
    pub(super) const ALL: [Self; 3] = [Self::History, Self::Super, Self::Investigator];

    pub(super) const fn word(self) -> &'static str {
        match self {
            Self::History => "History",
            Self::Super => "Super",
            Self::Investigator => "Investigator",
        }
    }

    pub(crate) const fn states(self) -> u16 {
        match self {
            Self::History => 7,
            Self::Super => 26,
            Self::Investigator => 21,
        }
    }

    /// The next state of the middle one of nine cells in reading order.
    pub(crate) fn next(self, map: &Map, cells: [u8; 9]) -> u8 {
        let mask = map.neighbourhood().mask();
        let neighbours = (0..9).filter(|place| mask >> (8 - place) & 1 == 1);
        let around = neighbours.fold(0, |around, place| around | 1 << cells[place]);
        match self {
            Self::History | Self::Super => trailing(map, cells, around),
            Self::Investigator => investigating(map, cells, around),
        }
    }
}

/// History is the first seven states of Super. `around` has a bit for each neighbouring state.
fn trailing(map: &Map, cells: [u8; 9], around: u32) -> u8 {
    let own = cells[4];
    let alive = own & 1 == 1;
    let walled = around & set(&[BOUNDARY]) != 0;
    let lives = map.lives(cells, |state| state & 1 == 1);
    match own {
        7 | 8 | 13.. if walled => 0,
        _ if alive && lives && !walled => own,
        5 => 4,
        13.. if alive => 0,
        _ if alive => own + 1,
        BOUNDARY => own,
        4 | 8 if lives => own - 1,
        _ if lives => inherited(around & ODD),
        14 => 0,
        16 if around & (ODD | set(&[14])) != 0 => 14,
        18 if around & set(&[22]) != 0 => 22,
        20 if around & set(&[18]) != 0 => 18,
        22 if around & set(&[20]) != 0 => 20,
        24 if around & (ODD | set(&[14, 18])) != 0 => 18,
        _ => own,
    }
}

/// A newborn takes the colour that its parents agree on. A marked parent gives way to one colour
/// of the other kind: state 3 to one without a trail, and state 7 to one with a trail.
fn inherited(parents: u32) -> u8 {
    let agreed = |yielding: u8, colours: u32| {
        let others = parents & !set(&[yielding]);
        (others.is_power_of_two() && others & colours != 0).then(|| others.ilog2() as u8)
    };
    let trailless = parents != 0 && parents & !(TRAILLESS | set(&[7])) == 0;
    agreed(3, TRAILLESS).or(agreed(7, set(&[9, 11]))).unwrap_or(if trailless { 13 } else { 1 })
}

fn investigating(map: &Map, cells: [u8; 9], around: u32) -> u8 {
    use investigator::{BLINKING, CATALYSTS, EGGS, KILLERS, ON_FOR_BIRTH, ON_FOR_SURVIVAL};
    let lives = |on: u32| u8::from(map.lives(cells, |state| on >> state & 1 == 1));
    match cells[4] {
        0 if around & EGGS != 0 => 1,
        0 if around & CATALYSTS != 0 && around & set(&[1]) == 0 => 0,
        0 => lives(ON_FOR_BIRTH),
        1 if around & KILLERS != 0 => 0,
        1 => lives(ON_FOR_SURVIVAL),
        own if BLINKING >> own & 1 == 1 => own + 1,
        own if BLINKING >> (own - 1) & 1 == 1 => own - 1,
        own => own,
    }
}
