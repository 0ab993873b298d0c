//! Victories: in the last games, at each level, and against each rival.

use game::typography::{fit, printable, shorten, width};
use game::{Figure, Hue, Lang, Look, Role, Text, Unit, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::storage::{LevelDigest, Rivalry, Sample, Series};

const WINDOW: usize = 100;
const TITLE: Text = Text::new("Wins in the last 100", "Vitórias nos últimos 100");
/// What [`rolling`] gives.
pub(super) const ROLLING: Figure = Figure::new("", TITLE, Unit::Count(TITLE));

/// After each game, how many of the hundred up to it were won.
pub(super) fn rolling(level: &LevelDigest) -> Series {
    let results = &level.wins.samples;
    // Where earlier games are no longer kept, the first counts would fall short.
    let first = if level.totals.played as usize > results.len() { WINDOW - 1 } else { 0 };
    let count = |last: usize| {
        let window = results.range((last + 1).saturating_sub(WINDOW)..=last);
        Sample(window.filter(|result| result.0 == 1).count() as i64, true)
    };
    Series { best_before: None, samples: (first..results.len()).map(count).collect() }
}

/// A mark for each of the last hundred games, the oldest first, and their count.
pub(super) fn draw_last(area: Rect, buf: &mut Buffer, level: &LevelDigest, hue: Hue, look: &Look) {
    const COLUMNS: u16 = 25;
    let results = &level.wins.samples;
    let last = results.range(results.len().saturating_sub(WINDOW)..);
    let (games, won) = (last.len(), last.clone().filter(|result| result.0 == 1).count());
    let block = paint::centered(area, COLUMNS, WINDOW as u16 / COLUMNS + 1);
    let count = tr!(look.lang, "{won} of the last {games}", "{won} dos últimos {games}");
    paint::centered_line(buf, block, 0, Span::styled(count, look.style(Role::Strong)));
    for (index, result) in (0..).zip(last) {
        let (mark, style) = match result.0 {
            1 => ("■", look.solid(hue)),
            _ => (look.glyph("·", "."), look.style(Role::Faint)),
        };
        paint::text(buf, block, index % COLUMNS, 1 + index / COLUMNS, mark, style);
    }
}

/// A row for each rival that fits: both names, the matches that each won, and the draws.
pub(super) fn draw_rivals(
    area: Rect,
    buf: &mut Buffer,
    own: &str,
    rivals: &[Rivalry],
    look: &Look,
) {
    let area = paint::centered(area, area.width, rivals.len().min(u16::MAX.into()) as u16);
    for (y, Rivalry { rival, won, drawn, lost }) in (0..area.height).zip(rivals) {
        let draws = match drawn {
            0 => String::new(),
            1 => tr!(look.lang, ", 1 draw", ", 1 empate"),
            _ => tr!(look.lang, ", {drawn} draws", ", {drawn} empates"),
        };
        let score = format!(" {won} × {lost} ");
        let room = area.width.saturating_sub(width(&score) + width(&draws));
        let name = printable(&rival.name);
        let own = shorten(own, room.saturating_sub(width(&name)).max(room / 2));
        let name = shorten(&name, room.saturating_sub(width(&own)));
        let line = Line::from(vec![
            Span::raw(own),
            Span::styled(score, look.style(Role::Strong)),
            Span::raw(name),
            Span::styled(draws, look.style(Role::Faint)),
        ]);
        paint::centered_line(buf, area, y, line);
    }
}

pub(super) fn spoken(Rivalry { rival, won, drawn, lost }: &Rivalry, lang: Lang) -> String {
    tr!(
        lang,
        "against {}: won {won}, drawn {drawn}, lost {lost}",
        "contra {}: ganhou {won}, empatou {drawn}, perdeu {lost}",
        printable(&rival.name)
    )
}

/// Draws as many of the named levels as fit, the one `shown` among them.
pub(super) fn draw_rates(
    area: Rect,
    buf: &mut Buffer,
    levels: &[(String, &LevelDigest)],
    shown: usize,
    hue: Hue,
    look: &Look,
) {
    let widest = levels.iter().map(|(name, _)| width(name)).max().unwrap_or(0);
    // Levels may differ only in the ends of their names, so the bars give way.
    let name_width = widest.min(area.width.saturating_sub(7));
    let length = usize::from(area.width.saturating_sub(name_width + 7));
    let first = (shown + 1).saturating_sub(area.height.into());
    for (y, (index, (name, level))) in (0..area.height).zip(levels.iter().enumerate().skip(first)) {
        let share = (f64::from(level.totals.won) / f64::from(level.totals.played.max(1))).min(1.0);
        let full = (share * length as f64).round() as usize;
        let (mark, role) = if index == shown { ("▸", Role::Strong) } else { (" ", Role::Text) };
        let line = vec![
            Span::styled(format!("{mark}{} ", fit(name, name_width)), look.style(role)),
            Span::styled("█".repeat(full), look.solid(hue)),
            Span::styled("░".repeat(length - full), look.style(Role::Faint)),
            Span::styled(format!("{:>4.0}%", share * 100.0), look.style(role)),
        ];
        paint::line(buf, paint::row(area, y), line);
    }
}
