//! Nothing that a player made is lost: to damage, a failed write, a new game or a second copy.

mod support;

use driver::keys::{CTRL_C, CTRL_S, ENTER, UP};
use support::{Home, draw_world};

/// The populations of the named Life saves, in order.
fn named_worlds(home: &Home) -> Vec<String> {
    let files = std::fs::read_dir(home.path("saves/life")).into_iter().flatten().flatten();
    let paths = files.map(|file| file.path().to_string_lossy().into_owned());
    let printed = paths.map(|path| home.run(&["life", "run", &path, "-g", "0"]).out);
    let population =
        |out: String| Some(out.split_once("population: ")?.1.lines().next()?.to_owned());
    let mut populations: Vec<_> = printed.filter_map(population).collect();
    populations.sort();
    populations
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn a_damaged_or_newer_save_is_named_and_set_aside() {
    let cases = [
        ("version = 1\ngame = [", "line 2", "saves/life.damaged-1.toml"),
        ("version = 2\nanything = 1", "newer", "saves/life.newer-1.toml"),
    ];
    for (contents, cause, aside) in cases {
        let home = Home::new();
        home.write("saves/life.toml", contents);
        let refused = home.run(&["life", "--resume"]);
        assert!(refused.err.contains("life.toml") && refused.err.contains(cause), "{refused:?}");
        assert_eq!(refused.status, 1);
        home.play(&[]).click_on("Life").wait_for("life.toml");
        assert_eq!(home.read("saves/life.toml"), contents);

        let mut window = home.play(&["life"]);
        window.wait_for("Create").send(ENTER).send(ENTER).wait_for("-1.toml");
        assert_eq!(window.send(CTRL_C).exit_status(), 0);
        assert_eq!(home.read(aside), contents);
        assert!(home.read("saves/life.toml").contains("game = \"life\""));
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn a_save_whose_state_only_the_game_can_fault_is_kept_too() {
    let home = Home::new();
    assert_eq!(home.play(&["minesweeper", "-d", "a"]).send(" ").send(CTRL_C).exit_status(), 0);
    let edited = home.read("saves/minesweeper.toml").replace("\nmines =", "\nmimes =");
    home.write("saves/minesweeper.toml", &edited);
    home.play(&[]).send(ENTER).wait_for("New game").send(ENTER).wait_for("Cannot start");
    assert_eq!(home.play(&["minesweeper"]).send(" ").send(CTRL_C).exit_status(), 0);
    assert_eq!(home.read("saves/minesweeper.damaged-1.toml"), edited);
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_old_file_and_play_goes_on() {
    let home = Home::new();
    assert_eq!(draw_world(&home, 3).send(CTRL_C).exit_status(), 0);
    let before = home.read("saves/life.toml");

    // No file can grow, as on a full disk; unlike a read-only folder, this stops root too.
    let args = ["-c", "ulimit -f 0; exec \"$0\" life --resume", support::ARCADE];
    let mut window = driver::Window::open(driver::command("sh", home.root(), &args), 80, 24);
    window.wait_for("Population 3").send(ENTER).wait_for("could not be written");
    window.send(UP).wait_for("Row 9");
    window.send(driver::keys::ESC).wait_for("Paused").send(UP).send(ENTER).wait_for("anyway?");
    assert_eq!(window.send(CTRL_C).exit_status(), 1);
    assert!(window.text().contains("life.toml"), "{}", window.text());
    assert_eq!(home.read("saves/life.toml"), before);
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn a_displaced_world_moves_to_the_saved_games_unless_it_is_there() {
    let home = Home::new();
    assert_eq!(draw_world(&home, 3).send(CTRL_C).exit_status(), 0);
    home.write("blinker.rle", "3o!");
    assert_eq!(home.play(&["life", "blinker.rle"]).send(UP).send(CTRL_C).exit_status(), 0);
    assert_eq!(named_worlds(&home), [""; 0], "an untouched file displaces nothing");

    let mut window = draw_world(&home, 4);
    window.send(CTRL_S).send("four").send(ENTER).wait_for("Saved as").send(UP);
    assert_eq!(window.send(CTRL_C).exit_status(), 0);
    assert_eq!(named_worlds(&home), ["3", "4"]);
    assert_eq!(draw_world(&home, 5).send(CTRL_C).exit_status(), 0);
    assert_eq!(named_worlds(&home), ["3", "4"]);
    assert!(home.run(&["saves"]).out.contains("Drawing of 3 cells"));
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn two_copies_keep_both_worlds_and_both_settings() {
    let home = Home::new();
    let (mut first, mut second) = (draw_world(&home, 3), draw_world(&home, 4));
    first.send(driver::keys::F2).wait_for("Sound off");
    assert_eq!(home.run(&["minesweeper", "-d", "a", "-r"]).status, 0);
    assert_eq!(first.send(CTRL_C).exit_status(), 0);
    assert_eq!(second.send(CTRL_C).exit_status(), 0);

    let last = home.run(&["life", "run", "saves/life.toml", "-g", "0"]).out;
    for cells in ["3", "4"] {
        let is_last = last.contains(&format!("population: {cells}\n"));
        assert!(
            is_last || named_worlds(&home).iter().any(|world| world == cells),
            "{cells} is lost"
        );
    }
    let settings = home.read("settings.toml");
    assert!(settings.contains("sound = false") && settings.contains("advanced"), "{settings}");
}

#[cfg(unix)]
#[test]
fn a_world_that_cannot_be_saved_is_tried_again_and_rescued_at_the_end() {
    let home = Home::new();
    let mut command = driver::command(support::ARCADE, home.root(), &["life"]);
    command.env("TMPDIR", home.root());
    let mut window = driver::Window::open(command, 200, 24);
    home.write("saves", "a file in the folder's place");
    window.wait_for("Create").send(ENTER).send(ENTER).wait_for("could not be written");
    std::fs::remove_file(home.path("saves")).unwrap();
    home.wait_for("saves/life.toml", "pattern");

    std::fs::remove_dir_all(home.path("saves")).unwrap();
    home.write("saves", "again");
    assert_eq!(window.send(UP).send(ENTER).send(CTRL_C).exit_status(), 1);
    let said = window.text();
    let copy = said.split_once("`arcade life ").and_then(|(_, rest)| rest.split('`').next());
    assert!(home.run(&["life", "run", copy.unwrap(), "-g", "0"]).out.contains("population: 2\n"));
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn losing_a_named_copy_of_a_game_ends_that_game() {
    let home = Home::new();
    let (mut window, mines) = support::begin_minesweeper(&home);
    window.send(CTRL_S).send("peek").send(ENTER).wait_for("Saved as");
    assert_eq!(window.send(CTRL_C).exit_status(), 0);
    let mut window = home.play(&["minesweeper", "--resume", "peek"]);
    window.wait_for("Unranked: loaded save").send(&support::reveals(&mines, b'*')[0]);
    assert_eq!(window.wait_for("DEFEAT").send(CTRL_C).exit_status(), 0);
    assert!(home.run(&["minesweeper", "--resume"]).err.contains("no game to resume"));
    home.play(&[]).send(ENTER).click_on("Saved games").wait_for("Unfinished");
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn a_world_that_another_copy_clears_is_not_lost() {
    let home = Home::new();
    let mut first = draw_world(&home, 7);
    home.wait_for("saves/life.toml", "7o");
    let mut second = home.play(&["life", "--resume"]);
    second.wait_for("Population 7").send("C").wait_for("Population 0").send(ENTER);
    assert_eq!(second.send(CTRL_C).exit_status(), 0);
    assert_eq!(first.send(CTRL_C).exit_status(), 0);
    assert_eq!(named_worlds(&home), ["1"]);
    assert!(home.read("saves/life.toml").contains("population 7"));
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn a_world_that_another_copy_edits_is_saved_again_by_the_first() {
    let home = Home::new();
    let mut first = draw_world(&home, 7);
    home.wait_for("saves/life.toml", "7o");
    let mut second = home.play(&["life", "--resume"]);
    assert_eq!(second.wait_for("Population 7").send(UP).send(ENTER).send(CTRL_C).exit_status(), 0);
    assert_eq!(first.send(CTRL_C).exit_status(), 0);
    assert_eq!(named_worlds(&home), ["8"]);
    assert!(home.read("saves/life.toml").contains("population 7"));
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn a_game_that_was_set_aside_comes_back_ranked_and_can_be_won() {
    let home = Home::new();
    let (mut window, mines) = support::begin_minesweeper(&home);
    assert_eq!(window.send(CTRL_C).exit_status(), 0);
    let mut window = home.play(&["minesweeper"]);
    assert_eq!(window.wait_for("F3 last game").send(" ").send(CTRL_C).exit_status(), 0);

    let mut window = home.play(&[]);
    window.send(ENTER).click_on("Saved games").wait_for("Unfinished").send(ENTER);
    window.wait_for("Esc menu").send(&support::reveals(&mines, b'.').concat());
    assert_eq!(window.wait_for("What is your name?").send(CTRL_C).exit_status(), 0);
    let saves = home.run(&["saves"]).out;
    assert_eq!(saves.lines().count(), 1, "only the game that it displaced is left:\n{saves}");
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let home = Home::new();
    home.write("in.rle", "3o!");
    home.write("out.rle", "mine");
    let mut permissions = std::fs::metadata(home.path("out.rle")).unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(home.path("out.rle"), permissions).unwrap();
    let printed = home.run(&["life", "run", "in.rle", "-g", "1", "-o", "out.rle"]);
    assert!(printed.status == 1 && printed.err.contains("read-only"), "{printed:?}");
    assert_eq!(home.read("out.rle"), "mine");
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn the_litter_of_a_killed_save_is_swept() {
    let home = Home::new();
    home.write("saves/.life.toml.x7Ka0Q", "half a wor");
    assert_eq!(draw_world(&home, 1).send(CTRL_C).exit_status(), 0);
    assert!(!home.path("saves/.life.toml.x7Ka0Q").exists());
}

#[test]
fn a_stored_file_that_is_not_utf_8_is_named_and_left_alone() {
    let home = Home::new();
    let settings = ["# lição\n".as_bytes(), b"# caf\xe9\n"].concat();
    home.write("settings.toml", &settings);
    home.write("records/minesweeper.toml", b"version = 1\nlast-name = 'Jos\xe9'\n");
    let printed = home.run(&["minesweeper", "-d", "a", "-r"]);
    for file in ["settings.toml", "minesweeper.toml"] {
        assert!(printed.err.contains(&format!("{file} is not in UTF-8")), "{printed:?}");
    }
    assert_eq!(std::fs::read(home.path("settings.toml")).unwrap(), settings);

    let marked = "\u{feff}version = 1\nfirst-player = 'José'".encode_utf16();
    home.write("players/players.toml", marked.flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(home.run(&["players"]).out, "* José\n");
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn a_word_list_about_games_is_no_save() {
    let home = Home::new();
    home.write("words.txt", "version = versão\ngame = jogo\n");
    home.write("quoted.txt", "version = 2\ngame = \"jogo\"\n");
    home.play(&["hangman", "--list", "quoted.txt", "--phrase", "1"]).wait_for("quoted");
    home.play(&["hangman", "--list", "words.txt"]).wait_for("words");
}
