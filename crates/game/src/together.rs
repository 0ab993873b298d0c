//! Playing together on a server: races, and lessons that a teacher sets.

use serde::{Deserialize, Serialize};

use crate::{Choice, File, FileChoices, KnownFile, Lang, Message, Text};

/// What a game knows of the race that it is in.
///
/// It starts at once from its seed and its race settings, the same for everyone, and gives no help
/// that its [`Score`] does not charge for. The arcade stores the result, so the game's outcomes,
/// records, medals and services are ignored. It is never saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    /// The language of what everyone is dealt, whatever their own.
    pub lang: Lang,
}

impl Race {
    /// The columns of the standings, which a game leaves free in an 80×24 window.
    pub const SIDEBAR: u16 = 18;
}

/// How a game is raced.
#[derive(Clone, Copy, Debug)]
pub struct RaceRules {
    /// The ids of the settings that whoever opens a race chooses. The others are at their defaults,
    /// but for those in [`About::personal`](crate::About::personal).
    pub settings: &'static [&'static str],
    /// What everyone gets, and who wins. Racers read it while they wait.
    pub goal: Text,
}

/// How far a racer has come. Everyone sees it, so it gives nothing away.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Score {
    /// What ranks the racers, compared in order. Higher is better, so negate a count of misses.
    pub rank: [i64; 2],
    /// Whether, of two with the same rank, the one who reached it first is ahead.
    pub is_timed: bool,
    /// The rank in at most 7 columns, such as `82%`.
    pub brief: Message,
    /// The same in words, of at most 30 columns.
    pub full: Message,
    /// Whether the racer has finished. The standings then cover the game, before it is drawn again.
    pub is_final: bool,
}

/// The lessons that a teacher can set in a game.
#[derive(Clone, Copy, Debug)]
pub struct Lessons {
    /// The ways to play a list.
    pub kinds: &'static [LessonKind],
    /// Reads the teacher's file, once for the whole class and for all games. It does not ask again
    /// the questions with the given texts.
    pub prepare: fn(&File, &KnownFile, &[Message]) -> Result<Prepared, Message>,
}

/// What came of reading a teacher's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prepared {
    /// The teacher has to answer this first.
    Question(FileQuestion),
    /// It can be set.
    List(LessonList),
}

/// A way in which a file could be meant otherwise. It quotes no entry, so a class may see it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileQuestion {
    /// The question.
    pub text: Message,
    /// Each reading in a few words, with all the [flags](KnownFile::flags) that choose it.
    pub answers: Vec<(Message, FileChoices)>,
}

/// One way to play a list.
#[derive(Clone, Copy, Debug)]
pub struct LessonKind {
    /// Its id and name.
    pub choice: Choice,
    /// Whether a teacher can dictate it.
    pub can_be_dictated: bool,
}

/// A list as a lesson keeps it, whatever becomes of the teacher's file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LessonList {
    /// The answers, in the order of the lesson.
    pub entries: Vec<String>,
    /// The contents of the file that each pupil's game starts from.
    pub text: String,
    /// What the teacher should know of how the file was read.
    #[serde(skip)]
    pub notes: Vec<Message>,
}

/// What a game knows of the lesson that it is.
///
/// It starts at once from the [`LessonList::text`], under default settings, and is never
/// saved. It deals each entry once, and reports each with [`Outcome::answer`](crate::Outcome).
/// After the last it asks for a [new game](crate::Service::NewGame), which leaves the lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// The id of one of [`Lessons::kinds`].
    pub kind: String,
    /// The entries that this pupil has answered, which are not dealt again.
    pub answered: Vec<usize>,
    /// In a dictation, the entry that the teacher is saying, or one past the last. That entry is not
    /// shown, even to a pupil who has answered, until this moves on. [`Input::Resize`](crate::Input)
    /// comes when it does.
    pub dictated: Option<usize>,
}

/// What a pupil made of one entry of a lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// Its place among [`LessonList::entries`].
    pub entry: usize,
    /// For the teacher: their misspelling or wrong letters, if any.
    pub slip: String,
}
