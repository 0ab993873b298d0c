//! Released items that the games no longer use.

#![expect(deprecated, reason = "these are the deprecated items")]

use std::cell::{Cell, RefCell};

use game::raster::{Pixel, Raster};
use game::{Binding, Context, File, Input, Lang, Look, Message, Text};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use crate::{
    Action, Captions, Collection, Confirmation, Ending, Event, HasDecks, Letter, Options, Outcome,
    Round, RoundLayout, Rounds, Saved, view,
};

/// Fills `area` with square pixels, each `scale` columns wide. `pixel` gives the lit ones a style.
#[deprecated = "use `game::raster::Raster`"]
pub fn draw_pixels(
    area: Rect,
    buf: &mut Buffer,
    scale: u16,
    pixel: impl Fn(u16, u16) -> Option<Style>,
) {
    Raster::new(area).scaled(scale).draw(buf, &Look::default(), |x, y| pixel(x, y).map(Pixel::ink));
}

/// A [`Confirmation`] that remembers where it was last drawn.
#[deprecated = "use `Confirmation`"]
#[derive(Debug)]
pub struct Question {
    confirmation: Confirmation,
    drawn: Cell<(Rect, Lang)>,
}

#[expect(missing_docs, reason = "their namesakes explain them")]
impl Question {
    pub fn new(title: Text, warning: Text, yes: Text) -> Self {
        Self { confirmation: Confirmation::new(title, warning, yes), drawn: Cell::default() }
    }

    pub fn update(&mut self, input: &Input<Action>) -> Option<bool> {
        let (area, lang) = self.drawn.get();
        self.confirmation.update(input, area, lang)
    }

    pub fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        self.drawn.set((area, look.lang));
        self.confirmation.draw(area, buf, look);
    }
}

/// [`Rounds`] that draw themselves. Each method stands for its namesake there or in [`view`].
#[deprecated = "use `Rounds`, with `RoundLayout` and `view`"]
#[derive(Debug)]
pub struct Session {
    rounds: Rounds,
    /// Its callers say where their keys are only by drawing them, and expect clicks to work.
    drawn: RefCell<RoundLayout>,
}

#[expect(missing_docs, reason = "their namesakes explain them")]
impl Session {
    pub const MIN_SIZE: Size = crate::MIN_SIZE;

    pub fn typed(options: Options, cx: &mut Context<impl HasDecks>) -> Self {
        Self::of(Rounds::typed(options, cx))
    }

    pub fn built_in(
        collection: Collection,
        options: Options,
        cx: &mut Context<impl HasDecks>,
    ) -> Self {
        Self::of(Rounds::built_in(collection, options, cx))
    }

    pub fn open(
        file: &File,
        options: Options,
        cx: &mut Context<impl HasDecks>,
    ) -> Result<Self, Message> {
        Rounds::open(file, options, cx).map(Self::of)
    }

    pub fn resume(
        saved: Saved,
        file: Option<&File>,
        cx: &mut Context<impl HasDecks>,
    ) -> Result<Self, Message> {
        Rounds::resume(saved, file, cx).map(Self::of)
    }

    fn of(rounds: Rounds) -> Self {
        Self { rounds, drawn: RefCell::default() }
    }

    pub fn update(
        &mut self,
        input: &Input<Action>,
        cx: &mut Context<impl HasDecks>,
    ) -> Option<Event> {
        self.rounds.update(input, |_| self.drawn.borrow().clone(), cx)
    }

    /// While a round is on show, returns the `panel_rows` left for the game.
    pub fn draw(
        &self,
        captions: &Captions<'_>,
        panel_rows: u16,
        area: Rect,
        buf: &mut Buffer,
        look: &Look,
    ) -> Option<(Rect, &Round)> {
        view::draw_secret(&self.rounds, captions, area, buf, look);
        let round = self.round()?;
        let layout = RoundLayout::new(round, panel_rows, captions.hint_label, area, look);
        view::draw_round(&self.rounds, captions, &layout, buf, look);
        let panel = layout.panel();
        self.drawn.replace(layout);
        Some((panel, round))
    }

    /// Draws a letter that can be clicked.
    pub fn draw_key(&self, letter: Letter, place: Rect, buf: &mut Buffer, look: &Look) {
        if let Some(round) = self.round() {
            self.drawn.borrow_mut().add_key(letter, place);
            view::draw_key(round, letter, place, false, buf, look);
        }
    }

    pub fn draw_missed(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        if let Some(round) = self.round() {
            view::draw_missed(round, area, buf, look);
        }
    }

    pub fn draw_verdict(&self, remark: &str, area: Rect, buf: &mut Buffer, look: &Look) {
        if let Some(ending) = self.ending() {
            view::draw_verdict(ending, remark, area, buf, look);
        }
    }

    pub fn next_after_record(&mut self, cx: &mut Context<impl HasDecks>) {
        self.rounds.next_after_record(cx);
    }

    pub fn stop(&mut self, cx: &mut Context<impl HasDecks>) {
        self.rounds.stop(cx);
    }

    pub fn restart(&mut self, cx: &mut Context<impl HasDecks>) {
        self.rounds.restart(cx);
    }

    pub fn set_options(&mut self, options: Options) {
        self.rounds.set_options(options);
    }

    pub fn round(&self) -> Option<&Round> {
        self.rounds.round()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.rounds.ending()
    }

    pub fn is_built_in(&self) -> bool {
        self.rounds.is_built_in()
    }

    pub fn finished(&self) -> u32 {
        self.rounds.finished()
    }

    pub fn last_outcome(&self) -> Option<Outcome> {
        self.rounds.last_outcome()
    }

    pub fn is_guessing(&self) -> bool {
        self.rounds.is_guessing()
    }

    pub fn is_typing(&self) -> bool {
        self.rounds.is_typing()
    }

    pub fn bindings(
        &self,
        playing: &[Binding<Action>],
        after: &[Binding<Action>],
    ) -> Vec<Binding<Action>> {
        self.rounds.bindings(playing, after)
    }

    pub fn save(&self) -> Saved {
        self.rounds.save()
    }

    pub fn source_name(&self) -> Message {
        self.rounds.source_name()
    }
}
