//! Choosing the game and the pace for a list that has been read.

use std::sync::Arc;

use game::host::Hint;
use game::typography::{fit, printable};
use game::widgets::{Menu, dialog};
use game::{Description, Lang, LessonList, Message, Role, Text, paint, tr};
use ratatui::buffer::Buffer;

use super::grid::GridScreen;
use crate::lobby::Lobby;
use crate::screens::labels::{ESC_BACK, UP_DOWN, enter};
use crate::screens::screen::{Command, Screen, View};
use crate::storage::{Lesson, LessonId, Pace};

pub(super) const NEW_LESSON: Text = Text::new("New lesson", "Nova lição");

/// The ways to set one list. It shows none of the words, since the class may be watching.
pub(super) struct NewLesson {
    lobby: Arc<Lobby>,
    /// A lesson for each row, with the name of its kind.
    offers: Vec<(Text, Lesson)>,
    menu: Menu,
}

impl NewLesson {
    pub(super) fn new(
        lobby: Arc<Lobby>,
        title: &str,
        list_id: Option<&str>,
        list: &LessonList,
    ) -> Self {
        let mut offers = Vec::new();
        for about in lobby.games.iter().map(|game| game.about) {
            for kind in about.lessons.map_or(&[][..], |lessons| lessons.kinds) {
                let lesson = |pace| Lesson {
                    id: LessonId::now(),
                    title: title.to_owned(),
                    game: about.id.to_owned(),
                    kind: kind.choice.id.to_owned(),
                    pace,
                    closed: false,
                    list_id: list_id.map(str::to_owned),
                    list: list.clone(),
                };
                let dictation = kind.can_be_dictated.then_some(Pace::Dictation(0));
                let paces = [Pace::Now, Pace::Homework].into_iter().chain(dictation);
                offers.extend(paces.map(|pace| (kind.choice.label, lesson(pace))));
            }
        }
        Self { lobby, menu: Menu::new(offers.len()), offers }
    }

    fn row(&self, index: usize, lang: Lang) -> String {
        let (kind, lesson) = &self.offers[index];
        let pace = match lesson.pace {
            Pace::Now => lang.pick("now, each at their own pace", "agora, cada um no seu ritmo"),
            Pace::Homework => lang.pick(
                "as homework, which waits on their menu",
                "como lição de casa, que fica no menu",
            ),
            Pace::Dictation(_) => lang
                .pick("as a dictation: you say each word", "em voz alta: você dita cada palavra"),
        };
        format!("{}{pace}", fit(kind.get(lang), 14))
    }
}

fn heading(Lesson { title, list, .. }: &Lesson, lang: Lang) -> String {
    tr!(lang, "{} · entries: {}", "{} · itens: {}", printable(title), list.entries.len())
}

impl Screen for NewLesson {
    fn menu(&mut self) -> Option<&mut Menu> {
        Some(&mut self.menu)
    }

    fn choose_row(&mut self, row: usize, _: &View) -> Vec<Command> {
        let lesson = Lesson { id: LessonId::now(), ..self.offers[row].1.clone() };
        let (lobby, again, id) = (Arc::clone(&self.lobby), Arc::clone(&self.lobby), lesson.id);
        vec![Command::work(
            move |_| lobby.set_lesson(lesson),
            move |()| vec![Command::Close, Command::open(GridScreen::new(again, id))],
        )]
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        let (look, lang) = (&view.look, view.look.lang);
        let Some((_, lesson @ Lesson { list, .. })) = self.offers.get(self.menu.selected()) else {
            return;
        };
        let rows = self.offers.len() as u16;
        let inside = dialog(buf, view.area, look.text(NEW_LESSON), (70, rows + 9), look);
        let heading = heading(lesson, lang);
        paint::text(buf, inside, 2, 0, &heading, look.style(Role::Strong));
        self.menu.draw(paint::part(inside, 0, 2, inside.width, rows), buf, look, |index| {
            self.row(index, lang).into()
        });
        let notes: Vec<_> = list.notes.iter().map(|note| printable(note.get(lang))).collect();
        paint::paragraph(
            buf,
            paint::part(inside, 2, rows + 3, inside.width, 6),
            &notes.join("\n"),
            look.style(Role::Warning),
        );
    }

    fn describe(&self, out: &mut Description, view: &View) {
        let lang = view.look.lang;
        let Some((_, lesson)) = self.offers.get(self.menu.selected()) else { return };
        out.say(heading(lesson, lang));
        lesson.list.notes.iter().for_each(|note| out.say(note.get(lang)));
        self.menu.describe(out, |index| self.row(index, lang));
    }

    fn hints(&self, _: &View) -> Vec<Hint> {
        [&UP_DOWN[..], &[enter("set it", "passar"), ESC_BACK]].concat()
    }

    fn subtitle(&self, _: &View) -> Option<Message> {
        Some(NEW_LESSON.into())
    }
}
