//! The loop of every front end: sleep until an event or the next deadline, take all that is queued,
//! draw once.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{Receiver, Sender};
use std::time::Instant;

use game::Device;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use server::{Painted, Preferences};
use terminal::Reaction;

use crate::app::{self, App, Copied, Mailbox, Request};

/// What differs between the process's own terminal and a visitor's link.
pub(super) trait FrontEnd {
    /// Its own events.
    type Event;

    /// Whether a frame can be drawn now. A slow display gets fewer.
    fn is_ready(&self) -> bool;

    fn canvas(&mut self, preferences: Preferences) -> (Size, Device);

    /// Draws on the last canvas, and says whether the frame is on show already.
    fn draw(&mut self, paint: &mut dyn FnMut(&mut Buffer) -> Painted) -> bool;

    fn take(&mut self, event: Self::Event, run: &mut Run<Self::Event>);

    fn serve(&mut self, request: Request, run: &mut Run<Self::Event>);

    /// Does what had to wait until the queued events were taken.
    fn settle(&mut self, run: &mut Run<Self::Event>);

    /// When it has to be woken without an event.
    fn deadline(&self, _run: &Run<Self::Event>) -> Option<Instant> {
        None
    }
}

/// Everything that can wake the loop. All of it comes through one channel.
pub(super) enum Event<Own> {
    App(app::Event),
    Own(Own),
}

impl<Own: Send + 'static> Event<Own> {
    pub(super) fn mailbox(sender: Sender<Self>) -> Mailbox {
        Mailbox::new(move |event| _ = sender.send(Self::App(event)))
    }
}

/// Why a run ends, the least pressing first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Ending {
    Chosen,
    /// From outside, or because the display is gone.
    Forced,
    Crash,
}

pub(super) struct Run<Own> {
    pub(super) app: App,
    pub(super) events: Receiver<Event<Own>>,
    /// Whether the frame drawn last no longer shows the app's state.
    pub(super) is_stale: bool,
    pub(super) ending: Option<Ending>,
}

impl<Own> Run<Own> {
    pub(super) fn new(mut app: App, events: Receiver<Event<Own>>) -> Self {
        app.wake(Instant::now());
        Self { app, events, is_stale: true, ending: None }
    }

    /// Plays to the end, and saves. After a panic on this thread the game cannot be trusted, and its
    /// last autosave stands.
    pub(super) fn play(&mut self, front: &mut impl FrontEnd<Event = Own>) {
        let playing = AssertUnwindSafe(|| {
            while self.ending.is_none() {
                self.turn(front);
            }
            self.app.notices.dismiss();
            self.app.end_game();
        });
        if panic::catch_unwind(playing).is_err() {
            self.end(Ending::Crash);
        }
        self.app.flush();
    }

    fn turn(&mut self, front: &mut impl FrontEnd<Event = Own>) {
        self.draw(front);
        let first =
            self.next_event(self.app.deadline().into_iter().chain(front.deadline(self)).min());
        // Collected first, so that a job that keeps publishing cannot hold back the frame.
        let queued: Vec<_> = first.into_iter().chain(self.events.try_iter()).collect();
        let is_due = self.app.deadline().is_some_and(|deadline| deadline <= Instant::now());
        for event in queued {
            self.take(event, front);
        }
        if is_due && self.ending.is_none() {
            self.is_stale = true;
            self.app.wake(Instant::now());
        }
        for request in self.app.take_requests() {
            front.serve(request, self);
        }
        front.settle(self);
    }

    pub(super) fn next_event(&self, deadline: Option<Instant>) -> Option<Event<Own>> {
        match deadline {
            Some(deadline) => {
                self.events.recv_timeout(deadline.duration_since(Instant::now())).ok()
            }
            None => self.events.recv().ok(),
        }
    }

    fn draw(&mut self, front: &mut impl FrontEnd) {
        if !self.is_stale || !front.is_ready() {
            return;
        }
        let app = &mut self.app;
        let (size, device) = front.canvas(Preferences {
            look: app.look(),
            graphics: app.graphics(),
            mouse: app.uses_mouse(),
            mode: app.mode(),
        });
        app.resize(size, device);
        if app.is_between_screens() {
            return;
        }
        self.is_stale = false;
        let mut paint = |buf: &mut Buffer| {
            let drawn = app.draw(buf);
            Painted { drawn, hints: app.hints(), is_typing: app.is_typing(), touch: app.touch() }
        };
        if front.draw(&mut paint) {
            app.frame_shown(Instant::now());
        }
    }

    pub(super) fn take(&mut self, event: Event<Own>, front: &mut impl FrontEnd<Event = Own>) {
        match event {
            Event::Own(event) => front.take(event, self),
            Event::App(app::Event::Panic) => self.end(Ending::Crash),
            Event::App(event) => self.handle(event),
        }
    }

    /// Once the run is ending, only the outcomes of writes count.
    pub(super) fn handle(&mut self, event: app::Event) {
        match event {
            _ if self.ending.is_none() => self.app.handle(event),
            app::Event::Written(written) => self.app.take_written(written),
            _ => {}
        }
        self.is_stale = true;
    }

    pub(super) fn react(&mut self, Reaction { shown_at, needs_frame }: Reaction) {
        if let Some(at) = shown_at.filter(|_| self.ending.is_none()) {
            self.app.frame_shown(at);
        }
        self.is_stale |= needs_frame;
    }

    pub(super) fn note_copied(&mut self, is_known: bool) {
        self.app.note_copied(if is_known { Copied::Surely } else { Copied::Perhaps });
        self.is_stale = true;
    }

    pub(super) fn end(&mut self, ending: Ending) {
        self.ending = self.ending.max(Some(ending));
    }
}
