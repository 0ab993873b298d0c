//! What reading and writing agree on.

/// The level of the leaves that are drawn, which are 8×8.
pub(super) const DRAWN_LEVEL: u32 = 3;

/// Goes before each line of the rule's file. Golly takes such lines for comments.
pub(super) const RULE_FILE_LINE: &str = "#|";

/// The root's south-east quarter starts at (0, 1).
pub(super) fn corner(level: u32) -> (i128, i128) {
    let half = 1 << (level - 1);
    (-half, 1 - half)
}

/// Where the quarters of a node at (`x`, `y`) start.
pub(super) fn quarters(level: u32, x: usize, y: usize) -> [(usize, usize); 4] {
    let half = 1 << (level - 1);
    [(x, y), (x + half, y), (x, y + half), (x + half, y + half)]
}
