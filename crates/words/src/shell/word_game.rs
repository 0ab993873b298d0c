//! What a word game adds to the shell.

use game::command::Subcommand;
use game::{
    About, Binding, Context, Description, Input, KeyGroup, Lang, Look, Message, Score, Setting,
};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::lesson::Lesson;
use crate::{Action, Captions, Chooser, Collection, Confirmation, Duel, Event, HasDecks, Round};

/// The rules and the view of a word game that is under way. An item without a comment stands for
/// its namesake in [`Game`](game::Game).
#[expect(missing_docs, reason = "Game explains them")]
pub trait WordGame: Sized + Send + 'static {
    /// The settings that are its own.
    type Settings: DeserializeOwned + Send;
    /// The part of a save that is its own.
    type Save: Serialize + DeserializeOwned + Send + 'static;
    type Progress: HasDecks + Send + 'static;

    const ABOUT: &'static About;
    const KEYS: &'static [KeyGroup<Action>];
    const COMMANDS: &'static [Subcommand] = &[];
    /// The list of its daily challenge.
    const DAILY: Collection;
    /// The settings that the lesson's menu offers.
    const LESSON_SETTINGS: &'static [Setting];

    /// Its first menu.
    fn sources(settings: &Self::Settings) -> Chooser;

    /// The list that a race is dealt from.
    fn race_list(_settings: &Self::Settings) -> Collection {
        Self::DAILY
    }

    /// What each team starts with.
    fn opening_score(_settings: &Self::Settings) -> i32 {
        0
    }

    /// There is a `duel` only if [`Start::Duel`](crate::Start::Duel) is among its sources.
    fn start(
        lesson: Lesson,
        duel: Option<Duel>,
        settings: &Self::Settings,
        cx: &mut Context<Self::Progress>,
    ) -> Self;

    /// Goes on from a save, which may have been edited.
    fn resume(
        lesson: Lesson,
        save: Self::Save,
        settings: &Self::Settings,
        cx: &mut Context<Self::Progress>,
    ) -> Result<Self, Message>;

    fn save(&self) -> Option<Self::Save>;

    /// The lesson that it was started with.
    fn lesson(&self) -> &Lesson;

    /// The same, to change.
    fn lesson_mut(&mut self) -> &mut Lesson;

    fn bindings(&self) -> Vec<Binding<Action>>;

    /// What to ask before `action`, which reaches [`WordGame::update`] only after a yes.
    fn question(&self, action: Action) -> Option<Confirmation>;

    /// Takes an input that the lesson has no use for, and returns what the rounds made of it.
    fn update(&mut self, input: &Input<Action>, cx: &mut Context<Self::Progress>) -> Option<Event>;

    /// Catches up with the lesson, which may have dealt another phrase, or begun a new count.
    fn settle(&mut self, is_new_count: bool, cx: &mut Context<Self::Progress>);

    /// Takes the settings that are `chosen`, by a flag beside a save or in a menu.
    fn apply(
        &mut self,
        settings: &Self::Settings,
        chosen: &dyn Fn(&str) -> bool,
        cx: &mut Context<Self::Progress>,
    );

    /// The id and the value of a lesson's setting that the game holds itself, as its save does.
    fn held_setting(&self) -> Option<(&'static str, &'static str)>;

    fn score(&self) -> Score;

    fn abandon(&mut self, cx: &mut Context<Self::Progress>);

    /// Its words on the shared parts of the screen.
    fn captions(&self, lang: Lang) -> Captions;

    /// Draws a round that is played letter by letter.
    fn draw(&self, round: &Round, area: Rect, buf: &mut Buffer, look: &Look);

    /// Says what its own panel shows of that round, such as the verdict.
    fn describe(&self, round: &Round, out: &mut Description, look: &Look);

    /// Where it stands, to follow the name of its list beside a save.
    fn standing(&self, lang: Lang) -> String;

    fn moving_preview(area: Rect, buf: &mut Buffer, look: &Look, progress: f32);

    fn statistics(_progress: &Self::Progress) -> Option<Message> {
        None
    }
}
