//! Any bytes, under any ending or as the text of a document, are a list or an error.

#![no_main]

use std::io::{Cursor, Write};

use word_lists::{Flags, List, Source};
use zip::write::{SimpleFileOptions, ZipWriter};

const NAMES: [&str; 7] =
    ["list.txt", "list.csv", "list.tsv", "list.kvtml", "list.md", "list.json", "list.dic"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let name = NAMES[bytes.len() % NAMES.len()];
    let companion = Source::companion(name).map(|_| bytes);
    _ = List::open(Source { name, bytes, companion }, &Flags::new(), None);
    // A changed archive fails its checksum, and would never reach the reader of its parts.
    if bytes.starts_with(b"<") {
        for part in ["word/document.xml", "content.xml"] {
            _ = List::read("list", &zipped(part, bytes));
        }
    }
});

fn zipped(part: &str, contents: &[u8]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file(part, SimpleFileOptions::default()).unwrap();
    archive.write_all(contents).unwrap();
    archive.finish().unwrap().into_inner()
}
