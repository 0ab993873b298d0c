//! What players stored with a release opens, whole, in every later one. The folders
//! that are opened here were written by the program, but for their paths, and never change.
#![cfg(unix)]

mod support;

use std::path::Path;

use driver::Server;
use driver::keys::CTRL_C;
use driver::page::Browser;
use support::Home;

/// For each game, texts that its saved position puts on the screen.
const POSITIONS: &[(&str, &[&str])] = &[
    ("minesweeper", &["Intermediary", "⚑  39", "[⚑]", "3  1  2", "Streak 1 (best 1)"]),
    ("hangman", &["Sports and games", "A E Z", "3 of 6 left"]),
    ("proverbs", &["190", "75", "5 of 6 left"]),
    (
        "life",
        &[
            "30×12, walls",
            "HighLife",
            "Generation 4",
            "Population 5",
            "20 gen/s",
            "Row 9  Column 15",
        ],
    ),
    ("genius", &["Level 1 of 14", "Unranked: second look"]),
];

fn released_home(folder: &str) -> Home {
    fn copy(from: &Path, to: &Path) -> std::io::Result<()> {
        if from.is_file() {
            return std::fs::copy(from, to).map(drop);
        }
        std::fs::create_dir_all(to)?;
        from.read_dir()?
            .flatten()
            .try_for_each(|entry| copy(&entry.path(), &to.join(entry.file_name())))
    }
    let home = Home::new();
    let copied =
        copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(folder), home.root());
    assert!(copied.is_ok(), "{copied:?}");
    home
}

#[test]
fn the_save_of_each_game_resumes() {
    assert_eq!(POSITIONS.len(), launcher::GAMES.len(), "a game has no released save");
    let home = released_home("version-1");
    for (game, texts) in POSITIONS {
        let mut window = home.play(&[game, "--resume"]);
        for text in *texts {
            window.wait_for(text);
        }
        assert_eq!(window.send(CTRL_C).exit_status(), 0);
        assert!(!window.text().contains("arcade:"), "{}", window.text());
    }
}

#[test]
fn a_named_save_records_and_settings_are_read() {
    let home = released_home("version-1");
    let records = home.run(&["minesweeper", "--records"]);
    assert!(records.out.starts_with("Intermediary\n  1. Conceição     2.294 s"), "{records:?}");
    assert_eq!(records.err, "");

    let world = home.run(&["life", "run", "saves/life/sao-joao-1-2.toml", "-g", "0"]).out;
    assert_eq!(world, "rule: B36/S23:P30,12\ngeneration: 4\npopulation: 5\nbounds: 0 1 3 3\n");
    let mut window = home.play(&["life", "--resume", "São João 1/2"]);
    let screen = window.wait_for("Generation 4").screen();
    let light = driver::vt100::Color::Idx(231);
    assert_eq!(screen.cell(12, 0).map(driver::vt100::Cell::bgcolor), Some(light));
}

#[test]
fn players_their_histories_and_their_dailies_are_read() {
    let home = released_home("version-1-players");
    let printed = |args: &[&str]| {
        let printed = home.run(args);
        assert_eq!((printed.status, &printed.err[..]), (0, ""), "{args:?}");
        printed.out
    };
    assert_eq!(printed(&["players"]), "  Guest\n* Conceição\n");
    let history = printed(&["history", "--everyone", "--csv"]);
    let count = |text| history.matches(text).count();
    assert_eq!(
        (count(",hangman,Guest,abandoned,all,"), count(",hangman,Conceição,won,")),
        (102, 2)
    );
    let day = printed(&["daily", "--date", "2026-12-30"]);
    assert!(day.contains("… Minesweeper\n✓ Hangman: solved with 2 misses\n"), "{day}");

    let mut window = home.play(&[]);
    window.click_on("Hangman").click_on("Medals").wait_for("1 of 6");
    let mut window = home.play(&["--player", "Guest"]);
    window.click_on("Hangman").click_on("Statistics").wait_for("102");
}

#[test]
fn teams_a_position_a_wager_a_rule_file_and_a_daily_resume() {
    let home = released_home("version-1-players");
    let games: [(&[&str], &[&str]); 5] = [
        (&["hangman", "--resume"], &["semana.txt · entry 2 of 3", "Corujas 6", "▸ Raposas 0"]),
        (&["minesweeper", "--resume"], &["Analysis · 6 × 7/8", "21.1% away from numbers"]),
        (&["proverbs", "--resume"], &["Easy", "190", "hint 30, skip 15"]),
        (&["life", "--resume"], &["swap.rle · Swap", "Generation 1", "Population 3"]),
        (&["minesweeper", "--date", "2026-12-30"], &["row 8, column 15"]),
    ];
    for (args, texts) in games {
        let mut window = home.play(args);
        for text in texts {
            window.wait_for(text);
        }
        assert_eq!(window.send(CTRL_C).exit_status(), 0);
        assert!(!window.text().contains("arcade:"), "{}", window.text());
    }
    let mut window = home.play(&["life", "--resume"]);
    window.wait_for("Generation 1").send(".").wait_for("Generation 2").send("p").wait_for("Dois");
}

#[test]
fn the_journal_of_a_killed_run_is_completed_once() {
    let home = released_home("killed-in-mid-result");
    for _ in 0..2 {
        assert_eq!(
            home.run(&["history", "--everyone", "--csv"]).out.matches(",Conceição,won,").count(),
            1
        );
        assert!(home.run(&["hangman", "-r"]).out.contains("1. Conceição"));
    }
    assert!(home.read("players/conceicao/saves/hangman.toml").contains("solved = 1"));
}

#[test]
fn a_server_keeps_its_key_its_visitors_and_their_uploads() {
    let home = released_home("after-serving");
    let server = Server::start(support::ARCADE, home.root());
    home.wait_for("server.log", "SHA256:zMAiNw2WnTv6wdPdfDCV0q5e8uQ5DqqLJzmBKPseVxI");
    let browser = Browser::knock(server.web, "Ana", "hedge-seven-peanut-pizza").unwrap();
    let mut page = browser.open(80, 24);
    page.click_on("Hangman").click_on("Open a file").click_on("zoo.txt").wait_for("3 entries");
}

#[test]
fn a_race_cleared_records_mistakes_and_the_place_in_the_gallery_are_read() {
    let home = released_home("after-serving");
    assert_eq!(home.run(&["history", "--everyone", "--csv"]).out.matches(",race,").count(), 2);
    let mut ana = home.play(&["--player", "Ana"]);
    ana.click_on("Hangman").click_on("Records").wait_for("1. -").send("u").wait_for("1. Ana");
    let mut bia = home.play(&["minesweeper", "--player", "Bia"]);
    bia.wait_for("F1").send("w").wait_for("3 ███");
    let mut bia = home.play(&["life", "--player", "Bia"]);
    bia.wait_for("Create").send("\rp").wait_for("by Jason Summers");
}

#[test]
fn a_damaged_page_makes_the_history_incomplete() {
    let home = released_home("version-1-players");
    home.write("history/hangman/000001.toml", "version = 1\n[[games]");
    let printed = home.run(&["history", "--everyone", "--csv"]);
    assert_eq!((printed.status, printed.out.lines().count()), (1, 5), "{printed:?}");
    assert!(printed.err.contains("000001.toml"));
}
