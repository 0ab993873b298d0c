//! Two players who type phrases for each other: who they are, and for how long they play.

use game::widgets::{Form, FormEvent, Seating, SeatingEvent, dialog};
use game::{
    Binding, Contestant, Context, Description, Input, Key, Kind, Lang, Look, Setting, Text, Value,
    Values, tr,
};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use serde::{Deserialize, Serialize};

use crate::{Action, Match, keys};

const TITLE: Text = Text::new("Two players", "Duas pessoas");
const LENGTH: Setting = Setting::new(
    "rounds",
    Text::new("Words for each player", "Palavras para cada pessoa"),
    Text::new(
        "In each round, both set a word and both find one.",
        "Em cada rodada, cada pessoa escolhe uma palavra e tenta achar outra.",
    ),
    Kind::number(1, Match::MAX_ROUNDS as i64, 5),
);

/// The terms of a duel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    /// How many phrases each has to find.
    pub rounds: u32,
    /// The first types first.
    pub seats: [Contestant; 2],
}

impl Duel {
    /// Between two guests without names.
    pub fn of_guests(rounds: u32, lang: Lang) -> Self {
        Self {
            rounds,
            seats: [1, 2]
                .map(|seat| Contestant::guest(tr!(lang, "Player {seat}", "Jogador {seat}"))),
        }
    }
}

/// Asks for the length of a duel, and then for who plays it.
#[derive(Debug)]
pub(crate) struct DuelForm {
    length: Form,
    seating: Option<Seating>,
}

pub(crate) enum DuelEvent {
    Chosen(Duel),
    Cancelled,
}

impl DuelForm {
    pub(crate) fn new(rounds: u8) -> Self {
        let mut values = Values::new(&[LENGTH]);
        _ = values.set(LENGTH.id, &rounds);
        let length = Form::new(values, &[Text::new("Choose the players", "Escolher quem joga")]);
        Self { length: length.on_first_button(), seating: None }
    }

    pub(crate) fn bindings(&self) -> Vec<Binding<Action>> {
        if self.seating.is_some() {
            Seating::bindings().to_vec()
        } else {
            keys::IN_LESSON_MENU.bindings.to_vec()
        }
    }

    pub(crate) fn update<P>(
        &mut self,
        input: &Input<Action>,
        cx: &Context<P>,
    ) -> Option<DuelEvent> {
        if let Some(seating) = &mut self.seating {
            match (seating.update(input, cx.lang())?, self.length.values().get(LENGTH.id)) {
                (SeatingEvent::Chosen(seats), Some(&Value::Number(rounds))) => {
                    return Some(DuelEvent::Chosen(Duel {
                        rounds: rounds as u32,
                        seats: seats.try_into().ok()?,
                    }));
                }
                _ => self.seating = None,
            }
            return None;
        }
        let event = match *input {
            Input::Action(Action::Cancel) => self.length.key(Key::Esc),
            Input::Key(key) => self.length.key(key),
            Input::Pointer(pointer) => self.length.pointer(pointer),
            _ => None,
        }?;
        if let FormEvent::Pressed(_) = event {
            let (players, guest) = (&cx.env().players, Contestant::guest(""));
            self.seating =
                Some(Seating::new(&[players.first().unwrap_or(&guest).clone(), guest], players));
        }
        (event == FormEvent::Cancelled).then_some(DuelEvent::Cancelled)
    }

    pub(crate) fn describe(&self, out: &mut Description, look: &Look) {
        out.place(look.text(TITLE));
        match &self.seating {
            Some(seating) => seating.describe(out, look),
            None => self.length.describe(out, look),
        }
    }

    pub(crate) fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        let title = look.text(TITLE);
        match &self.seating {
            Some(seating) => seating.draw(
                dialog(buf, area, title, (Seating::WIDTH, seating.height()), look),
                buf,
                look,
            ),
            None => self.length.draw(
                dialog(buf, area, title, (Form::WIDTH, self.length.height()), look),
                buf,
                look,
            ),
        }
    }
}
