//! Races and lessons, with a browser and an ssh visitor side by side.

use driver::Window;
use driver::keys::{DOWN, ENTER, ESC, UP};
use driver::page::{Browser, Page};
use driver::ssh::Shell;

use crate::support::{ARCADE, Home};
use crate::{MENU, Served, way_in};

/// Every letter, so that any word ends.
const LETTERS: &str = "zqxjkvwyfbghmpcudlrtnsoaie";

/// Ana in a browser and Bia over ssh, at the start of a race that Ana opened.
fn start_race(served: &Served, game: &str) -> (Page, Shell, String) {
    let ((mut ana, _), (mut bia, pass)) = (served.page("Ana"), served.newcomer("Bia"));
    ana.wait_for("1 in: Bia").click_on("Play together").click_on("+ Open a race");
    ana.wait_for("Which game?").click_on(game).click_on("[ Open a race ]").wait_for("Racers: 1");
    bia.wait_for("● race").send(&[UP, UP, ENTER].concat()).wait_for("Open a race").send(ENTER);
    bia.wait_for("Waiting for Ana");
    ana.wait_for("Press Enter").key("enter").wait_for("Standings");
    bia.wait_for("Standings");
    (ana, bia, pass)
}

/// Reveals one cell after another, which soon ends a board.
fn blunder() -> String {
    (1..=10).flat_map(|row| (1..=10).map(move |column| format!("g{row} {column}\r "))).collect()
}

#[test]
fn a_finished_board_is_hidden_and_a_dropout_holds_nobody_up() {
    let served = Served::new();
    let (mut ana, mut bia, _) = start_race(&served, "Minesweeper");
    bia.send(&blunder()).wait_for("still racing");
    ana.wait_for("■");
    assert!(!bia.text().contains("Standings"), "the board is hidden:\n{}", bia.text());
    bia.send(ESC).wait_for(MENU);
    drop(ana);

    for name in ["ana", "bia"] {
        served.home.wait_for(&format!("players/{name}/history/minesweeper/latest.toml"), "versus");
    }
    let history = served.home.run(&["history", "--everyone", "--csv"]).out;
    assert_eq!((history.lines().count(), history.matches(",race,").count()), (3, 2), "{history}");
}

#[test]
fn a_racer_who_drops_out_comes_back_to_the_same_game_and_both_get_a_rematch() {
    let served = Served::new();
    let (mut ana, mut bia, pass) = start_race(&served, "Hangman");
    bia.send("zq").send(ESC).wait_for("Paused").send(&[UP, ENTER].concat()).wait_for_end();
    let mut bia = served.shell("Bia", &pass);
    bia.wait_for("Standings").wait_until("her letters", |it| {
        it.text().contains(" of 6 left") && !it.text().contains("6 of 6 left")
    });
    for _ in 0..5 {
        bia.send(LETTERS).wait_for("Enter next").send(ENTER);
        ana.type_text(LETTERS).wait_for("Enter next").key("enter");
    }
    ana.wait_for("The race is over").key("tab").wait_for("Racers: 1");
    bia.wait_for("Ready for a rematch: 1 of 2").send("\t").wait_for("Standings");
}

/// The host's screen, and a pupil whose browser has just come in.
fn classroom(home: &Home, pass: Option<&str>) -> (Window, Page, String) {
    let args = ["serve", "--web-port", "0", "--ssh-port", "off"];
    let mut host = Window::open(driver::command(ARCADE, home.root(), &args), 80, 24);
    let (address, code) = way_in(&host.wait_for("l lesson").text());
    let browser = Browser::knock(address, "Ana", pass.unwrap_or(&code)).unwrap();
    (host, browser.open(80, 24), browser.pass.unwrap_or_default())
}

fn paste_list(host: &mut Window) -> &mut Window {
    host.send("l")
        .wait_for("paste one")
        .send("\x1b[200~maçã\npé\ncafé\x1b[201~")
        .wait_for("entries: 3")
}

fn pasted_list(home: &Home) -> String {
    let mut files = std::fs::read_dir(home.path("lists")).unwrap().flatten().map(|it| it.path());
    files.find(|path| path.extension().is_some()).unwrap().to_str().unwrap().to_owned()
}

#[test]
fn a_lesson_goes_on_after_the_server_is_killed() {
    let home = Home::new();
    let (mut host, mut ana, pass) = classroom(&home, None);
    ana.wait_for(MENU);
    paste_list(&mut host).send(ENTER);
    ana.wait_for("6 of 6 left").type_text("zmac");
    host.wait_for("1 of 1 answered, 1 right");
    assert!(!host.text().contains("maçã") && host.text().contains("Ana"), "{}", host.text());
    host.send("a").wait_for("maçã").wait_for("Ana: Z").send("n").wait_for_no("Ana");
    home.wait_for("players/ana/history/hangman/latest.toml", "maçã");
    drop(host);

    let (mut host, mut ana, _) = classroom(&home, Some(&pass));
    ana.wait_for("6 of 6 left").type_text("pe").wait_for("Enter next").key("enter");
    ana.wait_for("6 of 6 left").type_text("cafe");
    ana.wait_for("Enter next").key("enter").wait_for("finished the lesson");
    host.send("l").wait_for("pupils: 1").send(ENTER).wait_for("✓ ✓ ✓");

    home.wait_for("players/ana/history/hangman/latest.toml", "café");
    let report = home.run(&["report", &pasted_list(&home), "--by-player", "--csv"]);
    assert_eq!(report.out.lines().filter(|line| line.starts_with("Ana,")).count(), 3, "{report:?}");
}

#[test]
fn a_lesson_reaches_a_pupil_in_a_race_that_is_not_under_way() {
    let home = Home::new();
    let (mut host, mut ana, _) = classroom(&home, None);
    ana.wait_for(MENU).click_on("Play together").click_on("+ Open a race");
    ana.wait_for("Which game?")
        .click_on("Genius")
        .click_on("[ Open a race ]")
        .wait_for("Racers: 1");
    paste_list(&mut host).send(ENTER);
    for word in ["mac", "pe", "cafe"] {
        ana.wait_for("6 of 6 left").type_text(word).wait_for("Enter next").key("enter");
    }
    ana.wait_for("finished the lesson");
    assert!(!ana.text().contains("● race"), "the race that she left is gone:\n{}", ana.text());
}

#[test]
fn the_teacher_is_asked_once_about_a_list_in_doubt_and_the_class_sees_no_word() {
    let home = Home::new();
    let (mut host, mut ana, _) = classroom(&home, None);
    ana.wait_for(MENU);
    let list = "\x1b[200~island ## land in water\nrhythm ## a beat\nox ## a big animal\x1b[201~";
    host.send("l").wait_for("paste one").send(list).wait_for("may set a hint apart");
    assert!(!host.text().contains("island"), "{}", host.text());
    host.click_on("A hint follows").wait_for("entries: 3").send(ENTER);
    ana.wait_for("6 of 6 left").type_text("island").wait_for("Enter next");
    home.wait_for("players/ana/history/hangman/latest.toml", "island");
    let report = home.run(&["report", &pasted_list(&home), "--by-player"]);
    assert!(report.out.contains("Ana: 1 of") && report.err.is_empty(), "{report:?}");
}

#[test]
fn no_screen_shows_a_dictated_word_before_the_teacher_moves_on() {
    let home = Home::new();
    let (mut host, mut ana, _) = classroom(&home, None);
    ana.wait_for(MENU);
    paste_list(&mut host).click_on("as a dictation").wait_for("Say word 1 of 3").send("a");
    ana.wait_until("the lesson", |page| {
        !page.text().contains(MENU) && page.text().contains("Esc menu")
    });
    ana.type_text("massa").key("enter");
    host.wait_for("1 of 1 answered");
    for screen in [host.text(), ana.text()] {
        assert!(!screen.to_lowercase().contains("maçã"), "{screen}");
    }
    host.send(ENTER).wait_for("Say word 2 of 3").send(driver::keys::LEFT).wait_for("Ana: massa");
    host.send("e").wait_for("End this lesson").send("y");
    ana.wait_for("ended the lesson");
}

#[test]
fn the_lessons_and_answers_of_a_release_are_read() {
    let home = Home::new();
    let case = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/lessons-under-way/.");
    assert!(
        std::process::Command::new("cp")
            .arg("-R")
            .arg(case)
            .arg(home.root())
            .status()
            .unwrap()
            .success()
    );
    let args = ["serve", "--web-port", "0", "--ssh-port", "off"];
    let mut host = Window::open(driver::command(ARCADE, home.root(), &args), 80, 24);
    host.wait_for("l lesson").send("l").click_on("in class").wait_for("✓ ✓ ✓");
    host.send("a").wait_for("maçã").wait_for("Ana: XYZKWQ · Bia: Z").send(ESC);
    host.wait_for("pupils: 2").click_on("dictation").wait_for("✗ ✓");
    host.send("a").send(driver::keys::LEFT).wait_for("exceção").wait_for("Bia: esseção");
}

#[test]
fn the_grid_says_when_there_are_more_pupils_than_fit() {
    let home = Home::new();
    let (mut host, mut ana, _) = classroom(&home, None);
    ana.wait_for(MENU);
    let (address, code) = way_in(&host.text());
    let _others = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map(|number| {
        let mut page =
            Browser::knock(address, &format!("Bia {number}"), &code).unwrap().open(80, 24);
        page.wait_for(MENU);
        page
    });
    host.send("l").wait_for("paste one");
    let words: Vec<_> = ('a'..='z').map(|letter| format!("word{letter}")).collect();
    host.send(&format!("\x1b[200~{}\x1b[201~", words.join("\n"))).wait_for("entries: 26");
    host.send(ENTER).wait_for("0 of 11 answered").wait_for("Bia 9");
    assert!(!host.text().contains("↑↓"), "{}", host.text());
    host.resize(80, 18).wait_for("↑↓ 1–10/11").wait_for_no("Bia 9");
    host.send(DOWN).wait_for("↑↓ 2–11/11").wait_for("Bia 9");
}
