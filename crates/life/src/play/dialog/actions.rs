//! The menu of all actions, in columns, each with its key.

use game::{Binding, Gesture, Input, Key, Keymap, Text};
use ratatui::layout::Rect;

use super::reply::Reply;
use crate::keys::{self, Action};
use crate::layout::{Columns, Slot};

pub(crate) struct Actions {
    columns: [Vec<Row>; Columns::COUNT],
    /// It always holds a binding.
    pub(crate) selected: Slot,
}

pub(crate) enum Row {
    Heading(Text),
    /// One action, or several that are told of together.
    Action(&'static [Binding<Action>]),
    Gap,
}

impl Actions {
    pub(crate) fn new() -> Self {
        let rows = |(title, actions): keys::Section| {
            [Row::Gap, Row::Heading(title)].into_iter().chain(actions.into_iter().map(Row::Action))
        };
        let columns =
            keys::menu().map(|groups| groups.into_iter().flat_map(rows).skip(1).collect());
        Self { columns, selected: (0, 1) }
    }

    pub(crate) fn layout(&self, area: Rect) -> Columns {
        Columns::new(area, self.columns.iter().map(Vec::len).max().unwrap_or(0), self.selected)
    }

    /// Every row, column by column.
    pub(crate) fn rows(&self) -> impl Iterator<Item = (Slot, &Row)> {
        self.columns.iter().enumerate().flat_map(|(column, rows)| {
            rows.iter().enumerate().map(move |(index, row)| ((column, index), row))
        })
    }

    pub(crate) fn binding(&self, (column, row): Slot) -> Option<Binding<Action>> {
        match self.columns[column].get(row)? {
            Row::Action(bindings) => bindings.first().copied(),
            Row::Heading(_) | Row::Gap => None,
        }
    }

    fn action(&self, (column, row): Slot) -> Option<Action> {
        match self.columns[column].get(row)? {
            Row::Action([binding]) => binding.action(),
            Row::Action(_) | Row::Heading(_) | Row::Gap => None,
        }
    }

    /// Moves to the next or the previous action, going on from one column to another.
    fn step(&mut self, steps: isize) {
        let slots = self.rows().map(|(slot, _)| slot);
        let places: Vec<_> = slots.filter(|slot| self.binding(*slot).is_some()).collect();
        let index = places.partition_point(|place| *place < self.selected);
        self.selected = places[(index as isize + steps).rem_euclid(places.len() as isize) as usize];
    }

    fn cross(&mut self, columns: usize) {
        let (column, row) = ((self.selected.0 + columns) % self.columns.len(), self.selected.1);
        let rows =
            (0..self.columns[column].len()).filter(|row| self.binding((column, *row)).is_some());
        self.selected = (column, rows.min_by_key(|other| other.abs_diff(row)).unwrap_or(1));
    }

    pub(super) fn update(
        &mut self,
        input: &Input<Action>,
        area: Rect,
        keys: &Keymap,
    ) -> Option<Reply> {
        match *input {
            Input::Key(Key::Esc) => return Some(Reply::Close),
            Input::Key(Key::Enter) => return self.action(self.selected).map(Reply::Act),
            Input::Key(Key::Up | Key::Char('k')) => self.step(-1),
            Input::Key(Key::Down | Key::Char('j')) => self.step(1),
            Input::Key(Key::Left | Key::Char('h')) => self.cross(self.columns.len() - 1),
            Input::Key(Key::Right | Key::Char('l')) => self.cross(1),
            Input::Key(key) if keys.keys("actions").contains(&key) => return Some(Reply::Close),
            Input::Key(key) => {
                let has_key = |binding: Binding<_>| keys.apply(binding.hint()).keys.contains(&key);
                let (slot, _) =
                    self.rows().find(|(at, _)| self.binding(*at).is_some_and(has_key))?;
                return self.action(slot).map(Reply::Act);
            }
            Input::Pointer(pointer) if pointer.is_click() => {
                let layout = self.layout(area);
                if layout.has_more() && layout.more().contains(pointer.at) {
                    self.selected = (Columns::COUNT - 1, 1);
                    return None;
                }
                let hit = self.rows().find(|(slot, _)| layout.place(*slot).contains(pointer.at));
                let action = hit.and_then(|(slot, _)| self.action(slot));
                return Some(action.map_or(Reply::Close, Reply::Act));
            }
            Input::Pointer(pointer) if pointer.gesture == Gesture::ScrollUp => self.step(-1),
            Input::Pointer(pointer) if pointer.gesture == Gesture::ScrollDown => self.step(1),
            _ => {}
        }
        None
    }
}
