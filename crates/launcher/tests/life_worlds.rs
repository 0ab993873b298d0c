//! Life's worlds over several sittings, and the gallery, in the real program.
#![cfg(unix)]

mod support;

use driver::Window;
use driver::keys::{CTRL_C, CTRL_S, DOWN, ENTER, ESC, RIGHT};
use support::{Home, draw_world};

const CTRL_D: &str = "\x04";
const CTRL_E: &str = "\x05";
const CTRL_P: &str = "\x10";
const CTRL_R: &str = "\x12";
const DELETE: &str = "\x1b[3~";

fn quit(window: &mut Window) {
    assert_eq!(window.send(CTRL_C).exit_status(), 0);
}

/// A home where "project" was saved with 3 cells, and left with 6.
fn project() -> Home {
    let home = Home::new();
    let mut window = draw_world(&home, 3);
    window.send(CTRL_S).wait_for("Save as").send("project\r").wait_for("Saved as");
    window.send(DOWN).wait_for("project · ").send(&[ENTER, RIGHT].concat().repeat(3));
    quit(window.wait_for("project * · ").wait_for("Population 6"));
    home
}

/// The name and population of each line of `arcade saves`, sorted.
fn saves(home: &Home) -> Vec<String> {
    let row = |line: &str| {
        let name = line.split("  ").nth(1).unwrap_or_default();
        format!("{name}: {}", line.rsplit(' ').next().unwrap_or_default())
    };
    let mut rows: Vec<_> = home.run(&["saves", "life"]).out.lines().map(row).collect();
    rows.sort();
    rows
}

#[test]
fn later_work_stays_with_its_name_beside_the_saved_version() {
    let home = project();
    quit(&mut draw_world(&home, 1));
    assert_eq!(saves(&home), ["(left last): 1", "project (later work): 6", "project: 3"]);
    assert!(home.run(&["life", "run", "project", "-g", "0"]).out.contains("population: 6"));

    let mut window = home.play(&["life", "--resume", "project"]);
    window.wait_for("Population 6").wait_for("Ctrl+R").send(CTRL_R).wait_for("Population 3");
    window.send(CTRL_R).wait_for("Population 6").send("u").wait_for("Population 5");
    quit(window.send(CTRL_S).wait_for("Saved as"));
    assert_eq!(saves(&home), ["(left last) project: 5", "Drawing of 1 cell: 1", "project: 5"]);
}

#[test]
fn work_on_the_saved_version_does_not_cost_the_later_work() {
    let home = project();
    let mut window = home.play(&["life", "--resume"]);
    window.wait_for("Population 6").send(CTRL_R).wait_for("Population 3").send("a1 1\r\r");
    quit(window.wait_for("Population 4"));
    assert_eq!(saves(&home), ["(left last) project: 4", "project (other work): 6", "project: 3"]);
}

#[test]
fn save_as_makes_another_world_and_exports_take_its_name() {
    let home = project();
    let mut window = home.play(&["life", "--resume"]);
    window.send(ESC).click_on("Save as…").wait_for("A name").send("My gun\r").wait_for("Saved as");
    window.send(ESC).wait_for("Population 6").send("e").wait_for("Write my-gun.rle").send(ENTER);
    home.wait_for("my-gun.rle", "#N My gun");
    quit(&mut window);
    assert_eq!(saves(&home), ["(left last) My gun: 6", "My gun: 6", "project: 3"]);
}

#[test]
fn what_another_copy_saved_under_the_name_is_kept() {
    let home = project();
    let [mut first, mut second] = [(); 2].map(|()| home.play(&["life", "--resume", "project"]));
    quit(first.send("a1 1\r\r").send(CTRL_S).wait_for("Saved as"));
    quit(second.send("u").send(CTRL_S).wait_for("earlier work"));
    let saves = saves(&home);
    assert!(
        saves.contains(&"project: 5".into()) && saves.contains(&"project (other work): 7".into()),
        "{saves:?}"
    );
}

#[test]
fn an_unnamed_world_stays_one_world_and_keeps_its_undo() {
    let home = Home::new();
    quit(draw_world(&home, 3).send("C").wait_for("Population 0"));
    quit(&mut draw_world(&home, 2));
    for _ in 0..2 {
        let mut window = home.play(&[]);
        window.click_on("Life").click_on("Saved games").wait_for("Unnamed 2").wait_for("1 of 2");
        window.send("\x1b[F\r").wait_for("Population").send("u").wait_for(" * ·");
        quit(&mut window);
    }
    assert_eq!(saves(&home), ["(left last): 1", "Drawing of 3 cells: 3"]);
}

#[test]
fn worlds_are_renamed_duplicated_exported_and_deleted_in_the_gallery() {
    let home = project();
    let mut window = home.play(&["life", "--resume"]);
    window.send("o").wait_for("later work").send(CTRL_R).wait_for("New name").send("gun\r");
    window.wait_for("gun *").wait_for_no("project").send(RIGHT).wait_for("saved version");
    window.send(CTRL_E).wait_for("Write gun.rle").send(ENTER);
    home.wait_for("gun.rle", "3o!");
    window
        .wait_for("Exported to")
        .send(CTRL_D)
        .wait_for("Worlds 3")
        .send("copy")
        .wait_for("1 of 1");
    window.send(CTRL_P).wait_for("Move it").send("jjj\r").wait_for("Population 9");
    window.send("o").wait_for("Worlds 3").send("copy").wait_for("1 of 1").send(DELETE);
    window.wait_for("for good").send(RIGHT).send(ENTER).wait_for("Worlds 0");
    quit(&mut window);
    assert_eq!(saves(&home), ["(left last) gun: 9", "gun: 3"]);
}

#[test]
fn the_gallery_does_not_open_on_the_only_world_if_that_is_open() {
    let home = Home::new();
    let mut window = draw_world(&home, 3);
    window.send("Co").wait_for("Unnamed 1").wait_for("Glider");
}

#[test]
fn the_open_world_can_be_named_or_deleted_in_the_gallery() {
    let home = Home::new();
    let mut window = draw_world(&home, 3);
    window.send("o").wait_for("Unnamed 1").click_on("Unnamed").send(CTRL_R).send("line\r");
    window
        .wait_for("Worlds 1")
        .send(ESC)
        .wait_for("Population 3")
        .wait_for("line · ")
        .send("o")
        .wait_for("Worlds 1");
    window.send(DELETE).wait_for("for good").send(RIGHT).send(ENTER).wait_for("Worlds 0");
    quit(&mut window);
    assert_eq!(saves(&home), [""; 0]);
}

#[test]
fn a_folder_is_browsed_and_remembered_and_says_which_files_are_damaged_or_huge() {
    let home = Home::new();
    home.write("zoo/a.rle", "x = 3, y = 1, rule = B36/S23\n3o!");
    home.write("zoo/b.rle", "x = 3, y = 3\nbo$\n2?o!");
    home.write("zoo/c.rle", format!("{}5o!", "#C padding\n".repeat(1 << 20)));
    home.write("zoo/d.cells", "OOOO\n");
    home.write("work/Cargo.toml", "[package]\nname = \"zoo\"\n");
    quit(home.play(&["life", "work"]).wait_for("Not a pattern").wait_for_no("Damaged"));
    let mut window = home.play(&["life", "zoo"]);
    window.wait_for("HighLife").wait_for("3×1 · gen 0").wait_for("Damaged").wait_for("Too large");
    window.send(ENTER).wait_for("Population 3").send("}").wait_for("line 3").send(ESC);
    window.wait_for("Population 3").send("}}").wait_for("Population 4");
    quit(window.send("}").wait_for("last pattern").send("o").wait_for("6 of 6"));

    let mut window = home.play(&[]);
    window
        .click_on("Life")
        .click_on("Saved games")
        .wait_for("6 of 6")
        .send(ESC)
        .wait_for("New game");
    assert_eq!(saves(&home), [""; 0]);
}

#[test]
fn a_path_dropped_on_the_board_opens() {
    let home = Home::new();
    home.write("my zoo/five.rle", "5o!");
    let mut window = draw_world(&home, 3);
    let drop = |path: &str| format!("\x1b[200~'{}' \x1b[201~", home.path(path).display());
    window.send(&drop("my zoo")).wait_for("five.rle").send(ESC).wait_for("Population 3");
    window.send(&drop("my zoo/five.rle")).wait_for("Population 5");
}

#[test]
fn a_pattern_kept_under_a_seed_is_stored_and_no_medal_is() {
    let home = Home::new();
    let mut window = home.play(&["life", "--seed", "1"]);
    window.wait_for("Create").send(ENTER).send("a2 3\r2 4\r3 2\r3 5\r4 3\r4 4\r\rn");
    quit(window.wait_for("Still life").send("Yhoney\r").wait_for("Kept"));
    assert!(!home.path("medals/life.toml").exists());
    let mut window = home.play(&["life", "--seed", "1"]);
    window.wait_for("Create").send(ENTER).send("phoney\r\r").wait_for("Population 6");
}

#[test]
fn commands_take_several_worlds_and_go_on_after_one_that_fails() {
    let home = project();
    let printed = home.run(&["life", "identify", "xq4_153", "missing.rle", "project"]);
    assert_eq!(printed.status, 1);
    assert!(printed.out.starts_with("file: xq4_153\nkind: spaceship\n"), "{printed:?}");
    assert!(printed.out.contains("\nfile: project\nkind: ") && printed.err.contains("missing.rle"));
    assert_eq!(home.run(&["life", "run", "project", "xs4_33", "-g", "0", "-o", "a.rle"]).status, 2);
}

/// These files must open in every later version.
#[test]
fn stored_later_work_opens_with_its_undo() {
    let home = Home::new();
    home.write("saves/life/project.toml", include_str!("cases/documents/project.toml"));
    home.write("saves/life/project.later.toml", include_str!("cases/documents/project.later.toml"));
    let mut window = home.play(&["life", "--resume", "project"]);
    window.wait_for("project * ").wait_for("Population 6").send("uuuuuu").wait_for("Population 0");
    window.send(CTRL_R).wait_for("Population 3");
}
