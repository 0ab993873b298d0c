//! Any two-state rule of range 1, as a short list of terms that is derived when it is chosen.
//!
//! A term names features that must be set and features that must be clear. A cell lives if it
//! meets any term. Life takes two terms, and most isotropic rules in use fewer than ten.

use std::array::from_fn;

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use super::block::Block;
use super::features::{FEATURES, Groups};
use crate::automaton::{Map, Neighbourhood};

/// A bit for each of the 512 indexes of a [`Map`].
type Cases = [u64; 8];

#[derive(Clone)]
pub(super) struct Cover {
    groups: Groups,
    hexagonal: bool,
    terms: Vec<Term>,
}

#[derive(Clone)]
struct Term {
    set: Vec<usize>,
    clear: Vec<usize>,
}

/// A feature with the value that it must have, and the cases in which it does.
#[derive(Clone, Copy)]
struct Condition {
    feature: usize,
    set: bool,
    cases: Cases,
}

impl Cover {
    pub(super) fn of(map: &Map) -> Self {
        let hexagonal = map.neighbourhood() == Neighbourhood::Hexagonal;
        let mut cells: [Cases; 9] = from_fn(|place| cases(|index| index >> (8 - place) & 1 == 1));
        if hexagonal {
            (cells[2], cells[6]) = Default::default();
        }
        let mut features = [Cases::default(); FEATURES];
        for word in 0..8 {
            Groups::ALL.work_out(cells.map(|cell| cell[word]), |feature, bits| {
                features[feature][word] = bits;
            });
        }
        let living = cases(|index| map.get(index));
        let mut best: Option<Self> = None;
        for groups in Groups::CHOICES {
            if best.as_ref().is_some_and(|best| best.cost() <= groups.cost() + 2 * best.terms.len())
            {
                continue;
            }
            let conditions = groups.features().flat_map(|feature| {
                let cases = features[feature];
                [
                    Condition { feature, set: true, cases },
                    Condition { feature, set: false, cases: not(cases) },
                ]
            });
            let found = terms(&conditions.collect::<Vec<_>>(), living);
            let found = found.map(|terms| Self { groups, hexagonal, terms });
            best = best.into_iter().chain(found).min_by_key(Self::cost);
        }
        best.unwrap_or_else(|| unreachable!("the nine cells tell all cases apart"))
    }

    /// In vector operations.
    pub(super) fn cost(&self) -> usize {
        let term = |term: &Term| 4 + 2 * (term.set.len() + term.clear.len());
        self.groups.cost() + self.terms.iter().map(term).sum::<usize>()
    }

    /// The cells that live on. Both blocks are stored as dealt into eight vectors.
    #[inline(always)]
    pub(super) fn apply<S: Simd>(
        &self,
        simd: S,
        cells: &Block,
        features: &mut [Block; FEATURES],
        lives: &mut Block,
    ) {
        let (groups, seen) = (self.groups, if self.hexagonal { 0 } else { u64::MAX });
        for vector in 0..64 / S::u64s::LEN {
            let at = vector * S::u64s::LEN;
            let mut nine = cells.around(simd, at);
            (nine[2], nine[6]) = (nine[2] & seen, nine[6] & seen);
            groups.work_out(
                nine,
                #[inline(always)]
                |feature, value| features[feature].put::<S>(at, value),
            );
        }
        *lives = Block::EMPTY;
        // Half a block fills the registers of AVX2.
        for half in [0, 4] {
            for term in &self.terms {
                let mut meets = [u64x8::splat(simd, u64::MAX); 4];
                for &feature in &term.set {
                    for (meets, words) in
                        meets.iter_mut().zip(&features[feature].0.as_chunks().0[half..])
                    {
                        *meets &= u64x8::load_array_ref(simd, words);
                    }
                }
                // Kept inverted, so that a feature need not be.
                let mut fails = [!meets[0], !meets[1], !meets[2], !meets[3]];
                for &feature in &term.clear {
                    for (fails, words) in
                        fails.iter_mut().zip(&features[feature].0.as_chunks().0[half..])
                    {
                        *fails |= u64x8::load_array_ref(simd, words);
                    }
                }
                for (&fails, words) in fails.iter().zip(&mut lives.0.as_chunks_mut().0[half..]) {
                    (!fails | u64x8::load_array_ref(simd, words)).store_array(words);
                }
            }
        }
    }
}

/// Greedily, the term that covers most of what is left. `None` if the conditions cannot tell a
/// living case from one that is not.
fn terms(conditions: &[Condition], living: Cases) -> Option<Vec<Term>> {
    const SEEDS: usize = 6;
    let (mut terms, mut left) = (Vec::new(), living);
    while left != Cases::default() {
        let open: Vec<usize> = (0..512).filter(|&case| holds(left, case)).collect();
        let seeds = open.iter().step_by(open.len().div_ceil(SEEDS));
        let grown = seeds.map(|&seed| grow(conditions, seed, left, not(living)));
        let grown = grown.collect::<Option<Vec<_>>>()?.into_iter();
        let best =
            grown.max_by_key(|term| (size(and(left, meeting(term))), usize::MAX - term.len()))?;
        left = and(left, not(meeting(&best)));
        let features = |set| best.iter().filter(|c| c.set == set).map(|c| c.feature).collect();
        terms.push(Term { set: features(true), clear: features(false) });
    }
    Some(terms)
}

/// Conditions that `seed` meets, with many of `wanted` and none of `dying`.
fn grow(
    conditions: &[Condition],
    seed: usize,
    mut wanted: Cases,
    dying: Cases,
) -> Option<Vec<Condition>> {
    let (mut term, mut wrong) = (Vec::new(), dying);
    while size(wrong) > 0 {
        let (right, wrong_before) = (u64::from(size(wanted)), u64::from(size(wrong)));
        // How much better it keeps the wanted cases than the wrong ones.
        let gain = |condition: &Condition| {
            let (kept, still) = (
                u64::from(size(and(wanted, condition.cases))),
                u64::from(size(and(wrong, condition.cases))),
            );
            (still < wrong_before).then(|| kept * kept * (wrong_before - still) / right)
        };
        let met = conditions.iter().filter(|condition| holds(condition.cases, seed));
        let (_, &best) = met
            .filter_map(|condition| Some((gain(condition)?, condition)))
            .max_by_key(|&(gain, _)| gain)?;
        (wanted, wrong) = (and(wanted, best.cases), and(wrong, best.cases));
        term.push(best);
    }
    for _ in 0..term.len() {
        let doubted = term.remove(0);
        if size(and(dying, meeting(&term))) > 0 {
            term.push(doubted);
        }
    }
    Some(term)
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
