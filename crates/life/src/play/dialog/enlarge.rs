//! The offer to enlarge a world that is too small for a pattern.

use game::widgets::ButtonRow;
use game::{Input, Message, Text, tr};
use life_engine::{Rect, Space};

use super::question::{Pressed, Question};
use super::reply::{Landing, Reply};
use crate::keys::Action;
use crate::layout;
use crate::play::context::Context;
use crate::play::wording;
use crate::rules::Stamp;

const BUTTONS: &[Text] = &[
    Text::new("Enlarge", "Aumentar"),
    Text::new("Unbounded", "Sem bordas"),
    Text::new("What fits", "O que couber"),
    Text::new("Cancel", "Cancelar"),
];

pub(crate) struct Enlarge {
    pub(crate) question: Question,
    stamp: Stamp,
    landing: Landing,
    space: Space,
    larger: Space,
}

impl Enlarge {
    pub(crate) fn new(stamp: Stamp, landing: Landing, space: Space, larger: Space) -> Self {
        let Rect { width, height, .. } = stamp.frame;
        let text = Message::build(|lang| {
            let [now, larger] = [space, larger].map(|it| wording::shape(it, lang));
            tr!(
                lang,
                "It needs {width}×{height} cells.\nThe world is {now}.\nEnlarged, it would be {larger}.",
                "Ele precisa de {width}×{height} células.\nO mundo agora: {now}.\nAumentado: {larger}."
            )
        });
        let question = Question {
            title: Text::new("The pattern does not fit", "O padrão não cabe"),
            text,
            buttons: ButtonRow::new(BUTTONS),
            size: layout::Question::ENLARGE,
        };
        Self { question, stamp, landing, space, larger }
    }

    pub(super) fn update(&mut self, input: &Input<Action>, cx: &Context) -> Option<Reply> {
        let (landing, space) = match self.question.update(input, cx)? {
            Pressed::Button(0) => (self.landing, self.larger),
            Pressed::Button(1) => (self.landing, Space::Plane),
            Pressed::Button(2) => (Landing::AtOnce, self.space),
            _ => return Some(Reply::Close),
        };
        Some(Reply::Land { stamp: self.stamp.clone(), landing, space })
    }
}
