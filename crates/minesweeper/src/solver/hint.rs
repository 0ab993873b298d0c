//! The simplest next step, and what it rests on.

use std::collections::BTreeSet;

use super::logic::{Clue, Deduction, Fact, Logic};
use super::sweep::{MOST_BYTES, Sweep};
use super::weights::region_chances;
use super::{Analysis, Budget, Chance, frontier};
use crate::rules::Cell;

/// How many certain cells compete for the shortest proof.
const PROOFS_TRIED: usize = 12;
/// A proof is pared down only if it has no more numbers than this.
const LONGEST_PARED: usize = 48;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hint {
    pub(crate) reason: Reason,
    /// The numbers that it rests on, in the order that the reason names them.
    pub(crate) numbers: Vec<Cell>,
    /// What it proves, in reading order.
    pub(crate) safe: Vec<Cell>,
    pub(crate) mines: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reason {
    /// The number touches all its mines already.
    Satisfied,
    /// The number has just enough covered cells for its mines.
    Cornered,
    /// The first number's missing mines all touch the second, and complete it.
    Contained,
    /// The second number lets the first have only so many mines in the cells they share.
    Overflow { shared: u8 },
    /// Every way to satisfy these numbers agrees.
    Together,
    /// Only with the mine count does it follow; so many mines are not yet proved and flagged.
    MineCount { left: usize },
    /// Nothing was proved.
    Guess(Cell),
}

impl Hint {
    /// The simplest deduction that is news to the player, the closest to `near` among equals.
    /// A flag is never evidence: it only marks a proved mine as one that needs no hint.
    pub(crate) fn find(
        analysis: &Analysis,
        is_flagged: impl Fn(Cell) -> bool,
        near: Cell,
    ) -> Option<Self> {
        let mut seen = Logic::of(&analysis.position.numbers, analysis.position.mines);
        let mut news = Vec::new();
        for cell in analysis.chances.find(|it| matches!(it, Some(Chance::Safe | Chance::Mine))) {
            if analysis.chance(cell) == Some(Chance::Mine) && is_flagged(cell) {
                seen.learn(cell, Fact::Mine);
            } else {
                news.push(cell);
            }
        }
        news.sort_by_key(|&cell| {
            (analysis.chance(cell) != Some(Chance::Safe), cell.distance(near))
        });
        let mut clues: Vec<Clue> = seen.clues().collect();
        clues.sort_by_key(|clue| clue.at.distance(near));

        from_one(&clues)
            .or_else(|| from_two(&seen, &clues))
            .or_else(|| by_count_alone(analysis, &seen, &news))
            .or_else(|| by_several(analysis, &seen, &news))
            .or_else(|| by_count_and_numbers(analysis, &seen, &news))
            .or_else(|| Some(conclude(analysis, Reason::Guess(analysis.best()?), Vec::new(), &[])))
    }

    /// The cell to act on.
    pub(crate) fn focus(&self) -> Option<Cell> {
        match self.reason {
            Reason::Guess(cell) => Some(cell),
            _ => self.safe.first().or(self.mines.first()).copied(),
        }
    }

    fn local(reason: Reason, clues: &[Clue], deduction: Deduction) -> Self {
        let (safe, mines) = (deduction.safe.cells().collect(), deduction.mines.cells().collect());
        Self { reason, numbers: clues.iter().map(|clue| clue.at).collect(), safe, mines }
    }
}

fn by_count_alone(analysis: &Analysis, seen: &Logic, news: &[Cell]) -> Option<Hint> {
    let left = seen.mines_left().filter(|&left| left == 0 && !news.is_empty())?;
    Some(conclude(analysis, Reason::MineCount { left }, Vec::new(), news))
}

fn by_several(analysis: &Analysis, seen: &Logic, news: &[Cell]) -> Option<Hint> {
    let budget = &mut analysis.effort.budget();
    let on_frontier = news.iter().filter(|&&cell| !seen.is_interior(cell)).take(PROOFS_TRIED);
    let proofs = on_frontier.filter_map(|&cell| Some((cell, proof(seen, cell, budget)?)));
    let (cell, clues) = proofs.min_by_key(|(_, clues)| clues.len())?;
    Some(conclude(analysis, Reason::Together, clues.iter().map(|it| it.at).collect(), &[cell]))
}

fn by_count_and_numbers(analysis: &Analysis, seen: &Logic, news: &[Cell]) -> Option<Hint> {
    let verdict = analysis.chance(*news.first()?);
    let alike: Vec<_> = news.iter().copied().filter(|&it| analysis.chance(it) == verdict).collect();
    let reason = Reason::MineCount { left: seen.mines_left()? };
    Some(conclude(analysis, reason, seen.clues().map(|clue| clue.at).collect(), &alike))
}

fn conclude(analysis: &Analysis, reason: Reason, numbers: Vec<Cell>, certain: &[Cell]) -> Hint {
    let mut certain = certain.to_vec();
    certain.sort_unstable();
    let (safe, mines) = certain.iter().partition(|&&it| analysis.chance(it) == Some(Chance::Safe));
    Hint { reason, numbers, safe, mines }
}

fn from_one(clues: &[Clue]) -> Option<Hint> {
    let found = clues.iter().filter_map(|&clue| Some((clue, clue.alone()?)));
    let (clue, deduction) = found.min_by_key(|(_, deduction)| deduction.safe.is_empty())?;
    let reason = if deduction.safe.is_empty() { Reason::Cornered } else { Reason::Satisfied };
    Some(Hint::local(reason, &[clue], deduction))
}

fn from_two(seen: &Logic, clues: &[Clue]) -> Option<Hint> {
    let pairs = clues.iter().flat_map(|&a| seen.clues_near(a.at).map(move |b| (a, b)));
    let found = pairs.filter_map(|(a, b)| Some((a, b, a.against(b)?)));
    let (first, second, deduction) = found.min_by_key(|(.., it)| !it.mines.is_empty())?;
    if deduction.mines.is_empty() {
        return Some(Hint::local(Reason::Contained, &[first, second], deduction));
    }
    // Any safe cells follow from a second thought, which is the next hint.
    let hint = Hint::local(Reason::Overflow { shared: second.mines }, &[first, second], deduction);
    Some(Hint { safe: Vec::new(), ..hint })
}

/// Clues that decide `cell` without the mine count. Gathers them outwards from the cell until
/// they suffice, then drops each one that the proof can spare.
fn proof(seen: &Logic, cell: Cell, budget: &mut Budget) -> Option<Vec<Clue>> {
    let mut clues = Vec::new();
    let mut gathered = BTreeSet::new();
    let mut edge = vec![cell];
    while clues.is_empty() || !decides(&clues, cell, budget) {
        let touching = edge.iter().flat_map(|&it| seen.shape().neighbours(it));
        let ring: Vec<Clue> =
            touching.filter_map(|it| seen.clue(it)).filter(|it| gathered.insert(it.at)).collect();
        budget.spend(50 * clues.len()).filter(|()| !ring.is_empty())?;
        edge = ring.iter().flat_map(|clue| clue.cells.cells()).collect();
        clues.extend(ring);
    }
    if clues.len() <= LONGEST_PARED {
        for at in (0..clues.len()).rev() {
            let spared = clues.remove(at);
            if !decides(&clues, cell, budget) {
                clues.insert(at, spared);
            }
        }
    }
    Some(clues)
}

fn decides(clues: &[Clue], cell: Cell, budget: &mut Budget) -> bool {
    let regions = frontier::regions(clues);
    let region = regions.iter().find(|it| it.iter().any(|group| group.cells.contains(&cell)));
    region.is_some_and(|region| {
        Sweep::run(region, clues, budget, MOST_BYTES).is_ok_and(|sweep| {
            let any_count = vec![0.0; sweep.totals().1.len()];
            region_chances(region, &sweep, &any_count)
                .any(|(it, chance)| it == cell && !matches!(chance, Chance::Uncertain(_)))
        })
    })
}
