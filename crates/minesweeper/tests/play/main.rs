//! Minesweeper, played by keys and clicks on a simulated clock.
#![cfg(test)]

mod assignment;
mod by_ear;
mod coach;
mod drills;
mod exchange;
mod habits;
mod history;
mod race;
mod replays;

use std::time::Duration;

use game::host::{Cartridge, Event};
use game::testing::{Player, Setup};
use game::{Button, Game, Gesture, Key, Lang, Look, Service, Theme};
use minesweeper::Minesweeper;
use minesweeper_core::rules::{Board, Cell, Tile};
use ratatui::layout::Position;

const SECOND: Duration = Duration::from_secs(1);

fn setup() -> Setup {
    Setup::new::<Minesweeper>()
}

fn custom(rows: &str, columns: &str, mines: &str) -> Setup {
    setup()
        .set("difficulty", "custom")
        .set("rows", rows)
        .set("columns", columns)
        .set("mines", mines)
}

/// Plays a board whose rows are split by `/`.
fn open(rows: &str) -> Player {
    setup().open("board.txt", rows.replace('/', "\n").as_bytes()).unwrap()
}

fn with_figures(rows: &str) -> Player {
    setup().set("figures", "on").open("board.txt", rows.replace('/', "\n").as_bytes()).unwrap()
}

fn at(row: u8, column: u8) -> Cell {
    Cell { row, column }
}

fn board(player: &Player) -> &Board {
    player.game::<Minesweeper>().board()
}

fn cursor(player: &Player) -> Cell {
    player.game::<Minesweeper>().cursor()
}

fn places(player: &Player) -> Vec<(Cell, Position)> {
    player.game::<Minesweeper>().places(player.area())
}

fn subtitle(player: &Player) -> String {
    player.game::<Minesweeper>().subtitle().unwrap().get(Lang::En).to_owned()
}

/// Chooses an item of the menu of extras.
fn extra<'a>(player: &'a mut Player, label: &str) -> &'a mut Player {
    let place = player.type_text("e").find(label);
    player.click(Button::Left, place)
}

fn tiles(player: &Player) -> String {
    board(player).lines().collect::<Vec<_>>().join("/")
}

fn spot(player: &Player, cell: Cell) -> Position {
    places(player).into_iter().find(|it| it.0 == cell).unwrap().1
}

fn go_to(player: &mut Player, cell: Cell) -> &mut Player {
    let (row, column) = cell.ordinal();
    player.type_text(&format!("g{row} {column}\n"))
}

fn covered(player: &Player, is_mine: bool) -> Option<Cell> {
    let board = board(player);
    let mut covered = board.tiles().find(|tile| tile == Tile::Covered);
    covered.find(|&cell| board.minefield().unwrap().is_mine(cell) == is_mine)
}

fn win(player: &mut Player) {
    while let Some(cell) = covered(player, false) {
        assert!(board(go_to(player, cell).type_text(" ")).is_open(cell));
    }
}

fn lose(player: &mut Player) {
    let mine = covered(player, true).unwrap();
    go_to(player, mine).type_text(" ");
}

/// A game after its first reveal.
fn begun(setup: Setup) -> Player {
    let mut player = setup.start();
    player.type_text(" ");
    player
}

fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn beside_the_board(screen: &str) -> String {
    screen
        .lines()
        .filter_map(|line| line.rsplit(['│', '┃', '║', '╯', '┛', '╝']).next())
        .collect::<Vec<_>>()
        .join("\n")
}

/// Looks for `text` on the screen, wherever its lines break.
#[track_caller]
fn check_shows(player: &Player, text: &str) {
    let screen = player.screen();
    assert!(
        words(&screen).contains(text) || words(&beside_the_board(&screen)).contains(text),
        "{screen}"
    );
}

#[test]
fn passes_the_checks_of_every_game() {
    game::testing::check(Cartridge::of::<Minesweeper>());
}

#[test]
fn the_result_is_the_verdict_and_the_time_and_the_review_or_a_setting_adds_the_figures() {
    const FULL: &str = "VICTORY Time 4.000 s 3BV 2 3BV/s 0.50 Efficiency 67%";
    let mut player = open("S.*../..*../..*..");
    check_shows(player.wait(4 * SECOND).type_text("LfJ "), "VICTORY Time 4.000 s");
    for figure in ["3BV", "ZiNi", "Efficiency", "Left", "NF", "wasted", "Streak"] {
        assert!(!player.screen().contains(figure), "{}", player.screen());
    }
    check_shows(player.type_text("v").finish_jobs(), FULL);
    check_shows(&player, "ZiNi");

    let mut player = with_figures("S.*../..*../..*..");
    check_shows(player.wait(4 * SECOND).type_text("LfJ "), FULL);
    assert!(!player.is_ranked());
}

#[test]
fn keys_move_and_jump() {
    for (keys, cell) in [
        ("ljj", at(2, 1)),
        ("hk", at(0, 0)),
        ("LJ", at(2, 4)),
        ("\t", at(0, 2)),
        ("\tfh\t", at(0, 3)),
        ("LJ\t", at(0, 2)),
        ("g3,4\n", at(2, 3)),
        ("g4 1\n", at(0, 0)),
        ("g0 1\n", at(0, 0)),
    ] {
        assert_eq!(cursor(open("S.*../..*../..*..").type_text(keys)), cell, "{keys:?}");
    }
    check_shows(
        open("S*./...").type_text("g9\n"),
        "a row from 1 to 2, a space, and a column from 1 to 3",
    );
}

#[test]
fn a_large_board_scrolls_with_the_cursor_and_the_wheel() {
    let mut player = custom("255", "255", "13000").start();
    assert_eq!(places(&player)[0].0.row, 120, "15 rows, centred on the cursor");
    check_shows(player.type_text("LJ"), "row 255, column 255");
    let place = spot(&player, at(254, 254));
    assert_eq!(board(player.click(Button::Right, place)).tiles()[at(254, 254)], Tile::Flagged);
    player.point(Gesture::ScrollUp, place).click(Button::Right, place);
    assert_eq!(board(&player).tiles()[at(251, 254)], Tile::Flagged);
    check_shows(player.type_text("HK i"), "Thinking");
    assert!(!player.finish_jobs().screen().contains("Thinking"));
}

#[test]
fn the_level_and_guessing_change_between_games_only() {
    let next = |player: &mut Player, keys| subtitle(&player.type_text(keys).setup().start());
    assert_eq!(next(&mut setup().start(), "d"), "Intermediary");
    assert_eq!(next(&mut setup().start(), "x"), "Beginner, no guessing");
    assert_eq!(next(&mut begun(setup()), "dx"), "Beginner");
    let mut player = setup().start();
    player.click(Button::Left, player.find("Change level"));
    assert_eq!(next(&mut player, ""), "Intermediary");
}

#[test]
fn resuming_keeps_the_board_the_time_and_the_streak() {
    let mut first = begun(setup().set("figures", "on"));
    win(&mut first);
    let mut second = begun(first.setup());
    second.type_text("\tf").wait(Duration::from_millis(2500)).send(Event::Pause);
    let mut resumed =
        second.setup().set("difficulty", "a").resume(&second.save().unwrap()).unwrap();
    assert_eq!(tiles(&resumed), tiles(&second));
    win(resumed.type_text("f").wait(SECOND));
    assert_eq!((resumed.records[0].row.table, resumed.records[0].value), ("beginner", 3500));
    check_shows(&resumed, "Played 2 Won 2 Streak 2 (best 2)");
}

#[test]
fn a_save_cannot_claim_another_level() {
    let save = begun(setup()).save().unwrap().replace("beginner", "advanced");
    let error = setup().resume(&save).err().unwrap();
    assert_eq!(error.get(Lang::En), "the board does not match its level");
}

#[test]
fn losing_abandoning_or_taking_help_ends_the_streak() {
    let mut winner = begun(setup());
    win(&mut winner);
    check_shows(winner.setup().start().type_text("in"), "Played 1 Won 1 Streak 1 (best 1)");
    let endings: [fn(&mut Player); 3] =
        [lose, |player| _ = player.type_text("n").abandon(), |player| win(player.type_text("i"))];
    for (end, won) in endings.into_iter().zip([1, 1, 2]) {
        let mut player = begun(winner.setup());
        end(&mut player);
        check_shows(&player.setup().start(), &format!("Played 2 Won {won} Streak 0 (best 1)"));
    }
}

#[test]
fn a_game_set_aside_for_another_keeps_the_streak_and_its_rank() {
    let mut winner = begun(setup().set("figures", "on"));
    win(&mut winner);
    let waiting = begun(winner.setup());
    let mut other =
        begun(begun(waiting.setup().set("difficulty", "a")).setup().set("difficulty", "b"));
    check_shows(&other, "Played 1 Won 1 Streak 1 (best 1)");
    win(&mut other);
    let mut resumed = other.setup().resume(&waiting.save().unwrap()).unwrap();
    win(&mut resumed);
    check_shows(&resumed, "Played 3 Won 3 Streak 3 (best 3)");
}

#[test]
fn buttons_and_arrows_take_clicks_without_having_been_drawn() {
    for lang in Lang::ALL {
        let start = || begun(custom("99", "99", "2000").look(Look { lang, ..Look::default() }));
        let (seen, mut unseen) = (start(), start());
        let first = |player: &Player| places(player)[0].0;
        unseen.click(Button::Left, seen.find(lang.pick("Flag mode", "Modo bandeira")));
        assert!(unseen.save().unwrap().contains("flag-mode = true"));
        assert_eq!(first(unseen.click(Button::Left, seen.find("▼"))).row, first(&seen).row + 8);
        assert!(matches!(
            unseen.click(Button::Left, seen.find(":-)")).requests[..],
            [Service::NewGame]
        ));
    }
}

#[test]
fn help_of_any_kind_unranks() {
    for (after_defeat, key) in [(false, "i"), (false, "o"), (true, "u"), (true, "r")] {
        let mut player = begun(setup());
        let opened = tiles(&player);
        if after_defeat {
            lose(&mut player);
        }
        assert!(player.is_ranked());
        assert_eq!(tiles(player.type_text(key)), opened);
        win(&mut player);
        assert!(board(&player).is_won() && !player.is_ranked() && player.records.is_empty());
    }
}

#[test]
fn enter_leaves_a_result_only_once_the_hammering_has_stopped() {
    for (end, prompts) in [(win as fn(&mut Player), 1), (lose, 0)] {
        let mut player = begun(setup());
        end(&mut player);
        player.press(Key::Enter).wait(SECOND * 9 / 10);
        for _ in 0..10 {
            player.press(Key::Enter).wait(SECOND / 5);
        }
        assert!(player.requests.is_empty());
        assert_eq!(player.wait(SECOND / 2).requests.len(), prompts);
        assert!(matches!(player.press(Key::Enter).requests[prompts..], [Service::NewGame]));
    }
}

#[test]
fn the_rules_explain_the_figures_of_the_result() {
    for lang in Lang::ALL {
        let rules = Minesweeper::ABOUT.rules.get(lang);
        assert!(rules.contains("3BV/s") && rules.contains(lang.pick("efficiency", "eficiência")));
    }
}

#[test]
fn a_no_guess_board_out_of_reach_says_so_and_can_be_cancelled() {
    let mut player = custom("2", "4", "1").set("no-guess", "on").start();
    check_shows(player.type_text("H "), "Looking for a board");
    check_shows(player.press(Key::Esc).finish_jobs(), "Open any cell");
    check_shows(player.type_text(" ").finish_jobs(), "Found no no-guess board");
    assert_eq!(tiles(&player), "????/????");

    let mut player = begun(custom("9", "9", "25").set("no-guess", "on"));
    assert!(board(player.finish_jobs()).is_begun() && !player.is_ranked());
}

#[test]
fn screens() {
    let mut player = begun(setup());
    insta::assert_snapshot!("beginner", player.type_text("i").finish_jobs().screen());

    let look = Look { lang: Lang::Pt, theme: Theme::Mono, ascii: true, ..Look::default() };
    let mut player = begun(setup().set("difficulty", "c").look(look));
    for is_mine in [true, false] {
        let cell = covered(&player, is_mine).unwrap();
        go_to(&mut player, cell).type_text("f");
    }
    lose(player.wait(SECOND));
    insta::assert_snapshot!("classic_defeat_without_colour", player.finish_jobs().screen());
}
