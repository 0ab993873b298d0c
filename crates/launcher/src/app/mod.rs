//! The interactive program, apart from the terminal: events go in, frames come out.
//!
//! Screens are a stack. The top one takes the input; a game plays only while it is on top.

mod event;
mod frame;
mod launch;
mod notices;
mod requests;
mod saving;
mod session;
mod shell;
#[cfg(test)]
mod tests;

use std::time::Instant;

use game::host::{Cartridge, Event as GameEvent, finish_frame};
use game::{Key, Value, message};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

pub(crate) use event::{Effect, Event, Suspend, UserInput};
pub(crate) use launch::{Launch, Source};
pub(crate) use notices::Severity;
pub(crate) use session::Session;
pub(crate) use shell::{Shell, Step};

use crate::screens::{self, First, Help, Home, Layer, Play, Screen};
use crate::settings::SOUND;

pub(crate) struct App {
    pub(crate) shell: Shell,
    /// Never empty: the arcade's menu is at the bottom.
    screens: Vec<Box<dyn Screen>>,
    footer: frame::Footer,
}

impl App {
    pub(crate) fn new(mut shell: Shell) -> Self {
        let home = Home::new(&mut shell, None);
        let mut app =
            Self { shell, screens: vec![Box::new(home)], footer: frame::Footer::default() };
        app.settle(Instant::now());
        app
    }

    pub(crate) fn handle(&mut self, event: Event) {
        let at = if let Event::User(_, at) = event { at } else { Instant::now() };
        self.wake(at);
        match event {
            Event::User(input, _) => self.user(input),
            Event::Done(then) => then(&mut self.shell),
            Event::Job => self.shell.send(GameEvent::Job),
            Event::Suspend(what) => self.shell.effects.push(Effect::Suspend(what)),
            Event::Continue => self.shell.effects.push(Effect::Redraw),
            Event::Resize => {}
            Event::Quit => self.shell.go(Step::Quit),
            Event::Crash => self.shell.effects.push(Effect::Crash),
        }
        self.settle(at);
    }

    /// Does what is due by `now`: the game's alarms and its autosave.
    pub(crate) fn wake(&mut self, now: Instant) {
        self.shell.wake(now);
        self.settle(now);
    }

    pub(crate) fn resize(&mut self, size: Size) {
        if self.shell.window != size {
            self.shell.window = size;
            self.settle(Instant::now());
        }
    }

    fn user(&mut self, input: UserInput) {
        let input = match input {
            UserInput::Pointer(pointer) => {
                self.footer.key_at(pointer).map_or(input, UserInput::Key)
            }
            other => other,
        };
        if input.is_deliberate() {
            self.shell.notices.dismiss();
        }
        let fits = self.fits();
        let (shell, Some(top)) = (&mut self.shell, self.screens.last_mut()) else { return };
        match input {
            UserInput::Key(Key::Ctrl('c')) => shell.go(Step::Quit),
            UserInput::Key(Key::Ctrl('z')) => shell.effects.push(Effect::Suspend(Suspend::Job)),
            UserInput::Key(Key::F(2)) => {
                let on = !shell.settings.sound();
                shell.change_setting(None, SOUND, &Value::Toggle(on));
                let said =
                    [message!("Sound off", "Som desligado"), message!("Sound on", "Som ligado")];
                shell.notices.tell(said[usize::from(on)].clone());
            }
            UserInput::Key(Key::Esc) => top.key(Key::Esc, shell),
            _ if !fits => {}
            UserInput::Key(Key::F(1)) => self.toggle_help(),
            UserInput::Key(Key::Char('?')) if !top.is_typing(shell) => self.toggle_help(),
            UserInput::Key(key) => top.key(key, shell),
            UserInput::Pointer(pointer) => top.pointer(pointer, shell),
            UserInput::Paste(text) => top.paste(&text, shell),
        }
    }

    fn toggle_help(&mut self) {
        if self.screens.last().is_some_and(|top| top.layer() == Layer::Help) {
            return self.shell.close();
        }
        let first = if self.shell.session.is_some() { First::Keys } else { First::Rules };
        self.shell.open(Help::new(self.game(), first));
    }

    /// The game that the screens are about.
    fn game(&self) -> Option<Cartridge> {
        self.screens.iter().rev().find_map(|screen| screen.game())
    }

    /// Takes the steps that screens and the game asked for, and plays or pauses the game to match.
    fn settle(&mut self, now: Instant) {
        loop {
            while let Some(step) = self.shell.steps.pop_front() {
                self.step(step);
            }
            let on_top = self.screens.last().is_some_and(|top| top.layer() == Layer::Game);
            self.shell.show_game(on_top && self.fits(), now);
            if self.shell.steps.is_empty() {
                return;
            }
        }
    }

    fn step(&mut self, step: Step) {
        let shell = &mut self.shell;
        match step {
            Step::Open(screen) => self.screens.push(screen),
            Step::Close => {
                self.screens.truncate(self.screens.len().saturating_sub(1).max(1));
                self.step(Step::Refresh);
            }
            Step::Refresh => {
                self.screens.last_mut().into_iter().for_each(|top| top.refresh(shell));
            }
            Step::Play(started) => {
                let unsigned = shell.end_session();
                self.screens.truncate(1);
                self.screens.push(Box::new(Play::new(started.0.game)));
                self.screens.extend(unsigned.map(|record| screens::ask_record_name(record, shell)));
                shell.begin_session(*started);
            }
            Step::Leave => {
                let game = shell.session.as_ref().map(|session| session.game);
                let unsigned = shell.end_session();
                self.screens = vec![Box::new(Home::new(shell, game))];
                self.screens.extend(unsigned.map(|record| screens::ask_record_name(record, shell)));
            }
            Step::Quit => {
                shell.end_session();
                shell.effects.push(Effect::Exit);
            }
        }
    }

    /// The window that the top screen needs.
    fn needed(&self) -> Size {
        let inside = self.screens.last().map_or(Size::ZERO, |top| top.min_size(&self.shell));
        frame::around(inside)
    }

    fn fits(&self) -> bool {
        let (needed, window) = (self.needed(), self.shell.window);
        window.width >= needed.width && window.height >= needed.height
    }

    pub(crate) fn draw(&mut self, buf: &mut Buffer) {
        let (shell, look) = (&self.shell, self.shell.settings.look());
        let window: Rect = buf.area;
        buf.set_style(window, look.base());
        self.footer = frame::Footer::default();
        if let Some(top) = self.screens.last().filter(|_| self.fits()) {
            // A dialog stands on the screen below it, but a paused game stays hidden.
            let ground = self.screens.iter().rposition(|screen| !screen.layer().is_dialog());
            let ground = &self.screens[ground.unwrap_or(0)];
            let hidden = ground.layer() == Layer::Game && top.layer() == Layer::Dialog;
            if top.layer().is_dialog() && !hidden && shell.holds(ground.min_size(shell)) {
                ground.draw(shell.area(), buf, shell, &look);
            }
            top.draw(shell.area(), buf, shell, &look);
            frame::title_bar(buf, self.game(), ground.subtitle(shell), shell, &look);
            self.footer = frame::Footer::draw(buf, &top.hints(shell), &look);
            shell.notices.draw(buf, &look);
        } else {
            frame::too_small(buf, self.needed(), &look);
        }
        finish_frame(buf, &look);
    }
}
