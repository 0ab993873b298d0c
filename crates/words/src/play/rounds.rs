//! One phrase after another, from one source.

use std::time::Duration;

use game::typography::printable;
use game::{Alarm, Binding, Context, Day, Input, Lang, Message, Service, Timbre, Tone, message};

use super::{OpenRound, SecretForm};
use crate::deal::{Dealer, HasDecks, Source};
use crate::list_file::ListFile;
use word_lists::List;

use crate::rules::retries::Retries;
use crate::rules::spelling::Spelling;
use crate::rules::task::Task;
use crate::{
    Action, Collection, Cue, Ending, Mystery, Options, Outcome, Round, RoundLayout, Saved,
    calendar, keys,
};

/// Alarms wait while the game is covered, so this one comes after any record has been named.
const DEAL: Alarm = Alarm(0);

/// The phrase in play, and the source of the next.
#[derive(Debug)]
pub struct Rounds {
    pub(super) dealer: Dealer,
    pub(super) retries: Option<Retries>,
    /// In a race, or a lesson that a teacher has set.
    pub(super) task: Option<Task>,
    pub(super) cue: Cue,
    stage: Stage,

    pub(super) finished: u32,
    /// Whether the next phrase waits only for the records to be shown.
    is_deal_due: bool,
    /// A daily challenge is one round.
    is_daily: bool,
}

#[derive(Debug)]
enum Stage {
    Setting(SecretForm),
    Playing(OpenRound),
}

/// What a game must know of an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A move was made. If the round has an ending now, this move brought it.
    Moved {
        /// What came of it.
        outcome: Outcome,
        /// Whether it was the first of its round.
        is_first: bool,
    },
    /// The player went back before typing the first phrase.
    Left,
}

impl Rounds {
    /// Starts on phrases that another player types.
    pub(crate) fn typed(options: Options, cx: &Context<impl HasDecks>) -> Self {
        Self::new(Source::Typed, options, cx)
    }

    /// Starts on a built-in list.
    pub(crate) fn built_in(
        collection: Collection,
        options: Options,
        cx: &mut Context<impl HasDecks>,
    ) -> Self {
        let source = Source::BuiltIn { collection, lang: options.list_lang(cx.lang()) };
        let mut rounds = Self::new(source, options, cx);
        rounds.next(cx);
        rounds
    }

    /// Starts on the word or the proverb of `day`, in the language of the interface. No setting
    /// counts, and no deck is used.
    pub(crate) fn daily(
        collection: Collection,
        day: Day,
        cx: &mut Context<impl HasDecks>,
    ) -> Result<Self, Message> {
        let lang = cx.lang();
        let mystery = calendar::entry_of(day, collection, lang)
            .ok_or_else(|| message!("this day has no entry", "este dia não tem desafio"))?;
        let mut rounds = Self::new(Source::BuiltIn { collection, lang }, Options::DAILY, cx);
        rounds.begin(mystery, cx);
        Ok(rounds)
    }

    /// Starts on the player's own list, which is yet to be [set](Rounds::set_list).
    pub(crate) fn of_file(name: String, options: Options, cx: &Context<impl HasDecks>) -> Self {
        Self::new(Source::File(name), options, cx)
    }

    /// Deals from `list`, at once unless a phrase has been touched.
    pub(crate) fn set_list(&mut self, list: List, cx: &mut Context<impl HasDecks>) {
        self.dealer.set_list(list, cx);
        if self.open_round().is_none_or(|open| !open.is_touched()) && self.purpose().is_none() {
            self.next(cx);
        }
    }

    /// Goes on from a save. Without its file, the phrase in play can still be finished.
    pub(crate) fn resume(
        saved: Saved,
        file: Option<&ListFile>,
        cx: &Context<impl HasDecks>,
    ) -> Result<Self, Message> {
        saved.check()?;
        let Saved {
            finished,
            saw_hint,
            source,
            own_list,
            options,
            card,
            round,
            spelling,
            level,
            retries,
        } = saved;
        let mut rounds = Self {
            finished,
            retries,
            cue: spelling.unwrap_or_default(),
            ..Self::new(source, options, cx)
        };
        rounds.dealer.level = level;
        rounds.dealer.resume((card, own_list), file, cx);
        if let Some(round) = round {
            let open = OpenRound::new(round, &rounds.dealer.source);
            rounds.stage = Stage::Playing(OpenRound { saw_hint, is_hint_shown: saw_hint, ..open });
        }
        Ok(rounds)
    }

    pub(super) fn new(source: Source, options: Options, cx: &Context<impl HasDecks>) -> Self {
        let dealer = Dealer::new(source, options, cx.seed());
        Self {
            dealer,
            retries: None,
            task: None,
            cue: Cue::Off,
            stage: Stage::Setting(SecretForm::new()),

            finished: 0,
            is_deal_due: false,
            is_daily: cx.daily().is_some(),
        }
    }

    /// Takes an input. For a click, `layout` says where the game draws the round.
    pub fn update(
        &mut self,
        input: &Input<Action>,
        layout: impl FnOnce(&Round) -> RoundLayout,
        cx: &mut Context<impl HasDecks>,
    ) -> Option<Event> {
        if self.is_deal_due && !matches!(input, Input::Pause | Input::Resize | Input::Job) {
            self.next(cx);
        }
        let has_ended = self.ending().is_some();
        if self.intermission().is_some() {
            if *input == Input::Action(Action::Next) && self.is_task_done() {
                cx.ask(Service::NewGame);
            }
            return None;
        }
        match (&mut self.stage, input) {
            (_, Input::Action(Action::OpenFile)) => cx.ask(Service::OpenFile),
            (_, Input::Action(Action::Next)) if has_ended && self.is_daily => {
                cx.ask(Service::NewGame);
            }
            (_, Input::Action(Action::Next)) if has_ended => self.next(cx),
            (Stage::Setting(_), Input::Action(Action::Cancel)) => return Some(Event::Left),
            (Stage::Setting(form), _) => {
                let mystery = form.update(input, cx.area())?;
                self.begin(mystery, cx);
                cx.touch();
            }
            (Stage::Playing(open), _) => {
                let is_first = !open.round.is_begun();
                let outcome = open.update(input, layout).map_err(|it| cx.notify(it)).ok()?;
                // A hint that was given does not make a look at the game a move.
                let is_own = matches!(input, Input::Action(_) | Input::Key(_)) || outcome.is_some();
                if is_own && open.is_touched() {
                    cx.touch();
                    self.dealer.take(open.round.mystery(), cx);
                }
                let (outcome, ending) = (outcome?, self.ending());
                self.finished = self.finished.saturating_add(ending.is_some().into());
                if let Some(tone) = tone(outcome, ending).filter(|_| self.dictated().is_none()) {
                    cx.play(tone);
                }
                return Some(Event::Moved { outcome, is_first });
            }
        }
        None
    }

    /// Asks for the name of a new record, if there is one, and only then goes on to the next phrase.
    pub fn next_after_record(&mut self, cx: &mut Context<impl HasDecks>) {
        cx.show_record();
        cx.wake_after(DEAL, Duration::ZERO);
        self.is_deal_due = true;
    }

    /// Ends the round in play, and so shows its phrase. Says whether there was one to end.
    pub fn stop(&mut self, cx: &mut Context<impl HasDecks>) -> bool {
        self.is_deal_due = false;
        cx.touch();
        let Stage::Playing(open) = &mut self.stage else { return false };
        self.dealer.take(open.round.mystery(), cx);
        open.guess = None;
        let has_stopped = open.round.abandon().is_some();
        self.finished = self.finished.saturating_add(has_stopped.into());
        has_stopped
    }

    /// Goes on to the next phrase as the first of a new count.
    pub fn restart(&mut self, cx: &mut Context<impl HasDecks>) {
        self.finished = 0;
        self.next(cx);
    }

    /// Takes those of `options` that are `chosen`, from the next phrase on. A save keeps the rest.
    pub(crate) fn set_options(&mut self, options: Options, chosen: impl Fn(&str) -> bool) {
        self.dealer.options = self.dealer.options.overridden(options, chosen);
    }

    /// The round on show; `None` while a phrase is being typed.
    pub fn round(&self) -> Option<&Round> {
        self.open_round().map(|open| &open.round)
    }

    /// How the round on show ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.round()?.ending()
    }

    /// Whether the phrases come from a built-in list.
    pub fn is_built_in(&self) -> bool {
        matches!(self.dealer.source, Source::BuiltIn { .. })
    }

    /// The language of the built-in list in play.
    pub fn list_lang(&self) -> Option<Lang> {
        if let Source::BuiltIn { lang, .. } = self.dealer.source { Some(lang) } else { None }
    }

    /// What to add to a daily's heading when it was begun in the other language.
    pub fn language_note(&self, lang: Lang) -> &'static str {
        match self.list_lang() {
            Some(own) if own != lang => lang.pick(", in Portuguese", ", em inglês"),
            _ => "",
        }
    }

    /// Whether this is a daily challenge.
    pub fn is_daily(&self) -> bool {
        self.is_daily
    }

    /// Whether this is a daily challenge that has ended, and so has nothing to resume.
    pub(crate) fn is_over(&self) -> bool {
        self.is_daily && self.ending().is_some()
    }

    /// How many rounds were played to their end.
    pub fn finished(&self) -> u32 {
        self.finished
    }

    /// Whether a guess at the whole phrase is being typed.
    pub fn is_guessing(&self) -> bool {
        self.open_round().is_some_and(|open| open.guess.is_some())
    }

    /// Whether keys are text.
    pub(crate) fn is_typing(&self) -> bool {
        self.open_round().is_none_or(|open| open.guess.is_some() || open.round.is_spelled_whole())
    }

    /// Whether the round on show was begun and has not ended.
    pub fn is_under_way(&self) -> bool {
        self.round().is_some_and(|round| round.is_begun() && round.ending().is_none())
    }

    /// Whether the player asked for the hint of the round on show.
    pub fn saw_hint(&self) -> bool {
        self.open_round().is_some_and(|open| open.saw_hint)
    }

    /// The keys that work now. The game names those for `playing` a round and `after` one.
    pub fn bindings(
        &self,
        playing: &[Binding<Action>],
        after: &[Binding<Action>],
    ) -> Vec<Binding<Action>> {
        // A child who plays the built-in lists has no use for the lesson's key in the footer.
        let place = |binding: Binding<Action>| {
            let is_lesson = binding.action() == Some(Action::Lesson);
            if is_lesson && !self.is_own_list() { binding.help_only() } else { binding }
        };
        self.working(playing, after).into_iter().map(place).collect()
    }

    fn working(
        &self,
        playing: &[Binding<Action>],
        after: &[Binding<Action>],
    ) -> Vec<Binding<Action>> {
        let (bindings, unused) = match self.open_round() {
            _ if self.intermission().is_some() => {
                return self.is_task_done().then_some(keys::LEAVE).into_iter().collect();
            }
            None => (keys::SETTING.bindings, (self.finished > 0).then_some(Action::Cancel)),
            Some(_) if self.is_over() => return vec![keys::LEAVE],
            Some(open) if open.round.ending().is_some() => (after, None),
            Some(open) if let Some(spelling) = open.round.spelling() => {
                let own = match spelling {
                    Spelling::Studying => &[keys::COVER],
                    _ => keys::SPELLING.bindings,
                };
                // Letters, the guess and the hint have no use here.
                let is_beside = |binding: &&Binding<Action>| {
                    binding.hint().name.is_some()
                        && self.offers(binding)
                        && !matches!(binding.action(), Some(Action::Guess | Action::Show))
                };
                return own.iter().chain(playing.iter().filter(is_beside)).copied().collect();
            }
            Some(open) => (
                if open.guess.is_some() { keys::GUESSING.bindings } else { playing },
                open.round.mystery().hint().is_none().then_some(Action::Show),
            ),
        };
        let is_unused = |binding: &Binding<Action>| unused.is_some() && binding.action() == unused;
        bindings.iter().copied().filter(|it| self.offers(it) && !is_unused(it)).collect()
    }

    /// Phrases that were set cannot be traded for others.
    fn offers(&self, binding: &Binding<Action>) -> bool {
        match binding.action() {
            Some(Action::OpenFile | Action::Lesson) => !self.is_set(),
            Some(Action::Skip) => !self.is_daily,
            _ => true,
        }
    }

    /// What to resume from.
    pub(crate) fn save(&self) -> Saved {
        Saved {
            finished: self.finished,
            saw_hint: self.saw_hint(),
            source: self.dealer.source.clone(),
            own_list: self.dealer.own_list.clone(),
            options: self.dealer.options,
            card: self.dealer.card,
            round: if let Stage::Playing(open) = &self.stage {
                Some(open.round.clone())
            } else {
                None
            },
            spelling: Some(self.cue).filter(|&cue| cue != Cue::Off),
            level: self.dealer.level,
            retries: self.retries.clone(),
        }
    }

    /// The name of the list in play.
    pub fn source_name(&self) -> Message {
        self.dealer.source.name()
    }

    pub(crate) fn dealer(&self) -> &Dealer {
        &self.dealer
    }

    pub(crate) fn open_round(&self) -> Option<&OpenRound> {
        if let Stage::Playing(open) = &self.stage { Some(open) } else { None }
    }

    pub(crate) fn secret_form(&self) -> Option<&SecretForm> {
        if let Stage::Setting(form) = &self.stage { Some(form) } else { None }
    }

    pub(crate) fn next(&mut self, cx: &mut Context<impl HasDecks>) {
        self.deal_next(cx);
        if self.is_task_done() && self.round().is_none() {
            cx.ask(Service::NewGame);
        }
    }

    pub(super) fn deal_next(&mut self, cx: &mut Context<impl HasDecks>) {
        self.is_deal_due = false;
        match (self.deal(cx), &self.dealer.source) {
            (Some(mystery), _) => self.begin(mystery, cx),
            // The standings come over the last phrase.
            (None, _) if self.is_race() => {}
            (None, Source::File(name)) if self.task.is_none() => {
                let name = printable(name);
                cx.notify(message!(
                    "{name} can no longer be read",
                    "{name} não pode mais ser lido"
                ));
                cx.ask(Service::OpenFile);
            }
            (None, _) => self.stage = Stage::Setting(SecretForm::new()),
        }
    }

    pub(super) fn begin(&mut self, mystery: Mystery, cx: &mut Context<impl HasDecks>) {
        let round = Round::cued(mystery, self.dealer.options.attempts, self.cue);
        let mut open = OpenRound::new(round, &self.dealer.source);
        if self.dictated().is_some() {
            open.round.cover();
        }
        // Most children would not find a word blind, and a word's hint is free.
        if self.is_set() && open.category.is_some() {
            (open.is_hint_shown, open.saw_hint) = (true, true);
        }
        self.stage = Stage::Playing(open);
        if self.task.is_none() {
            self.dealer.check_ranking(cx);
        }
    }
}

fn tone(outcome: Outcome, ending: Option<Ending>) -> Option<Tone> {
    let (hertz, milliseconds, timbre) = match (outcome, ending) {
        (Outcome::Repeated(_) | Outcome::GaveUp, _) => return None,
        (_, Some(Ending::OutOfAttempts)) => (110, 500, Timbre::Buzz),
        (_, Some(_)) => (880, 350, Timbre::Clear),
        (Outcome::Found { .. }, None) => (659, 90, Timbre::Clear),
        (_, None) => (165, 140, Timbre::Buzz),
    };
    Some(Tone { hertz, length: Duration::from_millis(milliseconds), timbre })
}
