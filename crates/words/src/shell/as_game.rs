//! The shell as the arcade sees it: which screen gets each input, and which is drawn.

use game::command::Subcommand;
use game::{
    About, Binding, Context, Description, Game, Input, KeyGroup, Look, Message, Origin, Score,
    Values, message,
};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::WordGame;
use super::flow::{Cover, Screen, Settings, Shell};
use crate::duel::DuelEvent;
use crate::editor::{self, Editor};
use crate::layout::MIN_SIZE;
use crate::save::Save;
use crate::{Action, Rounds, keys, review, view};

impl<G: WordGame> Game for Shell<G> {
    type Action = Action;
    type Settings = toml::Table;
    type Save = Save<G::Save>;
    type Progress = G::Progress;

    const ABOUT: &'static About = G::ABOUT;
    const KEYS: &'static [KeyGroup<Action>] = G::KEYS;
    const COMMANDS: &'static [Subcommand] = G::COMMANDS;

    fn start(
        origin: Origin<Self::Save>,
        table: toml::Table,
        cx: &mut Context<G::Progress>,
    ) -> Result<Self, Message> {
        let values = values_of(G::ABOUT, &table);
        let settings: Settings<G::Settings> = values.read()?;
        let screen = Screen::Sources(G::sources(&settings.own));
        let mut shell = Self { values, settings, screen, file: None, cover: None, question: None };
        match origin {
            Origin::New if let Some(day) = cx.daily() => {
                shell.play(Rounds::daily(G::DAILY, day, cx)?, None, cx);
            }
            Origin::New if let Some(race) = cx.env().race => {
                let Settings { own, options, .. } = &shell.settings;
                shell.play(Rounds::race(G::race_list(own), race.lang, *options, cx)?, None, cx);
            }
            Origin::New => {}
            Origin::File(file) if let Some(lesson) = &cx.env().lesson => {
                shell.play(Rounds::of_lesson(lesson, &file, shell.settings.options, cx)?, None, cx);
            }
            Origin::File(file) => shell.open(file, cx)?,
            Origin::Save { save: Save { game, draft }, file } => {
                game.map(|game| shell.resume(game, file, cx)).transpose()?;
                shell.cover =
                    draft.map(Editor::resume).transpose()?.map(|it| Cover::Editor(it.into()));
            }
        }
        Ok(shell)
    }

    fn update(&mut self, input: Input<Action>, cx: &mut Context<G::Progress>) {
        match &mut self.cover {
            Some(Cover::Menu(menu)) => {
                if let Some(result) = menu.update(&input, cx.lang()) {
                    self.close_menu(result, cx);
                }
            }
            Some(Cover::Review(review)) => {
                if let Some(decision) = review.update(&input, cx) {
                    self.close_review(decision, cx);
                }
            }
            Some(Cover::Editor(editor)) => {
                if !editor.update(&input, cx) {
                    self.uncover();
                }
            }
            Some(Cover::Duel(form)) => {
                if let Some(event) = form.update(&input, cx) {
                    self.cover = None;
                    if let DuelEvent::Chosen(duel) = event {
                        self.play(Rounds::typed(self.settings.options, cx), Some(duel), cx);
                    }
                }
            }
            None => {
                self.follow_dictation(&input, cx);
                self.take(&input, cx);
            }
        }
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        match &self.screen {
            _ if let Some(cover) = &self.cover => match cover {
                Cover::Menu(menu) => view::draw_menu(menu, area, buf, look),
                Cover::Review(review) => review::draw(review, area, buf, look),
                Cover::Editor(editor) => editor::draw(editor, area, buf, look),
                Cover::Duel(form) => form.draw(area, buf, look),
            },
            Screen::Sources(chooser) | Screen::Categories(chooser) => {
                chooser.draw(G::ABOUT, area, buf, look);
                view::draw_terms(&self.settings.teams, self.settings.spelling, area, buf, look);
            }
            Screen::Playing(game) => draw_game(&**game, area, buf, look),
        }
        if let Some((question, _)) = &self.question {
            question.draw(area, buf, look);
        }
    }

    fn describe(&self, out: &mut Description, look: &Look) {
        match (&self.cover, &self.screen) {
            _ if let Some((question, _)) = &self.question => question.describe(out, look),
            (Some(Cover::Menu(menu)), _) => {
                let (title, form) = menu.form();
                out.place(look.text(title));
                form.describe(out, look);
            }
            (Some(Cover::Review(review)), _) => review::describe(review, out, look),
            (Some(Cover::Editor(editor)), _) => editor::describe(editor, out, look),
            (Some(Cover::Duel(form)), _) => form.describe(out, look),
            (None, Screen::Sources(chooser) | Screen::Categories(chooser)) => {
                out.say(view::terms(&self.settings.teams, self.settings.spelling, look));
                chooser.describe(out, look);
            }
            (None, Screen::Playing(game)) => {
                if !view::describe_overlay(game.lesson(), out, look) {
                    let panel = |round: &_, out: &mut _| game.describe(round, out, look);
                    view::describe(game.lesson(), &game.captions(look.lang), panel, out, look);
                }
            }
        }
    }

    fn bindings(&self) -> Vec<Binding<Action>> {
        match &self.screen {
            _ if let Some(cover) = &self.cover => match cover {
                Cover::Menu(_) => keys::IN_LESSON_MENU.bindings.to_vec(),
                Cover::Review(review) => review.bindings(),
                Cover::Editor(editor) => editor.bindings(),
                Cover::Duel(form) => form.bindings(),
            },
            _ if self.question.is_some() => keys::ASKING.to_vec(),
            Screen::Sources(_) => keys::CHOOSING.bindings.to_vec(),
            Screen::Categories(_) => [&[keys::BACK], keys::CHOOSING.bindings].concat(),
            Screen::Playing(game) => game.lesson().bindings().unwrap_or_else(|| game.bindings()),
        }
    }

    fn min_size(&self) -> Size {
        if self.game().is_some_and(|it| it.lesson().rounds.is_race()) {
            Size { width: 80 - game::Race::SIDEBAR, ..MIN_SIZE }
        } else {
            MIN_SIZE
        }
    }

    fn score(&self) -> Score {
        self.game().map(G::score).unwrap_or_default()
    }

    fn save(&self) -> Option<Self::Save> {
        let (game, draft) = (self.saved_game(), self.editor().and_then(Editor::draft));
        (game.is_some() || draft.is_some()).then_some(Save { game, draft })
    }

    fn summary(&self) -> Message {
        if let Some(entries) = self.editor().and_then(Editor::draft).map(|it| it.entries.len()) {
            return message!(
                "A list being typed · entries: {entries}",
                "Lista em edição · itens: {entries}"
            );
        }
        let Some(game) = self.game() else { return Message::default() };
        let name = game.lesson().rounds.source_name();
        Message::build(|lang| format!("{} · {}", name.get(lang), game.standing(lang)))
    }

    fn preview(area: Rect, buf: &mut Buffer, look: &Look) {
        G::moving_preview(area, buf, look, 1.0);
    }

    fn moving_preview(area: Rect, buf: &mut Buffer, look: &Look, progress: f32) {
        G::moving_preview(area, buf, look, progress);
    }

    fn is_typing(&self) -> bool {
        match &self.cover {
            Some(Cover::Menu(menu)) => menu.is_typing(),
            Some(Cover::Review(_)) => false,
            Some(Cover::Editor(_) | Cover::Duel(_)) => true,
            None => self.game().is_some_and(|game| game.lesson().rounds.is_typing()),
        }
    }

    fn settings_changed(&mut self, table: toml::Table, cx: &mut Context<G::Progress>) {
        let before = std::mem::replace(&mut self.values, values_of(G::ABOUT, &table));
        let now = self.values.clone();
        self.apply(&|id| before.get(id) != now.get(id), cx);
        if matches!(self.screen, Screen::Sources(_)) {
            self.show_sources();
        }
    }

    fn abandon(&mut self, cx: &mut Context<G::Progress>) {
        if let Screen::Playing(game) = &mut self.screen
            && game.lesson().rounds.is_under_way()
        {
            game.abandon(cx);
        }
    }

    fn statistics(progress: &G::Progress, _table: &str) -> Option<Message> {
        G::statistics(progress)
    }
}

fn draw_game(game: &impl WordGame, area: Rect, buf: &mut Buffer, look: &Look) {
    let (lesson, captions) = (game.lesson(), game.captions(look.lang));
    if view::draw_overlay(lesson, area, buf, look) {
        return;
    }
    match lesson.rounds.round() {
        _ if let Some(news) = lesson.rounds.intermission() => {
            view::draw_intermission(news.get(look.lang), area, buf, look);
        }
        None => view::draw_secret(&lesson.rounds, &captions, area, buf, look),
        Some(round) if round.is_spelled_whole() => {
            view::draw_spelling(&lesson.rounds, lesson.teams(), &captions, area, buf, look);
        }
        Some(round) => game.draw(round, area, buf, look),
    }
}

/// The host has checked every value.
fn values_of(about: &About, table: &toml::Table) -> Values {
    let mut values = Values::new(about.settings);
    for (id, value) in table {
        _ = values.set(id, &value.as_str().map_or_else(|| value.to_string(), String::from));
    }
    values
}
