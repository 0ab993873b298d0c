//! The teacher's list of lessons, and the setting of a new one.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use game::command::shown;
use game::host::{Cartridge, Hint};
use game::typography::{fit, printable};
use game::widgets::{Menu, dialog};
use game::{Description, Key, Lang, LessonKind, Message, Pointer, Role, Text, paint, tr};
use ratatui::buffer::Buffer;

use super::grid::GridScreen;
use crate::lobby::{Class, Lobby};
use crate::screens::labels::{ESC_BACK, UP_DOWN, enter};
use crate::screens::picker::Picker;
use crate::screens::screen::{Command, Screen, UNCUT, View};
use crate::storage::{KnownFiles, Lesson, LessonId, Pace, Sighting, Store, calendar, files};

const LESSONS: Text = Text::new("Lessons", "Lições");
const NOTE: Text = Text::new(
    "Pick a list under New lesson, or paste one here from any document.",
    "Escolha uma lista em Nova lição, ou cole uma aqui, de qualquer documento.",
);
const NEW_LESSON: Text = Text::new("New lesson", "Nova lição");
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
    fn game(&self) -> Option<Cartridge> {
        self.lobby.games.iter().copied().find(|game| game.about.lessons.is_some())
    }

    fn choose(&self, index: Option<usize>) -> Option<Command> {
        let lobby = Arc::clone(&self.lobby);
        Some(match self.lobby.classes().get(index?) {
            Some(class) => Command::open(GridScreen::new(lobby, class.lesson.id)),
            None => Command::open(Picker::to_choose(self.game()?, move |path| {
                NewLesson::open(Arc::clone(&lobby), |_| Ok(path))
            })),
        })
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
    fn key(&mut self, key: Key, _: &View) -> Vec<Command> {
        let chosen = self.menu.key_or_letter(key);
        Vec::from_iter(if key == Key::Esc { Some(Command::Close) } else { self.choose(chosen) })
    }

    fn pointer(&mut self, pointer: Pointer, _: &View) -> Vec<Command> {
        let chosen = self.menu.pointer(pointer);
        Vec::from_iter(self.choose(chosen))
    }

    /// A pasted list is kept under a name, by which a report finds it.
    fn paste(&mut self, text: &str) -> Vec<Command> {
        let (Some(game), text) = (self.game(), text.to_owned()) else { return Vec::new() };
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
        vec![NewLesson::open(Arc::clone(&self.lobby), keep)]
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

/// The ways to set one list. It shows none of the words, since the class may be watching.
struct NewLesson {
    lobby: Arc<Lobby>,
    /// A lesson for each row, with the name of its kind.
    offers: Vec<(Text, Lesson)>,
    menu: Menu,
}

impl NewLesson {
    /// Reads the list at the path that `find` gives, and opens this screen on it.
    fn open(
        lobby: Arc<Lobby>,
        find: impl FnOnce(&Store) -> Result<PathBuf, Message> + Send + 'static,
    ) -> Command {
        let games = lobby.games;
        Command::work(
            move |store| offers(games, store, &find(store)?),
            move |offers| {
                let screen = Self { lobby, menu: Menu::new(offers.len()), offers };
                vec![Command::open(screen)]
            },
        )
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
fn offers(games: &[Cartridge], store: &Store, path: &Path) -> Result<Vec<(Text, Lesson)>, Message> {
    let mut offers = Vec::new();
    for about in games.iter().map(|game| game.about) {
        let (Some(lessons), Some(argument)) = (about.lessons, about.file) else { continue };
        let file = files::read(path, argument.max_bytes)?;
        let known = Sighting::of(about, path, &file).map(|seen| KnownFiles::of(store).note(&seen));
        let known = known.transpose()?.unwrap_or_default();
        let list = (lessons.prepare)(&file, &known).map_err(|why| why.about(shown(path)))?;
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
