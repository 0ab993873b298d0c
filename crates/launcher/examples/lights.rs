//! A whole game in one file, for `docs/adding-a-game.md`: switch off a row of lights.
//! `cargo run --example lights` plays it.

use std::process::ExitCode;

use game::host::Cartridge;
use game::{
    About, Better, Binding, Context, Description, Figure, Game, Hue, Input, Key, KeyGroup, Kind,
    Look, Medal, Message, NoProgress, Origin, Outcome, RecordTable, Rng, Role, Setting, Shade,
    Text, Unit, Verdict, message, paint, tr,
};
use rand::{RngExt, SeedableRng};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use serde::{Deserialize, Serialize};

fn main() -> ExitCode {
    const GAMES: &[Cartridge] = &[Cartridge::of::<Lights>()];
    launcher::run(GAMES, std::env::args_os())
}

/// A game of Lights, which is also its save.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Lights {
    lit: Vec<bool>,
    cursor: usize,
    moves: u32,
}

/// What the keys do.
#[derive(Clone, Copy)]
enum Action {
    /// Moves the cursor.
    Move(isize),
    /// Flips the light under the cursor and its neighbours.
    Switch,
}

/// A field for each of the declared settings.
#[derive(Deserialize)]
struct Settings {
    lights: usize,
}

const LENGTH: Setting = Setting::new(
    "lights",
    Text::new("Lights", "Luzes"),
    Text::new("How many lights there are.", "Quantas luzes há."),
    Kind::number(3, 12, 7),
);
const FEWEST: RecordTable = RecordTable {
    id: "moves",
    title: Text::new("Fewest moves", "Menos jogadas"),
    unit: Unit::Count(Text::new("Moves", "Jogadas")),
    better: Better::Lower,
};
const MOVES: Figure =
    Figure::new("moves", Text::new("Moves", "Jogadas"), FEWEST.unit).better(Better::Lower);
const THRIFTY: Medal = Medal::new(
    "thrifty",
    Text::new("Thrifty", "Sem desperdício"),
    Text::new("Win in fewer moves than there are lights.", "Vença com menos jogadas do que luzes."),
);
const DAILY_LIGHTS: usize = 9;
const MOVE: Text = Text::new("move", "mover");
const PLAY: &[Binding<Action>] = &[
    Binding::new(&[Key::Left, Key::Char('h')], Action::Move(-1), MOVE)
        .named("left")
        .titled(Text::new("move left", "mover para a esquerda")),
    Binding::new(&[Key::Right, Key::Char('l')], Action::Move(1), MOVE)
        .named("right")
        .titled(Text::new("move right", "mover para a direita")),
    Binding::new(&[Key::SPACE], Action::Switch, Text::new("switch", "trocar")).named("switch"),
];

impl Game for Lights {
    type Action = Action;
    type Settings = Settings;
    type Save = Self;
    type Progress = NoProgress;

    const ABOUT: &'static About = &About::new(
        "lights",
        Text::new("Lights", "Luzes"),
        Text::new("Switch them all off", "Apague todas"),
        Text::new("A switch flips its neighbours too.", "Cada luz troca também as vizinhas."),
        Hue::Yellow,
    )
    .settings(&[LENGTH])
    .records(&[FEWEST])
    .figures(&[MOVES])
    .medals(&[THRIFTY])
    .daily();
    const KEYS: &'static [KeyGroup<Action>] =
        &[KeyGroup { title: Text::new("Playing", "No jogo"), bindings: PLAY }];

    fn start(origin: Origin<Self>, settings: Settings, cx: &mut Context) -> Result<Self, Message> {
        if let Origin::Save { save, .. } = origin {
            let valid = save.cursor < save.lit.len() && save.lit.len() <= 12;
            return valid
                .then_some(save)
                .ok_or(message!("the row is damaged", "a fila está danificada"));
        }
        let mut rng = Rng::seed_from_u64(cx.seed());
        let lights = if cx.daily().is_some() { DAILY_LIGHTS } else { settings.lights };
        let mut game = Self { lit: vec![false; lights], cursor: 0, moves: 0 };
        // Switching at random from darkness leaves a row that can be solved.
        while game.is_won() {
            (0..lights).filter(|_| rng.random()).for_each(|light| game.switch(light));
        }
        Ok(game)
    }

    fn update(&mut self, input: Input<Action>, cx: &mut Context) {
        match input {
            Input::Action(Action::Move(step)) => {
                self.cursor = self.cursor.saturating_add_signed(step).min(self.lit.len() - 1);
            }
            Input::Action(Action::Switch) => {
                self.switch(self.cursor);
                self.moves = self.moves.saturating_add(1);
                cx.touch();
                if self.is_won() {
                    self.celebrate(cx);
                }
            }
            _ => {}
        }
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        let row = paint::centered(area, self.lit.len() as u16 * 4, 2);
        for (x, lit) in (0..).step_by(4).zip(&self.lit) {
            let (face, shade) = if *lit { ("(*)", Shade::Bright) } else { ("( )", Shade::Deep) };
            paint::text(buf, row, x, 0, face, look.fill(Hue::Yellow, shade));
        }
        paint::text(buf, row, self.cursor as u16 * 4 + 1, 1, "^", look.style(Role::Strong));
        paint::focus(buf, paint::part(row, self.cursor as u16 * 4 + 1, 0, 1, 1));
    }

    fn describe(&self, out: &mut Description, look: &Look) {
        let (lang, lit) = (look.lang, self.lit.iter().filter(|lit| **lit).count());
        out.say(tr!(lang, "Lights on: {lit}", "Luzes acesas: {lit}"));
        out.list(self.lit.len(), self.cursor, |light| {
            if self.lit[light] { lang.pick("on", "acesa") } else { lang.pick("off", "apagada") }
        });
    }

    fn bindings(&self) -> Vec<Binding<Action>> {
        if self.is_won() { Vec::new() } else { PLAY.to_vec() }
    }

    fn min_size(&self) -> Size {
        Size::new(self.lit.len() as u16 * 4, 2)
    }

    fn save(&self) -> Option<Self> {
        (!self.is_won()).then(|| self.clone())
    }

    fn summary(&self) -> Message {
        message!("Moves: {}", "Jogadas: {}", self.moves)
    }

    fn preview(area: Rect, buf: &mut Buffer, look: &Look) {
        Self { lit: vec![true, false, true, true], cursor: 2, moves: 0 }.draw(area, buf, look);
    }
}

impl Lights {
    fn celebrate(&self, cx: &mut Context) {
        let outcome = Outcome::new(Verdict::Won, self.lit.len().to_string());
        cx.finish(outcome.figure(MOVES.id, self.moves.into()).shared(self.summary()));
        if (self.moves as usize) < self.lit.len() {
            cx.earn(&THRIFTY);
        }
        cx.offer_record(FEWEST.id, self.moves.into());
        cx.show_record();
    }

    fn switch(&mut self, light: usize) {
        let near = self.lit.iter_mut().enumerate().filter(|(other, _)| other.abs_diff(light) <= 1);
        near.for_each(|(_, lit)| *lit = !*lit);
    }

    fn is_won(&self) -> bool {
        !self.lit.contains(&true)
    }
}

#[cfg(test)]
mod tests {
    use game::testing::{Setup, check};

    use super::*;

    #[test]
    fn passes_the_generic_checks() {
        check(Cartridge::of::<Lights>());
    }

    #[test]
    fn the_last_switch_sets_a_record() {
        let save = "lit = [true, true, true]\ncursor = 0\nmoves = 4";
        let mut player = Setup::new::<Lights>().resume(save).unwrap();
        player.press(Key::Right).press(Key::SPACE);
        assert!(player.screen().contains("( ) ( ) ( )"));
        assert_eq!(player.records[0].value, 5);
        assert_eq!((player.outcomes[0].value("moves"), player.medal(&THRIFTY)), (Some(5), 0));
    }
}
