//! A player who cannot see: all that they know of a game is what a screen reader is told.

use std::time::Duration;

use super::Player;
use crate::host::{Narrator, Reading};
use crate::{Description, Extent, Key};

/// A game being played by ear. Each method returns the lines that it brought, joined by `\n`.
pub struct Listener {
    player: Player,
    narrator: Narrator,
}

impl Listener {
    /// Starts to listen. The first [`Listener::listen`] gives the opening lines.
    pub fn new(player: Player) -> Self {
        Self { player, narrator: Narrator::default() }
    }

    /// What is new since the last call, once the jobs that are waiting have ended.
    pub fn listen(&mut self) -> String {
        self.player.finish_jobs();
        let lang = self.player.session.env().look.lang;
        for notice in self.player.notices.drain(..) {
            self.narrator.tell(notice.get(lang), lang);
        }
        self.narrator.follow(self.player.describe(Extent::Brief));
        self.narrator.take_lines().join("\n")
    }

    /// Presses a key, which may be one that asks for a [`Reading`].
    pub fn press(&mut self, key: Key) -> String {
        let session = &self.player.session;
        match Reading::of(key, &session.hints(), session.game().is_typing()) {
            Some(Reading::Screen(extent)) => self.narrator.read(&self.player.describe(extent)),
            Some(Reading::Keys) => self.narrator.read_keys(&session.hints(), &session.env().look),
            None => {
                self.narrator.note_key();
                self.player.press(key);
            }
        }
        self.listen()
    }

    /// Presses a key for each character; `\n` is Enter.
    pub fn type_text(&mut self, text: &str) -> String {
        let keys = text.chars().map(|c| if c == '\n' { Key::Enter } else { Key::Char(c) });
        joined(keys.map(|key| self.press(key)))
    }

    /// Lets time pass, and listens ten times a second.
    pub fn wait(&mut self, time: Duration) -> String {
        const STEP: Duration = Duration::from_millis(100);
        joined((0..time.as_millis().div_ceil(STEP.as_millis())).map(|_| {
            self.player.wait(STEP);
            self.listen()
        }))
    }

    /// The game, for what a test checks in the end.
    pub fn into_player(self) -> Player {
        self.player
    }
}

impl Player {
    pub(super) fn describe(&self, extent: Extent) -> Description {
        let look = &self.session.env().look;
        let mut description = Description::new(extent, look.lang);
        self.session.game().describe(&mut description, look);
        description
    }
}

fn joined(lines: impl Iterator<Item = String>) -> String {
    lines.filter(|lines| !lines.is_empty()).collect::<Vec<_>>().join("\n")
}
