//! Short positions for practising one topic.
//!
//! For a pattern, small boards are played as far as single numbers go. A position is kept if the
//! next hint names the pattern, no other pair of numbers leads on, and with the pattern's numbers
//! hidden no cell at all can be proved safe. For another topic, one is kept if the simplest way on
//! is of that topic.

use rand::Rng;
use rand::seq::IteratorRandom;

use super::census::Census;
use super::hint::{Glance, Reason};
use super::logic::{Fact, Logic};
use super::review::NOTICEABLE_RISK;
use super::{Analysis, Chance, Effort, Hint, Pattern, Puzzle, Topic};
use crate::rules::{Act, Board, Cell, Minefield, Shape, Tile};

/// A position with a task: to open a safe cell or the best guess, or to flag a certain mine.
#[derive(Clone, Debug)]
pub struct Drill {
    /// A game in progress, with its mines laid.
    pub board: Board,
    /// The solution, with the pattern's numbers.
    pub hint: Hint,
    /// The odds that the solution comes from.
    pub analysis: Analysis,
    /// Every right answer, in reading order. Any other cell is wrong, whatever is under it.
    pub answers: Vec<Cell>,
}

/// How well a drill hides its pattern. For other topics the board grows, and the last has no flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// The numbers are those of the pattern's name. 5 × 7 cells.
    Easy,
    /// Flagged mines must be taken from the numbers first. 6 × 9 cells.
    Medium,
    /// So must mines that have no flag. 7 × 13 cells.
    Hard,
}

impl Grade {
    /// From the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// More rows would leave no room for the explanation at 80×24.
    fn board(self) -> (Shape, usize) {
        match self {
            Self::Easy => (Shape { rows: 5, columns: 7 }, 6),
            Self::Medium => (Shape { rows: 6, columns: 9 }, 11),
            Self::Hard => (Shape { rows: 7, columns: 13 }, 19),
        }
    }
}

impl Drill {
    /// Draws boards until one has such a position: on average, a few milliseconds' work.
    pub fn generate(topic: Topic, grade: Grade, rng: &mut impl Rng) -> Self {
        let (shape, mines) = grade.board();
        loop {
            let minefield = Minefield::new(shape, shape.cells().sample(rng, mines), None);
            let zeros = shape.cells().filter(|&it| minefield.is_zero(it));
            let found = zeros.choose(rng).and_then(|start| match topic {
                Topic::Pattern(pattern) => Self::find_pattern(pattern, grade, &minefield, start),
                _ => Self::find(topic, grade, &minefield, start),
            });
            if let Some(drill) = found {
                return drill;
            }
        }
    }

    /// Plays one board through, and looks at each position where single numbers stick.
    fn find_pattern(
        pattern: Pattern,
        grade: Grade,
        minefield: &Minefield,
        start: Cell,
    ) -> Option<Self> {
        let (shape, mines) = grade.board();
        let (mut board, mut next) = (Board::new(minefield.clone()), Some(start));
        let mut logic = Logic::covered(shape, mines);
        loop {
            logic.learn(next?, Fact::Safe);
            open_the_obvious(&mut board, minefield, &mut logic);
            let glance = Glance::at(logic.clone());
            let hint = glance.hint(shape.centre())?;
            next = hint.focus();
            let is_in_line = |pair: &[Cell]| pair[0].distance(pair[1]) == 1;
            if hint.pattern == Some(pattern)
                && !matches!(hint.reason, Reason::Completes { .. })
                && hint.numbers.windows(2).all(is_in_line)
                && hint.is_reduced() == (grade != Grade::Easy)
                && !glance.has_pair_besides(&hint.numbers)
                && is_needed(&board, &hint)
            {
                return Self::pose(board, grade != Grade::Hard)
                    .filter(|it| it.hint.numbers == hint.numbers);
            }
        }
    }

    /// Plays one board through by its hints, up to the first guess.
    fn find(topic: Topic, grade: Grade, minefield: &Minefield, start: Cell) -> Option<Self> {
        let mut board = Board::new(minefield.clone());
        board.reveal(start);
        while board.ending().is_none() {
            let drill = Self::pose(board.clone(), grade != Grade::Hard && topic != Topic::Flags)?;
            let Self { analysis, hint, .. } = &drill;
            let answers = match (topic, hint.reason) {
                (Topic::Flags, Reason::Satisfied) if !hint.cornering.is_empty() => {
                    analysis.chances.find(|chance| chance == Some(Chance::Mine)).collect()
                }
                (Topic::BestGuess, Reason::Guess(best)) => fair_guesses(analysis, best)?,
                _ if Topic::of(hint) == topic && drill.has_wrong_answer() => drill.answers.clone(),
                (_, Reason::Guess(_)) => return None,
                _ => {
                    drill.answers.iter().for_each(|&cell| _ = board.apply(Act::Open(cell)));
                    continue;
                }
            };
            return Some(Self { answers, ..drill });
        }
        None
    }

    fn has_wrong_answer(&self) -> bool {
        self.board.tiles().find(|tile| tile == Tile::Covered).count() > self.answers.len()
    }

    /// The task of opening a safe cell, with or without flags on the mines that single numbers show.
    fn pose(mut board: Board, has_flags: bool) -> Option<Self> {
        let puzzle = Puzzle::of(&board);
        let mut logic = puzzle.facts();
        while has_flags && logic.step_alone() == Ok(true) {}
        let mines = board.shape().cells().filter(|&cell| logic.fact(cell) == Fact::Mine);
        mines.for_each(|mine| board.toggle_flag(mine));
        let analysis = puzzle.analyse(Effort::Interactive).ok()?;
        let is_flagged = |cell| board.tiles()[cell] == Tile::Flagged;
        let hint = Hint::find(&analysis, is_flagged, board.shape().centre())?;
        Some(Self { answers: analysis.safe_cells().collect(), analysis, hint, board })
    }
}

/// The guesses that a review would excuse, if they are the fewer and all others clearly riskier.
fn fair_guesses(analysis: &Analysis, best: Cell) -> Option<Vec<Cell>> {
    const CLEARLY: f64 = 0.05;
    let risk = |cell| analysis.chance(cell).map_or(1.0, Chance::probability);
    let uncertain = analysis.chances.find(|chance| matches!(chance, Some(Chance::Uncertain(_))));
    let (fair, poor): (Vec<_>, Vec<_>) =
        uncertain.partition(|&cell| risk(cell) <= risk(best) + NOTICEABLE_RISK);
    let is_clear = poor.iter().all(|&cell| risk(cell) > risk(best) + CLEARLY);
    (is_clear && fair.len() < poor.len()).then_some(fair)
}

/// Opens what is known to be safe, and all that single numbers then prove.
fn open_the_obvious(board: &mut Board, minefield: &Minefield, logic: &mut Logic) {
    loop {
        while let Some(cell) = logic.take_safe() {
            logic.learn(cell, Fact::Open(minefield.number(cell)));
            if !board.is_open(cell) {
                board.reveal(cell);
            }
        }
        if logic.step_alone() != Ok(true) {
            return;
        }
    }
}

/// Whether nothing is safe to someone who cannot read the hint's numbers.
fn is_needed(board: &Board, hint: &Hint) -> bool {
    let mut logic = Puzzle::of(board).facts();
    for &number in &hint.numbers {
        logic.learn(number, Fact::Safe);
        logic.take_safe();
    }
    let proves_nothing = |census: Census| {
        census.ln_layouts.is_some() && census.chances.iter().all(|it| it.1 != Chance::Safe)
    };
    logic.exhaust().is_ok()
        && logic.take_safe().is_none()
        && Census::take(&logic, &mut Effort::Interactive.budget()).is_ok_and(proves_nothing)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::rng;

    #[test]
    fn each_drill_needs_its_pattern_and_is_as_hard_as_its_grade() {
        for (pattern, grade) in Pattern::ALL.into_iter().flat_map(|it| Grade::ALL.map(|g| (it, g)))
        {
            for seed in 0..3 {
                let Drill { board, hint, answers: safe, .. } =
                    Drill::generate(Topic::Pattern(pattern), grade, &mut rng(seed));
                assert_eq!(hint.pattern, Some(pattern));
                assert!(hint.safe.iter().all(|cell| safe.contains(cell)));
                assert!(safe.iter().all(|&cell| board.tiles()[cell] == Tile::Covered));
                assert_eq!(hint.known.is_empty(), grade == Grade::Easy);
                assert_eq!(hint.cornering.is_empty(), grade != Grade::Hard);

                let mut blind = Puzzle::of(&board);
                hint.numbers.iter().for_each(|&number| blind.numbers[number] = None);
                let analysis = blind.analyse(Effort::Thorough).unwrap();
                assert!(analysis.safe_cells().all(|cell| hint.numbers.contains(&cell)));
            }
        }
    }

    #[test]
    fn every_topic_has_drills_with_right_answers_and_wrong_ones() {
        for (topic, grade) in Topic::ALL.into_iter().flat_map(|it| Grade::ALL.map(|g| (it, g))) {
            let Drill { board, hint, answers, .. } = Drill::generate(topic, grade, &mut rng(1));
            let covered: Vec<_> = board.tiles().find(|tile| tile == Tile::Covered).collect();
            assert!(
                !answers.is_empty() && answers.iter().all(|it| covered.contains(it)),
                "{topic:?}"
            );
            assert!(answers.len() < covered.len(), "{topic:?}");
            let is_mine = |&cell: &Cell| board.minefield().unwrap().is_mine(cell);
            match topic {
                Topic::Flags => assert!(answers.iter().all(is_mine)),
                Topic::BestGuess => assert!(hint.safe.is_empty()),
                _ => assert!(Topic::of(&hint) == topic && !answers.iter().any(is_mine)),
            }
        }
    }

    #[test]
    fn a_seed_gives_one_drill() {
        let drill = |seed| Drill::generate(Topic::ALL[0], Grade::Easy, &mut rng(seed)).hint;
        assert_eq!(drill(1), drill(1));
        assert_ne!(drill(1), drill(2));
    }
}
