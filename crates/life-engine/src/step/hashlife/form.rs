//! The two forms of HashLife's leaves, and turning trees into its nodes and back.

use std::array::from_fn;

use rustc_hash::FxHashMap;

use super::store::{Chunk, Four, Id, Store};
use crate::cells::leaf::{self, States};
use crate::cells::node::{Address, Node};
use crate::cells::planes::{Bitmap, LEAF_LEVEL, LEAF_SIDE};
use crate::cells::{Budget, EditError};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// 32×32 cells in so many bit planes, for rules that step many cells for little.
    Planes(usize),
    /// 8×8 cells, a byte each, for rule tables: small squares recur more often.
    Bytes,
}

pub(super) const BYTE_LEVEL: u32 = 3;

impl Form {
    pub(super) fn new_store(self) -> Store {
        Store::new(if let Self::Planes(depth) = self { 2 * depth } else { 1 })
    }

    /// `None` as soon as the store holds more than `max_bytes`.
    pub(super) fn import(
        self,
        store: &mut Store,
        node: &Node,
        max_bytes: usize,
        memo: &mut FxHashMap<Address, Id>,
    ) -> Option<Id> {
        if let Some(&id) = memo.get(&node.address()) {
            return Some(id);
        }
        let id = match (node, self) {
            (Node::Empty, _) => return Some(Id::EMPTY),
            (Node::Leaf(_), Self::Planes(_)) => add_planes(store, |k| *node.plane(k)),
            (Node::Leaf(leaf), Self::Bytes) => {
                add_states(store, &leaf::to_states(leaf), LEAF_LEVEL, 0, 0)
            }
            (Node::Branch(_), _) => {
                let mut children = [Id::EMPTY; 4];
                for (id, child) in children.iter_mut().zip(node.children()) {
                    *id = self.import(store, child, max_bytes, memo)?;
                }
                store.join(children)
            }
        };
        if node.is_shared() {
            memo.insert(node.address(), id);
        }
        (store.bytes() <= max_bytes).then_some(id)
    }

    pub(super) fn export(
        self,
        store: &Store,
        (id, level): (Id, u32),
        budget: &Budget<'_>,
        memo: &mut FxHashMap<Id, Node>,
    ) -> Result<Node, EditError> {
        if id == Id::EMPTY {
            return Ok(Node::Empty);
        }
        if let Some(node) = memo.get(&id) {
            return Ok(node.clone());
        }
        let node = match (level, self) {
            (LEAF_LEVEL, Self::Planes(depth)) => {
                leaf::from_planes(depth, |k| bitmap(store.chunks(id), k))
            }
            (LEAF_LEVEL, Self::Bytes) => {
                let mut states = States::default();
                paint(store, id, level, states.as_flattened_mut(), LEAF_SIDE);
                leaf::from_states(&states)
            }
            _ => {
                let [nw, ne, sw, se] = store
                    .children(id)
                    .map(|child| self.export(store, (child, level - 1), budget, memo));
                Node::branch([nw?, ne?, sw?, se?])
            }
        };
        budget.spend(node.bytes())?;
        memo.insert(id, node.clone());
        Ok(node)
    }

    /// The square in the middle of four.
    pub(super) fn middle(self, store: &mut Store, four: Four) -> Id {
        if !four.iter().any(|id| id.is_leaf()) {
            return store.join(from_fn(|quadrant| store.children(four[quadrant])[3 - quadrant]));
        }
        store.leaf(|store, made| {
            let [nw, ne, sw, se] = four;
            let four = [store.chunks(nw), store.chunks(ne), store.chunks(sw), store.chunks(se)];
            if self == Self::Bytes {
                // A word is four cells, so each row takes one word from the west and one from the east.
                made[0].0 = from_fn(|word| four[word / 8 * 2 + word % 2][0].0[word ^ 9]);
                return;
            }
            // A chunk is half a plane, so the upper one comes from the lower ones of the north.
            for (chunk, made) in made.iter_mut().enumerate() {
                let (west, east) =
                    (&four[chunk % 2 * 2][chunk ^ 1], &four[chunk % 2 * 2 + 1][chunk ^ 1]);
                made.0 = from_fn(|y| west.0[y] >> 16 | east.0[y] << 16);
            }
        })
    }
}

fn bitmap(leaf: &[Chunk], plane: usize) -> Bitmap {
    let mut rows = Bitmap::default();
    rows[..16].copy_from_slice(&leaf[2 * plane].0);
    rows[16..].copy_from_slice(&leaf[2 * plane + 1].0);
    rows
}

fn chunks(rows: &Bitmap) -> [Chunk; 2] {
    from_fn(|half| Chunk(rows.as_chunks().0[half]))
}

fn add_planes(store: &mut Store, plane: impl Fn(usize) -> Bitmap) -> Id {
    store.leaf(|_, made| {
        for (k, halves) in made.as_chunks_mut().0.iter_mut().enumerate() {
            *halves = chunks(&plane(k));
        }
    })
}

fn add_states(store: &mut Store, states: &States, level: u32, x: usize, y: usize) -> Id {
    if level == BYTE_LEVEL {
        return add_bytes(store, &states.as_flattened()[y * LEAF_SIDE + x..], LEAF_SIDE);
    }
    let half = 1 << (level - 1);
    let four =
        from_fn(|i| add_states(store, states, level - 1, x + half * (i & 1), y + half * (i >> 1)));
    store.join(four)
}

/// The leaf at the start of `states`, whose rows are `stride` apart.
#[inline]
pub(super) fn add_bytes(store: &mut Store, states: &[u8], stride: usize) -> Id {
    store.leaf(|_, made| {
        for (y, words) in made[0].0.as_chunks_mut::<2>().0.iter_mut().enumerate() {
            let fours = states[y * stride..][..8].as_chunks().0;
            *words = [u32::from_le_bytes(fours[0]), u32::from_le_bytes(fours[1])];
        }
    })
}

/// Writes a square of byte leaves to the start of `states`, whose rows are `stride` apart.
pub(super) fn paint(store: &Store, id: Id, level: u32, states: &mut [u8], stride: usize) {
    if level == BYTE_LEVEL {
        for (y, words) in store.chunks(id)[0].0.as_chunks::<2>().0.iter().enumerate() {
            states[y * stride..][..8].copy_from_slice(words.map(u32::to_le_bytes).as_flattened());
        }
        return;
    }
    for (quadrant, child) in store.children(id).into_iter().enumerate() {
        let start = ((quadrant & 1) + (quadrant >> 1) * stride) << (level - 1);
        paint(store, child, level - 1, &mut states[start..], stride);
    }
}
