//! The Game trait, and what arcade's games share.
