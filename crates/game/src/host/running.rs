//! A game in progress, with its types erased.

use std::any::Any;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::{Hint, Request, Scene, to_table};
use crate::{Alarm, Binding, Context, Game, Input, Key, Look, Message, Pointer, Values};

/// Any game in progress. Each method stands for its namesake in [`Game`].
#[expect(missing_docs, reason = "Game explains them")]
pub trait Playing: Send {
    /// Routes an event to the game, and returns what the game asked for.
    fn update(&mut self, event: Event, scene: Scene) -> Vec<Request>;
    fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look);
    fn hints(&self) -> Vec<Hint>;
    fn min_size(&self) -> Size;
    fn save(&self) -> Option<Snapshot>;
    fn can_save(&self) -> bool;
    fn summary(&self) -> Message;
    fn subtitle(&self) -> Option<Message>;
    fn is_typing(&self) -> bool;
    /// The game in its own type, for tests.
    fn as_any(&self) -> &dyn Any;

    /// Whether the game has a use for `key` now.
    fn binds(&self, key: Key) -> bool {
        self.hints().iter().any(|hint| hint.keys.contains(&key))
    }
}

/// An [`Input`] before its key is looked up, or changed settings.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "Input explains them")]
pub enum Event {
    Key(Key),
    Paste(String),
    Pointer(Pointer),
    Wake(Alarm),
    Job,
    Resize,
    Pause,
    Resume,
    Settings(Values),
}

/// A save that is not yet encoded.
pub struct Snapshot(Box<dyn FnOnce() -> Result<toml::Table, Message> + Send>);

impl Snapshot {
    /// Encodes it, which can take long.
    pub fn encode(self) -> Result<toml::Table, Message> {
        (self.0)()
    }
}

pub(super) struct Running<G: Game> {
    pub(super) game: G,
    pub(super) progress: G::Progress,
}

impl<G: Game> Playing for Running<G> {
    fn update(&mut self, event: Event, scene: Scene) -> Vec<Request> {
        let mut cx = Context { scene, progress: &mut self.progress, requests: Vec::new() };
        let input = match event {
            Event::Key(key) => route(&self.game.bindings(), key),
            Event::Paste(text) => Input::Paste(text),
            Event::Pointer(pointer) => Input::Pointer(pointer),
            Event::Wake(alarm) => Input::Wake(alarm),
            Event::Job => Input::Job,
            Event::Resize => Input::Resize,
            Event::Pause => Input::Pause,
            Event::Resume => Input::Resume,
            Event::Settings(values) => {
                match values.read() {
                    Ok(settings) => self.game.settings_changed(settings, &mut cx),
                    Err(error) => cx.notify(error),
                }
                return cx.requests;
            }
        };
        self.game.update(input, &mut cx);
        cx.requests
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        self.game.draw(area, buf, look);
    }

    fn hints(&self) -> Vec<Hint> {
        self.game.bindings().iter().map(Binding::hint).collect()
    }

    fn min_size(&self) -> Size {
        self.game.min_size()
    }

    fn save(&self) -> Option<Snapshot> {
        self.game.save().map(|save| Snapshot(Box::new(move || to_table(&save))))
    }

    fn can_save(&self) -> bool {
        self.game.can_save()
    }

    fn summary(&self) -> Message {
        self.game.summary()
    }

    fn subtitle(&self) -> Option<Message> {
        self.game.subtitle()
    }

    fn is_typing(&self) -> bool {
        self.game.is_typing()
    }

    fn as_any(&self) -> &dyn Any {
        &self.game
    }
}

fn route<Action: Copy>(bindings: &[Binding<Action>], key: Key) -> Input<Action> {
    let binding = bindings.iter().find(|binding| binding.hint().keys.contains(&key));
    binding.and_then(Binding::action).map_or(Input::Key(key), Input::Action)
}
