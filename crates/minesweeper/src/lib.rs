//! Minesweeper for arcade, with a solver that explains itself.
