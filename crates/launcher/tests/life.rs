//! Life in the real program: files, the clipboard and huge worlds.
#![cfg(unix)]

mod support;

use driver::keys::{CTRL_C, CTRL_S, ENTER, ESC};
use life_engine::Decoder;
use support::Home;

const GLIDER: &str = "#N Glider\n#O Richard Guy\n#C It flies.\nx = 3, y = 3\nbo$2bo$3o!\n";

/// A macrocell file of 2^`levels` by 2^`levels` cells, with a block in every 8×8 of them.
fn field_of_blocks(levels: u32) -> String {
    let node = |level| format!("{level} {0} {0} {0} {0}\n", level - 3);
    format!("[M2]\n$.**$.**$\n{}", (4..=levels).map(node).collect::<Vec<_>>().concat())
}

#[test]
fn a_file_is_opened_run_and_exported_with_what_it_says_of_itself() {
    let home = Home::new();
    home.write("glider.rle", GLIDER);
    let mut window = home.play(&["life", "glider.rle"]);
    window.wait_for("Population 5").send("i").wait_for("Richard Guy").wait_for("It flies.");
    window.send(ESC).send("g400\r").wait_for("Generation 400 ");
    window.send("e").wait_for(".cells").send("far.mc\r");
    home.wait_for("far.mc", "[M2]");

    let exported = Decoder::default().decode(home.read("far.mc").as_bytes()).unwrap().world;
    assert_eq!((exported.generation(), exported.bounds().unwrap().left), (400, 100));
    assert_eq!(
        exported.about(),
        Decoder::default().decode(GLIDER.as_bytes()).unwrap().world.about()
    );
    assert_eq!(home.read("glider.rle"), GLIDER);
}

#[test]
fn a_file_that_is_only_looked_at_displaces_nothing() {
    let home = Home::new();
    home.write("glider.rle", GLIDER);
    let mut window = home.play(&["life", "glider.rle"]);
    window.wait_for("Population 5").send("[[lf").send(CTRL_C);
    assert_eq!(window.exit_status(), 0);
    assert!(!home.path("saves/life.toml").exists());
}

#[test]
fn opening_a_file_in_the_game_keeps_the_world_that_it_replaces() {
    let home = Home::new();
    home.write("damaged.rle", "x = 3, y = 3\nbo$\n2?o!");
    home.write("glider.rle", GLIDER);
    let mut window = home.play(&["life"]);
    window.wait_for("Create").send(ENTER).send("a2 2\r2 3\r\r").wait_for("Population 2");
    window.send("o").wait_for("Unnamed 1").send("damaged.rle\r").wait_for("line 3");
    window.send(ESC).wait_for_no("line 3").send(CTRL_C);
    assert_eq!(window.exit_status(), 0);

    let mut window = home.play(&["life", "--resume"]);
    window.wait_for("Population 2").send("o").wait_for("glider.rle").send("glider.rle\r");
    window.wait_for("Population 5").send("n").wait_for("Generation 1 ").send(CTRL_C);
    assert_eq!(window.exit_status(), 0);
    let saves = home.run(&["saves", "life"]).out;
    assert!(saves.contains("population 2") && saves.contains("population 5"), "{saves}");
}

#[test]
fn pasted_rle_is_placed_and_a_copy_reaches_the_clipboard() {
    let home = Home::new();
    let mut window = home.play(&["life"]);
    window.wait_for("Create").send(ENTER).wait_for("Population 0");
    window.send("\x1b[200~x = 3, y = 1\r3o!\x1b[201~").wait_for("Population 3");
    window.send("c").wait_for("game: 3 cells").send(CTRL_C).exit_status();
    // "x = 3, y = 1, rule = B3/S23\n3o!\n" in Base64.
    let copy = "\x1b]52;c;eCA9IDMsIHkgPSAxLCBydWxlID0gQjMvUzIzCjNvIQo=";
    assert!(String::from_utf8_lossy(&window.output()).contains(copy));
}

#[test]
fn a_trillion_cells_are_shown_edited_saved_and_refused_as_rle() {
    let home = Home::new();
    home.write("field.mc", field_of_blocks(22));
    let mut window = home.play(&["life", "field.mc"]);
    window.wait_for("Population 1,099,511,627,776").send("n").wait_for("Still life");
    window.send("a5 5\r\r").wait_for("Population 1,099,511,627,777");
    window.send(CTRL_S).send("Field\r");
    home.wait_for("saves/life/field.toml", "[M2]");
    window.send("e").wait_for(".cells").send("field.rle\r").wait_for("too large for RLE");
    assert!(!home.path("field.rle").exists());

    let mut resumed = home.play(&["life", "saves/life/field.toml"]);
    resumed.wait_for("Generation 1   Population 1,099,511,627,777");
}

#[test]
fn a_run_that_would_never_end_answers_keys_and_can_be_cancelled() {
    let home = Home::new();
    let mut window =
        home.play(&["life", "--start", "random", "--edges", "unbounded", "--rule", "Seeds"]);
    window.wait_for("Create").send(ENTER).send("g2^40\r").wait_for("To generation");
    window.wait_for_no("Generation 0 ").send("\t").wait_for("Back to the start");
    window.send(ESC).send(ESC).wait_for_no("To generation").send("u").wait_for("Generation 0 ");
}

#[test]
fn a_soup_that_the_search_found_is_opened_and_the_finds_stay() {
    let home = Home::new();
    let mut window = home.play(&["life", "--seed", "7"]);
    window.wait_for("Create").send(ENTER).wait_for("Population 0");
    window.send("$").wait_for("Soup search").wait_for("× Glider").send(ENTER);
    window.wait_for_no("Soup search").wait_for("unbounded").wait_for_no("Population 0");
    window.send("$").wait_for("× Glider");
}
