use game::testing::Setup;
use game::{Game, Key, Lang};
use life::Life;

use crate::{notice, shows};

#[test]
fn every_action_with_a_key_has_a_name() {
    let bindings = Life::KEYS.iter().flat_map(|group| group.bindings);
    let hints = bindings.filter(|binding| binding.action().is_some()).map(game::Binding::hint);
    let nameless = hints.filter(|hint| hint.name.is_none() && !hint.keys.is_empty());
    assert_eq!(nameless.map(|hint| hint.label.get(Lang::En)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_players_keys_work_and_are_the_ones_named() {
    let keys = [("step", '.'), ("toggle-cell", '1'), ("patterns", '2'), ("left", '3')];
    let bind = |setup: Setup, (action, key): (&str, char)| setup.bind(action, Key::Char(key));
    let mut player = keys.into_iter().fold(Setup::new::<Life>(), bind).start();
    shows(player.type_text("\n "), "Draw with 1, or click");
    assert_eq!(notice(&player), "Nothing is alive: draw with 1, or press 2");
    shows(player.type_text("13131n."), "Generation 1   Population 3");
    shows(player.type_text("\t."), "▸ Next generation");
    shows(player.type_text("\n"), "Generation 2 ");
}
