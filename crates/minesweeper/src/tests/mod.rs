mod history;

use std::time::Duration;

use game::host::{Cartridge, Event, Request};
use game::testing::{Player, Setup};
use game::{Button, Game, Gesture, Key, Lang, Look, Theme};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

use crate::Minesweeper;
use crate::play::Play;
use crate::rules::tests::at;
use crate::rules::{Cell, Tile};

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

fn state(player: &Player) -> &Play {
    &player.game::<Minesweeper>().play
}

fn tiles(player: &Player) -> String {
    state(player).board().lines().collect::<Vec<_>>().join("/")
}

fn spot(player: &Player, cell: Cell) -> Position {
    state(player).cursor.stage(player.area()).centre(cell)
}

fn go_to(player: &mut Player, cell: Cell) -> &mut Player {
    let (row, column) = cell.ordinal();
    player.type_text(&format!("g{row} {column}\n"))
}

fn covered(player: &Player, is_mine: bool) -> Option<Cell> {
    let board = state(player).board();
    let mut covered = board.tiles().find(|tile| tile == Tile::Covered);
    covered.find(|&cell| board.layout().unwrap().is_mine(cell) == is_mine)
}

fn win(player: &mut Player) {
    while let Some(cell) = covered(player, false) {
        assert!(state(go_to(player, cell).type_text(" ")).board().is_open(cell));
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

/// Looks for `text` on the screen, wherever its lines break.
#[track_caller]
fn check_shows(player: &Player, text: &str) {
    let screen = player.screen();
    assert!(screen.split_whitespace().collect::<Vec<_>>().join(" ").contains(text), "{screen}");
}

#[track_caller]
fn check_tally(player: &Player, expected: &str) {
    assert_eq!(state(player).tally.unwrap().describe().unwrap().get(Lang::En), expected);
}

#[test]
fn passes_the_checks_of_every_game() {
    game::testing::check(Cartridge::of::<Minesweeper>());
}

#[test]
fn each_level_has_its_board_and_first_reveal_and_fits_the_screen() {
    for (level, no_guess, size, first) in [
        ("b", "off", (10, 10, 10), 0..=8),
        ("intermediate", "off", (15, 15, 40), 0..=0),
        ("a", "off", (15, 30, 100), 1..=8),
        ("c", "off", (16, 30, 99), 0..=0),
        ("a", "on", (15, 30, 100), 0..=0),
    ] {
        for seed in 0..10 {
            let mut player =
                setup().set("difficulty", level).set("no-guess", no_guess).seed(seed).start();
            let game = state(player.type_text("HK "));
            let shape = game.board().shape();
            assert_eq!((shape.rows, shape.columns, game.board().mines()), size);
            assert!(
                matches!(game.board().tiles()[at(0, 0)], Tile::Open(it) if first.contains(&it))
            );
            assert_eq!(state(&player).cursor.stage(player.area()).visible, shape);
        }
    }
}

#[test]
fn a_win_offers_its_time_from_the_first_reveal_once() {
    let mut player = setup().set("no-guess", "on").start();
    player.wait(5 * SECOND).type_text("ff");
    assert!(!player.touched && player.is_idle());
    player.type_text(" ").wait(Duration::from_millis(61_234));
    check_shows(&player, "1:01");
    win(&mut player);
    player.wait(9 * SECOND).type_text(" ");
    let offers: Vec<_> = player.records.iter().map(|it| (it.table, it.value)).collect();
    assert_eq!(offers, [("beginner-no-guess", 61_234)]);
    assert!(matches!(player.requests[..], [Request::ShowRecord]));
    assert!(player.is_idle() && player.save().is_none());
    check_shows(&player, "61.234 s");
}

#[test]
fn the_result_gives_three_bv_speed_and_efficiency() {
    let mut player = open("S.*../..*../..*..");
    player.wait(4 * SECOND).type_text("LfJ ");
    check_shows(&player, "VICTORY Time 4.000 s 3BV 2 3BV/s 0.50 Efficiency 67%");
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
        assert_eq!(state(open("S.*../..*../..*..").type_text(keys)).cursor.cell, cell, "{keys:?}");
    }
    check_shows(
        open("S*./...").type_text("g9\n"),
        "a row from 1 to 2, a space, and a column from 1 to 3",
    );
}

#[test]
fn the_mouse_reveals_on_release_flags_and_chords() {
    use Button::{Left, Middle, Right};
    let mut player = open("*../.../..*");
    let [corner, top, side] = [at(0, 0), at(0, 1), at(2, 1)].map(|cell| spot(&player, cell));
    player.point(Gesture::Press(Left), corner).point(Gesture::Release(Left), Position::ORIGIN);
    player.click(Middle, corner).point(Gesture::Release(Left), corner);
    player.point(Gesture::Press(Left), corner).point(Gesture::Drag(Left), top);
    assert_eq!(tiles(&player), "???/???/???");
    assert_eq!(tiles(player.point(Gesture::Release(Left), top)), "?1?/???/???");
    assert_eq!(tiles(player.click(Right, corner).click(Left, corner)), "F1?/???/???");
    assert_eq!(tiles(player.click(Middle, top)), "F10/121/???");

    let button = player.find("Flag mode");
    assert_eq!(tiles(player.click(Left, button).click(Left, side)), "F10/121/?F?");
    let left = spot(&player, at(1, 0));
    assert_eq!(tiles(player.click(Left, side).click(Left, left)), "F10/121/01F");
}

#[test]
fn a_large_board_scrolls_with_the_cursor_and_the_wheel() {
    let mut player = custom("255", "255", "13000").start();
    assert_eq!(
        state(&player).cursor.stage(player.area()).first.row,
        120,
        "15 rows, centred on the cursor"
    );
    check_shows(player.type_text("LJ"), "row 255, column 255");
    let place = spot(&player, at(254, 254));
    assert_eq!(
        state(player.click(Button::Right, place)).board().tiles()[at(254, 254)],
        Tile::Flagged
    );
    player.point(Gesture::ScrollUp, place).click(Button::Right, place);
    assert_eq!(state(&player).board().tiles()[at(251, 254)], Tile::Flagged);
    check_shows(player.type_text("HK i"), "Thinking");
    assert!(state(player.finish_jobs()).round.coach.hint.is_some());
}

#[test]
fn the_level_and_guessing_change_between_games_only() {
    let next = |player: &mut Player, keys| {
        player.type_text(keys).setup().start().game::<Minesweeper>().subtitle().unwrap()
    };
    assert_eq!(next(&mut setup().start(), "d").get(Lang::En), "Intermediary");
    assert_eq!(next(&mut setup().start(), "x").get(Lang::En), "Beginner, no guessing");
    assert_eq!(next(&mut begun(setup()), "dx").get(Lang::En), "Beginner");
    let mut player = setup().start();
    player.click(Button::Left, player.find("Change level"));
    assert_eq!(next(&mut player, "").get(Lang::En), "Intermediary");
}

#[test]
fn resuming_keeps_the_board_the_time_and_the_streak() {
    let mut first = begun(setup());
    win(&mut first);
    let mut second = begun(first.setup());
    second.type_text("\tf").wait(Duration::from_millis(2500)).send(Event::Pause);
    let mut resumed =
        second.setup().set("difficulty", "a").resume(&second.save().unwrap()).unwrap();
    assert_eq!(tiles(&resumed), tiles(&second));
    win(resumed.type_text("f").wait(SECOND));
    assert_eq!((resumed.records[0].table, resumed.records[0].value), ("beginner", 3500));
    check_tally(&resumed, "Played 2 · Won 2 · Streak 2 (best 2)");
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
    check_tally(winner.setup().start().type_text("in"), "Played 1 · Won 1 · Streak 1 (best 1)");
    let endings: [fn(&mut Player); 3] =
        [lose, |player| _ = player.type_text("n").abandon(), |player| win(player.type_text("i"))];
    for end in endings {
        let mut player = begun(winner.setup());
        end(&mut player);
        check_tally(&player.setup().start(), "Played 2 · Won 1 · Streak 0 (best 1)");
    }
}

#[test]
fn a_game_set_aside_for_another_keeps_the_streak_and_its_rank() {
    let mut winner = begun(setup());
    win(&mut winner);
    let waiting = begun(winner.setup());
    let mut other =
        begun(begun(waiting.setup().set("difficulty", "a")).setup().set("difficulty", "b"));
    check_tally(&other, "Played 3 · Won 1 · Streak 1 (best 1)");
    win(&mut other);
    let mut resumed = other.setup().resume(&waiting.save().unwrap()).unwrap();
    win(&mut resumed);
    check_tally(&resumed, "Played 3 · Won 3 · Streak 3 (best 3)");
}

#[test]
fn buttons_and_arrows_take_clicks_without_having_been_drawn() {
    for lang in Lang::ALL {
        let start = || begun(custom("99", "99", "2000").look(Look { lang, ..Look::default() }));
        let (seen, mut unseen) = (start(), start());
        let first = |player: &Player| state(player).cursor.stage(player.area()).first;
        unseen.click(Button::Left, seen.find(lang.pick("Flag mode", "Modo bandeira")));
        assert!(state(&unseen).mouse.flag_mode);
        assert_eq!(first(unseen.click(Button::Left, seen.find("▼"))).row, first(&seen).row + 8);
        assert!(matches!(
            unseen.click(Button::Left, seen.find(":-)")).requests[..],
            [Request::NewGame]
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
        assert!(
            state(&player).board().is_won() && !player.is_ranked() && player.records.is_empty()
        );
    }
}

#[test]
fn hints_explain_and_lead_to_their_cell() {
    let mut player = open("S*..*.");
    check_shows(
        player.type_text("i"),
        "the best guess is the ? cell, whose chance of a mine is 25.0%.",
    );
    go_to(&mut player, at(0, 2)).type_text(" lfi");
    check_shows(
        &player,
        "already touches its mine, so the ✓ cell is safe: your flag there is wrong.",
    );
}

#[test]
fn the_odds_cover_every_cell_and_follow_the_moves() {
    let mut player = open("S*..*.");
    check_shows(player.type_text("Lo"), "1 ! 25% 25% 25% 25%");
    check_shows(&player, "Exact chance of a mine: 25.0% here, 25.0% away from numbers.");
    check_shows(player.type_text("hhfh "), "1 ! [1] ✗ 50% 50%");
}

#[test]
fn odds_in_two_columns_stay_apart_without_colour() {
    let look = Look { theme: Theme::Mono, ..Look::default() };
    let mut player = begun(setup().set("difficulty", "c").look(look));
    insta::assert_snapshot!("classic_odds_without_colour", player.type_text("o").screen());
    let buffer = player.buffer();
    let [interior, beside] = [at(0, 0), at(6, 13)].map(|it| buffer[spot(&player, it)].modifier);
    assert_eq!((interior, beside), (Modifier::DIM, Modifier::BOLD | Modifier::UNDERLINED));
}

#[test]
fn green_odds_are_safer_than_the_uncoloured_ones() {
    // A 1 gives each neighbour 12.5%, and the other mines decide the risk of the 21 cells left.
    for (last_row, is_green) in [("...**.....", false), ("...****...", true)] {
        let mut player = open(&format!("*........./.S......../{last_row}"));
        let buffer = player.type_text("o").buffer();
        let ground = buffer[spot(&player, at(0, 1))].bg;
        assert_eq!(matches!(ground, Color::Indexed(114 | 157)), is_green, "{}", player.screen());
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
        assert!(matches!(player.press(Key::Enter).requests[prompts..], [Request::NewGame]));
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
fn a_click_in_a_gap_reaches_a_cell() {
    let mut player = setup().start();
    let [first, last] = [at(0, 0), at(0, 9)].map(|cell| spot(&player, cell));
    for (x, column) in [
        (first.x - 3, None),
        (first.x - 2, Some(0)),
        (first.x + 2, Some(1)),
        (last.x + 2, Some(9)),
        (last.x + 3, None),
    ] {
        let place = Position { x, ..first };
        let board = state(player.click(Button::Right, place)).board();
        let flagged = board.tiles().find(|tile| tile == Tile::Flagged).next();
        assert_eq!(flagged, column.map(|column| at(0, column)));
        player.click(Button::Right, place);
    }
}

#[test]
fn a_defeat_is_reviewed() {
    let mut player = open("S*..*.");
    check_shows(
        player.type_text("Lh "),
        "you had to guess. The fatal cell's mine odds were 25.0%.",
    );
    check_shows(
        player.type_text("uHll h "),
        "Row 1, column 4 was safe. The fatal cell's mine odds were 100%.",
    );
}

#[test]
fn a_no_guess_board_out_of_reach_says_so_and_can_be_cancelled() {
    let mut player = custom("2", "4", "1").set("no-guess", "on").start();
    check_shows(player.type_text("H "), "Looking for a board");
    check_shows(player.press(Key::Esc).finish_jobs(), "Open any cell");
    check_shows(player.type_text(" ").finish_jobs(), "Found no no-guess board");
    assert_eq!(tiles(&player), "????/????");

    let mut player = begun(custom("9", "9", "25").set("no-guess", "on"));
    assert!(state(player.finish_jobs()).board().is_begun() && !player.is_ranked());
}

#[test]
fn screens() {
    let mut player = begun(setup());
    insta::assert_snapshot!("beginner", player.type_text("i").screen());

    let look = Look { lang: Lang::Pt, theme: Theme::Mono, ascii: true };
    let mut player = begun(setup().set("difficulty", "c").look(look));
    for is_mine in [true, false] {
        let cell = covered(&player, is_mine).unwrap();
        go_to(&mut player, cell).type_text("f");
    }
    lose(player.wait(SECOND));
    insta::assert_snapshot!("classic_defeat_without_colour", player.screen());
}
