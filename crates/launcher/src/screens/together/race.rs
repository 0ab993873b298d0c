//! A racer's one screen: the wait for others, the countdown, the game, and the podium.

use game::host::{Cartridge, Hint};
use game::typography::printable;
use game::widgets::dialog;
use game::{Description, Key, Lang, Message, Pointer, Role, Text, message, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use super::standings;
use crate::lobby::{Member, Phase, Race};
use crate::screens::labels::enter;
use crate::screens::play::Play;
use crate::screens::screen::{Command, Exit, Layer, Screen, View};

const SIDEBAR: u16 = game::Race::SIDEBAR;
/// The rows of the standings, under a game that is too wide for them beside it.
const STRIP: u16 = 2;
const GONE: Text =
    Text::new("You are no longer in this race.", "Você não está mais nesta corrida.");

pub(crate) struct RaceScreen {
    member: Member,
    play: Play,
    /// Whether they look at their own game, once the race is over.
    looks_back: bool,
}

impl RaceScreen {
    pub(crate) fn new(member: Member, game: Cartridge) -> Self {
        Self { member, play: Play(game), looks_back: false }
    }

    /// A finished game is hidden while others race, since it may show the answers.
    fn shows_game(&self) -> bool {
        self.member.race().is_some_and(|race| match race.phase {
            Phase::Running(_) => {
                race.racer(self.member.player()).is_some_and(|it| !it.score.is_final)
            }
            Phase::Over => self.looks_back,
            Phase::Gathering | Phase::Countdown(..) => false,
        })
    }

    fn is_racing(&self) -> bool {
        self.shows_game() && !self.looks_back
    }

    /// The places of the game and of the standings.
    fn split(&self, view: &View) -> [Rect; 2] {
        let (area, needed) = (view.area, self.play.min_size(view));
        if area.width >= needed.width + SIDEBAR {
            let side = (area.width / 5).clamp(SIDEBAR, 30).min(area.width - needed.width);
            let game = Rect { width: area.width - side, ..area };
            [game, paint::part(area, game.width, 0, side, area.height)]
        } else {
            let game = Rect { height: area.height.saturating_sub(STRIP), ..area };
            [game, paint::part(area, 0, game.height, area.width, STRIP)]
        }
    }

    fn draw_game(&self, race: &Race, buf: &mut Buffer, view: &View) {
        let ([game, mut side], look) = (self.split(view), &view.look);
        view.session.into_iter().for_each(|session| session.game().draw(game, buf, look));
        if side.height > STRIP {
            paint::fill(
                buf,
                paint::part(side, 0, 0, 1, side.height),
                "│",
                look.style(Role::Border),
            );
            paint::text(
                buf,
                side,
                2,
                0,
                look.lang.pick("Standings", "Classificação"),
                look.style(Role::Title),
            );
            side = paint::part(side, 1, 2, side.width, side.height);
        }
        standings::draw(race, Some(self.member.player()), side, buf, look);
    }

    fn draw_gathering(&self, race: &Race, buf: &mut Buffer, view: &View) {
        let (look, lang) = (&view.look, view.look.lang);
        let inside = dialog(buf, view.area, lang.pick("Race", "Corrida"), (64, 15), look);
        let title = Span::styled(
            standings::title(race).get(lang).to_owned(),
            look.ink(race.game.about.hue).bold(),
        );
        paint::centered_line(buf, inside, 0, title);
        let goal = goal(race, look.lang);
        paint::paragraph(
            buf,
            paint::part(inside, 0, 2, inside.width, 2),
            goal,
            look.style(Role::Text),
        );
        let names = names(race);
        paint::text(
            buf,
            inside,
            0,
            5,
            &tr!(lang, "Racers: {}", "Na corrida: {}", names.len()),
            look.style(Role::Faint),
        );
        paint::paragraph(
            buf,
            paint::part(inside, 0, 6, inside.width, 7),
            &names.join(", "),
            look.style(Role::Strong),
        );
        let news = self.wait(race, lang);
        paint::centered_line(
            buf,
            inside,
            inside.height.saturating_sub(1),
            Span::styled(news, look.style(Role::Warning)),
        );
    }

    /// What a race that is gathering waits for.
    fn wait(&self, race: &Race, lang: Lang) -> String {
        match &names(race)[..] {
            _ if race.can_be_started_by(self.member.player()) => tr!(
                lang,
                "Press Enter when everyone is here.",
                "Aperte Enter quando todos chegarem."
            ),
            [first, _, ..] => {
                tr!(lang, "Waiting for {first} to start it…", "Esperando {first} dar a largada…")
            }
            _ => tr!(
                lang,
                "Waiting for others. They join under Play together.",
                "Esperando os outros. Eles entram em Jogar juntos."
            ),
        }
    }

    fn headline(&self, race: &Race) -> Message {
        let rematch =
            self.member.lobby().races().into_iter().find(|it| Some(it.id) == race.rematch);
        match (race.phase, rematch.filter(|it| it.phase == Phase::Gathering)) {
            (Phase::Countdown(..), _) => standings::title(race),
            (Phase::Over, Some(rematch)) => message!(
                "Ready for a rematch: {} of {}",
                "Prontos para a revanche: {} de {}",
                rematch.racers.len(),
                race.racers.len()
            ),
            (Phase::Over, None) => message!("The race is over", "A corrida terminou"),
            _ => message!(
                "Your game has ended. The others are still racing…",
                "O seu jogo acabou. Os outros ainda estão correndo…"
            ),
        }
    }
}

fn goal(race: &Race, lang: Lang) -> &str {
    race.game.about.race.map_or("", |rules| rules.goal.get(lang))
}

fn names(race: &Race) -> Vec<String> {
    race.racers.iter().map(|racer| printable(&racer.player.name)).collect()
}

impl Screen for RaceScreen {
    fn key(&mut self, key: Key, view: &View) -> Vec<Command> {
        if self.is_racing() {
            return self.play.key(key, view);
        }
        match (key, self.member.race().map(|race| race.phase)) {
            _ if std::mem::take(&mut self.looks_back) => {}
            (Key::Esc, _) | (_, None) => {
                self.member.leave_race();
                return vec![Command::Exit(Exit::Menu)];
            }
            (Key::Enter, Some(Phase::Gathering)) => self.member.start_race(),
            // No letter, since a racer may still be typing when the race ends.
            (Key::Tab, Some(Phase::Over)) => self.member.rematch(),
            (Key::Left, Some(Phase::Over)) => self.looks_back = view.session.is_some(),
            _ => {}
        }
        Vec::new()
    }

    fn pointer(&mut self, pointer: Pointer, view: &View) -> Vec<Command> {
        if self.is_racing() { self.play.pointer(pointer, view) } else { Vec::new() }
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        let (area, look) = (view.area, &view.look);
        let Some(race) = self.member.race() else {
            let gone = look.text(GONE);
            return paint::centered_line(buf, area, area.height / 2, gone);
        };
        let page =
            paint::part(area, 1, 3, area.width.saturating_sub(2), area.height.saturating_sub(4));
        match race.phase {
            _ if self.shows_game() => return self.draw_game(&race, buf, view),
            Phase::Gathering => return self.draw_gathering(&race, buf, view),
            Phase::Countdown(number, _) => standings::draw_countdown(number, page, buf, look),
            Phase::Running(_) | Phase::Over => {
                standings::draw_page(&race, Some(self.member.player()), page, buf, look);
            }
        }
        paint::centered_line(
            buf,
            area,
            1,
            Span::styled(self.headline(&race).get(look.lang), look.style(Role::Title)),
        );
    }

    fn describe(&self, out: &mut Description, view: &View) {
        let lang = view.look.lang;
        let Some(race) = self.member.race() else { return out.say(GONE.get(lang)) };
        match race.phase {
            _ if self.shows_game() => self.play.describe(out, view),
            Phase::Gathering => {
                out.say(standings::title(&race).get(lang));
                out.say(goal(&race, lang));
                out.say_all(names(&race));
                return out.say(self.wait(&race, lang));
            }
            Phase::Countdown(number, _) => return out.say(number),
            Phase::Running(_) => out.say(self.headline(&race).get(lang)),
            Phase::Over => {
                out.say(self.headline(&race).get(lang));
                return out.say_all(standings::spoken(&race, lang));
            }
        }
        // While they change by the second, the standings would drown the game.
        out.more(|| standings::spoken(&race, lang));
    }

    fn hints(&self, view: &View) -> Vec<Hint> {
        let leave = Hint::new(&[Key::Esc], Text::new("leave", "sair"));
        match self.member.race() {
            _ if self.is_racing() => self.play.hints(view),
            _ if self.looks_back => vec![Hint::new(&[Key::Esc], Text::new("podium", "pódio"))],
            Some(race) if race.can_be_started_by(self.member.player()) => {
                vec![enter("start", "largar"), leave]
            }
            Some(race) if race.phase == Phase::Over => vec![
                Hint::new(&[Key::Tab], Text::new("rematch", "revanche")),
                Hint::new(&[Key::Left], Text::new("see your game", "ver o seu jogo")),
                leave,
            ],
            _ => vec![leave],
        }
    }

    fn layer(&self) -> Layer {
        if self.shows_game() { Layer::Game } else { Layer::Page }
    }

    fn game(&self) -> Option<Cartridge> {
        Some(self.play.0)
    }

    fn game_area(&self, view: &View) -> Rect {
        self.split(view)[0]
    }

    fn subtitle(&self, _: &View) -> Option<Message> {
        Some(Text::new("Race", "Corrida").into())
    }

    fn is_typing(&self, view: &View) -> bool {
        self.is_racing() && self.play.is_typing(view)
    }

    fn min_size(&self, view: &View) -> Size {
        let game = self.play.min_size(view);
        match view.area.width {
            _ if !self.shows_game() => Size::new(56, 16),
            width if width >= game.width + SIDEBAR => game,
            _ => Size::new(game.width, game.height + STRIP),
        }
    }
}
