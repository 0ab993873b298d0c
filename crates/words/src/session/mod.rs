//! One phrase after another, from one source: all of a word game but its scoring.

mod caption;
mod pile;
mod play;
mod secret;
mod verdict;
mod view;

use std::time::Duration;

use game::{Alarm, Binding, Context, File, Input, Key, Message, Rng, Text, Timbre, Tone, message};
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::{Action, Category, Collection, Ending, Options, Outcome, Round, keys};
use pile::{Card, Pile, Source};
pub use pile::{Decks, HasDecks};
use play::Play;
use secret::SecretForm;
pub use view::Captions;

/// Alarms wait while the game is covered, so this one comes after any record has been named.
const DEAL: Alarm = Alarm(0);

/// The phrase in play, and the source of the next.
#[derive(Debug)]
pub struct Session {
    source: Source,
    /// `None` for typed phrases, and for a file that was gone when its game was resumed.
    pile: Option<Pile>,
    card: Option<Card>,
    options: Options,
    rng: Rng,
    stage: Stage,
    finished: u32,
    /// Whether the next phrase waits only for the records to be shown.
    is_deal_due: bool,
}

#[derive(Debug)]
enum Stage {
    Setting(SecretForm),
    Playing(Play),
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

/// A session as it is saved. It does not show the phrase.
#[derive(Debug, Serialize, Deserialize)]
pub struct Saved {
    finished: u32,
    source: Source,
    options: Options,
    card: Option<Card>,
    round: Option<Round>,
}

impl Session {
    /// Starts on phrases that another player types.
    pub fn typed(options: Options, cx: &mut Context<impl HasDecks>) -> Self {
        Self::new(Source::Typed, None, options, cx)
    }

    /// Starts on a built-in list.
    pub fn built_in(
        collection: Collection,
        options: Options,
        cx: &mut Context<impl HasDecks>,
    ) -> Self {
        let source = Source::BuiltIn { collection, lang: options.list_lang(cx.lang()) };
        let mut session = Self::new(source, None, options, cx);
        session.next(cx);
        session
    }

    /// Starts on the player's own list.
    pub fn open(
        file: &File,
        options: Options,
        cx: &mut Context<impl HasDecks>,
    ) -> Result<Self, Message> {
        let mut session =
            Self::new(Source::File(file.name.clone()), Some(Pile::read(file)?), options, cx);
        session.next(cx);
        Ok(session)
    }

    /// Goes on from a save. Without its file, the phrase in play can still be finished.
    pub fn resume(
        saved: Saved,
        file: Option<&File>,
        cx: &mut Context<impl HasDecks>,
    ) -> Result<Self, Message> {
        let Saved { finished, source, options, card, round } = saved;
        let attempts = round.as_ref().map_or(0, Round::attempts).max(options.attempts.get());
        if attempts > Options::MAX_ATTEMPTS {
            return Err(message!("it has too many attempts", "tem tentativas demais"));
        }
        if round.is_none() && source != Source::Typed {
            return Err(message!("it has no phrase", "não tem frase"));
        }
        let pile = match source {
            Source::BuiltIn { collection, lang } => Pile::built_in(collection, lang),
            Source::File(_) => file.and_then(|file| Pile::read(file).ok()),
            Source::Typed => None,
        };
        let mut session = Self { card, finished, ..Self::new(source, pile, options, cx) };
        if let Some(round) = round {
            session.play(round);
        }
        Ok(session)
    }

    fn new(
        source: Source,
        pile: Option<Pile>,
        options: Options,
        cx: &Context<impl HasDecks>,
    ) -> Self {
        let (rng, stage) = (Rng::seed_from_u64(cx.seed()), Stage::Setting(SecretForm::new()));
        Self { source, pile, card: None, options, rng, stage, finished: 0, is_deal_due: false }
    }

    /// Takes an input.
    pub fn update(
        &mut self,
        input: &Input<Action>,
        cx: &mut Context<impl HasDecks>,
    ) -> Option<Event> {
        if self.is_deal_due && !matches!(input, Input::Pause | Input::Resize | Input::Job) {
            self.next(cx);
        }
        let has_ended = self.ending().is_some();
        match (&mut self.stage, input) {
            (_, Input::Action(Action::OpenFile)) => cx.open_file(),
            (_, Input::Action(Action::Next)) if has_ended => self.next(cx),
            (Stage::Setting(_), Input::Action(Action::Cancel)) => return Some(Event::Left),
            (Stage::Setting(form), _) => {
                let round = Round::new(form.update(input)?, self.options.attempts);
                self.play(round);
                self.check_ranking(cx);
                cx.touch();
            }
            (Stage::Playing(play), _) => {
                let is_first = !play.round.is_begun();
                let outcome = play.update(input);
                if outcome.is_some() || play.is_hint_shown {
                    self.take_card(cx);
                }
                let (outcome, ending) = (outcome?, self.ending());
                self.finished = self.finished.saturating_add(ending.is_some().into());
                if let Some(tone) = tone(outcome, ending) {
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

    /// Ends the round in play, if there is one, and so shows its phrase.
    pub fn stop(&mut self, cx: &mut Context<impl HasDecks>) {
        self.is_deal_due = false;
        self.take_card(cx);
        if let Stage::Playing(play) = &mut self.stage {
            play.guess = None;
            self.finished = self.finished.saturating_add(play.round.abandon().is_some().into());
        }
    }

    /// Goes on to the next phrase as the first of a new count.
    pub fn restart(&mut self, cx: &mut Context<impl HasDecks>) {
        self.finished = 0;
        self.next(cx);
    }

    /// Changes the options from the next phrase on.
    pub fn set_options(&mut self, options: Options) {
        self.options = options;
    }

    /// The round on show; `None` while a phrase is being typed.
    pub fn round(&self) -> Option<&Round> {
        self.playing().map(|play| &play.round)
    }

    /// How the round on show ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.round()?.ending()
    }

    /// Whether the phrases come from a built-in list.
    pub fn is_built_in(&self) -> bool {
        matches!(self.source, Source::BuiltIn { .. })
    }

    /// How many rounds were played to their end.
    pub fn finished(&self) -> u32 {
        self.finished
    }

    /// What came of the round's last move.
    pub fn last_outcome(&self) -> Option<Outcome> {
        self.playing()?.last
    }

    /// Whether a guess at the whole phrase is being typed.
    pub fn is_guessing(&self) -> bool {
        self.playing().is_some_and(|play| play.guess.is_some())
    }

    /// Whether keys are text.
    pub fn is_typing(&self) -> bool {
        self.playing().is_none_or(|play| play.guess.is_some())
    }

    /// The keys that work now. The game names those for `playing` a round and `after` one.
    pub fn bindings(
        &self,
        playing: &[Binding<Action>],
        after: &[Binding<Action>],
    ) -> Vec<Binding<Action>> {
        let (bindings, unused) = match self.playing() {
            None => (keys::SETTING.bindings, (self.finished > 0).then_some(Key::Esc)),
            Some(play) if play.round.ending().is_some() => (after, None),
            Some(play) => (
                if play.guess.is_some() { keys::GUESSING.bindings } else { playing },
                play.round.mystery().hint().is_none().then_some(Key::Tab),
            ),
        };
        let works = |binding: &Binding<Action>| {
            unused.is_none_or(|key| !binding.hint().keys.contains(&key))
        };
        bindings.iter().copied().filter(works).collect()
    }

    /// What to resume from.
    pub fn save(&self) -> Saved {
        let (source, round) = (self.source.clone(), self.round().cloned());
        Saved { finished: self.finished, source, options: self.options, card: self.card, round }
    }

    /// The name of the list in play.
    pub fn source_name(&self) -> Message {
        match &self.source {
            Source::BuiltIn { collection: Collection::Words(category), .. } => {
                category.label().into()
            }
            Source::BuiltIn { .. } => message!("Traditional proverbs", "Provérbios tradicionais"),
            Source::File(name) => Message::new(name, name),
            Source::Typed => message!("Secret phrase", "Frase secreta"),
        }
    }

    fn playing(&self) -> Option<&Play> {
        match &self.stage {
            Stage::Playing(play) => Some(play),
            Stage::Setting(_) => None,
        }
    }

    fn next(&mut self, cx: &mut Context<impl HasDecks>) {
        self.is_deal_due = false;
        if let Source::BuiltIn { collection, lang } = &mut self.source {
            *lang = self.options.list_lang(cx.lang());
            self.pile = Pile::built_in(*collection, *lang);
        }
        let deal =
            |pile: &Pile| pile.deal(cx.progress().decks(), self.options.order, &mut self.rng);
        match (self.pile.as_ref().and_then(deal), &self.source) {
            (Some((mystery, card)), _) => {
                self.card = Some(card);
                self.play(Round::new(mystery, self.options.attempts));
                self.check_ranking(cx);
            }
            (None, Source::File(name)) => {
                cx.notify(message!(
                    "{name} can no longer be read",
                    "{name} não pode mais ser lido"
                ));
                cx.open_file();
            }
            (None, _) => self.stage = Stage::Setting(SecretForm::new()),
        }
    }

    fn play(&mut self, round: Round) {
        let category = match self.source {
            Source::BuiltIn { collection: Collection::Words(_), lang } => {
                Category::of(round.mystery().phrase().as_str(), lang)
            }
            _ => None,
        };
        self.stage = Stage::Playing(Play::new(round, category));
    }

    /// The phrase is being played: it leaves the deck, and the game is worth saving.
    fn take_card(&mut self, cx: &mut Context<impl HasDecks>) {
        cx.touch();
        if let (Some(pile), Some(card), Stage::Playing(play)) =
            (&self.pile, &mut self.card, &self.stage)
            && !std::mem::replace(&mut card.taken, true)
        {
            pile.take(play.round.mystery(), cx);
        }
    }

    /// Records are for a whole built-in list at default settings.
    fn check_ranking(&self, cx: &mut Context<impl HasDecks>) {
        let reason = match self.source {
            Source::Typed => Text::new("typed phrase", "frase digitada"),
            Source::File(_) => Text::new("own list", "lista própria"),
            Source::BuiltIn { collection: Collection::Words(category), .. }
                if category != Category::All =>
            {
                Text::new("one category", "uma categoria")
            }
            Source::BuiltIn { .. } if self.options.are_standard() => return,
            Source::BuiltIn { .. } => Options::CUSTOM,
        };
        if cx.is_ranked() {
            cx.unrank(reason);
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
