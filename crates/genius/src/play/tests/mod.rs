//! Whole games on a simulated clock.

mod board;
mod daily;
mod history;
mod outcomes;
mod presses;
mod saves;

use std::time::Duration;

use game::host::Cartridge;
use game::testing::{Player, Setup};
use game::{Key, Lang, Timbre};

use crate::Genius;
use crate::play::Phase;
use crate::play::toy::Toy;
use crate::rules::{Lamp, Pad, Seat};
use crate::view::messages;

#[test]
fn passes_the_generic_checks() {
    game::testing::check(Cartridge::of::<Genius>());
}

const fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

fn setup(settings: &[(&str, &str)]) -> Setup {
    settings.iter().fold(Setup::new::<Genius>(), |setup, (id, value)| setup.set(id, value))
}

/// A game whose START has been pressed.
fn started(setup: Setup) -> Player {
    let mut player = setup.start();
    player.press(Key::Enter);
    player
}

/// A game resumed with these sequences, one for each player.
fn dealt(sequences: &[&str]) -> Player {
    setup(&[]).resume(&save_with(sequences, 0)).unwrap()
}

fn save_with(sequences: &[&str], time_limit: u8) -> String {
    let hands: Vec<_> =
        sequences.iter().map(|lamps| format!("{{ lamps = '{lamps}', answer = '' }}")).collect();
    format!(
        "seed = '1'\nsequence = 'growing'\ngoal = 99\ntime-limit = {time_limit}\nplayers = [{}]",
        hands.join(", ")
    )
}

fn pads() -> impl Iterator<Item = Pad> {
    Seat::ALL.into_iter().flat_map(|seat| Lamp::ALL.map(|lamp| Pad { seat, lamp }))
}

/// The keys that the release gave a pad.
fn keys(pad: Pad) -> &'static [Key] {
    match (pad.seat, pad.lamp) {
        (Seat::One, Lamp::Red) => &[Key::Char('W'), Key::Char('w')],
        (Seat::One, Lamp::Green) => &[Key::Char('A'), Key::Char('a')],
        (Seat::One, Lamp::Yellow) => &[Key::Char('S'), Key::Char('s')],
        (Seat::One, Lamp::Blue) => &[Key::Char('D'), Key::Char('d')],
        (Seat::Two, Lamp::Red) => &[Key::Up, Key::ShiftUp],
        (Seat::Two, Lamp::Green) => &[Key::Left, Key::ShiftLeft],
        (Seat::Two, Lamp::Yellow) => &[Key::Down, Key::ShiftDown],
        (Seat::Two, Lamp::Blue) => &[Key::Right, Key::ShiftRight],
    }
}

fn another(lamp: Lamp) -> Lamp {
    if lamp == Lamp::Red { Lamp::Blue } else { Lamp::Red }
}

/// What a person at the toy can do and see.
trait AtTheToy {
    fn toy(&self) -> &Toy;
    fn lcd(&self) -> [String; 2];
    /// How many of each set's five lights are on.
    fn lights(&self) -> [usize; 2];
    fn wait_for(&mut self, reached: impl Fn(Phase) -> bool);
    /// Waits for a turn LED, and returns the lamps that were heard until then.
    fn listen(&mut self) -> Vec<Lamp>;
    /// Presses lamps at a person's pace.
    fn repeat(&mut self, seat: Seat, lamps: &[Lamp]);
    fn play_right(&mut self, seat: Seat) -> Vec<Lamp>;
    fn play_wrong(&mut self, seat: Seat);
}

impl AtTheToy for Player {
    fn toy(&self) -> &Toy {
        &self.game::<Genius>().play.toy
    }

    fn lcd(&self) -> [String; 2] {
        messages::lcd(self.toy().phase(), self.toy().game(), Lang::En)
    }

    fn lights(&self) -> [usize; 2] {
        Seat::ALL.map(|seat| {
            let lamps = pads().filter(|&pad| pad.seat == seat && self.toy().is_lit(pad));
            lamps.count() + usize::from(self.toy().is_led_on(seat))
        })
    }

    fn wait_for(&mut self, reached: impl Fn(Phase) -> bool) {
        let deadline = self.now() + Duration::from_mins(2);
        while !reached(self.toy().phase()) {
            assert!(self.wake() && self.now() < deadline, "stuck at {:?}", self.toy().phase());
        }
    }

    fn listen(&mut self) -> Vec<Lamp> {
        self.wait_for(|phase| matches!(phase, Phase::Attention { .. }));
        let before = self.tones.len();
        self.wait_for(|phase| matches!(phase, Phase::Answer { .. }));
        let lamp = |(_, tone): &(_, game::Tone)| match (tone.hertz, tone.timbre) {
            (415, Timbre::Clear) => Lamp::Green,
            (310, Timbre::Clear) => Lamp::Red,
            (252, Timbre::Clear) => Lamp::Yellow,
            (209, Timbre::Clear) => Lamp::Blue,
            _ => panic!("{tone:?} is no lamp's"),
        };
        self.tones[before..].iter().map(lamp).collect()
    }

    fn repeat(&mut self, seat: Seat, lamps: &[Lamp]) {
        for &lamp in lamps {
            self.wait(ms(200)).press(keys(Pad { seat, lamp })[1]).wait(ms(100));
        }
    }

    fn play_right(&mut self, seat: Seat) -> Vec<Lamp> {
        let lamps = self.listen();
        self.repeat(seat, &lamps);
        lamps
    }

    fn play_wrong(&mut self, seat: Seat) {
        let mut lamps = self.listen();
        lamps[0] = another(lamps[0]);
        self.repeat(seat, &lamps);
    }
}
