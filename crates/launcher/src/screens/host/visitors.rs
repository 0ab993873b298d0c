//! The host's list of everyone who has a pass.

use std::sync::Arc;

use game::host::Hint;
use game::typography::fit;
use game::widgets::{Menu, dialog};
use game::{Description, Hue, Key, Lang, Look, Message, Role, Text, message, paint};
use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};

use crate::hosting::{Guest, Hall};
use crate::screens::dialogs::{Alert, Confirm};
use crate::screens::labels::{D_REMOVE, ESC_BACK, REMOVE, UP_DOWN};
use crate::screens::screen::{Command, Screen, UNCUT, View};
use crate::storage::Player;

const TITLE: Text = Text::new("Visitors", "Visitantes");
const NEW_PASS: Text = Text::new("New pass", "Nova senha");
const NOBODY: Text = Text::new("Nobody has come in yet.", "Ninguém entrou ainda.");

pub(super) struct VisitorsScreen {
    hall: Arc<Hall>,
    visitors: Vec<Player>,
    menu: Menu,
}

impl VisitorsScreen {
    /// The list stays as it is opened, so that a newcomer cannot slide under the host's key.
    pub(super) fn open(hall: Arc<Hall>) -> Command {
        let reader = Arc::clone(&hall);
        Command::work(
            move |_| reader.warden.visitors(),
            |visitors| {
                vec![Command::open(Self { hall, menu: Menu::new(visitors.len()), visitors })]
            },
        )
    }

    fn ask_to_reset(&self, visitor: Player, lang: Lang) -> Command {
        let (hall, name) = (Arc::clone(&self.hall), visitor.name(lang));
        let question = message!(
            "Give {name} a new pass? The old one, their browsers and their ssh keys stop working. The new pass is shown on this screen.",
            "Dar outra senha a {name}? A antiga, os navegadores e as chaves ssh deixam de valer. A nova senha aparece nesta tela."
        );
        let reset = Command::work(
            move |_| hall.warden.reset_pass(&visitor),
            move |pass| {
                let told = message!(
                    "The new pass of {name}:\n\n{pass}",
                    "A nova senha de {name}:\n\n{pass}"
                );
                vec![Command::open(Alert::new(NEW_PASS, told))]
            },
        );
        Command::open(Confirm::new(NEW_PASS, question, NEW_PASS, vec![reset]))
    }

    fn ask_to_remove(&self, visitor: Player, lang: Lang) -> Command {
        let (hall, name) = (Arc::clone(&self.hall), visitor.name(lang));
        let question = message!(
            "Remove {name}? Their files are set aside, not erased. With the code they can come back as someone new.",
            "Remover {name}? Os arquivos ficam guardados à parte. Com o código, dá para voltar como alguém novo."
        );
        let again = Arc::clone(&hall);
        let remove = Command::work(
            move |_| hall.warden.remove(&visitor),
            |_| vec![Command::Close, Self::open(again)],
        );
        Command::open(Confirm::new(REMOVE, question, REMOVE, vec![remove]))
    }
}

fn row(visitor: &Player, guests: &[Guest], columns: u16, look: &Look) -> Line<'static> {
    let id = visitor.id().to_string();
    let doing = guests.iter().find(|guest| guest.player.id == id).and_then(|guest| {
        let game = guest.game.map_or("menu", |title| look.text(title));
        Some(format!(" ● {} · {game}", Guest::way(guest.transport?)))
    });
    let name = Span::styled(
        fit(&visitor.name(look.lang), columns.saturating_sub(24)),
        look.style(Role::Strong),
    );
    vec![name, Span::styled(doing.unwrap_or_default(), look.ink(Hue::Green))].into()
}

impl Screen for VisitorsScreen {
    fn key(&mut self, key: Key, view: &View) -> Vec<Command> {
        match (key, self.visitors.get(self.menu.selected()).cloned()) {
            (Key::Char('p'), Some(visitor)) => vec![self.ask_to_reset(visitor, view.look.lang)],
            (Key::Char('d') | Key::Delete, Some(visitor)) => {
                vec![self.ask_to_remove(visitor, view.look.lang)]
            }
            _ => self.menu_key(key, view),
        }
    }

    fn menu(&mut self) -> Option<&mut Menu> {
        Some(&mut self.menu)
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        let (look, guests) = (&view.look, self.hall.guests());
        let rows = u16::try_from(self.visitors.len()).unwrap_or(u16::MAX).clamp(4, 60);
        let inside = dialog(buf, view.area, look.text(TITLE), (68, rows), look);
        self.menu.draw(inside, buf, look, |index| {
            row(&self.visitors[index], &guests, inside.width.saturating_sub(3), look)
        });
        if self.visitors.is_empty() {
            let nobody = look.text(NOBODY);
            paint::centered_line(buf, inside, 1, Span::styled(nobody, look.style(Role::Faint)));
        }
    }

    fn describe(&self, out: &mut Description, view: &View) {
        let guests = self.hall.guests();
        self.menu.describe(out, |index| row(&self.visitors[index], &guests, UNCUT, &view.look));
        if self.visitors.is_empty() {
            out.say(view.look.text(NOBODY));
        }
    }

    fn hints(&self, _: &View) -> Vec<Hint> {
        let actions = [Hint::new(&[Key::Char('p')], Text::new("new pass", "nova senha")), D_REMOVE];
        let for_one = UP_DOWN.into_iter().chain(actions).filter(|_| !self.visitors.is_empty());
        for_one.chain([ESC_BACK]).collect()
    }

    fn subtitle(&self, _: &View) -> Option<Message> {
        Some(TITLE.into())
    }
}
