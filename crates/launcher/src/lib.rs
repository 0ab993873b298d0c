//! Five games in one terminal program.
