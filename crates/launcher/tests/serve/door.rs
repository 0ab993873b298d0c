//! Who is let in, and by what.

use std::os::unix::fs::PermissionsExt;

use driver::keys::{CTRL_C, ENTER};
use driver::ssh::russh::client::KeyboardInteractiveAuthResponse::{Failure, InfoRequest, Success};
use driver::ssh::{Client, block_on};

use crate::support::Home;
use crate::{MENU, Served};

#[test]
fn a_newcomer_gets_a_pass_which_alone_opens_their_name() {
    let served = Served::new();
    let (mut shell, pass) = served.newcomer("Conceição");
    shell.wait_for("Playing: Conceição").send(CTRL_C).wait_for_end();
    assert_eq!((shell.status, shell.errors.contains(&pass)), (Some(0), true), "{}", shell.errors);

    let (_, others) = served.page("Bia");
    for wrong in [&served.server.code, &others, ""] {
        assert!(served.log_in("CONCEIÇÃO", wrong).is_none(), "{wrong}");
    }
    assert!(served.knock("Conceição", &served.server.code).unwrap_err().contains("Someone has"));
    assert!(served.knock("Caio", &pass).is_err());
    assert_eq!(
        served.knock("conceição", &pass.replace('-', " ").to_uppercase()).unwrap().pass,
        None
    );
    served.log_in("Conceição", &pass).unwrap().shell("pt_BR.UTF-8").wait_for("Escolha um jogo");
    assert_eq!(served.home.run(&["players"]).out, "* Guest\n  Bia\n  Conceição\n");
}

#[test]
fn the_hosts_own_players_cannot_be_entered() {
    let home = Home::new();
    home.run(&["players", "add", "Teacher"]);
    let served = Served::in_home(home);
    for name in ["Teacher", " teacher ", "Guest", "Visitante"] {
        assert!(served.log_in(name, &served.server.code).is_none(), "{name}");
        assert_eq!(served.home.run(&["serve", "reset-pass", name]).status, 2);
    }
}

#[test]
fn a_name_is_text_or_is_refused() {
    let served = Served::new();
    for name in ["", " ", "a\x1b[2Jb", "\u{202e}a", "\u{200b}", &"a".repeat(41)] {
        assert!(
            served.knock(name, &served.server.code).unwrap_err().contains("A name has"),
            "{name:?}"
        );
    }
    served.page("../<b>x\n\"y\"").0.wait_for("Playing: ../<b>x \"y\"");
    assert!(served.home.path("players/b-x-y/player.toml").exists());
}

#[test]
fn a_key_is_remembered_only_with_the_right_secret_and_for_that_name() {
    let served = Served::new();
    let (passes, connect) =
        (["ana", "bia"].map(|name| served.page(name).1), || Client::connect(served.server.ssh));
    let mut guesser = connect();
    assert!(!guesser.log_in_by_key("ana", 2) && !guesser.log_in("ana", &passes[1]));
    let mut own = connect();
    assert!(!own.log_in_by_key("ana", 1) && own.log_in("ana", &passes[0]));
    own.shell("C").wait_for(MENU);

    let opens = |name, key| connect().log_in_by_key(name, key);
    assert_eq!(
        [opens("ana", 1), opens("ana", 2), opens("bia", 1), opens("new", 1)],
        [true, false, false, false]
    );
}

#[test]
fn a_prompt_says_why_a_secret_was_refused() {
    let served = Served::new();
    let (pass, mut client) = (served.page("ana").1, Client::connect(served.server.ssh));
    let mut answer = |secret: &str| {
        let asked = block_on(client.0.authenticate_keyboard_interactive_start("ana", None));
        let Ok(InfoRequest { instructions, .. }) = asked else { unreachable!("{asked:?}") };
        let answering = client.0.authenticate_keyboard_interactive_respond(vec![secret.to_owned()]);
        (instructions, block_on(answering).unwrap())
    };
    assert!(
        matches!(answer(&served.server.code), (said, Failure { .. }) if said.contains("first time"))
    );
    assert!(matches!(answer(&pass), (said, Success) if said.contains("Someone has that name")));
}

#[test]
fn a_pupil_who_guesses_locks_nobody_out() {
    let served = Served::new();
    let pass = served.page("ana").1;
    std::thread::scope(|scope| {
        for guess in 0..12 {
            let (served, name) =
                (&served, if guess % 2 == 0 { "ana".to_owned() } else { format!("x{guess}") });
            scope.spawn(move || assert!(served.knock(&name, "otter-plum-violin-cloud").is_err()));
        }
        served.home.wait_for("server.log", "a wrong code or pass from 127.0.0.1");
        assert!(
            served.knock("bia", &served.server.code).is_ok() && served.knock("ana", &pass).is_ok()
        );
    });
}

#[test]
fn secrets_are_private_and_outlast_a_restart() {
    let mut served = Served::new();
    let (code, key) = (served.server.code.clone(), served.home.read("server/ssh_host_ed25519_key"));
    let pass = served.newcomer("ana").1;
    // A secret in the place of the name.
    assert!(served.knock(&pass, "ana").is_err());
    assert!(served.server.stop("TERM"));
    served.restart();
    served.shell("ana", &pass).wait_for(MENU);
    assert_eq!(
        (&served.server.code, served.home.read("server/ssh_host_ed25519_key")),
        (&code, key)
    );

    let log = served.home.read("server.log");
    assert!(
        log.contains("\"ana\" came in by ssh") && !log.contains(&code) && !log.contains(&pass),
        "{log}"
    );
    assert!(!served.home.read("server/door.toml").contains(&pass));
    for file in ["server/door.toml", "server/ssh_host_ed25519_key"] {
        assert_eq!(served.home.path(file).metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[test]
fn the_register_of_the_first_release_that_served_still_opens() {
    let home = Home::new();
    home.write("server/door.toml", include_str!("door.toml"));
    home.write(
        "players/ana/player.toml",
        "version = 1\nid = \"5c1e0a7d93b2f468\"\nname = \"Ana\"\n",
    );
    let served = Served::in_home(home);
    assert_eq!(served.server.code, "otter-plum-violin-cloud");
    assert!(served.log_in("Ana", "lemon-robot-kite-snow").is_some());
    assert!(Client::connect(served.server.ssh).log_in_by_key("Ana", 1));
}

#[test]
fn a_damaged_register_or_key_is_named_and_kept() {
    for file in ["server/door.toml", "server/ssh_host_ed25519_key"] {
        let home = Home::new();
        home.write(file, "code = ");
        let printed = home.run(&["serve", "--web-port", "0", "--ssh-port", "0"]);
        assert!(printed.status == 1 && printed.err.contains(file), "{printed:?}");
        assert_eq!(home.read(file), "code = ");
    }
}

#[test]
fn a_dumb_terminal_gets_its_pass_and_the_menu_as_plain_lines() {
    let served = Served::new();
    let mut client = Client::connect(served.server.ssh);
    assert!(client.log_in("ana", &served.server.code));
    let mut shell = client.shell_in("dumb", "C");
    shell.wait_for("This is your own pass").send(ENTER).wait_for("Quit");
    assert!(!shell.output.contains(&0x1b));
}
