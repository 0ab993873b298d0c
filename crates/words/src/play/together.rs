//! The rounds of a race, and of a lesson that a teacher has set.

use game::{Context, File, Lang, Message, Rng, message};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::Rounds;
use crate::deal::{HasDecks, Source};
use crate::levels::level_of;
use crate::prepared::{SPELLING_LESSON, read_prepared};
use crate::rules::task::{Pace, Task};
use crate::{Collection, Cue, Level, Mystery, Options};

/// How many words a race has. One of proverbs has a proverb of each level.
pub const RACE_WORDS: usize = 5;

impl Rounds {
    /// Starts on the phrases that the seed gives to every racer.
    pub(crate) fn race(
        collection: Collection,
        lang: Lang,
        options: Options,
        cx: &mut Context<impl HasDecks>,
    ) -> Result<Self, Message> {
        let all: Vec<_> = collection.read(lang)?.entries().map(Mystery::of).collect();
        let rng = &mut Rng::seed_from_u64(cx.seed());
        let phrases = if collection == Collection::Proverbs {
            let one_of = |level| {
                let has_level = |it: &&Mystery| level_of(it.phrase().as_str(), lang) == level;
                all.iter().filter(has_level).collect::<Vec<_>>().choose(rng).map(|&it| it.clone())
            };
            Level::ALL.into_iter().filter_map(one_of).collect()
        } else {
            all.sample(rng, RACE_WORDS).cloned().collect()
        };
        let mut rounds = Self::new(Source::BuiltIn { collection, lang }, options, cx);
        rounds.task = Some(Task::new(Pace::Race, phrases, &[]));
        rounds.next(cx);
        Ok(rounds)
    }

    /// Starts on what a pupil has left of a lesson.
    pub(crate) fn of_lesson(
        lesson: &game::Lesson,
        file: &File,
        options: Options,
        cx: &mut Context<impl HasDecks>,
    ) -> Result<Self, Message> {
        let list = read_prepared(&file.bytes)?;
        let mut phrases: Vec<_> = list.entries().map(Mystery::of).collect();
        if lesson.dictated.is_some() {
            // A hint is often a sentence with its word in it.
            phrases = phrases.iter().map(|it| Mystery::new(it.phrase().clone(), "")).collect();
        }
        let mut rounds = Self::new(Source::File(file.name.clone()), options, cx);
        let pace = lesson.dictated.map_or(Pace::Own, Pace::Dictated);
        rounds.task = Some(Task::new(pace, phrases, &lesson.answered));
        rounds.cue = if lesson.kind == SPELLING_LESSON.choice.id { Cue::Shown } else { Cue::Off };
        rounds.dealer.set_list(list, cx);
        rounds.deal_next(cx);
        Ok(rounds)
    }

    /// Whether the phrases were set for the player: by the day, a race or a teacher.
    pub fn is_set(&self) -> bool {
        self.is_daily() || self.task.is_some()
    }

    /// Whether this is a race.
    pub fn is_race(&self) -> bool {
        self.task.as_ref().is_some_and(|task| task.pace() == Pace::Race)
    }

    /// Whether the player has gone on from the last phrase of a race or a lesson.
    pub fn is_task_done(&self) -> bool {
        self.task.as_ref().is_some_and(Task::is_done)
    }

    /// Ends a race before its last phrase.
    pub fn leave_race(&mut self) {
        self.task.iter_mut().for_each(Task::give_up);
    }

    pub(crate) fn task(&self) -> Option<&Task> {
        self.task.as_ref()
    }

    /// The entry that the teacher is saying.
    pub(crate) fn dictated(&self) -> Option<usize> {
        self.task()?.dictated()
    }

    /// Follows the teacher, and says whether they have moved on.
    pub(crate) fn dictate(&mut self, entry: usize) -> bool {
        self.task.as_mut().is_some_and(|task| task.dictate(entry))
    }

    /// What stands in the place of a round while a pupil has nothing to answer or to see.
    pub(crate) fn intermission(&self) -> Option<Message> {
        let task = self.task().filter(|_| !self.is_race())?;
        let is_withheld =
            self.ending().is_some() && task.dictated().is_some_and(|at| task.current() == Some(at));
        if self.round().is_some() && !is_withheld {
            None
        } else if task.is_done() {
            Some(message!("You have finished this lesson!", "Você terminou esta lição!"))
        } else {
            Some(message!(
                "Handed in. Wait for the teacher.",
                "Entregue. Espere a próxima palavra."
            ))
        }
    }
}
