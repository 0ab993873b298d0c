//! Saves and records under abuse: kills in the middle of a write, and many copies at once.

#![cfg(unix)]

mod support;

use std::time::Duration;

use driver::keys::{CTRL_C, ENTER};
use rand::{RngExt, SeedableRng};
use rustix::process::{Pid, Signal, kill_process};
use support::Home;

#[test]
fn two_hundred_kills_while_saving_leave_a_save_that_opens() {
    let home = Home::new();
    let mut window = home.play(&["life", "--start", "random", "--columns", "200", "--rows", "200"]);
    window.wait_for("Create").send(ENTER).wait_for("Generation 0").send("n").send(CTRL_C);
    assert_eq!(window.exit_status(), 0);

    let mut rng = game::Rng::seed_from_u64(1);
    let (mut finished, mut cut_short) = (0, 0);
    // The delay follows the outcomes, so that on any machine the kills fall around the write.
    let mut typical = Duration::from_millis(5);
    for _ in 0..200 {
        let before = home.read("saves/life.toml");
        // Reaching the first frame is the proof that the last kill left a save that opens.
        let mut window = home.play(&["life", "--resume"]);
        let process = Pid::from_raw(window.wait_for("Generation").process_id() as i32).unwrap();
        window.send(ENTER).send(CTRL_C);
        std::thread::sleep(typical.mul_f64(rng.random_range(0.5..1.5)));
        kill_process(process, Signal::KILL).unwrap();
        window.exit_status();
        if home.read("saves/life.toml") == before {
            (cut_short, typical) =
                (cut_short + 1, typical.mul_f64(1.2).min(Duration::from_secs(1)));
        } else {
            (finished, typical) = (finished + 1, typical.div_f64(1.2));
        }
    }
    assert_eq!(home.run(&["life", "run", "saves/life.toml", "-g", "0"]).status, 0);
    assert!(finished > 0 && cut_short > 0, "the kills missed the write: {finished}, {cut_short}");
}

#[test]
fn ten_copies_finishing_at_once_lose_no_record() {
    let home = Home::new();
    std::fs::create_dir(home.path("records")).unwrap();
    // The copies share their records alone, because the test reads each board from its save.
    let homes: Vec<_> = (0..10).map(|_| Home::new()).collect();
    let start = |own: &Home| {
        std::os::unix::fs::symlink(home.path("records"), own.path("records")).unwrap();
        let (mut window, mines) = support::begin_minesweeper(own);
        let mut reveals = support::reveals(&mines, b'.');
        // The lower half waits until every copy is ready to win.
        let last = reveals.split_off(reveals.len() / 2).concat();
        window.send(&reveals.concat());
        (window, last)
    };
    let mut copies: Vec<_> = homes.iter().map(start).collect();
    for (window, last) in &mut copies {
        window.send(last);
    }
    for (window, _) in &mut copies {
        window.wait_for("What is your name?");
    }
    for (number, (window, _)) in copies.iter_mut().enumerate() {
        window.send(&format!("copy{number}{ENTER}{CTRL_C}"));
    }
    for (window, _) in &mut copies {
        assert_eq!(window.exit_status(), 0);
    }
    let records = home.run(&["minesweeper", "-d", "a", "-r"]).out;
    assert!((0..10).all(|number| records.contains(&format!("copy{number} "))), "{records}");
}
