//! A game's rules and keys, and the keys that work everywhere.

use std::cell::Cell;

use game::host::{Cartridge, Hint, HintGroup};
use game::typography::{fit, width, wrap};
use game::{Gesture, Key, Look, Message, Pointer, Role, Text, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::{BACK, Layer, Screen, names};
use crate::app::Shell;

/// The keys that work in every game.
pub const GLOBAL_KEYS: &[Hint] = &[
    Hint::new(&[Key::Esc], Text::new("cancel, or open the menu", "cancelar ou abrir o menu")),
    Hint::new(&[Key::F(1), Key::Char('?')], Text::new("help", "ajuda")),
    Hint::new(&[Key::F(2)], Text::new("sound on or off", "ligar ou desligar o som")),
    Hint::new(&[Key::Ctrl('s')], Text::new("save under a name", "salvar com um nome")),
    Hint::new(&[Key::Ctrl('c')], Text::new("save and quit", "salvar e sair")),
    Hint::new(&[Key::Ctrl('z')], Text::new("suspend", "suspender")),
];

const ARCADE: Text = Text::new(
    "Pick a game with the arrows and Enter, or click it.\n\
     A game is saved as you play: leave whenever you like, and Continue brings it back. To keep \
     several, save each under a name.\n\
     The bottom line shows the keys that work now, and you can click them.",
    "Escolha um jogo com as setas e Enter, ou clique nele.\n\
     O jogo é salvo enquanto você joga: saia quando quiser, e Continuar o traz de volta. Para \
     guardar vários, salve cada um com um nome.\n\
     A última linha mostra as teclas que valem agora, e você pode clicar nelas.",
);
const COLUMN: u16 = 74;

/// The widest column of key names; a longer name gets a line of its own.
const KEY_COLUMN: u16 = 22;

/// What the page starts with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum First {
    Rules,
    /// In the middle of a game, that is what a player is looking for.
    Keys,
}

pub(crate) struct Help {
    game: Option<Cartridge>,
    first: First,
    top: u16,
    /// The furthest `top`, and the rows on show, as last drawn.
    extent: Cell<(u16, u16)>,
}

impl Help {
    pub(crate) fn new(game: Option<Cartridge>, first: First) -> Self {
        Self { game, first, top: 0, extent: Cell::default() }
    }

    fn scroll(&mut self, rows: i32) {
        let last = self.extent.get().0;
        self.top = (i32::from(self.top.min(last)) + rows).clamp(0, last.into()) as u16;
    }

    fn rules(&self, columns: u16, look: &Look) -> Vec<Line<'static>> {
        let rules = look.text(self.game.map_or(ARCADE, |game| game.about.rules));
        let mut lines = vec![Line::styled(look.text(names::HOW_TO_PLAY), look.style(Role::Title))];
        for paragraph in rules.lines().filter(|line| !line.is_empty()) {
            lines.extend(wrap(paragraph, columns).into_iter().map(Line::raw));
            lines.push(Line::default());
        }
        lines
    }

    fn keys(&self, columns: u16, look: &Look) -> Vec<Line<'static>> {
        let mut groups = self.game.map(|game| (game.keys)()).unwrap_or_default();
        let title = Text::new("Everywhere", "Em qualquer lugar");
        groups.push(HintGroup { title, hints: GLOBAL_KEYS.to_vec() });
        let rows = groups.iter().flat_map(|group| group.rows(look.lang));
        let widest = rows.map(|(keys, _)| width(&keys) + 2).max().unwrap_or(0);
        let indent = widest.min(KEY_COLUMN).min(columns / 2);
        let mut lines = Vec::new();
        for group in &groups {
            lines.push(Line::styled(look.text(group.title), look.style(Role::Title)));
            for (mut keys, description) in group.rows(look.lang) {
                if width(&keys) >= indent {
                    lines.push(Line::styled(std::mem::take(&mut keys), look.style(Role::Key)));
                }
                for text in wrap(description, columns - indent) {
                    let keys = fit(&std::mem::take(&mut keys), indent);
                    lines.push(vec![Span::styled(keys, look.style(Role::Key)), text.into()].into());
                }
            }
            lines.push(Line::default());
        }
        lines
    }
}

impl Screen for Help {
    fn key(&mut self, key: Key, shell: &mut Shell) {
        let page = i32::from(self.extent.get().1) - 1;
        match key {
            Key::Esc | Key::Enter | Key::Char('q') => shell.close(),
            Key::Up | Key::Char('k') => self.scroll(-1),
            Key::Down | Key::Char('j') => self.scroll(1),
            Key::PageUp => self.scroll(-page),
            Key::PageDown | Key::SPACE => self.scroll(page),
            Key::Home => self.top = 0,
            Key::End => self.top = u16::MAX,
            _ => {}
        }
    }

    fn pointer(&mut self, pointer: Pointer, _: &mut Shell) {
        match pointer.gesture {
            Gesture::ScrollUp => self.scroll(-3),
            Gesture::ScrollDown => self.scroll(3),
            _ => {}
        }
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, _: &Shell, look: &Look) {
        let width = COLUMN.min(area.width.saturating_sub(4));
        let mut parts = [self.rules(width, look), self.keys(width, look)];
        if self.first == First::Keys {
            parts.reverse();
        }
        let side_by_side = area.width >= 2 * COLUMN + 10 && self.game.is_some();
        let columns = if side_by_side { parts.to_vec() } else { vec![parts.concat()] };
        // Each part ends with an empty line.
        let length = columns.iter().map(|lines| lines.len() - 1).max().unwrap_or(0) as u16;
        let total_width = (width + 6) * columns.len() as u16 - 6;
        let page = paint::centered(area, total_width, length.min(area.height.saturating_sub(2)));
        let last = length - page.height;
        self.extent.set((last, page.height));
        let top = self.top.min(last);
        for (x, lines) in (0..).step_by(usize::from(width) + 6).zip(columns) {
            for (y, line) in (0..page.height).zip(lines.into_iter().skip(top.into())) {
                paint::line(buf, paint::part(page, x, y, width, 1), line);
            }
        }
        let more = [(top > 0, 0, "↑"), (top < last, area.height.saturating_sub(1), "↓")];
        for (_, y, arrow) in more.into_iter().filter(|(shown, ..)| *shown) {
            let text = format!("{arrow} {}", look.lang.pick("more", "mais"));
            paint::centered_line(buf, area, y, Span::styled(text, look.style(Role::Faint)));
        }
    }

    fn hints(&self, _: &Shell) -> Vec<Hint> {
        const SCROLL: Text = Text::new("scroll", "rolar");
        let scroll = [
            Hint::new(&[Key::Up], SCROLL),
            Hint::new(&[Key::Down], SCROLL),
            Hint::new(&[Key::SPACE], Text::new("next page", "próxima página")),
        ];
        scroll.into_iter().filter(|_| self.extent.get().0 > 0).chain([BACK]).collect()
    }

    fn layer(&self) -> Layer {
        Layer::Help
    }

    fn game(&self) -> Option<Cartridge> {
        self.game
    }

    fn subtitle(&self, _: &Shell) -> Option<Message> {
        Some(Text::new("Help", "Ajuda").into())
    }

    fn min_size(&self, _: &Shell) -> Size {
        Size::new(36, 8)
    }
}
