//! Life from a screen reader's lines alone.

use std::time::Duration;

use game::testing::Listener;
use game::{Day, Look, Verdict};

use super::*;

#[test]
fn cells_the_population_and_the_pattern_are_read_and_a_run_is_quiet() {
    let mut listener = Listener::new(new_world(&[]));
    listener.listen();
    listener.type_text("a2 1\n2 2\n2 3\n");
    let back = listener.press(Key::Esc);
    assert!(back.contains("population 3") && back.ends_with("Row 2, column 3: alive"), "{back}");
    assert!(listener.type_text("_").contains("1 to 3: alive; 4 to "));
    assert!(listener.type_text(".").contains("left: alive; right: dead"));
    assert!(listener.type_text("I").contains("Name: Blinker"));
    listener.press(Key::Esc);
    assert!(listener.type_text("n").contains("Generation 1, population 3\n"));

    assert!(listener.type_text(" ").starts_with("Running at"));
    let running = listener.wait(Duration::from_secs(10));
    assert!(running.lines().count() <= 1, "{running}");
    assert!(listener.type_text(" ").contains("population 3"));
}

/// The live cells in the rows that are read out.
fn live_cells(whole: &str, alive: [&str; 2]) -> Vec<(i32, i32)> {
    let numbers = |text: &str| -> Vec<i32> {
        text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
    };
    let mut cells = Vec::new();
    for (row, runs) in
        whole.lines().filter_map(|line| line.split_once("s ")).filter(|it| it.0.contains(", col"))
    {
        for run in runs.split("; ").filter(|run| alive.iter().any(|it| run.contains(it))) {
            let ends = numbers(run);
            cells.extend((ends[0]..=ends[ends.len() - 1]).map(|column| (numbers(row)[0], column)));
        }
    }
    cells
}

/// The fewest cells to add to a board of `side` so that one step leaves it empty.
fn solve(cells: &[(i32, i32)], side: i32) -> Vec<(i32, i32)> {
    let squares: Vec<_> = (1..=side).flat_map(|row| (1..=side).map(move |it| (row, it))).collect();
    let dies_out = |added: &Vec<_>| {
        let live = [cells, added].concat();
        squares.iter().all(|at| {
            let around =
                live.iter().filter(|it| it.0.abs_diff(at.0).max(it.1.abs_diff(at.1)) == 1).count();
            around != 3 && (around != 2 || !live.contains(at))
        })
    };
    let mut tries = vec![Vec::new()];
    loop {
        let longer = |added: &Vec<_>| {
            let free = squares.iter().filter(|it| !cells.contains(it) && Some(*it) > added.last());
            free.map(|it| [added, &[*it][..]].concat()).collect::<Vec<_>>()
        };
        tries = tries.iter().flat_map(longer).collect();
        if let Some(found) = tries.iter().find(|added| dies_out(added)) {
            return found.clone();
        }
    }
}

#[test]
fn the_daily_puzzle_is_solved_from_its_rows() {
    for (lang, alive) in
        [(Lang::En, ["holds on", "will vanish"]), (Lang::Pt, ["resiste", "vai sumir"])]
    {
        let setup = Setup::new::<Life>().look(Look { lang, ..Look::default() });
        let mut listener = Listener::new(setup.daily(Day::from_number(20_812)).start());
        listener.listen();
        for board in 0..3 {
            if board > 0 {
                listener.press(Key::Enter);
            }
            let whole = listener.press(Key::F(6));
            let side = whole.lines().filter(|line| line.contains("s 1")).count();
            for (row, column) in solve(&live_cells(&whole, alive), side as i32) {
                let way =
                    [("k", side), ("h", side), ("j", row as usize - 1), ("l", column as usize - 1)];
                listener.type_text(&(way.map(|(key, times)| key.repeat(times)).concat() + "\n"));
            }
        }
        assert_eq!(listener.into_player().outcomes[0].verdict, Verdict::Won);
    }
}
