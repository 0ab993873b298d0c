//! The mouse on the world.

use game::{Button, Context, Gesture, Pointer, Text, message};
use life_engine::{Point, Rect};
use ratatui::layout::Position;
use serde::{Deserialize, Serialize};

use super::{Editor, Hand};
use crate::action::EditAction;
use crate::view::{Lens, Zoom};

/// What dragging with the left button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tool {
    Draw,
    Select,
    Pan,
}

impl Tool {
    pub(super) const ALL: [Self; 3] = [Self::Draw, Self::Select, Self::Pan];

    pub(super) fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub(super) fn label(self) -> Text {
        match self {
            Self::Draw => Text::new("Draw", "Lápis"),
            Self::Select => Text::new("Select", "Seleção"),
            Self::Pan => Text::new("Pan", "Mão"),
        }
    }
}

/// What a button that is down is doing.
#[derive(Clone, Copy)]
pub(super) enum Drag {
    /// One stroke, which undo takes back whole once it `has_changed` anything.
    Drawing {
        alive: bool,
        last: Point,
        has_changed: bool,
    },
    Selecting {
        anchor: Point,
    },
    /// The view and the pointer as they were when the button went down.
    Panning {
        lens: Lens,
        from: Position,
    },
    Placing,
}

impl Editor {
    pub(super) fn point(&mut self, Pointer { gesture, at }: Pointer, cx: &mut Context) {
        let lens = self.lens(cx.area());
        let button = self.buttons.borrow().iter().find(|(place, _)| place.contains(at)).copied();
        match (gesture, button) {
            (Gesture::Press(Button::Left), Some((_, action))) => self.act(action, cx),
            (Gesture::Press(button), _) => {
                self.drag = lens.area.contains(at).then(|| self.grab(button, lens, at, cx));
                self.drag_to(at, cx);
            }
            (Gesture::Drag(_), _) => self.drag_to(at, cx),
            (Gesture::Release(_), _) => {
                if let Some(Drag::Placing) = self.drag.take() {
                    self.edit(EditAction::Place, cx);
                }
            }
            (Gesture::ScrollUp | Gesture::ScrollDown, _) => {
                self.drag = None;
                let steps = if gesture == Gesture::ScrollUp { -1 } else { 1 };
                self.zoom(steps, lens.cell_at(at), at, cx.area());
            }
        }
    }

    fn grab(&mut self, button: Button, lens: Lens, at: Position, cx: &mut Context) -> Drag {
        let (cell, panning) = (lens.cell_at(at), Drag::Panning { lens, from: at });
        match (button, self.tool) {
            (Button::Middle, _) => panning,
            _ if self.chore.is_some() => panning,
            (Button::Left, _) if matches!(self.hand, Hand::Holding(_)) => Drag::Placing,
            (Button::Left, Tool::Pan) => panning,
            (Button::Left, Tool::Select) => {
                self.select(None);
                self.move_cursor(cell);
                Drag::Selecting { anchor: self.cursor }
            }
            _ if lens.zoom > Zoom::BRAILLE => {
                cx.notify(message!("Zoom in to draw", "Aproxime para desenhar"));
                panning
            }
            _ => {
                self.select(None);
                let alive = button == Button::Left && !self.world().get(cell);
                Drag::Drawing { alive, last: cell, has_changed: false }
            }
        }
    }

    fn drag_to(&mut self, at: Position, cx: &mut Context) {
        let lens = self.lens(cx.area());
        let window = lens.area;
        let x = at.x.clamp(window.left(), window.right() - 1);
        let cell = lens.cell_at(Position::new(x, at.y.clamp(window.top(), window.bottom() - 1)));
        match self.drag {
            None => {}
            Some(Drag::Placing) => self.move_cursor(cell),
            Some(Drag::Selecting { anchor }) => {
                self.move_cursor(cell);
                // A click without a drag only drops the selection.
                if self.cursor != anchor || self.state.selection.is_some() {
                    self.select(Some(Rect::spanning(anchor, self.cursor)));
                }
            }
            Some(Drag::Panning { lens, from }) => {
                let back = |from: u16, to: u16| i32::from(from) - i32::from(to);
                self.camera = lens.scrolled(back(from.x, at.x), back(from.y, at.y));
                self.follows &= at == from;
            }
            Some(Drag::Drawing { alive, last, has_changed }) => {
                // A followed pattern can carry the view far off between two reports of the pointer.
                let is_near = last.x.abs_diff(cell.x).max(last.y.abs_diff(cell.y)) <= 4096;
                let mut world = self.world().clone();
                line(if is_near { last } else { cell }, cell).for_each(|on| world.set(on, alive));
                let changes = world.population() != self.world().population();
                match (changes, has_changed) {
                    (true, true) => self.amend(world, cx),
                    (true, false) => self.commit(world, cx),
                    (false, _) => {}
                }
                self.drag =
                    Some(Drag::Drawing { alive, last: cell, has_changed: has_changed || changes });
                self.move_cursor(cell);
            }
        }
    }
}

/// The cells from one to another, each touching the last: a fast drag reports only a few.
fn line(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let steps = dx.abs().max(dy.abs()).max(1);
    let share = move |distance: i64, step: i64| (2 * distance * step + steps).div_euclid(2 * steps);
    (0..=steps).map(move |step| Point::new(from.x + share(dx, step), from.y + share(dy, step)))
}
