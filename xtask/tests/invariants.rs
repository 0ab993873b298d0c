//! The invariants of `docs/architecture.md` that can be read off the source.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::path::{Path, PathBuf};

use launcher::GAMES;

fn games() -> impl Iterator<Item = &'static str> {
    GAMES.iter().map(|game| game.about.id)
}

fn in_crates(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates").join(path)
}

/// The lines of code under `path`, without comments and tests.
fn code(path: &Path) -> Vec<(PathBuf, String)> {
    if path.file_stem().is_some_and(|name| name == "tests") {
        return Vec::new();
    }
    if path.is_dir() {
        return path.read_dir().unwrap().flat_map(|entry| code(&entry.unwrap().path())).collect();
    }
    if path.extension().is_none_or(|ending| ending != "rs" && ending != "toml") {
        return Vec::new();
    }
    let text = std::fs::read_to_string(path).unwrap();
    let text = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let is_comment = |line: &&str| line.trim_start().starts_with("//");
    text.lines().filter(|line| !is_comment(line)).map(|line| (path.into(), line.into())).collect()
}

#[track_caller]
fn check(path: &str, forbidden: &[impl AsRef<str>]) {
    let lines = code(&in_crates(path));
    assert!(!lines.is_empty(), "there is no code in {path}");
    for (file, line) in lines {
        let found = forbidden.iter().map(AsRef::as_ref).find(|word| line.contains(word));
        assert_eq!(found, None, "in {}: {line}", file.display());
    }
}

#[test]
fn arrows_point_one_way() {
    let dependencies: Vec<_> =
        games().chain(["launcher"]).map(|id| format!("{id}.workspace")).collect();
    for name in games().chain(["game", "words", "life-engine"]) {
        check(&format!("{name}/Cargo.toml"), &dependencies);
    }
}

#[test]
fn a_game_does_no_io() {
    let outside = [
        "crossterm",
        "fs::",
        "env::",
        "process::",
        "Instant",
        "SystemTime",
        "stdin",
        "stdout",
        "rand::rng",
        "rand::random",
        "thread::",
    ];
    for name in games().chain(["words"]) {
        check(&format!("{name}/src"), &outside);
    }
}

#[test]
fn rules_know_no_screen_and_no_language() {
    let rules = [
        "minesweeper/src/rules",
        "minesweeper/src/solver",
        "words/src/rules",
        "genius/src/rules",
        "hangman/src/rules.rs",
        "proverbs/src/rules.rs",
        "life-engine/src",
    ];
    for path in rules {
        check(path, &["ratatui", "Lang", "Message", "Text::", "Look"]);
    }
}

#[test]
fn the_launchers_screens_name_no_game() {
    let names: Vec<_> = games().flat_map(|id| [format!("{id}::"), format!("\"{id}\"")]).collect();
    for module in ["app", "screens", "storage", "terminal", "sound", "settings.rs", "run.rs"] {
        check(&format!("launcher/src/{module}"), &names);
    }
}
