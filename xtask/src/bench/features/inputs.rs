//! Made-up files of any size.

use std::fmt::Write as _;
use std::io::{Cursor, Write as _};
use std::time::Duration;

use anyhow::Result;
use minesweeper_core::rules::{Act, Board, Opening, Plan, Replay};
use minesweeper_core::solver::generate;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// All differ, and none has a K, a Q, or a letter after V.
pub(super) fn word(number: usize) -> String {
    const SYLLABLES: [&str; 16] = [
        "ba", "ce", "di", "fo", "gu", "la", "me", "ni", "po", "ru", "sa", "te", "vi", "ço", "lé",
        "mã",
    ];
    (0..5).map(|place| SYLLABLES[(number * 7919) >> (4 * place) & 15]).collect()
}

/// A list of words with hints, in the format of the name's ending.
pub(super) fn list(name: &str, entries: usize) -> Result<Vec<u8>> {
    let rows = |row: &dyn Fn(&str, &str) -> String| -> String {
        let hint = |number| format!("Something like a {} but larger", word(number + 1));
        let body = (0..entries).map(|number| row(&word(number), &hint(number)));
        [row("word", "hint")].into_iter().chain(body).collect()
    };
    Ok(match name.rsplit('.').next() {
        Some("md") => rows(&|word, hint| format!("| {word} | {hint} |\n"))
            .replacen('\n', "\n|---|---|\n", 1)
            .into(),
        Some("json") => {
            let records =
                rows(&|word, hint| format!(",{{\"word\":\"{word}\",\"hint\":\"{hint}\"}}\n"));
            format!("[{}]", records.split_once("\n,").unwrap_or_default().1).into()
        }
        Some("docx") => {
            let cell = |text: &str| format!("<w:tc><w:p><w:r><w:t>{text}</w:t></w:r></w:p></w:tc>");
            let table = rows(&|word, hint| format!("<w:tr>{}{}</w:tr>", cell(word), cell(hint)));
            let document = format!(
                "<w:document xmlns:w='http://schemas.openxmlformats.org/wordprocessingml/2006/main'>\
                 <w:body><w:tbl>{table}</w:tbl></w:body></w:document>"
            );
            zipped(&[("word/document.xml", &document)])?
        }
        Some("xlsx") => {
            let cell = |text: &str| format!("<c t='inlineStr'><is><t>{text}</t></is></c>");
            let table = rows(&|word, hint| format!("<row>{}{}</row>", cell(word), cell(hint)));
            let link = |kind, target| {
                format!(
                    "<Relationships><Relationship Id='a' Target='{target}' Type='http://schemas.\
                     openxmlformats.org/officeDocument/2006/relationships/{kind}'/></Relationships>"
                )
            };
            zipped(&[
                ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
                (
                    "xl/workbook.xml",
                    "<workbook><sheets><sheet name='A' r:id='a'/></sheets></workbook>",
                ),
                ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/a.xml")),
                (
                    "xl/worksheets/a.xml",
                    &format!("<worksheet><sheetData>{table}</sheetData></worksheet>"),
                ),
            ])?
        }
        _ => rows(&|word, hint| format!("{word},{hint}\n")).into(),
    })
}

fn zipped(parts: &[(&str, &str)]) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(text.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}

/// An entry of Hangman's history, for a word that was solved from a list.
pub(super) fn solved_word(number: usize) -> String {
    format!(
        "[[games]]\nwhen = '2026-03-02T12:00:00Z'\nday = '2026-03-02'\nlevel = 'words.csv'\n\
         result = 'won'\nranked = false\n[games.figures]\nmisses = 1\ntried = 8\n\
         [games.notes]\nentry = '{}'\nwrong-letters = 'Z'\n",
        word(number % 100)
    )
}

/// A game on `times` the cells of the classic expert board, by a player who opens the safe cells
/// nearest to the middle first, and is always lucky. It ends with a `share` of those done.
pub(super) fn replay(times: usize, share: f64) -> Result<Replay> {
    let side = |usual: f64| ((usual * (times as f64).sqrt()) as usize).min(255);
    let (rows, columns) = (side(16.0), side(30.0));
    let plan = Plan::new(rows, columns, rows * columns * 99 / 480, Opening::Empty)?;
    let (start, rng) = (plan.shape().centre(), &mut Xoshiro256PlusPlus::seed_from_u64(31));
    let minefield = generate(plan, start, rng, || false)?;
    let mut safe: Vec<_> = plan.shape().cells().filter(|cell| !minefield.is_mine(*cell)).collect();
    safe.shuffle(rng);
    safe.sort_by_key(|cell| cell.row.abs_diff(start.row) + cell.column.abs_diff(start.column));
    safe.truncate((safe.len() as f64 * share) as usize);
    let (mut board, mut replay) = (Board::new(minefield.clone()), Replay::new(minefield));
    for cell in safe {
        if !board.is_open(cell) {
            board.reveal(cell);
            replay
                .record(Duration::from_millis(300) * replay.steps().len() as u32, Act::Open(cell));
        }
    }
    Ok(replay)
}

/// A square of random cells, as RLE without its end.
pub(super) fn soup(cells: usize) -> String {
    let (side, mut rng) = (cells.isqrt(), Xoshiro256PlusPlus::seed_from_u64(31));
    let mut text = format!("x = {side}, y = {side}, rule = B3/S23\n");
    for _ in 0..side {
        let row: String = (0..side).map(|_| if rng.random() { 'o' } else { 'b' }).collect();
        _ = writeln!(text, "{row}$");
    }
    text
}
