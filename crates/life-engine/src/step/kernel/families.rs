//! The families that add states to a two-state rule, as logic on the bit planes of the state.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::wire::Wire;
use crate::automaton::{Marks, investigator};

/// A word of cells, or a wire that stands for one.
pub(super) trait Logic:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
}
impl Logic for u128 {}
impl Logic for Wire<'_> {}

/// The cells in state 1.
#[inline(always)]
pub(super) fn alive<W: Logic>(planes: &[W]) -> W {
    planes[1..].iter().fold(planes[0], |alive, &plane| alive & !plane)
}

/// Generations: a cell in state 0 or 1 comes to state 1 where it `lives`. Any other above 0 goes
/// on to the next state, and from the last to 0.
#[inline(always)]
pub(super) fn age<W: Logic>(planes: &mut [W], states: u16, lives: W) {
    let lives = planes[1..].iter().fold(lives, |lives, &plane| lives & !plane);
    let mut carry = planes[1..].iter().fold(planes[0], |any, &plane| any | plane) & !lives;
    // No other state has all the bits of the last one.
    let bits_of_last = planes.iter().enumerate().filter(|(k, _)| (states - 1) >> k & 1 == 1);
    let ends = bits_of_last.fold(carry, |ends, (_, &plane)| ends & plane);
    for plane in &mut *planes {
        (*plane, carry) = ((*plane ^ carry) & !ends, *plane & carry);
    }
    planes[0] = planes[0] | lives;
}

pub(super) fn mark(planes: &mut [Wire<'_>], marks: Marks) {
    match marks {
        Marks::History => history(planes),
        Marks::Super => Cases::decide(planes, trails_and_labels),
        Marks::Investigator => Cases::decide(planes, roles),
    }
}

fn history(planes: &mut [Wire<'_>]) {
    let (ones, twos, fours) = (planes[0], planes[1], planes[2]);
    let boundary = twos & fours;
    let lives = ones.ruled() & !boundary & !(ones & boundary.around());
    let marked = fours | ones & twos;
    let in_three = marked & lives & !(ones & fours);
    let in_two = (ones | twos) & !marked & !lives;
    planes.copy_from_slice(&[lives, in_two | in_three | boundary, marked & !in_three]);
}

fn trails_and_labels(next: &mut Cases<'_>) {
    const TRAILLESS: [u8; 7] = [13, 15, 17, 19, 21, 23, 25];
    let (alive, walled) = (next.now[0], next.is(&[6]).around());
    let (lives, high) = (alive.ruled(), next.among(u32::MAX << 13));
    next.case(walled & (high | next.is(&[7, 8])), 0);
    next.keep(alive & lives & !walled | next.is(&[6]));
    next.case(alive & high, 0);
    for (state, dead) in [(1, 2), (3, 4), (5, 4), (7, 8), (9, 10), (11, 12)] {
        next.case(next.is(&[state]), dead);
    }
    next.case(lives & next.is(&[4]), 3);
    next.case(lives & next.is(&[8]), 7);

    // A newborn takes the one colour among its parents, to which state 3 or 7 may give way.
    for (colours, others) in [(&TRAILLESS[..], 3), (&[9, 11], 7)] {
        let (mut any, mut several) = (alive.never(), alive.never());
        for near in colours.iter().map(|&colour| next.is(&[colour]).around()) {
            (any, several) = (any | near, several | any & near);
        }
        let agreed = lives & !several & !(alive & !next.is(colours) & !next.is(&[others])).around();
        for &colour in colours {
            next.case(agreed & next.is(&[colour]).around(), colour);
        }
    }
    next.case(lives & alive.around() & !next.is(&[1, 3, 5, 9, 11]).around(), 13);
    next.case(lives, 1);

    next.case(next.is(&[14]), 0);
    next.case(next.is(&[16]) & (alive | next.is(&[14])).around(), 14);
    for (label, beside) in [(18, 22), (20, 18), (22, 20)] {
        next.case(next.is(&[label]) & next.is(&[beside]).around(), beside);
    }
    next.case(next.is(&[24]) & (alive | next.is(&[14, 18])).around(), 18);
}

fn roles(next: &mut Cases<'_>) {
    use investigator::{BLINKING, CATALYSTS, EGGS, KILLERS, ON_FOR_BIRTH, ON_FOR_SURVIVAL};
    let (off, on) = (next.is(&[0]), next.is(&[1]));
    let barren = next.among(CATALYSTS).around() & !on.around();
    let born = next.among(EGGS).around() | next.among(ON_FOR_BIRTH).ruled() & !barren;
    let survives = next.among(ON_FOR_SURVIVAL).ruled() & !next.among(KILLERS).around();
    next.case(off & born, 1);
    next.case(on & !survives, 0);
    for state in (0..32).filter(|state| BLINKING >> state & 1 == 1) {
        next.case(next.is(&[state]), state + 1);
        next.case(next.is(&[state + 1]), state);
    }
}

/// A `match` over all cells at once: the first case that holds decides, and with none a cell stays.
struct Cases<'a> {
    now: Vec<Wire<'a>>,
    next: Vec<Wire<'a>>,
    undecided: Wire<'a>,
    kept: Wire<'a>,
}

impl<'a> Cases<'a> {
    fn decide(planes: &mut [Wire<'a>], list: fn(&mut Self)) {
        let never = planes[0].never();
        let mut cases = Self {
            now: planes.to_vec(),
            next: vec![never; planes.len()],
            undecided: !never,
            kept: never,
        };
        list(&mut cases);
        for (plane, next) in planes.iter_mut().zip(cases.next) {
            *plane = next | *plane & (cases.kept | cases.undecided);
        }
    }

    fn case(&mut self, holds: Wire<'a>, state: u8) {
        for (_, plane) in self.next.iter_mut().enumerate().filter(|(k, _)| state >> k & 1 == 1) {
            *plane = *plane | holds & self.undecided;
        }
        self.undecided = self.undecided & !holds;
    }

    fn keep(&mut self, holds: Wire<'a>) {
        self.kept = self.kept | holds & self.undecided;
        self.undecided = self.undecided & !holds;
    }

    fn is(&self, states: &[u8]) -> Wire<'a> {
        self.among(states.iter().fold(0, |set, state| set | 1 << state))
    }

    /// The cells whose state has its bit in `set`.
    fn among(&self, set: u32) -> Wire<'a> {
        self.among_low(self.now.len(), set.into())
    }

    fn among_low(&self, planes: usize, set: u64) -> Wire<'a> {
        let Some(top) = planes.checked_sub(1) else {
            return if set & 1 == 1 { !self.undecided.never() } else { self.undecided.never() };
        };
        let (low, high) = (set & ((1 << (1 << top)) - 1), set >> (1 << top));
        if low == high {
            return self.among_low(top, low);
        }
        self.among_low(top, low) & !self.now[top] | self.among_low(top, high) & self.now[top]
    }
}
