//! The games of the arcade.

use game::host::Cartridge;

/// Every game, in the menu's order. A line here gives a game its menu entry, subcommand, settings
/// screen, help, saves, records and generic checks.
#[rustfmt::skip]
pub const GAMES: &[Cartridge] = &[
    Cartridge::of::<minesweeper::Minesweeper>(),
    Cartridge::of::<hangman::Hangman>(),
    Cartridge::of::<proverbs::Proverbs>(),
    Cartridge::of::<life::Life>(),
    Cartridge::of::<genius::Genius>(),
];
