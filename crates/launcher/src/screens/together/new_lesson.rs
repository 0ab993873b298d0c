//! Choosing the game and the pace for a list that has been read.

use std::sync::Arc;

use game::host::{Cartridge, Hint};
use game::typography::{fit, printable};
use game::widgets::{Menu, dialog};
use game::{
    Description, File, Key, KnownFile, Lang, LessonKind, Message, Pointer, Role, Text, paint, tr,
};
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
    pub(super) fn new(lobby: Arc<Lobby>, file: &File, known: &KnownFile) -> Result<Self, Message> {
        let offers = offers(lobby.games, file, known)?;
        Ok(Self { lobby, menu: Menu::new(offers.len()), offers })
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

    fn choose(&self, index: Option<usize>) -> Option<Command> {
        let lesson = Lesson { id: LessonId::now(), ..self.offers[index?].1.clone() };
        let (lobby, again, id) = (Arc::clone(&self.lobby), Arc::clone(&self.lobby), lesson.id);
        Some(Command::work(
            move |_| lobby.set_lesson(lesson),
            move |()| vec![Command::Close, Command::open(GridScreen::new(again, id))],
        ))
    }
}

fn heading(Lesson { title, list, .. }: &Lesson, lang: Lang) -> String {
    tr!(lang, "{} · entries: {}", "{} · itens: {}", printable(title), list.entries.len())
}

/// Every lesson that the games can make of a file.
fn offers(
    games: &[Cartridge],
    file: &File,
    known: &KnownFile,
) -> Result<Vec<(Text, Lesson)>, Message> {
    let mut offers = Vec::new();
    for about in games.iter().map(|game| game.about) {
        let Some(lessons) = about.lessons else { continue };
        let list = (lessons.prepare)(file, known)?;
        for LessonKind { choice, can_be_dictated } in lessons.kinds {
            let paces = [Pace::Now, Pace::Homework]
                .into_iter()
                .chain(can_be_dictated.then_some(Pace::Dictation(0)));
            offers.extend(paces.map(|pace| {
                let (title, game, kind) =
                    (file.name.clone(), about.id.to_owned(), choice.id.to_owned());
                (
                    choice.label,
                    Lesson {
                        id: LessonId::now(),
                        title,
                        game,
                        kind,
                        pace,
                        closed: false,
                        list_id: known.id.clone(),
                        list: list.clone(),
                    },
                )
            }));
        }
    }
    Ok(offers)
}

impl Screen for NewLesson {
    fn key(&mut self, key: Key, _: &View) -> Vec<Command> {
        let chosen = self.menu.key_or_letter(key);
        Vec::from_iter(if key == Key::Esc { Some(Command::Close) } else { self.choose(chosen) })
    }

    fn pointer(&mut self, pointer: Pointer, _: &View) -> Vec<Command> {
        let chosen = self.menu.pointer(pointer);
        Vec::from_iter(self.choose(chosen))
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
