//! The real program for a player who cannot see it: the cursor on the focus, and plain lines.
#![cfg(unix)]
#![expect(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod support;

use driver::Window;
use driver::keys::{CTRL_C, CTRL_S, DOWN, ENTER, ESC};
use support::{ARCADE, Home};

const READ_ALL: &str = "\x06";
const READ_KEYS: &str = "\x18";

/// A window, and how much of its output has been heard.
struct Ear {
    window: Window,
    heard: usize,
}

impl Ear {
    fn open(home: &Home, term: &str, args: &[&str]) -> Self {
        let mut command = driver::command(ARCADE, home.root(), args);
        command.env("TERM", term);
        // Too small for any screen, and tall enough that no line is missed.
        Self { window: Window::open(command, 30, 2000), heard: 0 }
    }

    /// Sends keys, and returns the first new line that has `text`.
    #[track_caller]
    fn ask(&mut self, keys: &str, text: &str) -> String {
        self.window.send(keys);
        for _ in 0..6000 {
            let output = self.window.output();
            let new = String::from_utf8_lossy(&output[self.heard..]).into_owned();
            let mut lines = new.split_inclusive('\n').inspect(|line| self.heard += line.len());
            match lines.find(|line| line.contains(text) && line.ends_with('\n')) {
                Some(line) => return line.trim_end().to_owned(),
                None => self.heard = output.len() - new.len(),
            }
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        panic!("{text:?} was never said:\n{}", String::from_utf8_lossy(&self.window.output()));
    }

    /// Waits for a numbered item, and chooses it by its number.
    fn choose(&mut self, item: &str) {
        let line = self.ask("", &format!(". {item}"));
        self.window.send(line.split('.').next().unwrap()).send(ENTER);
    }

    fn quit(mut self) {
        assert_eq!(self.window.send(CTRL_C).exit_status(), 0);
        let output = String::from_utf8(self.window.output()).unwrap();
        let is_noise = |c: &char| c.is_control() && !"\r\n".contains(*c) || ('←'..='⣿').contains(c);
        assert_eq!(output.chars().find(is_noise), None, "{output}");
    }
}

#[test]
fn a_world_is_drawn_saved_and_resumed_from_the_lines_alone_in_both_languages() {
    let words = [
        (
            "en",
            [
                "Game of Life",
                "New game",
                "Create",
                "population",
                "Saved as",
                "Continue",
                "alive",
                "Glider",
            ],
        ),
        (
            "pt",
            [
                "Jogo da Vida",
                "Novo jogo",
                "Criar",
                "população",
                "Salvo como",
                "Continuar",
                "viva",
                "Planador",
            ],
        ),
    ];
    for (lang, [life, new, create, population, saved, resume, alive, glider]) in words {
        let (home, args) = (Home::new(), ["--screen-reader", "--lang", lang]);
        let mut ear = Ear::open(&home, "xterm-256color", &args);
        ear.choose(life);
        ear.choose(new);
        ear.ask("W", create);
        ear.ask(ENTER, &format!("{population} 0"));
        ear.window.send("a1 2\r2 3\r3 1\r3 2\r3 3\r");
        ear.ask(ESC, &format!("{population} 5"));
        ear.ask("I", glider);
        ear.ask(&[ESC, "nnnn"].concat(), &format!(" 4, {population} 5"));
        ear.ask(&[CTRL_S, "Ana", ENTER].concat(), saved);
        let row = ear.ask(READ_ALL, &format!(": {alive}"));
        ear.quit();

        let mut ear = Ear::open(&home, "xterm-256color", &args);
        ear.choose(life);
        ear.choose(resume);
        ear.ask("", &format!(" 4, {population} 5"));
        assert_eq!(ear.ask(READ_ALL, &format!(": {alive}")), row);
        ear.quit();
    }
}

#[test]
fn a_dumb_terminal_gets_the_lines_unasked() {
    let home = Home::new();
    let mut ear = Ear::open(&home, "dumb", &[]);
    ear.ask("", "Pick a game");
    assert_eq!(ear.ask(READ_KEYS, "Enter"), "Enter: open");
    ear.quit();
}

#[test]
fn the_setting_takes_effect_at_once_both_ways() {
    let home = Home::new();
    let mut window = home.play(&[]);
    window.click_on("Settings").click_on("Screen reader").wait_for("Screen reader: Yes");
    assert!(!window.screen().alternate_screen());
    window.send(ENTER).wait_for("╭");
    assert!(window.screen().alternate_screen());
}

#[test]
fn the_real_cursor_is_on_the_menu_row_and_at_the_place_in_a_field() {
    let home = Home::new();
    let mut window = home.play(&[]);
    let waits_at = |window: &mut Window, text: &str, offset: u16| {
        let (column, row) = window.find(text);
        window.wait_until(text, |screen| screen.cursor_position() == (row, column + offset));
    };
    waits_at(window.send(DOWN), "▸ Hangman", 2);
    waits_at(window.send("p").wait_for("New player"), "▸ + New player", 2);
    waits_at(window.send(ENTER).wait_for("your name").send("Zoë"), "Zoë", 3);
}
