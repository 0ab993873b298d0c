//! What a game knows of its surroundings, and how it asks for things.

use std::time::Duration;

use ratatui::layout::Rect;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::host::{Offer, ProgressChange, Request, Scene};
use crate::{Export, Job, Lang, Message, NoProgress, Tone, Value, Worker};

/// One of a game's timers, by a number that the game chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alarm(pub u8);

/// A game's only way to the world outside it.
pub struct Context<'a, Progress = NoProgress> {
    pub(crate) scene: Scene,
    pub(crate) progress: &'a mut Progress,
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

    /// This game's seed for [`Rng`](crate::Rng).
    pub fn seed(&self) -> u64 {
        self.scene.seed
    }

    /// Whether this game can set records.
    pub fn is_ranked(&self) -> bool {
        self.scene.ranked
    }

    /// What earlier games left, with this game's changes.
    pub fn progress(&self) -> &Progress {
        self.progress
    }

    /// Says that the player has begun to play, or has changed what was opened. From then on the
    /// game is saved as the game left last; before, it displaces nothing.
    pub fn touch(&mut self) {
        self.requests.push(Request::Touch);
    }

    /// Sets or resets an alarm. It counts from the moment the next frame reaches the terminal, so
    /// a slow terminal cannot shorten what that frame shows.
    pub fn wake_after(&mut self, alarm: Alarm, delay: Duration) {
        self.requests.push(Request::Alarm(alarm, Some(delay)));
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

    /// If an offer entered the table, asks for the player's name and shows the table. Otherwise
    /// that happens when the player leaves the game.
    pub fn show_record(&mut self) {
        self.requests.push(Request::ShowRecord);
    }

    /// Ends this game and starts another, with a new seed and ranked again.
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
