//! Reading the list of a new lesson, and asking the teacher what it leaves in doubt.

use std::path::PathBuf;
use std::sync::Arc;

use game::command::shown;
use game::host::{Cartridge, Hint};
use game::typography::{capitalised, printable};
use game::widgets::{Menu, dialog};
use game::{
    Description, File, FileQuestion, Key, KnownFile, Lang, Message, Pointer, Role, paint, tr,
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
        let file = files::read(&path, game.about.file.map_or(0, |it| it.max_bytes))?;
        let known =
            Sighting::of(game.about, &path, &file).map(|seen| KnownFiles::of(store).note(&seen));
        let known = known.transpose()?.unwrap_or_default();
        Draft { lobby, game, path, file: file.into(), known, answered: Vec::new() }.next(store)
    };
    Command::work(read, |next| vec![next.open()])
}

/// A list, with the answers so far.
#[derive(Clone)]
struct Draft {
    lobby: Arc<Lobby>,
    game: Cartridge,
    path: PathBuf,
    file: Arc<File>,
    known: KnownFile,
    /// The causes of the questions that were answered.
    answered: Vec<Message>,
}

enum Next {
    Ask(Box<QuestionScreen>),
    Set(NewLesson),
}

impl Draft {
    /// The answers are remembered once they give a list, so that they are asked for only once.
    fn next(self, store: &Store) -> Result<Next, Message> {
        let named = |why: Message| why.about(shown(&self.path));
        let questions = self.game.about.lessons.map(|it| (it.questions)(&self.file, &self.known));
        let mut questions = questions.transpose().map_err(named)?.into_iter().flatten();
        if let Some(question) = questions.find(|it| !self.answered.contains(&it.cause)) {
            let menu = Menu::new(question.answers.len());
            return Ok(Next::Ask(QuestionScreen { draft: self, question, menu }.into()));
        }
        let screen = NewLesson::new(self.lobby, &self.file, &self.known).map_err(named)?;
        if let Some(id) = self.known.id.filter(|_| !self.answered.is_empty()) {
            KnownFiles::of(store).choose(&id, self.known.flags)?;
        }
        Ok(Next::Set(screen))
    }
}

impl Next {
    fn open(self) -> Command {
        match self {
            Self::Ask(screen) => Command::Open(screen),
            Self::Set(screen) => Command::open(screen),
        }
    }
}

struct QuestionScreen {
    draft: Draft,
    question: FileQuestion,
    menu: Menu,
}

impl QuestionScreen {
    fn choose(&self, index: Option<usize>) -> Option<Command> {
        let mut draft = self.draft.clone();
        draft.known.flags.clone_from(&self.question.answers[index?].1);
        draft.known.remembered = None;
        draft.answered.push(self.question.cause.clone());
        Some(Command::work(|store| draft.next(store), |next| vec![Command::Close, next.open()]))
    }

    fn text(&self, lang: Lang) -> String {
        let cause = capitalised(self.question.cause.get(lang));
        printable(&tr!(lang, "{cause}. How should it be read?", "{cause}. Como ler?"))
    }

    fn row(&self, index: usize, lang: Lang) -> String {
        printable(&capitalised(self.question.answers[index].0.get(lang)))
    }
}

impl Screen for QuestionScreen {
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
        let size = (70, self.question.answers.len() as u16 + 4);
        let inside = dialog(buf, view.area, &printable(&self.draft.file.name), size, look);
        let text = paint::part(inside, 2, 0, inside.width, 3);
        let below = paint::paragraph(buf, text, &self.text(lang), look.style(Role::Strong)) + 1;
        let answers = paint::part(inside, 0, below, inside.width, inside.height);
        self.menu.draw(answers, buf, look, |index| self.row(index, lang).into());
    }

    fn describe(&self, out: &mut Description, view: &View) {
        out.say(self.text(view.look.lang));
        self.menu.describe(out, |index| self.row(index, view.look.lang));
    }

    fn hints(&self, _: &View) -> Vec<Hint> {
        [&UP_DOWN[..], &[enter("answer", "responder"), ESC_BACK]].concat()
    }

    fn subtitle(&self, _: &View) -> Option<Message> {
        Some(NEW_LESSON.into())
    }
}
