//! One short position after another, each against the clock.

use std::time::Duration;

use game::{Gesture, Input, Job, Pointer, Rng};
use minesweeper_core::rules::{Act, Board, Cell, Shape};
use minesweeper_core::solver::{Drill, Grade, Topic};
use rand::SeedableRng;

use super::Context;
use super::board_view::BoardView;
use super::clock::set_tick;
use super::coach::Coach;
use super::cursor::Cursor;
use super::mouse::Mouse;
use super::progress::Skill;
use crate::keys::Action;

pub(crate) struct Drills {
    /// `None` while the first is sought.
    pub(crate) exercise: Option<Exercise>,
    /// Sought while the last answer is read.
    next: Option<Job<(Drill, Topic, Grade)>>,
    /// Whether to show the next as soon as it is found.
    is_next_due: bool,
    /// The only topic to drill, if the player has chosen one.
    pub(crate) chosen: Option<Topic>,
    pub(crate) right: u32,
    pub(crate) asked: u32,
    /// Empty and covered until the first position is there.
    board: Board,
    pub(super) cursor: Cursor,
    pub(super) mouse: Mouse,
    coach: Coach,
    rng: Rng,
}

pub(crate) struct Exercise {
    drill: Drill,
    pub(crate) topic: Topic,
    pub(crate) grade: Grade,
    /// As it stands with this answer counted.
    pub(crate) skill: Skill,
    since: Duration,
    pub(crate) time: Duration,
    pub(crate) answer: Option<Answer>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Answer {
    Right,
    /// A cell that is not among the drill's answers.
    Wrong,
    GivenUp,
}

impl Drills {
    pub(super) fn open(chosen: Option<Topic>, cx: &mut Context) -> Self {
        let shape = Shape { rows: 5, columns: 7 };
        let (exercise, next, right, asked, mouse, coach) = Default::default();
        let (board, cursor) = (Board::unlaid(shape, 0), Cursor::new(shape, None));
        // Opened again in the same game, they are other positions.
        let rng = Rng::seed_from_u64(cx.seed() ^ cx.now().as_secs());
        let mut drills = Self {
            exercise,
            next,
            is_next_due: true,
            chosen,
            right,
            asked,
            board,
            cursor,
            mouse,
            coach,
            rng,
        };
        drills.seek(chosen.or(cx.progress().skills.weakest()), cx);
        drills
    }

    pub(super) fn update(&mut self, input: &Input<Action>, cx: &mut Context) {
        if let Some(exercise) = self.exercise.as_mut().filter(|it| it.answer.is_none()) {
            exercise.time = cx.now().saturating_sub(exercise.since);
        }
        match *input {
            Input::Action(action) => self.act(action, cx),
            Input::Pointer(pointer) if self.is_asking() => self.point(pointer, cx),
            Input::Resize => self.cursor.bring_into_view(cx.area()),
            Input::Pause => self.mouse.let_go(),
            _ => {}
        }
        self.pose_if_due(cx);
        if let Some(Exercise { time, answer: None, .. }) = self.exercise {
            set_tick(time, cx);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let here = self.cursor.cell;
        match action {
            Action::NextDrill => self.is_next_due = true,
            Action::ChangeTopic => {
                let mut later = Topic::ALL.into_iter().filter(|&it| Some(it) > self.chosen);
                (self.chosen, self.is_next_due) = (later.next(), true);
                self.seek(self.chosen, cx);
            }
            _ if !self.is_asking() => {}
            Action::Reveal => self.make(self.board.reveal_at(here), cx),
            Action::Flag => self.make(Act::Flag(here), cx),
            Action::Hint => self.judge(None, cx),
            other => self.cursor.navigate(other, &self.board, cx.area()),
        }
    }

    fn point(&mut self, Pointer { gesture, at }: Pointer, cx: &mut Context) {
        let cell = self.cursor.layout(cx.area()).cell_at(at);
        self.cursor.follow_wheel(gesture, cx.area());
        if let Some(cell) =
            cell.filter(|_| matches!(gesture, Gesture::Press(_)) || self.mouse.is_held())
        {
            self.cursor.cell = cell;
        }
        if let Some(act) = self.mouse.take(gesture, cell, &self.board) {
            self.make(act, cx);
        }
    }

    fn make(&mut self, act: Act, cx: &mut Context) {
        let Some(cell) = act.cell() else { return };
        let opened = self.board.targets(act);
        let asks_for_flag = self.exercise.as_ref().is_some_and(|it| it.topic == Topic::Flags);
        if act == Act::Flag(cell) {
            self.board.toggle_flag(cell);
            if asks_for_flag && !self.board.is_open(cell) {
                self.judge(Some(&[cell]), cx);
            }
        } else if !asks_for_flag && !opened.is_empty() {
            self.judge(Some(&opened), cx);
        }
    }

    /// Ends the exercise with the cells that the player would open or flag, and shows its solution.
    fn judge(&mut self, opened: Option<&[Cell]>, cx: &mut Context) {
        let Some(exercise) = &mut self.exercise else { return };
        let Exercise { topic, time, .. } = *exercise;
        let answer = match opened {
            Some(cells) if cells.iter().all(|it| exercise.drill.answers.contains(it)) => {
                Answer::Right
            }
            Some(_) => Answer::Wrong,
            None => Answer::GivenUp,
        };
        cx.change_progress(move |all| match answer {
            Answer::Right => all.skills.solve(topic, time),
            Answer::Wrong | Answer::GivenUp => all.skills.miss_in_drill(topic),
        });
        (exercise.answer, exercise.skill) = (Some(answer), cx.progress().skills.of(topic));
        self.coach.hint = Some(exercise.drill.hint.clone());
        if topic == Topic::BestGuess {
            (self.coach.analysis, self.coach.shows_odds) =
                (Some(exercise.drill.analysis.clone()), true);
        }
        if answer == Answer::GivenUp {
            self.cursor.jump(exercise.drill.hint.focus(), cx.area());
        }
        self.right += u32::from(answer == Answer::Right);
        self.asked += 1;
        self.mouse.let_go();
        self.seek(self.chosen, cx);
    }

    /// Looks for a position with this topic, or with one that the player needs.
    fn seek(&mut self, topic: Option<Topic>, cx: &mut Context) {
        let skills = &cx.progress().skills;
        let topic = topic.unwrap_or_else(|| skills.draw(&mut self.rng));
        let (grade, mut rng) = (skills.of(topic).grade(), Rng::from_rng(&mut self.rng));
        self.next =
            Some(cx.spawn(move |_| (Drill::generate(topic, grade, &mut rng), topic, grade)));
    }

    fn pose_if_due(&mut self, cx: &mut Context) {
        let found = self.next.as_ref().filter(|_| self.is_next_due).and_then(Job::take);
        let Some((drill, topic, grade)) = found else { return };
        (self.next, self.is_next_due, self.coach) = (None, false, Coach::default());
        self.board = drill.board.clone();
        self.cursor.reshape(self.board.shape(), cx.area());
        self.cursor.jump(Some(self.board.shape().centre()), cx.area());
        let (skill, since, time) = (cx.progress().skills.of(topic), cx.now(), Duration::ZERO);
        self.exercise = Some(Exercise { drill, topic, grade, skill, since, time, answer: None });
    }

    pub(crate) fn is_answered(&self) -> bool {
        self.exercise.as_ref().is_some_and(|it| it.answer.is_some())
    }

    fn is_asking(&self) -> bool {
        !self.is_next_due && !self.is_answered()
    }

    pub(crate) fn view(&self) -> BoardView<'_> {
        BoardView {
            mouse: Some(&self.mouse),
            ..BoardView::new(&self.board, &self.cursor, &self.coach)
        }
    }
}
