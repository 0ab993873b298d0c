//! Record tables, and the name for a new row.

use game::host::{Cartridge, Hint};
use game::typography::{fit, printable, width};
use game::widgets::{TextInput, dialog};
use game::{Hue, Key, Look, Message, Pointer, RecordTable, Role, Text, Unit, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use super::dialogs::{Confirm, Prompt};
use super::{BACK, Screen, names};
use crate::app::Shell;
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
}

/// Asks who set a record, then shows it in its table.
pub(crate) fn ask_record_name(record: NewRecord, shell: &Shell) -> Box<dyn Screen> {
    let NewRecord { game, table, ref row } = record;
    let mut records = shell.store.records(game.about.id).unwrap_or_default();
    records.enter(table, row);
    let place = records.rows(table).iter().take_while(|other| other.id != row.id).count() + 1;
    let question = Message::build(|lang| {
        let (title, result) = (table.title.get(lang), format::result(row.value, table.unit, lang));
        tr!(
            lang,
            "{title}: {result}\nYou are number {place}! What is your name?",
            "{title}: {result}\n{place}º lugar na tabela! Qual é o seu nome?"
        )
    });
    let input = TextInput::offering(&row.name, MAX_NAME);
    let accept = move |name, shell: &mut Shell| {
        let row = Row { name, ..record.row.clone() };
        let signed = NewRecord { row: row.clone(), ..record };
        shell.write(move |store| store.change_records(game.about.id, |all| all.sign(table, &row)));
        shell.close();
        RecordsScreen::open(game, Some(signed), shell);
        Ok(())
    };
    let title = Text::new("★ New record ★", "★ Novo recorde ★");
    Box::new(Prompt::new(title, question, input, accept).over_result())
}

pub(super) struct RecordsScreen {
    game: Cartridge,
    /// The index of the table on show.
    shown: usize,
    new: Option<NewRecord>,
    records: Records,
    progress: toml::Table,
}

impl RecordsScreen {
    pub(super) fn open(game: Cartridge, new: Option<NewRecord>, shell: &mut Shell) {
        if let (Err(problem), None) = (shell.store.records(game.about.id), &new) {
            shell.notices.warn(problem);
        }
        let selected = (game.record_table)(&shell.settings.of(game.about));
        let selected = new.as_ref().map(|new| new.table.id).or(selected);
        let shown = game.about.records.iter().position(|table| Some(table.id) == selected);
        let (records, progress) = (Records::default(), shell.progress(game).state);
        let mut screen = Self { game, shown: shown.unwrap_or(0), new, records, progress };
        screen.refresh(shell);
        shell.open(screen);
    }

    fn table(&self) -> &'static RecordTable {
        &self.game.about.records[self.shown]
    }

    fn turn(&mut self, steps: isize) {
        let tables = self.game.about.records.len() as isize;
        self.shown = (self.shown as isize + steps).rem_euclid(tables) as usize;
    }

    /// Clearing is for the menu, not for the moment of a new record.
    fn can_clear(&self) -> bool {
        self.new.is_none() && !self.records.rows(self.table()).is_empty()
    }

    fn ask_to_clear(&self, shell: &mut Shell) {
        let (id, table) = (self.game.about.id, self.table());
        let question = Message::build(|lang| {
            let title = table.title.get(lang);
            tr!(
                lang,
                "Erase every record of \"{title}\"?",
                "Apagar todos os recordes de \"{title}\"?"
            )
        });
        let clear = Text::new("Clear", "Limpar");
        shell.open(Confirm::new(clear, question, clear, move |shell| {
            shell.write(move |store| store.change_records(id, |records| records.clear(table)));
        }));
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
            if self.new.as_ref().is_some_and(|new| new.table == table && new.row.id == row.id) {
                paint::text(buf, area, 0, place, "▸", style);
                buf.set_style(paint::row(area, place), look.style(Role::Selected));
            }
        }
    }
}

impl Screen for RecordsScreen {
    fn key(&mut self, key: Key, shell: &mut Shell) {
        match key {
            Key::Esc | Key::Enter => shell.close(),
            Key::Left | Key::BackTab | Key::Char('h') => self.turn(-1),
            Key::Right | Key::Tab | Key::Char('l') => self.turn(1),
            Key::Char('c') | Key::Delete if self.can_clear() => self.ask_to_clear(shell),
            _ => {}
        }
    }

    fn pointer(&mut self, pointer: Pointer, shell: &mut Shell) {
        if pointer.is_click() {
            self.turn(if pointer.at.x < shell.area().width / 2 { -1 } else { 1 });
        }
    }

    fn refresh(&mut self, shell: &mut Shell) {
        self.records = shell.store.records(self.game.about.id).unwrap_or_default();
        // The new row is shown even before it has reached the disk.
        if let Some(new) = &self.new {
            self.records.sign(new.table, &new.row);
        }
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, _: &Shell, look: &Look) {
        let inside = dialog(buf, area, look.text(names::RECORDS), (WIDTH, 16), look);
        let (table, tables) = (self.table(), self.game.about.records.len());
        let title = match tables {
            1 => look.text(table.title).to_owned(),
            _ => format!("◂  {}  ({}/{tables})  ▸", look.text(table.title), self.shown + 1),
        };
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

    fn hints(&self, _: &Shell) -> Vec<Hint> {
        const TABLE: Text = Text::new("table", "tabela");
        let mut hints = vec![BACK];
        if self.game.about.records.len() > 1 {
            hints.extend([Hint::new(&[Key::Left], TABLE), Hint::new(&[Key::Right], TABLE)]);
        }
        let clear = Hint::new(&[Key::Char('c')], Text::new("clear", "limpar"));
        hints.extend(self.can_clear().then_some(clear));
        hints
    }

    fn game(&self) -> Option<Cartridge> {
        Some(self.game)
    }

    fn subtitle(&self, _: &Shell) -> Option<Message> {
        Some(names::RECORDS.into())
    }

    fn min_size(&self, _: &Shell) -> Size {
        Size::new(50, 15)
    }
}
