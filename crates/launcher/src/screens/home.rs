//! The arcade's menu.

use std::cell::RefCell;

use game::host::{Cartridge, Hint};
use game::typography::{printable, shorten};
use game::widgets::{Menu, panel};
use game::{Hue, Key, Look, Message, Pointer, Role, Shade, Text, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use super::game_menu::GameMenu;
use super::settings::SettingsScreen;
use super::{Screen, UP_DOWN, enter, logo, names};
use crate::app::{Shell, Step};

const LIST_WIDTH: u16 = 36;
const PREVIEW_WIDTH: u16 = 42;
const OTHER_ITEMS: [Text; 2] = [names::SETTINGS, names::QUIT];

pub(crate) struct Home {
    /// For each game, the summary of the game left last.
    to_continue: Vec<Option<Message>>,
    menu: Menu,
    places: RefCell<Vec<Rect>>,
}

impl Home {
    pub(crate) fn new(shell: &mut Shell, selected: Option<Cartridge>) -> Self {
        let mut menu = Menu::new(shell.games.len() + OTHER_ITEMS.len());
        let is_selected = |game: &Cartridge| selected.is_some_and(|s| s.about.id == game.about.id);
        menu.select(shell.games.iter().position(is_selected).unwrap_or(0));
        let mut home = Self { to_continue: Vec::new(), menu, places: RefCell::default() };
        home.refresh(shell);
        home
    }

    fn choose(index: usize, shell: &mut Shell) {
        if let Some(game) = shell.games.get(index) {
            let menu = GameMenu::new(*game, shell);
            shell.open(menu);
        } else if index == shell.games.len() {
            SettingsScreen::open(None, shell);
        } else {
            shell.go(Step::Quit);
        }
    }

    fn draw_list(&self, area: Rect, pitch: u16, buf: &mut Buffer, shell: &Shell, look: &Look) {
        let mut places = self.places.borrow_mut();
        places.clear();
        for (index, (game, last)) in shell.games.iter().zip(&self.to_continue).enumerate() {
            let (about, place) =
                (game.about, paint::part(area, 0, index as u16 * pitch, u16::MAX, 2));
            paint::text(buf, place, 2, 0, look.text(about.title), look.ink(about.hue).bold());
            paint::text(buf, place, 2, 1, look.text(about.tagline), look.style(Role::Faint));
            if last.is_some() {
                let mark = look.lang.pick("● continue ", "● continuar ");
                let mark = Span::styled(mark, look.ink(Hue::Green));
                paint::line(buf, place, mark.into_right_aligned_line());
            }
            places.push(place);
        }
        let below_games = (shell.games.len() as u16 * pitch) + u16::from(pitch == 2);
        for (y, label) in (below_games..).zip(OTHER_ITEMS) {
            paint::text(buf, area, 2, y, look.text(label), look.style(Role::Text));
            places.push(paint::row(area, y));
        }
        let selected = self.menu.selected();
        let style = match shell.games.get(selected) {
            Some(game) => look.fill(game.about.hue, Shade::Full),
            None => look.style(Role::Selected),
        };
        paint::text(buf, places[selected], 0, 0, "▸", style);
        buf.set_style(places[selected], style);
    }
}

/// A game's picture in a box, with a caption under it.
pub(super) fn draw_preview(
    area: Rect,
    buf: &mut Buffer,
    game: Cartridge,
    caption: &str,
    look: &Look,
) {
    let frame = paint::part(area, 0, 0, area.width, area.height.saturating_sub(1));
    let inside = panel(buf, frame, "", look);
    (game.preview)(inside, buf, look);
    let title = format!(" {} ", look.text(game.about.title));
    paint::text(buf, frame, 2, 0, &title, look.ink(game.about.hue).bold());
    let caption = shorten(&printable(caption), area.width);
    paint::centered_line(buf, area, frame.height, Span::styled(caption, look.ink(Hue::Green)));
}

/// Splits `area` into a list and, if there is room, a preview beside it.
pub(super) fn columns(area: Rect) -> (Rect, Option<Rect>) {
    if area.width < LIST_WIDTH + PREVIEW_WIDTH + 2 || area.height < 14 {
        return (paint::centered(area, LIST_WIDTH, area.height), None);
    }
    let usable = paint::part(area, 1, 0, u16::MAX, area.height);
    let both = paint::centered(usable, area.width.saturating_sub(8).clamp(79, 110), area.height);
    let gap = 1 + (both.width - 79) / 8;
    let preview = paint::part(both, LIST_WIDTH + gap, 0, u16::MAX, both.height);
    (paint::part(both, 0, 0, LIST_WIDTH, both.height), Some(preview))
}

impl Screen for Home {
    fn key(&mut self, key: Key, shell: &mut Shell) {
        match key {
            Key::Char('q') => shell.go(Step::Quit),
            Key::Esc => self.menu.select(usize::MAX),
            _ => self.menu.key_or_letter(key).into_iter().for_each(|i| Self::choose(i, shell)),
        }
    }

    fn pointer(&mut self, pointer: Pointer, shell: &mut Shell) {
        let hit = self.places.borrow().iter().position(|place| place.contains(pointer.at));
        match hit.filter(|_| pointer.is_click()) {
            Some(index) => {
                self.menu.select(index);
                Self::choose(index, shell);
            }
            None => _ = self.menu.pointer(pointer),
        }
    }

    fn refresh(&mut self, shell: &mut Shell) {
        let summary = |game: &Cartridge| Some(shell.last_game(game.about.id).ok()??.summary);
        self.to_continue = shell.games.iter().map(summary).collect();
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, shell: &Shell, look: &Look) {
        let games = shell.games.len() as u16;
        let pitch = if area.height >= games * 3 + 16 { 3 } else { 2 };
        let body_height = (games * pitch + 4).max(14);
        let gap = pitch - 1;
        let sign =
            logo::height(Size::new(area.width, area.height.saturating_sub(body_height + gap)));
        let sign_height = if sign > 0 { sign + gap } else { 0 };
        let page = paint::centered(area, area.width, sign_height + body_height);
        logo::draw(paint::part(page, 0, 0, page.width, sign), buf, look);

        let (list, preview) = columns(paint::part(page, 0, sign_height, page.width, body_height));
        self.draw_list(paint::part(list, 0, 1, list.width, u16::MAX), pitch, buf, shell, look);
        // Settings and Quit keep the picture of the game above them.
        let shown = self.menu.selected().min(shell.games.len().saturating_sub(1));
        if let Some((area, game)) = preview.zip(shell.games.get(shown)) {
            let summary = self.to_continue[shown].as_ref().map(|summary| summary.get(look.lang));
            draw_preview(area, buf, *game, summary.unwrap_or_default(), look);
        }
    }

    fn hints(&self, _: &Shell) -> Vec<Hint> {
        let quit = Hint::new(&[Key::Char('q')], Text::new("quit", "sair"));
        [&UP_DOWN[..], &[enter("open", "abrir"), quit]].concat()
    }

    fn subtitle(&self, _: &Shell) -> Option<Message> {
        Some(Text::new("Pick a game", "Escolha um jogo").into())
    }
}
