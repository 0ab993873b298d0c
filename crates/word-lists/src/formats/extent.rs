//! How much a workbook will hold once it is open. A small file can repeat a cell a million times.

use std::io::{Cursor, Read};

use super::xml::{self, Node, attribute};

#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    /// With the empty ones before each sheet's last.
    pub(super) cells: usize,
    /// The bytes of all cells, each repeat counted.
    pub(super) text: usize,
}

pub(super) fn of_ods(content: &str) -> Extent {
    // Each is of rows, then columns.
    let (mut at, mut last, mut repeats) = ([0usize; 2], [0; 2], [1usize; 2]);
    let mut extent = Extent::default();
    _ = xml::walk(content, |node, _| {
        let count = |tag, name| attribute(tag, name).and_then(|it| it.parse().ok()).unwrap_or(1);
        let mut bytes = 0;
        match node {
            Node::Open("table-row", tag) => {
                repeats[0] = count(tag, "number-rows-repeated");
                at = [at[0].saturating_add(repeats[0]), 0];
            }
            Node::Open("table-cell" | "covered-table-cell", tag) => {
                repeats[1] = count(tag, "number-columns-repeated");
                at[1] = at[1].saturating_add(repeats[1]);
                if attribute(tag, "value-type").is_some() {
                    last = [at[0], last[1].max(at[1])];
                }
                bytes = ["string-value", "formula"]
                    .into_iter()
                    .filter_map(|it| attribute(tag, it))
                    .map(|it| it.len())
                    .sum();
            }
            Node::Open("s", tag) => bytes = count(tag, "c"),
            Node::Text(text) => bytes = text.trim().len(),
            Node::Close("table") => {
                extent.cells = extent.cells.saturating_add(last[0].saturating_mul(last[1]));
                (at, last) = ([0; 2], [0; 2]);
            }
            _ => {}
        }
        extent.text =
            extent.text.saturating_add(repeats.into_iter().fold(bytes, usize::saturating_mul));
    });
    extent
}

/// The text of the cells that refer to the table of shared strings, by [MS-XLS] 2.4.148 and 2.4.265.
/// `None` for a file without that table.
pub(super) fn text_of_xls(bytes: &[u8]) -> Option<usize> {
    const STRINGS: u16 = 0x00fc;
    const CONTINUE: u16 = 0x003c;
    const SHARED_CELL: u16 = 0x00fd;
    let (mut file, mut stream) = (cfb::CompoundFile::open(Cursor::new(bytes)).ok()?, Vec::new());
    file.open_stream("Workbook").ok()?.take(bytes.len() as u64).read_to_end(&mut stream).ok()?;
    let mut rest = &stream[..];
    let mut records = std::iter::from_fn(|| {
        let (kind, length) =
            (u16::from_le_bytes(take(&mut rest)?), u16::from_le_bytes(take(&mut rest)?));
        Some((kind, rest.split_off(..usize::from(length))?))
    })
    .peekable();
    let table = records.find(|it| it.0 == STRINGS)?.1.get(8..)?;
    let more = std::iter::from_fn(|| Some(records.next_if(|it| it.0 == CONTINUE)?.1));
    let lengths: Vec<_> = SharedStrings { record: table, more }.collect();
    let length = |mut cell: &[u8]| {
        cell.split_off(..6)?;
        lengths.get(u32::from_le_bytes(take(&mut cell)?) as usize)
    };
    let cells = records.filter(|it| it.0 == SHARED_CELL).filter_map(|it| length(it.1));
    Some(cells.fold(0, |all, &length| all.saturating_add(length)))
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    bytes.split_off(..N)?.try_into().ok()
}

/// The bytes of each string in a table that runs on over `more` records.
struct SharedStrings<'a, More> {
    record: &'a [u8],
    more: More,
}

impl<'a, More: Iterator<Item = &'a [u8]>> Iterator for SharedStrings<'a, More> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        const IS_WIDE: u8 = 1;
        const HAS_PHONETICS: u8 = 4;
        const HAS_RUNS: u8 = 8;
        if self.record.is_empty() {
            self.record = self.more.next()?;
        }
        let record = &mut self.record;
        let (mut left, [mut flags]) =
            (usize::from(u16::from_le_bytes(take(record)?)), take(record)?);
        let runs = if flags & HAS_RUNS == 0 { 0 } else { u16::from_le_bytes(take(record)?) };
        let phonetics =
            if flags & HAS_PHONETICS == 0 { 0 } else { u32::from_le_bytes(take(record)?) };
        let mut bytes = 0;
        loop {
            let width = 1 + usize::from(flags & IS_WIDE);
            let here = left.min(record.len() / width);
            (*record, left, bytes) = (&record[here * width..], left - here, bytes + here * width);
            if left == 0 {
                break;
            }
            // Each record says anew how wide its characters are.
            *record = self.more.next()?;
            [flags] = take(record)?;
        }
        let mut trailer = (4 * usize::from(runs)).saturating_add(phonetics as usize);
        while trailer > record.len() {
            trailer -= record.len();
            *record = self.more.next()?;
        }
        *record = &record[trailer..];
        Some(bytes)
    }
}
