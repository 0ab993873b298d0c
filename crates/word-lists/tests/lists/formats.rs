//! What each format's reader makes of its files.

use super::*;

#[test]
fn utf_16_without_a_mark_is_named() {
    let bytes: Vec<_> = "pão\r\nlua".encode_utf16().flat_map(u16::to_le_bytes).collect();
    check_told("a.txt", bytes, "", "UTF-16 without a byte-order mark");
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
fn json_of_every_shape() {
    for json in [
        r#"[["sol", "astro"], ["lua", "bela"]]"#,
        r#"[["word", "hint"], ["sol", "astro"], ["lua", "bela"]]"#,
        r#"{"sol": "astro", "lua": "bela"}"#,
        r#"{"sol": {"dica": "astro"}, "lua": {"dica": "bela"}}"#,
        r#"{"version": 2, "words": [{"clue": "astro", "word": "sol"}, {"word": "lua", "clue": "bela"}]}"#,
        r#"[{"id": "a1", "en": "sol", "pt": "astro"}, {"id": "b2", "en": "lua", "pt": "bela"}]"#,
        r#"[{"categoria": "astro", "palavras": ["sol"]}, {"categoria": "bela", "palavras": ["lua"]}]"#,
        r#"{"title": "Céu", "x": [{"word": "sol", "hint": "astro"}], "bela": [{"word": "lua"}]}"#,
        r#"{"1": {"palavra": "sol", "dica": "astro"}, "2": {"palavra": "lua", "dica": "bela"}}"#,
        "{\"question\": \"astro\", \"answer\": \"sol\"}\n{\"question\": \"bela\", \"answer\": \"lua\"}\n",
    ] {
        assert_eq!(
            open("a", json, "").map(|read| read.0).as_deref(),
            Ok("sol = astro | lua = bela"),
            "{json}"
        );
    }
    check("a", r#"{"palavras": ["sol", "lua"]}"#, "sol | lua");
    check("a.txt", "[risos] que bom\nsol\n", "[risos] que bom | sol");
    check_told(
        "a",
        r#"["sol", 12, "SOL"]"#,
        "",
        "skipped item 2: no letters\nskipped item 3: duplicate",
    );
    check_told("a", "[\n\"sol\",\n\"lua\" \"mar\"]", "", "line 3: the JSON is damaged");
    check_told("a", "[".repeat(100_000), "", "the JSON is damaged");
}

#[test]
fn anki_exports() {
    let full = "#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n\
        x1;Deck;\"R&amp;B[sound:a.mp3]\";\"<div>a</div><div>b&nbsp;<i>c</i>d</div>\";tag\n";
    check("a.txt", full, "R&B = a b cd");
    check_told("a.txt", full, "", "unused columns: 1 \"guid\", 2 \"deck\", 5 \"tags\"");
    check("a.txt", "#separator:tab\n#html:false\nless\ta <b> c\n", "less = a <b> c");
    check("a.txt", "#html:true\nThe {{c1::sun::star}} shines\t\n", "The sun shines");
    check("a.txt", "sun\ta<br>star\n", "sun = a star");
}

#[test]
fn hunspell_dictionaries() {
    check(
        "a.dic",
        "4\n\tA licence\nkm\\/h/A\nSão Paulo/X po:noun\nsol st:sol\nlua\t12\n",
        "km/h | São Paulo | sol | lua",
    );
    check("-", "2\nsol/A\nlua\n", "sol | lua");
    check("a.txt", "2024\nkm/h\n", "km/h");
}

#[test]
fn a_dialogue_has_no_author() {
    check("a", "-- Oi?\n-- Oi.\n%\nEle diz:\n\t-- Sim.\n%\n", "-- Oi? -- Oi. | Ele diz: -- Sim.");
    check("a", "-- Oi?\n-- Oi.\n\n--Ana,\nem 1990\n%\n", "-- Oi? -- Oi. = Ana, em 1990");
}

#[test]
fn an_encoding_that_is_named_is_followed() {
    check_as("a.txt", b"p\x8bo\rlua", "encoding=macintosh", "pão | lua");
    let kvtml = |label: &str| {
        let start = format!("<?xml version='1.0' encoding='{label}'?><kvtml><e><o>");
        [start.as_bytes(), b"\xbf\xf3\xb3w</o></e></kvtml>"].concat()
    };
    check("a", kvtml("ISO-8859-2"), "żółw");
    check_as("a", kvtml("KOI8-R"), "encoding=latin2", "żółw");
    check_told("a", kvtml("klingon"), "", "unknown encoding \"klingon\"");
}

#[test]
fn other_files_are_refused() {
    check_refused(b"%PDF-1.7\nwords", Error::Foreign(Foreign::Pdf));
    check_refused(b"\x7fELF\x02\x01\x01\0\0\0abcdef", Error::NotText(NotText));
    check_refused(b"<!DOCTYPE html>\n<p>sol", Error::Foreign(Foreign::Markup));
    check_refused(b"PK\x03\x04 cut short", Error::DamagedOffice);
    check_refused(b"<kvtml>\n<entry>\n</kvtml>", Error::DamagedKvtml { line: 3 });
    check_refused(b"<kvtml>\n<entry>", Error::DamagedKvtml { line: 2 });
    check_refused(&vec![0; MAX_BYTES as usize + 1], Error::TooLarge);
}

#[test]
fn nested_json() {
    for (json, expected) in [
        (
            r#"{"data": {"units": [{"title": "Sky", "words": ["sun"]}, {"title": "Sea", "words": ["wave"]}]}}"#,
            "sun = Sky | wave = Sea",
        ),
        (r#"{"description": "Some birds", "birds": ["owl", "wren"]}"#, "owl | wren"),
        (
            r#"{"pets": {"cat": "meows", "dog": "barks"}, "fruit": {"fig": "sweet"}}"#,
            "cat = meows | dog = barks | fig = sweet",
        ),
        (r#"[{"sol": "astro"}, {"lua": "bela"}]"#, "sol = astro | lua = bela"),
        (r#"{"sol": 1, "lua": 1, "mar": 1}"#, "sol | lua | mar"),
        (
            r#"[{"word": "sun", "meanings": [{"definition": "a star"}, {"definition": "light"}]}]"#,
            "sun = a star; light",
        ),
        (r#"[{"word": "sun", "tags": ["sky"], "hint": "a\nstar \u00e9"}]"#, "sun = a star é"),
    ] {
        check_sure("a.json", json, expected);
    }
    let groups = r#"[{"name": "Céu", "coisas": ["sol"]}, {"name": "Mar", "coisas": ["onda"]}]"#;
    check_doubt("a.json", groups, "--phrase coisas", "sol = Céu | onda = Mar");
}

#[test]
fn anki_has_entities_comments_and_nested_clozes() {
    check_sure(
        "a.txt",
        "#html:true\n{{c1::S&atilde;o {{c2::Paulo::apostle}}}}\ta &lt; b<!-- x > y --> &#233;\n",
        "São Paulo = a < b é",
    );
    check_sure(
        "a.txt",
        "#html:true\ntag\t&amp;lt; &lt;b&gt; &nosuch; &; &#x41; R&D\n",
        "tag = &lt; <b> &nosuch; &; A R&D",
    );
    check_sure(
        "a.txt",
        "#deck:Food\n#match scope:notetype\n\"#1 fruit\",apple\n# note\npear,green\n",
        "#1 fruit = apple | pear = green",
    );
    check_told(
        "a.txt",
        "#html:true\nsun\t<img src=\"a.png\">\n",
        "",
        "left out a picture, a sound or a cloze's hint in line 2",
    );
    check_told(
        "deck.apkg",
        zipped("collection.anki21", ""),
        "",
        "Anki package; in Anki, choose File > Export",
    );
}

#[test]
fn a_dictionarys_affix_file_marks_what_is_no_word() {
    for (affixes, flags) in [
        ("NEEDAFFIX x", ["Ax", "A"]),
        ("FLAG long\nONLYINCOMPOUND Ax", ["BbAx", "bAxB"]),
        ("FLAG num\nFORBIDDENWORD 12", ["3,12", "123"]),
        ("AF 2\nAF Ax # 1\nAF A # 2\nSUBSTANDARD x", ["1", "2"]),
        ("WARN x\nFORBIDWARN", ["x", "A"]),
    ] {
        let words = format!("2\nfrag/{}\nsol/{}\n", flags[0], flags[1]);
        let source = Source {
            companion: Some(affixes.as_bytes()),
            ..Source::new("a.dic", words.as_bytes())
        };
        let list = List::read_as(source, Choices::default()).unwrap();
        assert_eq!(
            (printed(&list).as_str(), list.report.skipped[&Reason::NoWord].count),
            ("sol\n", 1),
            "{affixes}"
        );
    }
    check_told("a.dic", "1\nsol\n", "", "no .aff file is beside it");
}

#[test]
fn an_ods_with_a_stray_cell_far_away_is_refused_before_it_fills_the_memory() {
    let content = r#"<table><table-row number-rows-repeated="90000"><table-cell number-columns-repeated="999"/><table-cell value-type="string"/></table-row></table>"#;
    check_told("a.ods", zipped("content.xml", content), "", "2,000,000 cells");
}

#[test]
fn json_under_a_code_fence_or_a_comment_is_called_damaged() {
    for first in ["```json", "// week 1"] {
        let why = open("a.json", format!("{first}\n[\"sol\"]\n"), "").unwrap_err();
        assert!(why.contains("line 1") && why.contains("JSON is damaged"), "{why}");
    }
}

#[test]
fn a_small_workbook_that_would_fill_the_memory_is_refused() {
    for (name, limit) in [
        ("far-corner.xls", "2,000,000 cells"),
        ("filled-down.xls", "48 MiB of unpacked text"),
        ("filled.ods", "48 MiB of unpacked text"),
    ] {
        check_told(name, case(name), "", limit);
    }
}
