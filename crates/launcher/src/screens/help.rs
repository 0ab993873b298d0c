//! A game's rules and keys, and the keys that work everywhere; or how to host.

use game::host::{Cartridge, Hint, HintGroup, Session, key_lines};
use game::typography::{fit, width, wrap};
use game::{Description, Gesture, Key, Message, Pointer, Role, Text, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::labels::{self, ESC_BACK};
use super::screen::{Command, Layer, Screen, Topic, UNCUT, View};
use crate::profile::keys::{self, global_group};

const ARCADE: Text = Text::new(
    "Pick a game with the arrows and Enter, or click it.\n\
     A game is saved as you play: leave whenever you like, and Continue brings it back. To keep \
     several, save each under a name.\n\
     The daily challenge is the same for everyone. To share this computer, p adds a player.\n\
     The bottom line shows the keys that work now, and you can click them.",
    "Escolha um jogo com as setas e Enter, ou clique nele.\n\
     O jogo é salvo enquanto você joga: saia quando quiser, e Continuar o traz de volta. Para \
     guardar vários, salve cada um com um nome.\n\
     O desafio do dia é igual para todos. Para dividir o computador, p cria um jogador.\n\
     A última linha mostra as teclas que valem agora, e você pode clicar nelas.",
);
const HOSTING: Text = Text::new(
    "Players open the address, or scan the QR code, and type a name and the code. Each then gets \
     a pass of their own. When everyone is in, d closes the door to newcomers.\n\
     To set a lesson, press l and pick a list of words, or paste one. You then see each pupil's \
     answers as they come.\n\
     To follow the races that the players start, press r.\n\
     If someone has lost their pass, press v to give them a new one.\n\
     These keys work on the first screen, to which Esc leads back. There, q stops the server, \
     and everyone's game is saved.",
    "Os jogadores abrem o endereço, ou leem o QR code, e digitam um nome e o código. Cada um \
     recebe a sua senha. Quando todos tiverem entrado, d fecha a porta para os novos.\n\
     Para passar uma lição, aperte l e escolha uma lista de palavras, ou cole uma. Você vê as \
     respostas de cada aluno assim que chegam.\n\
     Para acompanhar as corridas que os jogadores começam, aperte r.\n\
     Se alguém perdeu a senha, aperte v para dar uma nova.\n\
     Essas teclas valem na primeira tela, à qual Esc leva de volta. Nela, q para o servidor, e o \
     jogo de cada um fica salvo.",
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
    topic: Topic,
    first: First,
    top: u16,
}

struct Layout {
    columns: Vec<Vec<Line<'static>>>,
    column_width: u16,
    page: Rect,
    /// The furthest that it scrolls.
    last_top: u16,
}

impl Help {
    pub(crate) fn new(topic: Topic, first: First) -> Self {
        Self { topic, first, top: 0 }
    }

    fn scroll(&mut self, rows: i32, view: &View) {
        let last = self.layout(view).last_top;
        self.top = (i32::from(self.top.min(last)) + rows).clamp(0, last.into()) as u16;
    }

    fn layout(&self, view: &View) -> Layout {
        let (area, column_width) = (view.area, COLUMN.min(view.area.width.saturating_sub(4)));
        let mut parts = [self.rules(column_width, view), self.keys(column_width, view)];
        if self.first == First::Keys {
            parts.reverse();
        }
        let side_by_side = area.width >= 2 * COLUMN + 10 && self.game().is_some();
        let columns = if side_by_side { parts.to_vec() } else { vec![parts.concat()] };
        // Each part ends with an empty line.
        let length = columns.iter().map(|lines| lines.len() - 1).max().unwrap_or(0) as u16;
        let total_width = (column_width + 6) * columns.len() as u16 - 6;
        let page = paint::centered(area, total_width, length.min(area.height.saturating_sub(2)));
        Layout { columns, column_width, page, last_top: length - page.height }
    }

    fn rules(&self, columns: u16, view: &View) -> Vec<Line<'static>> {
        let (look, keymap) = (&view.look, view.settings.keys.of(self.table()));
        let (title, rules) = match self.topic {
            Topic::Arcade => (labels::HOW_TO_PLAY, ARCADE),
            Topic::Hosting => (Text::new("How to host", "Como receber os jogadores"), HOSTING),
            Topic::Game(game) => (labels::HOW_TO_PLAY, game.about.rules),
        };
        let rules = keymap.spell(look.text(rules), look.lang);
        let mut lines = vec![Line::styled(look.text(title), look.style(Role::Title))];
        for paragraph in rules.lines().filter(|line| !line.is_empty()) {
            lines.extend(wrap(paragraph, columns).into_iter().map(Line::raw));
            lines.push(Line::default());
        }
        lines
    }

    fn groups(&self, view: &View) -> Vec<HintGroup> {
        if matches!(self.topic, Topic::Hosting) {
            return Vec::new();
        }
        let (own, keys) =
            (self.game().into_iter().flat_map(|game| (game.keys)()), &view.settings.keys);
        let mut groups: Vec<_> =
            own.map(|group| keys.of(self.table()).apply_to_all(group)).collect();
        // In a puzzle or a dialog, the game's first keys are not those that the player has.
        let playing = view.session.filter(|_| self.first == First::Keys).map(Session::hints);
        let first = groups.iter().flat_map(|group| &group.hints).find_map(|hint| hint.name);
        let has_first = |hints: &[Hint]| hints.iter().any(|hint| hint.name == first);
        if let Some(hints) = playing.filter(|hints| !hints.is_empty() && !has_first(hints)) {
            groups.insert(0, HintGroup { title: Text::new("Right now", "Agora"), hints });
        }
        groups.push(keys.global().apply_to_all(global_group()));
        groups
    }

    fn table(&self) -> &'static str {
        self.game().map_or(keys::ARCADE, |game| game.about.id)
    }

    fn keys(&self, columns: u16, view: &View) -> Vec<Line<'static>> {
        let (look, keymap) = (&view.look, view.settings.keys.of(self.table()));
        let groups = self.groups(view);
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
                for text in wrap(&keymap.spell(description, look.lang), columns - indent) {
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
    fn key(&mut self, key: Key, view: &View) -> Vec<Command> {
        let page = i32::from(self.layout(view).page.height) - 1;
        match key {
            Key::Esc | Key::Enter | Key::Char('q') => return vec![Command::Close],
            Key::Up | Key::Char('k') => self.scroll(-1, view),
            Key::Down | Key::Char('j') => self.scroll(1, view),
            Key::PageUp => self.scroll(-page, view),
            Key::PageDown | Key::SPACE => self.scroll(page, view),
            Key::Home => self.top = 0,
            Key::End => self.top = u16::MAX,
            _ => {}
        }
        Vec::new()
    }

    fn pointer(&mut self, pointer: Pointer, view: &View) -> Vec<Command> {
        match pointer.gesture {
            Gesture::ScrollUp => self.scroll(-3, view),
            Gesture::ScrollDown => self.scroll(3, view),
            _ => {}
        }
        Vec::new()
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        let (area, look) = (view.area, &view.look);
        let Layout { columns, column_width: width, page, last_top: last } = self.layout(view);
        let top = self.top.min(last);
        paint::focus(buf, page);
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

    fn describe(&self, out: &mut Description, view: &View) {
        let look = &view.settings.look_of(self.game().map(|game| game.about));
        self.rules(UNCUT, view).iter().for_each(|line| out.introduce(line));
        for group in self.groups(view) {
            out.introduce(look.text(group.title));
            out.introduce(key_lines(&group, look).join("\n"));
        }
        out.focus(look.lang.pick("End of the help. Esc goes back.", "Fim da ajuda. Esc volta."));
    }

    fn hints(&self, view: &View) -> Vec<Hint> {
        let page = Hint::new(&[Key::SPACE], Text::new("next page", "próxima página"));
        let scrolls = self.layout(view).last_top > 0;
        labels::SCROLL.into_iter().chain([page]).filter(|_| scrolls).chain([ESC_BACK]).collect()
    }

    fn layer(&self) -> Layer {
        Layer::Help
    }

    fn game(&self) -> Option<Cartridge> {
        match self.topic {
            Topic::Game(game) => Some(game),
            Topic::Arcade | Topic::Hosting => None,
        }
    }

    fn subtitle(&self, _: &View) -> Option<Message> {
        Some(Text::new("Help", "Ajuda").into())
    }

    fn min_size(&self, _: &View) -> Size {
        Size::new(36, 8)
    }
}
