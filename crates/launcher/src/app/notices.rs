//! Messages in the title bar. A key or click clears them, so that no timer has to.

use std::time::{Duration, Instant};

use game::typography::{printable, wrap};
use game::{Hue, Lang, Look, Message, Shade, paint, tr};
use ratatui::buffer::Buffer;

use crate::storage::Veil;

/// A problem outlasts the keys that the player was already typing.
const PROBLEM_STAYS: Duration = Duration::from_secs(2);
const MAX_ROWS: u16 = 6;

#[derive(Debug, Default)]
pub(crate) struct Notices {
    problems: Vec<Trouble>,
    news: Vec<Message>,
    /// Medals, which outlast keys as problems do.
    feats: Vec<(Message, Instant)>,
}

#[derive(Debug)]
struct Trouble {
    message: Message,
    severity: Severity,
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
        self.news = vec![news];
    }

    /// Tells what came of a write, beside what the game has said of the same key.
    pub(super) fn tell_also(&mut self, news: Message) {
        self.news.truncate(1);
        self.news.push(news);
    }

    pub(super) fn celebrate(&mut self, feat: Message) {
        self.feats.push((feat, Instant::now()));
    }

    pub(crate) fn warn_all(&mut self, messages: impl IntoIterator<Item = Message>) {
        for message in messages {
            self.warn(message);
        }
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

    /// Takes back a problem that has gone.
    pub(super) fn withdraw(&mut self, message: Option<&Message>) {
        self.problems.retain(|problem| Some(&problem.message) != message);
    }

    /// Clears all that the player has had the time to read.
    pub(crate) fn dismiss(&mut self) {
        self.news.clear();
        self.feats.retain(|(_, since)| since.elapsed() < PROBLEM_STAYS);
        self.problems.retain(|problem| problem.since.elapsed() < PROBLEM_STAYS);
    }

    pub(crate) fn problems(&self, severity: Severity) -> Vec<Message> {
        let problems = self.problems.iter().filter(|problem| problem.severity == severity);
        problems.map(|problem| problem.message.clone()).collect()
    }

    /// The medals just won, for the corner of the title bar.
    pub(super) fn badge(&self, lang: Lang) -> Option<String> {
        let titles: Vec<_> = self.feats.iter().map(|(feat, _)| feat.get(lang)).collect();
        let titles = printable(&titles.join(" · "));
        (!titles.is_empty()).then(|| tr!(lang, "Medal: {titles}", "Medalha: {titles}"))
    }

    /// All that is on show, for a screen reader.
    pub(super) fn sentences(&self, lang: Lang, veil: &Veil) -> Vec<String> {
        let notices = self.news.iter().chain(self.problems.iter().map(|problem| &problem.message));
        notices.map(|notice| veil.over(notice.get(lang))).chain(self.badge(lang)).collect()
    }

    pub(super) fn draw(&self, buf: &mut Buffer, look: &Look, veil: &Veil) {
        let problems = self.problems.iter().map(|problem| (&problem.message, "!", Hue::Yellow));
        let notices = self.news.iter().map(|news| (news, "»", Hue::Cyan)).chain(problems);
        let (window, mut rows) = (buf.area, 0..MAX_ROWS);
        for (notice, mark, hue) in notices {
            let lines =
                wrap(&printable(&veil.over(notice.get(look.lang))), window.width.saturating_sub(4));
            for ((index, line), y) in lines.iter().enumerate().zip(&mut rows) {
                let style = look.fill(hue, Shade::Full);
                paint::fill(buf, paint::row(window, y), " ", style);
                paint::text(buf, window, 1, y, if index == 0 { mark } else { "" }, style.bold());
                paint::text(buf, window, 3, y, line, style);
            }
        }
    }
}
