//! Asking whose a new record is.

use game::host::Cartridge;
use game::widgets::TextInput;
use game::{Message, RecordTable, Text, tr};

use super::screen::RecordsScreen;
use crate::format;
use crate::screens::dialogs::Prompt;
use crate::screens::screen::{Change, Command};
use crate::storage::Row;

const MAX_NAME: usize = 24;

/// A row that has entered a table.
#[derive(Clone, Debug)]
pub(crate) struct NewRecord {
    pub(crate) game: Cartridge,
    pub(crate) table: &'static RecordTable,
    pub(crate) row: Row,
    /// From 1.
    pub(crate) place: usize,
    /// Whether several were playing, so that they must be told whose it is.
    pub(crate) had_rivals: bool,
}

/// Asks who set a record, then shows it in its table.
pub(crate) fn ask_record_name(record: NewRecord) -> Command {
    let NewRecord { game, table, row, place, had_rivals } = record;
    let question = Message::build(|lang| {
        let (title, result) = (table.title.get(lang), format::result(row.value, table.unit, lang));
        if had_rivals {
            let name = game::typography::printable(&row.name);
            return tr!(
                lang,
                "{title}: {result}\nNumber {place} goes to {name}! Confirm or change the name.",
                "{title}: {result}\nO {place}º lugar é de {name}! Confirme ou mude o nome."
            );
        }
        tr!(
            lang,
            "{title}: {result}\nYou are number {place}! What is your name?",
            "{title}: {result}\n{place}º lugar na tabela! Qual é o seu nome?"
        )
    });
    // A player's own name is offered whole, however long.
    let input = TextInput::offering(&row.name, MAX_NAME.max(row.name.chars().count()));
    let accept = move |name| {
        let row = Row { name, ..row.clone() };
        let shown = RecordsScreen::with_new(game, table, row.id.clone());
        let sign = Command::Change(Change::SignRecord(game, table, row));
        Ok(vec![Command::Close, sign, Command::open(shown)])
    };
    let title = Text::new("★ New record ★", "★ Novo recorde ★");
    Command::open(Prompt::new(title, question, input, accept).over_result())
}
