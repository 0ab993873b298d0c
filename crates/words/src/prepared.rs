//! A list that a teacher sets for a whole class.

use game::typography::capitalised;
use game::{
    Choice, File, FileQuestion, KnownFile, LessonKind, LessonList, Lessons, Message, Prepared,
    Text, message,
};
use word_lists::{Choices, List, Reading, Source};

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
    Lessons { kinds, prepare }
}

/// Reads the teacher's file, and writes it as the editor would, so that no pupil reads it another way.
fn prepare(file: &File, known: &KnownFile, answered: &[Message]) -> Result<Prepared, Message> {
    let list =
        List::open(Source::new(&file.name, &file.bytes), &known.flags, known.remembered.as_ref())?;
    if let Some(doubt) = list.doubts.iter().find(|it| !answered.contains(&it.question())) {
        let answer = |it: &Reading| {
            (
                Message::build(|lang| capitalised(it.label.get(lang))),
                list.choices.with(&it.flags).stored(),
            )
        };
        let answers = doubt.readings.iter().map(answer).collect();
        return Ok(Prepared::Question(FileQuestion { text: doubt.question(), answers }));
    }
    let list = list.playable()?;
    if list.entries().len() > MOST_ENTRIES {
        return Err(message!(
            "a lesson has at most {MOST_ENTRIES} entries",
            "uma lição tem no máximo {MOST_ENTRIES} itens"
        ));
    }
    let bytes = as_file(&list)?.bytes;
    Ok(Prepared::List(LessonList {
        entries: read_prepared(&bytes)?.entries().map(|it| it.phrase().to_owned()).collect(),
        text: String::from_utf8_lossy(&bytes).into_owned(),
        notes: list.losses(),
    }))
}

pub(crate) fn read_prepared(bytes: &[u8]) -> Result<List, Message> {
    let choices = Choices { header: Some(true), ..Choices::default() };
    Ok(List::read_as(Source::new("lesson.csv", bytes), choices)?)
}
