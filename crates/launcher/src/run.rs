//! The loop: sleep until input or the next deadline, take all that is queued, draw once.

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use game::{Message, message};

use crate::app::{App, Effect, Event, Launch, Severity, Shell, Suspend};
use crate::cli::{Failure, Invocation, warn};
use crate::terminal::{self, Terminal};

/// Opens the arcade, at its menu or in a game. `complaints` are shown as notices.
pub(crate) fn interactive(
    call: Invocation,
    launch: Option<Launch>,
    complaints: Vec<Message>,
) -> Result<(), Failure> {
    let (sender, events) = mpsc::channel();
    let Invocation { games, store, settings, seeds } = call;
    let mut shell = Shell::new(games, (store, settings, seeds), terminal::size(), sender.clone());
    for complaint in complaints {
        shell.notices.warn(complaint);
    }
    if let Some(launch) = launch {
        shell.launch_now(launch)?;
    }
    let mut app = App::new(shell);
    let mut terminal = Terminal::open(&sender).inspect_err(|_| terminal::restore())?;

    // An error here means that the terminal is gone, which is one more way to quit.
    let ending = panic::catch_unwind(AssertUnwindSafe(|| play(&mut app, &mut terminal, &events)));
    save_and_wait(&mut app, &events, ending.is_ok());
    terminal::restore();
    let crashed = matches!(ending, Err(_) | Ok(Ok(Effect::Crash)));
    let failures = last_words(&app);
    let crash = crashed.then(|| {
        message!(
            "stopped by an internal error; what was saved is safe",
            "parou por um erro interno; o que foi salvo está seguro"
        )
    });
    Failure::of_all(failures.into_iter().chain(crash))
}

fn play(app: &mut App, terminal: &mut Terminal, events: &Receiver<Event>) -> io::Result<Effect> {
    loop {
        let size = terminal::size();
        app.resize(size);
        terminal.set_mouse(app.shell.settings.mouse())?;
        terminal.draw(size, |buf| app.draw(buf))?;
        app.shell.frame_shown(Instant::now());

        let first = match app.shell.deadline() {
            Some(deadline) => events.recv_timeout(deadline.duration_since(Instant::now())).ok(),
            None => events.recv().ok(),
        };
        // Collected first, so that a job that keeps publishing cannot hold back the frame.
        let queued: Vec<_> = first.into_iter().chain(events.try_iter()).collect();
        let mut queued = queued.into_iter();
        while let Some(event) = queued.next() {
            app.handle(event);
            if let Some(ending) = perform(app, terminal)? {
                queued.for_each(|event| conclude(app, event));
                return Ok(ending);
            }
        }
        app.wake(Instant::now());
    }
}

/// Does what the program asked of the terminal. Returns the effect that ends it, if any.
fn perform(app: &mut App, terminal: &mut Terminal) -> io::Result<Option<Effect>> {
    for effect in std::mem::take(&mut app.shell.effects) {
        match effect {
            Effect::Copy(text) => terminal::copy(&text)?,
            Effect::Redraw => terminal.take_over()?,
            Effect::Suspend(what) => return suspend(app, terminal, what),
            Effect::Exit | Effect::Crash => return Ok(Some(effect)),
        }
    }
    Ok(None)
}

#[cfg_attr(not(unix), expect(unused_variables, clippy::unnecessary_wraps))]
fn suspend(app: &mut App, terminal: &mut Terminal, what: Suspend) -> io::Result<Option<Effect>> {
    #[cfg(unix)]
    if what == Suspend::Process || terminal::has_job_control() {
        app.shell.prepare_to_stop();
        terminal::restore();
        return match terminal::stop(what)? {
            terminal::Woken::ToPlay => terminal.take_over().map(|()| None),
            terminal::Woken::ToEnd => Ok(Some(Effect::Exit)),
        };
    }
    app.shell.notices.tell(message!(
        "There is no shell to suspend to. Ctrl+C saves and quits.",
        "Sem um shell, não dá para suspender. Ctrl+C salva e sai."
    ));
    Ok(None)
}

/// Comes before the terminal is put back, which can fail in any way once the window has closed.
/// After a panic on this thread the game cannot be trusted, and its last autosave stands.
fn save_and_wait(app: &mut App, events: &Receiver<Event>, game_is_sound: bool) {
    app.shell.notices.dismiss();
    if game_is_sound {
        app.handle(Event::Quit);
    }
    app.shell.writer.flush();
    for event in events.try_iter() {
        conclude(app, event);
    }
}

/// Says the warnings that came too late to be read on the screen, and returns such failures.
fn last_words(app: &App) -> Vec<Message> {
    let mut failures = Vec::new();
    for problem in app.shell.notices.problems() {
        match problem.severity {
            Severity::Warning => warn(&problem.message, app.shell.settings.lang()),
            Severity::Failure => failures.push(problem.message.clone()),
        }
    }
    failures
}

/// Takes the outcome of a write, and nothing else: the program is ending.
fn conclude(app: &mut App, event: Event) {
    if let Event::Done(then) = event {
        then(&mut app.shell);
    }
}
