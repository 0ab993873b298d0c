//! The Life patterns of the library.
