//! HashLife's recursion: the future of a square's middle, from the futures of smaller squares.

#![expect(clippy::inline_always, reason = "a lookup is measurably slower as a call")]

use super::base::Base;
use super::store::{Four, Id, Key, Step, Store};

/// The effort of any new result, at the least.
const RESULT_EFFORT: u64 = 200;

/// One attempt at a step. It gives up when fuel or memory runs out; every result found until
/// then stays in the store, so the next attempt soon gets back to the same place.
pub(super) struct Attempt<'a> {
    pub(super) store: &'a mut Store,
    pub(super) base: &'a mut Base,
    /// The step is 2^`exponent` generations.
    pub(super) exponent: u32,
    /// 1 if the step starts from an odd generation, and the rule cares.
    pub(super) parity: u64,
    /// The effort that may yet be spent.
    pub(super) fuel: u64,
    pub(super) max_bytes: usize,
    pub(super) found: u64,
    /// The results found for squares that could have foreseen a longer step.
    pub(super) cut_short: u64,
    /// After giving up: the squares that were being worked on, which a collection must spare.
    pub(super) unfinished: Vec<Id>,
}

impl Attempt<'_> {
    /// The middle of a square after the step, or after as much of it as the square can foresee.
    #[inline(always)]
    pub(super) fn result(&mut self, id: Id, level: u32) -> Option<Id> {
        let branch = self.store.branch(id);
        if branch.step == Step::new(self.exponent.min(level - self.base.lag), self.parity)
            || id == Id::EMPTY
        {
            return Some(branch.result);
        }
        self.find_result(id, level)
    }

    #[inline(never)]
    fn find_result(&mut self, id: Id, level: u32) -> Option<Id> {
        if self.fuel == 0 || self.store.bytes() > self.max_bytes {
            return None;
        }
        let foreseen = level - self.base.lag;
        let exponent = self.exponent.min(foreseen);
        let (result, effort) = if level == self.base.level {
            (
                self.base.step(self.store, id, self.parity, 1 << exponent),
                self.base.effort(1 << exponent),
            )
        } else {
            (self.step_branches(self.store.children(id), level)?, 0)
        };
        self.store.set_result(id, Step::new(exponent, self.parity), result);
        self.fuel = self.fuel.saturating_sub(effort.max(RESULT_EFFORT));
        self.found += 1;
        self.cut_short += u64::from(exponent < foreseen);
        Some(result)
    }

    #[inline(always)]
    fn step_branches(&mut self, corners: Four, level: u32) -> Option<Id> {
        let store = &*self.store;
        let (nw, ne) = (store.children(corners[0]), store.children(corners[1]));
        let (sw, se) = (store.children(corners[2]), store.children(corners[3]));
        let north = [nw[1], ne[0], nw[3], ne[2]];
        let west = [nw[2], nw[3], sw[0], sw[1]];
        let centre = [nw[3], ne[2], sw[1], se[0]];
        let east = [ne[2], ne[3], se[0], se[1]];
        let south = [sw[1], se[0], sw[3], se[2]];

        // The middles of nine overlapping squares: halfway through the step, or as they are if
        // the step is so short that the second half covers it.
        let mut squares = [Id::EMPTY; 9];
        let [nw, ne, sw, se, north, west, centre, east, south] =
            if self.exponent >= level - self.base.lag {
                squares[..4].copy_from_slice(&corners);
                squares[4..].copy_from_slice(&self.join_all([north, west, centre, east, south]));
                self.results(squares, level - 1, &[])?
            } else {
                [nw, ne, sw, se, north, west, centre, east, south]
                    .map(|four| self.base.form.middle(self.store, four))
            };
        let quarters = self.join_all([
            [nw, north, west, centre],
            [north, ne, centre, east],
            [west, centre, sw, south],
            [centre, east, south, se],
        ]);

        let results = self.results(quarters, level - 1, &squares)?;
        Some(self.store.join(results))
    }

    /// Several branches at once, so that the waits for memory overlap.
    #[inline(always)]
    fn join_all<const N: usize>(&mut self, fours: [Four; N]) -> [Id; N] {
        let mut keys = [Key::default(); N];
        for (key, four) in keys.iter_mut().zip(fours) {
            *key = self.store.announce(four);
        }
        let mut ids = [Id::EMPTY; N];
        for (id, key) in ids.iter_mut().zip(keys) {
            *id = self.store.join_key(key);
        }
        ids
    }

    /// The results of `squares`, which were made from the results of `sources`.
    #[inline(always)]
    fn results<const N: usize>(
        &mut self,
        squares: [Id; N],
        level: u32,
        sources: &[Id],
    ) -> Option<[Id; N]> {
        let mut results = [Id::EMPTY; N];
        for (result, &square) in results.iter_mut().zip(&squares) {
            let Some(found) = self.result(square, level) else {
                self.unfinished.extend(squares.iter().chain(sources));
                return None;
            };
            *result = found;
        }
        Some(results)
    }
}
