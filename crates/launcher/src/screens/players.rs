//! Choosing, adding, renaming and removing players.

use game::host::Hint;
use game::typography::{fit, shorten};
use game::widgets::{Menu, TextInput, dialog};
use game::{Description, Hue, Key, Lang, Message, Role, Text, message, paint};
use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};

use super::dialogs::{Confirm, Prompt};
use super::labels::{D_REMOVE, ESC_BACK, R_RENAME, REMOVE, UP_DOWN, enter};
use super::query::{Answer, Query};
use super::screen::{Command, Screen, UNCUT, View};
use crate::profile::PlayerChange;
use crate::storage::Player;

const PLAYERS: Text = Text::new("Players", "Jogadores");
const NEW_PLAYER: Text = Text::new("New player", "Novo jogador");
const WIDTH: u16 = 52;

/// A row for each player, and one to add another.
pub(super) struct PlayersScreen {
    players: Vec<Player>,
    menu: Menu,
}

impl PlayersScreen {
    pub(super) fn new() -> Self {
        Self { players: Vec::new(), menu: Menu::default() }
    }

    fn selected(&self) -> Option<&Player> {
        self.players.get(self.menu.selected())
    }

    fn ask_new_name(&self, player: &Player, lang: Lang) -> Command {
        let input = TextInput::offering(&player.name(lang), Player::MAX_NAME);
        let (player, others) = (player.clone(), self.players.clone());
        let accept = move |name: String| {
            if others.iter().any(|other| !other.is(&player) && other.is_called(&name)) {
                return Err(Player::name_taken());
            }
            Ok(vec![Command::Close, Command::Players(PlayerChange::Rename(player.clone(), name))])
        };
        Command::open(Prompt::rename(input, accept))
    }

    fn row(&self, index: usize, columns: u16, view: &View) -> Line<'static> {
        let look = &view.look;
        let Some(player) = self.players.get(index) else {
            return Line::raw(format!("+ {}…", look.text(NEW_PLAYER)));
        };
        let name = fit(&player.name(look.lang), columns.saturating_sub(11));
        let mark = if player.is(view.player) {
            look.lang.pick(" ● playing", " ● jogando")
        } else {
            ""
        };
        vec![Span::styled(name, look.style(Role::Strong)), Span::styled(mark, look.ink(Hue::Green))]
            .into()
    }
}

fn ask_for_new_player() -> Command {
    let question = message!("What is your name?", "Qual é o seu nome?");
    let accept =
        |name| Ok(vec![Command::Close, Command::Close, Command::Players(PlayerChange::Add(name))]);
    Command::open(Prompt::new(NEW_PLAYER, question, TextInput::new(Player::MAX_NAME), accept))
}

fn ask_to_remove(player: &Player, lang: Lang) -> Command {
    let name = shorten(&player.name(lang), 40);
    let question = message!(
        "Remove {name}? Their saves, history and medals are set aside, not erased.",
        "Remover {name}? Os jogos salvos, o histórico e as medalhas ficam guardados à parte."
    );
    let then = PlayerChange::Remove(player.clone());
    Command::open(Confirm::new(REMOVE, question, REMOVE, vec![Command::Players(then)]))
}

impl Screen for PlayersScreen {
    fn key(&mut self, key: Key, view: &View) -> Vec<Command> {
        match (key, self.selected()) {
            (Key::Char('n'), _) => vec![ask_for_new_player()],
            (Key::Char('r'), Some(player)) => vec![self.ask_new_name(player, view.look.lang)],
            (Key::Char('d') | Key::Delete, Some(player)) if !player.is_first() => {
                vec![ask_to_remove(player, view.look.lang)]
            }
            (Key::Tab, _) => self.menu_key(Key::Down, view),
            _ => self.menu_key(key, view),
        }
    }

    fn menu(&mut self) -> Option<&mut Menu> {
        Some(&mut self.menu)
    }

    fn choose_row(&mut self, row: usize, _: &View) -> Vec<Command> {
        match self.players.get(row) {
            None => vec![ask_for_new_player()],
            Some(player) => {
                vec![Command::Close, Command::Players(PlayerChange::Choose(player.clone()))]
            }
        }
    }

    fn query(&self) -> Option<Query> {
        Some(Query::Players)
    }

    fn receive(&mut self, answer: Answer, view: &View) {
        let Answer::Players(players) = answer else { return };
        // Whoever comes here alone has come to add someone.
        let at_first = (self.players.is_empty() && players.len() > 1).then_some(view.player);
        let wanted = self.selected().or(at_first);
        let found = players.iter().position(|player| wanted.is_some_and(|one| one.is(player)));
        self.menu.set_len(players.len() + 1);
        self.menu.select(found.unwrap_or(players.len()));
        self.players = players;
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        let look = &view.look;
        let rows =
            u16::try_from(self.players.len() + 1).unwrap_or(u16::MAX).max(4).saturating_add(3);
        let inside = dialog(buf, view.area, look.text(PLAYERS), (WIDTH, rows), look);
        let list = paint::part(inside, 0, 0, inside.width, inside.height.saturating_sub(3));
        self.menu.draw(list, buf, look, |index| self.row(index, list.width - 3, view));
        let note = look.lang.pick(
            "Each player has their own saves, history, medals, language and keys. Records are shared.",
            "Cada jogador tem seus jogos salvos, histórico, medalhas, idioma e teclas. Os recordes são de todos.",
        );
        let place = paint::part(inside, 0, list.height + 1, inside.width, 2);
        paint::paragraph(buf, place, note, look.style(Role::Faint));
    }

    fn describe(&self, out: &mut Description, view: &View) {
        self.menu.describe(out, |index| self.row(index, UNCUT, view));
    }

    fn hints(&self, _: &View) -> Vec<Hint> {
        let actions = match self.selected() {
            None => vec![enter("add", "criar")],
            Some(player) if player.is_first() => vec![enter("play", "jogar"), R_RENAME],
            Some(_) => vec![enter("play", "jogar"), R_RENAME, D_REMOVE],
        };
        [&UP_DOWN[..], &actions, &[ESC_BACK]].concat()
    }

    fn subtitle(&self, _: &View) -> Option<Message> {
        Some(PLAYERS.into())
    }
}
