//! Finding a short list of terms for a two-state rule of range 1.
//!
//! A term names features that must be set and features that must be clear, and a cell lives if it
//! meets any term. Life takes two terms, and most isotropic rules in use fewer than ten.

use std::array::from_fn;
use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::features::{Group, Row};
use crate::automaton::Map;

/// A bit for each of the 512 indexes of a [`Map`].
type Cases = [u64; 8];

/// Feature 0 is the middle cell, and those of the groups follow in turn.
#[derive(Clone)]
pub(super) struct Term {
    pub(super) set: Vec<usize>,
    pub(super) clear: Vec<usize>,
}

impl Term {
    /// In vector operations.
    pub(super) fn cost(&self) -> usize {
        4 + self.set.len() + self.clear.len()
    }
}

/// Greedily, the term that covers most of what is left. `None` if the features cannot tell a
/// living case from a dying one, or the terms would cost more than `allowance`.
pub(super) fn find(map: &Map, groups: &[Group], mut allowance: usize) -> Option<Vec<Term>> {
    let (features, living) = (features(groups), cases(|index| map.get(index)));
    let signature = |case| {
        features.iter().fold(0, |bits, &feature| bits << 1 | u32::from(holds(feature, case)))
    };
    let lives: FxHashSet<u32> =
        (0..512).filter(|&case| holds(living, case)).map(signature).collect();
    if (0..512).any(|case| !holds(living, case) && lives.contains(&signature(case))) {
        return None;
    }
    let (mut terms, mut left) = (Vec::new(), living);
    while size(left) > 0 {
        let mut search = Search {
            features: &features,
            tried: Vec::new(),
            best: Vec::new(),
            covered: 0,
            patience: 200,
        };
        search.extend(left, not(living), 0);
        let mut best = search.best;
        for _ in 0..best.len() {
            let doubted = best.remove(0);
            if size(and(not(living), meeting(&best))) > 0 {
                best.push(doubted);
            }
        }
        left = and(left, not(meeting(&best)));
        let with = |set| best.iter().filter(|c| c.set == set).map(|c| c.feature).collect();
        let term = Term { set: with(true), clear: with(false) };
        allowance = allowance.checked_sub(term.cost())?;
        terms.push(term);
    }
    Some(terms)
}

fn features(groups: &[Group]) -> Vec<Cases> {
    let cells: [Cases; 9] = from_fn(|place| cases(|index| index >> (8 - place) & 1 == 1));
    let rows = |word: usize| {
        from_fn(|y| Row::new(cells[3 * y][word], cells[3 * y + 1][word], cells[3 * y + 2][word]))
    };
    let of_group = |group: &Group| {
        let values: [_; 8] = from_fn(|word| group.work_out(rows(word)));
        (0..group.features()).map(move |feature| values.map(|values| values[feature]))
    };
    [cells[4]].into_iter().chain(groups.iter().flat_map(of_group)).collect()
}

/// A feature with the value that it must have, and the cases in which it does.
#[derive(Clone, Copy)]
struct Condition {
    feature: usize,
    set: bool,
    cases: Cases,
}

/// Branch and bound, for the term that covers most wanted cases and no wrong one.
struct Search<'a> {
    features: &'a [Cases],
    tried: Vec<Condition>,
    best: Vec<Condition>,
    covered: u32,
    /// The steps that may yet be spent on bettering a term.
    patience: u32,
}

impl Search<'_> {
    /// `banned` has a bit for each condition that an earlier branch has explored.
    fn extend(&mut self, wanted: Cases, wrong: Cases, mut banned: u64) {
        let Some(case) = (0..512).find(|&case| holds(wrong, case)) else {
            (self.best, self.covered) = (self.tried.clone(), size(wanted));
            return;
        };
        // One of these must shut that case out.
        let mut choices: Vec<_> = self
            .features
            .iter()
            .enumerate()
            .map(|(feature, &cases)| {
                let set = !holds(cases, case);
                let cases = if set { cases } else { not(cases) };
                (size(and(wanted, cases)), Condition { feature, set, cases })
            })
            .collect();
        choices.sort_by_cached_key(|&(kept, condition)| {
            (Reverse(kept), size(and(wrong, condition.cases)))
        });
        for (kept, condition) in choices {
            let bit = 1 << (2 * condition.feature + usize::from(condition.set));
            if kept > self.covered && banned & bit == 0 && (self.patience > 0 || self.covered == 0)
            {
                self.patience = self.patience.saturating_sub(1);
                self.tried.push(condition);
                self.extend(and(wanted, condition.cases), and(wrong, condition.cases), banned);
                self.tried.pop();
            }
            banned |= bit;
        }
    }
}

fn meeting(term: &[Condition]) -> Cases {
    term.iter().fold([u64::MAX; 8], |all, condition| and(all, condition.cases))
}

fn cases(holds: impl Fn(u16) -> bool) -> Cases {
    from_fn(|word| {
        (0..64).fold(0, |bits, bit| bits | u64::from(holds(64 * word as u16 + bit)) << bit)
    })
}

fn holds(cases: Cases, case: usize) -> bool {
    cases[case / 64] >> (case % 64) & 1 == 1
}

fn and(a: Cases, b: Cases) -> Cases {
    from_fn(|word| a[word] & b[word])
}

fn not(cases: Cases) -> Cases {
    cases.map(|word| !word)
}

fn size(cases: Cases) -> u32 {
    cases.iter().map(|word| word.count_ones()).sum()
}
