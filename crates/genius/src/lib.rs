//! Genius, the lamp memory game, for arcade.
