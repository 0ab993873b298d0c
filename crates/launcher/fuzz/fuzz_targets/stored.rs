//! However the values in a data folder are edited, its commands end and its screens can be played.
//! An input is a list of edits to a fixture, so it needs no corpus, and is always valid TOML.

#![no_main]

use std::fs;
use std::path::{Path, PathBuf};

use libfuzzer_sys::arbitrary::{self, Arbitrary};
use toml::Value;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/cases");

struct Case {
    /// A file or a folder, and its place in the data folder.
    fixture: (&'static str, &'static str),
    commands: &'static [&'static str],
    /// A visitor or else the host, their keys, and what they see if nothing is edited.
    plays: &'static [(Option<&'static str>, &'static str, &'static str)],
}

const CASES: &[Case] = &[
    Case {
        fixture: ("lessons-under-way", ""),
        commands: &[],
        plays: &[
            (None, "l enter a right n down f6 esc down enter a left enter e y", "Bia: esseção"),
            (Some("Ana"), "c o r a e x s f6 enter p e", "entry 2 of 3"),
        ],
    },
    Case {
        fixture: ("after-serving", ""),
        commands: &["serve visitors", "serve code", "serve close"],
        plays: &[
            (Some("Ana"), "home down down down enter end up up up enter f6 esc up enter u", "1. Ana"),
            (Some("Bia"), "home down down enter enter w enter", "Mistakes"),
            (None, "f6 v d y", "Ana"),
        ],
    },
    Case {
        fixture: ("killed-in-mid-result", ""),
        commands: &["history --everyone --csv", "hangman -r"],
        plays: &[],
    },
    Case {
        fixture: ("version-1-players", ""),
        commands: &["report semana.txt --by-player", "daily --date 2026-12-30", "saves"],
        plays: &[],
    },
    Case {
        fixture: ("documents", "saves/life"),
        commands: &["life run project -g 1"],
        plays: &[(
            Some(""),
            "down down down enter down enter enter right enter u u U n 0 ctrl+r",
            "As saved",
        )],
    },
    Case {
        fixture: ("lab/kept-search.toml", "a.toml"),
        commands: &[
            "life search --merge a.toml --samples",
            "life search --keep a.toml --soups 301",
        ],
        plays: &[],
    },
];

/// A change to the value at some place among all the values of a folder.
#[derive(Arbitrary, Debug)]
enum Edit {
    Integer(i64),
    Small(i8),
    Text(String),
    /// Into a text, at a byte.
    Insert(u8, String),
    Flag(bool),
    /// Makes it the same as the value at another place.
    Copy(u16),
    /// Of an array or a table.
    Remove(u8),
    /// Of an array.
    Repeat(u8),
}

libfuzzer_sys::fuzz_target!(|input: (u8, Vec<(u16, Edit)>)| {
    let (case, edits) = (&CASES[usize::from(input.0) % CASES.len()], input.1);
    let home = tempfile::tempdir().expect("a folder");
    let (paths, tables): (Vec<_>, _) = copy(case, home.path()).into_iter().unzip();
    let mut all = Value::Array(tables);
    let mut edited = all.clone();
    for (place, edit) in &edits {
        apply(edit, *place, &mut edited, &mut all);
    }
    for (path, value) in paths.iter().zip(edited.as_array().expect("the files")) {
        fs::write(path, toml::to_string(value).unwrap_or_default()).expect("a file");
    }

    std::env::set_current_dir(&home).expect("a folder");
    // SAFETY: the threads of the last input have nothing left to do but end.
    unsafe { std::env::set_var("ARCADE_HOME", home.path()) };
    for command in case.commands {
        let args = ["arcade"].into_iter().chain(command.split(' ')).map(Into::into);
        let status = launcher::run(launcher::GAMES, args);
        assert!(!edits.is_empty() || status == std::process::ExitCode::SUCCESS, "{command}");
    }
    for (visitor, keys, sign) in case.plays {
        let frames = launcher::play_served(home.path(), *visitor, keys).unwrap_or_default();
        assert!(!edits.is_empty() || frames.contains(sign), "no {sign:?} in {frames}");
    }
});

/// Returns the TOML files among the copies, with their contents.
fn copy(case: &Case, home: &Path) -> Vec<(PathBuf, Value)> {
    let (from, to) = (Path::new(FIXTURES).join(case.fixture.0), case.fixture.1);
    let mut tables = Vec::new();
    let entries = walkdir::WalkDir::new(&from).sort_by_file_name().into_iter().flatten();
    for entry in entries.filter(|entry| entry.path().is_file()) {
        let inside = entry.path().strip_prefix(&from).expect("a path inside");
        let path: PathBuf = home.join(to).join(inside).components().collect();
        let text = fs::read_to_string(entry.path()).expect("a fixture");
        fs::create_dir_all(path.parent().expect("a folder")).expect("a folder");
        fs::write(&path, &text).expect("a file");
        if path.extension().is_some_and(|ending| ending == "toml") {
            tables.push((path, Value::Table(text.parse().expect("TOML"))));
        }
    }
    tables
}

fn apply(edit: &Edit, place: u16, edited: &mut Value, original: &mut Value) {
    match (edit, value_at(edited, place)) {
        (Edit::Integer(number), value) => *value = (*number).into(),
        (Edit::Small(number), value) => *value = (*number).into(),
        (Edit::Text(text), value) => *value = text.as_str().into(),
        (Edit::Flag(flag), value) => *value = (*flag).into(),
        (Edit::Copy(other), value) => *value = value_at(original, *other).clone(),
        (Edit::Insert(at, more), Value::String(text)) => {
            text.insert_str(text.floor_char_boundary(usize::from(*at)), more);
        }
        (Edit::Remove(at), Value::Table(table)) => {
            let key = table.keys().nth(usize::from(*at)).cloned();
            table.remove(&key.unwrap_or_default());
        }
        (Edit::Remove(at), Value::Array(items)) => items.truncate(usize::from(*at)),
        (Edit::Repeat(count), Value::Array(items)) => {
            let length = items.len() + usize::from(*count);
            *items = items.iter().cycle().take(length).cloned().collect();
        }
        _ => {}
    }
}

/// The digits of `place`, each in the base of what it chooses from, lead to a file and then inward.
fn value_at(files: &mut Value, place: u16) -> &mut Value {
    let (mut value, mut place) = (files, usize::from(place) + 1);
    while place > 0 && inner(value).count() > 0 {
        let count = inner(value).count();
        let next = inner(value).nth((place - 1) % count).expect("a value");
        (value, place) = (next, (place - 1) / count);
    }
    value
}

fn inner(value: &mut Value) -> Box<dyn Iterator<Item = &mut Value> + '_> {
    match value {
        Value::Array(items) => Box::new(items.iter_mut()),
        Value::Table(table) => Box::new(table.iter_mut().map(|(_, value)| value)),
        _ => Box::new(std::iter::empty()),
    }
}
