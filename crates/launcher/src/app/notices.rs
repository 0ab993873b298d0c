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
    problems: Vec<(Message, Instant)>,
    news: Option<Message>,
}

impl Notices {
    pub(crate) fn tell(&mut self, news: Message) {
        self.news = Some(news);
    }

    pub(crate) fn warn(&mut self, problem: impl Into<Message>) {
        let problem = problem.into();
        if self.problems.iter().all(|(known, _)| *known != problem) {
            self.problems.push((problem, Instant::now()));
        }
    }

    pub(super) fn dismiss(&mut self) {
        self.news = None;
        self.problems.retain(|(_, since)| since.elapsed() < PROBLEM_STAYS);
    }

    pub(crate) fn take_problems(&mut self) -> Vec<Message> {
        self.problems.drain(..).map(|(problem, _)| problem).collect()
    }

    pub(super) fn draw(&self, buf: &mut Buffer, look: &Look) {
        let problems = self.problems.iter().map(|(problem, _)| (problem, "!", Hue::Yellow));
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
