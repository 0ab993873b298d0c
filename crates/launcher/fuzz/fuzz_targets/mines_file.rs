//! Any bytes are an AVF, RMV or EVF replay that can be reviewed, an MBF board, or an error. What
//! was read can be written, and reads back as the same game.

#![no_main]

use minesweeper::files::Document;
use minesweeper::solver::Review;

/// The name sends to its format's reader whatever has no signature.
const NAMES: [&str; 4] = ["a.avf", "a.rmv", "a.evf", "a.mbf"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Document::read(NAMES[bytes.len() % NAMES.len()], bytes) {
        Ok(Document::Replay(replay)) => {
            assert!(Review::of(&replay, || false).is_some());
            let Ok(Document::Replay(back)) = Document::read("", &replay.to_evf()) else {
                panic!("our EVF does not read");
            };
            assert_eq!(back.layout(), replay.layout());
            assert_eq!(back.figures().cleared, replay.figures().cleared);
        }
        Ok(Document::Board(layout)) => assert!(Document::read("", &layout.to_mbf()).is_ok()),
        Ok(Document::Position(_)) | Err(_) => {}
    }
});
