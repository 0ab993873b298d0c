//! Splits a cluster into the pieces that need no other.
//!
//! Cells that touch, in one phase or from one to the next, are an island, and never part. Islands
//! meet only at dead cells, where some of them without the others may give a birth. So a split is a
//! colouring of the islands in which no colour alone gives a birth anywhere.

use life_engine::Point;

use crate::groups::Groups;
use crate::neighbours::{MIDDLE, Neighbourhood, squares};
use crate::transition::Transition;

/// By the four-colour theorem, still lifes need no more.
const MOST_COLOURS: usize = 4;

/// More islands that all lean on each other, or more tries to colour them, make one object.
const MOST_ISLANDS: usize = 64;
const MOST_TRIES: u32 = 100_000;

/// The islands around a dead cell, each with the neighbours that it gives that cell.
type Strait = Vec<(usize, Neighbourhood)>;

/// The pieces of the first of the sorted `phases`. The last phase is the first again.
pub(super) fn split(phases: &[Vec<Point>], rule: &Transition) -> Vec<Vec<Point>> {
    let (mut islands, straits) = survey(phases, rule);
    let first = &phases[0];
    let mut leaning = Groups::new(first.len());
    for strait in &straits {
        for &(island, _) in strait {
            leaning.join(strait[0].0, island);
        }
    }
    let leaders = (0..first.len()).filter(|&cell| islands.leader(cell) == cell);
    let mut waiting = leaning.gather(leaders.map(|island| (island, island)));
    while let Some(set) = waiting.pop() {
        match Colouring::divide(&set, &straits, rule) {
            Some(parts) => waiting.extend(parts),
            None => set.iter().for_each(|&island| islands.join(set[0], island)),
        }
    }
    islands.gather(first.iter().copied().enumerate())
}

/// The islands, each led by a cell of the first phase, and the straits where a birth may come.
fn survey(phases: &[Vec<Point>], rule: &Transition) -> (Groups, Vec<Strait>) {
    let mut islands = Groups::new(phases.iter().map(Vec::len).sum());
    // The neighbours of each dead cell that stays dead, if some of them would give a birth.
    let (mut shores, mut ends) = (Strait::new(), vec![0]);
    let mut first = 0;
    for now in &phases[..phases.len() - 1] {
        let mut later = first + now.len();
        for square in squares(now) {
            let members = square.members().map(|(cell, bit)| (first + cell, bit));
            if rule.lives(square.cells) {
                members.for_each(|(cell, _)| islands.join(later, cell));
                later += 1;
            } else if square.cells & MIDDLE != 0 {
                members.map(|(cell, _)| cell).reduce(|one, other| {
                    islands.join(one, other);
                    one
                });
            } else if rule.may_live_on_part(square.cells) {
                shores.extend(members);
                ends.push(shores.len());
            }
        }
        first += now.len();
    }
    (0..phases[0].len()).for_each(|cell| islands.join(cell, first + cell));

    for (cell, _) in &mut shores {
        *cell = islands.leader(*cell);
    }
    let mut straits = Vec::new();
    for &[from, to] in ends.array_windows() {
        let cells = &mut shores[from..to];
        if cells.iter().any(|cell| cell.0 != cells[0].0) {
            cells.sort_unstable();
            let by_island = cells.chunk_by(|a, b| a.0 == b.0);
            let strait = by_island.map(|cells| (cells[0].0, cells.iter().map(|it| it.1).sum()));
            straits.extend(Some(strait.collect()).filter(|strait| may_give_birth(strait, rule)));
        }
    }
    straits.sort_unstable();
    straits.dedup();
    (islands, straits)
}

fn may_give_birth(strait: &Strait, rule: &Transition) -> bool {
    (1..1_u32 << strait.len()).any(|chosen| {
        let present = strait.iter().enumerate().filter(|(index, _)| chosen >> index & 1 == 1);
        rule.lives(present.map(|(_, island)| island.1).sum())
    })
}

struct Colouring<'a> {
    rule: &'a Transition,
    /// For each island, the straits at which it is the last. Islands are numbered within the set.
    straits: Vec<Vec<Strait>>,
    /// Those of the first islands.
    colours: Vec<usize>,
    tries: u32,
}

impl<'a> Colouring<'a> {
    /// Two or more parts of a sorted set of islands, as few as will do.
    fn divide(set: &[usize], straits: &[Strait], rule: &'a Transition) -> Option<Vec<Vec<usize>>> {
        if !(2..=MOST_ISLANDS).contains(&set.len()) {
            return None;
        }
        let mut colouring =
            Self { rule, straits: vec![Vec::new(); set.len()], colours: Vec::new(), tries: 0 };
        for strait in straits {
            let within = |&(island, cells)| Some((set.binary_search(&island).ok()?, cells));
            let strait: Strait = strait.iter().filter_map(within).collect();
            if let Some(&(last, _)) = strait.last() {
                colouring.straits[last].push(strait);
            }
        }
        let count = (2..=MOST_COLOURS).find(|&count| colouring.complete(count))?;
        let mut parts = vec![Vec::new(); count];
        set.iter().zip(colouring.colours).for_each(|(&island, colour)| parts[colour].push(island));
        Some(parts)
    }

    /// Colours the remaining islands so that exactly `count` colours are used.
    fn complete(&mut self, count: usize) -> bool {
        let used = self.colours.iter().max().map_or(0, |highest| highest + 1);
        if self.colours.len() == self.straits.len() {
            return used == count;
        }
        for colour in 0..count.min(used + 1) {
            self.tries += 1;
            self.colours.push(colour);
            if self.tries <= MOST_TRIES && self.last_fits() && self.complete(count) {
                return true;
            }
            self.colours.pop();
        }
        false
    }

    fn last_fits(&self) -> bool {
        self.straits[self.colours.len() - 1].iter().all(|strait| {
            let mut seen = [0; MOST_COLOURS];
            for &(island, cells) in strait {
                seen[self.colours[island]] |= cells;
            }
            !seen.into_iter().any(|cells| self.rule.lives(cells))
        })
    }
}
