//! Brent's search for a state that returns, so that a world that has settled skips to the end.

pub(super) struct Cycle<T> {
    earlier: Option<T>,
    /// The generations since `earlier`.
    age: u64,
    lifetime: u64,
    /// Under a rule that alternates, only an even number of generations can be a period.
    alternates: bool,
}

impl<T> Cycle<T> {
    pub(super) fn new(alternates: bool) -> Self {
        Self { earlier: None, age: 0, lifetime: 0, alternates }
    }

    pub(super) fn pass(&mut self, generations: u64) {
        self.age += generations;
    }

    /// Takes the present state. If `compare` finds that it repeats an earlier one, returns the
    /// generations between them and what it found, and goes on from the present one.
    pub(super) fn period<R>(
        &mut self,
        now: impl FnOnce() -> T,
        compare: impl FnOnce(&T) -> Option<R>,
    ) -> Option<(u64, R)> {
        let in_phase = !self.alternates || self.age.is_multiple_of(2);
        let found = self.earlier.as_ref().filter(|_| in_phase).and_then(compare);
        let found = found.map(|found| (self.age, found));
        if found.is_some() || self.age >= self.lifetime {
            // The old one makes room for the new.
            self.earlier = None;
            self.earlier = Some(now());
            (self.age, self.lifetime) = (0, 2 * self.age);
        }
        found
    }
}
