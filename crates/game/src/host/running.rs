//! A game in progress, with its types erased.

use std::any::Any;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::Hint;
use crate::context::Link;
use crate::stored::Snapshot;
use crate::{
    Alarm, Binding, Context, Description, Game, Input, Key, Keymap, Lang, Look, Message, Picture,
    Pointer, Score, Touch, Values,
};

/// Any game in progress. Each method stands for its namesake in [`Game`].
#[expect(missing_docs, reason = "Game explains them")]
pub trait Playing: Any + Send {
    #[expect(private_interfaces, reason = "only a session may change a game")]
    fn update(&mut self, event: Event, link: Link);
    fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look);
    fn describe(&self, out: &mut Description, look: &Look);
    fn picture(&self, area: Rect, look: &Look) -> Option<Picture>;
    /// [`Game::bindings`], with the player's keys.
    fn hints(&self, keys: &Keymap) -> Vec<Hint>;
    fn min_size(&self) -> Size;
    fn save(&self) -> Option<Snapshot>;
    fn can_save(&self) -> bool;
    fn save_name(&self, lang: Lang) -> Option<String>;
    fn score(&self) -> Score;
    fn summary(&self) -> Message;
    fn subtitle(&self) -> Option<Message>;
    fn is_typing(&self) -> bool;
    fn touch(&self) -> Touch;
}

/// An [`Input`] before its key is looked up, or other news for a game.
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
    Abandon,
}

pub(crate) struct Running<G: Game> {
    pub(crate) game: G,
    pub(super) progress: G::Progress,
}

impl<G: Game> Running<G> {
    /// The actions that work now, each with the player's keys. A key that is needed here for
    /// something else, or as a character, leaves its action with the default.
    fn bindings(&self, keys: &Keymap) -> Vec<(Hint, Option<G::Action>)> {
        let (bindings, is_typing) = (self.game.bindings(), self.game.is_typing());
        let is_needed = |key: &Key| {
            let is_raw = |b: &Binding<_>| b.hint().name.is_none() && b.hint().keys.contains(key);
            (is_typing && matches!(key, Key::Char(_))) || bindings.iter().any(is_raw)
        };
        let rebind = |binding: &Binding<G::Action>| {
            let chosen = keys.apply(binding.hint());
            let hint = if chosen.keys.iter().any(is_needed) { binding.hint() } else { chosen };
            (hint, binding.action())
        };
        bindings.iter().map(rebind).collect()
    }

    fn route(&self, key: Key, keys: &Keymap) -> Input<G::Action> {
        let has_key = |hint: &Hint| hint.keys.contains(&key) || keys.is_stood_for(hint, key);
        let binding = self.bindings(keys).into_iter().find(|(hint, _)| has_key(hint));
        binding.and_then(|(_, action)| action).map_or(Input::Key(key), Input::Action)
    }
}

impl<G: Game> Playing for Running<G> {
    fn update(&mut self, event: Event, link: Link) {
        let input = match event {
            Event::Key(key) => self.route(key, &link.env.look.keys),
            Event::Paste(text) => Input::Paste(text),
            Event::Pointer(pointer) => Input::Pointer(pointer),
            Event::Wake(alarm) => Input::Wake(alarm),
            Event::Job => Input::Job,
            Event::Resize => Input::Resize,
            Event::Pause => Input::Pause,
            Event::Resume => Input::Resume,
            Event::Abandon => {
                return self.game.abandon(&mut Context::new(link, &mut self.progress));
            }
            Event::Settings(values) => {
                let mut cx = Context::new(link, &mut self.progress);
                return match values.read() {
                    Ok(settings) => self.game.settings_changed(settings, &mut cx),
                    Err(error) => cx.notify(error),
                };
            }
        };
        self.game.update(input, &mut Context::new(link, &mut self.progress));
    }

    fn picture(&self, area: Rect, look: &Look) -> Option<Picture> {
        self.game.picture(area, look)
    }

    fn save_name(&self, lang: Lang) -> Option<String> {
        self.game.save_name(lang)
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        self.game.draw(area, buf, look);
    }

    fn describe(&self, out: &mut Description, look: &Look) {
        self.game.describe(out, look);
    }

    fn hints(&self, keys: &Keymap) -> Vec<Hint> {
        self.bindings(keys).into_iter().map(|(hint, _)| hint).collect()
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

    fn score(&self) -> Score {
        self.game.score()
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

    fn touch(&self) -> Touch {
        self.game.touch()
    }
}
