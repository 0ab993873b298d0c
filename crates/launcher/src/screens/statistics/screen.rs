//! The statistics of one level at a time, in four panels.

use game::host::{Cartridge, Hint};
use game::typography::{grouped, shorten};
use game::widgets::panel;
use game::{Key, Look, Message, Pointer, Role, Text, paint, tr};
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};

use super::scale::short;
use super::{calendar, histogram, rates, trend};
use crate::format;
use crate::screens::history::HistoryScreen;
use crate::screens::labels::{self, ESC_BACK, enter, left_right};
use crate::screens::query::{Answer, Query};
use crate::screens::screen::{Command, Screen, View};
use crate::screens::turning::{Turn, turned_title};
use crate::storage::{Digest, LevelDigest};

pub(crate) struct StatisticsScreen {
    game: Cartridge,
    digest: Digest,
    today: Date,
    /// The ids of the levels played: the game's own in its order, then any others.
    levels: Vec<String>,
    shown: usize,
}

impl StatisticsScreen {
    pub(crate) fn new(game: Cartridge) -> Self {
        Self {
            game,
            digest: Digest::default(),
            today: Date::default(),
            levels: Vec::new(),
            shown: 0,
        }
    }

    fn turn(&mut self, turn: Option<Turn>) {
        self.shown = turn.map_or(self.shown, |turn| turn.from(self.shown, self.levels.len()));
    }

    fn offers_history(&self) -> bool {
        self.game.about.has_replays && !self.levels.is_empty()
    }

    fn draw_heading(&self, area: Rect, buf: &mut Buffer, level: &LevelDigest, look: &Look) {
        let (about, lang) = (self.game.about, look.lang);
        let (played, won) = (grouped(level.played, lang), grouped(level.won, lang));
        let mut totals =
            tr!(lang, "Played {played}   Won {won}", "Jogos {played}   Vitórias {won}");
        if let Some((figure, best)) =
            about.figures.first().and_then(|f| Some((f, level.best(f.better)?)))
        {
            totals += &tr!(lang, "   Best {}", "   Melhor {}", short(best, figure.unit, lang));
        }
        let room = area.width.saturating_sub(totals.chars().count() as u16 + 10);
        let name = shorten(&format::level(&self.levels[self.shown], about, lang), room);
        let title = turned_title(&name, self.levels.len());
        paint::text(buf, area, 1, 0, &title, look.ink(about.hue).bold());
        paint::line(
            buf,
            area,
            Line::styled(totals + " ", look.style(Role::Strong)).right_aligned(),
        );
    }

    fn draw_figure(
        &self,
        [wide, narrow]: [Rect; 2],
        buf: &mut Buffer,
        level: &LevelDigest,
        look: &Look,
    ) {
        let (figure, hue) = (self.game.about.figures.first(), self.game.about.hue);
        let Some(figure) = figure.filter(|_| !level.samples.is_empty()) else {
            let inside = paint::centered(panel(buf, wide.union(narrow), "", look), u16::MAX, 1);
            let text = look.lang.pick(
                "Win one, and your results are drawn here.",
                "Vença uma vez, e seus resultados aparecem aqui.",
            );
            return paint::centered_line(
                buf,
                inside,
                0,
                Span::styled(text, look.style(Role::Faint)),
            );
        };
        let name = look.text(figure.title);
        let title = tr!(look.lang, "{name}, last games", "{name} nos últimos jogos");
        trend::draw(panel(buf, wide, &title, look), buf, level, figure, hue, look);
        let title = look.lang.pick("How often", "Frequência");
        histogram::draw(panel(buf, narrow, title, look), buf, level, figure.unit, hue, look);
    }
}

impl Screen for StatisticsScreen {
    fn key(&mut self, key: Key, _: &View) -> Vec<Command> {
        self.turn(Turn::of_key(key));
        match key {
            Key::Enter if self.offers_history() => {
                vec![Command::open(HistoryScreen::new(self.game))]
            }
            Key::Esc | Key::Enter => vec![Command::Close],
            _ => Vec::new(),
        }
    }

    fn pointer(&mut self, pointer: Pointer, view: &View) -> Vec<Command> {
        self.turn(Turn::of_click(pointer, view.area));
        Vec::new()
    }

    fn query(&self) -> Option<Query> {
        Some(Query::Statistics(self.game))
    }

    fn receive(&mut self, answer: Answer, _: &View) {
        let Answer::Statistics(digest, today) = answer else { return };
        let wanted = self.levels.get(self.shown).unwrap_or(&digest.last_level).clone();
        let declared = self.game.about.levels;
        self.levels = digest.levels.keys().cloned().collect();
        self.levels.sort_by_key(|id| declared.iter().take_while(|level| level.id != id).count());
        self.shown = self.levels.iter().position(|id| *id == wanted).unwrap_or(0);
        (self.digest, self.today) = (digest, today);
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        let (about, look) = (self.game.about, &view.look);
        let Some(level) = self.levels.get(self.shown).map(|id| &self.digest.levels[id]) else {
            let text = look.lang.pick(
                "Nothing here yet. Each game that you finish is drawn here.",
                "Nada por aqui. Cada jogo que você terminar aparece aqui.",
            );
            let text = Span::styled(text, look.style(Role::Faint));
            return paint::centered_line(buf, view.area, view.area.height / 2, text);
        };
        let page = paint::centered(view.area, 160, 38);
        let rows =
            [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(calendar::HEIGHT + 2)];
        let [heading, upper, lower] = Layout::vertical(rows).areas(page);
        let halves = Layout::horizontal([Constraint::Fill(9), Constraint::Fill(7)]);
        self.draw_heading(heading, buf, level, look);
        self.draw_figure(halves.areas(upper), buf, level, look);

        let [days, levels] = halves.areas(lower);
        let inside = panel(buf, days, look.lang.pick("Days played", "Dias em que jogou"), look);
        calendar::draw(inside, buf, &self.digest.days, self.today, about.hue, look);
        let named = |id: &String| (format::level(id, about, look.lang), &self.digest.levels[id]);
        let rows: Vec<_> = self.levels.iter().map(named).collect();
        let inside = panel(buf, levels, look.lang.pick("Games won", "Vitórias"), look);
        rates::draw(inside, buf, &rows, self.shown, about.hue, look);
    }

    fn hints(&self, _: &View) -> Vec<Hint> {
        let levels = left_right(Text::new("level", "nível")).into_iter();
        let history = self.offers_history().then_some(enter("history", "histórico"));
        levels.filter(|_| self.levels.len() > 1).chain(history).chain([ESC_BACK]).collect()
    }

    fn game(&self) -> Option<Cartridge> {
        Some(self.game)
    }

    fn subtitle(&self, _: &View) -> Option<Message> {
        Some(labels::STATISTICS.into())
    }

    fn min_size(&self, _: &View) -> Size {
        Size::new(70, 18)
    }
}
