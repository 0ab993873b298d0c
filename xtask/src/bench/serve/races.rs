//! How long the standings take to reach every racer, with several races on at once.

use std::path::Path;
use std::thread;
use std::time::Instant;

use anyhow::{Result, anyhow, ensure};
use driver::Server;
use driver::keys::{DOWN, ENTER, UP};

use crate::bench::link::{BETWEEN_KEYS, Link, PATIENCE};
use crate::bench::measure::{median, quantile};

const RACES: usize = 5;
const RACERS: usize = 40;
/// Few enough to be in the standings at 80×24, where everyone sees them fall.
const MOVERS: usize = 8;
/// No word has many of these, so they lose it.
const RARE_LETTERS: [&str; 12] = ["z", "q", "x", "j", "k", "v", "w", "y", "f", "b", "g", "h"];

pub(super) fn run(server: &Server, home: &Path) -> Result<()> {
    let mut races = Vec::new();
    for race in 0..RACES {
        let come = |racer| Link::open(server, home, race * RACERS + racer, "");
        races.push(start((0..RACERS).map(come).collect::<Result<_>>()?));
    }
    let times = thread::scope(|scope| {
        let racing: Vec<_> = races.iter_mut().map(|racers| scope.spawn(|| race(racers))).collect();
        let joined =
            racing.into_iter().map(|it| it.join().map_err(|_| anyhow!("a racer failed"))?);
        joined.collect::<Result<Vec<_>>>()
    })?
    .concat();
    let (moves, middle, worst) = (times.len(), median(&times), quantile(&times, 1.0));
    println!(
        "{moves} moves reached all {RACERS} racers in {middle:.0} ms, and at worst {worst:.0}"
    );
    Ok(())
}

/// Has the first open a race of Hangman, which has no clock to draw, and the others join it.
fn start(mut racers: Vec<Link>) -> Vec<Link> {
    for (number, racer) in racers.iter_mut().enumerate() {
        racer.wait_for("Pick a game").press(UP).press(UP).press(ENTER).wait_for("+ Open a race");
        if number == 0 {
            racer.press(ENTER).wait_for("Which game?").press(DOWN).press(ENTER).wait_for("[ Open");
        }
        racer.press(ENTER).wait_for("Racers:");
    }
    racers[0].press(ENTER).wait_for("Standings");
    racers
}

/// The milliseconds from the keys that lose a word until the last of the racers has its frame.
fn race(racers: &mut [Link]) -> Result<Vec<f64>> {
    for racer in &mut *racers {
        racer.wait_for("Standings");
    }
    let mut times = Vec::new();
    for mover in 0..MOVERS {
        // Frames that are left over would pass for the next move's.
        for _ in 0..2 {
            thread::sleep(BETWEEN_KEYS);
            for racer in &mut *racers {
                while racer.next_frame(BETWEEN_KEYS / 200) {}
            }
        }
        let pressed = Instant::now();
        RARE_LETTERS.into_iter().fold(&mut racers[mover], Link::press);
        for racer in &mut *racers {
            ensure!(racer.next_frame(PATIENCE), "move {mover} did not show:\n{}", racer.text());
        }
        times.push(pressed.elapsed().as_secs_f64() * 1e3);
    }
    Ok(times)
}
