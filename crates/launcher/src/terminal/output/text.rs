//! The characters that changed, as bytes.

use std::io;

use game::typography::width;
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};

/// The cells of one piece: some 4 to 16 kB of a running world.
const PIECE: usize = 400;
/// About what it takes to move the cursor.
const MOVE_BYTES: usize = 7;

pub(super) type Change<'a> = (u16, u16, &'a Cell);

/// What turns `shown` into `next`, in pieces that each stand alone.
pub(in crate::terminal) fn changes(
    shown: &Buffer,
    next: &Buffer,
    encode: fn(&[Change]) -> io::Result<Vec<u8>>,
) -> io::Result<Vec<Vec<u8>>> {
    let mut cells: Vec<Change> = Vec::new();
    for change in shown.diff(next) {
        cells.extend(cells.last().map(|last| bridge(*last, change, next)).unwrap_or_default());
        cells.push(change);
    }
    cells.chunks(PIECE).map(encode).collect()
}

pub(in crate::terminal) fn encode(cells: &[Change]) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    CrosstermBackend::new(&mut bytes).draw(cells.iter().copied())?;
    Ok(bytes)
}

/// The cells between two changes, if writing them again is shorter than stepping over them.
fn bridge<'a>(
    (from, y, last): Change,
    (to, next_y, _): Change,
    buf: &'a Buffer,
) -> Vec<Change<'a>> {
    let gap = from + 1..to;
    if y != next_y || gap.is_empty() || gap.len() > MOVE_BYTES {
        return Vec::new();
    }
    let is_narrow = |cell: &Cell| cell.symbol().len() == 1 || width(cell.symbol()) == 1;
    let cells = gap.map(|x| (x, y, &buf[(x, y)]));
    let is_short = cells.clone().map(|it| it.2.symbol().len()).sum::<usize>() <= MOVE_BYTES;
    let is_alike = || cells.clone().all(|it| it.2.style() == last.style() && is_narrow(it.2));
    if is_short && is_alike() && is_narrow(last) { cells.collect() } else { Vec::new() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_gap_is_written_over_and_a_wide_letter_is_not() {
        let moves = |from: &str, to: &str| {
            let bytes = changes(&Buffer::with_lines([from]), &Buffer::with_lines([to]), encode)
                .unwrap()
                .concat();
            String::from_utf8(bytes).unwrap().matches('H').count()
        };
        assert_eq!(moves("a⠿⠿b", "x⠿⠿y"), 1);
        assert_eq!(moves("a⠿⠿⠿b", "x⠿⠿⠿y"), 2);
        assert_eq!(moves("a界b", "x界y"), 2);
    }
}
