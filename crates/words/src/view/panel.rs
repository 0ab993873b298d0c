//! What both games have in their panels: keys, the missed letters and the verdict.

use game::typography::{width, wrap};
use game::widgets::panel;
use game::{Hue, Look, Role, Shade, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::board::{Medium, fits_large};
use crate::layout::MEDIUM_ROWS;
use crate::{Ending, Letter, Round, draw_large, draw_medium};

/// A box with this many rows is part of a large screen, and takes medium capitals.
const TALL: u16 = 2 * MEDIUM_ROWS;

/// Draws the zone of the missed letters, with the attempts that are left.
pub fn draw_missed(round: &Round, area: Rect, buf: &mut Buffer, look: &Look) {
    const HEARTS_WIDTH: u16 = 36;
    let inside = panel(buf, area, look.text(Text::new("Missed", "Erros")), look);
    let has_large_hearts = area.height >= TALL && inside.width >= 2 * HEARTS_WIDTH && !look.ascii;
    let [zone, attempts] = inside.layout(&if has_large_hearts {
        Layout::horizontal([Constraint::Fill(1), HEARTS_WIDTH.into()])
    } else {
        Layout::vertical([Constraint::Fill(1), 1.into()])
    });
    let letters = round.mystery().missed().map(|letter| letter.to_string());
    let misses: Vec<_> =
        letters.chain((0..round.wrong_guesses()).map(|_| "?".to_owned())).collect();
    let (spaced, close) = (misses.join(" "), misses.concat());
    let is_crowded = u32::from(width(&spaced)) > zone.area()
        || !fits_large(&spaced, zone, look) && fits_large(&close, zone, look);
    let misses = if is_crowded { close } else { spaced };
    draw_largest(&misses, zone, area.height >= TALL, buf, look, look.style(Role::Bad));
    if has_large_hearts {
        draw_large_hearts(round, attempts, buf, look);
    } else {
        paint::centered_line(buf, attempts, 0, attempts_line(round, attempts.width, look));
    }
}

/// Fills `area` with the verdict of a round that has ended, above the game's `remark`.
pub fn draw_verdict(ending: Ending, remark: &str, area: Rect, buf: &mut Buffer, look: &Look) {
    draw_banner(verdict(ending), remark, area, buf, look);
}

/// The word for an ending, and its colour.
pub fn verdict(ending: Ending) -> (Text, Hue) {
    match ending {
        Ending::Spelled | Ending::Guessed => (Text::new("SOLVED!", "ACERTOU!"), Hue::Green),
        Ending::OutOfAttempts => (Text::new("NO ATTEMPTS LEFT", "ACABARAM AS CHANCES"), Hue::Red),
        Ending::Abandoned => (Text::new("NOT SOLVED", "NÃO FOI DESTA VEZ"), Hue::Red),
    }
}

/// As [`draw_verdict`], with a title and a colour of the game's own.
pub fn draw_banner(
    (title, hue): (Text, Hue),
    remark: &str,
    area: Rect,
    buf: &mut Buffer,
    look: &Look,
) {
    let (style, is_tall) = (look.fill(hue, Shade::Full), area.height >= TALL);
    paint::fill(buf, area, " ", style);
    let foot =
        paint::part(area, 0, area.height.saturating_sub(MEDIUM_ROWS), area.width, MEDIUM_ROWS);
    let above = if let Some(large) = Medium::set(remark, foot, look).filter(|_| is_tall) {
        large.draw(Alignment::Center, buf, look, style);
        area.height - foot.height
    } else {
        let mut lines = wrap(remark, area.width.saturating_sub(2));
        lines.retain(|line| !line.is_empty());
        let margin = u16::from(!lines.is_empty() && area.height > lines.len() as u16 + 2);
        let above = area.height.saturating_sub(lines.len() as u16 + margin).max(1);
        for (y, line) in (above..).zip(lines) {
            paint::centered_line(buf, area, y, line);
        }
        above
    };
    let head = paint::part(area, 0, 0, area.width, above);
    draw_largest(look.text(title), head, is_tall, buf, look, style);
}

/// Draws a letter that can be clicked. Once tried, it turns small and faint.
pub(crate) fn draw_key(
    round: &Round,
    letter: Letter,
    place: Rect,
    is_large: bool,
    buf: &mut Buffer,
    look: &Look,
) {
    let is_tried = round.mystery().was_tried(letter);
    let (text, style) = if is_tried {
        (letter.to_string().to_lowercase(), look.style(Role::Faint).crossed_out())
    } else {
        (letter.to_string(), Style::new().bold())
    };
    if is_large
        && !is_tried
        && let Some(large) = Medium::set(&text, place, look)
    {
        return large.draw(Alignment::Center, buf, look, style);
    }
    if place.height >= 3 && !is_tried {
        panel(buf, place, "", look);
    } else if place.width >= 3 && !is_tried {
        buf.set_style(place, look.fill(Hue::Grey, Shade::Full));
    }
    paint::centered_line(buf, place, place.height / 2, Span::styled(text, style));
}

fn draw_largest(
    text: &str,
    area: Rect,
    is_tall: bool,
    buf: &mut Buffer,
    look: &Look,
    style: Style,
) {
    let draw = if is_tall && !fits_large(text, area, look) { draw_medium } else { draw_large };
    draw(text, area, buf, look, style);
}

fn draw_large_hearts(round: &Round, area: Rect, buf: &mut Buffer, look: &Look) {
    let (left, area) = (round.attempts_left(), paint::centered(area, area.width, MEDIUM_ROWS + 1));
    let hearts = if left <= 6 { "♥".repeat(left.into()) } else { format!("{left} ♥") };
    let above = paint::part(area, 0, 0, area.width, MEDIUM_ROWS);
    draw_medium(&hearts, above, buf, look, look.ink(Hue::Red));
    paint::centered_line(buf, area, MEDIUM_ROWS, attempts_left(round, look));
}

/// The attempts in words, after their hearts if those fit; or only as figures.
fn attempts_line(round: &Round, columns: u16, look: &Look) -> Line<'static> {
    let (left, all, words) = (round.attempts_left(), round.attempts(), attempts_left(round, look));
    match usize::from(columns).checked_sub(words.width()) {
        None => words.content(format!("♥ {left}/{all}")).into(),
        Some(room) if room <= all.into() => words.into(),
        Some(_) => Line::from(vec![
            Span::styled("♥".repeat(left.into()), look.ink(Hue::Red)),
            Span::styled("·".repeat((all - left).into()) + " ", look.style(Role::Faint)),
            words,
        ]),
    }
}

fn attempts_left(round: &Round, look: &Look) -> Span<'static> {
    let (left, all) = (round.attempts_left(), round.attempts());
    let words = match left {
        1 => tr!(look.lang, "1 of {all} left", "resta 1/{all}"),
        _ => tr!(look.lang, "{left} of {all} left", "restam {left}/{all}"),
    };
    Span::styled(words, look.style(if left > 1 || left == all { Role::Strong } else { Role::Bad }))
}
