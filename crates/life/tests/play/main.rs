//! Life as a player meets it: these keys give this screen.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod assignment;
mod board;
mod building;
mod by_ear;
mod colours;
mod daily;
mod editing;
mod families;
mod files;
mod gallery;
mod keeping;
mod laboratory;
mod medals;
mod rebinding;
mod running;
mod screens;
mod viewing;

use game::host::Cartridge;
use game::testing::{Player, Setup};
use game::{Key, Lang};
use life::Life;
use life_engine::{Point, World};

const GLIDER: &str = "x = 3, y = 3\nbo$2bo$3o!";

/// A new world, made by accepting the form with these settings.
fn new_world(settings: &[(&str, &str)]) -> Player {
    let setup =
        settings.iter().fold(Setup::new::<Life>(), |setup, (id, value)| setup.set(id, value));
    let mut player = setup.start();
    player.press(Key::Enter);
    player
}

fn open(pattern: &str) -> Player {
    Setup::new::<Life>().open("test.rle", pattern.as_bytes()).unwrap()
}

fn world(player: &Player) -> World {
    let save: toml::Table = player.save().unwrap().parse().unwrap();
    life_engine::save::decode(save["pattern"].as_str().unwrap()).unwrap()
}

/// The live cells as the player numbers them: row and column, in reading order.
fn cells(player: &Player) -> Vec<(i64, i64)> {
    let world = world(player);
    let grid = world.space().grid();
    let zero = grid.map_or(Point::default(), |grid| Point::new(grid.left - 1, grid.top - 1));
    let mut cells: Vec<_> =
        world.cells().points().map(|at| (at.y - zero.y, at.x - zero.x)).collect();
    cells.sort_unstable();
    cells
}

#[track_caller]
fn shows(player: &Player, text: &str) {
    player.find(text);
}

fn notice(player: &Player) -> &str {
    player.notices.last().map_or("", |notice| notice.get(Lang::En))
}

#[test]
fn passes_the_checks_for_every_game() {
    game::testing::check(Cartridge::of::<Life>());
}
