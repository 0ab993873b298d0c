//! Plays the games' tones. Nothing here prints, and nothing runs while all is quiet.

#[cfg_attr(any(target_os = "macos", windows), path = "device.rs")]
#[cfg_attr(not(any(target_os = "macos", windows)), path = "player.rs")]
mod output;
mod synth;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use game::{Message, Tone, message};

use output::Output;
use synth::Synth;

/// How long the output stays open after a tone, so that the next one starts on time.
const LINGER: Duration = Duration::from_secs(3);

/// How long after a failure no tone tries again. Headphones may have been plugged back in by then.
const RETRY: Duration = Duration::from_secs(5);

/// The way to the sound device. Its thread starts with the first use.
pub(crate) struct Speaker {
    worker: Option<Worker>,
    trouble: Arc<Trouble>,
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

impl Speaker {
    /// A speaker that has started nothing yet. Its thread calls `on_trouble` when sound fails.
    pub(crate) fn new(on_trouble: impl Fn() + Send + Sync + 'static) -> Self {
        let trouble = Trouble { why: Mutex::default(), announce: Box::new(on_trouble) };
        Self { worker: None, trouble: Arc::new(trouble) }
    }

    /// Plays `tone` in place of the one that is sounding. It never blocks.
    pub(crate) fn play(&mut self, tone: Tone) {
        if self.trouble.why().as_ref().is_none_or(|(_, since)| since.elapsed() >= RETRY) {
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
        *self.trouble.why() = None;
        self.send(Command::WarmUp);
    }

    /// Why there is no sound, as far as is known.
    pub(crate) fn trouble(&self) -> Option<Message> {
        self.trouble.why().as_ref().map(|(why, _)| why.clone())
    }

    fn send(&mut self, command: Command) {
        if self.worker.is_none() {
            let (commands, inbox) = mpsc::channel();
            let trouble = Arc::clone(&self.trouble);
            let builder = std::thread::Builder::new().name("sound".to_owned());
            match builder.spawn(move || work(&inbox, &trouble)) {
                Ok(thread) => self.worker = Some(Worker { commands, thread }),
                Err(error) => self.trouble.report(message!(
                    "Sound could not start: {error}",
                    "Falha ao iniciar o som: {error}"
                )),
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
fn work(inbox: &Receiver<Command>, trouble: &Trouble) {
    let mut output = Output::default();
    for command in inbox {
        if matches!(command, Command::Hush) {
            continue;
        }
        match stream(command, inbox, &mut output) {
            Ok(()) => *trouble.why() = None,
            Err(why) => trouble.report(why),
        }
        output.close();
    }
}

fn stream(first: Command, inbox: &Receiver<Command>, output: &mut Output) -> Result<(), Message> {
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
        received = inbox.recv_timeout(Output::FEED_EVERY);
    }
    Ok(())
}

/// Why there is no sound, which the sound thread finds out and the screens read.
struct Trouble {
    why: Mutex<Option<(Message, Instant)>>,
    announce: Box<dyn Fn() + Send + Sync>,
}

impl Trouble {
    fn why(&self) -> MutexGuard<'_, Option<(Message, Instant)>> {
        self.why.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn report(&self, why: Message) {
        *self.why() = Some((why, Instant::now()));
        (self.announce)();
    }
}
