//! Playing the puzzle, as the daily challenge or in a race.

use std::time::Duration;

use game::typography::minutes;
use game::widgets::ButtonRow;
use game::{Binding, Input, Message, Outcome, Pointer, Score, Service, Text, Verdict, message};

use super::context::Context;
use super::dialog::{Pressed, Question};
use crate::about::{self, medals};
use crate::keys::{self, Action, EditAction, ViewAction};
use crate::layout::{self, PuzzleScreen};
use crate::rules::puzzle::{Attempt, BOARDS, FEWEST_MOVES, Phase, Square};
use crate::save::{self, Save};

pub(crate) struct Daily {
    pub(crate) attempt: Attempt,
    pub(crate) cursor: Square,
    /// Whether each square shows how many neighbours it has.
    pub(crate) shows_counts: bool,
    /// The question whether to give up, while it is open.
    pub(crate) question: Option<Question>,
    /// The time played before this sitting, and in all up to the last input.
    earlier: Duration,
    played: Duration,
    /// The moves that the solved boards took, so that trying the next costs no place in a race.
    moves_to_solve: i64,
}

impl Daily {
    /// The day's puzzle, from where a save left it if there is one.
    pub(super) fn new(save: Option<&Save>, cx: &mut Context) -> Self {
        let saved = save.and_then(|save| save.puzzle.as_ref());
        let attempt = saved.map_or_else(|| Attempt::new(cx.seed()), |it| it.attempt(cx.seed()));
        let earlier = saved.map(save::Puzzle::played).unwrap_or_default();
        let mut lower_half = Square::all().skip_while(|square| *square != Square::nearest(2, 3));
        let free = lower_half.find(|square| !attempt.is_given(*square));
        let cursor = attempt.added().last().copied().or(free).unwrap_or(Square::nearest(0, 0));
        // Looking at the first board is already part of the try.
        cx.touch();
        Self {
            attempt,
            cursor,
            shows_counts: false,
            question: None,
            earlier,
            played: earlier,
            moves_to_solve: 0,
        }
    }

    pub(super) fn update(&mut self, input: &Input<Action>, cx: &mut Context) {
        if !self.is_over() {
            self.played = self.earlier + cx.now();
        }
        if self.question.is_some() {
            return self.answer(input, cx);
        }
        match *input {
            Input::Action(Action::View(ViewAction::Move(dx, dy))) => {
                let along = |index: u8, step: i8| i64::from(index) + i64::from(step);
                self.cursor =
                    Square::nearest(along(self.cursor.column(), dx), along(self.cursor.row(), dy));
            }
            Input::Action(Action::Edit(EditAction::Toggle)) => self.press(cx),
            Input::Action(Action::Counts) => self.shows_counts ^= true,
            Input::Action(Action::GiveUp) => self.question = Some(giving_up()),
            Input::Pointer(pointer) if pointer.is_click() => self.click(pointer, cx),
            _ => {}
        }
    }

    pub(super) fn bindings(&self) -> Vec<Binding<Action>> {
        let moves = keys::MOVES.iter().copied();
        match self.attempt.phase() {
            _ if self.question.is_some() => vec![keys::CHANGE, keys::ACCEPT, keys::CLOSE],
            Phase::Solving => {
                moves.chain([keys::ADD_OR_REMOVE, keys::COUNTS, keys::GIVE_UP]).collect()
            }
            Phase::Solved => vec![keys::NEXT_BOARD],
            Phase::Won | Phase::GivenUp => vec![keys::BACK],
        }
    }

    pub(super) fn save(&self) -> Option<Save> {
        (!self.is_over()).then(|| Save::of_attempt(&self.attempt, self.played))
    }

    pub(crate) fn summary(&self) -> Message {
        let board = self.attempt.index() + 1;
        message!("Board {board} of {BOARDS}", "Quadro {board} de {BOARDS}")
    }

    pub(crate) fn score(&self) -> Score {
        let (solved, moves) = (self.attempt.solved(), self.moves_to_solve);
        Score {
            rank: [solved as i64, -moves],
            is_timed: true,
            brief: message!("{solved}/{BOARDS}", "{solved}/{BOARDS}"),
            full: message!(
                "{solved} of {BOARDS}, in {moves} moves",
                "{solved} de {BOARDS}, em {moves} jogadas"
            ),
            is_final: self.is_over(),
        }
    }

    /// The time taken, as `2:05`.
    pub(crate) fn clock(&self) -> String {
        minutes(self.played)
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self.attempt.phase(), Phase::Won | Phase::GivenUp)
    }

    /// Enter, or a click, on the cursor's square.
    fn press(&mut self, cx: &mut Context) {
        match self.attempt.phase() {
            Phase::Solving if self.attempt.is_given(self.cursor) => {
                return cx.notify(message!(
                    "That cell stays: pick an empty square",
                    "Essa célula fica: escolha uma casa vazia"
                ));
            }
            Phase::Solving => {
                self.attempt.toggle(self.cursor);
                if self.attempt.phase() != Phase::Solving {
                    self.moves_to_solve = self.attempt.moves().into();
                }
            }
            Phase::Solved => self.attempt.next_board(),
            Phase::Won | Phase::GivenUp => return cx.ask(Service::NewGame),
        }
        cx.touch();
        if self.is_over() {
            self.finish(cx);
        }
    }

    fn click(&mut self, pointer: Pointer, cx: &mut Context) {
        let screen = PuzzleScreen::new(cx.area());
        let is_solving = self.attempt.phase() == Phase::Solving;
        let square = screen.square_at(pointer.at);
        self.cursor = square.unwrap_or(self.cursor);
        let is_press =
            if is_solving { square.is_some() } else { screen.notes.contains(pointer.at) };
        if is_press {
            self.press(cx);
        }
    }

    fn answer(&mut self, input: &Input<Action>, cx: &mut Context) {
        let Some(pressed) = self.question.as_mut().and_then(|it| it.update(input, cx)) else {
            return;
        };
        self.question = None;
        if matches!(pressed, Pressed::Button(1)) {
            self.attempt.give_up();
            self.finish(cx);
        }
    }

    fn finish(&self, cx: &mut Context) {
        let (moves, solved, clock) = (self.attempt.moves(), self.attempt.solved(), self.clock());
        let (verdict, shared) = if solved == BOARDS {
            (Verdict::Won, message!("{moves} moves in {clock}", "{moves} jogadas em {clock}"))
        } else {
            let shared = message!("{solved} of {BOARDS} boards", "{solved} de {BOARDS} quadros");
            (Verdict::Lost, shared)
        };
        if solved == BOARDS && moves == FEWEST_MOVES {
            cx.earn(&medals::NO_WASTED_MOVE);
        }
        let outcome = Outcome::new(verdict, about::PUZZLE.id)
            .figure("moves", moves.into())
            .figure("time", self.played.as_millis() as i64)
            .figure("boards", solved as i64);
        cx.finish(outcome.shared(shared));
    }
}

fn giving_up() -> Question {
    Question {
        title: Text::new("Give up?", "Desistir?"),
        text: message!(
            "You will see this board's answer, and the puzzle ends.",
            "Você verá a resposta deste quadro, e o desafio termina."
        ),
        buttons: ButtonRow::new(&[
            Text::new("Keep trying", "Continuar tentando"),
            Text::new("Give up", "Desistir"),
        ]),
        size: layout::Question::GIVE_UP,
    }
}
