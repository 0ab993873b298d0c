//! The medals that a player has won, and the way to the rest.

use game::host::{Cartridge, Hint};
use game::widgets::dialog;
use game::{Description, Hue, Key, Look, Medal, Message, Pointer, Role, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::labels::{self, ESC_BACK, left_right};
use super::query::{Answer, Query};
use super::screen::{Command, Screen, View};
use super::turning::{Turn, turned_title};
use crate::format;
use crate::storage::Medals;

const WIDTH: u16 = 70;
const BAR: u32 = 16;

pub(super) struct MedalsScreen {
    game: Cartridge,
    all: Vec<(Cartridge, Medals)>,
    /// The first medal on show, in a window too low for all.
    top: usize,
}

impl MedalsScreen {
    pub(super) fn new(game: Cartridge) -> Self {
        Self { game, all: Vec::new(), top: 0 }
    }

    fn shown(&self) -> usize {
        self.all.iter().position(|(game, _)| game.about.id == self.game.about.id).unwrap_or(0)
    }

    fn turn(&mut self, turn: Option<Turn>) {
        if let Some((game, _)) =
            turn.and_then(|turn| self.all.get(turn.from(self.shown(), self.all.len())))
        {
            (self.game, self.top) = (*game, 0);
        }
    }

    /// The rows for each medal, and how many medals fit.
    fn fit(&self, area: Rect) -> (u16, usize) {
        let (room, medals) = (area.height.saturating_sub(4), self.game.about.medals.len());
        let pitch = if usize::from(room + 1) >= medals * 3 { 3 } else { 2 };
        (pitch, usize::from((room + pitch - 2) / pitch).min(medals))
    }

    fn last_top(&self, area: Rect) -> usize {
        self.game.about.medals.len() - self.fit(area).1
    }
}

fn draw_medal(place: Rect, buf: &mut Buffer, medal: &Medal, medals: &Medals, look: &Look) {
    let won = medals.won(medal);
    let (mark, style) = match won {
        Some(_) => (look.glyph("★", "*"), look.ink(Hue::Yellow).bold()),
        None => (look.glyph("☆", "-"), look.style(Role::Strong)),
    };
    paint::text(buf, place, 0, 0, &format!("{mark}  {}", look.text(medal.title)), style);
    paint::text(buf, place, 3, 1, look.text(medal.task), look.style(Role::Faint));
    let (count, goal) = (medals.count(medal), medal.goal.max(1));
    let progress = if let Some(won) = won {
        let date = format::date(won, look.lang);
        vec![Span::styled(tr!(look.lang, "won {date}", "ganha em {date}"), look.style(Role::Good))]
    } else if goal == 1 {
        Vec::new()
    } else {
        let full =
            (u64::from(count) * u64::from(BAR)).div_ceil(goal.into()).min(u64::from(BAR) - 1);
        vec![
            Span::raw(format!("{count}/{goal} ")),
            Span::styled("█".repeat(full as usize), look.solid(Hue::Yellow)),
            Span::styled("░".repeat(BAR as usize - full as usize), look.style(Role::Faint)),
        ]
    };
    paint::line(buf, place, Line::from(progress).right_aligned());
}

impl Screen for MedalsScreen {
    fn key(&mut self, key: Key, view: &View) -> Vec<Command> {
        match key {
            Key::Esc | Key::Enter => return vec![Command::Close],
            Key::Up | Key::Char('k') => self.top = self.top.saturating_sub(1),
            Key::Down | Key::Char('j') => self.top = (self.top + 1).min(self.last_top(view.area)),
            _ => self.turn(Turn::of_key(key)),
        }
        Vec::new()
    }

    fn pointer(&mut self, pointer: Pointer, view: &View) -> Vec<Command> {
        self.turn(Turn::of_click(pointer, view.area));
        Vec::new()
    }

    fn query(&self) -> Option<Query> {
        Some(Query::Medals)
    }

    fn receive(&mut self, answer: Answer, _: &View) {
        if let Answer::Medals(all) = answer {
            self.all = all;
        }
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        let (Some((game, medals)), look) = (self.all.get(self.shown()), &view.look) else { return };
        let (about, (pitch, fitting)) = (game.about, self.fit(view.area));
        let height = fitting as u16 * pitch + 4 - pitch;
        let inside = dialog(buf, view.area, look.text(labels::MEDALS), (WIDTH, height), look);
        let won = about.medals.iter().filter(|medal| medals.won(medal).is_some()).count();
        let (title, all) = (look.text(about.title), about.medals.len());
        let title = tr!(look.lang, "{title}: {won} of {all}", "{title}: {won} de {all}");
        let title = turned_title(&title, self.all.len());
        paint::centered_line(buf, inside, 0, Span::styled(title, look.ink(about.hue).bold()));
        let on_show =
            about.medals.iter().skip(self.top.min(self.last_top(view.area))).take(fitting);
        for (y, medal) in (2..).step_by(pitch.into()).zip(on_show) {
            draw_medal(paint::part(inside, 0, y, inside.width, 2), buf, medal, medals, look);
        }
    }

    fn describe(&self, out: &mut Description, view: &View) {
        let (Some((game, medals)), look) = (self.all.get(self.shown()), &view.look) else { return };
        for medal in game.about.medals {
            let (title, task) = (look.text(medal.title), look.text(medal.task));
            out.say(match medals.won(medal).map(|date| format::date(date, look.lang)) {
                Some(date) => tr!(
                    look.lang,
                    "{title}, won {date}: {task}",
                    "{title}, ganha em {date}: {task}"
                ),
                None => tr!(
                    look.lang,
                    "{title}, {} of {}: {task}",
                    "{title}, {} de {}: {task}",
                    medals.count(medal),
                    medal.goal
                ),
            });
        }
    }

    fn hints(&self, view: &View) -> Vec<Hint> {
        let games =
            left_right(Text::new("game", "jogo")).into_iter().filter(|_| self.all.len() > 1);
        let scroll = labels::SCROLL.into_iter().filter(|_| self.last_top(view.area) > 0);
        games.chain(scroll).chain([ESC_BACK]).collect()
    }

    fn game(&self) -> Option<Cartridge> {
        Some(self.game)
    }

    fn subtitle(&self, _: &View) -> Option<Message> {
        Some(labels::MEDALS.into())
    }
}
