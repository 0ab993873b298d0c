//! What holds for every registered game.

mod support;

use driver::keys::CTRL_C;
use launcher::GAMES;
use support::Home;

#[test]
fn each_passes_the_generic_checks() {
    std::thread::scope(|scope| {
        for game in GAMES {
            scope.spawn(|| game::testing::check(*game));
        }
    });
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn each_starts_from_its_subcommand_and_leaves_nothing_if_untouched() {
    let home = Home::new();
    for game in GAMES {
        let title = game.about.title.get(game::Lang::En).to_uppercase();
        assert_eq!(home.play(&[game.about.id]).wait_for(&title).send(CTRL_C).exit_status(), 0);
    }
    assert_eq!(home.run(&["saves"]).out, "");
}

#[test]
fn each_explains_its_rules_and_flags_in_both_languages() {
    let home = Home::new();
    for (game, (code, lang)) in GAMES.iter().flat_map(|game| {
        ["en", "pt"].into_iter().zip(game::Lang::ALL).map(move |lang| (game, lang))
    }) {
        let help = home.run(&[game.about.id, "-h", "--lang", code]).out;
        let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(
            words(&help)
                .contains(&words(&game.default_keys().spell(game.about.rules.get(lang), lang))),
            "{help}"
        );
        assert!(help.contains(lang.pick("Usage:", "Uso:")));
        for setting in game.about.settings {
            assert!(help.contains(&format!("--{}", setting.id)), "{help}");
        }
    }
}
