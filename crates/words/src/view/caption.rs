//! The lines under the phrase: what just happened, and the hint.

use game::typography::width;
use game::{Key, Keymap, Lang, Look, Role, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::Alignment;
use ratatui::text::{Line, Span};

use crate::board::{Medium, wrap_within};
use crate::layout::{NEWS_ROWS, hint_text};
use crate::play::OpenRound;
use crate::{Outcome, RoundLayout};

/// What a game adds to the screen, in the language in use.
#[derive(Debug)]
pub struct Captions {
    /// The right end of the status line.
    pub score: String,
    /// Asks for the first move.
    pub prompt: String,
    /// Follows the news of the last move, or says who types the secret phrase.
    pub remark: String,
    /// What the game calls a hint.
    pub hint_label: &'static str,
}

/// The tiles show the answer, so only a window with rows to spare repeats it as plain text.
pub(super) fn draw(
    open: &OpenRound,

    captions: &Captions,
    layout: &RoundLayout,
    buf: &mut Buffer,
    look: &Look,
) {
    let (area, has_ended) = (layout.caption, open.round.ending().is_some());
    let news = if has_ended {
        let answer = format!("“{}”", open.round.mystery().phrase());
        (layout.is_roomy && width(&answer) <= area.width)
            .then(|| vec![Span::styled(answer, look.style(Role::Strong))])
    } else {
        let (news, role) = news(open, &look.keys, &captions.prompt, look.lang);
        let gap = if captions.remark.is_empty() { "" } else { "  " };
        let remark = Span::styled(&captions.remark, look.style(Role::Strong));
        Some(vec![Span::styled(news, look.style(role)), gap.into(), remark])
    };
    let mystery = open.round.mystery();
    let hint = hint_text(mystery, captions.hint_label).filter(|_| has_ended || open.is_hint_shown);
    if layout.is_projector {
        let below = paint::part(area, 0, 1, area.width, area.height);
        let set = |text: &str| Medium::set(text, below, look);
        match (&hint, &news) {
            (Some(hint), _) if let Some(large) = set(hint).or_else(|| set(mystery.hint()?)) => {
                paint::centered_line(buf, area, 0, news.unwrap_or_default());
                return large.draw(Alignment::Center, buf, look, look.style(Role::Text));
            }
            (None, Some(news))
                if !has_ended && let Some(large) = set(&Line::from(news.clone()).to_string()) =>
            {
                return large.draw(Alignment::Center, buf, look, news[0].style);
            }
            _ => {}
        }
    }
    let top = NEWS_ROWS - u16::from(news.is_none());
    paint::centered_line(buf, area, 1, news.unwrap_or_default());
    let below = paint::part(area, 0, top, area.width, area.height);
    for (y, line) in (0..).zip(wrap_within(&hint.unwrap_or_default(), below)) {
        paint::centered_line(buf, below, y, line);
    }
}

pub(super) fn news(open: &OpenRound, keys: &Keymap, prompt: &str, lang: Lang) -> (String, Role) {
    match (open.guess.as_ref().map(crate::Guess::blanks_left), open.last) {
        (Some(0), _) => {
            let key = send_key(keys).name(lang);
            (tr!(lang, "{key} sends your guess.", "{key} envia o palpite."), Role::Key)
        }
        (Some(_), _) if open.is_guess_refused => (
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
            (tr!(lang, "That is not it.", "Não é essa a resposta."), Role::Bad)
        }
        (None, _) => (prompt.to_owned(), Role::Text),
    }
}

/// While a guess is typed, characters are text: the host then keeps the default key.
fn send_key(keys: &Keymap) -> Key {
    let chosen = keys.keys("send");
    let is_text = chosen.iter().any(|key| matches!(key, Key::Char(_)));
    chosen.first().copied().filter(|_| !is_text).unwrap_or(Key::Enter)
}
