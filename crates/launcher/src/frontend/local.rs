//! The front end for the process's own terminal.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use game::command::Failure;
use game::{Device, Message, message};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use server::{Painted, Preferences};
use terminal::{Canvas, Terminal};

use super::run::{self, Ending, Event, FrontEnd};
use crate::app::{self, App, Capabilities, Mailbox, Request, Severity};
use crate::commands::warn;
use crate::launch::{Launch, Seeds};
use crate::profile::Profile;
use crate::tty::{self, Clipboard, Suspend};

/// How long a program that was told to end waits for a terminal that does not read.
const LAST_WAIT: Duration = Duration::from_secs(1);

/// How long keys and signals wait for the first frame, which their threads would delay by a tenth.
const HEAD_START: Duration = Duration::from_millis(10);

type Run = run::Run<tty::Event>;

/// Opens the arcade at its menu, or in a game with the settings that the command line gave flags
/// for. `complaints` are shown as notices.
pub(crate) fn interactive(
    (profile, seeds): (Profile, Seeds),
    launch: Option<(Launch, Vec<&'static str>)>,
    complaints: Vec<Message>,
) -> Result<(), Failure> {
    let local = Local::open(|mailbox| {
        let mut app =
            App::new(profile, seeds, Capabilities::local(), tty::window().size(), mailbox);
        app.notices.warn_all(complaints);
        if let Some((launch, flags)) = launch {
            app.launch_now(launch, flags)?;
        }
        Ok(app)
    })?;
    local.play()
}

/// An app that has the terminal.
pub(super) struct Local {
    run: Run,
    tty: Tty,
}

struct Tty {
    terminal: Terminal,
    clipboard: Clipboard,
    canvas: Option<Canvas>,
    /// What to suspend, once the events that are queued have been taken.
    stop: Option<Suspend>,
    /// Until the first frame is drawn, or this time.
    unheard: Option<(Instant, tty::Listen)>,
}

impl Local {
    /// The terminal is taken only once there is an app.
    pub(super) fn open(
        app: impl FnOnce(&Mailbox) -> Result<App, Failure>,
    ) -> Result<Self, Failure> {
        let (sender, events) = mpsc::channel();
        let run = Run::new(app(&Event::mailbox(sender.clone()))?, events);
        // A player who has switched ASCII off knows better than the locale.
        let legacy = tty::legacy_encoding().filter(|_| run.app.look().ascii);
        let (terminal, listen) =
            tty::open(legacy, move |event| _ = sender.send(Event::Own(event)))?;
        Ok(Self {
            run,
            tty: Tty {
                terminal,
                clipboard: Clipboard::default(),
                canvas: None,
                stop: None,
                unheard: Some((Instant::now() + HEAD_START, listen)),
            },
        })
    }

    /// The save comes before the terminal, which can fail in any way once the window has closed.
    pub(super) fn play(self) -> Result<(), Failure> {
        let Self { mut run, mut tty } = self;
        run.play(&mut tty);
        let mut late = tty.restore(&mut run);
        late.extend(run.events.try_iter());
        for event in late {
            run.take(event, &mut tty);
        }
        let (warnings, mut failures): (Vec<_>, Vec<_>) = [Severity::Warning, Severity::Failure]
            .map(|kind| run.app.notices.problems(kind))
            .into();
        failures.extend((run.ending == Some(Ending::Crash)).then(|| {
            message!(
                "stopped by an internal error; what was saved is safe",
                "parou por um erro interno; o que já estava salvo não se perdeu"
            )
        }));
        if !tty.terminal.is_ready() {
            // Printing would wait for it too.
            return if failures.is_empty() { Ok(()) } else { Err(Failure::Failed(Vec::new())) };
        }
        // These came too late to be read on the screen.
        for warning in &warnings {
            warn(warning, run.app.lang());
        }
        if failures.is_empty() { Ok(()) } else { Err(Failure::Failed(failures)) }
    }
}

impl FrontEnd for Tty {
    type Event = tty::Event;

    fn is_ready(&self) -> bool {
        self.terminal.is_ready()
    }

    fn canvas(
        &mut self,
        Preferences { look, graphics, mouse, mode }: Preferences,
    ) -> (Size, Device) {
        self.terminal.enter(mode);
        tty::set_mouse(&mut self.terminal, mouse);
        let canvas = self.canvas.insert(self.terminal.canvas(tty::window(), graphics, look));
        (canvas.size, canvas.device)
    }

    fn draw(&mut self, paint: &mut dyn FnMut(&mut Buffer) -> Painted) -> bool {
        if let Some(canvas) = self.canvas.take() {
            self.terminal.draw(&canvas, |buf| paint(buf).drawn);
        }
        self.listen();
        self.terminal.is_ready()
    }

    fn take(&mut self, event: tty::Event, run: &mut Run) {
        match event {
            tty::Event::Report(report) => return run.react(self.terminal.take(report)),
            tty::Event::Quit => run.end(Ending::Forced),
            tty::Event::Crash => run.end(Ending::Crash),
            _ if run.ending.is_some() => {}
            tty::Event::Input(input, at) => run.handle(app::Event::Input(input, at)),
            tty::Event::Resize => self.terminal.note_resize(),
            tty::Event::Continue => self.take_again(run),
            tty::Event::Suspend(what) => self.stop = Some(what),
        }
        run.is_stale = true;
    }

    fn serve(&mut self, request: Request, run: &mut Run) {
        match request {
            Request::Copy(text) => self.copy(text, run),
            Request::Suspend => self.stop = Some(Suspend::Job),
            Request::Exit => run.end(Ending::Chosen),
            // The app has the speaker and the disk.
            Request::Sound(_) | Request::Upload(_) | Request::Download(_) => {}
        }
    }

    fn deadline(&self, _: &Run) -> Option<Instant> {
        self.unheard.as_ref().map(|(until, _)| *until)
    }

    fn settle(&mut self, run: &mut Run) {
        if self.deadline(run).is_some_and(|until| until <= Instant::now()) {
            self.listen();
        }
        if let Some(what) = self.stop.take().filter(|_| run.ending.is_none()) {
            self.suspend(what, run);
        }
    }
}

impl Tty {
    fn listen(&mut self) {
        self.unheard.take().into_iter().for_each(|(_, listen)| listen());
    }

    /// The terminal comes last: what it holds outlives the program.
    fn copy(&mut self, text: String, run: &mut Run) {
        let is_known = self.terminal.has_clipboard() || self.clipboard.copy(text.clone());
        self.terminal.copy(text);
        run.note_copied(is_known);
    }

    #[cfg_attr(not(unix), expect(unused_variables))]
    fn suspend(&mut self, what: Suspend, run: &mut Run) {
        run.is_stale = true;
        #[cfg(unix)]
        if what == Suspend::Process || tty::has_job_control() {
            run.app.prepare_to_stop();
            let postponed = self.restore(run);
            if run.ending.is_none() {
                match tty::stop(what) {
                    Ok(tty::Woken::ToPlay) => self.take_again(run),
                    Ok(tty::Woken::ToEnd) | Err(_) => run.end(Ending::Forced),
                }
            }
            return postponed.into_iter().for_each(|event| run.take(event, self));
        }
        run.app.refuse_to_suspend();
    }

    fn take_again(&mut self, run: &mut Run) {
        match tty::take() {
            Ok(()) => self.terminal.note_suspended(),
            Err(_) => run.end(Ending::Forced),
        }
    }

    /// Waits for a slow terminal for as long as it takes, unless the program is told to end.
    /// Returns the events that came meanwhile, any of which would set the game going again.
    fn restore(&mut self, run: &mut Run) -> Vec<Event<tty::Event>> {
        self.listen();
        if tty::is_taken() {
            self.terminal.leave();
        }
        let (mut deadline, mut postponed) = (None, Vec::new());
        while !self.terminal.is_ready() {
            if run.ending >= Some(Ending::Forced) {
                deadline.get_or_insert_with(|| Instant::now() + LAST_WAIT);
            }
            match run.next_event(deadline) {
                Some(Event::Own(tty::Event::Report(report))) => _ = self.terminal.take(report),
                Some(Event::Own(tty::Event::Quit)) => run.end(Ending::Forced),
                Some(event) => postponed.push(event),
                None => break,
            }
        }
        tty::release();
        postponed
    }
}
