//! Running a world: a frame at a time, for a number of generations, or straight to one.

use std::time::Duration;

use game::{Alarm, Context, message};
use life_engine::{Behaviour, StepError};

use super::Editor;
use crate::Explain;
use crate::action::RunAction;
use crate::dialog::Count;
use crate::stepping::{Leg, Report, Underway};
use crate::view::wording::sentence;

/// The next frame is due.
const FRAME: Alarm = Alarm(0);
/// A leg is taking long, and the player should see how far it has come.
const PEEK: Alarm = Alarm(1);
const PATIENCE: Duration = Duration::from_millis(200);

/// A run in progress, made of legs that each end in a frame.
pub(super) struct Run {
    pub(super) plan: Plan,
    leg: Option<Underway>,
    is_due: bool,
    /// Whether undo holds the world from before the run, so that it takes the run back at once.
    is_recorded: bool,
    /// When the present leg was last asked for a world on the way.
    pub(super) peeked: Option<Duration>,
}

#[derive(Clone, Copy)]
pub(super) enum Plan {
    /// At the chosen speed, until stopped.
    Free,
    /// A generation for each press of a key; presses can come faster than a large world steps.
    Steps { to: u64 },
    /// Every generation up to one, at an interval.
    Counted { from: u64, to: u64, interval: Duration },
    /// Straight to a generation.
    Jump { from: u64, to: u64 },
}

impl Plan {
    fn goal(self) -> Option<u64> {
        match self {
            Self::Free => None,
            Self::Steps { to } | Self::Counted { to, .. } | Self::Jump { to, .. } => Some(to),
        }
    }
}

impl Editor {
    pub(super) fn control_run(&mut self, action: RunAction, cx: &mut Context) {
        match action {
            RunAction::Toggle if self.run.is_some() => self.stop(cx),
            RunAction::Toggle if self.world().cells().is_empty() => cx.notify(message!(
                "Nothing is alive: draw with Enter, or press p",
                "Nada está vivo: desenhe com Enter, ou aperte p"
            )),
            RunAction::Toggle => self.start(Plan::Free, cx),
            RunAction::Next => match &mut self.run {
                Some(Run { plan: Plan::Steps { to }, .. }) => *to = to.saturating_add(1),
                _ => self.start(Plan::Steps { to: self.generation_after(1) }, cx),
            },
            RunAction::Speed(rungs) => {
                self.speed = self.speed.changed(rungs);
                if let Some(run @ Run { plan: Plan::Free, .. }) = &mut self.run {
                    (run.leg, run.peeked, run.is_due) = (None, None, false);
                    cx.wake_after(FRAME, self.speed.interval());
                }
            }
            RunAction::BackToStart => {
                self.stop(cx);
                self.commit(self.state.start.clone(), cx);
                self.bring_pattern_into_view(cx.area());
            }
        }
    }

    pub(super) fn run_counted(&mut self, count: Count, cx: &mut Context) {
        self.count = Some(count);
        let (from, to) = (self.world().generation(), self.generation_after(count.generations));
        let interval = Duration::from_millis(count.interval);
        self.start(Plan::Counted { from, to, interval }, cx);
    }

    /// Goes to a generation. An earlier one is computed again from the start.
    pub(super) fn go_to(&mut self, to: u64, cx: &mut Context) {
        self.stop(cx);
        let is_earlier = to < self.world().generation();
        if is_earlier {
            self.commit(self.state.start.clone(), cx);
        }
        let from = self.world().generation();
        if to > from {
            self.run = Some(Run { is_recorded: is_earlier, ..Run::new(Plan::Jump { from, to }) });
            self.advance(cx);
        }
    }

    /// Whether the world is on its way to a generation, which Esc gives up.
    pub(super) fn has_goal(&self) -> bool {
        self.run.as_ref().is_some_and(|run| match run.plan {
            Plan::Free => false,
            Plan::Steps { .. } => run.peeked.is_some(),
            Plan::Counted { .. } | Plan::Jump { .. } => true,
        })
    }

    /// Stops at the world on show.
    pub(super) fn stop(&mut self, cx: &mut Context) {
        self.run = None;
        cx.cancel_alarm(FRAME);
        cx.cancel_alarm(PEEK);
    }

    fn start(&mut self, plan: Plan, cx: &mut Context) {
        self.stop(cx);
        self.run = Some(Run::new(plan));
        self.advance(cx);
    }

    fn generation_after(&self, generations: u64) -> u64 {
        self.world().generation().saturating_add(generations)
    }

    pub(super) fn wake(&mut self, alarm: Alarm, cx: &mut Context) {
        let Some(run) = &mut self.run else { return };
        if alarm == FRAME {
            run.is_due = true;
            self.advance(cx);
        } else if let Some(leg) = &run.leg {
            run.peeked = Some(cx.now());
            leg.peek();
        }
    }

    /// Starts the next leg, if its time has come and the last has ended.
    pub(super) fn advance(&mut self, cx: &mut Context) {
        let Some(run) = self.run.as_mut().filter(|run| run.is_due && run.leg.is_none()) else {
            return;
        };
        let world = self.state.world.clone();
        let (generations, interval) = match run.plan {
            Plan::Free => (self.speed.generations(), Some(self.speed.interval())),
            Plan::Steps { .. } => (1, None),
            Plan::Counted { interval, .. } => (1, Some(interval)),
            Plan::Jump { to, .. } => (to.saturating_sub(world.generation()), None),
        };
        if let Some(interval) = interval {
            run.is_due = false;
            cx.wake_after(FRAME, interval);
        }
        let leg = Leg { world, generations, allowance: self.settings.allowance() };
        if let Some(report) = self.engine.try_now(&leg) {
            self.arrive(report, cx);
        } else {
            run.leg = Some(self.engine.spawn(leg, cx));
            cx.wake_after(PEEK, PATIENCE);
        }
    }

    pub(super) fn collect_leg(&mut self, cx: &mut Context) {
        if let Some(report) = self.run.as_ref().and_then(|run| run.leg.as_ref()?.take()) {
            self.arrive(report, cx);
        }
    }

    /// Forgets the leg being computed; the next [`Editor::advance`] starts it again.
    pub(super) fn abandon_leg(&mut self, cx: &mut Context) {
        if let Some(run) = &mut self.run
            && run.leg.take().is_some()
        {
            (run.peeked, run.is_due) = (None, true);
            cx.wake_after(FRAME, Duration::ZERO);
        }
    }

    pub(super) fn run_on_from_edit(&mut self, cx: &mut Context) {
        self.abandon_leg(cx);
        if let Some(run) = &mut self.run {
            run.is_recorded = false;
        }
    }

    fn arrive(&mut self, Report { world, behaviour, end }: Report, cx: &mut Context) {
        let Some(mut run) = self.run.take() else { return };
        if world.generation() != self.world().generation() {
            if !run.is_recorded {
                self.history.record(self.state.clone(), self.world().cells().memory());
            }
            run.is_recorded = !matches!(run.plan, Plan::Steps { .. });
            self.graph.record(&world);
            (self.state.world, self.behaviour) = (world, behaviour);
            self.follow(cx.area());
            cx.touch();
        }
        let is_over = match run.plan.goal() {
            Some(goal) => self.world().generation() >= goal,
            None => matches!(behaviour, Some(Behaviour::DiedOut | Behaviour::StillLife)),
        };
        match end {
            None => {
                // Looking takes at most a fifth of the time.
                let took = run.peeked.map(|asked| cx.now().saturating_sub(asked));
                cx.wake_after(PEEK, (took.unwrap_or_default() * 4).clamp(PATIENCE, PATIENCE * 10));
                self.run = Some(run);
            }
            Some(Ok(())) if !is_over => {
                self.run = Some(Run { leg: None, peeked: None, ..run });
                cx.cancel_alarm(PEEK);
                self.advance(cx);
            }
            Some(Ok(()) | Err(StepError::Cancelled)) => self.stop(cx),
            Some(Err(error)) => {
                self.stop(cx);
                cx.notify(sentence(&error.explain()));
            }
        }
    }
}

impl Run {
    fn new(plan: Plan) -> Self {
        Self { plan, leg: None, is_due: true, is_recorded: false, peeked: None }
    }
}
