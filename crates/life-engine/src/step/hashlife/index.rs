//! An open-addressing table from hashes to node numbers.

use crate::step::vector::prefetch;

/// A slot holds a number in its low bits, or 0. The bits that no number needs hold more of the
/// hash, so that a probe seldom has to look at a node that is not the one wanted.
#[derive(Default)]
pub(super) struct Index {
    slots: Vec<u32>,
    /// Leaves of a hash the bits that pick a slot.
    shift: u32,
}

impl Index {
    /// The most that an entry takes: just after growing, a quarter of the slots are in use.
    pub(super) const ENTRY_BYTES: usize = 4 * size_of::<u32>();

    /// Indexes the nodes with these hashes, numbered from 1.
    pub(super) fn of(hashes: impl ExactSizeIterator<Item = u64> + Clone) -> Self {
        const LEAD: usize = 16;
        let size = (2 * hashes.len() + 1).next_power_of_two().max(1 << 8);
        let mut index = Self { slots: vec![0; size], shift: u64::BITS - size.ilog2() };
        let mut coming = hashes.clone().skip(LEAD);
        for (number, hash) in (1..).zip(hashes) {
            if let Some(hash) = coming.next() {
                index.prefetch(hash);
            }
            index.find_or_add(hash, number, |_| false);
        }
        index
    }

    pub(super) fn is_crowded(&self, entries: u32) -> bool {
        entries as usize >= self.slots.len() / 2
    }

    #[inline]
    pub(super) fn prefetch(&self, hash: u64) {
        prefetch(&self.slots[(hash >> self.shift) as usize]);
    }

    /// The number under `hash` that is `wanted`, or else `new`, which is entered.
    #[inline]
    pub(super) fn find_or_add(&mut self, hash: u64, new: u32, wanted: impl Fn(u32) -> bool) -> u32 {
        let mask = self.slots.len() - 1;
        let check = hash as u32 & !(mask as u32);
        let mut at = (hash >> self.shift) as usize;
        loop {
            let slot = self.slots[at];
            if slot == 0 {
                self.slots[at] = check | new;
                return new;
            }
            let number = slot ^ check;
            if number as usize <= mask && wanted(number) {
                return number;
            }
            at = (at + 1) & mask;
        }
    }
}
