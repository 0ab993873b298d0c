//! A file that could be meant in two ways loses nothing, and says how to get the other reading.

use super::*;

#[test]
fn sayings_keep_their_punctuation() {
    let sayings = "Vão-se os anéis; ficam os dedos\nOs cães ladram; a caravana passa\n";
    let whole = sayings.trim().replace('\n', " | ");
    for name in ["a.txt", "a.csv"] {
        check(name, sayings, &whole);
        check_as(name, sayings, "hint=none", &whole);
        check_doubt(name, sayings, "--separator ';'", &whole.replace(';', " ="));
    }
    check_sure(
        "a.txt",
        "Rei morto, rei posto\nQuem cala consente\nDevagar se vai longe\n",
        "Rei morto, rei posto | Quem cala consente | Devagar se vai longe",
    );
}

#[test]
fn the_same_punctuation_in_most_lines_is_at_least_a_doubt() {
    for mark in [",", "-", "/", "...", "##", "_", " ("] {
        let (list, flag) =
            (format!("cat{mark}gato\ndog{mark}cão\n"), format!("--separator '{}'", mark.trim()));
        check_doubt("a.txt", list, &flag, "cat = gato | dog = cão");
    }
    check_doubt("a.txt", "sol: astro\nlua\nmar\n", "--separator ':'", "sol = astro | lua | mar");
    check_doubt("a.txt", "cat, dog, owl", "--entry-separator ','", "cat | dog | owl");
}

#[test]
fn a_first_row_that_is_unlike_the_others_stays_until_it_is_called_a_header() {
    for (name, first) in
        [("a.txt", "Animals"), ("a.txt", "word"), ("a.txt", "my list\n"), ("a.csv", "Bicho")]
    {
        let list = format!("{first}\ncat\ndog\nowl\n");
        check(name, &list, &format!("{} | cat | dog | owl", first.trim()));
        check_doubt(name, list, "--header", "cat | dog | owl");
    }
    for list in ["pets\n====\ncat\ndog\n", "pets\n1. cat\n2. dog\n"] {
        check_doubt("a.txt", list, "--header", "cat | dog");
    }
    check_doubt("a.csv", "word\nwork\nworld\n", "--header", "work | world");
    check_doubt(
        "a.csv",
        "Country,Capital\nPeru,Lima\nMali,Bamako\n",
        "--header",
        "Peru = Lima | Mali = Bamako",
    );
    check_sure("a.csv", "work\nworld\nword\nworm\n", "work | world | word | worm");
}

#[test]
fn columns_that_nothing_names_are_a_doubt() {
    check_doubt(
        "a.csv",
        "it shines by day,sun\nit shines by night,moon\n",
        "--phrase 2",
        "sun = it shines by day | moon = it shines by night",
    );
    check_doubt(
        "a.csv",
        "word,class,example\nsun,noun,a hot day\nrun,verb,a quick walk\n",
        "--hint 3",
        "sun = a hot day | run = a quick walk",
    );
    check_doubt("a.csv", "sun,3\nmoon,7\nsea,1\n", "--hint none", "sun | moon | sea");
    let grid = "go,went,gone\nsee,saw,seen\n";
    check("a.csv", grid, "go | see | went | saw | gone | seen");
    check_doubt("a.csv", grid, "--categories", "see = go | saw = went | seen = gone");
}

#[test]
fn a_program_or_running_text_is_a_doubt_and_no_refusal() {
    let prose = "It was a long day. The class had gone out to the yard and nobody\ncame back. The teacher waited by the door for a while and then she\n";
    for text in [
        "fn main() {\n    let word = 1;\n}\n",
        "if [ -d lists ]; then\n  cd lists\nelse\n  exit $1\nfi\n",
        "body {\n\tcolor: red;\n}\n",
        "on thin <b>ice</b>\na hot <b>potato</b>\n",
        "Dec 29 05:10:11 host started\nDec 29 05:10:12 host stopped\n",
        prose,
    ] {
        assert!(!read("a", text).doubts.is_empty(), "{text}");
    }
    check_sure(
        "a.txt",
        "ice_cream cone\nhot dog\napple pie\n",
        "ice_cream cone | hot dog | apple pie",
    );
    check("a.txt", "on <b>ice</b>\na <b>pie</b>\n", "on <b>ice</b> | a <b>pie</b>");
    check_sure("a.txt", "```\nsol\nlua\n```\n", "sol | lua");
}

#[test]
fn no_doubt_quotes_an_entry() {
    for (name, text) in [
        ("a.csv", "Zebra\ncat\ndog\n"),
        ("a.txt", "zebra,x\nzebra y,z\n"),
        ("a.csv", "zebra,b,c\nd,e,f\n"),
    ] {
        let doubts = read(name, text).doubts;
        assert!(!doubts.is_empty() && !format!("{doubts:?}").contains("ebra"), "{doubts:?}");
    }
}

#[test]
fn hints_on_lines_of_their_own_are_a_doubt() {
    for list in [
        "sun\nit shines by day\nmoon\nit shines by night\nsea\nit is very wet\n",
        "sun\nit shines by day\n\nmoon\nit shines by night\n\nsea\nit is very wet\n",
    ] {
        check_doubt(
            "a.txt",
            list,
            "--separator newline",
            "sun = it shines by day | moon = it shines by night | sea = it is very wet",
        );
    }
    check_doubt(
        "a.txt",
        "sun\nsol\n\nmoon\nlua\n\nsea\nmar\n",
        "--separator newline",
        "sun = sol | moon = lua | sea = mar",
    );
}

#[test]
fn keys_with_sentences_under_them_may_be_the_words() {
    check_doubt(
        "a.json",
        r#"{"owl": ["hunts at night", "has big eyes"], "bee": ["makes honey"]}"#,
        "--phrase 1",
        "owl = hunts at night | bee = makes honey",
    );
}

#[test]
fn a_sheet_with_only_its_header_and_garbled_accents_are_told() {
    check_told("a.csv", "Palavras\n", "", "line 1 may be a header");
    check_doubt("a.txt", b"ma\x8d\x8b\np\x8bo\n", "--encoding macintosh", "maçã | pão");
    check_doubt("a.txt", b"szko\xb3a\nr\xeaka\n", "--encoding windows-1250", "szkoła | ręka");
    assert_eq!(open("a.txt", b"ma\xe7\xe3\nd\x92\xe1gua\n", "").unwrap().1, "");
}

#[test]
fn a_file_that_is_mostly_skipped_may_be_no_list() {
    check_told(
        "a.txt",
        format!("sol\n{}", "1234\n".repeat(9)),
        "",
        "in doubt: this looks like a program",
    );
}

#[test]
fn lines_that_are_all_made_alike_may_be_columns() {
    let words = ["sun", "moon", "sea", "sky", "star", "rain", "wind", "snow"];
    for hints in [["sol"; 2], ["1 hot", "2 far bright"]] {
        let joined = |between: &str, lines: &str| {
            let pairs = words.iter().zip(hints.iter().cycle());
            pairs.map(|(word, hint)| [word, between, hint].concat()).collect::<Vec<_>>().join(lines)
        };
        check_doubt("a.txt", joined(" ", "\n"), "--separator space", &joined(" = ", " | "));
    }
}

#[test]
fn a_few_odd_lines_do_not_change_how_the_others_are_read() {
    let (list, read) =
        ("a: 1x\nb: 2x\nc: 3x\nd: 4x\ne: 5x\n", "a = 1x | b = 2x | c = 3x | d = 4x | e = 5x");
    check("a.txt", format!("{list}f\t6x\n"), &format!("{read} | f = 6x"));
    check("a.txt", format!("{list}f\n: 6x\n"), &format!("{read} | f = 6x"));
    check(
        "a.txt",
        "sol\nlua\nmar\nrio\n5. céu\n6. ar\n7. sal\n",
        "sol | lua | mar | rio | céu | ar | sal",
    );
    check("a.txt", "Porto\n1. FC Köln\nSantos\n", "Porto | 1. FC Köln | Santos");
}

#[test]
fn what_ends_every_line_is_no_part_of_it() {
    for list in
        ["hot dog,\nsoup,\ntea\n", "hot dog;\nsoup;\ntea;\n", "\"hot dog\",\n\"soup\",\n\"tea\"\n"]
    {
        check_sure("a.txt", list, "hot dog | soup | tea");
    }
    check_sure("a.txt", "\"sun\": \"sol\",\n\"sea\": \"mar\",\n", "sun = sol | sea = mar");
}

#[test]
fn letters_of_another_language_are_asked_about_only_where_the_encoding_could_be_another() {
    let czech = "kočka\nřeka\nměsto\nčlověk\npřítel\nvečer\nzvíře\n";
    let bytes = encoding_rs::WINDOWS_1250.encode(czech).0;
    check_doubt("a.txt", bytes, "--encoding windows-1250", &czech.trim().replace('\n', " | "));
    for list in ["maçã\npão\navó\ncoração\nlimões\n", "père\nfrère\nélève\nfenêtre\ngarçon\nNoël\n"]
    {
        let bytes = encoding_rs::WINDOWS_1252.encode(list).0;
        check_sure("a.txt", bytes, &list.trim().replace('\n', " | "));
    }
}

#[test]
fn a_dash_that_touches_most_words_is_a_bullet_unless_they_are_endings() {
    check_sure("a.txt", "-Git\n-Docker\n- Rust\n–Linux\n", "Git | Docker | Rust | Linux");
    check_sure(
        "a.txt",
        "-cachorro: late\n-coelho: pula\n-gato: mia\n",
        "cachorro = late | coelho = pula | gato = mia",
    );
    check_sure("a.txt", "-ing\n-ed\n-tion\n-ology\n", "-ing | -ed | -tion | -ology");
    check_sure("a.txt", "happy\n-ology\nquick\n", "happy | -ology | quick");
}
