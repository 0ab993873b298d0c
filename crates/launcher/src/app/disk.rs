//! Writes on the writer thread, and what comes back from them.

use std::sync::{Arc, Mutex, Once, PoisonError};

use game::host::{Cartridge, Cost};
use game::{Explain, Message, message, tr};

use crate::storage::{Award, Backlog, Earned, Id, Journal, Players, Problem, Store, Writer, sweep};

/// A write has ended.
pub(crate) struct Written {
    pub(super) reply: Result<Reply, Message>,
    /// What it has to tell besides, such as a file that was set aside.
    pub(super) remarks: Vec<Message>,
    pub(super) awards: Vec<Award>,
    /// Why something is still to be written, and [`Disk::retry`] is needed.
    pub(super) backlog: Option<Message>,
}

pub(super) enum Reply {
    Done,
    Tell(Message),
    /// The document that the game with this run's id has open has another name.
    Renamed(Id, String),
    /// Ctrl+S failed for the game with this run's id.
    NotSaved(Id, Message),
    /// Of the game with this run's id.
    Autosave(Id, Result<Cost, Message>),
}

impl Reply {
    pub(super) fn saved_as(name: &str) -> Self {
        Self::Tell(message!("Saved as \"{name}\"", "Salvo como \"{name}\""))
    }
}

/// The way to the files of the player whose turn it is.
#[derive(Clone)]
pub(super) struct Disk {
    store: Store,
    writer: Writer,
    arrears: Arc<Mutex<Arrears>>,
    report: Arc<dyn Fn(Written) + Send + Sync>,
    swept: Arc<Once>,
}

type Retried = Box<dyn Fn() -> Result<(), Problem> + Send>;

/// All that has to be written, however many tries it takes.
struct Arrears {
    journal: Journal,
    /// Changes that a kill may lose, such as a setting's. They keep their order.
    changes: Vec<Retried>,
    backlog: Option<Backlog>,
}

impl Arrears {
    fn retry_changes(&mut self, store: &Store) {
        self.changes.retain(|change| match change() {
            Err(problem) if problem.is_in_writing() => {
                self.backlog.get_or_insert(Backlog { problem, folder: None });
                true
            }
            Err(problem) => {
                store.remark(problem.into());
                false
            }
            Ok(()) => false,
        });
    }
}

impl Disk {
    pub(super) fn new(
        store: Store,
        games: &'static [Cartridge],
        writer: Writer,
        report: impl Fn(Written) + Send + Sync + 'static,
    ) -> Self {
        let arrears = Arrears { journal: Journal::new(games), changes: Vec::new(), backlog: None };
        let arrears = Arc::new(Mutex::new(arrears));
        Self { store, writer, arrears, report: Arc::new(report), swept: Once::new().into() }
    }

    pub(super) fn switch_to(&mut self, store: Store) {
        (self.store, self.swept) = (store, Once::new().into());
    }

    /// Writes after all that was asked for earlier.
    pub(super) fn write(
        &self,
        work: impl FnOnce(&Store) -> Result<Reply, Message> + Send + 'static,
    ) {
        self.submit(|store, _| {
            store.create_home();
            work(store)
        });
    }

    /// As [`Disk::write`], for work that has nothing to say unless it fails.
    pub(super) fn store<T, Why: Into<Message>>(
        &self,
        work: impl FnOnce(&Store) -> Result<T, Why> + Send + 'static,
    ) {
        self.write(|store| work(store).map(|_| Reply::Done).map_err(Into::into));
    }

    /// As [`Disk::store`], and again until it works.
    pub(super) fn insist(&self, change: impl Fn(&Store) -> Result<(), Problem> + Send + 'static) {
        self.submit(|store, arrears| {
            let own = store.clone();
            arrears.changes.push(Box::new(move || change(&own)));
            arrears.retry_changes(store);
            Ok(Reply::Done)
        });
    }

    /// Stores what a game has earned, exactly once.
    pub(super) fn commit(&self, earned: impl FnOnce(&Store) -> Earned + Send + 'static) {
        self.submit(|store, arrears| {
            arrears.backlog = arrears.journal.commit(store, earned(store));
            arrears.retry_changes(store);
            Ok(Reply::Done)
        });
    }

    pub(super) fn retry(&self) {
        self.submit(|_, _| Ok(Reply::Done));
    }

    /// The last try, which fails if anything is left.
    pub(super) fn finish(&self) {
        self.submit(|_, arrears| {
            arrears.backlog.take().map_or(Ok(Reply::Done), |it| Err(farewell(&it)))
        });
    }

    /// Every piece of work first tries the arrears again.
    fn submit(
        &self,
        work: impl FnOnce(&Store, &mut Arrears) -> Result<Reply, Message> + Send + 'static,
    ) {
        let Self { store, arrears, report, swept, .. } = self.clone();
        self.writer.submit(move || {
            let mut arrears = arrears.lock().unwrap_or_else(PoisonError::into_inner);
            Players::of(&store).follow();
            arrears.backlog = arrears.journal.catch_up(&store);
            arrears.retry_changes(&store);
            let reply = work(&store, &mut arrears);
            let backlog = arrears.backlog.as_ref().map(|backlog| backlog.problem.explain());
            let (remarks, awards) = (store.take_remarks(), arrears.journal.take_awards());
            report(Written { reply, remarks, awards, backlog });
            swept.call_once(|| sweep(&store));
        });
    }

    /// Waits until every write has ended and been reported, and the player's folder is found.
    pub(super) fn flush(&self) {
        self.writer.flush();
        Players::of(&self.store).follow();
    }
}

fn farewell(Backlog { problem, folder }: &Backlog) -> Message {
    let why = problem.explain();
    let Some(folder) = folder.as_deref().map(std::path::Path::display) else { return why };
    Message::build(|lang| {
        let why = why.get(lang);
        tr!(
            lang,
            "{why}. The results are put aside in {folder}; the next run stores them.",
            "{why}. Os resultados ficaram em {folder}; a próxima execução os grava."
        )
    })
}
