//! Hangman for arcade.
