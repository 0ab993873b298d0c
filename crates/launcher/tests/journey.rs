//! The core journey, in the real program.
#![cfg(unix)]

mod support;

use driver::keys::{CTRL_C, CTRL_S, DOWN, ENTER, ESC, LEFT, RIGHT, UP};
use support::{Home, draw_world};

/// The part of a screen that shows the world and its status.
fn world(screen: &str) -> Vec<&str> {
    screen.lines().skip(1).take(22).map(str::trim_end).collect()
}

#[test]
fn a_glider_is_drawn_run_saved_and_found_again() {
    let home = Home::new();
    let mut first = home.play(&[]);
    first.send(&DOWN.repeat(3)).send(ENTER).wait_for("New game").send(ENTER);
    first.wait_for("It is alive").send("W");
    first.wait_for("Create").send(ENTER).wait_for("Population 0");
    let glider = [ENTER, DOWN, RIGHT, ENTER, DOWN, ENTER, LEFT, ENTER, LEFT, ENTER];
    first.send(&glider.concat()).wait_for("Population 5");
    first.send(" ").wait_for_no("Generation 0").send(" ");
    first.send(CTRL_S).wait_for("Save as").send("São João 1/2").send(ENTER);
    let saved = first.wait_for("Saved as").wait_for("Population 5").text();
    first.send(ESC).wait_for("Paused").send(UP).send(ENTER);
    assert_eq!(first.exit_status(), 0);
    assert!(first.is_restored());

    let status = saved.lines().find(|line| line.contains("Generation")).unwrap();
    let generation: Vec<_> =
        status.split_whitespace().skip_while(|w| *w != "Generation").take(2).collect();
    let generation = generation.join(" ");
    let mut continued = home.play(&[]);
    continued.wait_for("● continue").click_on("Life").click_on("▸ Continue");
    let resumed = continued.wait_for("Esc menu").wait_for(&generation).text();
    assert_eq!(continued.send(CTRL_C).exit_status(), 0);

    let mut loaded = home.play(&[]);
    loaded.click_on("Life").click_on("Saved games").wait_for("São João 1/2").send(ENTER);
    loaded
        .wait_until("the same world", |screen| world(&driver::text_of(screen)) == world(&resumed));
    let printed = |file| home.run(&["life", "run", file, "-g", "0"]).out;
    assert!(printed("saves/life.toml").contains("population: 5\n"));
    assert_eq!(printed("saves/life.toml"), printed("saves/life/sao-joao-1-2.toml"));
}

#[test]
fn a_setting_is_changed_by_mouse_and_keeps_the_files_comments() {
    let home = Home::new();
    home.write("settings.toml", "# mine\ntheme = 'sepia' # odd\nfuture = 1\n");
    let mut window = home.play(&[]);
    window.wait_for("sepia").click_on("Settings").click_on("Automatic").click_on("English");
    window.click_on("Somente ASCII").wait_for("+---");
    assert!(window.text().is_ascii(), "{}", window.text());
    assert_eq!(window.send(CTRL_C).exit_status(), 0);
    let expected = "# mine\ntheme = 'sepia' # odd\nfuture = 1\nlang = \"pt\"\nascii = true\n";
    assert_eq!(home.read("settings.toml"), expected);
}

#[test]
fn a_small_window_asks_for_more_and_gives_the_game_back() {
    let home = Home::new();
    let mut window = draw_world(&home, 3);
    window.resize(0, 0).resize(26, 4).wait_for("too small");
    window.resize(500, 200).wait_for("Population 3");
}
