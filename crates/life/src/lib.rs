//! Conway's Game of Life for arcade.
