//! How the odds overlay ranks cells and writes its figures.

use crate::play::Play;
use crate::rules::Cell;

/// No cell this risky is green, however crowded the rest of the board is.
const NEVER_GREEN: u8 = 30;
/// What green cells stay under when there is no interior to compare them with.
const LOW: u8 = 15;

/// Whether a cell touches no number. All such cells have the same odds.
pub(super) fn is_interior(play: &Play, cell: Cell) -> bool {
    !play.board().is_open(cell)
        && !play.board().shape().neighbours(cell).any(|it| play.board().is_open(it))
}

/// A cell that stands for the whole interior.
pub(super) fn interior(play: &Play) -> Option<Cell> {
    play.board().shape().cells().find(|&cell| is_interior(play, cell))
}

/// The percentage under which a cell is green: it must beat the uncoloured interior.
pub(super) fn green_limit(play: &Play) -> u8 {
    let analysis = play.round.coach.analysis.as_ref().filter(|_| play.round.coach.shows_odds);
    let chance = analysis.and_then(|analysis| analysis.chance(interior(play)?));
    chance.map_or(LOW, |chance| percent(chance.probability()).min(NEVER_GREEN))
}

/// Rounding never makes a cell look certain.
pub(super) fn percent(share: f64) -> u8 {
    (share * 100.0).round().clamp(1.0, 99.0) as u8
}

/// Small digits. Raised and lowered in turn, figures stay apart with no gap between them.
pub(super) fn staggered(percent: u8, is_raised: bool) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    const LOWERED: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];
    let digits = if is_raised { RAISED } else { LOWERED };
    [percent / 10, percent % 10].map(|digit| digits[usize::from(digit)]).into_iter().collect()
}
