//! Writing macrocell.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use rustc_hash::FxHashMap;

use super::layout::{DRAWN_LEVEL, RULE_FILE_LINE, corner, quarters};
use crate::automaton::{Automaton, Family};
use crate::cells::node::{Address, Bitmap, LEAF_LEVEL, Node};
use crate::cells::planes;
use crate::format::header::write_about;
use crate::world::World;

/// How the lowest nodes are written.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::format) enum Leaves {
    /// 8×8 cells in `.` and `*`.
    Drawn,
    /// 2×2 cells as numbers.
    States,
    Packed,
}

impl Leaves {
    /// Golly has one kind for each of its algorithms, however few states a rule has.
    pub(in crate::format) fn for_golly(automaton: &Automaton) -> Self {
        let is_plain = !matches!(automaton.family(), Family::Generations | Family::Table);
        if automaton.states() == 2 && is_plain { Self::Drawn } else { Self::States }
    }
}

/// Gives up, with some text past `most_bytes`, once it is that long.
pub(in crate::format) fn write(world: &World, leaves: Leaves, most_bytes: usize) -> String {
    let signature = if leaves == Leaves::Packed { "[P1]" } else { "[M2]" };
    let mut out = format!("{signature} (arcade)\n#R {}{}\n", world.automaton(), world.space());
    if world.generation() > 0 {
        out.extend(["#G ", &world.generation().to_string(), "\n"]);
    }
    write_about(&mut out, world.about(), ["#N", "#O", "#C"]);
    let rule_file = world.automaton().rule_file().unwrap_or_default().lines();
    out.extend(rule_file.flat_map(|line| [RULE_FILE_LINE, line, "\n"]));

    let mut writer =
        Writer { out, most_bytes, leaves, numbers: Numbers::default(), bytes: Vec::new() };
    if let Some(extent) = world.cells().extent() {
        let reach = (-extent.left).max(extent.right).max(1 - extent.top).max(extent.bottom - 1);
        let level = ((2 * reach as u128).next_power_of_two().ilog2()).max(LEAF_LEVEL);
        let (left, top) = corner(level);
        writer.node(&world.cells().window(left, top, level), level);
    }
    writer.out
}

struct Writer {
    out: String,
    most_bytes: usize,
    leaves: Leaves,
    numbers: Numbers,
    /// Of the leaf that is being packed.
    bytes: Vec<u8>,
}

/// The line of each node written, from 1; 0 is an empty node.
#[derive(Default)]
struct Numbers {
    last: u32,
    by_address: FxHashMap<Address, u32>,
    drawn: FxHashMap<u64, u32>,
    /// By the states of a node of level 1, and by the children of a higher one.
    numbered: [FxHashMap<[u32; 4], u32>; 2],
}

impl Writer {
    fn node(&mut self, node: &Node, level: u32) -> u32 {
        let is_shared = node.is_shared();
        if is_shared && let Some(&number) = self.numbers.by_address.get(&node.address()) {
            return number;
        }
        let number = match node {
            _ if self.out.len() > self.most_bytes => 0,
            Node::Empty => 0,
            Node::Leaf(planes) if self.leaves == Leaves::Packed => self.packed(planes),
            Node::Leaf(planes) => self.part(planes, level, 0, 0),
            Node::Branch(_) => {
                let children = node.children().each_ref().map(|child| self.node(child, level - 1));
                self.numbered(level, children)
            }
        };
        if is_shared {
            self.numbers.by_address.insert(node.address(), number);
        }
        number
    }

    /// The number of a square of a leaf, or the state of a single cell.
    fn part(&mut self, planes: &[Bitmap], level: u32, x: usize, y: usize) -> u32 {
        if level == 0 {
            return planes::state(planes, x, y).into();
        }
        if level == DRAWN_LEVEL && self.leaves == Leaves::Drawn {
            return self.drawn(std::array::from_fn(|row| (planes[0][y + row] >> x) as u8));
        }
        let children = quarters(level, x, y).map(|(x, y)| self.part(planes, level - 1, x, y));
        self.numbered(level, children)
    }

    fn drawn(&mut self, rows: [u8; 8]) -> u32 {
        let Some(last) = rows.iter().rposition(|&row| row != 0) else { return 0 };
        *self.numbers.drawn.entry(u64::from_le_bytes(rows)).or_insert_with(|| {
            for row in &rows[..=last] {
                let columns = 0..u8::BITS - row.leading_zeros();
                self.out.extend(columns.map(|x| if row >> x & 1 == 1 { '*' } else { '.' }));
                self.out.push('$');
            }
            self.out.push('\n');
            self.numbers.last += 1;
            self.numbers.last
        })
    }

    fn packed(&mut self, planes: &[Bitmap]) -> u32 {
        self.bytes.clear();
        for plane in planes {
            self.bytes.extend(plane.map(u32::to_le_bytes).as_flattened());
        }
        self.out.push('=');
        BASE64.encode_string(&self.bytes, &mut self.out);
        self.out.push('\n');
        self.numbers.last += 1;
        self.numbers.last
    }

    fn numbered(&mut self, level: u32, four: [u32; 4]) -> u32 {
        if four == [0; 4] {
            return 0;
        }
        let mut write = || {
            let mut digits = itoa::Buffer::new();
            self.out.push_str(digits.format(level));
            for number in four {
                self.out.push(' ');
                self.out.push_str(digits.format(number));
            }
            self.out.push('\n');
            self.numbers.last += 1;
            self.numbers.last
        };
        // Packed leaves are not compared, so the nodes above them are hardly ever alike.
        if self.leaves == Leaves::Packed {
            return write();
        }
        *self.numbers.numbered[usize::from(level > 1)].entry(four).or_insert_with(write)
    }
}
