//! The one thread that writes, so that input never waits for a disk and writes keep their order.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, OnceLock};

type Work = Box<dyn FnOnce() + Send>;

/// Its thread starts with the first write, which keeps that out of the time to the first frame.
#[derive(Clone)]
pub(crate) struct Writer {
    run: Arc<dyn Fn(Work) + Send + Sync>,
    queue: Arc<OnceLock<Sender<Work>>>,
}

impl Writer {
    /// Each piece of work is handed to `run`.
    pub(crate) fn new(run: impl Fn(Work) + Send + Sync + 'static) -> Self {
        Self { run: Arc::new(run), queue: Arc::default() }
    }

    pub(crate) fn submit(&self, work: impl FnOnce() + Send + 'static) {
        let start = || {
            let (run, (sender, queue)) = (Arc::clone(&self.run), mpsc::channel());
            std::thread::spawn(move || queue.into_iter().for_each(&*run));
            sender
        };
        // The thread lasts as long as any sender.
        _ = self.queue.get_or_init(start).send(Box::new(work));
    }

    /// Waits for all that was submitted.
    pub(crate) fn flush(&self) {
        if self.queue.get().is_some() {
            let (reached, wait) = mpsc::channel::<()>();
            self.submit(move || drop(reached));
            _ = wait.recv();
        }
    }
}
