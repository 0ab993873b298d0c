//! The menu of all actions, in columns, each with its key.

use std::cell::RefCell;

use game::typography::{fit, width};
use game::widgets::panel;
use game::{Binding, Gesture, Input, Key, KeyGroup, Look, Role, Text, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::{Dialog, Reply};
use crate::action::Action;
use crate::keys;
use crate::view::wording::capitalised;

const COLUMN_WIDTH: u16 = 26;

pub(crate) struct Actions {
    columns: [Vec<Row>; 3],
    /// A column, and a row in it that holds an action.
    selected: (usize, usize),
    drawn: RefCell<Vec<(Rect, Action)>>,
}

enum Row {
    Heading(Text),
    Action(Binding<Action>),
    Gap,
}

impl Actions {
    pub(crate) fn new() -> Self {
        let rows = |group: KeyGroup<Action>| {
            let actions = group.bindings.iter().copied().map(Row::Action);
            [Row::Gap, Row::Heading(group.title)].into_iter().chain(actions)
        };
        let columns = keys::MENU.map(|groups| groups.into_iter().flat_map(rows).skip(1).collect());
        Self { columns, selected: (0, 1), drawn: RefCell::default() }
    }

    fn binding(&self, (column, row): (usize, usize)) -> Option<Binding<Action>> {
        match self.columns[column].get(row)? {
            Row::Action(binding) => Some(*binding),
            Row::Heading(_) | Row::Gap => None,
        }
    }

    /// Moves to the next or the previous action, going on from one column to another.
    fn step(&mut self, steps: isize) {
        let rows = |column: usize| (0..self.columns[column].len()).map(move |row| (column, row));
        let places: Vec<_> = (0..self.columns.len())
            .flat_map(rows)
            .filter(|at| self.binding(*at).is_some())
            .collect();
        let index = places.partition_point(|place| *place < self.selected);
        self.selected = places[(index as isize + steps).rem_euclid(places.len() as isize) as usize];
    }

    fn cross(&mut self, columns: usize) {
        let (column, row) = ((self.selected.0 + columns) % self.columns.len(), self.selected.1);
        let rows =
            (0..self.columns[column].len()).filter(|row| self.binding((column, *row)).is_some());
        self.selected = (column, rows.min_by_key(|other| other.abs_diff(row)).unwrap_or(1));
    }
}

impl Dialog for Actions {
    fn update(&mut self, input: &Input<Action>) -> Option<Reply> {
        match *input {
            Input::Key(Key::Esc | Key::Tab) => return Some(Reply::Close),
            Input::Key(Key::Enter) => return self.binding(self.selected)?.action().map(Reply::Act),
            Input::Key(Key::Up | Key::Char('k')) => self.step(-1),
            Input::Key(Key::Down | Key::Char('j')) => self.step(1),
            Input::Key(Key::Left | Key::Char('h')) => self.cross(self.columns.len() - 1),
            Input::Key(Key::Right | Key::Char('l')) => self.cross(1),
            Input::Key(key) => {
                let mut bindings = keys::MENU.iter().flatten().flat_map(|group| group.bindings);
                return bindings
                    .find(|binding| binding.hint().keys.contains(&key))?
                    .action()
                    .map(Reply::Act);
            }
            Input::Pointer(pointer) if pointer.is_click() => {
                let drawn = self.drawn.borrow();
                let hit = drawn.iter().find(|(place, _)| place.contains(pointer.at));
                return Some(hit.map_or(Reply::Close, |(_, action)| Reply::Act(*action)));
            }
            Input::Pointer(pointer) if pointer.gesture == Gesture::ScrollUp => self.step(-1),
            Input::Pointer(pointer) if pointer.gesture == Gesture::ScrollDown => self.step(1),
            _ => {}
        }
        None
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        let tallest = self.columns.iter().map(Vec::len).max().unwrap_or(0) as u16;
        let outer = paint::centered(area, COLUMN_WIDTH * 3 + 2, tallest + 4);
        let inside = panel(buf, outer, look.lang.pick("Actions", "Ações"), look);
        let list = paint::part(inside, 0, 0, inside.width, inside.height.saturating_sub(1));
        // A small window scrolls both ways to the selected action.
        let across = usize::from((list.width + 2) / COLUMN_WIDTH).max(1);
        let first_column = (self.selected.0 + 1).saturating_sub(across);
        let first_row = (self.selected.1 + 1).saturating_sub(list.height.into());

        let mut drawn = self.drawn.borrow_mut();
        drawn.clear();
        for (x, (column, rows)) in (0..).zip(self.columns.iter().enumerate().skip(first_column)) {
            for (y, (index, row)) in (0..).zip(rows.iter().enumerate().skip(first_row)) {
                let place = paint::part(list, x * COLUMN_WIDTH, y, COLUMN_WIDTH - 2, 1);
                match row {
                    Row::Gap => {}
                    Row::Heading(title) => {
                        paint::text(buf, place, 0, 0, look.text(*title), look.style(Role::Title));
                    }
                    Row::Action(binding) => {
                        draw_action(binding, place, buf, look);
                        drawn.extend(binding.action().map(|action| (place, action)));
                    }
                }
                if (column, index) == self.selected {
                    buf.set_style(place, look.style(Role::Selected));
                }
            }
        }
        if let Some(binding) = self.binding(self.selected) {
            let description = look.text(binding.hint().description);
            paint::text(buf, inside, 0, list.height, description, look.style(Role::Faint));
        }
    }

    fn bindings(&self) -> Vec<Binding<Action>> {
        vec![keys::CHOOSE.shown_as(Text::same("←↑↓→")), keys::ACCEPT, keys::CLOSE]
    }
}

fn draw_action(binding: &Binding<Action>, place: Rect, buf: &mut Buffer, look: &Look) {
    let hint = binding.hint();
    let key = match hint.shown_as {
        Some(name) => look.text(name).to_owned(),
        None => hint.keys.first().map(|key| key.name(look.lang)).unwrap_or_default(),
    };
    let label = capitalised(look.text(hint.label));
    let label = fit(&format!(" {label}"), (COLUMN_WIDTH - 2).saturating_sub(width(&key)));
    paint::line(buf, place, vec![Span::raw(label), Span::styled(key, look.style(Role::Key))]);
}
