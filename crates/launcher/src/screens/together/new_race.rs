//! Opening a race: its game, and then its settings.

use game::host::{Cartridge, Hint};
use game::widgets::{Form, FormEvent, Menu, dialog};
use game::{Description, Key, Message, Pointer, Text, Values};
use ratatui::buffer::Buffer;
use ratatui::text::Line;

use super::race::RaceScreen;
use crate::lobby::Member;
use crate::screens::labels::{ESC_BACK, SELECT, UP_DOWN, left_right};
use crate::screens::screen::{Command, Screen, View};

pub(super) const NEW_RACE: Text = Text::new("Open a race", "Abrir uma corrida");

pub(super) struct NewRace {
    member: Member,
    games: Vec<Cartridge>,
    menu: Menu,
    /// The settings of the selected game.
    form: Option<Form>,
}

impl NewRace {
    pub(super) fn new(member: Member) -> Self {
        let games = member.lobby().games.iter().filter(|game| game.about.race.is_some());
        let games: Vec<_> = games.copied().collect();
        Self { member, menu: Menu::new(games.len()), games, form: None }
    }

    fn choose(&mut self, index: Option<usize>, view: &View) -> Vec<Command> {
        let Some(about) = index.map(|index| self.games[index].about) else { return Vec::new() };
        let values =
            Values::new(about.settings).only(about.race.map_or(&[], |rules| rules.settings));
        if values.iter().len() == 0 {
            return self.open(&values, view).unwrap_or_default();
        }
        self.form = Some(Form::new(values, &[NEW_RACE]).on_first_button());
        Vec::new()
    }

    fn open(&self, chosen: &Values, view: &View) -> Result<Vec<Command>, Message> {
        let game = self.games[self.menu.selected()];
        let settings = Values::new(game.about.settings).under(chosen);
        (game.check_settings)(&settings)?;
        self.member.open_race(game, settings, view.look.lang);
        Ok(vec![Command::Close, Command::open(RaceScreen::new(self.member.clone(), game))])
    }

    fn react(&mut self, event: Option<FormEvent>, view: &View) -> Vec<Command> {
        match (event, self.form.take()) {
            (Some(FormEvent::Cancelled), _) => {}
            (Some(FormEvent::Pressed(_)), Some(mut form)) => match self.open(form.values(), view) {
                Ok(commands) => return commands,
                Err(why) => {
                    form.refuse(why);
                    self.form = Some(form);
                }
            },
            (_, form) => self.form = form,
        }
        Vec::new()
    }
}

impl Screen for NewRace {
    fn key(&mut self, key: Key, view: &View) -> Vec<Command> {
        match self.form.as_mut().map(|form| form.key(key)) {
            Some(event) => self.react(event, view),
            None if key == Key::Esc => vec![Command::Close],
            None => {
                let chosen = self.menu.key_or_letter(key);
                self.choose(chosen, view)
            }
        }
    }

    fn pointer(&mut self, pointer: Pointer, view: &View) -> Vec<Command> {
        if let Some(event) = self.form.as_mut().map(|form| form.pointer(pointer)) {
            return self.react(event, view);
        }
        let chosen = self.menu.pointer(pointer);
        self.choose(chosen, view)
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        let look = &view.look;
        if let Some(form) = &self.form {
            let title = look.text(self.games[self.menu.selected()].about.title);
            return form.draw(
                dialog(buf, view.area, title, (Form::WIDTH, form.height()), look),
                buf,
                look,
            );
        }
        let inside = dialog(
            buf,
            view.area,
            look.lang.pick("Which game?", "Qual jogo?"),
            (30, self.games.len() as u16),
            look,
        );
        self.menu.draw(inside, buf, look, |index| {
            let about = self.games[index].about;
            Line::styled(look.text(about.title), look.ink(about.hue).bold())
        });
    }

    fn describe(&self, out: &mut Description, view: &View) {
        let title = |index: usize| view.look.text(self.games[index].about.title);
        let Some(form) = &self.form else { return self.menu.describe(out, title) };
        out.place(title(self.menu.selected()));
        form.describe(out, &view.look);
    }

    fn hints(&self, _: &View) -> Vec<Hint> {
        let change =
            left_right(Text::new("change", "mudar")).into_iter().filter(|_| self.form.is_some());
        UP_DOWN.into_iter().chain(change).chain([SELECT, ESC_BACK]).collect()
    }

    fn subtitle(&self, _: &View) -> Option<Message> {
        Some(NEW_RACE.into())
    }

    fn is_typing(&self, _: &View) -> bool {
        self.form.as_ref().is_some_and(Form::is_typing)
    }
}
