//! The stack of screens: which one takes an input, and which are drawn.

use game::UserInput;
use game::host::{Cartridge, Hint, Reading};
use game::typography::shorten;
use game::widgets::dialog;
use game::{Description, Key, Text, Value, message, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::frame::{self, Footer, Status};
use crate::profile::keys;
use crate::profile::settings::SOUND;
use crate::screens::{
    Answer, Change, Command, Exit, First, Help, Layer, Query, Screen, Topic, View,
};

/// Never empty: the arcade's menu is at the bottom.
pub(super) struct Stack {
    below: Vec<Box<dyn Screen>>,
    top: Box<dyn Screen>,
    knowledge: Knowledge,
}

/// What the top screen knows of the disk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Knowledge {
    /// It was just opened, and has nothing to show.
    None,
    /// It has something to show, but must not act on it.
    Outdated,
    /// A write has ended since it was told.
    Doubtful,
    Current,
}

impl Stack {
    pub(super) fn new(bottom: impl Screen + 'static) -> Self {
        Self { below: Vec::new(), top: Box::new(bottom), knowledge: Knowledge::None }
    }

    pub(super) fn top(&self) -> &dyn Screen {
        self.top.as_ref()
    }

    pub(super) fn open(&mut self, screen: Box<dyn Screen>, view: &View) {
        self.below.push(std::mem::replace(&mut self.top, screen));
        self.knowledge = Knowledge::None;
        self.top.surface(view);
    }

    pub(super) fn close(&mut self, view: &View) {
        if let Some(uncovered) = self.below.pop() {
            (self.top, self.knowledge) = (uncovered, Knowledge::Outdated);
            self.top.surface(view);
        }
    }

    pub(super) fn outdate(&mut self, view: &View) {
        self.top.surface(view);
        if self.knowledge != Knowledge::None {
            self.knowledge = Knowledge::Outdated;
        }
    }

    pub(super) fn doubt(&mut self) {
        if self.knowledge == Knowledge::Current {
            self.knowledge = Knowledge::Doubtful;
        }
    }

    /// What has to be read for the top screen, and how little that screen knows until then.
    pub(super) fn take_query(&mut self) -> Option<(Query, Knowledge)> {
        let (query, known) = (self.top.query(), self.knowledge);
        if query.is_none() || known != Knowledge::None {
            self.knowledge = Knowledge::Current;
        }
        query.filter(|_| known != Knowledge::Current).map(|query| (query, known))
    }

    /// Says whether it was the screen's first answer.
    pub(super) fn receive(&mut self, answer: Answer, view: &View) -> bool {
        self.top.receive(answer, view);
        let is_first = self.is_blank();
        if is_first {
            self.knowledge = Knowledge::Current;
        }
        is_first
    }

    pub(super) fn is_blank(&self) -> bool {
        self.knowledge == Knowledge::None
    }

    pub(super) fn shows_game(&self, view: &View) -> bool {
        self.top.layer() == Layer::Game && self.fits(view)
    }

    pub(super) fn route(&mut self, input: UserInput, view: &View) -> Vec<Command> {
        let pressed = match input {
            UserInput::Pointer(pointer) if self.fits(view) => self.footer(view).key_at(pointer),
            _ => None,
        };
        match pressed.map_or(input, UserInput::Key) {
            UserInput::Key(keys::QUIT) => vec![Command::ExitUnsaved(Exit::Quit)],
            UserInput::Key(key) => match self.global_action(key, view) {
                Some(keys::SUSPEND) => vec![Command::Suspend],
                Some(keys::SOUND) => switch_sound(!view.settings.sound()),
                _ if key != Key::Esc && !self.fits(view) => Vec::new(),
                Some(keys::HELP) => vec![self.toggle_help(view)],
                Some(keys::WAITING) if self.top.layer() == Layer::Game => {
                    vec![Command::ResumeWaiting]
                }
                _ => self.top.key(key, view),
            },
            _ if !self.fits(view) => Vec::new(),
            UserInput::Pointer(pointer) => self.top.pointer(pointer, view),
            UserInput::Paste(text) => self.top.paste(&text),
        }
    }

    fn global_action(&self, key: Key, view: &View) -> Option<&'static str> {
        let is_text = matches!(key, Key::Char(_)) && self.top.is_typing(view);
        view.settings.keys.global().action(key).filter(|_| !is_text && !self.top.takes_every_key())
    }

    /// What `key` asks a screen reader for, if it has no other use here.
    pub(super) fn reading(&self, key: Key, view: &View) -> Option<Reading> {
        let is_free = !self.top.takes_every_key() && self.global_action(key, view).is_none();
        Reading::of(key, &self.top.hints(view), self.top.is_typing(view)).filter(|_| is_free)
    }

    pub(super) fn describe(&self, out: &mut Description, view: &View) {
        let look = &view.look;
        if !self.top.layer().is_dialog() {
            out.place(self.game().map_or("Arcade", |game| look.text(game.about.title)));
        }
        match self.top.subtitle(view) {
            // A game's changes as it is played.
            Some(subtitle) if self.top.layer() == Layer::Game => {
                out.context(subtitle.get(look.lang));
            }
            Some(subtitle) => out.place(subtitle.get(look.lang)),
            None => {}
        }
        if self.fits(view) {
            self.top.describe(out, view);
        } else {
            out.say(look.lang.pick("The window is too small.", "A janela é pequena demais."));
        }
    }

    fn toggle_help(&self, view: &View) -> Command {
        if self.top.layer() == Layer::Help {
            return Command::Close;
        }
        let first = if view.session.is_some() { First::Keys } else { First::Rules };
        let topic = self.downward().find_map(Screen::topic).unwrap_or(Topic::Arcade);
        Command::open(Help::new(topic, first))
    }

    fn downward(&self) -> impl Iterator<Item = &dyn Screen> {
        std::iter::once(&self.top).chain(self.below.iter().rev()).map(Box::as_ref)
    }

    /// The game that the screens are about.
    pub(super) fn game(&self) -> Option<Cartridge> {
        self.downward().find_map(Screen::game)
    }

    fn fits(&self, view: &View) -> bool {
        holds(view, self.top.min_size(view))
    }

    /// The keys that work now, with the one for help.
    pub(super) fn hints(&self, view: &View) -> Vec<Hint> {
        let mut hints = self.top.hints(view);
        hints.push(view.settings.keys.global().apply(frame::HELP));
        hints
    }

    fn footer(&self, view: &View) -> Footer {
        Footer::lay_out(&self.top.hints(view), view)
    }

    /// Draws the frame and the screens; or, with `waiting`, a box that says what is being done.
    pub(super) fn draw(
        &self,
        buf: &mut Buffer,
        view: &View,
        mut status: Status,
        waiting: Option<Text>,
    ) {
        if !self.fits(view) {
            return frame::too_small(buf, frame::around(self.top.min_size(view)), &view.look);
        }
        // A dialog stands on the screen below it, but a paused game stays hidden.
        let ground =
            self.downward().find(|screen| !screen.layer().is_dialog()).unwrap_or(self.top());
        let lang = view.look.lang;
        status.facts.extend((!view.settings.sound()).then(|| tr!(lang, "Muted", "Sem som")));
        // The arcade's menu names the player itself.
        let names_player = view.player.has_name() && !self.below.is_empty();
        status.facts.extend(names_player.then(|| shorten(&view.player.name(lang), 16)));
        frame::title_bar(buf, self.game(), ground.subtitle(view), &status, &view.look);
        if let Some(label) = waiting {
            let inside = dialog(buf, view.area, "", (24, 1), &view.look);
            paint::centered_line(buf, inside, 0, view.look.text(label));
            let cancel = Hint::new(&[Key::Esc], Text::new("cancel", "cancelar"));
            return Footer::lay_out(&[cancel], view).draw(buf);
        }
        let is_hidden = ground.layer() == Layer::Game && self.top.layer() == Layer::Dialog;
        if self.top.layer().is_dialog() && !is_hidden && holds(view, ground.min_size(view)) {
            ground.draw(buf, view);
        }
        self.top.draw(buf, view);
        self.footer(view).draw(buf);
    }
}

fn switch_sound(on: bool) -> Vec<Command> {
    let said = if on {
        message!("Sound on", "Som ligado")
    } else {
        message!("Sound off", "Som desligado")
    };
    vec![Command::Change(Change::Setting(None, SOUND, Value::Toggle(on))), Command::Tell(said)]
}

fn holds(view: &View, size: Size) -> bool {
    view.area.width >= size.width && view.area.height >= size.height
}
