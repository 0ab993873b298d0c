//! Drawing a race's standings, and its podium.

use game::typography::{decimal, fit, printable, shorten, width};
use game::{Contestant, Hue, Lang, Look, Message, Role, Shade, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::lobby::{Phase, Race, Racer};

const BRIEF: u16 = 7;
const FULL: u16 = 30;
const TIME: u16 = 10;
/// A column of standings that has only names and brief scores.
const NARROW: u16 = game::Race::SIDEBAR - 1;
const WIDE: u16 = 4 + 18 + FULL + TIME + 3;

/// The game, and the settings that were chosen for it.
pub(super) fn title(race: &Race) -> Message {
    let chosen = race.game.about.race.map_or(&[][..], |rules| rules.settings);
    Message::build(|lang| {
        let settings = race.settings.iter().filter(|(setting, _)| chosen.contains(&setting.id));
        let values = settings.map(|(setting, value)| match value {
            game::Value::Choice(_) => setting.show(value, lang),
            _ => format!("{}: {}", setting.label.get(lang), setting.show(value, lang)),
        });
        [race.game.about.title.get(lang).to_owned()]
            .into_iter()
            .chain(values)
            .collect::<Vec<_>>()
            .join(" · ")
    })
}

/// Fills `area` with the standings, in full where they fit and else in narrow columns. Where not
/// everyone fits, `own` takes the last place on show.
pub(super) fn draw(
    race: &Race,
    own: Option<&Contestant>,
    area: Rect,
    buf: &mut Buffer,
    look: &Look,
) {
    let (mut standings, rows) = (race.standings(), usize::from(area.height.max(1)));
    let is_wide = area.width >= WIDE && standings.len() <= rows;
    let columns = if is_wide {
        1
    } else {
        (standings.len().div_ceil(rows) as u16).clamp(1, ((area.width + 1) / (NARROW + 1)).max(1))
    };
    let column = if is_wide {
        WIDE
    } else {
        ((area.width + 1) / columns).saturating_sub(1).min(NARROW + 12)
    };
    let is_own = |racer: &Racer| own.is_some_and(|own| own.id == racer.player.id);
    let last = rows * usize::from(columns) - 1;
    if let Some(at) = standings.iter().position(|(_, racer)| is_own(racer)).filter(|at| *at > last)
    {
        standings.swap(at, last);
    }
    let area = paint::centered(area, (column + 1) * columns - 1, area.height);
    for (index, (place, racer)) in standings.into_iter().take(last + 1).enumerate() {
        let (x, y) = ((index / rows) as u16 * (column + 1), (index % rows) as u16);
        let cell = paint::part(area, x, y, column, 1);
        paint::line(buf, cell, row(place, racer, column, look));
        if is_own(racer) {
            buf.set_style(cell, look.style(Role::Selected));
        }
    }
}

fn row(place: usize, racer: &Racer, columns: u16, look: &Look) -> Line<'static> {
    let (mark, role) = match (racer.score.is_final, racer.dropped) {
        (true, _) => ("■", Role::Strong),
        (false, Some(_)) => ("…", Role::Faint),
        (false, None) => (" ", Role::Text),
    };
    let score = if columns < WIDE {
        let brief = racer.score.brief.get(look.lang);
        format!(" {}", fit(brief, width(brief).min(BRIEF)))
    } else {
        format!(
            " {}{:>2$} ",
            fit(racer.score.full.get(look.lang), FULL),
            time(racer, look.lang),
            TIME.into()
        )
    };
    let name = fit(&printable(&racer.player.name), columns.saturating_sub(4 + width(&score)));
    let style = if place == 1 { look.ink(Hue::Yellow).bold() } else { look.style(Role::Faint) };
    Line::from(vec![
        Span::styled(format!("{place:>2} "), style),
        Span::styled(name + &score + mark, look.style(role)),
    ])
}

/// A line for each racer, the best first.
pub(super) fn spoken(race: &Race, lang: Lang) -> Vec<String> {
    let line = |(place, racer): (usize, &Racer)| {
        let (name, score) = (printable(&racer.player.name), racer.score.full.get(lang));
        format!("{place}. {name} · {score} · {}", time(racer, lang))
    };
    race.standings().into_iter().map(line).collect()
}

/// Only a time that ranks, and that no longer changes.
fn time(racer: &Racer, lang: Lang) -> String {
    let counts = racer.score.is_timed && racer.score.is_final && !racer.time.is_zero();
    if counts { decimal(racer.time.as_secs_f64(), 1, lang) + " s" } else { String::new() }
}

/// The standings, under the podium once the race is over and if there is room.
pub(super) fn draw_page(
    race: &Race,
    own: Option<&Contestant>,
    area: Rect,
    buf: &mut Buffer,
    look: &Look,
) {
    const PODIUM: u16 = 8;
    let top = if race.phase == Phase::Over && area.height >= PODIUM + 4 { PODIUM } else { 0 };
    let area = paint::centered(area, area.width, top + race.racers.len() as u16);
    draw_podium(race, paint::part(area, 0, 0, area.width, top.saturating_sub(1)), buf, look);
    draw(race, own, paint::part(area, 0, top, area.width, u16::MAX), buf, look);
}

fn draw_podium(race: &Race, area: Rect, buf: &mut Buffer, look: &Look) {
    let step = (area.width / 3).min(18);
    let area = paint::centered(area, 3 * step, area.height);
    for ((place, racer), x) in
        race.standings().into_iter().zip([1, 0, 2]).filter(|_| !area.is_empty())
    {
        let (height, hue) = match place {
            1 => (5, Hue::Yellow),
            2 => (3, Hue::Grey),
            _ => (2, Hue::Orange),
        };
        let column =
            paint::part(area, x * step, area.height.saturating_sub(height + 2), step, height + 2);
        let name = shorten(&printable(&racer.player.name), step.saturating_sub(1));
        paint::centered_line(
            buf,
            column,
            0,
            Span::styled(if place == 1 { "★" } else { "" }, look.ink(hue)),
        );
        paint::centered_line(buf, column, 1, Span::styled(name, look.style(Role::Strong)));
        let block = paint::part(column, 0, 2, step, height);
        paint::fill(buf, block, " ", look.fill(hue, Shade::Full));
        paint::centered_line(
            buf,
            block,
            (height - 1) / 2,
            Span::raw(place.to_string()).style(look.fill(hue, Shade::Full).bold()),
        );
    }
}

pub(super) fn draw_countdown(number: u8, area: Rect, buf: &mut Buffer, look: &Look) {
    const DIGITS: [[&str; 5]; 3] = [
        [" # ", "## ", " # ", " # ", "###"],
        ["###", "  #", "###", "#  ", "###"],
        ["###", "  #", " ##", "  #", "###"],
    ];
    let Some(digit) = usize::from(number).checked_sub(1).and_then(|at| DIGITS.get(at)) else {
        return;
    };
    let scale = (area.height / 8).clamp(1, 4);
    let area = paint::centered(area, 6 * scale, 5 * scale);
    for (y, row) in (0..).zip(digit) {
        for (x, _) in (0..).zip(row.chars()).filter(|(_, dot)| *dot == '#') {
            let dot = paint::part(area, 2 * x * scale, y * scale, 2 * scale, scale);
            paint::fill(buf, dot, "█", look.solid(Hue::Yellow));
        }
    }
}
