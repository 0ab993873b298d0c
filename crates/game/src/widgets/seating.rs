//! Choosing who sits at each seat of a game for several.

use std::cell::Cell;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::button_row::button;
use super::{Menu, TextInput};
use crate::typography::{fit, printable, shorten};
use crate::{Binding, Contestant, Description, Input, Key, Lang, Look, Role, Text, paint, tr};

const LABEL_WIDTH: u16 = 12;
const VALUE_WIDTH: u16 = 36;
const MAX_GUEST_NAME: usize = 24;
const CHOOSE: Text = Text::new("choose", "escolher");
const PLAY: Text = Text::new("Play", "Jogar");
const NOTE: Text = Text::new(
    "Choose a player, or type a guest's name. Each player's result goes to their own history.",
    "Escolha um jogador ou digite o nome de um convidado. Cada jogador guarda o seu resultado.",
);

/// A row for each seat, and a button. ← and → go round the players who have no other seat, and a
/// guest; typing names the guest.
#[derive(Clone, Debug)]
pub struct Seating {
    players: Vec<Contestant>,
    seats: Vec<Seat>,
    menu: Menu,
    value_column: Cell<u16>,
}

#[derive(Clone, Debug)]
struct Seat {
    /// A place among the players; `None` for the guest.
    player: Option<usize>,
    guest: TextInput,
}

/// How the player left a [`Seating`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SeatingEvent {
    /// With these, a seat each.
    Chosen(Vec<Contestant>),
    /// By Esc.
    Cancelled,
}

impl Seating {
    /// The columns that it is designed for.
    pub const WIDTH: u16 = 2 + LABEL_WIDTH + VALUE_WIDTH + 2;

    /// Offers `seated`, on the button. `players` are [`Environment::players`](crate::Environment).
    /// One who is no longer among those is offered as a guest.
    pub fn new(seated: &[Contestant], players: &[Contestant]) -> Self {
        let mut seats: Vec<Seat> = Vec::new();
        for one in seated {
            let player = players.iter().position(|it| it.id.is_some() && it.id == one.id);
            let player = player.filter(|_| seats.iter().all(|seat| seat.player != player));
            let name = if player.is_some() { "" } else { &one.name };
            seats.push(Seat { player, guest: TextInput::offering(name, MAX_GUEST_NAME) });
        }
        let mut menu = Menu::new(seats.len() + 1);
        menu.select(seats.len());
        Self { players: players.to_vec(), seats, menu, value_column: Cell::new(0) }
    }

    /// Its keys, for a game's `bindings` and `KEYS`. The game [is typing](crate::Game::is_typing).
    pub const fn bindings<Action: Copy>() -> [Binding<Action>; 6] {
        const CHANGE: Text = Text::new("change", "mudar");
        [
            Binding::raw(&[Key::Up], CHOOSE),
            Binding::raw(&[Key::Down], CHOOSE),
            Binding::raw(&[Key::Left], CHANGE),
            Binding::raw(&[Key::Right], CHANGE),
            Binding::raw(&[Key::Enter], Text::new("confirm", "confirmar")),
            Binding::raw(&[Key::Esc], Text::new("cancel", "cancelar")),
        ]
    }

    /// The rows that it needs.
    pub fn height(&self) -> u16 {
        self.seats.len() as u16 + 4
    }

    /// Who is seated now. A guest without a name is called after the seat, and one who typed the
    /// name of a player without a seat is that player.
    pub fn chosen(&self, lang: Lang) -> Vec<Contestant> {
        let mut chosen: Vec<Contestant> = Vec::new();
        for (index, seat) in self.seats.iter().enumerate() {
            let typed = seat.guest.text().trim().to_owned();
            let is_meant = |&at: &usize| {
                let player = &self.players[at];
                player.name.to_lowercase() == typed.to_lowercase()
                    && self.is_free(at)
                    && !chosen.contains(player)
            };
            chosen.push(match seat.player.or_else(|| (0..self.players.len()).find(is_meant)) {
                Some(at) => self.players[at].clone(),
                None if typed.is_empty() => Contestant::guest(label(index, lang)),
                None => Contestant::guest(typed),
            });
        }
        chosen
    }

    /// Takes keys, pasted text and the mouse.
    pub fn update<Action>(&mut self, input: &Input<Action>, lang: Lang) -> Option<SeatingEvent> {
        let row = self.menu.selected();
        let is_confirmed = match input {
            Input::Key(Key::Esc) => return Some(SeatingEvent::Cancelled),
            Input::Key(key) => self.key(*key),
            Input::Paste(text) => {
                let seat = self.seats.get_mut(row)?;
                seat.guest.paste(text);
                seat.player = None;
                false
            }
            Input::Pointer(pointer) => {
                let is_back = pointer.at.x < self.value_column.get() + 2;
                let clicked = self.menu.pointer(*pointer)?;
                self.step(if is_back { -1 } else { 1 });
                clicked == self.seats.len()
            }
            _ => false,
        };
        is_confirmed.then(|| SeatingEvent::Chosen(self.chosen(lang)))
    }

    /// Says whether it pressed the button.
    fn key(&mut self, key: Key) -> bool {
        match (key, self.seats.get_mut(self.menu.selected())) {
            (Key::Left, _) => self.step(-1),
            (Key::Right, _) => self.step(1),
            (Key::Enter, Some(_)) | (Key::Tab, _) => _ = self.menu.key(Key::Down),
            (Key::BackTab, _) => _ = self.menu.key(Key::Up),
            (Key::Char(_) | Key::Backspace, Some(seat)) => {
                seat.guest.key(key);
                seat.player = None;
            }
            _ => return self.menu.key(key).is_some(),
        }
        false
    }

    fn is_free(&self, player: usize) -> bool {
        self.seats.iter().all(|seat| seat.player != Some(player))
    }

    fn step(&mut self, steps: isize) {
        let row = self.menu.selected();
        let Some(now) = self.seats.get(row).map(|seat| seat.player) else { return };
        let open = (0..self.players.len()).filter(|&at| self.is_free(at) || now == Some(at));
        let round: Vec<_> = open.map(Some).chain([None]).collect();
        let at = round.iter().position(|choice| *choice == now).unwrap_or(0) as isize;
        self.seats[row].player = round[(at + steps).rem_euclid(round.len() as isize) as usize];
    }

    /// Draws the rows, and a note under them.
    pub fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        let rows = paint::part(area, 0, 0, area.width, self.seats.len() as u16 + 1);
        self.value_column.set(area.x + 2 + LABEL_WIDTH);
        self.menu.draw(rows, buf, look, |index| self.row(index, look));
        let place = paint::part(area, 2, rows.height + 1, u16::MAX, 2);
        paint::paragraph(buf, place, look.text(NOTE), look.style(Role::Faint));
    }

    /// Says who is at each seat.
    pub fn describe(&self, out: &mut Description, look: &Look) {
        out.introduce(look.text(NOTE));
        out.list(self.seats.len() + 1, self.menu.selected(), |index| match self.seats.get(index) {
            Some(seat) => format!("{}: {}", label(index, look.lang), self.name(seat, look.lang)),
            None => button(PLAY, look.lang),
        });
    }

    fn name(&self, seat: &Seat, lang: Lang) -> String {
        match (seat.player, shorten(&seat.guest.text(), VALUE_WIDTH - 16)) {
            (Some(player), _) => printable(&self.players[player].name),
            (None, typed) if typed.is_empty() => tr!(lang, "(a guest)", "(um convidado)"),
            (None, typed) => tr!(lang, "{typed} (guest)", "{typed} (convidado)"),
        }
    }

    fn row(&self, index: usize, look: &Look) -> Line<'static> {
        let Some(seat) = self.seats.get(index) else {
            return Line::styled(format!("[ {} ]", look.text(PLAY)), look.style(Role::Strong));
        };
        let name = self.name(seat, look.lang);
        Line::from(vec![
            Span::raw(fit(&label(index, look.lang), LABEL_WIDTH)),
            Span::styled("◂ ", look.style(Role::Faint)),
            Span::styled(fit(&name, VALUE_WIDTH - 4), look.style(Role::Strong)),
            Span::styled(" ▸", look.style(Role::Faint)),
        ])
    }
}

fn label(index: usize, lang: Lang) -> String {
    tr!(lang, "Player {}", "Jogador {}", index + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Ana and a guest are seated, and Bia is not. `^`, `<` and `>` are arrows.
    #[track_caller]
    fn check(keys: &str, expected: [(&str, bool); 2]) {
        let players =
            ["Ana", "Bia"].map(|name| Contestant { name: name.into(), id: Some(name.into()) });
        let mut seating = Seating::new(&[players[0].clone(), Contestant::guest("")], &players);
        for c in keys.chars() {
            let key = match c {
                '^' => Key::Up,
                '<' => Key::Left,
                '>' => Key::Right,
                _ => Key::Char(c),
            };
            assert_eq!(seating.update(&Input::<()>::Key(key), Lang::En), None);
        }
        let chosen = seating.chosen(Lang::En);
        assert_eq!([0, 1].map(|at| (&*chosen[at].name, chosen[at].id.is_some())), expected);
    }

    #[test]
    fn no_player_has_two_seats() {
        check("", [("Ana", true), ("Player 2", false)]);
        check("^>", [("Ana", true), ("Bia", true)]);
        check("^>^>", [("Player 1", false), ("Bia", true)]);
        check("^bia", [("Ana", true), ("Bia", true)]);
        check("^Ana", [("Ana", true), ("Ana", false)]);
    }
}
