//! The games that have ended, from which their replays open.

use game::host::{Cartridge, Hint};
use game::typography::fit;
use game::widgets::{Menu, dialog};
use game::{Description, Key, Look, Message, Pointer, Role, Text, Verdict, message, paint};
use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};

use super::details::{self, BRIEF_WIDTH};
use super::labels::{self, ESC_BACK, UP_DOWN, WATCH};
use super::query::{Answer, Query};
use super::screen::{Command, Screen, View};
use crate::format;
use crate::launch::{List, Source};
use crate::storage::Entry;

/// How many entries are read at first. Each time that the last is reached, twice as many are.
const FIRST_READ: usize = 200;

/// The columns of a row without its level and details.
const FIXED_WIDTH: u16 = 42;
const LEVEL_WIDTH: u16 = 34;
const EMPTY: Text = Text::new("No game has ended yet.", "Nenhum jogo terminou ainda.");

pub(crate) struct HistoryScreen {
    game: Cartridge,
    wanted: usize,
    entries: Vec<Entry>,
    menu: Menu,
}

impl HistoryScreen {
    pub(crate) fn new(game: Cartridge) -> Self {
        Self::at(game, 0)
    }

    pub(crate) fn at(game: Cartridge, row: usize) -> Self {
        let wanted = row + FIRST_READ;
        let mut menu = Menu::new(wanted);
        menu.select(row);
        Self { game, wanted, entries: Vec::new(), menu }
    }

    fn selected(&self) -> Option<&Entry> {
        self.entries.get(self.menu.selected())
    }

    /// Opens the row that was chosen, or reads on once the last is selected.
    fn follow(&mut self, chosen: Option<usize>) -> Vec<Command> {
        let Some(row) = chosen else {
            let needs_more = self.menu.selected() + 1 == self.wanted;
            self.wanted <<= usize::from(needs_more);
            return Vec::from_iter(needs_more.then_some(Command::Reread));
        };
        vec![match self.selected().and_then(|entry| entry.replay.clone()) {
            Some(name) => {
                let source = Source::Replay(name, List::History { row });
                Command::launch(self.game, source)
            }
            None => Command::Tell(message!(
                "No replay of this game is kept.",
                "Não há replay guardado deste jogo."
            )),
        }]
    }

    fn row(&self, entry: &Entry, width: u16, look: &Look) -> Line<'static> {
        let (about, lang) = (self.game.about, look.lang);
        let figure = about.figures.first().and_then(|figure| {
            Some(format::result(*entry.figures.get(figure.id)?, figure.unit, lang))
        });
        let role = match entry.result {
            Verdict::Won => Role::Good,
            Verdict::Lost => Role::Text,
            Verdict::Abandoned => Role::Faint,
        };
        let room = width.saturating_sub(FIXED_WIDTH);
        let has_room = room >= LEVEL_WIDTH + BRIEF_WIDTH;
        let brief = has_room.then(|| details::brief(self.game, &entry.figures, lang));
        Line::from(vec![
            Span::styled(if entry.replay.is_some() { "▶ " } else { "  " }, look.style(Role::Key)),
            Span::styled(format::date_and_time(entry.when, lang) + "  ", look.style(Role::Faint)),
            Span::raw(fit(&format::level(&entry.level, about, lang), room.min(LEVEL_WIDTH))),
            Span::styled(
                format!(" {:<9}", look.text(format::verdict(entry.result))),
                look.style(role),
            ),
            Span::raw(format!("{:>11}  {}", figure.unwrap_or_default(), brief.unwrap_or_default())),
        ])
    }
}

impl Screen for HistoryScreen {
    fn key(&mut self, key: Key, _: &View) -> Vec<Command> {
        if key == Key::Esc || (key == Key::Enter && self.entries.is_empty()) {
            return vec![Command::Close];
        }
        let chosen = self.menu.key_or_letter(key);
        self.follow(chosen)
    }

    fn pointer(&mut self, pointer: Pointer, _: &View) -> Vec<Command> {
        // A first click only selects, so that the mouse can see the details too.
        let selected = self.menu.selected();
        let clicked = self.menu.pointer(pointer);
        self.follow(clicked.filter(|row| *row == selected))
    }

    fn query(&self) -> Option<Query> {
        Some(Query::History(self.game, self.wanted))
    }

    fn receive(&mut self, answer: Answer, _: &View) {
        if let Answer::History(entries) = answer {
            self.menu.set_len(entries.len());
            self.entries = entries;
        }
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        let look = &view.look;
        let rows = self.entries.len().clamp(8, 40) as u16 + 3;
        let width = FIXED_WIDTH + LEVEL_WIDTH + BRIEF_WIDTH + 4;
        let inside = dialog(buf, view.area, look.text(labels::HISTORY), (width, rows), look);
        let list = paint::part(inside, 0, 0, inside.width, inside.height.saturating_sub(3));
        let row = |at: usize| self.row(&self.entries[at], list.width.saturating_sub(3), look);
        self.menu.draw(list, buf, look, row);
        if let Some(entry) = self.selected() {
            let below = paint::part(inside, 0, list.height + 1, inside.width, 2);
            details::draw(self.game, &entry.figures, below, buf, look);
        } else {
            let text = look.text(EMPTY);
            let text = Span::styled(text, look.style(Role::Faint));
            paint::centered_line(buf, inside, inside.height / 2, text);
        }
    }

    fn describe(&self, out: &mut Description, view: &View) {
        let look = &view.look;
        self.menu
            .describe(out, |index| self.row(&self.entries[index], FIXED_WIDTH + LEVEL_WIDTH, look));
        match self.selected() {
            Some(entry) => out.more(|| details::full(self.game, &entry.figures, look.lang)),
            None => out.say(look.text(EMPTY)),
        }
    }

    fn hints(&self, _: &View) -> Vec<Hint> {
        let watch = self.selected().and_then(|entry| entry.replay.as_ref()).map(|_| WATCH);
        UP_DOWN
            .into_iter()
            .filter(|_| self.entries.len() > 1)
            .chain(watch)
            .chain([ESC_BACK])
            .collect()
    }

    fn game(&self) -> Option<Cartridge> {
        Some(self.game)
    }

    fn subtitle(&self, _: &View) -> Option<Message> {
        Some(labels::HISTORY.into())
    }
}
