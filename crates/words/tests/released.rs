//! A game that is written against the released `Session` and `Question` still plays.
#![cfg(test)]
#![expect(deprecated, reason = "these are the items under test")]

use game::testing::Setup;
use game::{
    About, Binding, Button, Context, Game, Hue, Input, KeyGroup, Look, Message, Origin, Text,
};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use serde::{Deserialize, Serialize};
use words::{Action, Captions, Decks, HasDecks, Letter, Options, Question, Saved, Session};

const NAME: Text = Text::same("Old");

struct Old {
    session: Session,
    question: Option<Question>,
}

#[derive(Default, Serialize, Deserialize)]
struct Progress {
    decks: Decks,
}

impl HasDecks for Progress {
    fn decks(&self) -> &Decks {
        &self.decks
    }

    fn decks_mut(&mut self) -> &mut Decks {
        &mut self.decks
    }
}

impl Game for Old {
    type Action = Action;
    type Settings = Options;
    type Save = Saved;
    type Progress = Progress;

    const ABOUT: &'static About = &About::new("old", NAME, NAME, NAME, Hue::Red).settings(&[
        Options::ATTEMPTS,
        Options::ORDER,
        Options::LIST_LANGUAGE,
    ]);
    const KEYS: &'static [KeyGroup<Action>] = &[];

    fn start(
        _: Origin<Saved>,
        options: Options,
        cx: &mut Context<Progress>,
    ) -> Result<Self, Message> {
        let question = Question::new(NAME, NAME, Text::same("Stop"));
        Ok(Self { session: Session::typed(options, cx), question: Some(question) })
    }

    fn update(&mut self, input: Input<Action>, cx: &mut Context<Progress>) {
        if self.question.is_none() {
            self.session.update(&input, cx);
        }
        self.question.take_if(|question| question.update(&input).is_some());
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        let captions = Captions { score: "".into(), prompt: "", remark: "", hint_label: "" };
        if let Some(question) = &self.question {
            question.draw(area, buf, look);
        } else if let Some((panel, _)) = self.session.draw(&captions, 1, area, buf, look) {
            self.session.draw_key(Letter::new('q').unwrap(), panel, buf, look);
        }
    }

    fn bindings(&self) -> Vec<Binding<Action>> {
        self.session.bindings(&[], &[])
    }

    fn min_size(&self) -> Size {
        Session::MIN_SIZE
    }

    fn save(&self) -> Option<Saved> {
        Some(self.session.save())
    }

    fn summary(&self) -> Message {
        self.session.source_name()
    }

    fn preview(_: Rect, _: &mut Buffer, _: &Look) {}
}

#[test]
fn what_it_draws_can_be_clicked() {
    let mut player = Setup::new::<Old>().start();
    let key = player.click(Button::Left, player.find("Play on")).type_text("sol\n").find("Q");
    player.click(Button::Left, key).find("There is no Q");
}
