//! A round as it is played: turns keys and clicks into moves.

use game::typography::is_control;
use game::{Explain, Input, Key, Message, message};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::deal::Source;
use crate::layout::Target;
use crate::{Action, Category, Guess, Letter, Outcome, Phrase, Round, RoundLayout};

/// The round on show, with what is being typed into it.
#[derive(Debug)]
pub(crate) struct OpenRound {
    pub(crate) round: Round,
    /// Of a built-in word.
    pub(crate) category: Option<Category>,
    pub(crate) guess: Option<Guess>,
    /// What is typed so far of a phrase that is spelled whole.
    pub(crate) answer: String,
    /// Whether the guess was just sent with blanks left.
    pub(crate) is_guess_refused: bool,
    pub(crate) is_hint_shown: bool,
    /// Whether the hint was on show at any time.
    pub(crate) saw_hint: bool,
    pub(crate) last: Option<Outcome>,
}

/// A letter of another alphabet than the phrase's.
pub(super) struct Foreign(Letter);

impl Explain for Foreign {
    fn explain(&self) -> Message {
        let letter = self.0;
        message!(
            "{letter} is from another alphabet, and costs nothing: check your keyboard",
            "{letter} é de outro alfabeto e não custa nada: confira o idioma do teclado"
        )
    }
}

impl OpenRound {
    pub(super) fn new(round: Round, source: &Source) -> Self {
        Self {
            category: source.category_of(round.mystery()),
            round,
            guess: None,
            answer: String::new(),
            is_guess_refused: false,
            is_hint_shown: false,
            saw_hint: false,
            last: None,
        }
    }

    /// Returns the outcome if the input made a move, or the letter that it had of another alphabet.
    pub(super) fn update(
        &mut self,
        input: &Input<Action>,
        layout: impl FnOnce(&Round) -> RoundLayout,
    ) -> Result<Option<Outcome>, Foreign> {
        if self.round.ending().is_some() {
            return Ok(None);
        }
        let clicked = match input {
            Input::Pointer(it) if it.is_click() && !self.round.is_spelled_whole() => {
                layout(&self.round).target(it.at)
            }
            _ => None,
        };
        let letters = match (input, clicked) {
            (Input::Key(Key::Char(typed)), _) => Vec::from_iter(Letter::new(*typed)),
            // Outside a guess, a stray paste would spend every attempt at once.
            (Input::Paste(text), _) if self.guess.is_some() => {
                text.chars().filter_map(Letter::new).collect()
            }
            (_, Some(Target::Key(letter))) => vec![letter],
            _ => Vec::new(),
        };
        if let Some(letter) = letters.iter().find(|it| self.round.mystery().is_foreign(**it)) {
            return Err(Foreign(*letter));
        }
        let outcome = match (input, clicked) {
            _ if self.round.is_spelled_whole() => self.spell(input),
            (Input::Action(action), _) => self.act(*action),
            _ if !letters.is_empty() => letters.into_iter().find_map(|it| self.letter(it)),
            (Input::Key(Key::Char(_)), _) => None,
            (Input::Key(key), _) => self.edit(|guess| edit_by_key(guess, *key)),
            // A click that only focuses the window must not turn the next letter into a guess.
            (_, Some(Target::Blank(blank))) if self.guess.is_some() => self.edit_at(blank),
            _ => None,
        };
        if outcome.is_some() {
            (self.guess, self.last) = (None, outcome);
        }
        Ok(outcome)
    }

    /// Whether the player has done anything with it.
    pub(super) fn is_touched(&self) -> bool {
        self.round.is_begun() || self.saw_hint || !self.answer.is_empty()
    }

    fn spell(&mut self, input: &Input<Action>) -> Option<Outcome> {
        match *input {
            Input::Action(Action::Guess) => self.round.cover(),
            Input::Action(Action::Send) => return self.round.spell(&self.answer),
            Input::Action(Action::GiveUp) => return self.round.abandon(),
            Input::Key(Key::Char(typed)) if !is_control(typed) => {
                self.round.cover();
                // A dead key may send its accent as a character of its own.
                let answer = self
                    .answer
                    .chars()
                    .chain([word_lists::narrow(typed)])
                    .skip_while(|c| c.is_whitespace());
                self.answer = answer.nfc().take(Phrase::MAX_CHARS).collect();
            }
            Input::Key(Key::Backspace) => {
                let last = self.answer.grapheme_indices(true).next_back()?;
                self.answer.truncate(last.0);
            }
            _ => {}
        }
        None
    }

    fn act(&mut self, action: Action) -> Option<Outcome> {
        match action {
            Action::Guess => return self.edit_at(0),
            Action::Send => {
                let guess = self.guess.as_mut()?;
                guess.move_to_first_empty();
                self.is_guess_refused = guess.blanks_left() > 0;
                return self.round.try_guess(guess);
            }
            Action::GiveUp | Action::Skip => return self.round.abandon(),
            Action::Cancel => self.guess = None,
            Action::Show => (self.is_hint_shown, self.saw_hint) = (!self.is_hint_shown, true),
            // The others are for the screens around a round.
            _ => {}
        }
        None
    }

    fn letter(&mut self, letter: Letter) -> Option<Outcome> {
        if self.guess.is_some() {
            self.edit(|guess| guess.write(letter))
        } else {
            self.round.try_letter(letter)
        }
    }

    /// Moves the cursor of the guess, starting one if need be.
    fn edit_at(&mut self, blank: usize) -> Option<Outcome> {
        self.guess.get_or_insert_with(|| Guess::new(self.round.mystery()));
        self.edit(|guess| guess.move_to(blank))
    }

    /// Editing is never a move.
    fn edit(&mut self, change: impl FnOnce(&mut Guess)) -> Option<Outcome> {
        change(self.guess.as_mut()?);
        self.is_guess_refused = false;
        None
    }
}

fn edit_by_key(guess: &mut Guess, key: Key) {
    match key {
        Key::Backspace => guess.erase_before(),
        Key::Delete => guess.erase(),
        Key::Left => guess.move_to(guess.cursor().saturating_sub(1)),
        Key::Right => guess.move_to(guess.cursor() + 1),
        Key::Home => guess.move_to(0),
        Key::End => guess.move_to(usize::MAX),
        _ => {}
    }
}
