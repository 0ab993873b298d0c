//! Long work, off the input path.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Work started by [`Context::spawn`](crate::Context::spawn). Dropping it cancels the work.
#[derive(Debug)]
pub struct Job<T> {
    latest: Arc<Latest<T>>,
    cancelled: Arc<AtomicBool>,
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn new(work: impl FnOnce(&Worker<T>) -> T + Send + 'static) -> (Self, Task) {
        let job = Self { latest: Arc::new(Latest(Mutex::new(None))), cancelled: Arc::default() };
        let (latest, cancelled) = (Arc::clone(&job.latest), Arc::clone(&job.cancelled));
        let run = Box::new(move |notify| {
            let worker = Worker { latest, cancelled, notify };
            worker.publish(work(&worker));
        });
        let task = Task { run, cancelled: Arc::clone(&job.cancelled) };
        (job, task)
    }
}

impl<T> Job<T> {
    /// The newest value that the work published or returned, once.
    pub fn take(&self) -> Option<T> {
        self.latest.lock().take()
    }

    /// Asks the work to stop, while still waiting for what it returns.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}

type Notify = Box<dyn Fn() + Send + Sync>;

/// The working side of a [`Job`].
pub struct Worker<T> {
    latest: Arc<Latest<T>>,
    cancelled: Arc<AtomicBool>,
    notify: Notify,
}

impl<T> Worker<T> {
    /// Whether the work should return now.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// Hands the game a value on the way, in place of one that it has not taken yet. The game is
    /// drawn again for each that it takes, so publish no faster than a screen shows.
    pub fn publish(&self, value: T) {
        let waiting = self.latest.lock().replace(value);
        if waiting.is_none() {
            (self.notify)();
        }
    }
}

#[derive(Debug)]
struct Latest<T>(Mutex<Option<T>>);

impl<T> Latest<T> {
    fn lock(&self) -> MutexGuard<'_, Option<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A [`Job`]'s work, for the host to run.
pub struct Task {
    run: Box<dyn FnOnce(Notify) + Send>,
    #[cfg_attr(
        not(feature = "testing"),
        expect(dead_code, reason = "only tests cancel from outside")
    )]
    cancelled: Arc<AtomicBool>,
}

impl Task {
    /// Does the work on this thread, calling `notify` whenever the game has something to take.
    pub fn run(self, notify: impl Fn() + Send + Sync + 'static) {
        (self.run)(Box::new(notify));
    }

    /// A function that cancels the work from another thread.
    #[cfg(feature = "testing")]
    pub(crate) fn canceller(&self) -> impl Fn() + use<> {
        let cancelled = Arc::clone(&self.cancelled);
        move || cancelled.store(true, Ordering::Relaxed)
    }
}
