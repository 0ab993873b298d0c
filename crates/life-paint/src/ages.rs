//! How long each dot of a window has lived, or been dead.

use life_engine::{Point, Viewport, World};

use crate::field::{self, Field, STRETCH};

/// The least age of each tone of the living, from tone 1.
pub(crate) const AGES: [u8; 7] = [1, 2, 3, 6, 12, 28, 64];
/// The generations since death at which each tone of a trail ends. They follow those of the living.
pub(crate) const TRAILS: [u8; 4] = [2, 5, 10, 18];

/// A dot's record is 0 for nothing, its age below this, and this plus its generations dead.
const DIED: u8 = 128;

/// The recent past of a window. It sees only the generations that it is shown, so a jump costs it
/// one look.
#[derive(Debug, Default)]
pub struct Ages {
    /// The window seen last.
    view: Option<Viewport>,
    generation: u64,
    records: Vec<u8>,
}

impl Ages {
    /// Takes the world as it is now, and returns its [`Colouring::Age`](crate::Colouring::Age).
    /// Going back in time, or to another size of dot, forgets the past.
    pub fn observe(&mut self, world: &World, view: Viewport) -> Field {
        let elapsed = world.generation().checked_sub(self.generation);
        self.view = self.view.filter(|_| elapsed.is_some());
        self.observe_after(elapsed.unwrap_or(0), world, view)
    }

    /// As [`Ages::observe`], whatever the world's generation: a film that loops goes back to its
    /// first.
    pub(crate) fn observe_after(&mut self, elapsed: u64, world: &World, view: Viewport) -> Field {
        let before = self.view.replace(view).filter(|it| it.cells_per_dot == view.cells_per_dot);
        self.generation = world.generation();
        match before {
            Some(window) if window == view => {}
            Some(window) => self.records = moved(&self.records, window, view),
            None => self.records = vec![0; view.width * view.height],
        }
        let elapsed = before.map_or(0, |_| elapsed.min(127) as u8);
        let next: [[(u8, u8); 256]; 2] = [false, true].map(|lives| {
            std::array::from_fn(|record| {
                let record = later(record as u8, lives, elapsed);
                (record, tone(record))
            })
        });
        let mut tones = field::living(world.cells(), world.automaton(), view, 1);
        let stretches = self.records.chunks_mut(STRETCH).zip(tones.chunks_mut(STRETCH));
        for (records, dots) in stretches {
            if records.iter().zip(&*dots).fold(0, |any, (record, dot)| any | record | dot) != 0 {
                for (record, dot) in records.iter_mut().zip(dots) {
                    (*record, *dot) = next[usize::from(*dot & 1)][usize::from(*record)];
                }
            }
        }
        Field { width: view.width, tones }
    }
}

fn later(record: u8, lives: bool, elapsed: u8) -> u8 {
    let fading = |dead_for: u8| if dead_for < TRAILS[3] { DIED + dead_for } else { 0 };
    match (record, lives) {
        (1..DIED, true) => (record + elapsed).min(DIED - 1),
        (_, true) if elapsed == 0 => AGES[usize::from(field::PLACED) - 1],
        (_, true) => 1,
        // An erased cell did not die.
        (1..DIED, false) => elapsed.checked_sub(1).map_or(0, fading),
        (0, false) => 0,
        (DIED.., false) => fading(record - DIED + elapsed),
    }
}

fn tone(record: u8) -> u8 {
    match record.checked_sub(DIED) {
        Some(dead_for) => (AGES.len() + 1 + TRAILS.partition_point(|end| *end <= dead_for)) as u8,
        None => AGES.partition_point(|least| *least <= record) as u8,
    }
}

/// The records of one window, as another with dots of the same size sees them.
fn moved(records: &[u8], from: Viewport, to: Viewport) -> Vec<u8> {
    let overlap = |axis: fn(Point) -> i64, old: usize, new: usize| {
        let shift = (i128::from(axis(to.corner)) - i128::from(axis(from.corner)))
            / i128::from(to.cells_per_dot.max(1));
        let (start, end) = (shift.max(0), (shift + new as i128).min(old as i128));
        (start < end).then(|| (start as usize..end as usize, (start - shift) as usize))
    };
    let mut moved = vec![0; to.width * to.height];
    if let Some((columns, left)) = overlap(|corner| corner.x, from.width, to.width)
        && let Some((rows, top)) = overlap(|corner| corner.y, from.height, to.height)
    {
        for (old, new) in rows.zip(top..) {
            let kept = &records[old * from.width..][columns.clone()];
            moved[new * to.width + left..][..kept.len()].copy_from_slice(kept);
        }
    }
    moved
}

#[cfg(test)]
mod tests {
    use life_engine::{Decoder, Stepper};

    use super::*;

    const VIEW: Viewport =
        Viewport { corner: Point::new(0, -1), cells_per_dot: 1, width: 3, height: 3 };

    fn blinker() -> World {
        Decoder::default().decode(b"#CXRLE Pos=0,0\nx = 3, y = 1\n3o!").unwrap().world
    }

    fn after(generations: u64, world: &mut World, ages: &mut Ages, view: Viewport) -> Vec<u8> {
        Stepper::default().run(world, generations).unwrap();
        ages.observe(world, view).tones
    }

    #[test]
    fn the_newborn_are_young_and_the_dead_leave_a_trail() {
        let (mut world, mut ages) = (blinker(), Ages::default());
        assert_eq!(after(0, &mut world, &mut ages, VIEW), [0, 0, 0, 3, 3, 3, 0, 0, 0]);
        assert_eq!(after(1, &mut world, &mut ages, VIEW), [0, 1, 0, 8, 3, 8, 0, 1, 0]);
        assert_eq!(after(4, &mut world, &mut ages, VIEW), [0, 3, 0, 9, 4, 9, 0, 3, 0]);
    }

    #[test]
    fn a_jump_leaves_no_trail_and_going_back_forgets() {
        let (mut world, mut ages) = (blinker(), Ages::default());
        ages.observe(&world, VIEW);
        assert_eq!(after(1_000_001, &mut world, &mut ages, VIEW), [0, 1, 0, 0, 7, 0, 0, 1, 0]);
        assert_eq!(ages.observe(&blinker(), VIEW).tones, [0, 0, 0, 3, 3, 3, 0, 0, 0]);
    }

    #[test]
    fn the_past_moves_with_the_window() {
        let (mut world, mut ages) = (blinker(), Ages::default());
        ages.observe(&world, VIEW);
        after(1, &mut world, &mut ages, VIEW);
        let view = Viewport { corner: Point::new(1, 0), width: 4, height: 2, ..VIEW };
        assert_eq!(after(0, &mut world, &mut ages, view), [3, 8, 0, 0, 1, 0, 0, 0]);
    }
}
