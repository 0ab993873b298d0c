//! Changing cells: one at a time, by the selection, or by placing a stamp.

use game::{Context, Message, message, tr};
use life_engine::{Cells, Format, Point, Rect, Rule, Topology, Transform, World};
use rand::Rng;

use super::chore::Outcome;
use super::{Editor, Hand};
use crate::Explain;
use crate::action::EditAction;
use crate::dialog::Enlarge;
use crate::history::{History, State};
use crate::stamp::Stamp;
use crate::view::wording;

/// Terminals drop a longer clipboard, or stall on it.
const MAX_CLIPBOARD_BYTES: usize = 1 << 20;

/// What becomes of a stamp once there is room for it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Landing {
    /// It follows the cursor until it is placed.
    InHand,
    /// It is placed at the cursor.
    AtOnce,
}

impl Editor {
    pub(super) fn edit(&mut self, action: EditAction, cx: &mut Context) {
        match action {
            EditAction::Toggle => {
                self.bring_cursor_into_view(cx.area());
                self.set_cell(self.cursor, !self.world().get(self.cursor), cx);
            }
            EditAction::Clear => {
                self.stop(cx);
                self.commit(World::new(self.world().rule(), self.world().topology()), cx);
                self.select(None);
                self.file = None;
            }
            EditAction::Undo if self.travel(History::undo, cx) => {}
            EditAction::Undo => cx.notify(message!("Nothing to undo", "Nada a desfazer")),
            EditAction::Redo if self.travel(History::redo, cx) => {}
            EditAction::Redo => cx.notify(message!("Nothing to redo", "Nada a refazer")),
            EditAction::Tool(tool) => self.tool = tool.unwrap_or(self.tool.next()),
            EditAction::Select if matches!(self.hand, Hand::Stretching(_)) => {
                self.hand = Hand::Empty;
            }
            EditAction::Select => {
                self.bring_cursor_into_view(cx.area());
                self.hand = Hand::Stretching(self.cursor);
                self.move_cursor(self.cursor);
            }
            EditAction::SelectAll => self.select(self.world().bounds()),
            EditAction::Cut | EditAction::Copy => self.copy(action == EditAction::Cut, cx),
            EditAction::Paste => match self.clipboard.clone() {
                Some(stamp) => self.offer(stamp, Landing::InHand, cx),
                None => cx.notify(message!("Nothing copied yet", "Nada foi copiado ainda")),
            },
            EditAction::Erase => self.erase(cx),
            EditAction::Transform(transform) => self.transform(transform, cx),
            EditAction::Fill => self.fill_at_random(cx),
            EditAction::Place => {
                if let Hand::Holding(stamp) = std::mem::replace(&mut self.hand, Hand::Empty) {
                    if stamp.fits(self.world().topology()) {
                        self.place(&stamp, None, cx);
                    } else {
                        self.offer(stamp, Landing::AtOnce, cx);
                    }
                }
            }
        }
    }

    pub(super) fn set_cell(&mut self, cell: Point, alive: bool, cx: &mut Context) {
        let mut world = self.world().clone();
        world.set(cell, alive);
        self.commit(world, cx);
    }

    pub(super) fn set_rule(&mut self, rule: Rule, cx: &mut Context) {
        let mut world = self.world().clone();
        world.set_rule(rule);
        self.commit(world, cx);
    }

    /// Undoes or redoes, and says whether there was anything to.
    fn travel(&mut self, go: fn(&mut History, &mut State) -> bool, cx: &mut Context) -> bool {
        self.stop(cx);
        let moved = go(&mut self.history, &mut self.state);
        if moved {
            self.select(self.state.selection);
            self.settle(cx);
            self.follow(cx.area());
        }
        moved
    }

    /// What the selection's actions work on: the selection, or without one the whole pattern.
    fn target(&self, cx: &mut Context) -> Option<Rect> {
        let target = self.state.selection.or_else(|| self.world().bounds());
        if target.is_none() {
            cx.notify(message!("Nothing is alive", "Nada está vivo"));
        }
        target
    }

    fn copy(&mut self, cuts: bool, cx: &mut Context) {
        let Some(frame) = self.target(cx) else { return };
        let mut world = self.world().clone();
        self.perform(world.population(), cx, move || {
            let stamp = Stamp { cells: world.cells().inside(frame), frame };
            let rle = clipboard_text(&stamp.cells, world.rule());
            let rest = cuts.then(|| {
                world.clear(frame);
                world
            });
            Outcome::Copied { stamp, rle, rest }
        });
    }

    fn erase(&mut self, cx: &mut Context) {
        let Some(selection) = self.state.selection else {
            self.bring_cursor_into_view(cx.area());
            return self.set_cell(self.cursor, false, cx);
        };
        let mut world = self.world().clone();
        self.perform(world.population(), cx, move || {
            world.clear(selection);
            Outcome::Edited { world, selection: None }
        });
    }

    fn transform(&mut self, transform: Transform, cx: &mut Context) {
        let mut world = self.world().clone();
        let topology = world.topology();
        if let Hand::Holding(stamp) = &mut self.hand {
            *stamp = stamp.transformed(transform, None);
            return self.move_cursor(self.cursor);
        }
        let Some(frame) = self.target(cx) else { return };
        let selection = self.state.selection;
        self.perform(world.population(), cx, move || {
            let stamp = Stamp { cells: world.cells().inside(frame), frame };
            let turned = stamp.transformed(transform, topology.grid());
            if !turned.fits(topology) {
                return Outcome::Refused(message!(
                    "turned, it would not fit: w enlarges the world",
                    "girado, não caberia: w aumenta o mundo"
                ));
            }
            world.clear(frame);
            world.paste(&turned.cells);
            Outcome::Edited { world, selection: selection.and(Some(turned.frame)) }
        });
    }

    /// Fills the selection, or else the grid, or else as much of the plane as is on show.
    pub(crate) fn fill_at_random(&mut self, cx: &mut Context) {
        let (mut world, selection) = (self.world().clone(), self.state.selection);
        let target = selection.or(world.topology().grid());
        let target = target.unwrap_or_else(|| self.lens(cx.area()).inner_cells());
        let (percent, seed) = (self.settings.new_world.density, self.rng.next_u64());
        // Cells are drawn by the word.
        let words = u128::from(target.width.div_ceil(64)) * u128::from(target.height);
        self.perform(world.population().saturating_add(words), cx, move || {
            match world.fill_random(target, percent, seed) {
                Ok(()) => Outcome::Edited { world, selection },
                Err(error) => Outcome::Refused(error.explain()),
            }
        });
    }

    /// Places a pattern that was pasted into the terminal.
    pub(crate) fn paste_text(&mut self, text: String, cx: &mut Context) {
        self.perform(text.len() as u128, cx, move || match World::decode(text.as_bytes()) {
            Ok(world) => Outcome::Pasted(world),
            Err(error) => Outcome::Refused(error.explain()),
        });
    }

    pub(super) fn mention_other_rule(&self, rule: Rule, cx: &mut Context) {
        if rule != self.world().rule() {
            cx.notify(message!(
                "This pattern is made for {rule}: b changes the rule",
                "Este padrão é feito para {rule}: b muda a regra"
            ));
        }
    }

    /// Lands a stamp, or asks whether to enlarge a world that is too small for it.
    pub(super) fn offer(&mut self, stamp: Stamp, landing: Landing, cx: &mut Context) {
        let topology = self.world().topology();
        if stamp.fits(topology) {
            self.land(&stamp, landing, cx);
        } else {
            let larger = stamp.room_in(topology);
            self.dialog = Some(Box::new(Enlarge::new(stamp, landing, topology, larger)));
        }
    }

    pub(super) fn land(&mut self, stamp: &Stamp, landing: Landing, cx: &mut Context) {
        self.bring_cursor_into_view(cx.area());
        let stamp = stamp.centred_on(self.cursor, self.world().topology().grid());
        self.show_whole(stamp.frame, cx.area());
        self.select(None);
        self.hand = Hand::Empty;
        match landing {
            Landing::InHand => self.hand = Hand::Holding(stamp),
            // Selected, it can still be turned, or cut and put elsewhere.
            Landing::AtOnce => self.place(&stamp, Some(stamp.frame), cx),
        }
    }

    fn place(&mut self, stamp: &Stamp, selection: Option<Rect>, cx: &mut Context) {
        let (mut world, cells) = (self.world().clone(), stamp.cells.clone());
        self.perform(cells.population(), cx, move || {
            world.paste(&cells);
            Outcome::Edited { world, selection }
        });
    }

    /// Changes the size and edges. A pattern that would be cut moves to the middle first.
    pub(super) fn reshape(&mut self, topology: Topology, cx: &mut Context) {
        let mut world = self.world().clone();
        let (before, grid) = (world.population(), topology.grid());
        let is_cut = |stamp: &Stamp| grid.is_some_and(|grid| !grid.covers(stamp.frame));
        if let Some(stamp) = Stamp::of(world.cells()).filter(is_cut) {
            world.set_topology(Topology::Plane);
            world.set_cells(stamp.centred_on(Point::default(), grid).cells);
            self.camera.centre = Point::default();
        }
        world.set_topology(topology);
        if let lost @ 1.. = before - world.population() {
            cx.notify(Message::build(|lang| {
                let lost = wording::cells(lost, lang);
                tr!(lang, "Left outside: {lost}; u undoes", "De fora: {lost}; u desfaz")
            }));
        }
        self.commit(world, cx);
    }
}

/// RLE without position, generation or grid, which other programs paste as a pattern.
fn clipboard_text(cells: &Cells, rule: Rule) -> Option<String> {
    if cells.population() > 8 * MAX_CLIPBOARD_BYTES as u128 {
        return None;
    }
    let mut world = World::new(rule, Topology::Plane);
    world.set_cells(cells.placed_at(Point::default()));
    let text = world.encode(Format::Rle).ok().filter(|text| text.len() <= MAX_CLIPBOARD_BYTES)?;
    Some(text.split_inclusive('\n').filter(|line| !line.starts_with('#')).collect())
}
