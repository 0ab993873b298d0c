//! Positions under analysis, and files in and out.

use super::*;

const POSITION: &str = "4x3x2\n01HH\n01HH\n01FH\n";

fn paste<'a>(player: &'a mut Player, text: &str) -> &'a mut Player {
    player.send(Event::Paste(text.to_owned()))
}

fn exported(player: &mut Player, label: &str, name: &str) -> Vec<u8> {
    let Some(game::Service::Export(export)) = extra(player, label).requests.pop() else {
        panic!("no export")
    };
    (export.encode)(name).unwrap()
}

#[test]
fn a_position_opens_with_its_odds_from_a_file_or_a_paste() {
    let (opened, mut pasted) =
        (setup().open("a.mine", POSITION.as_bytes()).unwrap(), setup().start());
    assert_eq!(tiles(paste(&mut pasted, POSITION)), "01??/01??/01F?");
    assert_eq!(opened.screen(), pasted.screen());
    check_shows(&opened, "100% here, 33.3% away from numbers");
    check_shows(paste(pasted.press(Key::Esc), "hello"), "The paste is no position: line 1");
    assert!(pasted.is_ranked() && !pasted.touched && pasted.kept.is_empty());
}

#[test]
fn a_missing_mine_count_comes_from_the_flag_or_is_said_to_be_assumed() {
    let open = |setup: Setup| setup.open("a.txt", b"?2?\n?2?").unwrap();
    let player = open(setup());
    assert_eq!(
        player.notices[0].get(Lang::En),
        "No mine count is given: 2 is assumed. + and - change that."
    );
    check_shows(&player, "● 2, assumed");
    let player = open(setup().flag("mines", "3"));
    assert!(player.notices.is_empty());
    check_shows(&player, "allow from 2 to 2");
}

#[test]
fn an_edited_position_is_analysed_saved_and_never_lost() {
    let mut player = setup().start();
    check_shows(extra(&mut player, "Set up").type_text("d2 3 9\n"), "takes from 1 to 5 mines");
    player.press(Key::Backspace).type_text("1\nHK2");
    check_shows(&player, "Contradictory position");
    check_shows(player.type_text("+"), "[2] 67% ✓");
    assert_eq!(tiles(player.type_text("jfl l ").type_text(" ")), "2??/F1?");
    assert_eq!(tiles(&setup().resume(&player.save().unwrap()).unwrap()), "2??/F1?");
    assert!(player.press(Key::Esc).save().is_none());
    assert_eq!(tiles(&setup().resume(&player.kept[0].1).unwrap()), "2??/F1?");
}

#[test]
fn what_could_give_a_game_away_unranks_it() {
    for (label, is_ranked) in [
        ("Analyse this", false),
        ("Export the board", false),
        ("Export the position", true),
        ("Copy", true),
    ] {
        assert_eq!(extra(&mut begun(setup()), label).is_ranked(), is_ranked, "{label}");
    }
    let mut player = begun(setup());
    let Some(game::Service::Copy(own)) = extra(&mut player, "Copy").requests.pop() else {
        panic!("no copy")
    };
    assert!(paste(&mut player, POSITION).is_ranked());
    assert!(!paste(&mut player, &own).is_ranked());

    let mut daily = setup().daily(game::Day::from_number(1)).start();
    let menu = paste(&mut daily, POSITION).type_text("e").screen();
    assert!(
        menu.contains("History") && !menu.contains("Analyse") && !menu.contains("mines…"),
        "{menu}"
    );
}

#[test]
fn each_export_opens_again() {
    let mut player = begun(setup());
    lose(player.wait(2 * SECOND));
    let mut again = |label, name| setup().open(name, &exported(&mut player, label, name)).unwrap();
    let [mbf, text] = ["a.MBF", "a.txt"].map(|name| again("Export the board", name));
    let (position, mut replay) =
        (again("Export the position", "a.mine"), again("Export the replay", "a.evf"));

    let mines = |player: &Player| board(player).minefield().unwrap().to_string();
    assert_eq!([mines(&text), mines(&mbf)], [mines(&player), mines(&player).replace('S', ".")]);
    assert_eq!(tiles(&position), tiles(&text));
    assert_eq!(tiles(replay.wait(3 * SECOND)), tiles(&player));
    check_shows(replay.finish_jobs(), "DEFEAT Time 2.000 s");
}
