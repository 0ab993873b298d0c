//! A visitor, connected by ssh or by the page.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use driver::Server;
use driver::keys::{DOWN, END, ENTER, ESC, LEFT, RIGHT, UP};
use driver::page::{Browser, Page};
use driver::ssh::{Client, Shell};

pub(super) const BETWEEN_KEYS: Duration = Duration::from_millis(200);
/// A key that gets no frame counts as this slow.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);
/// A preview that moves would pass for the answer to a key.
const SETTINGS: &str = "reduced-motion = true\n[life]\n";

/// In the order of the menu.
#[derive(Clone, Copy)]
pub(super) enum Game {
    Minesweeper = 0,
    Hangman = 1,
    Life = 3,
}

pub(super) enum Link {
    Page(Box<Page>),
    Shell(Box<Shell>),
}

impl Link {
    /// A newcomer at the menu: in a browser if `number` is even.
    pub(super) fn open(server: &Server, home: &Path, number: usize, life: &str) -> Result<Self> {
        let name = format!("pupil-{number}");
        let browser =
            Browser::knock(server.web, &name, &server.code).map_err(|why| anyhow!(why))?;
        fs::write(
            home.join("players").join(&name).join("settings.toml"),
            [SETTINGS, life].concat(),
        )?;
        if number.is_multiple_of(2) {
            return Ok(Self::Page(browser.open(80, 24).into()));
        }
        let mut client = Client::connect(server.ssh);
        ensure!(client.log_in(&name, &browser.pass.context("a pass")?), "{name} was refused");
        Ok(Self::Shell(client.shell("en_US.UTF-8").into()))
    }

    pub(super) fn begin(&mut self, game: Game) {
        self.wait_for("Pick a game");
        for _ in 0..game as usize {
            self.press(DOWN);
        }
        self.press(ENTER).wait_for("New game").press(ENTER).wait_for("Esc menu");
        match game {
            Game::Minesweeper => self,
            Game::Hangman => self.wait_for("Enter select").press(ENTER).wait_for("A-Z"),
            Game::Life => self.press("W").wait_for("Create").press(ENTER).wait_for("Space run"),
        };
    }

    /// Sets a random world, or else the search, going as fast as it can.
    pub(super) fn running_soups(mut self, searches: bool) -> Self {
        self.begin(Game::Life);
        if searches {
            self.press("$").wait_for("oup");
        } else {
            for _ in 0..12 {
                self.press("+");
            }
            self.press(" ").wait_for("Space stop");
        }
        self
    }

    /// `key` is what a terminal would send.
    pub(super) fn press(&mut self, key: &str) -> &mut Self {
        let names = [
            (END, "end"),
            (ENTER, "enter"),
            (ESC, "esc"),
            (UP, "up"),
            (DOWN, "down"),
            (LEFT, "left"),
            (RIGHT, "right"),
        ];
        match (&mut *self, names.iter().find(|(sent, _)| *sent == key)) {
            (Self::Shell(shell), _) => _ = shell.send(key),
            (Self::Page(page), Some((_, name))) => _ = page.key(name),
            (Self::Page(page), None) => _ = page.type_text(key),
        }
        self
    }

    pub(super) fn next_frame(&mut self, patience: Duration) -> bool {
        match self {
            Self::Page(page) => page.next_frame(patience),
            Self::Shell(shell) => shell.next_frame(patience),
        }
    }

    pub(super) fn wait_for(&mut self, text: &str) -> &mut Self {
        match self {
            Self::Page(page) => _ = page.wait_for(text),
            Self::Shell(shell) => _ = shell.wait_for(text),
        }
        self
    }

    pub(super) fn text(&self) -> String {
        match self {
            Self::Page(page) => page.text(),
            Self::Shell(shell) => shell.text(),
        }
    }
}
