//! The commands and flags that the manual shows, and what it says that they print.

use std::io::{BufRead, BufReader};

use driver::keys::{CTRL_C, ENTER};
use game::Lang;

use crate::check;
use crate::page::{PAGES, Page};
use crate::support::{Home, lost_game};

/// The lessons that the teachers' guides report on: a list, a pupil, and what the pupil wrote.
const LESSONS: [(&str, &str, [&str; 3]); 4] = [
    ("week.txt", "Ana", ["necessary", "rhythm", "island"]),
    ("week.txt", "Bia", ["necesary", "rythm", "island"]),
    ("semana.txt", "Ana", ["exceção", "jabuticaba", "pássaro"]),
    ("semana.txt", "Bia", ["excessao", "jabuticaba", "pássaro"]),
];

/// The arguments, if a line of shell or of a systemd unit runs the arcade.
fn arguments(line: &str) -> Option<Vec<String>> {
    let starts = ["$ ", "ExecStart=/usr/local/bin/"];
    let line = starts.iter().find_map(|start| line.strip_prefix(start)).unwrap_or(line);
    let words = shlex::split(line.strip_prefix("arcade ")?).unwrap();
    Some(words.into_iter().take_while(|word| word != ">" && word != "|").collect())
}

#[test]
fn every_command_in_a_block_is_a_valid_call() {
    let (mut calls, mut wrong) = (0, Vec::new());
    for page in PAGES.iter() {
        let blocks =
            page.blocks.iter().filter(|(language, _)| ["sh", "ini"].contains(&&**language));
        for line in blocks.flat_map(|(_, text)| text.lines()) {
            let Some(arguments) = arguments(line) else { continue };
            let call = ["arcade".to_owned()].into_iter().chain(arguments);
            let error =
                launcher::command(launcher::GAMES, Lang::En).try_get_matches_from(call).err();
            let error = error.filter(clap::Error::use_stderr);
            wrong.extend(error.map(|error| page.breach(&format!("{line}: {}", error.kind()))));
            calls += 1;
        }
    }
    assert!(calls > 0);
    check("every command is a valid call", wrong);
}

fn flags_of(command: &clap::Command) -> Vec<&str> {
    let own = command.get_arguments().filter_map(clap::Arg::get_long);
    own.chain(command.get_subcommands().flat_map(flags_of)).collect()
}

#[test]
fn every_flag_in_the_users_pages_exists() {
    // These also name the flags of cargo and of other programs.
    let for_contributors = ["docs/contributors", "docs/performance.md", "docs/life-engine.md"];
    let is_for_users = |page: &&Page| !for_contributors.iter().any(|it| page.path.starts_with(it));
    let arcade = launcher::command(launcher::GAMES, Lang::En);
    let (flags, mut wrong) = (flags_of(&arcade), Vec::new());
    for page in PAGES.iter().filter(is_for_users) {
        let calls = page.spans.iter().filter(|it| it.starts_with('-') || it.starts_with("arcade "));
        let named =
            calls.flat_map(|it| it.split([' ', '[', '='])).filter_map(|it| it.strip_prefix("--"));
        let unknown = named.filter(|flag| !flag.is_empty() && !flags.contains(flag));
        wrong.extend(unknown.map(|flag| page.breach(flag)));
    }
    check("every flag exists", wrong);
}

/// A page's blocks run in order, in a home of its own. A block with a prompt counts whatever its
/// language, so that none escapes.
#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn commands_print_what_the_manual_shows() {
    let (mut calls, mut wrong) = (0, Vec::new());
    for page in PAGES.iter() {
        let home = Home::new();
        home.write("game.evf", lost_game());
        for (language, text) in &page.blocks {
            let text = format!("\n{}", text.trim_end());
            assert!(language != "console" || text.starts_with("\n$ "), "{}", page.breach(&text));
            for step in text.split("\n$ ").skip(1) {
                let (line, shown) = step.split_once('\n').unwrap_or((step, ""));
                if let Some(file) = line.strip_prefix("cat ") {
                    home.write(file, format!("{shown}\n"));
                    continue;
                }
                let printed = run(&home, line, shown);
                if printed.trim_end() != shown {
                    wrong.push(page.breach(&format!("{line} prints\n{printed}")));
                }
                calls += 1;
            }
        }
    }
    assert!(calls > 0);
    check("commands print what the manual shows", wrong);
}

/// Standard output, and then standard error.
fn run(home: &Home, line: &str, shown: &str) -> String {
    let arguments = arguments(line).unwrap_or_else(|| panic!("only arcade can be run: {line}"));
    let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
    match arguments[..] {
        ["serve"] => return announcement(home, shown),
        ["report", list, ..] if !home.path("players").exists() => hold_lesson(home, list),
        _ => {}
    }
    let printed = home.run(&arguments);
    printed.out + &printed.err
}

fn hold_lesson(home: &Home, list: &str) {
    for (_, pupil, answers) in LESSONS.iter().filter(|lesson| lesson.0 == list) {
        let spelling = ["--order", "file", "--spelling", "shown", "--player", pupil];
        let mut window = home.play(&[&["hangman", "--list", list], &spelling[..]].concat());
        window.send(&answers.map(|answer| [answer, ENTER, ENTER].concat()).concat());
        assert_eq!(window.wait_for("Report").send(CTRL_C).exit_status(), 0);
    }
}

/// What a server prints as it starts. Its ports are any free ones and its code is random, so the
/// part of each line after its last colon is taken from `shown`.
fn announcement(home: &Home, shown: &str) -> String {
    let mut server =
        home.command(&["serve", "--web-port", "0", "--ssh-port", "0"]).spawn().unwrap();
    let lines = BufReader::new(server.stdout.take().unwrap()).lines().map(Result::unwrap);
    let exchange = |(shown, printed): (&str, String)| {
        let cut = |line: &str| line.rfind(':').unwrap_or_default();
        [&printed[..cut(&printed)], &shown[cut(shown)..], "\n"].concat()
    };
    let printed = shown.lines().take(3).zip(lines).map(exchange).collect();
    server.kill().unwrap();
    server.wait().unwrap();
    printed
}
