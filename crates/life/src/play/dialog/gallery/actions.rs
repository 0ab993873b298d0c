//! What can be done to an entry of the gallery, and the questions that come first.

use game::widgets::ButtonRow;
use game::{Binding, DocumentAction, Job, Key, Message, Service, Standing, Text, message};
use life_engine::World;

use super::entry::{Entry, Item};
use crate::keys::Action;
use crate::layout;
use crate::play::context::Context;
use crate::play::dialog::prompts::Prompt;
use crate::play::dialog::question::Question;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Open,
    /// Takes it in hand, and leaves the world as it is.
    Take,
    Rename,
    Duplicate,
    Export,
    Delete,
}

/// What a command waits for.
pub(crate) enum Asking {
    Name(Prompt),
    Consent(Question),
    /// The entry's whole world.
    World(Command, Job<Result<World, Message>>),
}

impl Command {
    pub(super) const ALL: [Self; 6] =
        [Self::Open, Self::Take, Self::Rename, Self::Duplicate, Self::Export, Self::Delete];

    /// Letters are for searching, so each has a key that is none.
    pub(crate) fn binding(self) -> Binding<Action> {
        match self {
            Self::Open => Binding::raw(&[Key::Ctrl('o')], Text::new("open", "abrir")),
            Self::Take => Binding::raw(&[Key::Ctrl('p')], Text::new("take in hand", "pegar")),
            Self::Rename => Binding::raw(&[Key::Ctrl('r')], Text::new("rename", "renomear")),
            Self::Duplicate => Binding::raw(&[Key::Ctrl('d')], Text::new("duplicate", "duplicar")),
            Self::Export => Binding::raw(&[Key::Ctrl('e')], Text::new("export", "exportar")),
            Self::Delete => Binding::raw(&[Key::Delete], Text::new("delete", "apagar")),
        }
    }

    pub(super) fn suits(self, item: &Item) -> bool {
        match (self, item) {
            (Self::Open, _)
            | (_, Item::Own(..))
            | (Self::Delete, Item::Document(_))
            | (Self::Take | Self::Export, Item::Known(_) | Item::Code(_) | Item::File(_)) => true,
            (_, Item::Document(document)) => document.summary.is_ok(),
            _ => false,
        }
    }
}

pub(super) fn ask_name(entry: &Entry) -> Asking {
    let note = match &entry.item {
        Item::Document(it) if it.standing == Standing::Unnamed => {
            message!(
                "With a name, it moves to your worlds",
                "Com um nome, ele passa para os seus mundos"
            )
        }
        _ => Message::default(),
    };
    Asking::Name(Prompt::offering(Text::new("New name:", "Novo nome:"), note, &entry.name))
}

pub(super) fn ask_to_delete(entry: &Entry, has_other_version: bool) -> Asking {
    let name = game::typography::shorten(&entry.name, 30);
    let text = match &entry.item {
        Item::Document(it) if has_other_version && it.standing == Standing::Changed => message!(
            "Delete the later work on \"{name}\" for good? Its saved version stays.",
            "Apagar para sempre o trabalho posterior em \"{name}\"? A versão salva fica."
        ),
        _ if has_other_version => message!(
            "Delete the saved version of \"{name}\" for good? The later work stays.",
            "Apagar para sempre a versão salva de \"{name}\"? O trabalho posterior fica."
        ),
        _ => message!("Delete \"{name}\" for good?", "Apagar \"{name}\" para sempre?"),
    };
    let title = Text::new("Delete", "Apagar");
    Asking::Consent(Question {
        title,
        text,
        buttons: ButtonRow::new(&[Text::new("Cancel", "Cancelar"), title]),
        size: layout::Question::PLAIN,
    })
}

/// Renames, duplicates or deletes one of the player's own.
pub(super) fn change(item: &Item, action: DocumentAction, cx: &mut Context) {
    match item.clone() {
        Item::Document(document) => cx.ask(Service::Document(document, action)),
        Item::Own(name, text) => {
            let copy = format!("{name} {}", cx.lang().pick("copy", "cópia"));
            cx.change_progress(move |progress| {
                if action != DocumentAction::Duplicate {
                    progress.patterns.remove(&name);
                }
                match &action {
                    DocumentAction::Rename(name) => progress.keep_pattern(name, &text),
                    DocumentAction::Duplicate => progress.keep_pattern(&copy, &text),
                    DocumentAction::Open | DocumentAction::Delete => {}
                }
            });
        }
        _ => {}
    }
}
