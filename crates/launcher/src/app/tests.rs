//! The launcher's screens, driven by keys without a terminal.

mod first_screens;
mod results;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use game::UserInput;
use game::host::Cartridge;
use game::testing::{Monkey, Move, screen_text};
use game::{Game, Gesture, Key, Lang, Outcome, Verdict};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use tempfile::TempDir;

use super::{App, Event, Request};
use crate::GAMES;
use crate::launch::Seeds;
use crate::launch::{Launch, Source};
use crate::profile::Profile;
use crate::profile::settings::{LANG, REDUCED_MOTION, Settings, System};
use crate::screens::Layer;
use crate::storage::calendar;
use crate::storage::{Entry, History, Player, Saves, Store};

struct Arcade {
    app: App,
    events: Receiver<Event>,
    window: Size,
    store: Store,
    home: Arc<TempDir>,
}

impl Arcade {
    fn new(lang: Lang) -> Self {
        Self::open(GAMES, Seeds::From(1), lang, tempfile::tempdir().unwrap().into())
    }

    fn open(games: &'static [Cartridge], seeds: Seeds, lang: Lang, home: Arc<TempDir>) -> Self {
        let (sender, events) = mpsc::channel();
        let (mut settings, store) =
            (Settings::new(games, System::default()), Store::within(home.path()));
        settings.set_by_flag(None, LANG, lang.pick("en", "pt")).unwrap();
        settings.set_by_flag(None, REDUCED_MOTION, "on").unwrap();
        let profile = Profile { games, player: Player::default(), store: store.clone(), settings };
        let window = Size::new(80, 24);
        let app = App::new(
            profile,
            seeds,
            super::Capabilities::local(),
            window,
            &super::Mailbox::new(move |it| _ = sender.send(it)),
        );
        let mut arcade = Self { app, events, window, store, home };
        arcade.settle();
        arcade
    }

    fn input(&mut self, input: UserInput) {
        self.app.handle(Event::Input(input, Instant::now()));
        self.settle();
    }

    /// Lets the other threads finish, and takes what they send.
    fn settle(&mut self) {
        self.app.wake(Instant::now());
        self.app.flush();
        while let Some(event) = if self.app.is_waiting() {
            self.events.recv().ok()
        } else {
            self.events.try_recv().ok()
        } {
            self.app.handle(event);
        }
    }

    fn resize(&mut self, width: u16, height: u16) {
        self.window = Size::new(width, height);
        self.app.resize(self.window, game::Device { has_speech: true, ..game::Device::default() });
    }

    fn saves(&self) -> Vec<String> {
        Saves::of(&self.store, GAMES[0]).list().0.into_iter().map(|save| save.name).collect()
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().contains(text), "no {text:?} in\n{}", self.screen());
        self
    }

    /// Presses keys, named as in the footer and set apart by spaces.
    fn press(&mut self, names: &str) -> &mut Self {
        use Key::{Ctrl, Delete, Down, End, Enter, Esc, F, Right, Tab, Up};
        let special = [Up, Down, Right, End, Enter, Esc, Tab, Delete, Ctrl('s'), Key::SPACE];
        let special: Vec<_> = special.into_iter().chain((1..=5).map(F)).collect();
        for name in names.split_whitespace() {
            match special.iter().find(|key| key.name(Lang::En) == name) {
                Some(key) => self.input(UserInput::Key(*key)),
                None => name.chars().for_each(|c| self.input(UserInput::Key(Key::Char(c)))),
            }
        }
        self
    }

    fn buffer(&mut self) -> Buffer {
        let mut buf = Buffer::empty(Rect::from((Position::ORIGIN, self.window)));
        self.app.draw(&mut buf);
        buf
    }

    /// What a screen reader is told when it asks for the whole screen.
    fn reading(&mut self) -> Vec<String> {
        self.input(UserInput::Key(Key::F(6)));
        self.app.draw(&mut Buffer::empty(Rect::from((Position::ORIGIN, self.window)))).speech
    }

    fn screen(&mut self) -> String {
        screen_text(&self.buffer())
    }
}

#[test]
fn screens_in_both_languages() {
    let screens = [
        ("menu", ""),
        ("help", "F1"),
        ("game_menu", "Enter"),
        ("game_settings", "Enter ↓ ↓ ↓ Enter"),
        ("records", "Enter ↓ ↓ ↓ ↓ Enter"),
        ("no_saves", "Enter ↓ Enter"),
        ("pause", "Enter Enter Space Esc"),
        ("save_as", "Enter Enter Space Ctrl+S João"),
        ("players", "p Enter Ana Enter p"),
        ("keys", "End ↑ Enter End ↑ ↑ Enter"),
        ("medals", "Enter End ↑ ↑ Enter"),
        ("replace", "Enter Enter Space Ctrl+S João Enter Ctrl+S Enter"),
    ];
    for (name, keys) in screens {
        let both = Lang::ALL.map(|lang| Arcade::new(lang).press(keys).screen());
        insta::assert_snapshot!(name, both.join("\n"));
    }
}

#[test]
fn a_small_window_says_what_it_needs_and_takes_no_keys() {
    let mut arcade = Arcade::new(Lang::En);
    arcade.press("Enter Enter").resize(28, 5);
    assert!(arcade.screen().contains("too small"), "{}", arcade.screen());
    assert!(arcade.screen().contains("28×5"));
    arcade.press("Space").resize(80, 24);
    assert!(!arcade.screen().contains("Ctrl+S"), "the key was played");
}

#[test]
fn a_paused_game_and_a_menu_set_no_deadline() {
    let mut arcade = Arcade::new(Lang::En);
    assert_eq!(arcade.app.deadline(), None);
    arcade.press("Enter Enter Space").buffer();
    arcade.app.frame_shown(Instant::now());
    assert!(arcade.app.deadline().is_some(), "the clock runs");
    arcade.press("Esc").app.wake(Instant::now() + Duration::from_secs(5));
    assert_eq!(arcade.press("↓").app.deadline(), None);
}

#[test]
fn a_game_hears_of_its_settings_when_their_screen_has_closed() {
    let mut arcade = Arcade::new(Lang::En);
    assert!(arcade.press("Enter Enter Esc ↓ ↓ Enter → →").screen().contains("Restore defaults"));
    assert!(arcade.press("Esc Esc").screen().starts_with(" MINESWEEPER  ·  Advanced"));
}

#[test]
fn the_footers_keys_are_buttons() {
    let mut arcade = Arcade::new(Lang::En);
    let mut click = |x| {
        arcade.buffer();
        let (gesture, at) = (Gesture::Press(game::Button::Left), Position::new(x, 23));
        arcade.input(UserInput::Pointer(game::Pointer { gesture, at }));
        arcade.screen()
    };
    assert!(click(2).contains("▸ Hangman"), "the down arrow");
    assert!(click(5).contains("▸ Hangman"), "the arrows' label");
    assert!(click(19).contains("▸ New game"), "Enter's label");
}

#[test]
fn saves_are_renamed_and_deleted_after_asking() {
    let mut arcade = Arcade::new(Lang::En);
    arcade.press("Enter Enter Space Ctrl+S .. Enter Ctrl+S CON Enter Esc End ↑ Enter");
    arcade.press("Enter ↓ ↓ Enter r .. Enter");
    assert!(arcade.screen().contains("Another save has that name"), "{}", arcade.screen());
    arcade.press("/1 Enter ↓ d Enter");
    assert_eq!(arcade.saves(), ["../1", ".."]);
    assert_eq!(arcade.press("d → Enter").saves(), ["../1"]);
}

#[test]
fn keys_typed_while_the_disk_is_read_reach_the_screen_that_it_is_read_for() {
    let mut arcade = Arcade::new(Lang::En);
    let keys = [Key::Enter, Key::Enter, Key::SPACE, Key::Ctrl('s'), Key::Char('x'), Key::Enter];
    for key in keys.into_iter().chain([Key::Ctrl('c')]) {
        arcade.app.handle(Event::Input(UserInput::Key(key), Instant::now()));
    }
    assert_eq!(arcade.app.requests, [], "Ctrl+C waits its turn");
    arcade.settle();
    arcade.app.flush();
    assert_eq!((arcade.saves(), &arcade.app.requests), (vec!["x".into()], &vec![Request::Exit]));
}

#[test]
fn a_waiting_game_is_offered_and_the_last_five_are_kept() {
    let mut arcade = Arcade::new(Lang::En);
    let board = |arcade: &mut Arcade| arcade.screen().lines().skip(4).take(14).collect::<String>();
    let begun = board(arcade.press("Enter Enter Space"));
    let title = arcade.press("Esc ↓ Enter").screen().lines().next().unwrap().to_owned();
    assert!(title.contains("MINESWEEPER") && title.contains("F3 last game"), "{title}");
    assert_eq!(board(arcade.press("→").shows("F3 last game").press("F3")), begun);
    assert_eq!(arcade.saves(), [""; 0]);

    for kept in [1, 2, 3, 4, 5, 5] {
        assert_eq!(arcade.press("Esc ↓ Enter Space").saves().len(), kept);
    }
    let history = History::of(&arcade.store, GAMES[0]).entries().0;
    assert_eq!(history.iter().map(|entry| entry.result).collect::<Vec<_>>(), [Verdict::Abandoned]);

    // Games that are given up one after another do not push out those that were set aside.
    let set_aside = arcade.saves();
    assert_eq!(arcade.press("n Space n Space n Space").saves(), set_aside);
}

#[test]
fn a_game_with_real_play_in_it_is_never_pruned() {
    let mut arcade = Arcade::new(Lang::En);
    arcade.press("Enter Enter Space → f ↓ f Esc ↓ Enter Space");
    let played = arcade.saves();
    for _ in 0..7 {
        arcade.press("Esc ↓ Enter Space");
    }
    let kept = Saves::of(&arcade.store, GAMES[0]).list().0;
    assert_eq!((kept.len(), &kept[5].name, kept[5].header.inputs), (6, &played[0], Some(5)));
}

#[test]
fn one_key_passes_the_turn_and_each_player_has_their_own_game() {
    let mut arcade = Arcade::new(Lang::En);
    arcade.press("Enter Enter Space Esc End ↑ Enter").shows("● continue");
    arcade.press("Tab Enter Ana Enter").shows("Playing: Ana");
    assert!(!arcade.screen().contains("● continue"));
    arcade.press("p n ANA Enter Tab").shows("Playing: Guest").shows("● continue");
    arcade.press("Tab Enter Enter Space Esc End ↑ Enter p r Bia Enter Esc");
    arcade.shows("Playing: Bia").shows("● continue");
    arcade.press("p r guest Enter").shows("Another player has that name").press("Esc d Enter");
    assert!(arcade.home.path().join("home/players/ana").exists(), "Enter alone cancels");
    arcade.press("d y Esc").shows("Playing: Guest");
    assert!(arcade.home.path().join("home/players/ana.removed-1/saves/minesweeper.toml").exists());
}

#[test]
fn a_key_is_rebound_by_pressing_it_and_restored() {
    let mut arcade = Arcade::new(Lang::En);
    let stored = |arcade: &Arcade| std::fs::read_to_string(arcade.store.settings_path()).unwrap();
    arcade.press("End ↑ Enter End ↑ ↑ Enter ↓ Enter F2").shows("F2 is already the key for");
    arcade.press("h").shows("letters are kept").press("F5").shows("F5 help");
    assert_eq!(stored(&arcade), "[keys.arcade]\nhelp = \"f5\"\n");
    assert!(!arcade.press("F1").screen().contains("How to play"));
    arcade.press("F5").shows("How to play").press("Esc End Enter y").shows("F1 help");
    assert_eq!(stored(&arcade), "");
}

#[test]
fn the_days_results_are_copied() {
    let mut arcade = Arcade::new(Lang::En);
    arcade.press("↑ Enter Enter").shows("Daily challenge").press("Esc End ↑ Enter").shows("begun");
    let copied = &arcade.press("c").app.requests;
    assert!(matches!(&copied[..], [Request::Copy(text)] if text.contains("\n… Minesweeper\n")));
}

/// Thirty games over as many days, which get quicker.
fn add_history(store: &Store) {
    let figure = minesweeper::Minesweeper::ABOUT.figures[0].id;
    for number in 0..30 {
        let verdict = if number % 4 == 3 { Verdict::Lost } else { Verdict::Won };
        let level = if number % 10 == 0 { "advanced" } else { "beginner" };
        let outcome = Outcome::new(verdict, level)
            .figure(figure, 60_000 - number * 1100 + number % 3 * 9000)
            .figure("3bv", 50);
        let mut entry = Entry::new(&outcome, jiff::Timestamp::now(), number != 25, None);
        entry.day = calendar::today().saturating_sub(jiff::Span::new().days(30 - number));
        History::of(store, GAMES[0]).add(&entry).unwrap();
    }
}

#[test]
fn the_statistics_are_pictures() {
    let mut arcade = Arcade::new(Lang::En);
    add_history(&arcade.store);
    let screen = arcade.press("Enter End ↑ ↑ ↑ Enter").shows("Days played").shows("74%").screen();
    // The calendar below moves with the date.
    insta::assert_snapshot!(screen.lines().take(13).collect::<Vec<_>>().join("\n"));
    assert_eq!(screen.matches('▪').count(), 30);
    arcade.press("↓").shows("3BV/s, last games").shows("Best 1.49");
    arcade.press("↓").shows("No game at this level has this figure.");
    arcade.press("↓").shows("Wins in the last 100").shows("20 of the last 27");
    arcade.press("→").shows("Played 3   Won 3");
}

#[test]
fn no_input_at_any_size_panics() {
    for (seed, game) in (0..).zip(GAMES) {
        let (mut arcade, mut monkey) =
            (Arcade::new(Lang::ALL[seed as usize % 2]), Monkey::new(seed));
        arcade
            .press("F2")
            .app
            .launch_now(Launch { game: *game, source: Source::New }, Vec::new())
            .unwrap();
        arcade.resize(80, 24);
        for _ in 0..600 {
            let (top, view) = arcade.app.top_screen();
            let (hints, area) = (top.hints(&view), view.area);
            // The file picker reaches real files, and the general settings real loudspeakers.
            let is_menu =
                top.subtitle(&view).is_some_and(|title| title.get(Lang::En) == "Pick a game");
            let on_page = top.layer() == Layer::Page && !is_menu;
            let is_outside = on_page && (top.is_typing(&view) || top.game().is_none());
            match monkey.next(&hints, area) {
                Move::Resize(size) => {
                    arcade.resize(size.width, size.height);
                    arcade.buffer();
                    arcade.resize(size.width.clamp(60, 120), size.height.clamp(20, 40));
                }
                _ if is_outside => arcade.input(UserInput::Key(Key::Esc)),
                Move::Key(key) => arcade.input(UserInput::Key(key)),
                Move::Pointer(pointer) if pointer.gesture != Gesture::ScrollUp => {
                    arcade.input(UserInput::Pointer(pointer));
                }
                Move::Paste(text) => arcade.input(UserInput::Paste(text.to_owned())),
                Move::Pointer(_) => arcade.input(UserInput::Key(Key::F(1))),
                Move::Wait(_) | Move::Pause => arcade.input(UserInput::Key(Key::Esc)),
            }
            arcade.app.requests.clear();
            let frame = arcade.buffer();
            assert!(frame.content.iter().any(|cell| cell.symbol() != " "), "the screen is blank");
            assert!(!arcade.reading().is_empty(), "nothing is said of\n{}", arcade.screen());
        }
    }
}

#[test]
fn every_screen_is_drawn_at_every_small_size() {
    for keys in [
        "",
        "Enter",
        "F1",
        "Enter ↓ Enter",
        "Enter ↓ ↓ Enter",
        "Enter ↓ ↓ ↓ Enter",
        "Enter ↓ ↓ ↓ ↓ Enter",
        "Enter Enter Space Ctrl+S",
        "↑",
        "↑ Enter",
        "p",
        "Enter End ↑ ↑ Enter",
        "Enter End ↑ ↑ ↑ Enter",
        "End ↑ Enter End ↑ ↑ Enter",
    ] {
        let mut arcade = Arcade::new(Lang::Pt);
        add_history(&arcade.store);
        arcade.press(keys);
        let widths = [0, 1, 2, 35, 36, 50, 56, 57, 70, 79, 80, 158];
        let sizes = widths.into_iter().flat_map(|w| [0, 1, 2, 10, 14, 17, 18, 23].map(|h| (w, h)));
        for (width, height) in sizes.chain([(500, 200)]) {
            arcade.resize(width, height);
            let screen = arcade.screen();
            assert!(
                width < 36 || height < 10 || screen.contains("F1") != screen.contains("pequena")
            );
        }
    }
}
