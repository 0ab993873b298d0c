//! Running a world: a frame at a time, for a number of generations, or straight to one.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use game::{Alarm, Explain, Job, Standing, Text, Worker};
use life_engine::{Behaviour, StepError};

use super::canvas::Canvas;
use super::context::Context;
use super::dialog::Count;
use super::edge::EdgeWatch;
use super::medals::Medals;
use super::wording::{sentence, tell};
use crate::keys::RunAction;
use crate::rules::{
    Batch, Change, Computer, Memory, Report, Revision, Source, Speed, Version, Watcher,
};

/// The next frame is due.
const FRAME: Alarm = Alarm(0);
/// A batch is taking long, and the player should see how far it has come.
const PEEK: Alarm = Alarm(1);
const PATIENCE: Duration = Duration::from_millis(200);
const NOTHING_TO_RUN: Text = Text::new(
    "Nothing is alive: draw with {toggle-cell}, or press {patterns}",
    "Nada está vivo: desenhe com {toggle-cell}, ou aperte {patterns}",
);
const EDITS_DROPPED: Text = Text::new(
    "Later edits and rule changes were dropped: {undo} brings them back",
    "As mudanças feitas depois foram descartadas: {undo} traz tudo de volta",
);

/// What runs a canvas's world.
pub(crate) struct Runner {
    /// A cancelled job hands it on to the next with all that it learnt.
    computer: Arc<Mutex<Computer>>,
    run: Option<Run>,
    pub(crate) speed: Speed,
    pub(super) memory: Memory,
    /// The last counted run, which the next is offered again.
    last_count: Option<Count>,
    has_ever_run: bool,
    /// Whether the last run was started by a step back.
    is_going_back: bool,
    medals: Medals,
    pub(super) edge: EdgeWatch,
}

/// A run in progress, made of batches that each end in a frame.
struct Run {
    plan: Plan,
    pending: Option<Pending>,
    is_due: bool,
    /// The revision whose world undo holds, so that it takes the run back at once.
    marked: Option<Revision>,
}

#[derive(Clone, Copy)]
enum Plan {
    /// At the chosen speed, until stopped.
    Free,
    /// A step for each press of a key; presses can come faster than a large world steps.
    Steps { to: u64 },
    /// Every generation up to one, at an interval.
    Counted { from: u64, to: u64, interval: Duration },
    /// Straight to a generation.
    Jump { from: u64, to: u64 },
}

/// A batch being computed. Dropping it cancels the work.
struct Pending {
    job: Job<Report>,
    /// The revision that it started from: an edit makes it stale.
    revision: Revision,
    wants_a_look: Arc<AtomicBool>,
    /// When it was last asked for a world on the way.
    peeked: Option<Duration>,
}

impl Runner {
    pub(super) fn new(memory: Memory) -> Self {
        let (computer, speed) = (Arc::default(), Speed::default());
        Self {
            computer,
            run: None,
            speed,
            memory,
            last_count: None,
            has_ever_run: false,
            is_going_back: false,
            medals: Medals::default(),
            edge: EdgeWatch::default(),
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.run.is_some()
    }

    /// Whether the next frame is long in coming.
    pub(super) fn is_slow(&self) -> bool {
        self.pending().is_some_and(|pending| pending.peeked.is_some())
    }

    /// Whether the world is on its way to a generation, which Esc gives up.
    pub(super) fn has_goal(&self) -> bool {
        let is_stepping = matches!(self.run, Some(Run { plan: Plan::Steps { .. }, .. }));
        self.journey().is_some() || (is_stepping && self.is_slow())
    }

    /// The first and last generation of a counted run or a jump.
    pub(crate) fn journey(&self) -> Option<(u64, u64)> {
        match self.run.as_ref()?.plan {
            Plan::Counted { from, to, .. } | Plan::Jump { from, to } => Some((from, to)),
            Plan::Free | Plan::Steps { .. } => None,
        }
    }

    pub(super) fn last_count(&self) -> Option<Count> {
        self.last_count
    }

    pub(super) fn act(&mut self, action: RunAction, canvas: &mut Canvas, cx: &mut Context) {
        match action {
            RunAction::Toggle if self.is_running() => self.stop(cx),
            RunAction::Toggle if canvas.world().cells().is_empty() => {
                cx.notify(cx.keys().message(NOTHING_TO_RUN));
            }
            RunAction::Toggle => self.start(Plan::Free, None, canvas, cx),
            RunAction::Next => {
                if let Some(Run { plan: Plan::Steps { to }, .. }) = &mut self.run {
                    *to = to.saturating_add(self.speed.step());
                } else {
                    let to = canvas.world().generation().saturating_add(self.speed.step());
                    self.start(Plan::Steps { to }, None, canvas, cx);
                }
            }
            RunAction::Speed(rungs) => {
                self.speed = self.speed.changed(rungs);
                if let Some(run @ Run { plan: Plan::Free, .. }) = &mut self.run {
                    (run.pending, run.is_due) = (None, false);
                    cx.keep_pace(FRAME, self.speed.interval());
                }
            }
            RunAction::BackToStart => {
                self.rewind(None, canvas, cx);
                canvas.find_pattern(cx.area());
            }
            RunAction::Back => {
                // Keys can come faster than the way back is computed.
                let generation = match self.run {
                    Some(Run { plan: Plan::Jump { to, .. }, .. }) if self.is_going_back => to,
                    _ => canvas.world().generation(),
                };
                let start = canvas.document.present().start.generation();
                if generation > start {
                    self.go_to(generation.saturating_sub(self.speed.step()).max(start), canvas, cx);
                    self.is_going_back = true;
                } else {
                    cx.notify(Text::new("This is the start", "Este é o começo"));
                }
            }
        }
    }

    /// Starts a run that the player did not ask for, and so is no reason to save.
    pub(super) fn show_off(&mut self, cx: &mut Context) {
        self.has_ever_run = true;
        self.run = Some(Run { plan: Plan::Free, pending: None, is_due: false, marked: None });
        cx.keep_pace(FRAME, self.speed.interval());
    }

    pub(super) fn run_counted(&mut self, count: Count, canvas: &mut Canvas, cx: &mut Context) {
        self.last_count = Some(count);
        let from = canvas.world().generation();
        let to = from.saturating_add(count.generations);
        let interval = Duration::from_millis(count.interval);
        self.start(Plan::Counted { from, to, interval }, None, canvas, cx);
    }

    /// Goes to a generation. An earlier one is computed again from the start.
    pub(super) fn go_to(&mut self, to: u64, canvas: &mut Canvas, cx: &mut Context) {
        self.stop(cx);
        let marked = (to < canvas.world().generation()).then(|| {
            self.rewind(Some(to), canvas, cx);
            canvas.document.revision()
        });
        let from = canvas.world().generation();
        if to > from {
            self.start(Plan::Jump { from, to }, marked, canvas, cx);
        }
    }

    /// Stops at the world on show, which is then worth saving soon unless it is a single step on.
    pub(super) fn stop(&mut self, cx: &mut Context) {
        let Some(run) = self.run.take() else { return };
        if run.marked.is_some() && !matches!(run.plan, Plan::Steps { .. }) {
            cx.touch();
        }
        cx.cancel_alarm(FRAME);
        cx.cancel_alarm(PEEK);
    }

    pub(super) fn wake(&mut self, alarm: Alarm, canvas: &mut Canvas, cx: &mut Context) {
        let Some(run) = &mut self.run else { return };
        if alarm == FRAME {
            run.is_due = true;
            self.advance(canvas, cx);
        } else if let (PEEK, Some(pending)) = (alarm, &mut run.pending) {
            pending.peeked = Some(cx.now());
            pending.wants_a_look.store(true, Ordering::Relaxed);
        }
    }

    /// Starts the next batch, if its time has come and the last has ended.
    pub(super) fn advance(&mut self, canvas: &mut Canvas, cx: &mut Context) {
        let Some(run) = self.run.as_mut().filter(|run| run.is_due && run.pending.is_none()) else {
            return;
        };
        let world = canvas.world().clone();
        let (generations, interval) = match run.plan {
            Plan::Free => (self.speed.generations(), Some(self.speed.interval())),
            Plan::Steps { to } => {
                (to.saturating_sub(world.generation()).clamp(1, self.speed.step()), None)
            }
            Plan::Counted { interval, .. } => (1, Some(interval)),
            Plan::Jump { to, .. } => (to.saturating_sub(world.generation()), None),
        };
        if let Some(interval) = interval {
            run.is_due = false;
            // A counted run shows every step, however slow the terminal.
            match run.plan {
                Plan::Free => cx.keep_pace(FRAME, interval),
                _ => cx.wake_after(FRAME, interval),
            }
        }
        let batch = Batch { world, generations, memory: self.memory };
        let at_once = || Some(self.computer.try_lock().ok()?.compute(&batch));
        if let Some(report) = batch.is_quick().then(at_once).flatten() {
            self.arrive(report, canvas, cx);
        } else {
            let (computer, revision) = (Arc::clone(&self.computer), canvas.document.revision());
            run.pending = Some(Pending::spawn(batch, computer, revision, cx));
            cx.keep_pace(PEEK, PATIENCE);
        }
    }

    /// Takes what the batch being computed has to show.
    pub(super) fn collect(&mut self, canvas: &mut Canvas, cx: &mut Context) {
        if let Some(report) = self.pending().and_then(|pending| pending.job.take()) {
            self.arrive(report, canvas, cx);
        }
    }

    /// Starts the batch being computed again if the world was edited under it.
    pub(super) fn catch_up(&mut self, revision: Revision, cx: &mut Context) {
        if self.pending().is_some_and(|pending| pending.revision != revision) {
            self.drop_batch(cx);
        }
    }

    /// Forgets the batch being computed; the next [`Runner::advance`] starts it again.
    pub(super) fn drop_batch(&mut self, cx: &mut Context) {
        if let Some(run) = &mut self.run
            && run.pending.take().is_some()
        {
            run.is_due = true;
            cx.keep_pace(FRAME, Duration::ZERO);
        }
    }

    fn pending(&self) -> Option<&Pending> {
        self.run.as_ref()?.pending.as_ref()
    }

    /// Goes back to the last edit if generation `to` follows from it, and else to the start.
    fn rewind(&mut self, to: Option<u64>, canvas: &mut Canvas, cx: &mut Context) {
        self.stop(cx);
        let Version { start, last_edit, .. } = canvas.document.present();
        let change = if to.is_some_and(|to| to >= last_edit.generation()) {
            Change::new(last_edit.clone(), Source::Rearranged)
        } else {
            if last_edit.generation() > start.generation() {
                tell(EDITS_DROPPED, cx);
            }
            Change::new(start.clone(), Source::Rearranged)
        };
        canvas.commit(change, cx);
    }

    fn start(
        &mut self,
        plan: Plan,
        marked: Option<Revision>,
        canvas: &mut Canvas,
        cx: &mut Context,
    ) {
        self.stop(cx);
        self.is_going_back = false;
        canvas.cursor.drop_placed_selection();
        self.run = Some(Run { plan, pending: None, is_due: true, marked });
        self.advance(canvas, cx);
    }

    fn arrive(&mut self, report: Report, canvas: &mut Canvas, cx: &mut Context) {
        let Report { world, behaviour, end } = report;
        let Some(run) = &mut self.run else { return };
        let generation = world.generation();
        if generation != canvas.world().generation() {
            let revision = Some(canvas.document.revision());
            if run.marked != revision || matches!(run.plan, Plan::Steps { .. }) {
                canvas.document.mark(canvas.cursor.selection());
                run.marked = revision;
            }
            self.edge.observe(&canvas.document, &world, cx);
            canvas.document.advance(world, behaviour);
            canvas.follow(cx.area());
            self.medals.observe(&canvas.document, cx);
            // A file that has run is no longer only looked at, nor a saved world as it was saved.
            let is_as_saved =
                cx.env().title.as_ref().is_some_and(|it| it.standing == Standing::Saved);
            if !std::mem::replace(&mut self.has_ever_run, true) || is_as_saved {
                cx.touch();
            }
        }
        let is_over = match run.plan {
            Plan::Free => matches!(behaviour, Some(Behaviour::DiedOut | Behaviour::StillLife)),
            Plan::Steps { to } | Plan::Counted { to, .. } | Plan::Jump { to, .. } => {
                generation >= to
            }
        };
        match end {
            None => {
                // Looking takes at most a fifth of the time.
                let asked = run.pending.as_ref().and_then(|pending| pending.peeked);
                let took = asked.map(|asked| cx.now().saturating_sub(asked)).unwrap_or_default();
                cx.keep_pace(PEEK, (took * 4).clamp(PATIENCE, PATIENCE * 10));
            }
            Some(Ok(())) if !is_over => {
                run.pending = None;
                cx.cancel_alarm(PEEK);
                self.advance(canvas, cx);
            }
            Some(Ok(()) | Err(StepError::Cancelled)) => self.stop(cx),
            Some(Err(error)) => {
                self.stop(cx);
                cx.notify(sentence(&error.explain()));
            }
        }
    }
}

impl Pending {
    fn spawn(
        batch: Batch,
        computer: Arc<Mutex<Computer>>,
        revision: Revision,
        cx: &mut Context,
    ) -> Self {
        let wants_a_look = Arc::new(AtomicBool::new(false));
        let asked = Arc::clone(&wants_a_look);
        let job = cx.spawn(move |worker| {
            let mut computer = computer.lock().unwrap_or_else(PoisonError::into_inner);
            computer.compute_for(batch, &(worker, &*asked))
        });
        Self { job, revision, wants_a_look, peeked: None }
    }
}

/// A job's worker, and the flag by which the game asks it for a look.
impl Watcher for (&Worker<Report>, &AtomicBool) {
    fn has_left(&self) -> bool {
        self.0.is_cancelled()
    }

    fn wants_a_look(&self) -> bool {
        self.1.swap(false, Ordering::Relaxed)
    }

    fn show(&self, report: Report) {
        self.0.publish(report);
    }
}
