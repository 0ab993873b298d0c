//! Any save is refused, or can be drawn, played and saved again. The saves in
//! `tests/cases/version-1` make a good corpus.

#![no_main]

use game::testing::Setup;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(file) = text.parse::<toml::Table>() else { return };
    let is_named = |id: &str| file.get("game").and_then(toml::Value::as_str) == Some(id);
    let Some(game) = launcher::GAMES.iter().find(|game| is_named(game.about.id)) else { return };
    let Some(state) = file.get("state").and_then(toml::Value::as_table) else { return };
    if let Ok(mut player) = Setup::of(*game).resume(&state.to_string()) {
        player.screen();
        player.type_text("a\nl\ne").wait(std::time::Duration::from_millis(200)).screen();
        player.save();
    }
});
