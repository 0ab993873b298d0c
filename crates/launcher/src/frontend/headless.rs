//! A front end with no terminal and no socket, by which the fuzzer reaches the stored files.

use std::path::Path;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use game::{Device, Message, UserInput};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

use crate::GAMES;
use crate::app::{App, Capabilities, Event, Files, Mailbox, Sound};
use crate::hosting::{Addresses, Hall, Warden};
use crate::launch::Seeds;
use crate::lobby;
use crate::profile::Profile;
use crate::profile::settings::{Settings, System};
use crate::screens::HostScreen;
use crate::storage::{Player, Players, Store};

const WINDOW: Rect = Rect::new(0, 0, 80, 24);

/// Long enough for a game's short jobs, such as listing its saves.
const QUIET: Duration = Duration::from_millis(15);

/// Serves the data folder `home`, and presses `keys`, named as in the settings, for the visitor of
/// that name or else for the host. Returns the text of every frame.
pub fn play_served(home: &Path, visitor: Option<&str>, keys: &str) -> Result<String, Message> {
    let (store, settings) = (Store::at(home), Settings::new(GAMES, System::default()));
    let lobby =
        lobby::open(GAMES, store.clone(), drop).map_err(|why| crate::storage::io_cause(&why))?;
    let host = Profile { games: GAMES, player: Player::default(), store, settings };
    let player = visitor.and_then(|name| Players::of(&host.store).find(name));
    let (sender, events) = mpsc::channel();
    let mailbox = Mailbox::new(move |event| _ = sender.send(event));
    let capabilities =
        Capabilities { files: Files::Transfers, sound: Sound::None, ..Capabilities::local() };
    let profile = host.of(player.unwrap_or_default()).0;
    let mut app = App::new(profile, Seeds::Random, capabilities, WINDOW.as_size(), &mailbox);
    if visitor.is_some() {
        app.enter_lobby(lobby, mailbox);
    } else {
        let hall = Hall::new(Warden::new(host), Addresses { web: None, ssh: None }, lobby, |_| {})?;
        app.start_at(HostScreen::new(Arc::new(hall)));
    }
    app.resize(WINDOW.as_size(), Device { has_speech: true, ..Device::default() });

    let mut frames = String::new();
    for key in keys.split_whitespace().flat_map(str::parse).map(Some).chain([None]) {
        app.flush();
        while let Some(event) = if app.is_between_screens() {
            events.recv().ok()
        } else {
            events.recv_timeout(QUIET).ok()
        } {
            app.handle(event);
        }
        let mut buf = Buffer::empty(WINDOW);
        app.draw(&mut buf);
        frames.extend(buf.content.iter().map(Cell::symbol));
        if let Some(key) = key {
            app.handle(Event::Input(UserInput::Key(key), Instant::now()));
        }
    }
    app.end_game();
    app.flush();
    Ok(frames)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_host_and_a_visitor_get_their_own_screens() {
        let home = tempfile::tempdir().unwrap();
        assert!(play_served(home.path(), None, "l").unwrap().contains("New lesson"));
        assert!(play_served(home.path(), Some("Ana"), "enter").unwrap().contains("New game"));
    }
}
