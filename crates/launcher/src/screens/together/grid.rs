//! The teacher's live grid of pupils and words. It is made for a projector, so it starts without
//! the answers.

use std::sync::Arc;

use game::host::Hint;
use game::typography::{fit, printable};
use game::{
    Description, Gesture, Key, Lang, Look, Message, Pointer, Role, Text, Verdict, message, paint,
    tr,
};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::lobby::{Class, Lobby, Pupil};
use crate::screens::dialogs::Confirm;
use crate::screens::labels::{ESC_BACK, enter, left_right};
use crate::screens::screen::{Command, Screen, View};
use crate::storage::{Lesson, LessonId, Pace};

const NAME: u16 = 13;
const SCORE: u16 = 5;
/// The rows under the grid, on the selected word.
const FOOT: u16 = 4;

pub(super) struct GridScreen {
    lobby: Arc<Lobby>,
    id: LessonId,
    /// The selected word.
    entry: usize,
    /// How many pupils are scrolled past.
    top: usize,
    shows_answers: bool,
    shows_names: bool,
}

impl GridScreen {
    pub(super) fn new(lobby: Arc<Lobby>, id: LessonId) -> Self {
        let entry = lobby.class(id).and_then(|class| class.lesson.pace.dictated()).unwrap_or(0);
        Self { lobby, id, entry, top: 0, shows_answers: false, shows_names: true }
    }

    /// Stores a change to the lesson, and then does `after`.
    fn amend(&self, lesson: Lesson, after: fn() -> Vec<Command>) -> Command {
        let lobby = Arc::clone(&self.lobby);
        Command::work(move |_| lobby.set_lesson(lesson), move |()| after())
    }

    fn ask_to_end(&self, lesson: &Lesson) -> Command {
        let question = message!(
            "End this lesson for everyone? The answers are kept for `arcade report`.",
            "Encerrar esta lição para todos? As respostas ficam guardadas para `arcade report`."
        );
        let end = self.amend(Lesson { closed: true, ..lesson.clone() }, || vec![Command::Close]);
        let verb = Text::new("End", "Encerrar");
        Command::open(Confirm::new(verb, question, verb, vec![end]))
    }

    /// Without names, they go by their ids, whose order gives nobody away.
    fn pupils<'a>(&self, class: &'a Class, lang: Lang) -> Vec<(String, &'a Pupil)> {
        let name = |(number, pupil): (usize, &'a Pupil)| {
            (
                if self.shows_names {
                    printable(&pupil.name)
                } else {
                    tr!(lang, "Pupil {number}", "Aluno {number}")
                },
                pupil,
            )
        };
        let mut pupils: Vec<_> = (1..).zip(class.pupils.values()).map(name).collect();
        if self.shows_names {
            pupils.sort_by_cached_key(|(name, _)| name.to_lowercase());
        }
        pupils
    }

    fn draw_grid(&self, class: &Class, area: Rect, buf: &mut Buffer, look: &Look) {
        let (pupils, all) = (self.pupils(class, look.lang), class.lesson.list.entries.len());
        let shown = all.min(usize::from(area.width.saturating_sub(NAME + SCORE) / 2)).max(1);
        let first = self.selected(class) / shown * shown;
        let (block, rows) = (NAME + SCORE + 2 * shown as u16, usize::from(area.height.max(2) - 1));
        let blocks = usize::from(area.width / block).min(pupils.len().div_ceil(rows)).max(1);
        let top = self.top.min(pupils.len().saturating_sub(rows * blocks));
        let area = paint::centered(area, block * blocks as u16, area.height);
        if pupils.len() > rows * blocks {
            let place = format!("↑↓ {}–{}/{}", top + 1, top + rows * blocks, pupils.len());
            paint::text(buf, area, 0, 0, &place, look.style(Role::Key));
        }
        for (x, pupils) in (0..blocks as u16).map(|it| it * block).zip(pupils[top..].chunks(rows)) {
            let marker = x + NAME + 2 * (self.selected(class) - first) as u16;
            paint::text(buf, area, marker, 0, "▼", look.style(Role::Key));
            for (y, (name, pupil)) in (1..).zip(pupils) {
                let marks =
                    (first..all.min(first + shown)).map(|entry| mark(class, pupil, entry, look));
                let score =
                    Span::styled(format!("{:>3}", score(class, pupil)), look.style(Role::Strong));
                let row: Line = [Span::raw(fit(name, NAME - 1) + " ")]
                    .into_iter()
                    .chain(marks)
                    .chain([score])
                    .collect();
                paint::line(buf, paint::part(area, x, y, block, 1), row);
            }
        }
        if pupils.is_empty() {
            paint::centered_line(
                buf,
                area,
                area.height / 2,
                look.lang.pick("Nobody has begun yet.", "Ninguém começou ainda."),
            );
        }
    }

    fn selected(&self, class: &Class) -> usize {
        self.entry.min(class.lesson.list.entries.len().saturating_sub(1))
    }

    /// The selected word: how many got it and, with the answers, who slipped and how.
    fn word(&self, class: &Class, lang: Lang) -> [String; 2] {
        let (entry, pupils) = (self.selected(class), self.pupils(class, lang));
        let answers: Vec<_> =
            pupils.iter().filter_map(|(name, it)| Some((name, it.answers.get(entry)?))).collect();
        let right = answers.iter().filter(|(_, answer)| answer.result == Verdict::Won).count();
        let (number, answered, all) = (entry + 1, answers.len(), pupils.len());
        let mut line = tr!(
            lang,
            "Word {number}: {answered} of {all} answered",
            "Palavra {number}: {answered} de {all} responderam"
        );
        if is_known(class, entry) {
            line += &tr!(lang, ", {right} right", ", certas: {right}");
        }
        let mut slips = Vec::new();
        if let Some(word) = class
            .lesson
            .list
            .entries
            .get(entry)
            .filter(|_| self.shows_answers && is_known(class, entry))
        {
            line = format!("{line} · {}", printable(word));
            let slipped = answers.iter().filter(|(_, answer)| !answer.slip.is_empty());
            slips.extend(
                slipped.map(|(name, answer)| format!("{name}: {}", printable(&answer.slip))),
            );
        }
        match slips.join(" · ") {
            all if all.is_empty() => [line, all],
            all => [line, tr!(lang, "Mistakes · {all}", "Erros · {all}")],
        }
    }

    fn draw_word(&self, class: &Class, area: Rect, buf: &mut Buffer, look: &Look) {
        let ([line, slips], below) =
            (self.word(class, look.lang), paint::part(area, 0, 1, area.width, area.height));
        paint::text(buf, area, 0, 0, &line, look.style(Role::Strong));
        paint::focus(buf, area);
        paint::paragraph(buf, below, &slips, look.style(Role::Text));
    }
}

/// What the teacher is to do, in a dictation.
fn call(lesson: &Lesson, lang: Lang) -> Option<String> {
    let (number, all) = (dictating(lesson)? + 1, lesson.list.entries.len());
    Some(tr!(
        lang,
        "Say word {number} of {all} of your list. Enter moves everyone on.",
        "Dite a palavra {number} de {all} da sua lista. Enter passa à seguinte."
    ))
}

fn score(class: &Class, pupil: &Pupil) -> usize {
    let entries = 0..class.lesson.list.entries.len();
    entries.filter(|entry| verdict(class, pupil, *entry) == Some(Verdict::Won)).count()
}

/// In a dictation, nothing is shown of a word until the teacher has moved on from it.
fn is_known(class: &Class, entry: usize) -> bool {
    class.lesson.pace.dictated().is_none_or(|dictated| entry < dictated)
}

fn verdict(class: &Class, pupil: &Pupil, entry: usize) -> Option<Verdict> {
    pupil.answers.get(entry).filter(|_| is_known(class, entry)).map(|answer| answer.result)
}

fn mark(class: &Class, pupil: &Pupil, entry: usize, look: &Look) -> Span<'static> {
    let (mark, role) = match (verdict(class, pupil, entry), pupil.answers.get(entry)) {
        (Some(Verdict::Won), _) => (look.glyph("✓ ", "+ "), Role::Good),
        (Some(_), _) => ("✗ ", Role::Bad),
        (None, Some(_)) => ("● ", Role::Key),
        (None, None) => ("· ", Role::Faint),
    };
    Span::styled(mark, look.style(role))
}

/// The word that the teacher is to say, while there is one.
fn dictating(lesson: &Lesson) -> Option<usize> {
    lesson.pace.dictated().filter(|entry| *entry < lesson.list.entries.len())
}

impl Screen for GridScreen {
    fn key(&mut self, key: Key, _: &View) -> Vec<Command> {
        let Some(class) = self.lobby.class(self.id).filter(|_| key != Key::Esc) else {
            return vec![Command::Close];
        };
        match (key, dictating(&class.lesson)) {
            (Key::Left, _) => self.entry = self.selected(&class).saturating_sub(1),
            (Key::Right, _) => self.entry = self.selected(&class) + 1,
            (Key::Up, _) => self.top = self.top.saturating_sub(1),
            (Key::Down, _) => self.top = class.pupils.len().min(self.top + 1),
            (Key::Char('a'), _) => self.shows_answers ^= true,
            (Key::Char('n'), _) => self.shows_names ^= true,
            (Key::Char('e'), _) => return vec![self.ask_to_end(&class.lesson)],
            (Key::Enter, Some(entry)) => {
                self.entry = entry + 1;
                let moved_on =
                    Lesson { pace: Pace::Dictation(entry + 1), ..(*class.lesson).clone() };
                return vec![self.amend(moved_on, Vec::new)];
            }
            _ => {}
        }
        Vec::new()
    }

    fn pointer(&mut self, pointer: Pointer, view: &View) -> Vec<Command> {
        match pointer.gesture {
            Gesture::ScrollUp => self.key(Key::Up, view),
            Gesture::ScrollDown => self.key(Key::Down, view),
            _ => Vec::new(),
        }
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        let (Some(class), look) = (self.lobby.class(self.id), &view.look) else { return };
        let page =
            paint::part(view.area, 1, 0, view.area.width.saturating_sub(2), view.area.height);
        if let Some(call) = call(&class.lesson, look.lang) {
            paint::centered_line(buf, page, 0, Span::styled(call, look.style(Role::Warning)));
        }
        let grid = paint::part(page, 0, 1, page.width, page.height.saturating_sub(FOOT + 1));
        self.draw_grid(&class, grid, buf, look);
        self.draw_word(&class, paint::part(page, 0, grid.height + 2, page.width, FOOT), buf, look);
    }

    fn describe(&self, out: &mut Description, view: &View) {
        let (Some(class), lang) = (self.lobby.class(self.id), view.look.lang) else { return };
        let [line, slips] = self.word(&class, lang);
        out.say(call(&class.lesson, lang).unwrap_or_default());
        let standing = |(name, pupil): (String, &Pupil)| {
            let (answered, right) = (pupil.answers.entries().count(), score(&class, pupil));
            tr!(
                lang,
                "{name}: {answered} answered, {right} right",
                "{name}: respondeu {answered}, acertou {right}"
            )
        };
        out.more(|| self.pupils(&class, lang).into_iter().map(standing));
        out.focus(line);
        out.focus(slips);
    }

    fn hints(&self, _: &View) -> Vec<Hint> {
        let is_dictating =
            self.lobby.class(self.id).is_some_and(|class| dictating(&class.lesson).is_some());
        let switches = [
            Hint::new(&[Key::Char('a')], Text::new("answers", "respostas")),
            Hint::new(&[Key::Char('n')], Text::new("names", "nomes")),
            Hint::new(&[Key::Char('e')], Text::new("end", "encerrar")),
        ];
        let next = is_dictating.then_some(enter("next", "seguinte"));
        next.into_iter()
            .chain(switches)
            .chain(left_right(Text::new("word", "palavra")))
            .chain([ESC_BACK])
            .collect()
    }

    fn subtitle(&self, _: &View) -> Option<Message> {
        let lesson = &self.lobby.class(self.id)?.lesson;
        Some(Message::build(|lang| format!("{} · {}", lesson.title, lesson.pace.name(lang))))
    }
}
