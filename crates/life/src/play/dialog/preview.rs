//! The rule picker's film, made by a job and shown in a loop.

use std::time::Duration;

use game::{Alarm, Input, Job};
use life_engine::{Automaton, Cells, Family, Point};

use crate::about::PATTERNS;
use crate::keys::Action;
use crate::play::context::Context;
use crate::rules::{UNIVERSE, preview};

/// The runner has the alarms before it.
const FRAME: Alarm = Alarm(2);
/// Slow enough that cells which blink flash under three times a second.
const INTERVAL: Duration = Duration::from_millis(170);

pub(crate) struct Preview {
    pub(crate) rule: Automaton,
    job: Job<Vec<Cells>>,
    frames: Vec<Cells>,
    shown: usize,
}

impl Preview {
    pub(super) fn new(rule: Automaton, cx: &mut Context) -> Self {
        let filmed = rule.clone();
        let job = cx.spawn(move |worker| {
            if worker.is_cancelled() {
                Vec::new()
            } else {
                preview::film(&filmed, example(&filmed))
            }
        });
        Self { rule, job, frames: Vec::new(), shown: 0 }
    }

    pub(super) fn update(&mut self, input: &Input<Action>, cx: &mut Context) {
        if let Some(frames) = self.job.take() {
            self.frames = frames;
        } else if *input == Input::Wake(FRAME) && !self.frames.is_empty() {
            self.shown = (self.shown + 1) % self.frames.len();
        } else {
            return;
        }
        cx.wake_after(FRAME, INTERVAL);
    }

    pub(crate) fn frame(&self) -> Option<&Cells> {
        self.frames.get(self.shown)
    }
}

/// Random cells show nothing of a rule that is made for circuits.
fn example(rule: &Automaton) -> Option<Cells> {
    let mut patterns = PATTERNS.iter().rev().filter(|_| rule.family() == Family::Table);
    let pattern = patterns.find(|pattern| pattern.world().automaton() == rule)?;
    Some(pattern.stamp().centred_on(Point::default(), UNIVERSE).cells)
}
