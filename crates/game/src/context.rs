//! What a game knows of its surroundings, and how it asks for things.

use std::time::Duration;

use ratatui::layout::Rect;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::medal::Advance;
use crate::request::{Earning, Offer, ProgressChange, Request, Service};
use crate::stored::{PendingSave, Snapshot};
use crate::{
    Alarm, Contestant, Day, Environment, Job, Keymap, Lang, Library, Look, Medal, Message, Outcome,
    RecordRow, Tone, Totals, Worker,
};

/// The longest text for [`Service::Copy`]. It is sent as Base64, a third longer, and tmux silently
/// drops a sequence of 1 MiB.
pub const MAX_COPY_BYTES: usize = 750_000;

/// The [`Game::Progress`](crate::Game::Progress) of a game that keeps nothing between games.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct NoProgress {}

/// A game's only way to the world outside it: an environment to read, and a queue of requests.
pub struct Context<'a, Progress = NoProgress> {
    env: &'a Environment,
    is_ranked: bool,
    seat: Option<Contestant>,
    progress: &'a mut Progress,
    requests: &'a mut Vec<Request>,
}

/// The host's side of a [`Context`], which is the same for every game.
pub(crate) struct Link<'a> {
    pub(crate) env: &'a Environment,
    pub(crate) is_ranked: bool,
    pub(crate) requests: &'a mut Vec<Request>,
}

impl<'a, Progress> Context<'a, Progress> {
    pub(crate) fn new(link: Link<'a>, progress: &'a mut Progress) -> Self {
        let Link { env, is_ranked, requests } = link;
        Self { env, is_ranked, seat: None, progress, requests }
    }

    /// The game's surroundings. The fields that most games read have a short form below.
    pub fn env(&self) -> &'a Environment {
        self.env
    }

    /// [`Environment::now`].
    pub fn now(&self) -> Duration {
        self.env.now
    }

    /// [`Environment::area`].
    pub fn area(&self) -> Rect {
        self.env.area
    }

    /// [`Environment::look`].
    pub fn look(&self) -> &'a Look {
        &self.env.look
    }

    /// [`Look::lang`].
    pub fn lang(&self) -> Lang {
        self.env.look.lang
    }

    /// [`Look::keys`].
    pub fn keys(&self) -> &'a Keymap {
        &self.env.look.keys
    }

    /// [`Environment::seed`].
    pub fn seed(&self) -> u64 {
        self.env.seed
    }

    /// [`Environment::daily`].
    pub fn daily(&self) -> Option<Day> {
        self.env.daily
    }

    /// [`Environment::library`].
    pub fn library(&self) -> &'a Library {
        &self.env.library
    }

    /// Whether this game can set records.
    pub fn is_ranked(&self) -> bool {
        self.is_ranked
    }

    /// The player's games at a level as the statistics count them, with any that has just ended.
    pub fn totals(&self, level: &str) -> Totals {
        let mut totals = self.env.totals.get(level).copied().unwrap_or_default();
        for request in &*self.requests {
            if let Request::Earn(None, Earning::Outcome(ended)) = request
                && ended.level == level
            {
                totals.add(ended.verdict);
            }
        }
        totals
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
        self.requests.push(Request::WakeAfter(alarm, delay));
    }

    /// As [`Context::wake_after`], counting from now. A terminal that cannot keep up then misses
    /// frames, and the game keeps its pace.
    pub fn keep_pace(&mut self, alarm: Alarm, delay: Duration) {
        self.requests.push(Request::KeepPace(alarm, delay));
    }

    /// Stops an alarm.
    pub fn cancel_alarm(&mut self, alarm: Alarm) {
        self.requests.push(Request::CancelAlarm(alarm));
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
        self.is_ranked = false;
        self.requests.push(Request::Unrank(reason.into()));
    }

    /// Enters a result at once, under the last name, if the game is ranked and the result is good
    /// enough. A game has one row in a table: a better result from it updates that row.
    pub fn offer_record(&mut self, row: impl Into<RecordRow>, value: i64) {
        self.award(Earning::Record(Offer { row: row.into(), value }));
    }

    /// If an offer entered the table, asks for the player's name and shows the table. Otherwise
    /// that happens when the player leaves the game.
    pub fn show_record(&mut self) {
        self.ask(Service::ShowRecord);
    }

    /// Adds a board, word or run that has ended to the player's history.
    pub fn finish(&mut self, outcome: Outcome) {
        self.award(Earning::Outcome(outcome.into()));
    }

    /// Counts one more toward a medal.
    pub fn earn(&mut self, medal: &Medal) {
        self.earn_many(medal, 1);
    }

    /// Counts `more` toward a medal.
    pub fn earn_many(&mut self, medal: &Medal, more: u32) {
        self.award(Earning::Medal(Advance::by(medal, more)));
    }

    /// Says that the player has come as far as `count` toward a medal. The furthest stands.
    pub fn reach(&mut self, medal: &Medal, count: u32) {
        self.award(Earning::Medal(Advance::to(medal, count)));
    }

    /// The outcomes, records and medals that `report` gives go to `seated`, and not to the player
    /// whose turn it is.
    pub fn for_seat(&mut self, seated: &Contestant, report: impl FnOnce(&mut Self)) {
        let before = self.seat.replace(seated.clone());
        report(self);
        self.seat = before;
    }

    fn award(&mut self, earning: Earning) {
        self.requests.push(Request::Earn(self.seat.clone(), earning));
    }

    /// Adds a [`Game::Save`](crate::Game::Save) to the saved games, unless one of them holds the
    /// same work. It is for the moment before a change wipes what the player made.
    pub fn keep_copy(
        &mut self,
        name: Option<String>,
        summary: Message,
        save: impl Serialize + Send + 'static,
    ) {
        let save = PendingSave { snapshot: Snapshot::of(save), summary, name };
        self.requests.push(Request::KeepCopy(save));
    }

    /// Asks for one of the arcade's services.
    pub fn ask(&mut self, service: Service) {
        self.requests.push(Request::Service(service));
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
