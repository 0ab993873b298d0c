//! Reading the list of a new lesson, and asking the teacher what it leaves in doubt.

use std::path::PathBuf;
use std::sync::Arc;

use game::command::shown;
use game::host::{Cartridge, Hint};
use game::typography::printable;
use game::widgets::{Menu, dialog};
use game::{
    Description, File, FileQuestion, KnownFile, Lessons, Message, Prepared, Role, paint, tr,
};
use ratatui::buffer::Buffer;

use super::new_lesson::{NEW_LESSON, NewLesson};
use crate::lobby::Lobby;
use crate::screens::labels::{ESC_BACK, UP_DOWN, enter};
use crate::screens::screen::{Command, Screen, View};
use crate::storage::{KnownFiles, Sighting, Store, files};

/// Reads the list at the path that `find` gives, as `game` does, and leads to [`NewLesson`].
pub(super) fn open(
    lobby: Arc<Lobby>,
    game: Cartridge,
    find: impl FnOnce(&Store) -> Result<PathBuf, Message> + Send + 'static,
) -> Command {
    let read = move |store: &Store| {
        let path = find(store)?;
        let file = files::read(&path, game.about.max_file_bytes())?;
        let known =
            Sighting::of(game.about, &path, &file).map(|seen| KnownFiles::of(store).note(&seen));
        let known = known.transpose()?.unwrap_or_default();
        let lessons = game.about.lessons.ok_or_else(Message::default)?;
        Draft { lobby, lessons, path, file: file.into(), known, answered: Vec::new() }.next(store)
    };
    Command::work(read, |next| vec![Command::Open(next)])
}

/// A list, with the answers so far.
#[derive(Clone)]
struct Draft {
    lobby: Arc<Lobby>,
    lessons: Lessons,
    path: PathBuf,
    file: Arc<File>,
    known: KnownFile,
    /// The questions that were answered.
    answered: Vec<Message>,
}

impl Draft {
    /// The next question, or else the ways to set the list. The answers are then remembered, so that
    /// they are asked for only once.
    fn next(self, store: &Store) -> Result<Box<dyn Screen + Send>, Message> {
        let read = (self.lessons.prepare)(&self.file, &self.known, &self.answered);
        let list = match read.map_err(|why| why.about(shown(&self.path)))? {
            Prepared::List(list) => list,
            Prepared::Question(question) => {
                let menu = Menu::new(question.answers.len());
                return Ok(Box::new(QuestionScreen { draft: self, question, menu }));
            }
        };
        let id = self.known.id.as_deref();
        if let Some(id) = id.filter(|_| !self.answered.is_empty()) {
            KnownFiles::of(store).choose(id, self.known.flags)?;
        }
        Ok(Box::new(NewLesson::new(self.lobby, &self.file.name, id, &list)))
    }
}

struct QuestionScreen {
    draft: Draft,
    question: FileQuestion,
    menu: Menu,
}

impl Screen for QuestionScreen {
    fn menu(&mut self) -> Option<&mut Menu> {
        Some(&mut self.menu)
    }

    fn choose_row(&mut self, row: usize, _: &View) -> Vec<Command> {
        let mut draft = self.draft.clone();
        draft.known.flags.clone_from(&self.question.answers[row].1);
        draft.known.remembered = None;
        draft.answered.push(self.question.text.clone());
        vec![Command::work(
            |store| draft.next(store),
            |next| vec![Command::Close, Command::Open(next)],
        )]
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        let (look, lang) = (&view.look, view.look.lang);
        let size = (70, self.question.answers.len() as u16 + 4);
        let name = printable(&self.draft.file.name);
        let inside =
            dialog(buf, view.area, &tr!(lang, "The list {name}", "A lista {name}"), size, look);
        let text = paint::part(inside, 2, 0, inside.width, 3);
        let below =
            paint::paragraph(buf, text, self.question.text.get(lang), look.style(Role::Strong)) + 1;
        let answers = paint::part(inside, 0, below, inside.width, inside.height);
        self.menu.draw(answers, buf, look, |index| self.question.answers[index].0.get(lang).into());
    }

    fn describe(&self, out: &mut Description, view: &View) {
        out.say(self.question.text.get(view.look.lang));
        self.menu.describe(out, |index| self.question.answers[index].0.get(view.look.lang));
    }

    fn hints(&self, _: &View) -> Vec<Hint> {
        [&UP_DOWN[..], &[enter("answer", "responder"), ESC_BACK]].concat()
    }

    fn subtitle(&self, _: &View) -> Option<Message> {
        Some(NEW_LESSON.into())
    }
}
