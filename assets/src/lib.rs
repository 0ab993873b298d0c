//! The word lists, proverbs and Life patterns built into arcade.

pub mod patterns;
