//! The trees that HashLife has handed out.
//!
//! A caller that looks at one generation after another gets trees that share their nodes, so a look
//! costs only what is new in it.

use rustc_hash::FxHashMap;

use super::form::Form;
use super::store::{Id, Store};
use crate::cells::node::Node;
use crate::cells::{Budget, EditError};

/// So many nodes are kept beside those of the first look, which is about 12 MB.
const SPARE_NODES: usize = 1 << 16;

#[derive(Default)]
pub(super) struct Trees {
    nodes: FxHashMap<Id, Node>,
    /// Past this many nodes all are forgotten. It is 0 after the first look, as most runs take no
    /// second one.
    room: Option<usize>,
    /// All the nodes that have been made.
    pub(super) made: u64,
}

impl Trees {
    /// The tree of a square of some level, whose new nodes take at most `max_bytes`.
    pub(super) fn look(
        &mut self,
        form: Form,
        store: &Store,
        square: (Id, u32),
        max_bytes: usize,
    ) -> Result<Node, EditError> {
        let known = self.nodes.len();
        let tree = form.export(store, square, &Budget::new(max_bytes), &mut self.nodes);
        self.made += (self.nodes.len() - known) as u64;
        let room = match self.room {
            None => 0,
            Some(_) if known == 0 => {
                (2 * self.nodes.len() + SPARE_NODES).min(max_bytes / 16 / Node::LEAF_BYTES)
            }
            Some(room) => room,
        };
        self.room = Some(room);
        if self.nodes.len() > room {
            self.nodes = FxHashMap::default();
        }
        tree
    }

    /// For when the store's numbers have changed.
    pub(super) fn forget(&mut self) {
        self.nodes = FxHashMap::default();
    }
}
