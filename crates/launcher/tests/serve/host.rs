//! The host's flags, commands and screen.

use driver::keys::{ENTER, ESC, F1};
use driver::page::Browser;

use crate::support::{ARCADE, Home};
use crate::{MENU, Served, phrase_in, way_in};

#[test]
fn a_wrong_call_or_a_busy_port_is_explained() {
    let served = Served::new();
    let busy = served.server.web.port().to_string();
    let cases = [
        (["--web-port", &busy, "--ssh-port", "off"], 1, "choose another with --web-port"),
        (["--web-port", "off", "--ssh-port", "off"], 2, "nobody could come in"),
        (["--web-port", "65536", "--ssh-port", "off"], 2, "or off"),
        (["--listen", "127.0.0.1:80", "--ssh-port", "off"], 2, "without a port"),
    ];
    for (flags, status, said) in cases {
        let printed = served.home.run(&[&["serve"], &flags[..]].concat());
        assert!(printed.status == status && printed.err.contains(said), "{printed:?}");
    }
    assert!(served.server.web.ip().is_loopback() && served.server.ssh.ip().is_loopback());
    served.home.wait_for("server.log", "--listen 0.0.0.0");
}

#[test]
fn the_key_that_stops_the_server_fits_the_footer_in_portuguese() {
    let home = Home::new();
    home.play(&["serve", "--web-port", "0", "--ssh-port", "off", "--lang", "pt"])
        .wait_for("q parar");
}

#[test]
fn help_tells_a_host_how_to_host_on_each_of_their_screens() {
    let home = Home::new();
    let mut host = home.play(&["serve", "--web-port", "0", "--ssh-port", "off"]);
    host.wait_for("Come and play").send(F1).wait_for("How to host");
    host.send(F1).wait_for("Come and play").send("l").wait_for("New lesson");
    host.send(F1).wait_for("How to host");
}

#[test]
fn a_reset_pass_ends_the_old_one_its_browsers_and_its_link() {
    let served = Served::new();
    let browser = served.knock("ana", &served.server.code).unwrap();
    let (mut page, mut other) = (browser.open(80, 24), served.newcomer("bia").0);
    page.wait_for(MENU);
    let new = phrase_in(&served.home.run(&["serve", "reset-pass", "ANA"]).out);
    assert!(page.take("end").0.to_string().contains("new pass"));
    assert!(served.knock("ana", browser.pass.as_ref().unwrap()).is_err());
    assert!(browser.connect(&format!("http://{}", served.server.web)).is_err());
    served.shell("ana", &new).wait_for("Playing: ana");
    other.send(ENTER).wait_for("New game");
}

#[test]
fn a_removed_visitor_is_out_and_their_name_is_free() {
    let served = Served::new();
    let (mut shell, pass) = served.newcomer("ana");
    crate::draw_world(&mut shell, 3);
    assert_eq!(served.home.run(&["serve", "visitors"]).out, "ana\n");
    assert_eq!(served.home.run(&["serve", "remove", "ana"]).status, 0);
    assert!(shell.wait_for_end().errors.contains("removed you"));
    served.home.wait_for("players/ana.removed-1/saves/life.toml", "3o");
    assert!(served.log_in("ana", &pass).is_none());
    assert!(!served.page("ana").0.text().contains("continue"));
}

#[test]
fn a_closed_door_and_a_new_code_stop_only_newcomers() {
    let served = Served::new();
    let (old, pass) = (&served.server.code, served.page("ana").1);
    served.home.run(&["serve", "close"]);
    assert!(served.knock("bia", old).unwrap_err().contains("closed"));
    assert!(served.knock("ana", &pass).is_ok());
    served.home.run(&["serve", "open"]);
    let new = phrase_in(&served.home.run(&["serve", "renew-code"]).out);
    assert_eq!(served.home.run(&["serve", "code"]).out, format!("code: {new}\n"));
    assert!(served.knock("bia", old).is_err());
    assert!(served.knock("bia", &new).is_ok() && served.knock("ana", &pass).is_ok());
}

#[test]
fn the_hosts_screen_shows_the_way_in_and_does_what_the_commands_do() {
    let home = Home::new();
    let mut host = home.play(&["serve", "--web-port", "0", "--ssh-port", "0"]);
    let screen = host.wait_for("Nobody is in").text();
    let (address, code) = way_in(&screen);
    assert!(screen.contains("ssh -p") && screen.contains('▀'), "{screen}");

    let mut page = Browser::knock(address, "Ana", &code).unwrap().open(80, 24);
    page.wait_for(MENU).key("enter").wait_for("New game").key("enter");
    host.wait_for("In now: 1").wait_for("Ana").send("v").wait_for("web · Minesweeper");
    let pass = phrase_in(&host.send("py").wait_for("The new pass of Ana").text());
    page.take("end");
    assert!(Browser::knock(address, "Ana", &pass).is_ok());
    host.send(ENTER).send("dy").wait_for("Nobody has come").send(ESC);
    assert!(Browser::knock(address, "Ana", &pass).is_err());

    host.send("d").wait_for("The door is closed").wait_for_no(&code);
    assert!(Browser::knock(address, "Bia", &code).unwrap_err().contains("closed"));
    host.send("d").wait_for(&code).send("cy").wait_for_no(&code).wait_for_no("Renew");
    assert!(Browser::knock(address, "Bia", &phrase_in(&host.text())).is_ok());
    assert_eq!(host.send("q").exit_status(), 0);
    assert!(host.is_restored());
}

#[test]
fn a_hang_up_stops_a_server_cleanly_wherever_its_log_goes() {
    let home = Home::new();
    let script = r#"exec "$0" serve --web-port 0 --ssh-port off </dev/null 2>log"#;
    let command = driver::command("sh", home.root(), &["-c", script, ARCADE]);
    let mut window = driver::Window::open(command, 80, 24);
    assert_eq!(window.wait_for("code: ").signal("HUP").exit_status(), 0);
}
