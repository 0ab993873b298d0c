//! The lines under the phrase: what just happened, and the hint.

use game::typography::{shorten, width, wrap};
use game::{Lang, Look, Role, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::Captions;
use super::play::Play;
use crate::Outcome;

/// A gap and the news.
const FIXED_ROWS: u16 = 2;

/// The rows that the caption needs, whether or not the hint is on show.
pub(super) fn rows(play: &Play, captions: &Captions<'_>, area: Rect) -> u16 {
    let needed = hint_lines(play, captions, area.width).len() as u16;
    FIXED_ROWS + needed.clamp(1, (area.height / 7).max(1))
}

/// The tiles show the answer, so only a window that `is_roomy` repeats it as plain text.
pub(super) fn draw(
    play: &Play,
    captions: &Captions<'_>,
    is_roomy: bool,
    area: Rect,
    buf: &mut Buffer,
    look: &Look,
) {
    let has_ended = play.round.ending().is_some();
    let news = if has_ended {
        let answer = format!("“{}”", play.round.mystery().phrase());
        (is_roomy && width(&answer) <= area.width)
            .then(|| vec![Span::styled(answer, look.style(Role::Strong))])
    } else {
        let (news, role) = news(play, captions.prompt, look.lang);
        let gap = if captions.remark.is_empty() { "" } else { "  " };
        let remark = Span::styled(captions.remark, look.style(Role::Strong));
        Some(vec![Span::styled(news, look.style(role)), gap.into(), remark])
    };
    let top = FIXED_ROWS - u16::from(news.is_none());
    paint::centered_line(buf, area, 1, news.unwrap_or_default());

    if has_ended || play.is_hint_shown {
        let mut lines = hint_lines(play, captions, area.width);
        let room = usize::from(area.height.saturating_sub(top)).max(1);
        if lines.len() > room {
            let rest = lines.split_off(room - 1).join(" ");
            lines.push(shorten(&rest, area.width));
        }
        for (y, line) in (top..).zip(lines) {
            paint::centered_line(buf, area, y, line);
        }
    }
}

fn hint_lines(play: &Play, captions: &Captions<'_>, columns: u16) -> Vec<String> {
    let labelled = |hint| wrap(&format!("{}: {hint}", captions.hint_label), columns);
    play.round.mystery().hint().map(labelled).unwrap_or_default()
}

fn news(play: &Play, prompt: &str, lang: Lang) -> (String, Role) {
    match (play.guess.as_ref().map(crate::Guess::blanks_left), play.last) {
        (Some(0), _) => (tr!(lang, "Enter sends your guess.", "Enter envia o palpite."), Role::Key),
        (Some(_), _) if play.is_guess_refused => (
            tr!(lang, "Fill every blank first.", "Antes, preencha todas as lacunas."),
            Role::Warning,
        ),
        (Some(_), _) => (
            tr!(lang, "Type your guess into the blanks.", "Digite o palpite nas lacunas."),
            Role::Key,
        ),
        (None, Some(Outcome::Found { letter, places: 1 })) => {
            (tr!(lang, "{letter} is in one place.", "{letter} aparece uma vez."), Role::Good)
        }
        (None, Some(Outcome::Found { letter, places })) => (
            tr!(lang, "{letter} is in {places} places.", "{letter} aparece {places} vezes."),
            Role::Good,
        ),
        (None, Some(Outcome::Missed(letter))) => {
            (tr!(lang, "There is no {letter}.", "Não tem {letter}."), Role::Bad)
        }
        (None, Some(Outcome::Repeated(letter))) => {
            (tr!(lang, "You already tried {letter}.", "Você já tentou {letter}."), Role::Warning)
        }
        (None, Some(Outcome::WrongGuess)) => {
            (tr!(lang, "That is not it.", "Não é isso."), Role::Bad)
        }
        (None, _) => (prompt.to_owned(), Role::Text),
    }
}
