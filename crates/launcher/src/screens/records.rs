//! Record tables, and the name for a new row.

use game::host::{Cartridge, Hint};
use game::typography::{fit, printable, width};
use game::widgets::{TextInput, dialog};
use game::{Hue, Key, Look, Message, Pointer, RecordTable, Role, Text, Unit, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use super::dialogs::{Confirm, Prompt};
use super::labels::{self, ESC_BACK, left_right};
use super::query::{Answer, Query};
use super::screen::{Change, Command, Screen, View};
use super::turning::{Turn, turned_title};
use crate::format;
use crate::storage::{Records, Row};

const MAX_NAME: usize = 24;
const WIDTH: u16 = 60;

/// A row that has entered a table.
#[derive(Clone, Debug)]
pub(crate) struct NewRecord {
    pub(crate) game: Cartridge,
    pub(crate) table: &'static RecordTable,
    pub(crate) row: Row,
    /// From 1.
    pub(crate) place: usize,
}

/// Asks who set a record, then shows it in its table.
pub(crate) fn ask_record_name(record: NewRecord) -> Command {
    let NewRecord { game, table, row, place } = record;
    let question = Message::build(|lang| {
        let (title, result) = (table.title.get(lang), format::result(row.value, table.unit, lang));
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
        let shown = RecordsScreen { new: Some((table, row.clone())), ..RecordsScreen::new(game) };
        let sign = Command::Change(Change::SignRecord(game, table, row));
        Ok(vec![Command::Close, sign, Command::open(shown)])
    };
    let title = Text::new("★ New record ★", "★ Novo recorde ★");
    Command::open(Prompt::new(title, question, input, accept).over_result())
}

pub(super) struct RecordsScreen {
    game: Cartridge,
    /// The index of the table on show, once the records have been read.
    shown: Option<usize>,
    new: Option<(&'static RecordTable, Row)>,
    records: Records,
    progress: toml::Table,
}

impl RecordsScreen {
    pub(super) fn new(game: Cartridge) -> Self {
        Self {
            game,
            shown: None,
            new: None,
            records: Records::default(),
            progress: toml::Table::new(),
        }
    }

    fn table(&self) -> &'static RecordTable {
        &self.game.about.records[self.shown.unwrap_or(0)]
    }

    fn turn(&mut self, turn: Option<Turn>) {
        if let Some((turn, shown)) = turn.zip(self.shown) {
            self.shown = Some(turn.from(shown, self.game.about.records.len()));
        }
    }

    /// Clearing is for the menu, not for the moment of a new record.
    fn can_clear(&self) -> bool {
        self.new.is_none() && !self.records.rows(self.table()).is_empty()
    }

    fn ask_to_clear(&self) -> Command {
        let table = self.table();
        let question = Message::build(|lang| {
            let title = table.title.get(lang);
            tr!(
                lang,
                "Erase every record of \"{title}\"?",
                "Apagar todos os recordes de \"{title}\"?"
            )
        });
        let clear = Text::new("Clear", "Limpar");
        let then = Command::Change(Change::ClearRecords(self.game, table));
        Command::open(Confirm::new(clear, question, clear, vec![then]))
    }

    fn draw_rows(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        let (table, lang) = (self.table(), look.lang);
        let name_width = area.width.saturating_sub(34);
        let line = |place: &str, name: &str, result: &str, date: &str| {
            format!("{place:>5} {} {result:>13}  {date}", fit(name, name_width))
        };
        let unit = match table.unit {
            Unit::Milliseconds => lang.pick("Time", "Tempo"),
            Unit::Count(heading) => look.text(heading),
        };
        let heading = line("", lang.pick("Name", "Nome"), unit, lang.pick("Date", "Data"));
        paint::text(buf, area, 0, 0, &heading, look.style(Role::Faint));
        let rows = self.records.rows(table);
        for place in 1..=10 {
            let number = format!("{place}.");
            let Some(row) = rows.get(usize::from(place) - 1) else {
                paint::text(
                    buf,
                    area,
                    0,
                    place,
                    &line(&number, "-", "", ""),
                    look.style(Role::Faint),
                );
                continue;
            };
            let (result, date) =
                (format::result(row.value, table.unit, lang), format::date(row.date, lang));
            let style =
                if place == 1 { look.ink(Hue::Yellow).bold() } else { look.style(Role::Text) };
            paint::text(
                buf,
                area,
                0,
                place,
                &line(&number, &printable(&row.name), &result, &date),
                style,
            );
            if self.new.as_ref().is_some_and(|(of, new)| *of == table && new.id == row.id) {
                paint::text(buf, area, 0, place, "▸", style);
                buf.set_style(paint::row(area, place), look.style(Role::Selected));
            }
        }
    }
}

impl Screen for RecordsScreen {
    fn key(&mut self, key: Key, _: &View) -> Vec<Command> {
        self.turn(Turn::of_key(key));
        match key {
            Key::Esc | Key::Enter => vec![Command::Close],
            Key::Char('c') | Key::Delete if self.can_clear() => vec![self.ask_to_clear()],
            _ => Vec::new(),
        }
    }

    fn pointer(&mut self, pointer: Pointer, view: &View) -> Vec<Command> {
        self.turn(Turn::of_click(pointer, view.area));
        Vec::new()
    }

    fn query(&self) -> Option<Query> {
        Some(Query::Records(self.game))
    }

    fn receive(&mut self, answer: Answer, view: &View) {
        let Answer::Records(records, progress) = answer else { return };
        let selected = (self.game.record_table)(&view.settings.of(self.game.about));
        let selected = self.new.as_ref().map(|(table, _)| table.id).or(selected);
        let first = self.game.about.records.iter().position(|table| Some(table.id) == selected);
        self.shown = self.shown.or(first).or(Some(0));
        (self.records, self.progress) = (records, progress);
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        let (area, look) = (view.area, &view.look);
        let inside = dialog(buf, area, look.text(labels::RECORDS), (WIDTH, 16), look);
        let (table, tables) = (self.table(), self.game.about.records.len());
        let title = match tables {
            1 => look.text(table.title).to_owned(),
            _ => format!("{}  ({}/{tables})", look.text(table.title), self.shown.unwrap_or(0) + 1),
        };
        let title = turned_title(&title, tables);
        paint::centered_line(
            buf,
            inside,
            0,
            Span::styled(title, look.ink(self.game.about.hue).bold()),
        );
        self.draw_rows(paint::part(inside, 0, 2, inside.width, 11), buf, look);
        if let Some(statistics) = (self.game.statistics)(&self.progress, table.id) {
            let text = statistics.get(look.lang);
            let rows = paint::centered(paint::part(inside, 0, 14, inside.width, 2), width(text), 2);
            paint::paragraph(buf, rows, text, look.style(Role::Text));
        }
    }

    fn hints(&self, _: &View) -> Vec<Hint> {
        let mut hints = vec![ESC_BACK];
        if self.game.about.records.len() > 1 {
            hints.extend(left_right(Text::new("table", "tabela")));
        }
        let clear = Hint::new(&[Key::Char('c')], Text::new("clear", "limpar"));
        hints.extend(self.can_clear().then_some(clear));
        hints
    }

    fn game(&self) -> Option<Cartridge> {
        Some(self.game)
    }

    fn subtitle(&self, _: &View) -> Option<Message> {
        Some(labels::RECORDS.into())
    }

    fn min_size(&self, _: &View) -> Size {
        Size::new(50, 15)
    }
}
