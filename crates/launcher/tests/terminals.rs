//! Terminals that lack something.

#![cfg(unix)]

mod support;

use driver::keys::{CTRL_C, ENTER, UP};
use driver::{Terminal, Window};
use support::{ARCADE, Home};

fn open(home: &Home, (variable, value): (&str, &str), args: &[&str]) -> Window {
    let mut command = driver::command(ARCADE, home.root(), args);
    command.env(variable, value);
    Window::open(command, 80, 24)
}

fn output(window: &Window) -> String {
    String::from_utf8_lossy(&window.output()).into_owned()
}

#[test]
fn a_console_gets_its_own_glyphs_and_colours_unless_a_setting_says_otherwise() {
    let home = Home::new();
    let mut window = open(&home, ("TERM", "linux"), &["life", "--start", "random"]);
    window
        .wait_for("Create")
        .send(ENTER)
        .wait_for("Generation 0")
        .send("n")
        .wait_for("Generation 1");
    let sent = output(&window);
    assert!(sent.is_ascii() && sent.contains("\x1b[97;40m"), "{sent:?}");
    assert!(!["8;5;", "8;2;", "\x1b]", "\x1b_"].iter().any(|it| sent.contains(it)), "{sent:?}");

    home.write("settings.toml", "ascii = false\ntheme = \"dark\"\n");
    assert!(output(open(&home, ("TERM", "linux"), &[]).wait_for("╭")).contains("8;5;"));
}

#[test]
fn a_latin_1_locale_gets_no_utf_8_and_can_type_its_letters() {
    let home = Home::new();
    let mut window = open(&home, ("LC_ALL", "pt_BR.ISO-8859-1"), &["minesweeper", "-d", "a"]);
    window
        .wait_for("ajuda")
        .send(" \x13")
        .wait_for("Salvar")
        .send_bytes(b"Jo\xe3o\r")
        .wait_for("Salvo como");
    assert_eq!(window.send(CTRL_C).exit_status(), 0);
    assert!(window.output().is_ascii());
    assert!(home.run(&["saves"]).out.contains("João"));
}

#[test]
fn a_window_that_reports_no_size_is_taken_for_80_by_24() {
    let home = Home::new();
    let script = format!("stty rows 0 cols 0; exec {ARCADE}");
    let command = driver::command("sh", home.root(), &["-c", &script]);
    let mut window = Window::open_in(Terminal::default(), command, 80, 24);
    assert_eq!(window.find("F1").1, 23);
}

#[test]
fn esc_with_a_letter_plays_no_letter() {
    let home = Home::new();
    let mut window = support::draw_world(&home, 3);
    window.send("\x1bC").wait_for("Paused").send(driver::keys::ESC).wait_for("Population 3");
}

#[test]
fn copied_is_said_only_when_the_terminal_vouches_for_it() {
    let vouching = Terminal::default().answering("\x1b[c", "\x1b[?62;52c");
    for (terminal, said) in [(vouching, "Copied to"), (Terminal::default(), "Sent to the terminal")]
    {
        let home = Home::new();
        let command = driver::command(ARCADE, home.root(), &[]);
        let mut window = Window::open_in(terminal, command, 80, 24);
        window.wait_for("Pick a game").send(UP).send(ENTER).send("c").wait_for(said);
        assert_eq!(window.text().contains("Copied"), said == "Copied to");
        assert!(output(&window).contains("\x1b]52;c;"));
    }
}
