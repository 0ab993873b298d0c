//! The frame around every screen: the title bar, and a footer with the keys that work now.

use game::host::{Cartridge, Hint};
use game::typography::{printable, shorten, width, wrap};
use game::{Hue, Key, Look, Message, Pointer, Role, Shade, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use crate::profile::keys;
use crate::screens::View;

const ROWS: u16 = 2;
const GAP: u16 = 2;
pub(super) const HELP: Hint = Hint::new(&[Key::F(1)], Text::new("help", "ajuda")).named(keys::HELP);

/// The part of the window that a screen gets.
pub(super) fn inside(window: Size) -> Rect {
    Rect::new(0, 1, window.width, window.height.saturating_sub(ROWS))
}

pub(super) fn around(inside: Size) -> Size {
    Size::new(inside.width, inside.height.saturating_add(ROWS))
}

/// What the title bar says on its right.
pub(super) struct Status {
    pub(super) facts: Vec<String>,
    /// It takes their place for a moment.
    pub(super) badge: Option<String>,
}

pub(super) fn title_bar(
    buf: &mut Buffer,
    game: Option<Cartridge>,
    subtitle: Option<Message>,
    status: &Status,
    look: &Look,
) {
    let bar = paint::row(buf.area, 0);
    let hue = game.map_or(Hue::Purple, |game| game.about.hue);
    let style = look.fill(hue, if look.has_color() { Shade::Deep } else { Shade::Full });
    paint::fill(buf, bar, " ", style);

    let (status, manner) = match &status.badge {
        Some(badge) => (format!(" ★ {badge}"), look.fill(Hue::Yellow, Shade::Full).bold()),
        None => (status.facts.join(" · "), style),
    };
    let status = shorten(&status, bar.width / 2);
    paint::line(buf, bar, Span::styled(format!("{status} "), manner).into_right_aligned_line());

    let name = game.map_or("ARCADE", |game| look.text(game.about.title)).to_uppercase();
    let subtitle = subtitle.map(|text| format!("  ·  {}", printable(text.get(look.lang))));
    let room = bar.width.saturating_sub(width(&status) + width(&name) + 4);
    let title =
        [Span::styled(name, style.bold()), shorten(&subtitle.unwrap_or_default(), room).into()];
    paint::line(buf, paint::part(bar, 1, 0, u16::MAX, 1), Line::from(title.to_vec()));
}

pub(super) fn too_small(buf: &mut Buffer, needed: Size, look: &Look) {
    let Size { width, height } = needed;
    let (columns, rows) = (buf.area.width, buf.area.height);
    let size = format!("{width}×{height}");
    let explained = tr!(
        look.lang,
        "The window is too small.\nIt needs {size} and has {columns}×{rows}.",
        "A janela é pequena demais.\nPrecisa de {size} e tem {columns}×{rows}."
    );
    let mut lines = wrap(&explained, columns);
    if lines.len() > usize::from(rows) {
        lines = vec![size];
    }
    let area = paint::centered(buf.area, columns, lines.len() as u16);
    for (y, line) in (0..).zip(lines) {
        paint::centered_line(buf, area, y, Span::styled(line, look.style(Role::Warning)));
    }
}

/// The keys that work now, each with its place: a click on one presses it.
#[derive(Debug, Default)]
pub(super) struct Footer {
    entries: Vec<(Rect, Line<'static>)>,
    buttons: Vec<(Rect, Key)>,
}

impl Footer {
    /// Help and the way out keep their place on the right; the other keys fill what is left.
    pub(super) fn lay_out(hints: &[Hint], view: &View) -> Self {
        let (row, look) = (Rect::new(0, view.area.bottom(), view.area.width, 1), &view.look);
        let is_way_out = |hint: &Hint| hint.keys.contains(&Key::Esc);
        let help = view.settings.keys.global().apply(HELP);
        let mut footer = Self::default();

        let mut right = row.width.saturating_sub(1);
        for hint in hints.iter().copied().filter(is_way_out).take(1).chain([help]) {
            let line = entry(&[hint], look);
            right = right.saturating_sub(line.width() as u16);
            footer.put(paint::part(row, right, 0, line.width() as u16, 1), line, &[hint]);
            right = right.saturating_sub(GAP);
        }
        let others: Vec<_> =
            hints.iter().copied().filter(|h| h.in_footer && !is_way_out(h)).collect();
        let mut x = 1;
        for group in others.chunk_by(|a, b| a.label == b.label) {
            let line = entry(group, look);
            let length = line.width() as u16;
            if x + length <= right {
                footer.put(paint::part(row, x, 0, length, 1), line, group);
                x += length + GAP;
            }
        }
        footer
    }

    fn put(&mut self, place: Rect, line: Line<'static>, group: &[Hint]) {
        let keys: Vec<_> = group.iter().filter_map(|hint| hint.keys.first().copied()).collect();
        if keys.len() > 1 && line.spans.first().map_or(0, Span::width) == keys.len() {
            // Each arrow of `←↑↓→ move` is a button of its own.
            self.buttons.extend(place.columns().zip(keys));
        } else {
            self.buttons.extend(keys.first().map(|key| (place, *key)));
        }
        self.entries.push((place, line));
    }

    pub(super) fn draw(self, buf: &mut Buffer) {
        for (place, line) in self.entries {
            paint::line(buf, place, line);
        }
    }

    pub(super) fn key_at(&self, pointer: Pointer) -> Option<Key> {
        let hit = self.buttons.iter().find(|(place, _)| place.contains(pointer.at));
        hit.filter(|_| pointer.is_click()).map(|(_, key)| *key)
    }
}

fn entry(group: &[Hint], look: &Look) -> Line<'static> {
    let keys = Hint::key_names(group, look.lang).into_iter().next().unwrap_or_default();
    let label = group.first().map_or("", |hint| look.text(hint.label));
    Line::from(vec![Span::styled(keys, look.style(Role::Key)), Span::raw(format!(" {label}"))])
}
