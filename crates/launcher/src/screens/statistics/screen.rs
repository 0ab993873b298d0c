//! The statistics of one level at a time, in four panels.

use game::host::{Cartridge, Hint};
use game::typography::{grouped, shorten};
use game::widgets::panel;
use game::{
    Description, Figure, Gesture, Key, Lang, Look, Message, Pointer, Role, Text, paint, tr,
};
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};

use super::scale::short;
use super::{calendar, histogram, trend, wins};
use crate::format;
use crate::screens::history::HistoryScreen;
use crate::screens::labels::{self, ESC_BACK, enter, left_right};
use crate::screens::query::{Answer, Query};
use crate::screens::screen::{Command, Screen, View};
use crate::screens::turning::{Turn, turned_title};
use crate::storage::{Digest, LevelDigest, Series};

/// So many rivals have room in a corner. More get a page among the charts.
const RIVALS_IN_CORNER: usize = 3;
const EMPTY: Text = Text::new(
    "Nothing here yet. Each game that you finish is drawn here.",
    "Nada por aqui. Cada jogo que você terminar aparece aqui.",
);
const RIVALS: Text = Text::new("Head to head", "Confrontos");

pub(crate) struct StatisticsScreen {
    game: Cartridge,
    digest: Digest,
    today: Date,
    /// The ids of the levels played: the game's own in its order, then any others.
    levels: Vec<String>,
    shown: usize,
    /// A place among [`StatisticsScreen::charts`].
    chart: usize,
}

/// What the upper half of the page shows.
#[derive(Clone, Copy)]
enum Chart {
    /// By its place among the game's.
    Figure(usize),
    Wins,
    Rivals,
}

impl StatisticsScreen {
    pub(crate) fn new(game: Cartridge) -> Self {
        Self {
            game,
            digest: Digest::default(),
            today: Date::default(),
            levels: Vec::new(),
            shown: 0,
            chart: 0,
        }
    }

    fn turn(&mut self, turn: Option<Turn>) {
        self.shown = turn.map_or(self.shown, |turn| turn.from(self.shown, self.levels.len()));
    }

    fn turn_chart(&mut self, turn: Turn) {
        self.chart = turn.from(self.chart, self.charts().len());
    }

    /// The first figure, the others that can improve, the victories, and then the rest.
    fn charts(&self) -> Vec<Chart> {
        let figures = self.game.about.figures;
        let (main, rest): (Vec<_>, Vec<_>) =
            (0..figures.len()).partition(|&at| at == 0 || figures[at].better.is_some());
        let rivals = (self.digest.rivals.len() > RIVALS_IN_CORNER).then_some(Chart::Rivals);
        let main = main.into_iter().map(Chart::Figure).chain([Chart::Wins]).chain(rivals);
        main.chain(rest.into_iter().map(Chart::Figure)).collect()
    }

    /// The figure on show with its values, unless the level has none.
    fn series<'a>(&self, level: &'a LevelDigest) -> Option<(&'static Figure, &'a Series)> {
        let Some(&Chart::Figure(at)) = self.charts().get(self.chart) else { return None };
        let series = level.figures.get(at).filter(|series| !series.samples.is_empty());
        Some((&self.game.about.figures[at], series?))
    }

    fn offers_history(&self) -> bool {
        self.game.about.has_replays && !self.levels.is_empty()
    }

    fn totals(&self, level: &LevelDigest, lang: Lang) -> String {
        let (played, won) = (grouped(level.totals.played, lang), grouped(level.totals.won, lang));
        let mut totals =
            tr!(lang, "Played {played}   Won {won}", "Jogos {played}   Vitórias {won}");
        if let Some((figure, series)) = self.series(level)
            && let Some(best) = series.best(figure.better)
        {
            totals += &tr!(lang, "   Best {}", "   Melhor {}", short(best, figure.unit, lang));
        }
        totals
    }

    /// The chart on show in words: its last values, the newest first.
    fn spoken_chart(&self, level: &LevelDigest, lang: Lang) -> String {
        const LAST: usize = 10;
        let (title, values): (_, Vec<_>) = match self.charts()[self.chart] {
            Chart::Figure(at) => {
                let figure = &self.game.about.figures[at];
                let samples = self
                    .series(level)
                    .into_iter()
                    .flat_map(|(_, series)| series.samples.iter().rev());
                (
                    figure.title,
                    samples.take(LAST).map(|it| short(it.0, figure.unit, lang)).collect(),
                )
            }
            Chart::Wins => {
                let newest = wins::rolling(level).samples.pop_back();
                (wins::ROLLING.title, newest.iter().map(|it| it.0.to_string()).collect())
            }
            Chart::Rivals => {
                (RIVALS, self.digest.rivals.iter().map(|it| wins::spoken(it, lang)).collect())
            }
        };
        let none = values.is_empty().then(|| tr!(lang, "nothing yet", "nada ainda"));
        format!("{}: {}", title.get(lang), none.unwrap_or_else(|| values.join("; ")))
    }

    fn draw_heading(&self, area: Rect, buf: &mut Buffer, level: &LevelDigest, look: &Look) {
        let (about, lang, totals) = (self.game.about, look.lang, self.totals(level, look.lang));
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

    fn draw_chart(&self, area: Rect, buf: &mut Buffer, level: &LevelDigest, view: &View) {
        let (about, look, charts) = (self.game.about, &view.look, self.charts());
        let (lang, [wide, narrow]) = (look.lang, halves(area));
        let titled = |name: &str| format!("{name}  ▴▾ {}/{}", self.chart + 1, charts.len());
        match (charts[self.chart], self.series(level)) {
            (_, Some((figure, series))) => {
                let name = look.text(figure.title);
                let title = titled(&tr!(lang, "{name}, last games", "{name}, últimos jogos"));
                trend::draw(panel(buf, wide, &title, look), buf, series, figure, about.hue, look);
                let inside = panel(buf, narrow, lang.pick("How often", "Frequência"), look);
                histogram::draw(inside, buf, series, figure.unit, about.hue, look);
            }
            (Chart::Figure(at), None) => {
                let figure = &about.figures[at];
                let text = if figure.needs_victory && level.totals.won == 0 {
                    lang.pick(
                        "Win one, and your results are drawn here.",
                        "Vença uma vez, e seus resultados aparecem aqui.",
                    )
                } else {
                    lang.pick(
                        "No game at this level has this figure.",
                        "Nenhum jogo deste nível tem este número.",
                    )
                };
                let inside = panel(buf, area, &titled(look.text(figure.title)), look);
                let text = Span::styled(text, look.style(Role::Faint));
                paint::centered_line(buf, inside, inside.height.saturating_sub(1) / 2, text);
            }
            (Chart::Wins, None) => {
                let inside = panel(buf, wide, &titled(look.text(wins::ROLLING.title)), look);
                trend::draw(inside, buf, &wins::rolling(level), &wins::ROLLING, about.hue, look);
                let inside = panel(buf, narrow, lang.pick("Game by game", "Jogo a jogo"), look);
                wins::draw_last(inside, buf, level, about.hue, look);
            }
            (Chart::Rivals, None) => self.draw_rivals(area, buf, &titled(look.text(RIVALS)), view),
        }
    }

    fn draw_rivals(&self, area: Rect, buf: &mut Buffer, title: &str, view: &View) {
        let (look, lang) = (&view.look, view.look.lang);
        let own = view.player.given_name().unwrap_or_else(|| tr!(lang, "You", "Você"));
        wins::draw_rivals(panel(buf, area, title, look), buf, &own, &self.digest.rivals, look);
    }
}

/// The heading, the charts, and the panels below them.
fn bands(area: Rect) -> [Rect; 3] {
    let rows =
        [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(calendar::HEIGHT + 2)];
    Layout::vertical(rows).areas(paint::centered(area, 160, 38))
}

fn halves(area: Rect) -> [Rect; 2] {
    Layout::horizontal([Constraint::Fill(9), Constraint::Fill(7)]).areas(area)
}

impl Screen for StatisticsScreen {
    fn key(&mut self, key: Key, _: &View) -> Vec<Command> {
        self.turn(Turn::of_key(key));
        match key {
            Key::Enter if self.offers_history() => {
                return vec![Command::open(HistoryScreen::new(self.game))];
            }
            Key::Esc | Key::Enter => return vec![Command::Close],
            Key::Up | Key::Char('k') => self.turn_chart(Turn::Back),
            Key::Down | Key::Char('j') => self.turn_chart(Turn::On),
            _ => {}
        }
        Vec::new()
    }

    fn pointer(&mut self, pointer: Pointer, view: &View) -> Vec<Command> {
        let is_on_chart = pointer.is_click() && bands(view.area)[1].contains(pointer.at);
        match pointer.gesture {
            Gesture::ScrollUp => self.turn_chart(Turn::Back),
            gesture if gesture == Gesture::ScrollDown || is_on_chart => self.turn_chart(Turn::On),
            _ => self.turn(Turn::of_click(pointer, view.area)),
        }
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
        self.chart = self.chart.min(self.charts().len() - 1);
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        let (about, look) = (self.game.about, &view.look);
        let Some(level) = self.levels.get(self.shown).map(|id| &self.digest.levels[id]) else {
            let text = look.text(EMPTY);
            let text = Span::styled(text, look.style(Role::Faint));
            return paint::centered_line(buf, view.area, view.area.height / 2, text);
        };
        let [heading, upper, lower] = bands(view.area);
        self.draw_heading(heading, buf, level, look);
        self.draw_chart(upper, buf, level, view);
        paint::focus(buf, paint::part(upper, 2, 0, 1, 1));

        let [days, mut levels] = halves(lower);
        if let rivals @ 1.. = self.digest.rivals.len().min(RIVALS_IN_CORNER) as u16 {
            self.draw_rivals(
                paint::part(levels, 0, 0, u16::MAX, rivals + 2),
                buf,
                look.text(RIVALS),
                view,
            );
            levels = paint::part(levels, 0, rivals + 2, u16::MAX, u16::MAX);
        }
        let inside = panel(buf, days, look.lang.pick("Days played", "Dias em que jogou"), look);
        calendar::draw(inside, buf, &self.digest.days, self.today, about.hue, look);
        let named = |id: &String| (format::level(id, about, look.lang), &self.digest.levels[id]);
        let rows: Vec<_> = self.levels.iter().map(named).collect();
        let inside = panel(buf, levels, look.lang.pick("Games won", "Vitórias"), look);
        wins::draw_rates(inside, buf, &rows, self.shown, about.hue, look);
    }

    fn describe(&self, out: &mut Description, view: &View) {
        let (lang, days) = (view.look.lang, self.digest.days.len());
        let Some(id) = self.levels.get(self.shown) else { return out.say(EMPTY.get(lang)) };
        let level = &self.digest.levels[id];
        out.place(format::level(id, self.game.about, lang));
        out.say(self.totals(level, lang));
        out.say(tr!(lang, "Days played: {days}", "Dias em que jogou: {days}"));
        out.more(|| self.digest.rivals.iter().map(|rivalry| wins::spoken(rivalry, lang)));
        out.focus(self.spoken_chart(level, lang));
    }

    fn hints(&self, _: &View) -> Vec<Hint> {
        let levels = left_right(Text::new("level", "nível")).into_iter();
        let history = self.offers_history().then_some(enter("history", "histórico"));
        let charts =
            [&[Key::Up], &[Key::Down]].map(|key| Hint::new(key, Text::new("chart", "gráfico")));
        let charts = charts.into_iter().filter(|_| !self.levels.is_empty());
        levels
            .filter(|_| self.levels.len() > 1)
            .chain(charts)
            .chain(history)
            .chain([ESC_BACK])
            .collect()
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
