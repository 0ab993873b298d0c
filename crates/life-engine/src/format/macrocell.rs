//! Macrocell: a quadtree with a line for each distinct node, which is never expanded.
//!
//! Saves of large worlds use a packed form, signed `[P1]`, in which a line `=BASE64` is a node
//! of 32×32 cells. It is a sixth of the size for a soup.

use std::fmt::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use rustc_hash::FxHashMap;

use super::header::{Header, write_about};
use super::{DecodeError, Problem, text};
use crate::cells::Cells;
use crate::cells::node::{Address, Bitmap, EMPTY_BITMAP, LEAF_LEVEL, Node};
use crate::world::World;

/// The level of the file's leaves, which are 8×8.
const DRAWN_LEVEL: u32 = 3;
/// Well above any tree around the universe.
const MAX_LEVEL: u32 = 100;

/// The root's south-east quarter starts at (0, 1).
fn corner(level: u32) -> (i128, i128) {
    let half = 1 << (level - 1);
    (-half, 1 - half)
}

pub(super) fn is_signature(line: &[u8]) -> bool {
    line.starts_with(b"[M2]") || line.starts_with(b"[P1]")
}

pub(super) fn read(text: &[u8]) -> Result<World, DecodeError> {
    let mut header = Header::default();
    let mut parts = Vec::new();
    for line in text::lines(text) {
        match line.text {
            [] => Ok(()),
            signature if is_signature(signature) && parts.is_empty() => Ok(()),
            [b'#', b'R', rule @ ..] => header.set_rule(rule),
            [b'#', b'G', generation @ ..] => header.set_generation(generation),
            [b'#', ..] => {
                header.note(line.text);
                Ok(())
            }
            node => Part::parse(node, &parts).map(|part| parts.push(part)),
        }
        .map_err(|problem| problem.at(line.number))?;
    }
    let cells = parts.last().map_or_else(Cells::default, |root| {
        let (left, top) = corner(root.level());
        match root {
            Part::Tree(node, level) => Cells::from_root(node.clone(), *level, left, top),
            small => {
                let mut rows = EMPTY_BITMAP;
                small.paint(&parts, &mut rows, 0, 0);
                Cells::from_root(Node::leaf(&[rows]), LEAF_LEVEL, left, top)
            }
        }
    });
    Ok(header.into_world(cells)?)
}

/// A node of the file. Those below the size of a leaf wait to be painted into one.
enum Part {
    Eight([u8; 8]),
    Sixteen([u32; 4]),
    Tree(Node, u32),
}

impl Part {
    fn parse(line: &[u8], earlier: &[Self]) -> Result<Self, Problem> {
        match line {
            [b'.' | b'*' | b'$', ..] => Self::drawn(line),
            [b'=', packed @ ..] => Self::packed(packed).ok_or(Problem::DamagedNode),
            [b'0'..=b'9', ..] => {
                let [level, children @ ..] =
                    text::numbers::<u32, 5>(line).ok_or(Problem::MalformedNumber)?;
                Self::inner(level, children, earlier)
            }
            _ => Err(Problem::unexpected(line)),
        }
    }

    fn drawn(line: &[u8]) -> Result<Self, Problem> {
        let (mut rows, mut x, mut y) = ([0; 8], 0, 0);
        for (at, &symbol) in line.iter().enumerate() {
            match symbol {
                b'$' => (x, y) = (0, y + 1),
                b'.' | b'*' if x < 8 && y < 8 => {
                    rows[y] |= u8::from(symbol == b'*') << x;
                    x += 1;
                }
                b'.' | b'*' => return Err(Problem::DamagedNode),
                _ => return Err(Problem::unexpected(&line[at..])),
            }
        }
        Ok(Self::Eight(rows))
    }

    fn packed(text: &[u8]) -> Option<Self> {
        let mut bytes = [[0; 4]; 32];
        let length = BASE64.decode_slice(text, bytes.as_flattened_mut()).ok()?;
        let node = Node::leaf(&[bytes.map(u32::from_le_bytes)]);
        (length == size_of::<Bitmap>()).then_some(Self::Tree(node, LEAF_LEVEL))
    }

    fn inner(level: u32, children: [u32; 4], earlier: &[Self]) -> Result<Self, Problem> {
        let fits = |&number: &u32| {
            number == 0 || numbered(earlier, number).is_some_and(|part| part.level() + 1 == level)
        };
        if level <= DRAWN_LEVEL || !children.iter().all(fits) {
            return Err(Problem::DamagedNode);
        }
        Ok(match level {
            ..LEAF_LEVEL => Self::Sixteen(children),
            LEAF_LEVEL => {
                let mut rows = EMPTY_BITMAP;
                paint_four(children, 16, earlier, &mut rows, 0, 0);
                Self::Tree(Node::leaf(&[rows]), level)
            }
            MAX_LEVEL.. => return Err(Problem::OutOfRange),
            _ => {
                let children = children.map(|number| match numbered(earlier, number) {
                    Some(Self::Tree(node, _)) => node.clone(),
                    _ => Node::Empty,
                });
                Self::Tree(Node::branch(children), level)
            }
        })
    }

    fn level(&self) -> u32 {
        match self {
            Self::Eight(_) => DRAWN_LEVEL,
            Self::Sixteen(_) => DRAWN_LEVEL + 1,
            Self::Tree(_, level) => *level,
        }
    }

    fn paint(&self, parts: &[Self], rows: &mut Bitmap, x: usize, y: usize) {
        match self {
            Self::Eight(own) => {
                rows[y..].iter_mut().zip(own).for_each(|(row, &own)| *row |= u32::from(own) << x);
            }
            Self::Sixteen(children) => paint_four(*children, 8, parts, rows, x, y),
            Self::Tree(..) => {}
        }
    }
}

fn numbered(parts: &[Part], number: u32) -> Option<&Part> {
    parts.get((number as usize).checked_sub(1)?)
}

fn paint_four(four: [u32; 4], side: usize, parts: &[Part], rows: &mut Bitmap, x: usize, y: usize) {
    for (quadrant, number) in four.into_iter().enumerate() {
        if let Some(part) = numbered(parts, number) {
            part.paint(parts, rows, x + side * (quadrant & 1), y + side * (quadrant >> 1));
        }
    }
}

/// How the lowest nodes are written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Leaves {
    Drawn,
    Packed,
}

pub(super) fn write(world: &World, leaves: Leaves) -> String {
    let signature = if leaves == Leaves::Drawn { "[M2]" } else { "[P1]" };
    let mut out = format!("{signature} (arcade)\n#R {}{}\n", world.rule(), world.topology());
    if world.generation() > 0 {
        out.extend(["#G ", &world.generation().to_string(), "\n"]);
    }
    write_about(&mut out, world.about(), ["#N", "#O", "#C"]);
    let mut writer = Writer { out, leaves, numbers: Numbers::default() };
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
    leaves: Leaves,
    numbers: Numbers,
}

/// The line of each node written, from 1; 0 is an empty node.
#[derive(Default)]
struct Numbers {
    last: u32,
    by_address: FxHashMap<Address, u32>,
    drawn: FxHashMap<u64, u32>,
    inner: FxHashMap<[u32; 4], u32>,
}

impl Writer {
    fn node(&mut self, node: &Node, level: u32) -> u32 {
        if let Some(&number) = self.numbers.by_address.get(&node.address()) {
            return number;
        }
        let number = match node {
            Node::Empty => 0,
            Node::Leaf(rows) if self.leaves == Leaves::Packed => self.packed(&rows[0]),
            Node::Leaf(rows) => self.part(&rows[0], level, 0, 0),
            Node::Branch(_) => {
                let children = node.children().each_ref().map(|child| self.node(child, level - 1));
                self.inner(level, children)
            }
        };
        if node.is_shared() {
            self.numbers.by_address.insert(node.address(), number);
        }
        number
    }

    fn part(&mut self, rows: &Bitmap, level: u32, x: usize, y: usize) -> u32 {
        if level == DRAWN_LEVEL {
            return self.drawn(std::array::from_fn(|row| (rows[y + row] >> x) as u8));
        }
        let half = 1 << (level - 1);
        let corners = [(x, y), (x + half, y), (x, y + half), (x + half, y + half)];
        let children = corners.map(|(x, y)| self.part(rows, level - 1, x, y));
        self.inner(level, children)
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

    fn packed(&mut self, rows: &Bitmap) -> u32 {
        self.out.push('=');
        BASE64.encode_string(rows.map(u32::to_le_bytes).as_flattened(), &mut self.out);
        self.out.push('\n');
        self.numbers.last += 1;
        self.numbers.last
    }

    fn inner(&mut self, level: u32, children: [u32; 4]) -> u32 {
        if children == [0; 4] {
            return 0;
        }
        *self.numbers.inner.entry(children).or_insert_with(|| {
            let [nw, ne, sw, se] = children;
            // Writing to a `String` cannot fail.
            let _ = writeln!(self.out, "{level} {nw} {ne} {sw} {se}");
            self.numbers.last += 1;
            self.numbers.last
        })
    }
}
