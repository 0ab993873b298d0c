//! A guess at the whole phrase, as it is typed into the blanks.

use std::collections::BTreeSet;

use crate::{Letter, Mystery};

/// The letters written into a mystery's blanks, and the blank that is written next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    blanks: Vec<Option<Letter>>,
    /// May stand just past the last blank.
    cursor: usize,
    on_show: BTreeSet<Letter>,
}

impl Guess {
    /// An empty guess.
    pub fn new(mystery: &Mystery) -> Self {
        let blanks = mystery.blanks().map(|_| None).collect();
        let on_show = mystery.phrase().letters().filter(|&letter| mystery.was_tried(letter));
        Self { blanks, cursor: 0, on_show: on_show.collect() }
    }

    /// Writes at the cursor and moves on.
    ///
    /// A letter on show fills all its places, so it belongs in no blank and is passed over. That
    /// lets a player type either the missing letters or the whole phrase.
    pub fn write(&mut self, letter: Letter) {
        if let Some(blank) = self.blanks.get_mut(self.cursor)
            && !self.on_show.contains(&letter)
        {
            *blank = Some(letter);
            self.cursor += 1;
        }
    }

    pub(crate) fn erase_before(&mut self) {
        self.move_to(self.cursor.saturating_sub(1));
        self.erase();
    }

    pub(crate) fn erase(&mut self) {
        if let Some(blank) = self.blanks.get_mut(self.cursor) {
            *blank = None;
        }
    }

    pub(crate) fn move_to(&mut self, blank: usize) {
        self.cursor = blank.min(self.blanks.len());
    }

    pub(crate) fn move_to_first_empty(&mut self) {
        self.move_to(self.blanks.iter().position(Option::is_none).unwrap_or(usize::MAX));
    }

    pub(crate) fn cursor(&self) -> usize {
        self.cursor
    }

    pub(crate) fn letters(&self) -> impl Iterator<Item = Option<Letter>> {
        self.blanks.iter().copied()
    }

    pub(crate) fn blanks_left(&self) -> usize {
        self.letters().filter(Option::is_none).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Phrase;

    /// Types `keys` into `_A_A, _A_!`; `<` is Left, `#` Backspace, `*` Delete.
    #[track_caller]
    fn check(keys: &str, expected: &str) {
        let mut mystery = Mystery::new(Phrase::new("mamã, pai!").unwrap(), "");
        mystery.try_letter(Letter::new('a').unwrap());
        let mut guess = Guess::new(&mystery);
        for key in keys.chars() {
            match (key, Letter::new(key)) {
                ('<', _) => guess.move_to(guess.cursor() - 1),
                ('#', _) => guess.erase_before(),
                ('*', _) => guess.erase(),
                (_, Some(letter)) => guess.write(letter),
                _ => {}
            }
        }
        let written: String = guess.letters().map(|blank| blank.map_or('_', char::from)).collect();
        assert_eq!(written, expected);
    }

    #[test]
    fn the_missing_letters_and_the_whole_phrase_give_the_same_guess() {
        check("mmpi", "MMPI");
        check("Mamã, pai!", "MMPI");
    }

    #[test]
    fn a_guess_can_be_edited() {
        check("#mx#m", "MM__");
        check("mxpi<<<m", "MMPI");
        check("mmpiz<<*", "MM_I");
    }
}
