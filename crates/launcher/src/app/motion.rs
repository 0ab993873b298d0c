//! What moves without being played: a menu's preview, and the flourish for a win. Each ends by
//! itself, so that the arcade can sleep again.

use std::time::{Duration, Instant};

const PREVIEW: Timing = Timing { length: Duration::from_secs(3), frames: 30 };
const FLOURISH: Timing = Timing { length: Duration::from_millis(1400), frames: 28 };

#[derive(Default)]
pub(super) struct Motion {
    /// The game whose preview is on show.
    previewed: Option<&'static str>,
    preview: Option<Animation>,
    flourish: Option<Animation>,
}

#[derive(Clone, Copy)]
struct Timing {
    length: Duration,
    frames: u32,
}

#[derive(Clone, Copy)]
struct Animation {
    timing: Timing,
    started: Instant,
    frame: u32,
}

impl Motion {
    /// Starts the preview of a game that has just been chosen.
    pub(super) fn preview(&mut self, game: Option<&'static str>, now: Instant) {
        if std::mem::replace(&mut self.previewed, game) != game {
            self.preview = game.map(|_| Animation { timing: PREVIEW, started: now, frame: 0 });
        }
    }

    pub(super) fn celebrate(&mut self, now: Instant) {
        self.flourish = Some(Animation { timing: FLOURISH, started: now, frame: 0 });
    }

    /// The player has moved on.
    pub(super) fn end_flourish(&mut self) {
        self.flourish = None;
    }

    /// From 0 to 1, where it rests.
    pub(super) fn preview_progress(&self) -> f32 {
        self.preview.map_or(1.0, Animation::progress)
    }

    pub(super) fn flourish_progress(&self) -> Option<f32> {
        self.flourish.map(Animation::progress)
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        self.preview.into_iter().chain(self.flourish).map(Animation::next_frame).min()
    }

    pub(super) fn advance(&mut self, now: Instant) {
        for animation in [&mut self.preview, &mut self.flourish] {
            *animation = animation.and_then(|animation| animation.at(now));
        }
    }
}

impl Animation {
    fn progress(self) -> f32 {
        self.frame as f32 / self.timing.frames as f32
    }

    fn next_frame(self) -> Instant {
        self.started + self.timing.length * (self.frame + 1) / self.timing.frames
    }

    fn at(mut self, now: Instant) -> Option<Self> {
        while self.frame < self.timing.frames && self.next_frame() <= now {
            self.frame += 1;
        }
        (self.frame < self.timing.frames).then_some(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_preview_moves_once_for_each_choice_and_then_rests() {
        let (mut motion, start) = (Motion::default(), Instant::now());
        motion.preview(Some("a"), start);
        let mut seen = Vec::new();
        while let Some(next) = motion.deadline() {
            seen.push(motion.preview_progress());
            motion.advance(next);
            motion.preview(Some("a"), next);
        }
        assert!(seen.len() == 30 && seen.is_sorted() && seen[0] == 0.0, "{seen:?}");
        assert!(motion.preview_progress() >= 1.0);
        motion.preview(Some("b"), start);
        assert_eq!(motion.deadline(), Some(start + Duration::from_millis(100)));
    }
}
