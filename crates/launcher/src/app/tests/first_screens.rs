//! The first screens show what a beginner needs, and no more.

use game::{Key, Lang, UserInput};

use super::Arcade;
use crate::GAMES;
use crate::launch::{Launch, Seeds, Source};

fn in_game(id: &str, lang: Lang) -> Arcade {
    let mut arcade = Arcade::open(GAMES, Seeds::Random, lang, tempfile::tempdir().unwrap().into());
    let game = *GAMES.iter().find(|game| game.about.id == id).unwrap();
    arcade.app.launch_now(Launch { game, source: Source::New }, Vec::new()).unwrap();
    arcade
}

fn next_run(mut arcade: Arcade) -> Arcade {
    arcade.app.end_game();
    Arcade::open(GAMES, Seeds::Random, Lang::En, arcade.home.clone())
}

#[test]
fn the_menu_opens_on_the_game_played_last() {
    let mut arcade = in_game("life", Lang::En);
    arcade.press("Enter Enter");
    let mut arcade = next_run(arcade);
    // Hangman, with a word that ends.
    arcade.shows("▸ Game of Life").press("↑ ↑ Enter Enter Enter abcdefghijklmnopqrstuvwxyz");
    next_run(arcade).shows("▸ Hangman");
}

#[test]
fn a_game_that_ended_and_left_no_save_was_played_too() {
    let mut arcade = in_game("genius", Lang::En);
    let outcome = game::Outcome::new(game::Verdict::Lost, "growing");
    let entry = crate::storage::Entry::new(&outcome, jiff::Timestamp::now(), true, None);
    crate::storage::History::of(&arcade.store, arcade.app.game().unwrap()).add(&entry).unwrap();
    arcade.settle();
    next_run(arcade).shows("▸ Genius");
}

#[test]
fn a_medal_leaves_the_title_on_show() {
    let mut arcade = in_game("life", Lang::En);
    arcade.press("Enter a");
    for cell in ["2,3", "2,4", "3,2", "3,5", "4,3", "4,4"] {
        arcade.press(cell).press("Enter");
    }
    let screen = arcade.press("Esc nn").screen();
    let title = screen.lines().next().unwrap();
    assert!(title.starts_with(" GAME OF LIFE  ·  "), "{screen}");
    assert!(title.ends_with("★ Medal: Standing still"), "{screen}");
}

/// Whoever does everything right from the first game on wins them one by one.
#[test]
fn no_two_medals_of_a_word_game_take_the_same_number_of_words() {
    for game in GAMES.iter().filter(|game| game.about.letters_are_moves) {
        let goals: std::collections::HashSet<_> =
            game.about.medals.iter().map(|it| it.goal).collect();
        assert_eq!(goals.len(), game.about.medals.len(), "{}", game.about.id);
    }
}

#[test]
fn a_dialog_does_not_offer_to_save_what_is_behind_it() {
    let mut arcade = in_game("life", Lang::En);
    arcade.resize(160, 40);
    for dialog in ["Tab", "w", "Y", "p", "i", "b"] {
        arcade.press("Enter").shows("Ctrl+S save");
        if arcade.screen().contains("Population 0") {
            arcade.press("Enter");
        }
        let footer = arcade.press(dialog).screen().lines().last().unwrap().to_owned();
        assert!(!footer.contains("Ctrl+S"), "{dialog}: {footer}");
        arcade.press("Esc");
    }
}

#[test]
fn in_the_list_editor_the_key_that_saves_keeps_the_list() {
    let screens = [Key::Ctrl('s'), Key::Ctrl('k')].map(|key| {
        let mut arcade = in_game("hangman", Lang::En);
        arcade.press("End Enter sun").input(UserInput::Key(key));
        arcade.shows("keep and play").screen()
    });
    assert_eq!(screens[0], screens[1]);
}

#[test]
fn the_keys_screen_names_each_action_whole_and_shows_no_id() {
    let mut arcade = in_game("minesweeper", Lang::Pt);
    let screen = arcade.press("Esc ↓ ↓ Enter End ↑ ↑ Enter").shows("Mover para cima").screen();
    assert!(!screen.contains('…') && !screen.contains("new-game"), "{screen}");
}

#[test]
fn the_settings_have_only_the_rows_that_apply() {
    let mut arcade = in_game("minesweeper", Lang::En);
    let rows =
        |arcade: &mut Arcade| ["First click", "Custom rows"].map(|it| arcade.screen().contains(it));
    assert_eq!(rows(arcade.press("Esc ↓ ↓ Enter")), [false, false]);
    assert_eq!(rows(arcade.press("→ → → → →")), [true, false]);
    assert_eq!(rows(arcade.press("→")), [false, true]);
}

#[test]
fn the_expert_level_says_so_in_its_title() {
    let mut arcade = in_game("minesweeper", Lang::En);
    arcade.press("Esc ↓ ↓ Enter → → → → → Esc Esc").shows("MINESWEEPER  ·  Classic expert");
}

#[test]
fn help_starts_with_the_keys_of_a_menu_that_shares_a_key_with_the_game() {
    in_game("hangman", Lang::En).press("F1").shows("Right now");
}

#[test]
fn help_starts_with_the_keys_of_a_puzzle_that_has_its_own() {
    let mut arcade = in_game("life", Lang::En);
    let in_a_world = arcade.press("Enter Enter F1").shows("Running").screen();
    assert!(!in_a_world.contains("Right now"), "{in_a_world}");
    let (game, source) = (arcade.app.game().unwrap(), Source::Daily(None));
    arcade.app.launch_now(Launch { game, source }, Vec::new()).unwrap();
    arcade.press("F1").shows("Right now").shows("ive up");
}
