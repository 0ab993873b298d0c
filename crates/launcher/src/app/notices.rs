//! Messages in the title bar. A key or click clears them, so that no timer has to.

use std::time::{Duration, Instant};

use game::typography::{printable, wrap};
use game::{Hue, Look, Message, Shade, paint};
use ratatui::buffer::Buffer;

/// A problem outlasts the keys that the player was already typing.
const PROBLEM_STAYS: Duration = Duration::from_secs(2);
const MAX_ROWS: u16 = 6;

#[derive(Debug, Default)]
pub(crate) struct Notices {
    problems: Vec<Trouble>,
    news: Option<Message>,
}

#[derive(Debug)]
pub(crate) struct Trouble {
    pub(crate) message: Message,
    pub(crate) severity: Severity,
    since: Instant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    /// Nothing is lost.
    Warning,
    /// Something was not written.
    Failure,
}

impl Notices {
    pub(crate) fn tell(&mut self, news: Message) {
        self.news = Some(news);
    }

    pub(crate) fn warn(&mut self, message: impl Into<Message>) {
        self.add(message.into(), Severity::Warning);
    }

    pub(crate) fn fail(&mut self, message: Message) {
        self.add(message, Severity::Failure);
    }

    fn add(&mut self, message: Message, severity: Severity) {
        self.problems.retain(|known| known.message != message);
        self.problems.push(Trouble { message, severity, since: Instant::now() });
    }

    /// Clears all that the player has had the time to read.
    pub(crate) fn dismiss(&mut self) {
        self.news = None;
        self.problems.retain(|problem| problem.since.elapsed() < PROBLEM_STAYS);
    }

    pub(crate) fn problems(&self) -> &[Trouble] {
        &self.problems
    }

    pub(super) fn draw(&self, buf: &mut Buffer, look: &Look) {
        let problems = self.problems.iter().map(|problem| (&problem.message, "!", Hue::Yellow));
        let notices = self.news.iter().map(|news| (news, "»", Hue::Cyan)).chain(problems);
        let (window, mut rows) = (buf.area, 0..MAX_ROWS);
        for (notice, mark, hue) in notices {
            let lines = wrap(&printable(notice.get(look.lang)), window.width.saturating_sub(4));
            for ((index, line), y) in lines.iter().enumerate().zip(&mut rows) {
                let style = look.fill(hue, Shade::Full);
                paint::fill(buf, paint::row(window, y), " ", style);
                paint::text(buf, window, 1, y, if index == 0 { mark } else { "" }, style.bold());
                paint::text(buf, window, 3, y, line, style);
            }
        }
    }
}
