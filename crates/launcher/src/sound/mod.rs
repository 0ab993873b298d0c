//! Plays the games' tones. Nothing here prints, and nothing runs while all is quiet.

#[cfg_attr(any(target_os = "macos", windows), path = "device.rs")]
#[cfg_attr(not(any(target_os = "macos", windows)), path = "player.rs")]
mod output;
mod synth;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use game::{Message, Tone, message};

use output::Output;
use synth::Synth;

/// How long the output stays open after a tone, so that the next one starts on time.
const LINGER: Duration = Duration::from_secs(3);
/// How long a screen may wait to learn whether there is sound.
const PATIENCE: Duration = Duration::from_millis(80);

/// The way to the sound device. Its thread starts with the first use.
pub(crate) struct Speaker {
    worker: Option<Worker>,
    health: Arc<Monitor>,
    /// Until when a screen may wait for the search that `warm_up` began.
    patient_until: Instant,
}

struct Worker {
    commands: Sender<Command>,
    thread: JoinHandle<()>,
}

#[derive(Clone, Copy)]
enum Command {
    Play(Tone),
    Hush,
    WarmUp,
}

#[derive(Clone, Default)]
enum Health {
    #[default]
    Unknown,
    Working,
    Silent(Message),
}

impl Speaker {
    /// A speaker that has started nothing yet.
    pub(crate) fn new() -> Self {
        Self { worker: None, health: Arc::default(), patient_until: Instant::now() }
    }

    /// Plays `tone` in place of the one that is sounding. It never blocks.
    pub(crate) fn play(&mut self, tone: Tone) {
        if !matches!(*self.health.lock(), Health::Silent(_)) {
            self.send(Command::Play(tone));
        }
    }

    /// Fades out the tone that is sounding.
    pub(crate) fn hush(&mut self) {
        if self.worker.is_some() {
            self.send(Command::Hush);
        }
    }

    /// Opens the output in the background, trying again if it failed before.
    pub(crate) fn warm_up(&mut self) {
        let mut health = self.health.lock();
        if !matches!(*health, Health::Working) {
            *health = Health::Unknown;
            self.patient_until = Instant::now() + PATIENCE;
        }
        drop(health);
        self.send(Command::WarmUp);
    }

    /// Why there is no sound. During a search this waits a moment for the answer.
    pub(crate) fn trouble(&self) -> Option<Message> {
        let searching = |health: &mut Health| matches!(health, Health::Unknown);
        let patience = self.patient_until.saturating_duration_since(Instant::now());
        let waited =
            self.health.changed.wait_timeout_while(self.health.lock(), patience, searching);
        match &*waited.unwrap_or_else(PoisonError::into_inner).0 {
            Health::Silent(why) => Some(why.clone()),
            Health::Unknown | Health::Working => None,
        }
    }

    fn send(&mut self, command: Command) {
        if self.worker.is_none() {
            let (commands, inbox) = mpsc::channel();
            let health = Arc::clone(&self.health);
            let builder = std::thread::Builder::new().name("sound".to_owned());
            match builder.spawn(move || work(&inbox, &health)) {
                Ok(thread) => self.worker = Some(Worker { commands, thread }),
                Err(error) => self.health.set(Health::Silent(message!(
                    "Sound could not start: {error}",
                    "O som não pôde iniciar: {error}"
                ))),
            }
        }
        if let Some(worker) = &self.worker {
            _ = worker.commands.send(command);
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        if let Some(Worker { commands, thread }) = self.worker.take() {
            drop(commands);
            _ = thread.join();
        }
    }
}

/// Sleeps until there is something to play, and keeps the output open only while there is.
fn work(inbox: &Receiver<Command>, health: &Monitor) {
    let mut output = Output::default();
    for command in inbox {
        if matches!(command, Command::Hush) {
            continue;
        }
        if let Err(why) = stream(command, inbox, &mut output, health) {
            health.set(Health::Silent(why));
        }
        output.close();
    }
}

fn stream(
    first: Command,
    inbox: &Receiver<Command>,
    output: &mut Output,
    health: &Monitor,
) -> Result<(), Message> {
    let mut received = Ok(first);
    let mut last_needed = Instant::now();
    while last_needed.elapsed() < LINGER {
        match received {
            Ok(Command::Play(tone)) => output.with_synth(|synth| synth.play(tone)),
            Ok(Command::Hush) => output.with_synth(Synth::hush),
            Ok(Command::WarmUp) => last_needed = Instant::now(),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        if output.with_synth(|synth| synth.is_sounding()) {
            last_needed = Instant::now();
        }
        output.feed()?;
        if output.is_working() {
            health.set(Health::Working);
        }
        received = inbox.recv_timeout(Output::FEED_EVERY);
    }
    Ok(())
}

/// The output's health, which the sound thread sets and the screens read.
#[derive(Default)]
struct Monitor {
    health: Mutex<Health>,
    changed: Condvar,
}

impl Monitor {
    fn lock(&self) -> MutexGuard<'_, Health> {
        self.health.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn set(&self, health: Health) {
        *self.lock() = health;
        self.changed.notify_all();
    }
}
