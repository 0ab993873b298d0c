use std::time::Duration;

use game::testing::{Player, Setup};
use game::{Button, Day, Game, Key, Lang, Look, Service, Theme, Verdict};
use insta::assert_snapshot;
use life::Life;
use life_engine::{Point, Stepper};
use ratatui::layout::Position;

use crate::{cells, notice, shows, world};

const CHRISTMAS: i64 = 20_812;

fn setup(day: i64) -> Setup {
    Setup::new::<Life>().daily(Day::from_number(day))
}

fn click(player: &mut Player, (row, column): (i64, i64)) {
    let corner = player.find("╭ Board");
    let at = Position::new(corner.x + 6 * column as u16 - 2, corner.y + 2 * row as u16 - 1);
    player.click(Button::Left, at);
}

/// The answer of the board on show, which giving up marks.
fn answer(player: &Player) -> Vec<(i64, i64)> {
    let mut copy = player.setup().resume(&player.save().unwrap()).unwrap();
    let corner = copy.type_text("q\t\n").find("╭ Board");
    let buf = copy.buffer();
    let squares = (1..=6).flat_map(|row| (1..=6).map(move |column| (row, column)));
    let at = |(row, column): (i64, i64)| {
        (corner.x + 6 * column as u16 - 4, corner.y + 2 * row as u16 - 1)
    };
    squares.filter(|square| buf[at(*square)].symbol() == "+").collect()
}

/// Solves the board on show, after checking with the engine that its answer is one.
fn solve(player: &mut Player) {
    let (answer, mut world) = (answer(player), world(player));
    for (row, column) in answer {
        world.set_state(Point::new(column - 4, row - 4), 1);
        click(player, (row, column));
    }
    Stepper::default().run(&mut world, 1).unwrap();
    assert_eq!(world.population(), 0);
}

/// These boards must be the same in every later version.
#[test]
fn a_days_boards_never_change() {
    let boards = |day| {
        let mut player = setup(day).set("rule", "Seeds").set("columns", "9").start();
        let board = |_| {
            let rle = life_engine::save::encode(&world(&player));
            solve(&mut player);
            player.press(Key::Enter);
            rle.lines().last().unwrap().to_owned()
        };
        format!("{day}: {}\n", [1, 2, 3].map(board).join(" "))
    };
    assert_snapshot!([-1, CHRISTMAS, CHRISTMAS + 1].map(boards).concat());
}

#[test]
fn three_boards_without_a_wasted_move_win_the_day_and_a_medal() {
    let mut player = setup(CHRISTMAS).start();
    for _ in 0..2 {
        solve(player.wait(Duration::from_secs(40)));
        shows(&player, "Poof!");
        player.press(Key::Enter);
    }
    solve(&mut player);
    shows(&player, "Perfect! Solved in 1:20");
    let [outcome] = &player.outcomes[..] else { panic!("{:?}", player.outcomes) };
    assert_eq!((outcome.verdict, outcome.value("time")), (Verdict::Won, Some(80_000)));
    assert_eq!(outcome.shared.get(Lang::En), "6 moves in 1:20");
    assert_eq!(player.medal(Life::ABOUT.medals.last().unwrap()), 1);
    assert_eq!(player.save(), None);
    assert!(matches!(player.press(Key::Enter).requests[..], [Service::NewGame]));
}

#[test]
fn a_given_cell_stays_and_the_last_added_one_moves() {
    let mut player = setup(CHRISTMAS).start();
    let (given, answer) = (cells(&player), answer(&player));
    click(&mut player, given[0]);
    assert_eq!(notice(&player), "That cell stays: pick an empty square");
    let squares = (1..=6).map(|column| (1, column));
    for square in squares.filter(|at| !given.contains(at) && !answer.contains(at)).take(2) {
        click(&mut player, square);
        assert!(cells(&player).contains(&square));
        assert_eq!(cells(&player).len(), given.len() + 1);
    }
    assert_eq!(cells(player.press(Key::Enter)), given);
    shows(&player, "Moves 2");
}

#[test]
fn quitting_resumes_with_the_moves_and_the_time() {
    let mut player = setup(CHRISTMAS).start();
    solve(&mut player);
    let first = answer(player.press(Key::Enter))[0];
    click(player.wait(Duration::from_secs(30)), first);
    let mut resumed = player.setup().resume(&player.save().unwrap()).unwrap();
    assert_eq!(resumed.screen(), player.screen());
    resumed.wait(Duration::from_secs(5)).type_text("q\t\n");
    assert_eq!(resumed.outcomes[0].figures, [("moves", 2), ("time", 35_000), ("boards", 1)]);
}

#[test]
fn giving_up_asks_first() {
    let mut player = setup(CHRISTMAS).start();
    assert_eq!(player.type_text("q\nq").press(Key::Esc).outcomes, []);
    let button = player.type_text("q").find("[ Give up ]");
    shows(player.click(Button::Left, button), "The answer is marked");
    assert_eq!(player.outcomes[0].verdict, Verdict::Lost);
    assert_eq!(player.save(), None);
}

#[test]
fn the_screen_in_both_languages_and_in_the_smallest_window() {
    let look = Look { lang: Lang::Pt, theme: Theme::Mono, ascii: true, ..Look::default() };
    let small = setup(CHRISTMAS).look(look).size(60, 16).start();
    assert_snapshot!(setup(CHRISTMAS).start().screen() + &small.screen());
}

#[test]
fn a_race_ranks_by_boards_solved_and_then_by_their_moves() {
    let mut racer = Setup::new::<Life>().race().start();
    let moves = answer(&racer).len() as i64;
    assert_eq!(racer.score().rank, [0, 0]);
    for square in answer(&racer) {
        click(&mut racer, square);
    }
    assert_eq!((racer.score().rank, racer.score().is_final), ([1, -moves], false));
    let score = racer.type_text("\n\nq\t\n").score();
    assert_eq!((score.rank, score.is_final), ([1, -moves], true));
}

#[test]
fn there_is_one_board_and_no_arithmetic_until_it_is_asked_for() {
    let digits = |player: &Player| {
        let screen = player.screen();
        let rows = screen.lines().filter_map(|line| line.split('│').nth(1));
        rows.flat_map(str::chars).filter(char::is_ascii_digit).count()
    };
    let mut player = setup(CHRISTMAS).start();
    assert_eq!((player.screen().matches('╭').count(), digits(&player)), (1, 0));
    assert_eq!(digits(player.type_text("n")), 36);
}

#[test]
fn the_faces_and_the_warmth_are_those_of_the_engines_next_step() {
    let mut player = setup(CHRISTMAS).start();
    let left = |player: &Player| {
        let mut world = world(player);
        Stepper::default().run(&mut world, 1).unwrap();
        world.population() as usize
    };
    let (given, answer, at_first) = (cells(&player), answer(&player), left(&player));
    let squares = (1..=6).flat_map(|row| (1..=6).map(move |column| (row, column)));
    for square in squares.filter(|at| !given.contains(at) && !answer.contains(at)) {
        click(&mut player, square);
        // The key has one of each.
        let faces = ["O_O", "(!)"].map(|face| player.screen().matches(face).count() - 1);
        assert_eq!(faces[0] + faces[1], left(&player));
        let words = ["Warmer!", "No nearer.", "Colder!"];
        shows(&player, words[(left(&player).cmp(&at_first) as i8 + 1) as usize]);
    }
}
