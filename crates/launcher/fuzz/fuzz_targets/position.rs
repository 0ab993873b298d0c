//! Any bytes are a Minesweeper position that can be solved, a board that can be played, or an error.

#![no_main]

use game::testing::Setup;
use minesweeper::Minesweeper;
use minesweeper::solver::{Effort, Position};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((mines, file)) = bytes.split_first() else { return };
    if let Ok(position) = Position::read(&game::decode_text(file), usize::from(*mines)) {
        _ = position.analyse(Effort::Interactive);
    }
    if let Ok(mut player) = Setup::new::<Minesweeper>().open("board.txt", file) {
        player.type_text(" l ").screen();
    }
});
