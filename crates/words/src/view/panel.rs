//! What both games have in their panels: keys, the missed letters and the verdict.

use game::typography::{width, wrap};
use game::widgets::panel;
use game::{Hue, Look, Role, Shade, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::board::fits_large;
use crate::{Ending, Letter, Round, draw_large};

/// Draws the zone of the missed letters, with the attempts that are left.
pub fn draw_missed(round: &Round, area: Rect, buf: &mut Buffer, look: &Look) {
    let inside = panel(buf, area, look.text(Text::new("Missed", "Erros")), look);
    let last = inside.height.saturating_sub(1);
    let letters = round.mystery().missed().map(|letter| letter.to_string());
    let misses: Vec<_> =
        letters.chain((0..round.wrong_guesses()).map(|_| "?".to_owned())).collect();
    let zone = paint::part(inside, 0, 0, inside.width, last);
    let (spaced, close) = (misses.join(" "), misses.concat());
    let is_crowded = u32::from(width(&spaced)) > zone.area()
        || !fits_large(&spaced, zone, look) && fits_large(&close, zone, look);
    let misses = if is_crowded { close } else { spaced };
    draw_large(&misses, zone, buf, look, look.style(Role::Bad));
    paint::centered_line(buf, inside, last, attempts_line(round, inside.width, look));
}

/// Fills `area` with the verdict of a round that has ended, above the game's `remark`.
pub fn draw_verdict(ending: Ending, remark: &str, area: Rect, buf: &mut Buffer, look: &Look) {
    let (verdict, hue) = match ending {
        Ending::Spelled | Ending::Guessed => (Text::new("SOLVED!", "ACERTOU!"), Hue::Green),
        Ending::OutOfAttempts => (Text::new("NO ATTEMPTS LEFT", "SEM TENTATIVAS"), Hue::Red),
        Ending::Abandoned => (Text::new("NOT SOLVED", "NÃO FOI DESTA VEZ"), Hue::Red),
    };
    let style = look.fill(hue, Shade::Full);
    paint::fill(buf, area, " ", style);
    let mut lines = wrap(remark, area.width.saturating_sub(2));
    lines.retain(|line| !line.is_empty());
    let margin = u16::from(!lines.is_empty() && area.height > 3);
    let above = area.height.saturating_sub(lines.len() as u16 + margin);
    draw_large(look.text(verdict), paint::part(area, 0, 0, area.width, above), buf, look, style);
    for (y, line) in (above..).zip(lines) {
        paint::centered_line(buf, area, y, line);
    }
}

/// Draws a letter that can be clicked. Once tried, it turns small and faint.
pub(crate) fn draw_key(round: &Round, letter: Letter, place: Rect, buf: &mut Buffer, look: &Look) {
    let is_tried = round.mystery().was_tried(letter);
    let (text, style) = if is_tried {
        (letter.to_string().to_lowercase(), look.style(Role::Faint).crossed_out())
    } else {
        (letter.to_string(), Style::new().bold())
    };
    if place.height >= 3 && !is_tried {
        panel(buf, place, "", look);
    } else if place.width >= 3 && !is_tried {
        buf.set_style(place, look.fill(Hue::Grey, Shade::Full));
    }
    paint::centered_line(buf, place, place.height / 2, Span::styled(text, style));
}

/// The attempts in words, after a heart for each where there is room.
fn attempts_line(round: &Round, columns: u16, look: &Look) -> Line<'static> {
    let (left, all) = (round.attempts_left(), round.attempts());
    let words = match left {
        1 => tr!(look.lang, "1 of {all} left", "resta 1/{all}"),
        _ => tr!(look.lang, "{left} of {all} left", "restam {left}/{all}"),
    };
    let role = if left > 1 || left == all { Role::Strong } else { Role::Bad };
    let mut spans = Vec::new();
    if u16::from(all) + 1 + width(&words) <= columns {
        spans.push(Span::styled("♥".repeat(left.into()), look.ink(Hue::Red)));
        spans.push(Span::styled("·".repeat((all - left).into()) + " ", look.style(Role::Faint)));
    }
    spans.push(Span::styled(words, look.style(role)));
    spans.into()
}
