//! The frame around every screen: the title bar, and a footer with the keys that work now.

use game::host::{Cartridge, Hint};
use game::typography::{printable, shorten, width, wrap};
use game::{Hue, Key, Look, Message, Pointer, Role, Shade, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::Shell;

const ROWS: u16 = 2;
const GAP: u16 = 2;
const HELP: Hint = Hint::new(&[Key::F(1)], Text::new("help", "ajuda"));

/// The part of the window that a screen gets.
pub(super) fn inside(window: Size) -> Rect {
    Rect::new(0, 1, window.width, window.height.saturating_sub(ROWS))
}

pub(super) fn around(inside: Size) -> Size {
    Size::new(inside.width, inside.height.saturating_add(ROWS))
}

pub(super) fn title_bar(
    buf: &mut Buffer,
    game: Option<Cartridge>,
    subtitle: Option<Message>,
    shell: &Shell,
    look: &Look,
) {
    let bar = paint::row(buf.area, 0);
    let hue = game.map_or(Hue::Purple, |game| game.about.hue);
    let style = look.fill(hue, if look.has_color() { Shade::Deep } else { Shade::Full });
    paint::fill(buf, bar, " ", style);

    let mut status = shell.session.as_ref().map_or(Vec::new(), |session| session.status(look.lang));
    status.extend((!shell.settings.sound()).then(|| tr!(look.lang, "Muted", "Sem som")));
    let status = shorten(&status.join(" · "), bar.width / 2);
    paint::line(buf, bar, Line::raw(format!("{status} ")).right_aligned());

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

/// Where the footer's keys were drawn: a click on one presses it.
#[derive(Debug, Default)]
pub(super) struct Footer(Vec<(Rect, Key)>);

impl Footer {
    /// Help and Esc keep their place on the right; the other keys fill what is left, in order.
    pub(super) fn draw(buf: &mut Buffer, hints: &[Hint], look: &Look) -> Self {
        let row = paint::row(buf.area, buf.area.height.saturating_sub(1));
        let is_escape = |hint: &Hint| hint.keys.first() == Some(&Key::Esc);
        let mut footer = Self::default();

        let mut right = row.width.saturating_sub(1);
        for hint in hints.iter().copied().filter(is_escape).take(1).chain([HELP]) {
            let line = entry(&[hint], look);
            right = right.saturating_sub(line.width() as u16);
            footer.put(buf, paint::part(row, right, 0, line.width() as u16, 1), line, &[hint]);
            right = right.saturating_sub(GAP);
        }
        let others: Vec<_> =
            hints.iter().copied().filter(|h| h.in_footer && !is_escape(h)).collect();
        let mut x = 1;
        for group in others.chunk_by(|a, b| a.label == b.label) {
            let line = entry(group, look);
            let length = line.width() as u16;
            if x + length <= right {
                footer.put(buf, paint::part(row, x, 0, length, 1), line, group);
                x += length + GAP;
            }
        }
        footer
    }

    fn put(&mut self, buf: &mut Buffer, place: Rect, line: Line, group: &[Hint]) {
        let keys: Vec<_> = group.iter().filter_map(|hint| hint.keys.first().copied()).collect();
        let name_width = line.spans.first().map_or(0, Span::width);
        paint::line(buf, place, line);
        if keys.len() > 1 && name_width == keys.len() {
            // Each arrow of `←↑↓→ move` is a button of its own.
            self.0.extend(place.columns().zip(keys));
        } else {
            self.0.extend(keys.first().map(|key| (place, *key)));
        }
    }

    pub(super) fn key_at(&self, pointer: Pointer) -> Option<Key> {
        let hit = self.0.iter().find(|(place, _)| place.contains(pointer.at));
        hit.filter(|_| pointer.is_click()).map(|(_, key)| *key)
    }
}

fn entry(group: &[Hint], look: &Look) -> Line<'static> {
    let keys = Hint::key_names(group, look.lang).into_iter().next().unwrap_or_default();
    let label = group.first().map_or("", |hint| look.text(hint.label));
    Line::from(vec![Span::styled(keys, look.style(Role::Key)), Span::raw(format!(" {label}"))])
}
