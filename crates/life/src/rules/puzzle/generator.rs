//! Making a puzzle from a seed. A day's puzzle is a promise: what this gives must never change.

use game::Rng;
use rand::Rng as _;

use super::board::{Board, Square};

/// Cells moved in search of a board that dies at once, before starting afresh.
const MOVES_PER_START: usize = 400;
/// Ways of taking cells from such a board that are tried, before finding another.
const TRIES_PER_BOARD: usize = 24;

/// A board, and the one way of adding up to as many cells as the answer has so that it dies.
#[derive(Clone, Debug)]
pub(super) struct Puzzle {
    pub(super) given: Board,
    pub(super) answer: Vec<Square>,
}

impl Puzzle {
    /// Takes `missing` cells from a board that dies at once, until what is left is a good puzzle.
    pub(super) fn generate(missing: usize, rng: &mut Rng) -> Self {
        loop {
            let mut squares: Vec<_> = Square::all().collect();
            let live = 10 + 2 * missing;
            let Some(doomed) = doomed_board(&mut squares, live, rng) else { continue };
            for _ in 0..TRIES_PER_BOARD {
                shuffle(&mut squares[..live], rng);
                let answer = squares[..missing].to_vec();
                let puzzle = Self { given: doomed.toggled_all(&answer), answer };
                if puzzle.is_fair() && puzzle.has_one_answer() {
                    return puzzle;
                }
            }
        }
    }

    /// Whether there are clues, but not too many, and whether each cell of the answer, added in
    /// its turn, leaves fewer survivors than the last: the player can tell progress.
    fn is_fair(&self) -> bool {
        let missing = self.answer.len();
        let survivors = |added| self.given.toggled_all(&self.answer[..added]).next().population();
        (missing + 1..=2 * missing + 1).contains(&survivors(0))
            && (0..missing).all(|added| survivors(added + 1) < survivors(added))
    }

    fn has_one_answer(&self) -> bool {
        let empty: Vec<_> = Square::all().filter(|square| !self.given.has(*square)).collect();
        answers(self.given, &empty, self.answer.len()) == 1
    }
}

/// In how many ways up to `cells` of the `empty` squares make `board` die at once.
fn answers(board: Board, empty: &[Square], cells: usize) -> usize {
    let with = |index: usize| answers(board.toggled(empty[index]), &empty[index + 1..], cells - 1);
    let further = if cells == 0 { 0 } else { (0..empty.len()).map(with).sum() };
    usize::from(board.next().population() == 0) + further
}

/// Orders `squares` so that the first `live` make a board that dies at once, by moving cells for
/// as long as that leaves no more survivors.
fn doomed_board(squares: &mut [Square], live: usize, rng: &mut Rng) -> Option<Board> {
    shuffle(squares, rng);
    let mut board = Board::default().toggled_all(&squares[..live]);
    let mut survivors = board.next().population();
    for _ in 0..MOVES_PER_START {
        let (from, to) = (below(live, rng), live + below(squares.len() - live, rng));
        let moved = board.toggled(squares[from]).toggled(squares[to]);
        let left = moved.next().population();
        if left <= survivors {
            squares.swap(from, to);
            (board, survivors) = (moved, left);
        }
        if survivors == 0 {
            return Some(board);
        }
    }
    None
}

/// `rand`'s own sampling may change between its releases; its generator's numbers do not.
fn below(bound: usize, rng: &mut Rng) -> usize {
    (rng.next_u64() % bound as u64) as usize
}

fn shuffle(squares: &mut [Square], rng: &mut Rng) {
    for last in (1..squares.len()).rev() {
        squares.swap(last, below(last + 1, rng));
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    /// Every way of choosing `count` of `squares`.
    fn choices(squares: &[Square], count: usize) -> Vec<Vec<Square>> {
        let Some(rest) = count.checked_sub(1) else { return vec![Vec::new()] };
        let starting = |first: usize| {
            let others = choices(&squares[first + 1..], rest).into_iter();
            others.map(move |others| [&[squares[first]], &others[..]].concat())
        };
        (0..squares.len()).flat_map(starting).collect()
    }

    #[test]
    fn one_guess_in_many_is_right_and_no_shorter_one() {
        for seed in 0..12 {
            for (missing, guesses) in [(1, 25), (2, 276), (3, 1771)] {
                let Puzzle { given, answer } =
                    Puzzle::generate(missing, &mut Rng::seed_from_u64(seed));
                let empty: Vec<_> = Square::all().filter(|square| !given.has(*square)).collect();
                assert_eq!(choices(&empty, missing).len(), guesses);
                let tried = (0..=missing).flat_map(|count| choices(&empty, count));
                let boards = tried.map(|guess| given.toggled_all(&guess));
                let dying: Vec<_> = boards.filter(|board| board.next().population() == 0).collect();
                assert_eq!(dying, [given.toggled_all(&answer)]);
            }
        }
    }
}
