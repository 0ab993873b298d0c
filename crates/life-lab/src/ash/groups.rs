//! Things joined into groups.

use life_engine::Point;

use crate::shape::NEAR;

/// Disjoint sets of the numbers below some count.
pub(super) struct Groups(Vec<usize>);

impl Groups {
    pub(super) fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    /// Joins the sorted cells that are near each other.
    pub(super) fn of_near(cells: &[Point]) -> Self {
        let mut groups = Self::new(cells.len());
        // The first cell that may be near, in this column and each of those before it.
        let mut firsts = [0; NEAR as usize + 1];
        for (index, cell) in cells.iter().enumerate() {
            for (first, back) in firsts.iter_mut().zip(0..) {
                let at = |down| Point::new(cell.x - back, cell.y + down);
                while cells[*first] < at(-NEAR) {
                    *first += 1;
                }
                for other in (*first..index).take_while(|&other| cells[other] <= at(NEAR)) {
                    groups.join(index, other);
                }
            }
        }
        groups
    }

    pub(super) fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.leader(a), self.leader(b));
        self.0[a.max(b)] = a.min(b);
    }

    /// The lowest member of the same group.
    pub(super) fn leader(&mut self, mut member: usize) -> usize {
        while self.0[member] != member {
            self.0[member] = self.0[self.0[member]];
            member = self.0[member];
        }
        member
    }

    /// Deals values out by the group of the member that each comes with, keeping their order.
    pub(super) fn gather<T>(
        &mut self,
        values: impl IntoIterator<Item = (usize, T)>,
    ) -> Vec<Vec<T>> {
        let mut places = vec![None; self.0.len()];
        let mut gathered = Vec::new();
        for (member, value) in values {
            let place = *places[self.leader(member)].get_or_insert_with(|| {
                gathered.push(Vec::with_capacity(8));
                gathered.len() - 1
            });
            gathered[place].push(value);
        }
        gathered
    }
}
