//! Which ways of playing Proverbs pay, for players who know few, half and most of the proverbs.
//! `docs/contributors/word-games.md` explains the model.

mod player;

use game::Lang;
use proverbs::rules::{HINT, OPENING_BALANCE, RANKED_PROVERBS, SKIP};
use words::Level;

use player::{Deal, Fees, Habit, Knowledge};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Proverbs dealt to each player at each level, to choose habits and again to measure them
    #[arg(long, default_value_t = 20_000)]
    deals: usize,
    /// Try another price for the hint
    #[arg(long, default_value_t = HINT)]
    hint: i32,
    /// Try another price for the skip
    #[arg(long, default_value_t = SKIP)]
    skip: i32,
    /// Added to the share of a proverb that players must see before they know it
    #[arg(long, default_value_t = 0.0, allow_negative_numbers = true)]
    slower: f64,
}

/// A player at one level.
struct Cell {
    knowledge: Knowledge,
    level: Level,
    best: Habit,
    /// What each deal brings with that habit, and the least that it stands at meanwhile.
    results: Vec<(i32, i32)>,
    /// What the best habit loses without each of [`MOVES`].
    worth: [f64; 4],
}

type DoesWithout = fn(&Habit) -> bool;

/// Each move, and whether a habit does without it.
const MOVES: [(&str, DoesWithout); 4] = [
    ("Early guess", |habit| habit.confidence >= 1.0),
    ("Buying more", |habit| habit.skip_at.is_some_and(|share| share <= player::FIRST_LOOK)),
    ("Hint", |habit| habit.hint_at.is_none()),
    ("Skip", |habit| habit.skip_at.is_none()),
];

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    anyhow::ensure!(args.deals >= RANKED_PROVERBS as usize, "a game needs ten deals");
    let cells = study(Fees { hint: args.hint, skip: args.skip }, args.deals, args.slower);
    let moves = MOVES.map(|(name, _)| name).join(" | ");
    println!("| Knows | Level | Best habit | Mean | {moves} |");
    println!("|---|---|---|--:|--:|--:|--:|--:|");
    for cell @ Cell { knowledge, level, best, .. } in &cells {
        let worth = cell.worth.map(|worth| format!("{worth:.1}")).join(" | ");
        println!("| {knowledge:?} | {level:?} | {best} | {:+.1} | {worth} |", cell.mean());
    }
    println!("\n| Knows | Median after ten | Broke | Beats the player above |");
    println!("|---|--:|--:|--:|");
    let mut above: Option<Vec<i32>> = None;
    for (knowledge, cells) in Knowledge::ALL.iter().zip(cells.chunks(Level::ALL.len())) {
        let mut balances = games(cells);
        let broke = percent(balances.iter().map(|&balance| balance < 0));
        let beats = above.replace(balances.clone()).map(|other| {
            format!("{:.0}%", percent(balances.iter().zip(other).map(|(&own, other)| own > other)))
        });
        balances.sort_unstable();
        let median = balances[balances.len() / 2];
        println!("| {knowledge:?} | {median} | {broke:.0}% | {} |", beats.unwrap_or_default());
    }
    Ok(())
}

/// Habits are chosen on one set of deals and measured on another, so that luck favours none.
fn study(fees: Fees, deals: usize, slower: f64) -> Vec<Cell> {
    let cell = |(seed, (knowledge, level)): (u64, (Knowledge, Level))| {
        let deal = |seed| Deal::many(&Lang::ALL, level, knowledge, slower, deals, seed);
        let (practice, trial) = (deal(2 * seed), deal(2 * seed + 1));
        let mean = |habit: Habit, deals: &[Deal]| {
            deals.iter().map(|deal| f64::from(deal.play(habit, fees).0)).sum::<f64>()
                / deals.len() as f64
        };
        let mut habits: Vec<_> =
            Habit::all().map(|habit| (mean(habit, &practice), habit)).collect();
        habits.sort_by(|a, b| b.0.total_cmp(&a.0));
        let best = habits[0].1;
        let worth = MOVES.map(|(_, does_without)| {
            let other = habits.iter().map(|it| it.1).find(does_without).unwrap_or(best);
            mean(best, &trial) - mean(other, &trial)
        });
        let results = trial.iter().map(|deal| deal.play(best, fees)).collect();
        Cell { knowledge, level, best, results, worth }
    };
    let all = Knowledge::ALL.into_iter().flat_map(|who| Level::ALL.map(|level| (who, level)));
    (0..).zip(all).map(cell).collect()
}

/// The balances after ten proverbs that climb through one player's `cells`.
fn games(cells: &[Cell]) -> Vec<i32> {
    let game = |first: usize| {
        let mut balance = OPENING_BALANCE;
        for step in 0..RANKED_PROVERBS {
            let level = Level::on_climb(step, RANKED_PROVERBS);
            let (gain, lowest) = cells[level as usize].results[first + step as usize];
            if balance + lowest < 0 {
                return balance + lowest;
            }
            balance += gain;
        }
        balance
    };
    let length = RANKED_PROVERBS as usize;
    (0..cells[0].results.len() / length).map(|number| game(number * length)).collect()
}

fn percent(cases: impl ExactSizeIterator<Item = bool>) -> f64 {
    let all = cases.len() as f64;
    100.0 * cases.filter(|&case| case).count() as f64 / all
}

impl Cell {
    fn mean(&self) -> f64 {
        self.results.iter().map(|it| f64::from(it.0)).sum::<f64>() / self.results.len() as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_move_is_sometimes_best_and_knowledge_wins() {
        let cells = study(Fees { hint: HINT, skip: SKIP }, 1500, 0.0);
        for (index, (name, _)) in MOVES.iter().enumerate() {
            assert!(cells.iter().any(|cell| cell.worth[index] >= 1.0), "{name} never pays");
        }
        for (name, does_without) in &MOVES[1..] {
            assert!(cells.iter().any(|cell| does_without(&cell.best)), "{name} always pays");
        }
        assert!(
            cells.iter().all(|cell| cell.best.confidence > 0.5 || cell.best.skip_at == Some(0.0))
        );
        for (less, more) in cells.iter().zip(&cells[Level::ALL.len()..]) {
            assert!(more.mean() > less.mean() + 5.0, "{:?} at {:?}", more.knowledge, more.level);
        }
        let [few, _, most] = [0, 3, 6].map(|first| games(&cells[first..first + 3]));
        assert!(percent(few.iter().map(|&balance| balance < 0)) < 30.0, "a beginner lasts");
        assert!(percent(most.iter().zip(&few).map(|(most, few)| most > few)) > 95.0);
    }

    #[test]
    fn a_free_hint_is_always_taken_at_once() {
        let cells = study(Fees { hint: 0, skip: 0 }, 300, 0.0);
        assert!(cells.iter().all(|cell| cell.best.hint_at == Some(0.0)));
    }
}
