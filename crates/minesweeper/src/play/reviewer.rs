//! The review of a game, which a job makes.

use game::Job;

use super::Context;
use crate::rules::Replay;
use crate::solver::{Moment, Review};

#[derive(Default)]
pub(crate) struct Reviewer {
    job: Option<Job<Option<Review>>>,
    pub(crate) review: Option<Review>,
}

impl Reviewer {
    pub(super) fn of(replay: Replay, cx: &mut Context) -> Self {
        let job = cx.spawn(move |worker| Review::of(&replay, || worker.is_cancelled()));
        Self { job: Some(job), review: None }
    }

    /// Returns the review at the moment that it is ready.
    pub(super) fn collect(&mut self) -> Option<&Review> {
        self.review = self.job.as_ref()?.take()?;
        self.job = None;
        self.review.as_ref()
    }

    /// None until it is ready.
    pub(crate) fn moments(&self) -> &[Moment] {
        self.review.as_ref().map_or(&[], |review| &review.moments)
    }
}
