//! One record table at a time.

use game::host::{Cartridge, Hint};
use game::typography::{fit, printable, width};
use game::widgets::{dialog, dialog_inside};
use game::{
    Description, Gesture, Hue, Key, Look, Message, Pointer, RecordTable, Role, Text, Unit, paint,
    tr,
};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use super::pages::Pages;
use crate::format;
use crate::launch::{List, Source};
use crate::screens::details::{self, BRIEF_WIDTH};
use crate::screens::dialogs::Confirm;
use crate::screens::labels::{self, ESC_BACK, WATCH, left_right};
use crate::screens::query::{Answer, Query};
use crate::screens::screen::{Change, Command, Screen, View};
use crate::screens::turning::{Turn, turned_title};
use crate::storage::{Id, Records, Row};

/// Where the first record is, under the title, the tabs and the heading.
const FIRST_ROW: u16 = 3;

pub(crate) struct RecordsScreen {
    game: Cartridge,
    pages: Pages,
    /// Whether the table on show has been chosen, by the settings if by nothing else.
    is_placed: bool,
    /// The row whose details are on show, in a game with replays.
    selected: usize,
    new: Option<(&'static RecordTable, Id)>,
    records: Records,
    progress: toml::Table,
}

impl RecordsScreen {
    pub(crate) fn new(game: Cartridge) -> Self {
        let (records, progress) = Default::default();
        let pages = Pages::of(game.about);
        Self { game, pages, is_placed: false, selected: 0, new: None, records, progress }
    }

    pub(crate) fn at(game: Cartridge, table: &str, row: usize) -> Self {
        let mut screen = Self { is_placed: true, selected: row, ..Self::new(game) };
        screen.pages.show(table);
        screen
    }

    pub(super) fn with_new(game: Cartridge, table: &'static RecordTable, row: Id) -> Self {
        Self { new: Some((table, row)), ..Self::at(game, table.id, 0) }
    }

    fn table(&self) -> &'static RecordTable {
        self.pages.table()
    }

    fn can_select(&self) -> bool {
        self.game.about.has_replays && self.new.is_none()
    }

    /// The new record, or else the selected one, with its index.
    fn marked(&self) -> Option<(usize, Row)> {
        let mut rows = self.records.rows(self.table()).into_iter().enumerate();
        match &self.new {
            Some((table, id)) => rows.find(|(_, row)| *table == self.table() && row.id == *id),
            None => rows.take(self.selected + 1).next_back().filter(|_| self.can_select()),
        }
    }

    fn select(&mut self, step: isize) {
        self.selected = self.marked().map_or(0, |(row, _)| row.saturating_add_signed(step));
    }

    fn watch(&self) -> Option<Command> {
        let (row, record) = self.marked().filter(|_| self.can_select())?;
        let source = Source::Replay(record.replay?, List::Records { table: self.table().id, row });
        Some(Command::launch(self.game, source))
    }

    /// The player's own rows. Clearing is for the menu, not for the moment of a new record.
    fn clearable(&self, view: &View) -> Vec<Row> {
        if self.new.is_none() { self.records.own(self.table(), view.player) } else { Vec::new() }
    }

    fn can_undo(&self, view: &View) -> bool {
        self.new.is_none() && !self.records.cleared(self.table(), view.player).is_empty()
    }

    fn ask_to_clear(&self, view: &View) -> Command {
        let (table, rows) = (self.table(), self.clearable(view));
        let mut names: Vec<_> = rows.iter().map(|row| printable(&row.name)).collect();
        names.sort();
        names.dedup();
        let question = Message::build(|lang| {
            let (title, names) = (table.title.get(lang), names.join(", "));
            tr!(
                lang,
                "Clear the records of {names} in \"{title}\"? The others stay, and you can undo it.",
                "Apagar os recordes de {names} em \"{title}\"? Os dos outros ficam, e dá para desfazer."
            )
        });
        let clear = Text::new("Clear", "Apagar");
        let then = Command::Change(Change::ClearRecords(self.game, table));
        Command::open(Confirm::new(clear, question, clear, vec![then]))
    }

    /// Replays need room for their details.
    fn size(&self) -> (u16, u16) {
        if self.game.about.has_replays { (74, 18) } else { (60, 16) }
    }

    /// The place and the text of each tab.
    fn tabs(&self, inside: Rect, look: &Look) -> Vec<(Rect, String)> {
        let tabs = self.pages.tabs().iter().filter(|_| self.pages.tabs().len() > 1);
        let labels: Vec<_> = tabs.map(|tab| format!(" {} ", look.text(tab.label))).collect();
        let mut x = inside.width.saturating_sub(width(&labels.join(" "))) / 2;
        let place = |label: String| {
            let place = paint::part(inside, x, 1, width(&label), 1);
            x += width(&label) + 1;
            (place, label)
        };
        labels.into_iter().map(place).collect()
    }

    fn draw_heading(&self, inside: Rect, buf: &mut Buffer, look: &Look) {
        let (name, pages) = (look.text(self.pages.tabs()[0].table.title), self.pages.len());
        let title = match pages {
            1 => name.to_owned(),
            _ => format!("{name}  ({}/{pages})", self.pages.page + 1),
        };
        let title = Span::styled(turned_title(&title, pages), look.ink(self.game.about.hue).bold());
        paint::centered_line(buf, inside, 0, title);
        for (index, (place, label)) in self.tabs(inside, look).into_iter().enumerate() {
            let role = if index == self.pages.tab { Role::Selected } else { Role::Faint };
            paint::text(buf, place, 0, 0, &label, look.style(role));
        }
    }

    fn draw_rows(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        let (table, lang) = (self.table(), look.lang);
        let shows_details = self.game.about.has_replays && area.width >= self.size().0;
        let name_width =
            area.width.saturating_sub(if shows_details { 34 + BRIEF_WIDTH } else { 34 });
        let line = |place: &str, name: &str, result: &str, date: &str| {
            format!("{place:>5} {} {result:>13}  {date}", fit(name, name_width))
        };
        let unit = match table.unit {
            Unit::Milliseconds => lang.pick("Time", "Tempo"),
            Unit::Count(heading) | Unit::Hundredths(heading) => look.text(heading),
        };
        let faint = look.style(Role::Faint);
        let heading = line("", lang.pick("Name", "Nome"), unit, lang.pick("Date", "Data"));
        paint::text(buf, area, 0, 0, &heading, faint);
        let (rows, marked) = (self.records.rows(table), self.marked().map(|(index, _)| index));
        for (index, place) in (1..=10).enumerate() {
            let number = format!("{place}.");
            let Some(row) = rows.get(index) else {
                paint::text(buf, area, 0, place, &line(&number, "-", "", ""), faint);
                continue;
            };
            let (result, date) =
                (format::result(row.value, table.unit, lang), format::date(row.date, lang));
            let mut text = line(&number, &printable(&row.name), &result, &date);
            if shows_details {
                text = format!("{text}  {}", details::brief(self.game, &row.figures, lang));
            }
            let style =
                if place == 1 { look.ink(Hue::Yellow).bold() } else { look.style(Role::Text) };
            paint::text(buf, area, 0, place, &text, style);
            if marked == Some(index) {
                paint::text(buf, area, 0, place, "▸", style);
                buf.set_style(paint::row(area, place), look.style(Role::Selected));
                paint::focus(buf, paint::row(area, place));
            }
        }
    }
}

impl Screen for RecordsScreen {
    fn key(&mut self, key: Key, view: &View) -> Vec<Command> {
        match (key, Turn::of_key(key)) {
            (Key::Esc, _) => return vec![Command::Close],
            (Key::Enter, _) => return vec![self.watch().unwrap_or(Command::Close)],
            (Key::Char('c') | Key::Delete, _) if !self.clearable(view).is_empty() => {
                return vec![self.ask_to_clear(view)];
            }
            (Key::Char('u'), _) if self.can_undo(view) => {
                return vec![Command::Change(Change::RestoreRecords(self.game, self.table()))];
            }
            (Key::Up | Key::Char('k'), _) => self.select(-1),
            (Key::Down | Key::Char('j'), _) => self.select(1),
            (Key::Tab | Key::BackTab, Some(turn)) if self.pages.tabs().len() > 1 => {
                self.pages.switch_tab(turn);
            }
            (_, Some(turn)) => self.pages.turn(turn),
            (_, None) => {}
        }
        Vec::new()
    }

    fn pointer(&mut self, pointer: Pointer, view: &View) -> Vec<Command> {
        let inside = dialog_inside(view.area, self.size());
        let is_hit = |place: Rect| pointer.is_click() && place.contains(pointer.at);
        let tab = self.tabs(inside, &view.look).into_iter().position(|(place, _)| is_hit(place));
        let rows = if self.can_select() { self.records.rows(self.table()).len() } else { 0 };
        let row = (0..rows).find(|&row| is_hit(paint::row(inside, FIRST_ROW + row as u16)));
        match (pointer.gesture, tab, row) {
            (Gesture::ScrollUp, ..) => self.select(-1),
            (Gesture::ScrollDown, ..) => self.select(1),
            (_, Some(tab), _) => self.pages.tab = tab,
            (.., Some(row)) if self.marked().is_some_and(|(marked, _)| marked == row) => {
                return Vec::from_iter(self.watch());
            }
            (.., Some(row)) => self.selected = row,
            _ => Turn::of_click(pointer, view.area).into_iter().for_each(|it| self.pages.turn(it)),
        }
        Vec::new()
    }

    fn query(&self) -> Option<Query> {
        Some(Query::Records(self.game))
    }

    fn receive(&mut self, answer: Answer, view: &View) {
        let Answer::Records(records, progress) = answer else { return };
        if !std::mem::replace(&mut self.is_placed, true)
            && let Some(table) = (self.game.record_table)(&view.settings.of(self.game.about))
        {
            self.pages.show(table);
        }
        (self.records, self.progress) = (records, progress);
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        let (look, size) = (&view.look, self.size());
        let inside = dialog(buf, view.area, look.text(labels::RECORDS), size, look);
        self.draw_heading(inside, buf, look);
        self.draw_rows(paint::part(inside, 0, FIRST_ROW - 1, inside.width, 11), buf, look);
        if let Some((_, row)) = self.marked() {
            let below = paint::part(inside, 0, FIRST_ROW + 11, inside.width, 2);
            details::draw(self.game, &row.figures, below, buf, look);
        }
        if let Some(statistics) = (self.game.statistics)(&self.progress, self.table().id) {
            let text = statistics.get(look.lang);
            let y = if self.game.about.has_replays { size.1 - 1 } else { size.1 - 2 };
            let rows = paint::centered(paint::part(inside, 0, y, inside.width, 2), width(text), 2);
            paint::paragraph(buf, rows, text, look.style(Role::Text));
        }
    }

    fn describe(&self, out: &mut Description, view: &View) {
        let (table, lang, rows) = (self.table(), view.look.lang, self.records.rows(self.table()));
        let line = |index: usize, row: &Row| {
            let (result, date) =
                (format::result(row.value, table.unit, lang), format::date(row.date, lang));
            format!("{}. {}, {result}, {date}", index + 1, printable(&row.name))
        };
        out.place(table.title.get(lang));
        rows.iter().enumerate().for_each(|(index, row)| out.say(line(index, row)));
        if rows.is_empty() {
            out.say(format::NO_RECORDS.get(lang));
        }
        out.say((self.game.statistics)(&self.progress, table.id).unwrap_or_default().get(lang));
        if let Some((index, row)) = self.marked() {
            out.more(|| details::full(self.game, &row.figures, lang));
            out.focus(line(index, &row));
        }
    }

    fn hints(&self, view: &View) -> Vec<Hint> {
        let mut hints = vec![ESC_BACK];
        if self.pages.len() > 1 {
            hints.extend(left_right(Text::new("table", "tabela")));
        }
        let kind = Hint::new(&[Key::Tab], Text::new("kind", "tipo"));
        hints.extend((self.pages.tabs().len() > 1).then_some(kind));
        hints.extend(self.watch().map(|_| WATCH));
        let clear = Hint::new(&[Key::Char('c')], Text::new("clear", "apagar"));
        let undo = Hint::new(&[Key::Char('u')], Text::new("undo", "desfazer"));
        hints.extend(self.can_undo(view).then_some(undo));
        hints.extend((!self.clearable(view).is_empty()).then_some(clear));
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
