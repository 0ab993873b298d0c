//! A game under way: one word after another, and what they score.

use game::typography::{printable, shorten};
use game::{Context, Input, Message, Outcome, RecordRow, Text, Verdict, message};
use words::lesson::Lesson;
use words::{
    Action, Category, Chooser, Confirmation, Duel, Ending, Event, Fingerprint, Offer, RACE_WORDS,
    Round, Rounds, Start, history,
};

use crate::about::{
    DUEL, Drawing, NO_HINT, NO_MISS, OTHER_LANGUAGE, STREAK, TEN_IN_A_ROW, TRIED, VOWELS_FIRST,
    WHOLE_DUEL, WHOLE_WORD,
};
use crate::layout::Layout;
use crate::rules::{Score, guesser, is_half_blank, opens_with_vowels, team_points};
use crate::save::Progress;

/// A game of Hangman that is under way.
#[derive(Debug)]
pub struct Play {
    pub(crate) lesson: Lesson,
    pub(crate) score: Score,
    pub(crate) duel: Option<Duel>,
    pub(crate) drawing: Drawing,
    /// `None` in a game that sets no records.
    pub(crate) streak: Option<u32>,
    /// Of the words that have ended, for a race.
    pub(crate) misses: u32,
}

impl Play {
    pub(crate) fn take(
        &mut self,
        input: &Input<Action>,
        cx: &mut Context<Progress>,
    ) -> Option<Event> {
        if let (Score::Duel(points), Input::Action(Action::Next), true) =
            (self.score, input, self.is_duel_over())
        {
            self.lesson.show_winner([0, 1].map(|seat| (self.name(seat), points[seat] as i32)));
            return None;
        }
        let has_streak_ended = self.streak.is_some() && self.is_solved() == Some(false);
        let (area, look, has_teams) = (cx.area(), cx.look(), self.lesson.teams().is_some());
        let rounds = &mut self.lesson.rounds;
        // Only now, so that the records do not cover the word that ended the streak.
        if has_streak_ended && *input == Input::Action(Action::Next) {
            rounds.next_after_record(cx);
            return None;
        }
        let event =
            rounds.update(input, |round| Layout::new(round, has_teams, area, look).round, cx);
        if let (Some(Event::Moved { is_first, .. }), Some(word)) =
            (event, rounds.round().map(fingerprint))
        {
            if is_first && self.plays_for_streak(cx) {
                cx.change_progress(move |progress| progress.streak.begin_word(word));
            }
            self.count_word(cx);
        }
        event
    }

    pub(crate) fn ask_to_give_up(&self) -> Confirmation {
        let warning = if self.lesson.rounds.is_daily() {
            Text::new("You see it, and the challenge ends.", "Ela aparece, e o desafio termina.")
        } else if self.streak.is_some_and(|streak| streak > 0) {
            Text::new(
                "You see it and lose your streak. The game goes on.",
                "Ela aparece e a sequência acaba. O jogo continua.",
            )
        } else {
            Text::new(
                "You see it, and it counts as lost. The game goes on.",
                "Ela aparece e conta como erro. O jogo continua.",
            )
        };
        let title = Text::new("Skip this word?", "Pular esta palavra?");
        Confirmation::new(title, warning, Text::new("Skip word", "Pular palavra"))
    }

    /// Counts the word on show, if it has just ended.
    pub(crate) fn count_word(&mut self, cx: &mut Context<Progress>) {
        let (Some(round), Some(is_solved)) = (self.lesson.rounds.round(), self.is_solved()) else {
            return;
        };
        let (word, points) = (fingerprint(round), team_points(round));
        // Skipping a word must not be cheaper than trying it.
        let misses = if is_solved { round.misses() } else { round.attempts() };
        self.misses = self.misses.saturating_add(misses.into());
        self.score.count(self.round_number(), is_solved);
        match self.lesson.teams_mut() {
            Some(teams) => teams.add(points.into()),
            None => earn_medals(&self.lesson.rounds, cx),
        }
        let seat = self.duel.as_ref().map(|duel| duel.seats[guesser(self.round_number())].clone());
        match (entry(&self.lesson.rounds, self.score), seat) {
            (Some(entry), Some(seat)) => cx.for_seat(&seat, |cx| self.lesson.finish(entry, cx)),
            (Some(entry), None) => self.lesson.finish(entry, cx),
            (None, _) => {}
        }
        if let (Some(duel), Score::Duel(points), true) =
            (&self.duel, self.score, self.is_duel_over())
        {
            report_duel(duel, points, cx);
        }
        if self.plays_for_streak(cx) {
            count_in_streak(word, is_solved, cx);
        }
    }

    pub(crate) fn race_score(&self) -> game::Score {
        let (Score::Solved(solved) | Score::Duel([solved, _])) = self.score;
        let misses = self.misses;
        game::Score {
            rank: [solved.into(), -i64::from(misses)],
            is_timed: true,
            brief: Message::build(|_| format!("{solved}/{RACE_WORDS}")),
            full: message!(
                "{solved} of {RACE_WORDS} words, misses: {misses}",
                "{solved} de {RACE_WORDS} palavras, erros: {misses}"
            ),
            is_final: self.lesson.rounds.is_task_done(),
        }
    }

    pub(crate) fn is_duel_over(&self) -> bool {
        let rounds = &self.lesson.rounds;
        rounds.ending().is_some()
            && self.duel.as_ref().is_some_and(|duel| rounds.finished() / 2 >= duel.rounds)
    }

    /// Of whoever has a seat in the duel.
    pub(crate) fn name(&self, seat: usize) -> String {
        self.duel
            .as_ref()
            .map(|duel| shorten(&printable(&duel.seats[seat].name), 16))
            .unwrap_or_default()
    }

    /// Of the round on show or being set, from 0.
    pub(crate) fn round_number(&self) -> u32 {
        self.lesson.rounds.finished().saturating_sub(self.is_solved().is_some().into())
    }

    /// `None` until the round has ended.
    pub(crate) fn is_solved(&self) -> Option<bool> {
        self.lesson.rounds.ending().map(Ending::is_solved)
    }

    pub(crate) fn plays_for_streak(&self, cx: &Context<Progress>) -> bool {
        cx.is_ranked() && self.lesson.rounds.is_built_in() && !self.lesson.rounds.is_set()
    }
}

pub(crate) fn sources(category: Category) -> Chooser {
    let words = match category {
        Category::All => message!("Drawn from the built-in words", "Sorteada da lista do jogo"),
        _ => Message::from(category.label()),
    };
    let offers = vec![
        Offer::words(category, words),
        Offer::new(
            Start::Categories,
            Text::new("Drawn from one category…", "Sorteada de uma categoria…"),
            Text::new(
                "Animals, food, countries and more.",
                "Animais, comida, países e muito mais.",
            ),
        ),
        Offer::typed(),
        Offer::new(
            Start::Duel,
            Text::new("Two players, taking turns", "Duas pessoas, uma desafia a outra"),
            Text::new(
                "Each sets words for the other, and the most points win.",
                "Cada uma escolhe palavras para a outra, e vence quem fizer mais pontos.",
            ),
        ),
        Offer::file(),
        Offer::editor(),
    ];
    Chooser::new(Text::new("Where does the word come from?", "De onde vem a palavra?"), offers)
}

/// Equal points share the first place, as they do among teams.
fn report_duel(duel: &Duel, points: [u32; 2], cx: &mut Context<Progress>) {
    for (own, other) in [(0, 1), (1, 0)] {
        let order = points[own].cmp(&points[other]);
        let entry =
            Outcome::new(if order.is_lt() { Verdict::Lost } else { Verdict::Won }, WHOLE_DUEL.id);
        let entry = entry.note("points", format!("{} × {}", points[own], points[other]));
        cx.for_seat(&duel.seats[own], |cx| {
            cx.finish(entry.versus(duel.seats[other].clone(), order.into()));
        });
    }
}

fn count_in_streak(word: Fingerprint, is_solved: bool, cx: &mut Context<Progress>) {
    let seed = cx.seed();
    cx.change_progress(move |progress| progress.streak.end_word(word, is_solved, seed));
    let (length, series) = (cx.progress().streak.length, cx.progress().streak.series);
    if is_solved && length > 0 {
        cx.offer_record(
            RecordRow { series: Some(series.into()), ..STREAK.id.into() },
            length.into(),
        );
        cx.reach(&TEN_IN_A_ROW, length);
    }
}

fn fingerprint(round: &Round) -> Fingerprint {
    Fingerprint::of(round.mystery().phrase().as_str())
}

fn entry(rounds: &Rounds, score: Score) -> Option<Outcome> {
    let (round, mut entry) = (rounds.round()?, history::entry(rounds)?);
    if matches!(score, Score::Duel(_)) {
        entry.level = DUEL.id.into();
    }
    Some(entry.figure(TRIED.id, round.mystery().tried().len() as i64).shared(result(round)))
}

/// A player who chose the words, or was shown them, knows them.
fn earn_medals(rounds: &Rounds, cx: &mut Context<Progress>) {
    let found = rounds.round().filter(|round| round.is_solved() && !round.is_spelled_whole());
    let Some((round, lang)) = found.zip(rounds.list_lang()) else { return };
    let medals = [
        (VOWELS_FIRST, opens_with_vowels(round.mystery())),
        (NO_MISS, round.misses() == 0),
        (WHOLE_WORD, is_half_blank(round.mystery())),
        (NO_HINT, !rounds.saw_hint()),
        (OTHER_LANGUAGE, lang != cx.lang()),
    ];
    for (medal, _) in medals.iter().filter(|(_, is_earned)| *is_earned) {
        cx.earn(medal);
    }
}

fn result(round: &Round) -> Message {
    match round.misses() {
        _ if !round.is_solved() => message!("not solved", "não acertei"),
        0 => message!("solved without a miss", "acertei sem errar"),
        1 => message!("solved with 1 miss", "acertei com 1 erro"),
        misses => message!("solved with {misses} misses", "acertei com {misses} erros"),
    }
}
