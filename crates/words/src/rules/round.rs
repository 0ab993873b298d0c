//! One phrase, and a few attempts to find it.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use crate::rules::spelling::{Cue, Mark, Spelling, mark};
use crate::{Guess, Letter, Mystery, Outcome};

/// The play of one phrase. A missed letter and a wrong guess each use an attempt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Round {
    #[serde(flatten)]
    mystery: Mystery,
    attempts: NonZeroU8,
    wrong_guesses: u8,
    /// The endings that the letters and the attempts do not tell.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ended: Option<Ending>,
    /// For a phrase that is spelled whole.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    spelling: Option<Spelling>,
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// Its last letter was found.
    Spelled,
    /// The whole phrase was guessed.
    Guessed,
    /// The attempts ran out.
    OutOfAttempts,
    /// It was stopped with attempts to spare.
    Abandoned,
}

impl Round {
    /// Starts on `mystery`.
    pub fn new(mystery: Mystery, attempts: NonZeroU8) -> Self {
        Self { mystery, attempts, wrong_guesses: 0, ended: None, spelling: None }
    }

    /// As [`Round::new`], or with one attempt at spelling it whole.
    pub(crate) fn cued(mystery: Mystery, attempts: NonZeroU8, cue: Cue) -> Self {
        let spelling = match cue {
            Cue::Off => return Self::new(mystery, attempts),
            Cue::Hinted if mystery.hint().is_some() => Spelling::Writing,
            Cue::Hinted | Cue::Shown => Spelling::Studying,
        };
        Self { spelling: Some(spelling), ..Self::new(mystery, NonZeroU8::MIN) }
    }

    /// Hides a phrase that is being studied, for good.
    pub(crate) fn cover(&mut self) {
        if self.spelling == Some(Spelling::Studying) {
            self.spelling = Some(Spelling::Writing);
        }
    }

    /// Answers a round of spelling; `None`, at no cost, if the answer has no letter.
    pub(crate) fn spell(&mut self, answer: &str) -> Option<Outcome> {
        answer.chars().find_map(Letter::new).filter(|_| self.ending().is_none())?;
        self.spelling = Some(Spelling::Written(answer.trim().to_owned()));
        let is_right = !self.marks().iter().any(Mark::is_slip);
        Some(self.judge(is_right))
    }

    /// Whether the phrase is spelled whole, and not found letter by letter.
    pub fn is_spelled_whole(&self) -> bool {
        self.spelling.is_some()
    }

    pub(crate) fn spelling(&self) -> Option<&Spelling> {
        self.spelling.as_ref()
    }

    pub(crate) fn answer(&self) -> Option<&str> {
        if let Some(Spelling::Written(answer)) = &self.spelling { Some(answer) } else { None }
    }

    /// None until an answer is spelled.
    pub(crate) fn marks(&self) -> Vec<Mark> {
        let phrase = self.mystery.phrase().as_str();
        self.answer().map(|answer| mark(answer, phrase)).unwrap_or_default()
    }

    /// Tries a letter; `None`, at no cost, if it is of another alphabet or the round has ended.
    pub fn try_letter(&mut self, letter: Letter) -> Option<Outcome> {
        let is_move = self.ending().is_none() && !self.mystery.is_foreign(letter);
        is_move.then(|| self.mystery.try_letter(letter))
    }

    /// Tries the whole phrase; `None`, at no cost, if it has blanks or the round has ended.
    pub fn try_guess(&mut self, guess: &Guess) -> Option<Outcome> {
        if self.ending().is_some() || guess.blanks_left() > 0 {
            return None;
        }
        Some(self.judge(guess.letters().eq(self.mystery.blanks().map(Some))))
    }

    fn judge(&mut self, is_right: bool) -> Outcome {
        if is_right {
            self.ended = Some(Ending::Guessed);
            Outcome::RightGuess
        } else {
            self.wrong_guesses += 1;
            Outcome::WrongGuess
        }
    }

    /// Stops the round; `None` if it has ended already.
    pub(crate) fn abandon(&mut self) -> Option<Outcome> {
        self.ending().is_none().then(|| {
            self.ended = Some(Ending::Abandoned);
            Outcome::GaveUp
        })
    }

    /// `None` while the round is being played.
    pub fn ending(&self) -> Option<Ending> {
        if self.mystery.is_complete() {
            Some(Ending::Spelled)
        } else if self.attempts_left() == 0 {
            Some(Ending::OutOfAttempts)
        } else {
            self.ended
        }
    }

    /// Whether the player has found the phrase.
    pub fn is_solved(&self) -> bool {
        self.ending().is_some_and(Ending::is_solved)
    }

    /// The phrase and the letters tried.
    pub fn mystery(&self) -> &Mystery {
        &self.mystery
    }

    /// How many attempts there were at the start.
    pub fn attempts(&self) -> u8 {
        self.attempts.get()
    }

    /// How many are unused.
    pub fn attempts_left(&self) -> u8 {
        let used = self.mystery.missed().count() + usize::from(self.wrong_guesses);
        usize::from(self.attempts()).saturating_sub(used) as u8
    }

    /// How many were used.
    pub fn misses(&self) -> u8 {
        self.attempts() - self.attempts_left()
    }

    /// How many guesses of the whole phrase were wrong.
    pub(crate) fn wrong_guesses(&self) -> u8 {
        self.wrong_guesses
    }

    /// Whether any move was made.
    pub fn is_begun(&self) -> bool {
        self.mystery.is_begun() || self.wrong_guesses > 0 || self.ended.is_some()
    }
}

impl Ending {
    /// Whether the player found the phrase.
    pub fn is_solved(self) -> bool {
        matches!(self, Self::Spelled | Self::Guessed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Phrase;

    /// Plays `moves` on "maçã" with 3 attempts; a move of several letters is a guess.
    #[track_caller]
    fn check(moves: &str, attempts_left: u8, ending: Option<Ending>) {
        let mystery = Mystery::new(Phrase::new("maçã").unwrap(), "");
        let mut round = Round::new(mystery, NonZeroU8::new(3).unwrap());
        for typed in moves.split(' ') {
            let letters: Vec<_> = typed.chars().filter_map(Letter::new).collect();
            if let [letter] = letters[..] {
                round.try_letter(letter);
            } else {
                let mut guess = Guess::new(round.mystery());
                for letter in letters {
                    guess.write(letter);
                }
                round.try_guess(&guess);
            }
        }
        assert_eq!((round.attempts_left(), round.ending()), (attempts_left, ending));
        assert_eq!(toml::from_str(&toml::to_string(&round).unwrap()), Ok(round));
    }

    #[test]
    fn letters_solve_or_use_attempts() {
        check("m x A c", 2, Some(Ending::Spelled));
        check("x x X m m", 2, None);
        check("x y z m a c", 0, Some(Ending::OutOfAttempts));
    }

    #[test]
    fn a_wrong_guess_is_one_attempt() {
        check("mala", 2, None);
        check("mala x mapa maca", 0, Some(Ending::OutOfAttempts));
        check("a MACA x", 3, Some(Ending::Guessed));
    }

    #[test]
    fn a_guess_with_blanks_costs_nothing() {
        check("mac", 3, None);
    }
}
