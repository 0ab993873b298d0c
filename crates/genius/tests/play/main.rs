//! Genius, played by keys and clicks on a simulated clock, and judged by what is seen and heard.
#![cfg(test)]

mod assignment;
mod board;
mod by_ear;
mod daily;
mod history;
mod outcomes;
mod presses;
mod race;
mod saves;
mod seats;

use std::time::Duration;

use game::host::{Cartridge, Event};
use game::testing::{Player, Setup};
use game::{Button, Game, Hue, Key, Lang, Look, Service, Shade, Theme, Timbre};
use genius::Genius;
use ratatui::layout::Position;
use ratatui::style::Modifier;

/// A lamp goes by its initial. The other tables are in this order.
const LAMPS: &str = "RGYB";
const HERTZ: [u16; 4] = [310, 415, 252, 209];
const KEYS: [[Key; 4]; 2] = [
    [Key::Char('w'), Key::Char('a'), Key::Char('s'), Key::Char('d')],
    [Key::Up, Key::Left, Key::Down, Key::Right],
];
/// The middles of the left disc's names for them, at 80×24. The right disc is 43 columns on.
const NAMES: [(u16, u16); 4] = [(17, 8), (7, 13), (17, 18), (27, 13)];
const LED: (u16, u16) = (17, 14);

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

/// Two players at level 3, up to the verdict.
fn duel(setup: Setup, right: [bool; 2]) -> Player {
    let mut player = setup.resume(&save_with(&["GRB", "YYG"], 0)).unwrap();
    player.play_level(right).wait(ms(400));
    player
}

fn records(player: &Player) -> Vec<(&str, i64)> {
    player.records.iter().map(|offer| (offer.row.table, offer.value)).collect()
}

/// What a person at the toy can do and see. Seats count from zero.
trait AtTheToy {
    fn lcd(&self) -> [String; 2];
    /// The lights that are on in each set: the lamps, and `*` for the turn LED.
    fn lit(&self) -> [String; 2];
    /// Each change in how many those are, over the next `time`.
    fn blinks(&mut self, time: Duration) -> Vec<[usize; 2]>;
    fn wait_for(&mut self, text: &str) -> &mut Self;
    /// Waits for a turn, and returns the lamps that were heard until then.
    fn listen(&mut self) -> String;
    /// Presses lamps at a person's pace.
    fn repeat(&mut self, seat: usize, lamps: &str);
    fn play_right(&mut self, seat: usize) -> String;
    /// A turn for each seat. A wrong one begins with another lamp.
    fn play_level<const SEATS: usize>(&mut self, right: [bool; SEATS]) -> &mut Self;
}

impl AtTheToy for Player {
    fn lcd(&self) -> [String; 2] {
        let buffer = self.buffer();
        [3, 4].map(|y| (32..48).map(|x| buffer[(x, y)].symbol()).collect())
    }

    fn lit(&self) -> [String; 2] {
        let (buffer, amber) = (self.buffer(), Look::default().color(Hue::Orange, Shade::Bright));
        [0, 43].map(|shift| {
            let at = |(x, y): (u16, u16)| &buffer[(x + shift, y)];
            let lamps = LAMPS.chars().zip(NAMES).filter(|it| at(it.1).modifier == Modifier::BOLD);
            lamps.map(|it| it.0).chain((at(LED).fg == amber).then_some('*')).collect()
        })
    }

    fn blinks(&mut self, time: Duration) -> Vec<[usize; 2]> {
        let (end, mut seen) = (self.now() + time, vec![self.lit()]);
        while self.wake() && self.now() < end {
            seen.push(self.lit());
        }
        seen.dedup();
        seen.into_iter().map(|sets| sets.map(|lights| lights.len())).collect()
    }

    #[track_caller]
    fn wait_for(&mut self, text: &str) -> &mut Self {
        let deadline = self.now() + Duration::from_mins(1);
        while !self.screen().contains(text) {
            assert!(self.wake() && self.now() < deadline, "no {text:?}:\n{}", self.screen());
        }
        self
    }

    fn listen(&mut self) -> String {
        let (before, mut heard) = (self.tones.len(), String::new());
        let level = |player: &Self| {
            let subtitle = player.game::<Genius>().subtitle().unwrap();
            subtitle.get(Lang::En).split(' ').nth(1).unwrap().parse().unwrap()
        };
        while heard.len() < level(self) {
            assert!(self.wake(), "{}", self.screen());
            let lamp = |hertz| LAMPS.chars().nth(HERTZ.iter().position(|&it| it == hertz)?);
            heard = self.tones[before..].iter().filter_map(|(_, tone)| lamp(tone.hertz)).collect();
        }
        self.wait(self.tones.last().unwrap().1.length);
        heard
    }

    fn repeat(&mut self, seat: usize, lamps: &str) {
        for lamp in lamps.chars() {
            self.wait(ms(200)).press(KEYS[seat][LAMPS.find(lamp).unwrap()]).wait(ms(100));
        }
    }

    fn play_right(&mut self, seat: usize) -> String {
        let lamps = self.listen();
        self.repeat(seat, &lamps);
        lamps
    }

    fn play_level<const SEATS: usize>(&mut self, right: [bool; SEATS]) -> &mut Self {
        for (seat, is_right) in right.into_iter().enumerate() {
            let mut lamps = self.listen();
            if !is_right {
                lamps.replace_range(..1, if lamps.starts_with('R') { "B" } else { "R" });
            }
            self.repeat(seat, &lamps);
        }
        self
    }
}
