//! What is played of each feature. A step's name gives the usual size.

use std::path::Path;

use anyhow::Result;
use driver::keys::{DOWN, END, ENTER, ESC, RIGHT, UP};
use minesweeper_core::files::Diagram;

use super::inputs;
use super::seat::{Action, Home, Sign, Way};
use crate::bench::{history, life_gallery};

pub(super) struct Feature {
    pub(super) name: &'static str,
    pub(super) ways: &'static [Way],
    /// Writes its files at so many times the usual size, and returns its script.
    pub(super) prepare: fn(&Home, usize) -> Result<Vec<Step>>,
}

impl Feature {
    /// Whether only a visitor has it.
    pub(super) fn is_served(&self) -> bool {
        !self.ways.contains(&Way::Terminal)
    }
}

const ALL: &[Way] = &Way::ALL;

pub(super) const FEATURES: &[Feature] = &[
    Feature { name: "players", ways: ALL, prepare: players },
    Feature { name: "statistics", ways: ALL, prepare: statistics },
    Feature {
        name: "list-csv",
        ways: ALL,
        prepare: |home, times| list(home, times, "words.csv", "Open a CSV list of 1,000 entries"),
    },
    Feature {
        name: "list-md",
        ways: ALL,
        prepare: |home, times| list(home, times, "words.md", "The same in Markdown"),
    },
    Feature {
        name: "list-json",
        ways: ALL,
        prepare: |home, times| list(home, times, "words.json", "The same in JSON"),
    },
    Feature {
        name: "list-xlsx",
        ways: ALL,
        prepare: |home, times| list(home, times, "words.xlsx", "The same in `.xlsx`"),
    },
    Feature {
        name: "list-docx",
        ways: ALL,
        prepare: |home, times| list(home, times, "words.docx", "The same in `.docx`"),
    },
    Feature { name: "missed-words", ways: ALL, prepare: missed_words },
    Feature { name: "editor", ways: &[Way::Terminal, Way::Ssh, Way::Page], prepare: editor },
    Feature { name: "lesson", ways: &[Way::Ssh, Way::Page, Way::ScreenReader], prepare: lesson },
    Feature { name: "teacher", ways: &[Way::Terminal, Way::Command], prepare: teacher },
    Feature { name: "replay", ways: ALL, prepare: replay },
    Feature {
        name: "review",
        ways: &[Way::Terminal, Way::Ssh, Way::Page, Way::Command],
        prepare: review,
    },
    Feature { name: "position", ways: ALL, prepare: position },
    Feature { name: "gallery", ways: ALL, prepare: gallery },
];

pub(super) struct Step {
    /// `None` for one that only leads to the next.
    pub(super) name: Option<&'static str>,
    pub(super) action: Action,
    pub(super) sign: Sign,
    /// The arguments of the command that does the same.
    pub(super) command: Option<String>,
}

impl Step {
    fn new(action: Action, sign: &str) -> Self {
        let sign = Sign { shown: sign.to_owned(), said: sign.to_owned() };
        Self { name: None, action, sign, command: None }
    }

    /// With other words for a screen reader.
    fn said(mut self, words: &str) -> Self {
        words.clone_into(&mut self.sign.said);
        self
    }

    fn timed(self, name: &'static str) -> Self {
        Self { name: Some(name), ..self }
    }

    fn or_run(self, command: impl Into<String>) -> Self {
        Self { command: Some(command.into()), ..self }
    }
}

fn come() -> Step {
    Step::new(Action::Come, "Quit")
}

fn press(keys: &[&'static str], sign: &str) -> Step {
    Step::new(Action::Press(keys.to_vec()), sign)
}

/// The places of games in the menu, from its end.
const MINESWEEPER: usize = 6;
const HANGMAN: usize = 5;
const LIFE: usize = 3;

/// From the arcade's menu to a game's.
fn choose(game: usize) -> Step {
    press(&[&[END], &[UP].repeat(game)[..], &[ENTER]].concat(), "How to play")
}

/// From the start to the opening of a file, which is the last step.
fn open(
    home: &Home,
    game: usize,
    file: &'static str,
    bytes: &[u8],
    sign: &str,
) -> Result<[Step; 4]> {
    let kind = if game == HANGMAN { "lists" } else { "minesweeper" };
    home.write(file, bytes)?;
    home.write(home.own("uploads").join(kind).join(file), bytes)?;
    Ok([
        come(),
        choose(game),
        press(&[DOWN, DOWN, ENTER], "Esc cancel").said("Open a file\r\n"),
        Step::new(Action::Open(file), sign),
    ])
}

/// Gives the data folder so many more players, and returns their folders.
fn classmates(home: &Home, count: usize) -> Result<Vec<String>> {
    let add = |number| {
        let (folder, id) = (format!("players/pupil-{number}"), format!("{number:016x}"));
        let player = format!("version = 1\nid = '{id}'\nname = 'Pupil {number}'\n");
        home.write(format!("{folder}/player.toml"), player).map(|()| folder)
    };
    (1..=count).map(add).collect()
}

fn players(home: &Home, times: usize) -> Result<Vec<Step>> {
    let (today, result) =
        (jiff::ZonedDateTime::now().date(), "result = 'won'\nshared = { en = 'a', pt = 'a' }");
    for folder in classmates(home, 30 * times)? {
        let day = format!("version = 1\n[games.minesweeper]\n{result}\n");
        home.write(format!("{folder}/daily/{today}.toml"), day)?;
    }
    Ok(vec![
        come().timed("Come in, among 30 players").or_run("players"),
        press(&[UP], "▸ Daily").said("Daily challenge").timed("A key in the menu"),
        press(&[ENTER], "Pupil 1").said("Minesweeper").timed("Their daily results").or_run("daily"),
    ])
}

fn statistics(home: &Home, times: usize) -> Result<Vec<Step>> {
    history::write_history(&home.own("history/minesweeper"), 1000 * times)?;
    let open = || press(&[ENTER], "Days played");
    // The first opening writes the summary that playing keeps up to date.
    Ok(vec![
        come(),
        choose(MINESWEEPER),
        press(&[DOWN; 5], "▸ Statistics").said("Statistics, 6"),
        open(),
        press(&[ESC], "How to play"),
        open().timed("Statistics of 1,000 games").or_run("history --csv"),
    ])
}

fn list(home: &Home, times: usize, file: &'static str, name: &'static str) -> Result<Vec<Step>> {
    let bytes = inputs::list(file, 1000 * times)?;
    let [before @ .., opening] = open(home, HANGMAN, file, &bytes, "000 entries")?;
    Ok(before.into_iter().chain([opening.timed(name).or_run(format!("words {file}"))]).collect())
}

/// The history is searched for words that are due again.
fn missed_words(home: &Home, times: usize) -> Result<Vec<Step>> {
    write_words(home, home.own("history/hangman"), 1000 * times)?;
    let [before @ .., opening] =
        open(home, HANGMAN, "words.csv", &inputs::list("words.csv", 100)?, "100 entries")?;
    let play = [
        opening.timed("Open a list, after 1,000 words played").or_run("report words.csv"),
        press(&[ENTER], "6 of 6"),
        press(&["z"], "5 of 6").timed("A letter"),
        press(&["x", "y", "w", "q"], "1 of 6"),
        press(&["k"], "NO ATTEMPTS LEFT").timed("The end of a word"),
    ];
    Ok(before.into_iter().chain(play).collect())
}

fn write_words(home: &Home, folder: impl AsRef<Path>, count: usize) -> Result<()> {
    for (page, first) in (1..).zip((0..count).step_by(history::ENTRIES_PER_PAGE)) {
        let games = (first..first + history::ENTRIES_PER_PAGE).map(inputs::solved_word);
        let text = format!("version = 1\n{}", games.collect::<String>());
        home.write(folder.as_ref().join(format!("{page:06}.toml")), text)?;
    }
    Ok(())
}

fn editor(_: &Home, times: usize) -> Result<Vec<Step>> {
    let list = String::from_utf8(inputs::list("words.csv", 1000 * times - 1)?)?;
    Ok(vec![
        come(),
        choose(HANGMAN),
        press(&[ENTER], "Type or paste"),
        press(&[UP, ENTER], "Ctrl+K"),
        Step::new(Action::Paste(list), "999").timed("Paste 1,000 entries in the editor"),
        press(&["x", "y"], "xy").timed("Type there"),
    ])
}

/// Sets homework of so many words, which each pupil but the player has done.
fn set_lesson(home: &Home, words: usize, pupils: &[String]) -> Result<()> {
    let entries: Vec<_> = (0..words).map(inputs::word).collect();
    let list = String::from_utf8(inputs::list("words.csv", words)?)?;
    let lesson = format!(
        "version = 1\nid = 1\ntitle = 'words.csv'\ngame = 'hangman'\nkind = 'hangman'\n\
         pace = 'homework'\nclosed = false\n[list]\nentries = {entries:?}\ntext = '''{list}'''\n"
    );
    home.write("lessons/1.toml", lesson)?;
    home.write("words.csv", list)?;
    let answer = |entry| format!("[[answers]]\nentry = {entry}\nresult = 'won'\nslip = 'Z'\n");
    let answers = format!("version = 1\n{}", (0..words).map(answer).collect::<String>());
    pupils.iter().try_for_each(|it| home.write(format!("{it}/history/lessons/1.toml"), &answers))
}

fn lesson(home: &Home, times: usize) -> Result<Vec<Step>> {
    set_lesson(home, 50 * times, &classmates(home, 30)?)?;
    Ok(vec![
        come(),
        press(&[UP, UP, ENTER], "Open a race"),
        press(&[ENTER], "6 of 6").timed("Begin a lesson of 50 words"),
        press(&["z", "x", "y", "w", "q"], "1 of 6"),
        press(&["k"], "NO ATTEMPTS LEFT").timed("Hand in a word"),
    ])
}

fn teacher(home: &Home, times: usize) -> Result<Vec<Step>> {
    let pupils = classmates(home, 30 * times)?;
    set_lesson(home, 50, &pupils)?;
    pupils
        .iter()
        .try_for_each(|pupil| write_words(home, format!("{pupil}/history/hangman"), 100))?;
    Ok(vec![
        Step::new(Action::Host, "l lesson").timed("Start the server, with 30 pupils in a lesson"),
        press(&["l"], "New lesson"),
        press(&[ENTER], "Word 1:")
            .timed("Their grid, or their report")
            .or_run("report words.csv --by-player"),
        press(&[RIGHT], "Word 2:").timed("A key in the grid"),
    ])
}

fn replay(home: &Home, times: usize) -> Result<Vec<Step>> {
    let bytes = inputs::replay(times, 1.0)?.to_evf();
    let [before @ .., opening] = open(home, MINESWEEPER, "game.evf", &bytes, "Replay")?;
    Ok(before.into_iter().chain([opening.timed("Open the replay of an expert game")]).collect())
}

/// A screen reader is not told of it while the replay plays.
fn review(home: &Home, times: usize) -> Result<Vec<Step>> {
    let bytes = inputs::replay(times, 1.0)?.to_evf();
    let [before @ .., opening] = open(home, MINESWEEPER, "game.evf", &bytes, "needless guess")?;
    let opening =
        opening.timed("The same, until its review").or_run("minesweeper analyse game.evf");
    Ok(before.into_iter().chain([opening]).collect())
}

fn position(home: &Home, times: usize) -> Result<Vec<Step>> {
    let replay = inputs::replay(times, 0.5)?;
    let text = Diagram::of(&replay.board_after(replay.steps().len())).to_string();
    let [before @ .., opening] =
        open(home, MINESWEEPER, "half.mine", text.as_bytes(), "away from")?;
    let opening =
        opening.timed("Solve a half-open expert board").or_run("minesweeper solve half.mine");
    Ok(before.into_iter().chain([opening]).collect())
}

fn gallery(home: &Home, times: usize) -> Result<Vec<Step>> {
    let [small, large] = [10_000, 100_000 * times].map(|it| life_gallery::save(&inputs::soup(it)));
    for number in 0..100 * times {
        let world = if number == 1 { &large } else { &small };
        home.write(home.own(&format!("saves/life/w{number:05}.toml")), world)?;
    }
    Ok(vec![
        come(),
        choose(LIFE),
        press(&[DOWN, ENTER], "1 of ").timed("Open a gallery of 100 worlds").or_run("saves"),
        press(&["w", "0", "0", "0", "0"], "1 of 10 ").said("1 of 10\r").timed("Search it"),
        press(&["1"], "1 of 1 ").said("1 of 1\r"),
        press(&[ENTER], "Population")
            .said("Row ")
            .timed("Open a world of 100,000 cells")
            .or_run("life run w00001 -g 0"),
        press(&["n"], "Generation 1").timed("A step of it").or_run("life run w00001 -g 1"),
    ])
}
