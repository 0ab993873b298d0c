//! A list that a teacher sets for a whole class.

use game::{
    Choice, File, FileQuestion, KnownFile, LessonKind, LessonList, Lessons, Message, Text, message,
};
use word_lists::{Choices, Doubt, List, Source};

use crate::editor::as_file;

/// A word is shown or said, and then written whole.
pub const SPELLING_LESSON: LessonKind = LessonKind {
    choice: Choice::new("spelling", Text::new("Spelling", "Ditado")),
    can_be_dictated: true,
};

/// A term's homework. The teacher's grid has a column for each.
const MOST_ENTRIES: usize = 500;

/// The lessons of a word game.
pub const fn lessons(kinds: &'static [LessonKind]) -> Lessons {
    Lessons { kinds, questions, prepare }
}

fn open(file: &File, known: &KnownFile) -> Result<List, Message> {
    Ok(List::open(Source::new(&file.name, &file.bytes), &known.flags, known.remembered.as_ref())?)
}

fn questions(file: &File, known: &KnownFile) -> Result<Vec<FileQuestion>, Message> {
    let list = open(file, known)?;
    let question = |doubt: &Doubt| FileQuestion {
        cause: doubt.cause.clone(),
        answers: doubt
            .readings
            .iter()
            .map(|it| (it.label.clone(), list.choices.with(&it.flags).stored()))
            .collect(),
    };
    Ok(list.doubts.iter().map(question).collect())
}

/// Reads the teacher's file, and writes it as the editor would, so that no pupil reads it another way.
fn prepare(file: &File, known: &KnownFile) -> Result<LessonList, Message> {
    let list = open(file, known)?.playable()?;
    if list.entries().len() > MOST_ENTRIES {
        return Err(message!(
            "a lesson has at most {MOST_ENTRIES} entries",
            "uma lição tem no máximo {MOST_ENTRIES} itens"
        ));
    }
    let bytes = as_file(&list)?.bytes;
    Ok(LessonList {
        entries: read_prepared(&bytes)?.entries().map(|it| it.phrase().to_owned()).collect(),
        text: String::from_utf8_lossy(&bytes).into_owned(),
        notes: list.losses(),
    })
}

pub(crate) fn read_prepared(bytes: &[u8]) -> Result<List, Message> {
    let choices = Choices { header: Some(true), ..Choices::default() };
    Ok(List::read_as(Source::new("lesson.csv", bytes), choices)?)
}
