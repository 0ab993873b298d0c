//! The mystery phrase and word lists of Hangman and Proverbs.
