//! Judging HashLife against the best direct engine.
//!
//! What a direct engine will cost is easy to foresee, and what HashLife will cost is not: it may be
//! a billion times less, or several times more. So HashLife keeps the run until it has fallen behind
//! by a small share of what the whole run would take.

use crate::step::hashlife::HashLife;

/// HashLife steps each cell in so many squares, which is what it loses by where nothing recurs.
const OVERLAP: f64 = 4.0;
/// Where so many results are cells never met before, the pattern is taken for chaos.
const CHAOS: f64 = 0.7;
/// Tables of more bytes are noticed beside the program itself.
const BULKY: u64 = 12 << 20;
/// Each of their bytes is then worth this much effort. A run that HashLife was about to win is
/// slowed in proportion, so it is kept low.
const BYTE_EFFORT: f64 = 20.0;

/// How far HashLife may fall behind in a run of this effort. It gains nothing from a period until
/// it has been through it, which can take some tens of milliseconds; chaos is not worth the wait.
pub(super) fn patience(run: f64, novelty: f64) -> f64 {
    let (wait, share) = if novelty < CHAOS { (48e6, 16.0) } else { (2e6, 64.0) };
    (run / 2.0).min(wait).max(run / share)
}

/// What the caller wants.
#[derive(Clone, Copy)]
pub(super) struct Demand {
    /// The generations of the present run.
    pub(super) run: u64,
    /// Those that later runs are likely to ask for.
    pub(super) later: f64,
}

/// The direct engine that promised most when the cells were last looked at.
#[derive(Clone, Copy)]
pub(super) struct Rival {
    pub(super) kind: usize,
    /// The effort of a generation.
    pub(super) rate: f64,
    pub(super) setup: f64,
    /// The effort of the tree that each run ends with.
    pub(super) copy: f64,
    pub(super) bytes: u64,
    /// What HashLife's tables held before these cells came, which is spent whoever wins.
    pub(super) sunk_bytes: usize,
}

impl Rival {
    /// What HashLife's tables have taken for these cells, if that is much, and far more than this
    /// would need.
    fn excess(self, hashlife: &HashLife) -> Option<u64> {
        let taken = hashlife.bytes().saturating_sub(self.sunk_bytes) as u64;
        (taken > BULKY.max(4 * self.bytes)).then_some(taken)
    }
}

/// What HashLife has done since it took over.
#[derive(Default)]
pub(super) struct Trial {
    pub(super) rival: Option<Rival>,
    pub(super) effort: f64,
    /// The `effort` before which the cells are not worth another look.
    pub(super) next_look: f64,
    /// The effort of the step under way.
    step_effort: f64,
    /// The effort and the generations of the last step that told something of its pace.
    last_step: Option<(f64, f64)>,
    /// The effort of all the trees that it had made when the run began.
    copying: u64,
}

impl Trial {
    pub(super) fn new(rival: Option<Rival>, next_look: f64, hashlife: &HashLife) -> Self {
        Self { rival, next_look, copying: hashlife.copying(), ..Self::default() }
    }

    pub(super) fn note(&mut self, generations: u64, effort: u64, is_telling: bool) {
        self.effort += effort as f64;
        self.step_effort += effort as f64;
        if generations > 0 {
            let effort = std::mem::take(&mut self.step_effort);
            if is_telling {
                self.last_step = Some((effort.max(1.0), generations as f64));
            }
        }
    }

    /// Charges the last step for the tree that its run ended with.
    pub(super) fn note_copying(&mut self, hashlife: &HashLife) {
        let all = hashlife.copying();
        let effort = (all - std::mem::replace(&mut self.copying, all)) as f64;
        self.effort += effort;
        if let Some((last, _)) = &mut self.last_step {
            *last += effort;
        }
    }

    /// Whether so much is at stake, and trying the rival costs so little, that its estimate should
    /// not be trusted.
    pub(super) fn is_worth_checking(&self, hashlife: &HashLife) -> bool {
        self.rival.is_some_and(|it| it.excess(hashlife).is_some() && 32.0 * it.setup < self.effort)
    }

    /// HashLife's effort for a generation, if it has fallen too far behind, or would in the step
    /// that it is about to take. `spent` is the effort of all engines on these cells.
    pub(super) fn losing_rate(
        &self,
        hashlife: &HashLife,
        demand: Demand,
        remaining: u64,
        spent: f64,
    ) -> Option<f64> {
        let rival @ Rival { rate, setup, copy, .. } = self.rival?;
        let step = (1_u64 << hashlife.exponent(remaining)) as f64;
        let ahead = remaining as f64 + demand.later;
        let rate = rate + copy * (demand.later / demand.run as f64) / ahead;
        let (rest, novelty) = (setup + rate * ahead, hashlife.novelty());
        let last_rate = self.last_step.map(|(effort, generations)| effort / generations);
        if rival.excess(hashlife).is_some_and(|bytes| rest < BYTE_EFFORT * bytes as f64)
            && last_rate.is_none_or(|own_rate| 2.0 * own_rate > rate)
        {
            return Some(last_rate.unwrap_or(f64::MAX).max(rate));
        }
        let patience = patience(spent + rest, novelty);
        let (own_rate, has_lost) = if self.step_effort == 0.0 {
            let own_rate = last_rate?;
            (own_rate, (self.effort + own_rate * step) * (1.0 - rate / own_rate) > patience)
        } else if last_rate.is_none() && novelty >= CHAOS {
            // In a large soup, even the first step is too long to wait for.
            (OVERLAP * rate, self.effort > patience)
        } else {
            // To give up a step is to lose it, so it gets the benefit of the doubt.
            (self.step_effort / step, self.step_effort > patience + OVERLAP * rate * step)
        };
        (has_lost && (own_rate - rate) * ahead > setup).then_some(own_rate)
    }
}
