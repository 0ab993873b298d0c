//! The toy's circuit: it plays a match in time, with lights and tones.

use std::time::Duration;

use game::{Alarm, Text};

use super::held::{BURST, HeldKeys, Stroke};
use super::phase::{COUNT_FROM, GREETING_STEPS, Phase, lamp_tone};
use super::report;
use super::seats::Seats;
use crate::rules::{Lamp, Match, Outcome, Pad, Players, Rules, Seat};
use crate::save::Progress;

type Context<'a> = game::Context<'a, Progress>;

const PHASE_ENDS: Alarm = Alarm(0);
const GLOW_ENDS: Alarm = Alarm(1);
const DOUBT_ENDS: Alarm = Alarm(2);

/// How long a pressed lamp stays lit.
const GLOW: Duration = Duration::from_millis(240);
/// How long a lit lamp goes dark when it is pressed again.
const BLINK: Duration = Duration::from_millis(60);
const SECOND_LOOK: Text = Text::new("second look", "viu de novo");

pub(crate) struct Toy {
    game: Match,
    seats: Seats,
    phase: Phase,
    glow: Option<Glow>,
    held: HeldKeys,
    /// A repeated key that counts unless it proves to be held.
    doubtful: Option<(Pad, Stroke)>,
    /// The last press counted, and may have been the keyboard's: the player's own may yet come.
    forestalled: Option<Pad>,
}

/// A lamp's answer to its button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Glow {
    Coming(Pad),
    Lit(Pad),
}

impl Toy {
    /// A toy that greets its players and waits for the start.
    pub(crate) fn switch_on(seats: Seats, game: Match, cx: &mut Context) -> Self {
        let step = if cx.look().reduced_motion { GREETING_STEPS } else { 0 };
        Self::new(seats, game, Phase::Ready { step }, cx)
    }

    /// A toy that counts down to the turn at which `game` was left.
    pub(crate) fn resume(seats: Seats, game: Match, cx: &mut Context) -> Self {
        if cx.progress().turns_shown(game.seed()) > game.turns_played() {
            cx.unrank(SECOND_LOOK);
        }
        Self::new(seats, game, Phase::Countdown { left: COUNT_FROM }, cx)
    }

    fn new(seats: Seats, game: Match, phase: Phase, cx: &mut Context) -> Self {
        let held = HeldKeys::default();
        let mut toy =
            Self { game, seats, phase, glow: None, held, doubtful: None, forestalled: None };
        toy.enter(phase, cx);
        toy
    }

    pub(crate) fn game(&self) -> &Match {
        &self.game
    }

    pub(crate) fn seats(&self) -> &Seats {
        &self.seats
    }

    /// A match keeps the players that it began with.
    pub(crate) fn set_seats(&mut self, seats: Seats) {
        if matches!(self.phase, Phase::Ready { .. }) {
            self.seats = seats;
        }
    }

    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }

    /// Changes the rules if the match has not started, and says whether it did.
    pub(crate) fn set_rules(&mut self, rules: Rules) -> bool {
        let ready = matches!(self.phase, Phase::Ready { .. });
        if ready {
            self.game = Match::new(rules, self.game.seed());
        }
        ready
    }

    pub(crate) fn start(&mut self, cx: &mut Context) {
        if matches!(self.phase, Phase::Ready { .. }) {
            (self.glow, self.doubtful) = (None, None);
            cx.touch();
            self.enter(Phase::Countdown { left: COUNT_FROM }, cx);
        }
    }

    /// Takes a pad's key. Those that are dropped still show whether a key is being held.
    pub(crate) fn key(&mut self, pad: Pad, cx: &mut Context) {
        match self.held.classify(pad, cx.now()) {
            Stroke::Fresh => self.click(pad, cx),
            stroke @ (Stroke::Doubtful | Stroke::Ambiguous) => {
                self.settle_doubt(cx);
                self.doubtful = self.accept(pad).map(|pad| (pad, stroke));
                if self.doubtful.is_some() {
                    self.glow = None;
                    cx.wake_after(DOUBT_ENDS, BURST);
                }
            }
            Stroke::Held => self.doubtful = None,
        }
    }

    /// Takes a press that is certain.
    pub(crate) fn click(&mut self, pad: Pad, cx: &mut Context) {
        self.settle_doubt(cx);
        if let Some(pad) = self.accept(pad) {
            self.count(pad, Stroke::Fresh, cx);
        }
    }

    pub(crate) fn wake(&mut self, alarm: Alarm, cx: &mut Context) {
        match (alarm, self.glow) {
            (PHASE_ENDS, _) => self.end_phase(cx),
            (DOUBT_ENDS, _) => self.settle_doubt(cx),
            (_, Some(Glow::Coming(pad))) => self.light(pad, cx),
            _ => self.glow = None,
        }
    }

    /// Takes the turn back to its start, so that it is played whole after the pause.
    pub(crate) fn pause(&mut self, cx: &mut Context) {
        self.settle_doubt(cx);
        // In a race the turn goes on where it was, since nobody may see a sequence twice.
        if cx.env().race.is_some() {
            return;
        }
        self.glow = None;
        if matches!(self.phase, Phase::Playback { .. } | Phase::Answer { .. }) {
            cx.unrank(SECOND_LOOK);
            if cx.daily().is_some() && !self.game.has_tick() {
                self.game.second_looks = self.game.second_looks.saturating_add(1);
            }
        } else if !matches!(self.phase, Phase::Attention { .. }) {
            return;
        }
        self.game.restart_turn();
        self.forestalled = None;
        // Unlike `enter`, this makes no sound under the pause menu.
        self.phase = Phase::Countdown { left: COUNT_FROM };
        self.time_phase(cx);
    }

    pub(crate) fn is_lit(&self, pad: Pad) -> bool {
        match self.phase {
            _ if self.glow == Some(Glow::Lit(pad)) => true,
            Phase::Ready { step } => {
                self.game.rules().players.seats().contains(&pad.seat)
                    && Lamp::ALL.get(usize::from(step / 2)) == Some(&pad.lamp)
            }
            Phase::Playback { seat, index, lit: true } if seat == pad.seat => {
                self.game.sequence(seat).get(usize::from(index)) == Some(&pad.lamp)
            }
            Phase::Result { .. } if self.game.missed(pad.seat) == Some(pad.lamp) => true,
            _ => self.is_flashing(pad.seat),
        }
    }

    pub(crate) fn is_led_on(&self, seat: Seat) -> bool {
        match self.phase {
            Phase::Answer { seat: turn, .. } => seat == turn,
            Phase::Correct { step } => {
                self.game.rules().players.seats().contains(&seat) && step.is_multiple_of(2)
            }
            _ => self.is_flashing(seat),
        }
    }

    /// Whether a pad's button is down. A doubtful press shows here at once.
    pub(crate) fn is_down(&self, pad: Pad) -> bool {
        self.doubtful.is_some_and(|(doubtful, _)| doubtful == pad)
            || [Glow::Coming(pad), Glow::Lit(pad)].map(Some).contains(&self.glow)
    }

    /// Whether all the lights of a set are on, as the end of the game makes them blink.
    fn is_flashing(&self, seat: Seat) -> bool {
        match self.phase {
            Phase::Mistake { step, .. } => (step / 2).is_multiple_of(2),
            Phase::Result { outcome, step } if step.is_multiple_of(2) => match outcome {
                Outcome::Won(winner) => seat == winner,
                Outcome::Beaten => true,
                Outcome::Lost { .. } | Outcome::Draw => false,
            },
            _ => false,
        }
    }

    /// The pad that a press stands for, if it may be pressed now.
    fn accept(&self, pad: Pad) -> Option<Pad> {
        let pad = match self.game.rules().players {
            Players::One => Pad { seat: Seat::One, ..pad },
            Players::Two => pad,
        };
        match self.phase {
            Phase::Ready { .. } => Some(pad),
            Phase::Answer { seat, .. } if seat == pad.seat => Some(pad),
            _ => None,
        }
    }

    fn settle_doubt(&mut self, cx: &mut Context) {
        if let Some((pad, stroke)) = self.doubtful.take() {
            self.count(pad, stroke, cx);
        }
    }

    /// What may have been the keyboard's own repeat never costs the game.
    fn count(&mut self, pad: Pad, stroke: Stroke, cx: &mut Context) {
        let is_ambiguous = stroke == Stroke::Ambiguous;
        let is_excused = self.forestalled.take() == Some(pad) || is_ambiguous;
        let is_answer = matches!(self.phase, Phase::Answer { .. });
        if !(is_answer && is_excused && self.game.due() != Some(pad.lamp)) {
            self.press(pad, cx);
            let goes_on = matches!(self.phase, Phase::Answer { .. });
            self.forestalled = (is_ambiguous && goes_on).then_some(pad);
        }
    }

    fn press(&mut self, pad: Pad, cx: &mut Context) {
        if let Phase::Answer { seat, .. } = self.phase {
            self.answer(seat, Some(pad.lamp), cx);
        }
        if matches!(self.phase, Phase::Mistake { .. }) {
            self.glow = None;
        } else if self.glow == Some(Glow::Lit(pad)) {
            self.glow = Some(Glow::Coming(pad));
            cx.wake_after(GLOW_ENDS, BLINK);
        } else {
            self.light(pad, cx);
        }
    }

    fn light(&mut self, pad: Pad, cx: &mut Context) {
        self.glow = Some(Glow::Lit(pad));
        cx.play(lamp_tone(pad.lamp, GLOW));
        cx.wake_after(GLOW_ENDS, GLOW);
    }

    fn answer(&mut self, seat: Seat, press: Option<Lamp>, cx: &mut Context) {
        cx.touch();
        self.game.answer(press);
        let phase = match self.game.outcome() {
            Some(Outcome::Lost { .. }) => Phase::due(&self.game),
            _ if self.game.turn() == Some(seat) => Phase::answer(seat, &self.game),
            _ => Phase::Rest,
        };
        self.enter(phase, cx);
    }

    fn end_phase(&mut self, cx: &mut Context) {
        match (self.phase.next(&self.game), self.phase) {
            (Some(next), _) => self.enter(next, cx),
            (None, Phase::Answer { seat, .. }) => {
                // A press may have come in time, with only the wait to be sure of it running over.
                let pressed = self.game.pressed(seat);
                self.settle_doubt(cx);
                if self.game.pressed(seat) == pressed {
                    self.answer(seat, None, cx);
                }
            }
            (None, _) => {
                self.game.next_level();
                self.enter(Phase::due(&self.game), cx);
            }
        }
    }

    fn enter(&mut self, phase: Phase, cx: &mut Context) {
        self.phase = phase;
        self.time_phase(cx);
        if let Some(tone) = phase.tone(&self.game) {
            cx.play(tone);
        }
        match phase {
            Phase::Playback { index: 0, lit: true, .. } if cx.is_ranked() => {
                let (seed, turns) = (self.game.seed(), self.game.turns_played() + 1);
                cx.change_progress(move |progress| progress.note_shown(seed, turns));
            }
            Phase::Mistake { step: 0, .. }
            | Phase::Result { outcome: Outcome::Beaten, step: 0 } => {
                report::finish(&self.game, &self.seats, cx);
                report::count_medals(&self.game, &self.seats, cx);
            }
            Phase::Correct { step: 0 } => report::count_medals(&self.game, &self.seats, cx),
            _ => {}
        }
    }

    fn time_phase(&self, cx: &mut Context) {
        match self.phase.length(self.game.level()) {
            Some(length) => cx.wake_after(PHASE_ENDS, length),
            None => cx.cancel_alarm(PHASE_ENDS),
        }
    }
}
