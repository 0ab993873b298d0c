//! A game in progress, with its types erased.

use std::any::Any;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::{Hint, Reports, Request, Scene};
use crate::request::Report;
use crate::stored::Snapshot;
use crate::values::Conditions;
use crate::{
    Alarm, Binding, Context, Device, Game, Input, Key, Keymap, Look, Message, Picture, Pointer,
    Side, Values,
};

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

    fn abandon(&mut self, _scene: Scene) -> Vec<Request> {
        Vec::new()
    }

    fn scroll_sideways(&mut self, _side: Side, _scene: Scene) -> Vec<Request> {
        Vec::new()
    }

    /// Says how the game is drawn from now on.
    fn set_look(&mut self, _look: Look) {}

    /// Says what the terminal can do from now on.
    fn set_device(&mut self, _device: Device) {}

    fn picture(&self, _area: Rect, _look: &Look) -> Option<Picture> {
        None
    }

    fn save_name(&self) -> Option<String> {
        None
    }

    /// What the game has told its host since this was last called.
    fn take_reports(&mut self) -> Reports {
        Reports::default()
    }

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

pub(super) struct Running<G: Game> {
    pub(super) game: G,
    pub(super) progress: G::Progress,
    pub(super) conditions: Conditions,
    pub(super) reports: Vec<Report>,
}

impl<G: Game> Running<G> {
    fn with_context(
        &mut self,
        scene: Scene,
        act: impl FnOnce(&mut G, &mut Context<G::Progress>),
    ) -> Vec<Request> {
        let Self { game, progress, conditions, reports } = self;
        let mut cx = Context { scene, progress, conditions, reports, requests: Vec::new() };
        act(game, &mut cx);
        cx.requests
    }

    /// The actions that work now, each with the player's keys. A key that is needed here for
    /// something else, or as a character, leaves its action with the default.
    fn bindings(&self) -> Vec<(Hint, Option<G::Action>)> {
        let (bindings, is_typing) = (self.game.bindings(), self.game.is_typing());
        let is_needed = |key: &Key| {
            let is_raw = |b: &Binding<_>| b.hint().name.is_none() && b.hint().keys.contains(key);
            (is_typing && matches!(key, Key::Char(_))) || bindings.iter().any(is_raw)
        };
        let rebind = |binding: &Binding<G::Action>| {
            let chosen = self.conditions.keys.apply(binding.hint());
            let hint = if chosen.keys.iter().any(is_needed) { binding.hint() } else { chosen };
            (hint, binding.action())
        };
        bindings.iter().map(rebind).collect()
    }

    fn route(&self, key: Key) -> Input<G::Action> {
        let binding = self.bindings().into_iter().find(|(hint, _)| hint.keys.contains(&key));
        binding.and_then(|(_, action)| action).map_or(Input::Key(key), Input::Action)
    }

    fn change_settings(&mut self, values: &Values, scene: Scene) -> Vec<Request> {
        let Conditions { keys, library, .. } = values.conditions.clone();
        self.conditions.library = library;
        if keys != Keymap::default() && keys != self.conditions.keys {
            self.conditions.keys = keys.clone();
            self.game.keys_changed(keys);
        }
        self.with_context(scene, |game, cx| match values.read() {
            Ok(settings) => game.settings_changed(settings, cx),
            Err(error) => cx.notify(error),
        })
    }
}

impl<G: Game> Playing for Running<G> {
    fn update(&mut self, event: Event, scene: Scene) -> Vec<Request> {
        let input = match event {
            Event::Key(key) => self.route(key),
            Event::Paste(text) => Input::Paste(text),
            Event::Pointer(pointer) => Input::Pointer(pointer),
            Event::Wake(alarm) => Input::Wake(alarm),
            Event::Job => Input::Job,
            Event::Resize => Input::Resize,
            Event::Pause => Input::Pause,
            Event::Resume => Input::Resume,
            Event::Settings(values) => return self.change_settings(&values, scene),
        };
        self.with_context(scene, |game, cx| game.update(input, cx))
    }

    fn abandon(&mut self, scene: Scene) -> Vec<Request> {
        self.with_context(scene, G::abandon)
    }

    fn scroll_sideways(&mut self, side: Side, scene: Scene) -> Vec<Request> {
        self.with_context(scene, |game, cx| game.scroll_sideways(side, cx))
    }

    fn take_reports(&mut self) -> Reports {
        Reports(std::mem::take(&mut self.reports))
    }

    fn set_look(&mut self, look: Look) {
        self.conditions.look = look;
    }

    fn set_device(&mut self, device: Device) {
        self.conditions.device = device;
    }

    fn picture(&self, area: Rect, look: &Look) -> Option<Picture> {
        self.game.picture(area, look)
    }

    fn save_name(&self) -> Option<String> {
        self.game.save_name()
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        self.game.draw(area, buf, look);
    }

    fn hints(&self) -> Vec<Hint> {
        self.bindings().into_iter().map(|(hint, _)| hint).collect()
    }

    fn min_size(&self) -> Size {
        self.game.min_size()
    }

    fn save(&self) -> Option<Snapshot> {
        self.game.save().map(Snapshot::of)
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
