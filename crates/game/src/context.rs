//! What a game knows of its surroundings, and how it asks for things.

use std::time::Duration;

use ratatui::layout::Rect;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::medal::Advance;
use crate::request::Report;
use crate::request::{Offer, ProgressChange, Request, Scene};
use crate::stored::{Position, Snapshot};
use crate::values::{Conditions, Starter};
use crate::{
    Alarm, Day, Device, Export, FileChoices, Job, Keymap, KnownFile, Lang, Library, Look, Medal,
    Message, Outcome, Tone, Value, Worker,
};

/// The longest text for [`Context::copy`]. It is sent as Base64, a third longer, and tmux silently
/// drops a sequence of 1 MiB.
pub const MAX_COPY_BYTES: usize = 750_000;

/// The [`Game::Progress`](crate::Game::Progress) of a game that keeps nothing between games.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct NoProgress {}

/// A game's only way to the world outside it.
pub struct Context<'a, Progress = NoProgress> {
    pub(crate) scene: Scene,
    pub(crate) progress: &'a mut Progress,
    pub(crate) conditions: &'a Conditions,
    pub(crate) reports: &'a mut Vec<Report>,
    pub(crate) requests: Vec<Request>,
}

impl<Progress> Context<'_, Progress> {
    /// The play time at which the input was read. It starts from zero whenever a game is started
    /// or loaded, never runs backwards, and stops while the game is covered.
    pub fn now(&self) -> Duration {
        self.scene.now
    }

    /// Where the game is drawn. It may be smaller than the game needs, even empty, at the start.
    pub fn area(&self) -> Rect {
        self.scene.area
    }

    /// The language of the interface.
    pub fn lang(&self) -> Lang {
        self.scene.lang
    }

    /// How the game is drawn, for a layout that depends on it.
    pub fn look(&self) -> Look {
        Look { lang: self.scene.lang, ..self.conditions.look }
    }

    /// What the terminal can do. When that changes, [`Input::Resize`](crate::Input::Resize) comes.
    pub fn device(&self) -> Device {
        self.conditions.device
    }

    /// This game's seed for [`Rng`](crate::Rng).
    pub fn seed(&self) -> u64 {
        self.scene.seed
    }

    /// Whether this game can set records.
    pub fn is_ranked(&self) -> bool {
        self.scene.ranked
    }

    /// The day whose challenge this game is. It must then depend on nothing but the day, the seed
    /// and the language. Its first [`Context::finish`] is the day's result.
    pub fn daily(&self) -> Option<Day> {
        self.conditions.daily
    }

    /// The player's keys, for texts that name them.
    pub fn keys(&self) -> Keymap {
        self.conditions.keys.clone()
    }

    /// The files that the game may ask for by name.
    pub fn library(&self) -> Library {
        self.conditions.library.clone()
    }

    /// What is known of the file that the game started from, if it declares a
    /// [`FileReading`](crate::FileReading).
    pub fn known_file(&self) -> &KnownFile {
        &self.conditions.known_file
    }

    /// Remembers how that file is to be read, for every player and game.
    pub fn choose_for_file(&mut self, choices: FileChoices) {
        let id = self.conditions.known_file.id.clone();
        self.reports.extend(id.map(|id| Report::FileChoices(id, choices)));
    }

    /// The name of the player whose turn it is, if they have one.
    pub fn player(&self) -> Option<&str> {
        self.conditions.player.as_deref()
    }

    /// Whether the command line that started this game gave a setting's flag, which then beats
    /// what a file or a save says.
    pub fn is_flag_given(&self, setting: &str) -> bool {
        matches!(&self.conditions.starter, Starter::CommandLine(flags) if flags.contains(&setting))
    }

    /// Whether the player chose this game in the arcade's menus, and not on the command line or
    /// from within the game before it.
    pub fn is_from_menu(&self) -> bool {
        self.conditions.starter == Starter::Menu
    }

    /// The games that ended before this one started, and today's date.
    pub fn past(&self) -> crate::Past {
        self.conditions.past.clone()
    }

    /// What earlier games left, with this game's changes.
    pub fn progress(&self) -> &Progress {
        self.progress
    }

    /// Says that the player has begun to play, or has changed what was opened. From then on the
    /// game is saved as the game left last; before, it displaces nothing.
    ///
    /// Such a change is saved within seconds. Others wait longer when the save is large.
    pub fn touch(&mut self) {
        self.requests.push(Request::Touch);
    }

    /// Sets or resets an alarm. It counts from the moment the next frame reaches the terminal, so
    /// a slow terminal cannot shorten what that frame shows.
    pub fn wake_after(&mut self, alarm: Alarm, delay: Duration) {
        self.requests.push(Request::Alarm(alarm, Some(delay)));
    }

    /// As [`Context::wake_after`], counting from now. A terminal that cannot keep up then misses
    /// frames, and the game keeps its pace.
    pub fn keep_pace(&mut self, alarm: Alarm, delay: Duration) {
        self.requests.retain(|request| !matches!(request, Request::Alarm(a, _) if *a == alarm));
        self.reports.push(Report::KeepPace(alarm, delay));
    }

    /// Stops an alarm.
    pub fn cancel_alarm(&mut self, alarm: Alarm) {
        self.requests.push(Request::Alarm(alarm, None));
    }

    /// Runs `work` on another thread. [`Input::Job`](crate::Input::Job) says when to look at it.
    #[must_use = "dropping a job cancels it"]
    pub fn spawn<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Worker<T>) -> T + Send + 'static,
    ) -> Job<T> {
        let (job, task) = Job::new(work);
        self.requests.push(Request::Run(task));
        job
    }

    /// Plays a tone with the next frame, in place of the one that is sounding.
    pub fn play(&mut self, tone: Tone) {
        self.requests.push(Request::Play(tone));
    }

    /// Shows a message in the title bar until the next key or click.
    pub fn notify(&mut self, message: impl Into<Message>) {
        self.requests.push(Request::Notify(message.into()));
    }

    /// Takes this game out of the records for good. The title bar says so, with a reason of two
    /// or three words in lower case.
    pub fn unrank(&mut self, reason: impl Into<Message>) {
        self.scene.ranked = false;
        self.requests.push(Request::Unrank(reason.into()));
    }

    /// Enters a result at once, under the last name, if the game is ranked and the result is good
    /// enough. A game has one row in a table: a better result from it updates that row.
    pub fn offer_record(&mut self, table: &'static str, value: i64) {
        self.requests.push(Request::Record(Offer { table, value, series: None }));
    }

    /// As [`Context::offer_record`], for a result that grows over several games, such as a streak.
    /// There is one row for each `series`.
    pub fn offer_series_record(&mut self, table: &'static str, value: i64, series: u64) {
        self.requests.push(Request::Record(Offer { table, value, series: Some(series) }));
    }

    /// As [`Context::offer_record`], for a game of several players that knows whose result it is.
    pub fn offer_record_of(&mut self, holder: String, table: &'static str, value: i64) {
        if self.scene.ranked {
            self.reports.push(Report::RecordOf(holder, Offer { table, value, series: None }));
        }
    }

    /// If an offer entered the table, asks for the player's name and shows the table. Otherwise
    /// that happens when the player leaves the game.
    pub fn show_record(&mut self) {
        self.requests.push(Request::ShowRecord);
    }

    /// Adds a board, word or run that has ended to the player's history.
    pub fn finish(&mut self, outcome: Outcome) {
        self.reports.push(Report::Finish { outcome, ranked: self.scene.ranked });
    }

    /// Opens the list of the games that have ended, from which their replays open.
    pub fn show_history(&mut self) {
        self.reports.push(Report::ShowHistory);
    }

    /// Counts one more toward a medal.
    pub fn earn(&mut self, medal: &Medal) {
        self.reports.push(Report::Medal(Advance::one_more(medal)));
    }

    /// Says that the player has come as far as `count` toward a medal. The furthest stands.
    pub fn reach(&mut self, medal: &Medal, count: u32) {
        self.reports.push(Report::Medal(Advance::to(medal, count)));
    }

    /// Adds a [`Game::Save`](crate::Game::Save) to the saved games, unless one of them holds the
    /// same work. It is for the moment before a change wipes what the player made.
    pub fn keep_copy(
        &mut self,
        name: Option<String>,
        summary: Message,
        save: impl Serialize + Send + 'static,
    ) {
        let position = Position { snapshot: Snapshot::of(save), summary, name };
        self.reports.push(Report::KeepCopy(position));
    }

    /// Starts another game, with a new seed and ranked again. If this one is under way, it is
    /// [abandoned](crate::Game::abandon). After a daily challenge, it shows the day's results.
    pub fn new_game(&mut self) {
        self.requests.push(Request::NewGame);
    }

    /// Opens the file picker, which offers recent files first. A chosen file starts a new game
    /// from [`Origin::File`](crate::Origin::File); if that fails, this game goes on.
    pub fn open_file(&mut self) {
        self.requests.push(Request::OpenFile);
    }

    /// Asks the player where to write something, and writes it.
    pub fn export(&mut self, export: Export) {
        self.requests.push(Request::Export(export));
    }

    /// Puts text on the terminal's clipboard.
    pub fn copy(&mut self, text: String) {
        self.requests.push(Request::Copy(text));
    }

    /// Changes one of the game's settings, as the settings screen would.
    pub fn set_setting(&mut self, id: &'static str, value: Value) {
        self.requests.push(Request::Set(id, value));
    }

    /// Acts as Ctrl+S, for a game that lists it in a menu of its own.
    pub fn save_as(&mut self) {
        self.requests.push(Request::SaveAs);
    }
}

impl<Progress: Serialize + DeserializeOwned + Default> Context<'_, Progress> {
    /// Changes lasting progress. `change` runs twice: now, and on the stored progress under its
    /// lock, so that two running copies both count.
    pub fn change_progress(&mut self, change: impl Fn(&mut Progress) + Send + 'static) {
        change(self.progress);
        self.requests.push(Request::Progress(ProgressChange::new(change)));
    }
}
