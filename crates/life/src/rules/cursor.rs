//! The cursor, with its selection and what it holds.

use life_engine::{Point, Rect, Transform};
use serde::{Deserialize, Serialize};

use super::geometry::{UNIVERSE, middle, nearest_in};
use super::stamp::Stamp;

/// Where the player is working. It never leaves its room.
pub(crate) struct Cursor {
    cell: Point,
    room: Rect,
    selection: Option<Rect>,
    hand: Hand,
    pub(crate) tool: Tool,
}

/// What moves with the cursor.
pub(crate) enum Hand {
    Empty,
    /// A corner of the selection, whose opposite corner is this cell.
    Stretching(Point),
    Holding(Stamp),
}

/// What dragging with the left button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Tool {
    Draw,
    Select,
    Pan,
}

impl Tool {
    pub(crate) const ALL: [Self; 3] = [Self::Draw, Self::Select, Self::Pan];

    pub(crate) fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

impl Cursor {
    pub(crate) fn new(cell: Point, room: Rect) -> Self {
        let cell = nearest_in(room, cell);
        Self { cell, room, selection: None, hand: Hand::Empty, tool: Tool::Draw }
    }

    pub(crate) fn cell(&self) -> Point {
        self.cell
    }

    pub(crate) fn selection(&self) -> Option<Rect> {
        self.selection
    }

    pub(crate) fn hand(&self) -> &Hand {
        &self.hand
    }

    pub(crate) fn held(&self) -> Option<&Stamp> {
        match &self.hand {
            Hand::Holding(stamp) => Some(stamp),
            Hand::Empty | Hand::Stretching(_) => None,
        }
    }

    /// Moves into another room, dropping a selection that is not all in it.
    pub(crate) fn confine(&mut self, room: Rect) {
        (self.room, self.cell) = (room, nearest_in(room, self.cell));
        if self.selection.is_some_and(|selection| !room.covers(selection)) {
            self.select(None);
        }
    }

    /// Moves, with whatever it holds, as near to `cell` as the room goes.
    pub(crate) fn move_to(&mut self, cell: Point) {
        self.cell = nearest_in(self.room, cell);
        match &mut self.hand {
            Hand::Empty => {}
            Hand::Stretching(anchor) => self.selection = Some(Rect::spanning(*anchor, self.cell)),
            Hand::Holding(stamp) => {
                *stamp = stamp.centred_on(self.cell, self.room);
                self.cell = middle(stamp.frame);
            }
        }
    }

    /// Replaces the selection, and stops stretching it.
    pub(crate) fn select(&mut self, selection: Option<Rect>) {
        self.selection = selection.filter(|selection| self.room.covers(*selection));
        if matches!(self.hand, Hand::Stretching(_)) {
            self.hand = Hand::Empty;
        }
    }

    /// Starts a selection of its own cell, which moving stretches.
    pub(crate) fn start_selection(&mut self) {
        self.hand = Hand::Stretching(self.cell);
        self.move_to(self.cell);
    }

    pub(crate) fn hold(&mut self, stamp: Stamp) {
        self.hand = Hand::Holding(stamp);
    }

    /// Empties the hand, and returns the stamp that it held.
    pub(crate) fn let_go(&mut self) -> Option<Stamp> {
        match std::mem::replace(&mut self.hand, Hand::Empty) {
            Hand::Holding(stamp) => Some(stamp),
            Hand::Empty | Hand::Stretching(_) => None,
        }
    }

    /// Turns or flips the stamp in hand.
    pub(crate) fn turn_held(&mut self, transform: Transform) {
        if let Hand::Holding(stamp) = &mut self.hand {
            *stamp = stamp.transformed(transform, UNIVERSE);
            self.move_to(self.cell);
        }
    }
}
