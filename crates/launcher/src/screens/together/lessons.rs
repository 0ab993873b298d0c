//! The teacher's list of lessons.

use std::sync::Arc;

use game::host::{Cartridge, Hint};
use game::typography::{fit, printable};
use game::widgets::{Menu, dialog};
use game::{Description, Lang, Message, Role, Text, paint, tr};
use ratatui::buffer::Buffer;

use super::grid::GridScreen;
use super::new_lesson::NEW_LESSON;
use super::teachers_list;
use crate::lobby::{Class, Lobby};
use crate::screens::labels::{ESC_BACK, UP_DOWN, enter};
use crate::screens::picker::Picker;
use crate::screens::screen::{Command, Screen, UNCUT, View};
use crate::storage::{Store, calendar, files};

const LESSONS: Text = Text::new("Lessons", "Lições");
const NOTE: Text = Text::new(
    "Pick a list under New lesson, or paste one here from any document.",
    "Escolha uma lista em Nova lição, ou cole uma aqui, de qualquer documento.",
);

/// A row for each lesson that is open, and one to set another.
pub(in crate::screens) struct LessonsScreen {
    lobby: Arc<Lobby>,
    menu: Menu,
}

impl LessonsScreen {
    pub(in crate::screens) fn new(lobby: Arc<Lobby>) -> Self {
        Self { lobby, menu: Menu::default() }
    }

    /// The games that play lists share their files, so any of them finds one.
    fn list_game(&self) -> Option<Cartridge> {
        self.lobby.games.iter().copied().find(|game| game.about.lessons.is_some())
    }
}

/// `None` is the row that sets another.
fn row(class: Option<&Arc<Class>>, columns: u16, lang: Lang) -> String {
    let Some(class) = class else { return format!("+ {}…", NEW_LESSON.get(lang)) };
    let (lesson, pupils) = (&class.lesson, class.pupils.len());
    let title = fit(&printable(&lesson.title), columns.saturating_sub(34));
    tr!(
        lang,
        "{title} {:<15}pupils: {pupils}",
        "{title} {:<15}alunos: {pupils}",
        lesson.pace.name(lang)
    )
}

impl Screen for LessonsScreen {
    fn menu(&mut self) -> Option<&mut Menu> {
        Some(&mut self.menu)
    }

    fn choose_row(&mut self, row: usize, _: &View) -> Vec<Command> {
        let (lobby, Some(game)) = (Arc::clone(&self.lobby), self.list_game()) else {
            return Vec::new();
        };
        vec![match self.lobby.classes().get(row) {
            Some(class) => Command::open(GridScreen::new(lobby, class.lesson.id)),
            None => Command::open(Picker::to_choose(game, move |path| {
                teachers_list::open(Arc::clone(&lobby), game, |_| Ok(path))
            })),
        }]
    }

    /// A pasted list is kept under a name, by which a report finds it.
    fn paste(&mut self, text: &str) -> Vec<Command> {
        let (Some(game), text) = (self.list_game(), text.to_owned()) else { return Vec::new() };
        let keep = move |store: &Store| {
            let places = (1..u32::MAX).filter_map(|number| {
                files::place_to_keep(
                    game.about,
                    store,
                    &format!("{}-{number}.txt", calendar::today()),
                )
            });
            let path = places.take(1000).find(|path| !path.exists()).unwrap_or_default();
            Ok(files::keep(store, &path, text.as_bytes()).map(|()| path)?)
        };
        vec![teachers_list::open(Arc::clone(&self.lobby), game, keep)]
    }

    fn surface(&mut self, _: &View) {
        self.menu.set_len(self.lobby.classes().len() + 1);
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        let (look, lang, classes) = (&view.look, view.look.lang, self.lobby.classes());
        let inside = dialog(
            buf,
            view.area,
            look.text(LESSONS),
            (68, classes.len().clamp(3, 40) as u16 + 4),
            look,
        );
        let list = paint::part(inside, 0, 0, inside.width, inside.height.saturating_sub(3));
        self.menu.draw(list, buf, look, |index| row(classes.get(index), list.width, lang).into());
        let note = look.text(NOTE);
        paint::paragraph(
            buf,
            paint::part(inside, 2, list.height + 1, inside.width, 2),
            note,
            look.style(Role::Faint),
        );
    }

    fn describe(&self, out: &mut Description, view: &View) {
        let classes = self.lobby.classes();
        self.menu.describe(out, |index| row(classes.get(index), UNCUT, view.look.lang));
    }

    fn hints(&self, _: &View) -> Vec<Hint> {
        [&UP_DOWN[..], &[enter("open", "abrir"), ESC_BACK]].concat()
    }

    fn subtitle(&self, _: &View) -> Option<Message> {
        Some(LESSONS.into())
    }
}
