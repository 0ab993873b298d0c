//! The menu of all actions, in columns, each with its key.

use game::{Binding, Gesture, Input, Key, KeyGroup, Text};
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
            Row::Action(binding) => Some(*binding),
            Row::Heading(_) | Row::Gap => None,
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

    pub(super) fn update(&mut self, input: &Input<Action>, area: Rect) -> Option<Reply> {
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
                let layout = self.layout(area);
                let hit = self.rows().find(|(slot, _)| layout.place(*slot).contains(pointer.at));
                let action = hit.and_then(|(slot, _)| self.binding(slot)?.action());
                return Some(action.map_or(Reply::Close, Reply::Act));
            }
            Input::Pointer(pointer) if pointer.gesture == Gesture::ScrollUp => self.step(-1),
            Input::Pointer(pointer) if pointer.gesture == Gesture::ScrollDown => self.step(1),
            _ => {}
        }
        None
    }
}
