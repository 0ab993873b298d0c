//! A list to choose from.

use std::cell::Cell;
use std::fmt::Display;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::{Description, Gesture, Key, Look, Pointer, Role, paint};

/// The selection and scrolling of a list. Its items are given when it is drawn.
#[derive(Clone, Debug, Default)]
pub struct Menu {
    len: usize,
    selected: usize,
    /// The digits typed in a row, as a number.
    typed: usize,
    top: Cell<usize>,
    drawn: Cell<Rect>,
    /// The rows of an item after its first, as last drawn.
    extra_rows: Cell<u16>,
}

impl Menu {
    /// A list of `len` items, with the first selected.
    pub fn new(len: usize) -> Self {
        Self { len, ..Self::default() }
    }

    /// Changes the number of items, keeping the selection where it can.
    pub fn set_len(&mut self, len: usize) {
        self.len = len;
        self.select(self.selected);
    }

    /// The index of the selected item.
    pub fn selected(&self) -> usize {
        self.selected
    }

    /// Selects an item, or the last if there are fewer.
    pub fn select(&mut self, index: usize) {
        self.selected = index.min(self.len.saturating_sub(1));
    }

    /// Where the selected item was drawn.
    pub fn selected_row(&self) -> Rect {
        paint::row(self.drawn.get(), self.selected.saturating_sub(self.top.get()) as u16)
    }

    /// Takes ↑, ↓, Home, End, the page keys and Enter. Returns the item that Enter chose.
    pub fn key(&mut self, key: Key) -> Option<usize> {
        let last = self.len.checked_sub(1)?;
        let page = usize::from((self.drawn.get().height / (self.extra_rows.get() + 1)).max(1));
        match key {
            Key::Enter => return Some(self.selected),
            Key::Up => self.select(self.selected.checked_sub(1).unwrap_or(last)),
            Key::Down => self.select((self.selected + 1) % self.len),
            Key::PageUp => self.select(self.selected.saturating_sub(page)),
            Key::PageDown => self.select(self.selected + page),
            Key::Home => self.select(0),
            Key::End => self.select(last),
            _ => {}
        }
        None
    }

    /// As [`Menu::key`], for a list beside which nothing is typed: it takes `j`, `k` and Space too,
    /// and a number selects that item.
    pub fn key_or_letter(&mut self, key: Key) -> Option<usize> {
        let before = std::mem::take(&mut self.typed);
        if let Key::Char(c) = key
            && let Some(digit) = c.to_digit(10)
        {
            let numbers = [before * 10 + digit as usize, digit as usize];
            self.typed = numbers.into_iter().find(|it| (1..=self.len).contains(it))?;
            self.select(self.typed - 1);
        }
        self.key(match key {
            Key::Char('j') => Key::Down,
            Key::Char('k') => Key::Up,
            Key::SPACE => Key::Enter,
            other => other,
        })
    }

    /// Takes clicks and the wheel. Returns the item that was clicked.
    pub fn pointer(&mut self, pointer: Pointer) -> Option<usize> {
        let area = self.drawn.get();
        match pointer.gesture {
            Gesture::ScrollUp => self.select(self.selected.saturating_sub(1)),
            Gesture::ScrollDown => self.select(self.selected + 1),
            _ if pointer.is_click() && area.contains(pointer.at) => {
                let index = self.top.get()
                    + usize::from((pointer.at.y - area.y) / (self.extra_rows.get() + 1));
                if index < self.len {
                    self.selected = index;
                    return Some(index);
                }
            }
            _ => {}
        }
        None
    }

    /// Numbers the items, with the selected one in focus.
    pub fn describe<T: Display>(&self, out: &mut Description, item: impl Fn(usize) -> T) {
        out.items(self.len, self.selected, |index| format!("{}. {}", index + 1, item(index)));
        out.focus_on(self.len, self.selected, item);
    }

    /// Draws the items that fit, a row each. The marker takes two columns before an item, and the
    /// scroll arrows one after it.
    pub fn draw<'a>(
        &self,
        area: Rect,
        buf: &mut Buffer,
        look: &Look,
        item: impl Fn(usize) -> Line<'a>,
    ) {
        self.draw_tall(area, 1, buf, look, |index, row, buf| paint::line(buf, row, item(index)));
    }

    /// The same for items of `height` rows, which draw themselves in the room after the marker.
    pub fn draw_tall(
        &self,
        area: Rect,
        height: u16,
        buf: &mut Buffer,
        look: &Look,
        item: impl Fn(usize, Rect, &mut Buffer),
    ) {
        let rows = usize::from(area.height / height);
        self.extra_rows.set(height - 1);
        let lowest = (self.selected + 1).saturating_sub(rows);
        let top = self.top.get().min(self.len.saturating_sub(rows)).min(self.selected).max(lowest);
        self.top.set(top);
        self.drawn.set(area);
        for (y, index) in (0..rows as u16).map(|row| row * height).zip(top..self.len) {
            item(index, paint::part(area, 2, y, u16::MAX, height), buf);
            if index == self.selected {
                paint::text(buf, area, 0, y, "▸", look.style(Role::Text));
                buf.set_style(paint::row(area, y), look.style(Role::Selected));
                paint::focus(buf, paint::part(area, 2, y, 1, 1));
            }
        }
        let (right, bottom) = (area.width.saturating_sub(1), area.height.saturating_sub(1));
        if top > 0 {
            paint::text(buf, area, right, 0, "↑", look.style(Role::Strong));
        }
        if top + rows < self.len {
            paint::text(buf, area, right, bottom, "↓", look.style(Role::Strong));
        }
    }
}
