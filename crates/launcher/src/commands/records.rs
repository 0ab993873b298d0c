//! `arcade GAME --records`

use std::io::Write;

use game::command::Failure;
use game::host::Cartridge;
use game::typography::{fit, printable, width};
use game::{Message, RecordTable, tr};

use super::builtin::Invocation;
use crate::format;
use crate::storage::RecordsFile;

/// Prints the table that the settings select, or all of the game's if they select none.
pub(crate) fn print_records(
    game: Cartridge,
    call: &Invocation,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    call.note_backlog();
    let (lang, records) = (call.lang(), RecordsFile::of(&call.profile.store, game).read()?);
    let selected = (game.record_table)(&call.profile.settings.of(game.about));
    let is_shown = |table: &&RecordTable| selected.is_none_or(|id| id == table.id);
    let tables = game.about.records.iter().filter(is_shown);
    for (index, table) in tables.enumerate() {
        writeln!(out, "{}{}", if index == 0 { "" } else { "\n" }, table.title.get(lang))?;
        let rows = records.rows(table);
        if rows.is_empty() {
            writeln!(out, "  {}", format::NO_RECORDS.get(lang))?;
        }
        let name_width = rows.iter().map(|row| width(&printable(&row.name))).max().unwrap_or(0);
        for (place, row) in (1..).zip(rows) {
            let name = fit(&printable(&row.name), name_width);
            let (result, date) =
                (format::result(row.value, table.unit, lang), format::date(row.date, lang));
            writeln!(out, "{place:>3}. {name}  {result:>10}  {date}")?;
            if let Some(details) = (game.details)(&row.figures) {
                details
                    .full
                    .get(lang)
                    .lines()
                    .try_for_each(|line| writeln!(out, "       {line}"))?;
            }
        }
    }
    let has_rows = |table: &&RecordTable| !records.rows(table).is_empty();
    let filled: Vec<_> = game.about.records.iter().filter(has_rows).collect();
    if !filled.is_empty() && !filled.iter().any(is_shown) {
        call.warn(&Message::build(|lang| {
            let titles: Vec<_> = filled.iter().map(|table| table.title.get(lang)).collect();
            let titles = titles.join("; ");
            tr!(
                lang,
                "other tables have records, and the game's flags choose them: {titles}",
                "outras tabelas têm recordes, e as opções do jogo as escolhem: {titles}"
            )
        }));
    }
    Ok(())
}
