//! The arcade's menu.

use game::host::{Cartridge, Hint};
use game::typography::{shorten, width};
use game::widgets::{Menu, panel};
use game::{Description, Hue, Key, Look, Message, Pointer, Role, Shade, Text, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::daily::{self, DailyScreen};
use super::game_menu::GameMenu;
use super::labels::{self, UP_DOWN, enter};
use super::logo;
use super::players::PlayersScreen;
use super::preview::{columns, draw_preview};
use super::query::{Answer, Overview, Query};
use super::screen::{Command, Exit, Screen, View};
use super::settings::SettingsScreen;
use super::together::{self, HubScreen};
use crate::format::share;
use crate::lobby::Member;
use crate::profile::PlayerChange;
use crate::storage::{DayReport, Player};

const PLAYING: Text = Text::new("Playing: ", "Jogando: ");

pub(crate) struct Home {
    games: &'static [Cartridge],
    items: Vec<Item>,
    menu: Menu,
    overview: Option<Overview>,
    /// Whether the first overview is to select the game played last.
    seeks_last_played: bool,
    /// On a server.
    member: Option<Member>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Together,
    Daily,
    /// By its place among the games.
    Game(usize),
    Settings,
    Quit,
}

struct Layout {
    sign: Rect,
    /// A place for each item.
    places: Vec<Rect>,
    player: Rect,
    preview: Option<Rect>,
}

impl Home {
    /// A menu that starts on `selected`, or else on the game played last, or on the first.
    pub(crate) fn new(
        games: &'static [Cartridge],
        selected: Option<Cartridge>,
        member: Option<Member>,
    ) -> Self {
        let daily = games.iter().any(|game| game.about.has_daily).then_some(Item::Daily);
        let listed = (0..games.len()).map(Item::Game);
        let items: Vec<_> = member
            .iter()
            .map(|_| Item::Together)
            .chain(daily)
            .chain(listed)
            .chain([Item::Settings, Item::Quit])
            .collect();
        let is_selected = |game: &Cartridge| selected.is_some_and(|s| s.about.id == game.about.id);
        let mut menu = Menu::new(items.len());
        menu.select(
            items.len() - 2 - games.len() + games.iter().position(is_selected).unwrap_or(0),
        );
        Self { games, items, menu, overview: None, seeks_last_played: selected.is_none(), member }
    }

    fn players(&self) -> &[Player] {
        self.overview.as_ref().map_or(&[], |overview| &overview.players)
    }

    /// Passes the turn round the players; with nobody to pass it to, shows how to add one.
    fn switch_player(&self, view: &View) -> Command {
        let players = self.players();
        let after = players.iter().skip_while(|player| !player.is(view.player)).skip(1);
        match after.chain(players).find(|player| !player.is(view.player)) {
            Some(next) => Command::Players(PlayerChange::Choose(next.clone())),
            None => Command::open(PlayersScreen::new()),
        }
    }

    fn layout(&self, area: Rect) -> Layout {
        let entries = self.items.len() as u16 - 2;
        let pitch = match area.height {
            height if height >= entries * 3 + 16 => 3,
            height if height >= entries * 2 + 4 => 2,
            _ => 1,
        };
        let (body_height, gap) = ((entries * pitch + 4).max(14), pitch - 1);
        let sign =
            logo::height(Size::new(area.width, area.height.saturating_sub(body_height + gap)));
        let sign_height = if sign > 0 { sign + gap } else { 0 };
        let page = paint::centered(area, area.width, sign_height + body_height);
        let (list, preview) = columns(paint::part(page, 0, sign_height, page.width, body_height));

        let entry = |index| paint::part(list, 0, 1 + index * pitch, u16::MAX, pitch.min(2));
        let below = 1 + entries * pitch + u16::from(pitch < 3);
        let places = (0..entries).map(entry).chain([below, below + 1].map(|y| paint::row(list, y)));
        let corner = paint::part(area, area.width.saturating_sub(40), 0, 40, 1);
        // The player's name stands over the picture, or else in the corner.
        let (player, preview) = match preview {
            Some(side) => (paint::row(side, 0), Some(paint::part(side, 0, 1, u16::MAX, u16::MAX))),
            None => (corner, None),
        };
        Layout {
            sign: paint::part(page, 0, 1, page.width, sign),
            places: places.collect(),
            player,
            preview,
        }
    }

    fn draw_item(
        &self,
        item: Item,
        place: Rect,
        buf: &mut Buffer,
        overview: &Overview,
        look: &Look,
    ) {
        match item {
            Item::Together => {
                self.member.iter().for_each(|it| together::draw_entry(place, buf, it, look));
            }
            Item::Daily => draw_daily(place, buf, &overview.today, look),
            Item::Game(index) => {
                let about = self.games[index].about;
                paint::text(buf, place, 2, 0, look.text(about.title), look.ink(about.hue).bold());
                paint::text(buf, place, 2, 1, look.text(about.tagline), look.style(Role::Faint));
                if overview.to_continue[index].is_some() {
                    let mark = look.lang.pick("● continue ", "● continuar ");
                    let mark = Span::styled(mark, look.ink(Hue::Green));
                    paint::line(buf, place, mark.into_right_aligned_line());
                }
            }
            Item::Settings | Item::Quit => {
                let label = if item == Item::Quit { labels::QUIT } else { labels::SETTINGS };
                paint::text(buf, place, 2, 0, look.text(label), look.style(Role::Text));
            }
        }
    }

    fn draw_side(&self, area: Rect, buf: &mut Buffer, overview: &Overview, view: &View) {
        let look = &view.look;
        let shown = match self.items[self.menu.selected()] {
            Item::Daily => {
                let frame = paint::part(area, 0, 0, area.width, area.height.saturating_sub(1));
                let inside = panel(buf, frame, look.text(labels::DAILY), look);
                return daily::draw_card(inside, buf, &overview.today, look);
            }
            Item::Together => {
                let frame = paint::part(area, 0, 0, area.width, area.height.saturating_sub(1));
                let inside = panel(buf, frame, look.text(labels::TOGETHER), look);
                return self
                    .member
                    .iter()
                    .for_each(|it| together::draw_card(inside, buf, it, look));
            }
            Item::Game(index) => index,
            // They keep the picture of the game above them.
            Item::Settings | Item::Quit => self.games.len().saturating_sub(1),
        };
        if let Some((game, summary)) = self.games.get(shown).zip(overview.to_continue.get(shown)) {
            let summary = summary.as_ref().map_or("", |summary| summary.get(look.lang));
            draw_preview(area, buf, *game, summary, view);
        }
    }
}

fn draw_daily(place: Rect, buf: &mut Buffer, today: &DayReport, look: &Look) {
    paint::text(buf, place, 2, 0, look.text(labels::DAILY), look.ink(Hue::Yellow).bold());
    let marks =
        today.games.iter().flat_map(|(_, standing)| [daily::mark(standing, look), " ".into()]);
    paint::line(buf, place, marks.collect::<Line>().right_aligned());
    let streak = share::streak(today, look.lang).unwrap_or_default();
    paint::text(buf, place, 2, 1, &streak, look.style(Role::Faint));
}

fn draw_player(place: Rect, buf: &mut Buffer, view: &View) {
    let look = &view.look;
    let label = look.text(PLAYING);
    let name = shorten(&view.player.name(look.lang), place.width.saturating_sub(width(label) + 1));
    let label = Span::styled(label, look.style(Role::Faint));
    let name = Span::styled(name + " ", look.style(Role::Key));
    paint::line(buf, place, Line::from(vec![label, name]).right_aligned());
}

impl Screen for Home {
    fn key(&mut self, key: Key, view: &View) -> Vec<Command> {
        match key {
            Key::Char('q') => vec![Command::Exit(Exit::Quit)],
            Key::Char('p') | Key::Tab if self.players().is_empty() => Vec::new(),
            Key::Char('p') => vec![Command::open(PlayersScreen::new())],
            Key::Tab => vec![self.switch_player(view)],
            Key::Esc => {
                self.menu.select(usize::MAX);
                Vec::new()
            }
            _ => self.menu_key(key, view),
        }
    }

    fn pointer(&mut self, pointer: Pointer, view: &View) -> Vec<Command> {
        let layout = self.layout(view.area);
        let is_hit = |place: &Rect| pointer.is_click() && place.contains(pointer.at);
        if is_hit(&layout.player) && !self.players().is_empty() {
            return vec![Command::open(PlayersScreen::new())];
        }
        let previewed = layout.preview.filter(is_hit).map(|_| self.menu.selected());
        let previewed = previewed.filter(|index| matches!(self.items[*index], Item::Game(_)));
        let hit = layout.places.iter().position(is_hit).or(previewed);
        match hit {
            Some(index) => self.menu.select(index),
            None => _ = self.menu.pointer(pointer),
        }
        hit.map(|row| self.choose_row(row, view)).unwrap_or_default()
    }

    fn menu(&mut self) -> Option<&mut Menu> {
        Some(&mut self.menu)
    }

    fn choose_row(&mut self, row: usize, _: &View) -> Vec<Command> {
        match self.items[row] {
            Item::Together => {
                Vec::from_iter(self.member.clone().map(|it| Command::open(HubScreen::new(it))))
            }
            Item::Daily => vec![Command::open(DailyScreen::new())],
            Item::Game(game) => vec![Command::open(GameMenu::new(self.games[game]))],
            Item::Settings => SettingsScreen::open(None),
            Item::Quit => vec![Command::Exit(Exit::Quit)],
        }
    }

    fn query(&self) -> Option<Query> {
        Some(Query::Overview)
    }

    fn receive(&mut self, answer: Answer, _: &View) {
        if let Answer::Overview(overview) = answer {
            let is_sought = std::mem::take(&mut self.seeks_last_played);
            let last = overview.last_played.filter(|_| is_sought).map(Item::Game);
            if let Some(index) = self.items.iter().position(|item| Some(*item) == last) {
                self.menu.select(index);
            }
            self.overview = Some(overview);
        }
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        let (layout, look) = (self.layout(view.area), &view.look);
        let Some(overview) = &self.overview else { return };
        logo::draw(layout.sign, buf, look);
        draw_player(layout.player, buf, view);
        for (item, place) in self.items.iter().zip(&layout.places) {
            self.draw_item(*item, *place, buf, overview, look);
        }
        let style = match self.items[self.menu.selected()] {
            Item::Together => look.fill(Hue::Pink, Shade::Full),
            Item::Daily => look.fill(Hue::Yellow, Shade::Full),
            Item::Game(index) => look.fill(self.games[index].about.hue, Shade::Full),
            Item::Settings | Item::Quit => look.style(Role::Selected),
        };
        let selected = layout.places[self.menu.selected()];
        paint::text(buf, selected, 0, 0, "▸", style);
        buf.set_style(selected, style);
        paint::focus(buf, paint::part(selected, 2, 0, 1, 1));
        if let Some(area) = layout.preview {
            self.draw_side(area, buf, overview, view);
        }
    }

    fn describe(&self, out: &mut Description, view: &View) {
        let (Some(overview), look) = (&self.overview, &view.look) else { return };
        out.say(format!("{}{}", look.text(PLAYING), view.player.name(look.lang)));
        self.member.iter().for_each(|member| out.say(together::waiting(member, look.lang)));
        self.menu.describe(out, |index| match self.items[index] {
            Item::Together => look.text(labels::TOGETHER).to_owned(),
            Item::Daily => format!(
                "{}: {}",
                look.text(labels::DAILY),
                daily::heading(&overview.today, look.lang)
            ),
            Item::Game(index) => {
                let about = self.games[index].about;
                let (title, tagline) = (look.text(about.title), look.text(about.tagline));
                let begun = overview.to_continue[index]
                    .as_ref()
                    .map(|_| look.lang.pick("a game to continue", "um jogo para continuar"));
                format!("{title}: {tagline} · {}", begun.unwrap_or_default())
            }
            Item::Settings => look.text(labels::SETTINGS).to_owned(),
            Item::Quit => look.text(labels::QUIT).to_owned(),
        });
    }

    fn hints(&self, _: &View) -> Vec<Hint> {
        let switch = Hint::new(&[Key::Tab], Text::new("next player", "outro jogador"));
        let players = Hint::new(&[Key::Char('p')], Text::new("players", "jogadores"));
        let quit = Hint::new(&[Key::Char('q')], Text::new("quit", "sair"));
        let count = self.players().len();
        let mut hints = [&UP_DOWN[..], &[enter("open", "abrir")]].concat();
        hints.extend(
            [(count > 1).then_some(switch), (count > 0).then_some(players), Some(quit)]
                .into_iter()
                .flatten(),
        );
        hints
    }

    fn previewed(&self) -> Option<Cartridge> {
        let Item::Game(index) = self.items[self.menu.selected()] else { return None };
        Some(self.games[index])
    }

    fn subtitle(&self, _: &View) -> Option<Message> {
        Some(Text::new("Pick a game", "Escolha um jogo").into())
    }
}
