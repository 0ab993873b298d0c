//! The launcher's screens, driven by keys without a terminal.

use std::sync::mpsc::{self, Receiver};

use game::testing::{Monkey, Move, screen_text};
use game::{Gesture, Lang};
use ratatui::layout::Position;

use super::*;
use crate::GAMES;
use crate::seeds::Seeds;
use crate::settings::{LANG, Settings, System};
use crate::storage::Store;

struct Arcade {
    app: App,
    events: Receiver<Event>,
    _home: tempfile::TempDir,
}

impl Arcade {
    fn new(lang: Lang) -> Self {
        let (home, (sender, events)) = (tempfile::tempdir().unwrap(), mpsc::channel());
        let mut settings = Settings::new(GAMES, System::default());
        settings.set(None, LANG, lang.pick("en", "pt")).unwrap();
        let parts = (Store::at(home.path()), settings, Seeds::Chosen(1));
        let app = App::new(Shell::new(GAMES, parts, Size::new(80, 24), sender));
        Self { app, events, _home: home }
    }

    fn input(&mut self, input: UserInput) {
        self.app.handle(Event::User(input, Instant::now()));
        self.app.shell.writer.flush();
        while let Ok(event) = self.events.try_recv() {
            self.app.handle(event);
        }
    }

    /// Presses keys, named as in the footer and set apart by spaces.
    fn press(&mut self, names: &str) -> &mut Self {
        use Key::{Ctrl, Down, End, Enter, Esc, F, Right, Up};
        let special = [Up, Down, Right, End, Enter, Esc, F(1), F(2), Ctrl('s'), Key::SPACE];
        for name in names.split_whitespace() {
            match special.iter().find(|key| key.name(Lang::En) == name) {
                Some(key) => self.input(UserInput::Key(*key)),
                None => name.chars().for_each(|c| self.input(UserInput::Key(Key::Char(c)))),
            }
        }
        self
    }

    fn buffer(&mut self) -> Buffer {
        let mut buf = Buffer::empty(Rect::from((Position::ORIGIN, self.app.shell.window)));
        self.app.draw(&mut buf);
        buf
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
    arcade.press("Enter Enter").app.resize(Size::new(28, 5));
    assert!(arcade.screen().contains("too small"), "{}", arcade.screen());
    assert!(arcade.screen().contains("28×5"));
    arcade.press("Space").app.resize(Size::new(80, 24));
    assert!(arcade.app.shell.session.unwrap().playing.save().is_none(), "the key was played");
}

#[test]
fn a_paused_game_and_a_menu_set_no_deadline() {
    let mut arcade = Arcade::new(Lang::En);
    assert_eq!(arcade.app.shell.deadline(), None);
    arcade.press("Enter Enter Space").app.shell.frame_shown(Instant::now());
    assert!(arcade.app.shell.deadline().is_some(), "the clock runs");
    arcade.press("Esc").app.wake(Instant::now() + std::time::Duration::from_secs(5));
    assert_eq!(arcade.press("↓").app.shell.deadline(), None);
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
    let names = |arcade: &Arcade| {
        let saves = arcade.app.shell.store.saved_games(GAMES[0].about.id).0;
        saves.into_iter().map(|save| save.name).collect::<Vec<_>>()
    };
    assert_eq!(names(&arcade), ["../1", ".."]);
    assert_eq!(names(arcade.press("d → Enter")), ["../1"]);
}

#[test]
fn no_input_at_any_size_panics() {
    for (seed, game) in (0..).zip(GAMES) {
        let (mut arcade, mut monkey) =
            (Arcade::new(Lang::ALL[seed as usize % 2]), Monkey::new(seed));
        arcade.press("F2").app.shell.launch(Launch { game: *game, source: Source::New });
        for _ in 0..600 {
            let App { screens, shell, .. } = &arcade.app;
            let top = screens.last().unwrap();
            let (hints, area) = (top.hints(shell), arcade.app.shell.area());
            // The file picker reaches real files, and the general settings real loudspeakers.
            let on_page = top.layer() == Layer::Page && screens.len() > 1;
            let is_outside = on_page && (top.is_typing(shell) || top.game().is_none());
            match monkey.next(&hints, area) {
                Move::Resize(size) => {
                    arcade.app.resize(size);
                    arcade.buffer();
                    arcade
                        .app
                        .resize(Size::new(size.width.clamp(60, 120), size.height.clamp(20, 40)));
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
            let frame = arcade.buffer();
            assert!(frame.content.iter().any(|cell| cell.symbol() != " "), "the screen is blank");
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
    ] {
        let mut arcade = Arcade::new(Lang::Pt);
        arcade.press(keys);
        let widths = [0, 1, 2, 35, 36, 50, 56, 57, 79, 80, 158];
        let sizes = widths.into_iter().flat_map(|w| [0, 1, 2, 10, 14, 17, 18, 23].map(|h| (w, h)));
        for (width, height) in sizes.chain([(500, 200)]) {
            arcade.app.resize(Size::new(width, height));
            let screen = arcade.screen();
            assert!(
                width < 36 || height < 10 || screen.contains("F1") != screen.contains("pequena")
            );
        }
    }
}
