//! Proverbs, a letter-buying game for arcade.
