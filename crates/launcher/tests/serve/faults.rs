//! Links that drop, stall and flood, and a server that is stopped.

use std::io::Read;
use std::net::TcpStream;
use std::time::Duration;

use driver::Window;
use driver::keys::{CTRL_C, ENTER, RIGHT};
use driver::page::Browser;
use driver::ssh::block_on;
use server::limits;

use crate::support::Home;
use crate::{MENU, Served, draw_world, way_in};

const SAVE: &str = "players/ana/saves/life.toml";

#[test]
fn a_world_saved_in_a_browser_is_resumed_over_ssh() {
    let mut served = Served::new();
    let (mut page, pass) = served.page("ana");
    page.click_on("Life").click_on("New game").wait_for("Population").type_text("W");
    page.wait_for("Create").key("enter").wait_for("Population 0");
    page.key("enter").key("right").key("enter").wait_for("Population 2");
    page.key("ctrl+s").wait_for("Cancel").type_text("pair").key("enter").wait_for("Saved as");
    assert!(served.home.read("players/ana/saves/life/pair.toml").contains("2o"));
    assert!(served.server.stop("TERM"));
    served.restart();
    let mut shell = served.shell("ana", &pass);
    shell.wait_for("▸ Game of Life").send(ENTER).wait_for("Continue");
    shell.send(ENTER).wait_for("Population 2");
}

#[test]
fn a_dropped_link_saves_and_the_next_finds_the_same_screen() {
    let served = Served::new();
    let (mut shell, pass) = served.newcomer("ana");
    draw_world(&mut shell, 4);
    drop(shell);
    served.home.wait_for(SAVE, "4o");
    let mut page = served.knock("ana", &pass).unwrap().open(100, 30);
    page.wait_for("Population 4").key("enter").wait_for("Population 5");

    let mut shell = served.shell("ana", &pass);
    shell.wait_for("Population 5");
    assert!(page.take("end").0.to_string().contains("somewhere else"));
    for _ in 0..5 {
        shell.send(CTRL_C);
        shell = served.shell("ana", &pass);
        shell.wait_for("F1");
    }
}

#[test]
fn sigterm_saves_everyone_even_behind_a_stalled_link() {
    let mut served = Served::new();
    let mut shells = ["ana", "bia"].map(|name| served.newcomer(name).0);
    draw_world(&mut shells[0], 6);
    draw_world(&mut shells[1], 7);
    // More than its window holds, and never read.
    for size in 0..40 {
        block_on(shells[0].channel.window_change(300 + size, 100, 0, 0)).unwrap();
    }
    shells[1].send(ENTER).wait_for("Population 8");
    assert!(served.server.stop("TERM"));
    assert!(served.home.read(SAVE).contains("6o"));
    assert!(served.home.read("players/bia/saves/life.toml").contains("8o"));
    assert!(shells[1].wait_for_end().errors.contains("Your game is saved"));
}

#[test]
fn a_kill_keeps_the_last_autosave() {
    let mut served = Served::new();
    let (mut shell, pass) = served.newcomer("ana");
    draw_world(&mut shell, 3);
    served.home.wait_for(SAVE, "3o");
    served.server.stop("KILL");
    served.restart();
    served.shell("ana", &pass).wait_for("● continue");
}

#[test]
fn a_flood_ends_only_its_own_link() {
    let served = Served::new();
    let (mut other, _) = served.page("bia");
    let endless_paste = format!("\x1b[200~{}", "o".repeat(limits::UPLOAD + (64 << 10)));
    for (name, flood) in [("ana", RIGHT.repeat(20_000)), ("caio", endless_paste)] {
        let (mut shell, pass) = served.newcomer(name);
        assert!(shell.send(&flood).wait_for_end().errors.contains("Too much"), "{}", shell.errors);
        served.shell(name, &pass).wait_for(MENU);
    }
    other.key("enter").wait_for("New game");
}

#[test]
fn a_window_of_any_size_is_survived() {
    let served = Served::new();
    let (mut shell, _) = served.newcomer("ana");
    for (cells, pixels) in [(u32::MAX, u32::MAX), (1, 0), (0, 9), (65_536, 1)] {
        block_on(shell.channel.window_change(cells, cells, pixels, pixels)).unwrap();
        shell.next_frame(Duration::from_millis(200));
    }
    block_on(shell.channel.window_change(80, 24, 0, 0)).unwrap();
    shell.wait_for(MENU).send(ENTER).wait_for("New game");
}

#[test]
fn connections_that_do_not_log_in_give_way_to_those_that_do() {
    let served = Served::new();
    let (mut inside, _) = served.newcomer("ana");
    let mut idle: Vec<_> =
        (0..=limits::WAITING).map(|_| TcpStream::connect(served.server.ssh).unwrap()).collect();
    idle[0].set_read_timeout(Some(limits::LOGIN_TIME / 2)).unwrap();
    assert!(idle[0].read_to_end(&mut Vec::new()).is_ok());
    served.newcomer("bia");
    inside.send(ENTER).wait_for("New game");
}

/// Runs this test program again in a terminal, as a server whose Hangman panics.
#[test]
fn a_panic_ends_one_visitors_app_and_nothing_else() {
    const NAME: &str = "faults::a_panic_ends_one_visitors_app_and_nothing_else";
    if std::env::var_os("FAULTY_SERVER").is_some() {
        let mut games = launcher::GAMES.to_vec();
        // One is called on another thread of the app's, and one as the settings are drawn.
        games[1].check_progress = |_| panic!("a fault in a game");
        games[1].check_settings = |_| panic!("a fault in a game");
        let args = ["arcade", "serve", "--web-port", "0", "--ssh-port", "off"].map(Into::into);
        assert_eq!(launcher::run(games.leak(), args), std::process::ExitCode::SUCCESS);
        return;
    }
    let home = Home::new();
    let mut command =
        driver::command(std::env::current_exe().unwrap(), home.root(), &[NAME, "--nocapture"]);
    command.env("FAULTY_SERVER", "1");
    let mut host = Window::open(command, 80, 24);
    let (address, code) = way_in(&host.wait_for("Nobody is in").text());
    let [ana, bia] = ["ana", "bia"].map(|name| Browser::knock(address, name, &code).unwrap());
    let mut other = bia.open(80, 24);
    for item in ["New game", "  Settings"] {
        let mut page = ana.open(80, 24);
        page.click_on("Hangman").wait_for("New game").click_on(item);
        assert!(page.take("end").0.to_string().contains("internal error"));
    }
    other.wait_for(MENU).key("enter").wait_for("New game");
    host.wait_for("In now: 1").send("qy");
    assert_eq!(host.exit_status(), 0, "{}", host.text());
}
