//! `cargo xtask docs`: the tables of keys, settings and flags, from their declarations.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::Result;
use game::host::{Cartridge, HintGroup};
use game::{Better, Keymap, Lang, Setting, Text};
use launcher::{GAMES, GENERAL_SETTINGS, GLOBAL_KEYS};

use crate::project;

const LANG: Lang = Lang::En;
const GENERATED: &str = "<!-- Written by `cargo xtask docs` from the declarations in the code. -->";

pub(crate) fn run() -> Result<()> {
    std::fs::create_dir_all(folder())?;
    for (path, page) in pages()? {
        std::fs::write(path, page)?;
    }
    Ok(())
}

fn folder() -> PathBuf {
    project::root().join("docs/reference")
}

fn pages() -> Result<Vec<(PathBuf, String)>> {
    let mut arcade = launcher::command(GAMES, LANG);
    arcade.build();
    let mut pages = vec![(folder().join("arcade.md"), general_page(&arcade)?)];
    for (game, command) in GAMES.iter().zip(arcade.get_subcommands()) {
        pages.push((folder().join(format!("{}.md", game.about.id)), game_page(*game, command)?));
    }
    Ok(pages)
}

fn general_page(arcade: &clap::Command) -> Result<String> {
    let mut page =
        format!("{GENERATED}\n\n# Keys, settings and commands of the arcade\n\n## Keys\n");
    let keymap = Keymap::of(GLOBAL_KEYS.iter().copied());
    let group = HintGroup { title: Text::same("In every game"), hints: GLOBAL_KEYS.to_vec() };
    keys(&mut page, "arcade", &[group], &keymap)?;
    settings(&mut page, GENERAL_SETTINGS, "at the top of", &keymap)?;
    writeln!(page, "\n## Command line")?;
    flags(&mut page, arcade, GENERAL_SETTINGS)?;
    let is_game = |name: &str| GAMES.iter().any(|game| game.about.id == name);
    for command in arcade.get_subcommands().filter(|command| !is_game(command.get_name())) {
        command_with_subcommands(&mut page, command, &[])?;
    }
    writeln!(page, "\n## Games\n")?;
    for about in GAMES.iter().map(|game| game.about) {
        writeln!(page, "- [{}]({}.md): `arcade {1}`", about.title.get(LANG), about.id)?;
    }
    Ok(page)
}

fn game_page(game: Cartridge, command: &clap::Command) -> Result<String> {
    let about = game.about;
    let mut page =
        format!("{GENERATED}\n\n# {}: keys, settings and flags\n\n", about.title.get(LANG));
    writeln!(page, "The [general ones](arcade.md) work here too.\n\n## Keys")?;
    let keymap = game.default_keys();
    keys(&mut page, about.id, &(game.keys)(), &keymap)?;
    settings(&mut page, about.settings, &format!("under `[{}]` in", about.id), &keymap)?;
    if !about.records.is_empty() {
        writeln!(page, "\n## Record tables\n\n| Table | Key | Better |\n|---|---|---|")?;
    }
    for table in about.records {
        let better = if table.better == Better::Lower { "lower" } else { "higher" };
        row(&mut page, &[table.title.get(LANG), &format!("`{}`", table.id), better])?;
    }
    if !about.medals.is_empty() {
        writeln!(page, "\n## Medals\n\n| Medal | Task | Count |\n|---|---|--:|")?;
    }
    for medal in about.medals {
        row(&mut page, &[medal.title.get(LANG), medal.task.get(LANG), &medal.goal.to_string()])?;
    }
    writeln!(page, "\n## Command line")?;
    command_with_subcommands(&mut page, command, about.settings)?;
    Ok(page)
}

fn keys(page: &mut String, table: &str, groups: &[HintGroup], keymap: &Keymap) -> Result<()> {
    writeln!(
        page,
        "\nAn action with a name can be [given other keys](../details/players.md#keys), under `[keys.{table}]` \
         in `settings.toml`."
    )?;
    for group in groups {
        writeln!(page, "\n| {} | | Name |\n|---|---|---|", group.title.get(LANG))?;
        let alike = group.hints.chunk_by(|a, b| a.description == b.description);
        for ((keys, description), hints) in group.rows(LANG).zip(alike) {
            let names: Vec<_> =
                hints.iter().filter_map(|hint| Some(format!("`{}`", hint.name?))).collect();
            let keys = keys.split_terminator("  ").map(|key| format!("`{key}`"));
            row(
                page,
                &[
                    &keys.collect::<Vec<_>>().join(" "),
                    &keymap.spell(description, LANG),
                    &names.join(" "),
                ],
            )?;
        }
    }
    Ok(())
}

fn settings(page: &mut String, settings: &[Setting], place: &str, keymap: &Keymap) -> Result<()> {
    writeln!(
        page,
        "\n## Settings\n\nEach is a flag, and without its dashes a key {place} `settings.toml`."
    )?;
    writeln!(page, "\n| Flag | Values | Default | Meaning |\n|---|---|---|---|")?;
    for setting in settings {
        let short = setting.short.map(|short| format!("`-{short}`, ")).unwrap_or_default();
        let sticky = if setting.sticky { " The flag is remembered." } else { "" };
        let flag = format!("{short}`--{}`", setting.id);
        let meaning = format!("{}{sticky}", keymap.spell(setting.help.get(LANG), LANG));
        row(
            page,
            &[&flag, &setting.valid_values(LANG), &setting.default_value().to_string(), &meaning],
        )?;
    }
    Ok(())
}

fn command_with_subcommands(
    page: &mut String,
    command: &clap::Command,
    settings: &[Setting],
) -> Result<()> {
    flags(page, command, settings)?;
    command.get_subcommands().try_for_each(|subcommand| flags(page, subcommand, &[]))
}

/// A command's usage, and its arguments other than `settings` and those that it inherits.
fn flags(page: &mut String, command: &clap::Command, settings: &[Setting]) -> Result<()> {
    let usage = command.clone().render_usage().to_string();
    let usage = usage.trim_start_matches("Usage: ").lines().next().unwrap_or_default();
    let about = command.get_about().map(ToString::to_string).unwrap_or_default();
    writeln!(page, "\n### `{usage}`\n\n{}.", about.trim_end_matches('.'))?;
    let is_listed = |arg: &&clap::Arg| {
        let inherited = arg.is_global_set() && command.get_name() != "arcade";
        !inherited
            && !arg.is_hide_set()
            && settings.iter().all(|setting| arg.get_id() != setting.id)
    };
    for (index, arg) in command.get_arguments().filter(is_listed).enumerate() {
        if index == 0 {
            writeln!(page, "\n| Argument | Meaning |\n|---|---|")?;
        }
        let short = arg.get_short().map(|short| format!("`-{short}`, ")).unwrap_or_default();
        let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
        row(page, &[&format!("{short}`{arg}`"), &help])?;
    }
    Ok(())
}

fn row(page: &mut String, cells: &[&str]) -> Result<()> {
    let cells: Vec<_> = cells.iter().map(|cell| cell.replace('|', "\\|")).collect();
    Ok(writeln!(page, "| {} |", cells.join(" | "))?)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_reference_is_up_to_date() {
        let pages = super::pages().unwrap();
        assert_eq!(std::fs::read_dir(super::folder()).unwrap().count(), pages.len());
        for (path, page) in pages {
            let stored = std::fs::read_to_string(&path).unwrap_or_default().replace("\r\n", "\n");
            assert!(stored == page, "{} is stale: run `cargo xtask docs`", path.display());
        }
    }
}
