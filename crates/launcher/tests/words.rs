//! `arcade words`, Hangman and Proverbs, through the real program.

mod support;

use driver::Window;
use driver::keys::{CTRL_C, ENTER};
use support::Home;

const CLASS: &[u8] = b"Turma 5B;\r\nPalavra;Dica\r\nma\xe7\xe3;fruta\r\n2024;\r\nsol;\r\nSOL;\r\n";
const CTRL_O: &str = "\x0f";

fn home() -> Home {
    let home = Home::new();
    home.write("class.csv", CLASS);
    home
}

fn quit(window: &mut Window) {
    assert_eq!(window.send(CTRL_C).exit_status(), 0);
}

#[test]
fn words_prints_the_entries_and_tells_what_it_left_out() {
    let printed = home().run(&["words", "class.csv"]);
    assert_eq!((printed.status, printed.out.as_str()), (0, "maçã\tfruta\nsol\n"));
    assert_eq!(
        printed.err,
        "arcade: class.csv: dropped the header at line 2 and the title row above it\n\
         arcade: class.csv: skipped line 4: no letters\n\
         arcade: class.csv: skipped line 6: duplicate\n"
    );
}

#[test]
fn thousands_of_skipped_lines_take_one_line_to_tell() {
    let printed =
        Home::new().pipe(&["words", "-", "--lang", "pt"], "sol\n".repeat(5001).as_bytes());
    assert_eq!(printed.out, "sol\n");
    assert!(printed.err.ends_with("20, 21 e mais 4.980 ignoradas: repetição\n"), "{printed:?}");
    assert_eq!(printed.err.lines().count(), 1);
}

#[test]
fn a_refusal_names_the_file_and_the_cause() {
    let home = Home::new();
    home.write("digits.txt", "123\n");
    home.write("scan.txt", "%PDF-1.7\n");
    std::fs::File::create(home.path("huge.txt")).unwrap().set_len((64 << 20) + 1).unwrap();
    for (file, cause) in
        [("digits.txt", "no letters"), ("scan.txt", "a PDF"), ("huge.txt", "64 MiB")]
    {
        let printed = home.run(&["words", file]);
        assert_eq!((printed.status, printed.out.as_str()), (1, ""));
        assert!(printed.err.contains(file) && printed.err.contains(cause), "{printed:?}");
    }
}

#[test]
fn hangman_resumes_a_list_with_the_flags_that_it_began_with() {
    let home = home();
    let mut window =
        home.play(&["hangman", "--list", "class.csv", "--order", "file", "--attempts", "3"]);
    quit(window.wait_for("2 lines skipped").send("xÃ").wait_for("A is in 2 places"));
    let save = home.read("saves/hangman.toml");
    assert!(save.contains("XA") && !save.contains("maçã"), "{save}");

    let mut window = home.play(&["hangman", "--resume"]);
    window.wait_for("2 of 3 left").send("mc").wait_for("SOLVED!").send(ENTER);
    window.wait_for("3 of 3 left").send("sol").wait_for("Solved: 2 of 2");
}

#[test]
fn a_list_goes_on_in_the_next_run_and_is_offered_again() {
    let home = home();
    let mut window = home.play(&["hangman", "--list", "class.csv", "--order", "file"]);
    quit(window.send("mac").wait_for("SOLVED!"));

    let mut window = home.play(&["hangman", "--order", "file"]);
    window.send(CTRL_O).wait_for("class.csv").send(ENTER).wait_for("entry 2 of 2").send("sol");
    window.wait_for("SOLVED!");
}

#[test]
fn a_won_word_enters_the_records() {
    let home = Home::new();
    let mut window = home.play(&["hangman"]);
    quit(window.send(ENTER).wait_for("Streak: 0").send("\t").wait_for("Hint:"));
    let word = word_left_last(&home);
    let mut window = home.play(&["hangman", "--resume"]);
    window.send(&format!("\r{word}\r")).wait_for("Streak: 1");
    home.wait_for("records/hangman.toml", "streak");
}

/// Gives up in a copy of the game left last, which shows its word as text in a tall window.
fn word_left_last(home: &Home) -> String {
    let copy = Home::new();
    copy.write("saves/hangman.toml", home.read("saves/hangman.toml"));
    let mut window = copy.play(&["hangman", "--resume"]);
    window.wait_for("Streak").resize(80, 40).send("\x07").wait_for("Give up this word?");
    let screen = window.send("\t\r").wait_for("”").text();
    screen.split(['“', '”']).nth(1).unwrap_or_default().to_owned()
}

#[test]
fn proverbs_ends_in_debt_and_starts_again_on_the_same_list() {
    let home = Home::new();
    home.write("sayings.txt", "Rei morto, rei posto\tLogo vem outro.\n");
    let mut window = home.play(&["proverbs", "--list", "sayings.txt", "--balance", "10"]);
    window.send("r").wait_for("It cost 5").send("m").wait_for("Game over");
    window.wait_for("Meaning: Logo vem outro.").send(ENTER).wait_for_no("Game over");
    window.wait_for("sayings.txt").send("\rrei morto rei posto\r").wait_for("You win 50");
}
