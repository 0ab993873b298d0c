//! Rows of cells, from any format: finds the header and the columns that matter.

mod columns;
mod header;
mod labels;
mod numbers;
mod read;
mod row;

pub(super) use header::{HEAD_ROWS, Origin, find as find_header};
pub(super) use labels::Label;
pub(super) use numbers::{are_counts, is_number};
pub(super) use read::{Fixed, SAMPLE_ROWS, read, read_fixed};
pub(super) use row::Row;
