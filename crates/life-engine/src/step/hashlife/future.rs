//! HashLife's recursion: the future of a square's middle, from the futures of smaller squares.

#![expect(clippy::inline_always, reason = "a lookup is measurably slower as a call")]

use super::base::Base;
use super::store::{Id, Key, Step, Store};

/// The effort of a new result, beside any stepping, and that of setting an old one aside.
const RESULT_EFFORT: u64 = 100;
const SET_ASIDE_EFFORT: u64 = 20;
/// That of a new leaf which is only the middle of four others.
const MIDDLE_EFFORT: u64 = 60;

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
    /// What waiting for memory adds to the effort of either.
    pub(super) memory_effort: u64,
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
        if branch.step == self.step(level) || id == Id::EMPTY {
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
        let step = Step::new(exponent, self.parity);
        if self.store.would_set_aside(id) {
            self.fuel = self.fuel.saturating_sub(SET_ASIDE_EFFORT + self.memory_effort);
            if let Some(result) = self.store.exchange_result(id, step) {
                self.store.set_result(id, step, result);
                return Some(result);
            }
        }
        let (result, effort) = if level == self.base.level {
            self.base.step(self.store, id, self.parity, 1 << exponent)
        } else {
            (self.step_branches(id, level)?, 0)
        };
        self.store.set_result(id, step, result);
        self.fuel = self.fuel.saturating_sub(effort + RESULT_EFFORT + self.memory_effort);
        self.found += 1;
        self.cut_short += u64::from(exponent < foreseen);
        Some(result)
    }

    #[inline(always)]
    fn step_branches(&mut self, id: Id, level: u32) -> Option<Id> {
        let step = self.step(level - 1);
        // So that the empty square needs no test of its own.
        self.store.set_result(Id::EMPTY, step, Id::EMPTY);
        let store = &*self.store;
        let [a, b, c, d] = store.children(id);
        let corners = [store.branch(a), store.branch(b), store.branch(c), store.branch(d)];
        let [nw, ne, sw, se] = [corners[0].key, corners[1].key, corners[2].key, corners[3].key];
        let (north, west, east, south) = (nw.beside(ne), nw.above(sw), ne.above(se), sw.beside(se));
        let squares = [nw, ne, sw, se, north, west, west.beside(east), east, south];

        // The middles of nine overlapping squares: halfway through the step, or as they are if
        // the step is so short that the second half covers it.
        let mut middles = [Id::EMPTY; 9];
        if self.exponent >= level - self.base.lag {
            let mut unknown = 0;
            for (at, corner) in corners.into_iter().enumerate() {
                middles[at] = corner.result;
                unknown |= u32::from(corner.step != step) << at;
            }
            unknown |= self.recall(&squares[4..], step, &mut middles[4..]) << 4;
            self.complete(&squares, &mut middles, unknown, level - 1, &[])?;
        } else {
            let leaves = self.store.leaf_count();
            for (middle, square) in middles.iter_mut().zip(squares) {
                *middle = self.base.form.middle(self.store, square.children());
            }
            let new = u64::from(self.store.leaf_count() - leaves);
            self.fuel = self.fuel.saturating_sub(new * (MIDDLE_EFFORT + self.memory_effort));
        }

        let [nw, ne, sw, se, north, west, centre, east, south] = middles;
        let quarters = [
            Key::of([nw, north, west, centre]),
            Key::of([north, ne, centre, east]),
            Key::of([west, centre, sw, south]),
            Key::of([centre, east, south, se]),
        ];
        let mut results = [Id::EMPTY; 4];
        self.store.set_result(Id::EMPTY, step, Id::EMPTY);
        let unknown = self.recall(&quarters, step, &mut results);
        self.complete(&quarters, &mut results, unknown, level - 1, &squares)?;
        Some(self.store.join_key(Key::of(results)))
    }

    fn step(&self, level: u32) -> Step {
        Step::new(self.exponent.min(level - self.base.lag), self.parity)
    }

    /// Writes the results that are at hand, and returns a bit for each of the others. All squares
    /// go through each stage together, so that their waits for memory overlap.
    #[inline(always)]
    #[expect(clippy::needless_bitwise_bool, reason = "a jump would be mispredicted")]
    fn recall(&self, squares: &[Key], step: Step, results: &mut [Id]) -> u32 {
        for (guess, &square) in results.iter_mut().zip(squares) {
            *guess = self.store.guess(square);
        }
        let mut unknown = 0;
        for (at, (result, &square)) in results.iter_mut().zip(squares).enumerate() {
            let branch = self.store.branch(*result);
            *result = branch.result;
            unknown |= u32::from((branch.key != square) | (branch.step != step)) << at;
        }
        unknown
    }

    /// Finds the results that have a bit in `unknown`, of squares that were made from the results
    /// of `sources`.
    #[inline(always)]
    fn complete(
        &mut self,
        squares: &[Key],
        results: &mut [Id],
        mut unknown: u32,
        level: u32,
        sources: &[Key],
    ) -> Option<()> {
        while unknown != 0 {
            let at = unknown.trailing_zeros() as usize;
            unknown &= unknown - 1;
            let square = self.store.join_key(squares[at]);
            let Some(result) = self.result(square, level) else {
                self.give_up(squares, sources);
                return None;
            };
            results[at] = result;
        }
        Some(())
    }

    #[cold]
    fn give_up(&mut self, squares: &[Key], sources: &[Key]) {
        let ids = squares.iter().chain(sources).map(|key| self.store.join(key.children()));
        self.unfinished.extend(ids);
    }
}
