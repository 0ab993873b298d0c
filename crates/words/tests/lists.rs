//! Word lists as people save them.
#![cfg(test)]
#![expect(clippy::disallowed_methods, reason = "the cases are files")]

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use words::list::{Foreign, Header, List, MAX_BYTES, ReadError, Reason};
use words::{Phrase, Unplayable};

fn printed(list: &List) -> String {
    let lines = list.entries().map(|entry| match entry.hint() {
        Some(hint) => format!("{}\t{hint}\n", entry.phrase()),
        None => format!("{}\n", entry.phrase()),
    });
    lines.collect()
}

fn read(name: &str, contents: impl AsRef<[u8]>) -> List {
    List::read(name, contents.as_ref()).unwrap()
}

/// `expected` has ` | ` between entries and ` = ` before a hint.
#[track_caller]
fn check(name: &str, contents: impl AsRef<[u8]>, expected: &str) {
    let entries = printed(&read(name, contents));
    assert_eq!(entries.trim_end().replace('\n', " | ").replace('\t', " = "), expected);
}

#[track_caller]
fn check_refused(contents: &[u8], expected: ReadError) {
    assert_eq!(List::read("list.txt", contents), Err(expected));
}

#[test]
fn every_case_reads_as_expected() {
    let mut checked = 0;
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases")).unwrap() {
        let expected = file.unwrap().path();
        if expected.extension().is_some_and(|extension| extension == "expected") {
            let case = expected.with_extension("");
            let list = List::read(case.to_str().unwrap(), &fs::read(&case).unwrap());
            let actual = list.map_or("refused\n".into(), |list| printed(&list));
            assert_eq!(actual, fs::read_to_string(&expected).unwrap(), "{}", case.display());
            checked += 1;
        }
    }
    assert!(checked >= 13);
}

#[test]
fn typed_lists() {
    check("a.txt", "sol", "sol");
    check("a.txt", "sol\rlua\r", "sol | lua");
    check("a.txt", "\tsol\t\tastro\nlua\n", "sol = astro | lua");
    check("a.txt", "sol,astro\nlua,satélite\n", "sol,astro | lua,satélite");
    check("a.txt", "sol; astro; rei\nlua; satélite\n", "sol = astro; rei | lua = satélite");
    check("a.txt", "\"sol\";\"astro; rei\"\n", "sol = astro; rei");
    check("a.txt", "vim; vi\nvenci\n", "vim; vi | venci");
    check("a.txt", "\"Oi\", disse\tfala\n\"aberta\nlua\n", "\"Oi\", disse = fala | \"aberta | lua");
}

#[test]
fn a_header_word_can_be_an_entry() {
    check("a.txt", "word\n", "word");
    check("a.txt", "casa\npalavra\nbola\n", "casa | palavra | bola");
    check("a.txt", "Palavra, pedra solta\nsol\n", "Palavra, pedra solta | sol");
    check("a.csv", "casa;lar\npalavra;termo\n", "casa = lar | palavra = termo");
}

#[test]
fn spreadsheets() {
    check("a.csv", "sol,astro\nlua,\n", "sol = astro | lua");
    check("a.csv", "sol;astro, rei\nlua;bela, fria\n", "sol = astro, rei | lua = bela, fria");
    check("a.CSV", "sol,\"astro; \"\"rei\"\"\nquente\"\n", "sol = astro; \"rei\" quente");
    check("a.csv", "sep=|\nsol|astro\n", "sol = astro");
    check("a.csv", "1,sol,astro\n2,lua,satélite\n", "sol = astro | lua = satélite");
    check("a.csv", "Nº;Dicas;Palavras\n1;astro;sol\n", "sol = astro");
    check("a.tsv", "Turma 5B\n\nPROVÉRBIO\nQuem cala, consente\n", "Quem cala, consente");
    check("a.tsv", "sol;astro\n", "sol = astro");
    check("-", "word,hint\nsun,star\n", "sun = star");
}

#[test]
fn a_single_column_keeps_its_commas() {
    check("a.csv", "Frase\nsim,não\n", "sim,não");
    check("a.csv", "Quem cala, consente\nsol\n", "Quem cala, consente | sol");
    check("a.csv", "Rei morto, rei posto\n", "Rei morto, rei posto");
    check("a.csv", "\"Quem cala, consente\"\nsol\n", "Quem cala, consente | sol");
}

#[test]
fn encodings() {
    let units = || "pão\r\nlua".encode_utf16();
    check("a.txt", units().flat_map(u16::to_be_bytes).collect::<Vec<_>>(), "pão | lua");
    check("a.txt", units().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), "pão | lua");
    check("a.txt", b"p\xc3\xa3o\nd\x92\xe1gua\n\x1a", "pão | d’água");
}

#[test]
fn fortunes_and_vocabularies() {
    check("a", "%\nKnow\n  thyself.\n\t\t-- Delphi\n%\nsol", "Know thyself. = Delphi | sol");
    check("a", "<kvtml><e><o>R&amp;B</o><t>music</t></e></kvtml>", "R&B = music");
    let parley = "<kvtml><entry><translation> <text>go</text><conjugation><text>went</text>\
        </conjugation></translation></entry><lessons><entry id='0'/></lessons></kvtml>";
    check("a", parley, "go");
}

#[test]
fn what_is_left_out_is_reported() {
    let long = "a".repeat(201);
    let text = format!("Turma\n\nword,hint\nsol,\"a\nb\"\n12,\nSOL,\n,dica\n{long},\na\u{1b}b,\n");
    let list = read("a.csv", text);
    assert_eq!(list.report().header, Some(Header { line: 3, titles: 1 }));
    let skipped = list.report().skipped.iter();
    assert_eq!(
        skipped.map(|(&why, lines)| (why, lines.first_lines[0])).collect::<Vec<_>>(),
        [
            (Reason::Unplayable(Unplayable::NoLetters), 6),
            (Reason::Unplayable(Unplayable::TooLong), 9),
            (Reason::Unplayable(Unplayable::Unreadable), 10),
            (Reason::NoPhrase, 8),
            (Reason::Duplicate, 7),
        ]
    );
}

#[test]
fn accents_make_different_entries() {
    check("a.txt", "avó\navô\nAvó\navo\u{301}\n", "avó | avô");
}

#[test]
fn other_files_are_refused() {
    check_refused(b"%PDF-1.7\nwords", ReadError::Foreign(Foreign::Pdf));
    check_refused(b"\x7fELF\x02\x01\x01\0\0\0abcdef", ReadError::Foreign(Foreign::Binary));
    check_refused(b"<!DOCTYPE html>\n<p>sol", ReadError::Foreign(Foreign::Markup));
    check_refused(b"PK\x03\x04 cut short", ReadError::DamagedWorkbook);
    check_refused(b"<kvtml>\n<entry>\n</kvtml>", ReadError::DamagedKvtml { line: 3 });
    check_refused(b"<kvtml>\n<entry>", ReadError::DamagedKvtml { line: 2 });
    check_refused(&vec![0; MAX_BYTES as usize + 1], ReadError::TooLarge);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_gives_only_playable_entries(
        text in "(word|hint|sep=|<kvtml>|<e>|</e>|[aÉ\u{303}\u{a0}\u{1b}1%&\";,\t\r\n ]){0,40}",
        name in "a\\.(txt|csv|tsv)",
    ) {
        for entry in List::read(&name, text.as_bytes()).iter().flat_map(List::entries) {
            let phrase = Phrase::new(entry.phrase());
            prop_assert_eq!(phrase.as_ref().map(Phrase::as_str), Ok(entry.phrase()));
            prop_assert!(!entry.hint().unwrap_or_default().contains(char::is_control));
        }
    }
}
