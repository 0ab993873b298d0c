//! The runs of an RLE file.
//!
//! A soup is millions of short runs in no predictable order, so reading it symbol by symbol is
//! mostly mispredicted branches. Eight bytes at a time go through tables instead, for as long as
//! they hold nothing but cells, line ends and counts of one digit.

use crate::cells::node::{EMPTY_BITMAP, LEAF_LEVEL, Node};
use crate::cells::{Canvas, Cells};
use crate::format::listing::{self, Run};
use crate::format::{DecodeError, MAX_LISTED_CELLS, Problem, text};
use crate::geometry::{Area, Rect};

/// Returns the cells, from (0, 0), and what follows the closing `!`.
pub(super) fn read(body: &[u8], first_line: usize) -> Result<(Cells, &[u8]), DecodeError> {
    let mut reader = Reader::default();
    let mut at = 0;
    match reader.read(body, &mut at) {
        Ok(()) => Ok((reader.finish()?, &body[at..])),
        Err(problem) => {
            Err(problem.at(first_line + memchr::memchr_iter(b'\n', &body[..at]).count()))
        }
    }
}

#[derive(Default)]
struct Reader {
    canvas: Canvas,
    x: u64,
    y: u64,
    /// Drawn last, so that a few bytes that claim too many cells are refused before they cost
    /// any memory.
    long_runs: Vec<Run>,
    long_cells: u64,
}

impl Reader {
    /// Leaves `at` after the end, or on the fault.
    fn read(&mut self, body: &[u8], at: &mut usize) -> Result<(), Problem> {
        const PATIENCE: usize = 4;
        loop {
            *at += self.short_runs(&body[*at..]);
            listing::check_size(&self.canvas)?;
            for _ in 0..PATIENCE {
                if !self.run(body, at)? {
                    return Ok(());
                }
            }
        }
    }

    /// Reads one run of any kind, and returns whether more may follow.
    fn run(&mut self, body: &[u8], at: &mut usize) -> Result<bool, Problem> {
        let mut count: Option<u64> = None;
        loop {
            let rest = &body[*at..];
            let length = count.unwrap_or(1);
            match rest.first() {
                Some(digit @ b'0'..=b'9') => {
                    let more = u128::from(count.unwrap_or(0)) * 10 + u128::from(digit - b'0');
                    count = Some(within_reach(more)?);
                    *at += 1;
                    continue;
                }
                Some(b'b' | b'.') => self.x = within_reach(u128::from(self.x + length))?,
                Some(b'o' | b'A' | b'x' | b'y' | b'z') => self.live(length)?,
                Some(b'$') => (self.x, self.y) = (0, within_reach(u128::from(self.y + length))?),
                None if count.is_some() => {
                    *at = body.trim_ascii_end().len();
                    return Err(Problem::MalformedNumber);
                }
                None | Some(b'!') => return Ok(false),
                Some(b'#') => {
                    *at += memchr::memchr(b'\n', rest).unwrap_or(rest.len());
                    continue;
                }
                Some(_) => {
                    *at += text::blank(rest).ok_or_else(|| Problem::unexpected(rest))?;
                    continue;
                }
            }
            *at += 1;
            return Ok(true);
        }
    }

    fn live(&mut self, length: u64) -> Result<(), Problem> {
        const LONG: u64 = 256;
        let run = Run { x: self.x, y: self.y, length };
        self.x = within_reach(u128::from(self.x + length))?;
        if length < LONG {
            self.draw(run);
            return Ok(());
        }
        self.long_cells += length;
        self.long_runs.push(run);
        if self.long_cells > MAX_LISTED_CELLS { Err(Problem::TooManyCells) } else { Ok(()) }
    }

    fn draw(&mut self, Run { x, y, length }: Run) {
        for done in (0..length).step_by(64) {
            let bits = u64::MAX >> (64 - (length - done).min(64));
            self.canvas.draw((x + done) as i64, y as i64, bits);
        }
    }

    /// Reads as many bytes as the tables allow, and returns how many. Never stops after a count.
    fn short_runs(&mut self, bytes: &[u8]) -> usize {
        const WORDS: usize = 128;
        let mut read = 0;
        loop {
            // The bits of this stretch of the row, from the word that holds `x`.
            let mut words = [0_u32; WORDS + 3];
            let start = (self.x % 32) as usize;
            let (mut end, mut pending, mut before) = (start, 0_u64, &SYMBOLS[usize::from(b'b')]);
            let mut full = false;
            for chunk in bytes[read..].as_chunks::<8>().0 {
                let (mut bits, mut length, mut faults, mut last) = (0_u64, 0, 0, before);
                for &byte in chunk {
                    let symbol = &SYMBOLS[usize::from(byte)];
                    bits |= u64::from(last.run_bits & symbol.live).wrapping_shl(length);
                    length += u32::from(last.run_length & symbol.cell);
                    faults |= last.kind & symbol.clashes;
                    last = symbol;
                }
                full = end >= WORDS * 32;
                if faults != 0 || length > 32 || full {
                    break;
                }
                pending |= bits << (end % 32);
                words[end / 32] = pending as u32;
                let next = end + length as usize;
                pending >>= (next / 32 - end / 32) * 32;
                (end, before, read) = (next, last, read + 8);
            }
            words[end / 32] = pending as u32;
            for (column, &word) in ((self.x / 32) as i64..).zip(&words[..=end / 32]) {
                self.canvas.draw_word(column, self.y as i64, word);
            }
            self.x += (end - start) as u64;
            read -= usize::from(before.kind == COUNT);
            if !full || listing::check_size(&self.canvas).is_err() {
                return read;
            }
        }
    }

    fn finish(mut self) -> Result<Cells, Problem> {
        /// From this length a run is built from shared nodes, whose cost ignores its length.
        const VAST: u64 = 1 << 16;
        let mut vast = Cells::default();
        for run in std::mem::take(&mut self.long_runs) {
            if run.length < VAST {
                self.draw(run);
            } else {
                vast = vast.union(&row(run));
            }
        }
        listing::check_size(&self.canvas)?;
        listing::checked(self.canvas.finish().union(&vast))
    }
}

fn row(Run { x, y, length }: Run) -> Cells {
    let mut rows = EMPTY_BITMAP;
    rows[0] = u32::MAX;
    let level = length.next_power_of_two().ilog2();
    let root = (LEAF_LEVEL..level).fold(Node::leaf(&[rows]), |half, _| {
        Node::branch([half.clone(), half, Node::Empty, Node::Empty])
    });
    Cells::from_root(root, level, 0, 0).inside(Rect::new(0, 0, length, 1)).moved(x.into(), y.into())
}

fn within_reach(offset: u128) -> Result<u64, Problem> {
    if offset <= Area::UNIVERSE.width() as u128 {
        Ok(offset as u64)
    } else {
        Err(Problem::OutOfRange)
    }
}

/// What a byte means to [`Reader::short_runs`].
#[derive(Clone, Copy)]
struct Symbol {
    /// The run that a cell after this byte stands for, as bits and as a length.
    run_bits: u16,
    run_length: u8,
    /// All ones for a live cell.
    live: u16,
    /// All ones for any cell.
    cell: u8,
    kind: u8,
    /// The kinds that this byte cannot follow without the careful reader.
    clashes: u8,
}

const COUNT: u8 = 1;
const OTHER: u8 = 2;

static SYMBOLS: [Symbol; 256] = {
    let blank =
        Symbol { run_bits: 1, run_length: 1, live: 0, cell: 0, kind: OTHER, clashes: COUNT };
    let mut table = [Symbol { clashes: COUNT | OTHER, ..blank }; 256];
    table[b'\n' as usize] = blank;
    table[b'\r' as usize] = blank;
    table[b'b' as usize] = Symbol { cell: !0, clashes: 0, ..blank };
    table[b'o' as usize] = Symbol { cell: !0, live: !0, clashes: 0, ..blank };
    let mut count = 1;
    while count <= 9 {
        table[(b'0' + count) as usize] =
            Symbol { run_bits: (1 << count) - 1, run_length: count, kind: COUNT, ..blank };
        count += 1;
    }
    table
};
