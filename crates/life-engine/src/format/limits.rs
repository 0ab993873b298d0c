//! How large a pattern file may be.

/// The most that a pattern file may hold, before and after unpacking.
pub const MAX_FILE_BYTES: usize = 512 << 20;

/// The limits of formats that list their cells. A full grid of the largest size is within all.
pub(super) const MAX_LISTED_CELLS: u64 = 1 << 26;
pub(super) const MAX_LISTED_LEAVES: u64 = 1 << 21;
/// For writing them. Macrocell serves a larger world better.
pub(super) const MAX_LISTED_BYTES: usize = 128 << 20;
