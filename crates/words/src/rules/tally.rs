//! What the tries at one entry add up to, and when a missed entry comes back.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

/// The days that a missed entry waits before each return. After the last it is known.
const WAITS: [i64; 2] = [1, 2];

/// One play of an entry.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Try<'a> {
    pub(crate) day: i64,
    pub(crate) is_solved: bool,
    pub(crate) misses: u32,
    pub(crate) wrong_letters: &'a str,
    /// The answer, if it was spelled wrongly.
    pub(crate) misspelling: Option<&'a str>,
}

/// All the tries at one entry.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    tries: u32,
    lost: u32,
    misses: u32,
    wrong_letters: BTreeMap<char, u32>,
    misspellings: BTreeMap<String, u32>,
    was_last_lost: bool,
    review: Option<Review>,
}

/// Where a missed entry is on its way to being known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Review {
    /// The day of the miss, or of the last recall.
    since: i64,
    recalls: usize,
}

impl Tally {
    /// Tries come in the order of playing.
    pub(crate) fn add(&mut self, played: Try<'_>) {
        self.tries += 1;
        self.lost += u32::from(!played.is_solved);
        self.misses = self.misses.saturating_add(played.misses);
        for letter in played.wrong_letters.chars() {
            *self.wrong_letters.entry(letter).or_default() += 1;
        }
        if let Some(answer) = played.misspelling {
            *self.misspellings.entry(answer.to_owned()).or_default() += 1;
        }
        self.was_last_lost = !played.is_solved;
        self.review = match self.review {
            _ if !played.is_solved => Some(Review { since: played.day, recalls: 0 }),
            // Getting it right minutes after seeing the answer shows nothing.
            Some(review) if played.day > review.since => {
                let recalls = review.recalls + 1;
                (recalls < WAITS.len()).then_some(Review { since: played.day, recalls })
            }
            unchanged => unchanged,
        };
    }

    /// How often it was played.
    pub fn tries(&self) -> u32 {
        self.tries
    }

    /// How often it was not solved.
    pub fn lost(&self) -> u32 {
        self.lost
    }

    /// Its absent letters and wrong answers, over all tries.
    pub fn misses(&self) -> u32 {
        self.misses
    }

    /// As `S×2 Z`, the most frequent first.
    pub fn wrong_letters(&self) -> String {
        counted(&self.wrong_letters, " ")
    }

    /// As `caza×2, cassa`, the most frequent first.
    pub fn misspellings(&self) -> String {
        counted(&self.misspellings, ", ")
    }

    /// Its wrong letters, then its misspellings.
    pub fn slips(&self) -> String {
        match (self.wrong_letters(), self.misspellings()) {
            (letters, spellings) if spellings.is_empty() => letters,
            (letters, spellings) => format!("{letters} ({spellings})").trim_start().to_owned(),
        }
    }

    /// Whether it was missed and is not known yet.
    pub fn is_in_review(&self) -> bool {
        self.review.is_some()
    }

    pub(crate) fn was_last_lost(&self) -> bool {
        self.was_last_lost
    }

    pub(crate) fn is_due(&self, today: i64) -> bool {
        self.review.is_some_and(|review| today - review.since >= WAITS[review.recalls])
    }

    /// By the share of tries that were lost, then by the misses in a try, then by the losses.
    pub(crate) fn compare_hardness(&self, other: &Self) -> Ordering {
        let against = |tally: &Self, tries: u32| {
            let scaled = |count: u32| u64::from(count) * u64::from(tries);
            (scaled(tally.lost), scaled(tally.misses), tally.lost)
        };
        against(self, other.tries).cmp(&against(other, self.tries))
    }
}

fn counted(counts: &BTreeMap<impl ToString, u32>, separator: &str) -> String {
    let mut counts: Vec<_> =
        counts.iter().map(|(item, &count)| (item.to_string(), count)).collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let shown = |(item, count)| if count > 1 { format!("{item}×{count}") } else { item };
    counts.into_iter().map(shown).collect::<Vec<_>>().join(separator)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `tries` are days, negative for a miss. Gives the first day on which the entry is due.
    #[track_caller]
    fn check(tries: &[i64], due: Option<i64>) {
        let mut tally = Tally::default();
        for &day in tries {
            tally.add(Try { day: day.abs(), is_solved: day > 0, ..Try::default() });
        }
        assert_eq!((0..99).find(|&day| tally.is_due(day)), due);
        assert_eq!(tally.is_in_review(), due.is_some());
    }

    #[test]
    fn a_missed_entry_comes_back_until_it_is_solved_on_two_later_days() {
        check(&[1], None);
        check(&[-1], Some(2));
        check(&[-1, 1, 1], Some(2));
        check(&[-1, 2, 2], Some(4));
        check(&[-1, 2, 4], None);
        check(&[-1, 2, -4], Some(5));
        check(&[-1, 2, 4, -9], Some(10));
    }

    #[test]
    fn the_most_frequent_wrong_letter_comes_first() {
        let mut tally = Tally::default();
        for wrong_letters in ["AZ", "ZB"] {
            tally.add(Try { wrong_letters, ..Try::default() });
        }
        assert_eq!(tally.wrong_letters(), "Z×2 A B");
    }
}
